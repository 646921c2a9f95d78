//! Searches the legal moves of cozy-chess. They serve the simple rules too: whoever leaves a king attacked loses it.

mod evaluation;
mod exchange;
mod ordering;
mod search;

use cozy_chess::util::display_uci_move;
use cozy_chess::{Board, Piece};
use liget_engine::review::{Assessment, Prospect};
use liget_engine::search::Budget;
use liget_engine::{Chance, Effort, Level};

use super::View;
use super::moves::Rules;
use super::notation::Move;
use super::position::Position;
use search::{MATE_THRESHOLD, Search};

/// How often, in percent, the easy bot overlooks a move.
const OVERLOOK_PERCENT: usize = 35;
/// How often, in percent, it plays by static evaluation alone, without a search.
const NO_SEARCH_PERCENT: usize = 30;
const ASSESSED_POSITIONS: u32 = 150_000;
/// In centipawns.
const DECISIVE_LEAD: i32 = 250;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Option<Move> {
    let legal: Vec<Move> = view.rules.moves(&view.fen).collect();
    // Counting positions rather than depth lets every level see further in an ending.
    let positions = match effort.level {
        _ if legal.len() == 1 => 0,
        Level::Easy if chance.percent(NO_SEARCH_PERCENT) => 0,
        Level::Easy => 200,
        Level::Medium => 8_000,
        Level::Hard => 3_000_000,
    };
    let thought =
        king_capture(view).or_else(|| think(view, history(view), effort, positions, chance).map(|(best, _)| best));
    thought.or_else(|| chance.pick(&legal).copied())
}

pub fn assess(view: &View, chance: &mut Chance) -> Option<Assessment<Move>> {
    if let Some(best) = king_capture(view) {
        return Some(Assessment { best, prospect: Prospect::WIN });
    }
    // The search takes any return to these for a draw, but only a third occurrence is one.
    let earlier = history(view);
    let twice_seen =
        earlier.iter().map(|hash| if earlier.iter().filter(|it| *it == hash).count() > 1 { *hash } else { 0 });
    let (best, value) = think(view, twice_seen.collect(), Effort::unhurried(), ASSESSED_POSITIONS, chance)?;
    let prospect = match value.abs() >= MATE_THRESHOLD && view.rules == Rules::Full {
        true if value > 0 => Prospect::WIN,
        true => Prospect::LOSS,
        false => Prospect::of_lead(value, DECISIVE_LEAD),
    };
    Some(Assessment { best, prospect })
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

/// The best move and its value. `None` where the full rules have no move to offer.
fn think(view: &View, line: Vec<u64>, effort: Effort, positions: u32, chance: &mut Chance) -> Option<(Move, i32)> {
    let board = legal_board(&view.fen)?;
    let mut moves = Vec::new();
    board.generate_moves(|of_piece| {
        moves.extend(of_piece);
        false
    });
    chance.shuffle(&mut moves);
    if effort.level == Level::Easy {
        moves.truncate(moves.len() - moves.len() * OVERLOOK_PERCENT / 100);
    }
    let (best, value) = Search::new(line, Budget::new(effort, positions)).best_move(&board, moves)?;
    Some((display_uci_move(&board, best).to_string().try_into().ok()?, value))
}

fn legal_board(position: &Position) -> Option<Board> {
    Board::from_fen(&position.to_string(), false).ok()
}
