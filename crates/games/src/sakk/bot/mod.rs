//! Searches the legal moves of cozy-chess. They serve the simple rules too: whoever leaves a king attacked loses it.

mod boards;
mod evaluation;
mod exchange;
mod history;
mod memory;
mod ordering;
mod pruning;
mod search;
mod skill;
mod tuning;

use cozy_chess::util::display_uci_move;
use cozy_chess::{Board, Piece};
use liget_engine::review::{Assessment, Prospect};
use liget_engine::search::Budget;
use liget_engine::{Chance, Effort, Level};

pub use skill::RATINGS;
pub use tuning::{ROUNDS, tune};

use super::View;
use super::moves::Rules;
use super::notation::Move;
use super::position::Position;
use evaluation::TUNED;
use search::{MATE_THRESHOLD, Search};
use skill::{Skill, choices};

const ASSESSED_POSITIONS: u32 = 100_000;
/// In centipawns.
const DECISIVE_LEAD: i32 = 250;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Option<Move> {
    let legal: Vec<Move> = view.rules.moves(&view.fen).collect();
    if let [only] = legal[..] {
        return Some(only);
    }
    king_capture(view).or_else(|| think(view, effort, chance)).or_else(|| chance.pick(&legal).copied())
}

/// `None` where the full rules have no move to offer.
fn think(view: &View, effort: Effort, chance: &mut Chance) -> Option<Move> {
    let board = legal_board(&view.fen)?;
    let skill = Skill::of(effort, &board);
    // The lower levels remember nothing, so that a seed gives the same game again if their time is enough.
    let (remembers, budget) =
        (effort.level == Level::Hard && effort.rating.is_none(), || Budget::new(effort, skill.positions));
    let mut search = remembers.then(|| memory::recall(view)).flatten().unwrap_or_else(|| Search::new(&TUNED, budget()));
    search.renew(budget());
    let best = skill.choose(&mut search, &board, &history(view), chance);
    if remembers {
        memory::keep(view, search);
    }
    spelt(&board, best?)
}

pub fn assess(view: &View, chance: &mut Chance) -> Option<Assessment<Move>> {
    if let Some(best) = king_capture(view) {
        return Some(Assessment { best, prospect: Prospect::WIN });
    }
    // The search takes any return to these for a draw, but only a third occurrence is one.
    let (board, earlier) = (legal_board(&view.fen)?, history(view));
    let twice_seen =
        earlier.iter().map(|hash| if earlier.iter().filter(|it| *it == hash).count() > 1 { *hash } else { 0 });
    let mut search = Search::new(&TUNED, Budget::new(Effort::unhurried(), ASSESSED_POSITIONS));
    let (best, value) = search.best_move(&board, &Vec::from_iter(twice_seen), choices(&board, 0, chance))?;
    let prospect = match value.abs() >= MATE_THRESHOLD && view.rules == Rules::Full {
        true if value > 0 => Prospect::WIN,
        true => Prospect::LOSS,
        false => Prospect::of_lead(value, DECISIVE_LEAD),
    };
    Some(Assessment { best: spelt(&board, best)?, prospect })
}

/// The hashes of the positions that could still be repeated, the oldest first.
fn history(view: &View) -> Vec<u64> {
    let mut hashes = Vec::from_iter(view.earlier().map_while(|position| legal_board(&position)).map(|it| it.hash()));
    hashes.reverse();
    hashes
}

fn king_capture(view: &View) -> Option<Move> {
    view.rules.moves(&view.fen).find(|mv| view.fen.all(Piece::King).has(mv.to))
}

fn spelt(board: &Board, mv: cozy_chess::Move) -> Option<Move> {
    display_uci_move(board, mv).to_string().try_into().ok()
}

fn legal_board(position: &Position) -> Option<Board> {
    Board::from_fen(&position.to_string(), false).ok()
}
