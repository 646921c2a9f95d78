//! Searches the legal moves of cozy-chess. They serve the simple rules too: whoever leaves a king attacked loses it.

mod evaluation;
mod exchange;
mod ordering;
mod search;

use cozy_chess::util::display_uci_move;
use cozy_chess::{Board, Piece};
use liget_engine::search::Budget;
use liget_engine::{Chance, Effort, Level};

use super::View;
use super::notation::Move;
use super::position::Position;
use search::Search;

/// How often, in percent, the easy bot overlooks a move.
const OVERLOOK_PERCENT: usize = 35;
/// How often, in percent, it plays by static evaluation alone, without a search.
const NO_SEARCH_PERCENT: usize = 30;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Option<Move> {
    let legal: Vec<Move> = view.rules.moves(&view.fen).collect();
    let takes_the_king = legal.iter().find(|mv| view.fen.all(Piece::King).has(mv.to)).copied();
    takes_the_king.or_else(|| think(view, effort, chance)).or_else(|| chance.pick(&legal).copied())
}

/// `None` where the full rules have no move to offer.
fn think(view: &View, effort: Effort, chance: &mut Chance) -> Option<Move> {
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
    // Counting positions rather than depth lets every level see further in an ending.
    let positions = match effort.level {
        Level::Easy if chance.percent(NO_SEARCH_PERCENT) => 0,
        Level::Easy => 200,
        Level::Medium => 8_000,
        Level::Hard => 3_000_000,
    };
    let earlier = view.earlier().map_while(|position| legal_board(&position));
    let mut line: Vec<u64> = earlier.map(|board| board.hash()).collect();
    line.reverse();
    let best = Search::new(line, Budget::new(effort, positions)).best_move(&board, moves)?;
    display_uci_move(&board, best).to_string().try_into().ok()
}

fn legal_board(position: &Position) -> Option<Board> {
    Board::from_fen(&position.to_string(), false).ok()
}
