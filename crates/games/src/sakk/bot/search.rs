//! Principal variation search with iterative deepening, a transposition table and a quiescence search.
//!
//! Every method that searches returns `None` once the budget is spent.

use cozy_chess::{BitBoard, Board, Move, Rank};
use liget_engine::search::{Budget, TableEntry, TranspositionTable};

use super::evaluation::{evaluate, non_pawn_pieces};
use super::exchange::{gain, loses_material};
use super::ordering::MoveOrdering;
use crate::sakk::DRAWN_AFTER_HALF_MOVES;

pub const MAX_PLY: usize = 64;
/// The value of mating at once; each half-move on the way takes one off.
const MATE: i32 = 30_000;
pub const MATE_THRESHOLD: i32 = MATE - 2 * MAX_PLY as i32;
/// What the bot would give to avoid a draw.
const CONTEMPT: i32 = 15;
/// How much a quiet half-move may change the evaluation, at a guess.
const FUTILITY_MARGIN: i32 = 100;
/// Futility pruning applies up to this depth.
const FUTILITY_DEPTH: i32 = 3;

pub struct Search {
    budget: Budget,
    /// The hashes of the positions that led to the one being searched, those of the game included.
    line: Vec<u64>,
    table: TranspositionTable<Move>,
    ordering: MoveOrdering,
}

impl Search {
    pub fn new(line: Vec<u64>, budget: Budget) -> Self {
        Self { table: TranspositionTable::new(budget.outlook()), budget, line, ordering: MoveOrdering::new() }
    }

    /// The first of the best among `moves`, and its value. With no budget at all, it is the best by static evaluation.
    pub fn best_move(mut self, board: &Board, mut moves: Vec<Move>) -> Option<(Move, i32)> {
        self.line.push(board.hash());
        moves.sort_by_cached_key(|&mv| {
            let next = after(board, mv);
            self.result(&next, 1).unwrap_or_else(|| evaluate(&next))
        });
        let mut value = evaluate(board);
        for depth in 1..MAX_PLY as i32 {
            let Some(found) = self.search_root(board, &mut moves, depth) else { break };
            value = found;
            if MATE - value.abs() <= depth {
                break;
            }
        }
        Some((*moves.first()?, value))
    }

    fn search_root(&mut self, board: &Board, moves: &mut [Move], depth: i32) -> Option<i32> {
        let mut alpha = -MATE;
        for index in 0..moves.len() {
            let next = after(board, moves[index]);
            if index == 0 || -self.value(&next, depth - 1, 1, -alpha - 1, -alpha)? > alpha {
                let value = -self.value(&next, depth - 1, 1, -MATE, -alpha)?;
                if value > alpha {
                    alpha = value;
                    moves[..=index].rotate_right(1);
                }
            }
        }
        Some(alpha)
    }

    /// The value of a game that is over.
    fn result(&self, board: &Board, ply: usize) -> Option<i32> {
        if !board.generate_moves(|_| true) {
            return Some(if is_in_check(board) { ply as i32 - MATE } else { draw(ply) });
        }
        // What could be repeated once could be repeated twice, so the first repetition already counts as a draw.
        let clock = board.halfmove_clock();
        let repeats = self.line.iter().rev().take(clock.into()).any(|&hash| hash == board.hash());
        (repeats || u16::from(clock) >= DRAWN_AFTER_HALF_MOVES).then(|| draw(ply))
    }

    fn value(&mut self, board: &Board, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        self.budget.visit()?;
        if let Some(result) = self.result(board, ply) {
            return Some(result);
        }
        if ply >= MAX_PLY {
            return Some(evaluate(board));
        }
        // Mate distance pruning: no mate from here could be quicker than one that is already known.
        if alpha >= MATE - ply as i32 - 1 {
            return Some(alpha);
        }
        let depth = depth.max(0) + i32::from(is_in_check(board));
        if depth == 0 {
            return self.quiesce(board, ply, alpha, beta);
        }
        self.line.push(board.hash());
        let value = self.search_moves(board, depth, ply, alpha, beta);
        self.line.pop();
        value
    }

    fn search_moves(&mut self, board: &Board, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        let (known, is_null_window) = (self.table.get(board.hash()), beta - alpha == 1);
        let window = [alpha, beta].map(|bound| adjust_mate_score(bound, ply as i32));
        let settled =
            known.filter(|it| is_null_window && i32::from(it.depth) >= depth).and_then(|it| it.settles(window));
        if let Some(value) = settled {
            return Some(adjust_mate_score(value, -(ply as i32)));
        }
        // Prune only off the principal variation, and only while `beta` is not a mate score.
        let static_eval =
            (is_null_window && !is_in_check(board) && beta.abs() < MATE_THRESHOLD).then(|| evaluate(board));
        if let Some(static_eval) = static_eval
            && self.fails_high_early(board, depth, ply, static_eval - beta, beta)?
        {
            return Some(beta);
        }
        let (mut best, mut value, mut quiet_moves) = (known.and_then(|entry| entry.best), alpha, Vec::new());
        for (index, mv) in self.ordering.ordered(board, ply, best, BitBoard::FULL).enumerate() {
            let (next, is_quiet) = (after(board, mv), gain(board, mv) == 0);
            let is_reducible = index > 0 && is_quiet && !is_in_check(board) && !is_in_check(&next);
            if is_reducible
                && static_eval.is_some_and(|static_eval| is_futile(board, mv, index, depth, alpha - static_eval))
            {
                continue;
            }
            let probe_depth = depth - 1 - if is_reducible { reduction(depth, index, is_null_window) } else { 0 };
            // A null-window probe tests whether the move beats the best so far. If so, it is searched in full.
            let needs_probe = index > 0 && (!is_null_window || probe_depth < depth - 1);
            if !needs_probe || -self.value(&next, probe_depth, ply + 1, -value - 1, -value)? > value {
                let found = -self.value(&next, depth - 1, ply + 1, -beta, -value)?;
                if found > value {
                    (value, best) = (found, Some(mv));
                }
            }
            if value >= beta {
                if is_quiet {
                    self.ordering.record_cutoff(board, ply, depth, mv, &quiet_moves);
                }
                break;
            }
            quiet_moves.extend(is_quiet.then_some(mv));
        }
        self.table.insert(board.hash(), TableEntry::new(best, depth, adjust_mate_score(value, ply as i32), window));
        Some(value)
    }

    /// Reverse futility and null move pruning: whether the mover, with this `lead`, reaches `beta` without moving.
    fn fails_high_early(&mut self, board: &Board, depth: i32, ply: usize, lead: i32, beta: i32) -> Option<bool> {
        if lead < 0 || is_sparse(board) {
            return Some(false);
        }
        if depth <= FUTILITY_DEPTH && lead >= FUTILITY_MARGIN * depth {
            return Some(true);
        }
        // With few pieces, zugzwang makes the null move unsound.
        let may_pass = depth >= 2 && non_pawn_pieces(board, board.side_to_move()).len() >= 2;
        let Some(passed) = board.null_move().filter(|_| may_pass) else { return Some(false) };
        Some(-self.value(&passed, depth - 4 - depth / 5, ply + 1, -beta, 1 - beta)? >= beta)
    }

    /// Searches captures until the position is quiet enough to evaluate.
    fn quiesce(&mut self, board: &Board, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        let static_eval = evaluate(board);
        let mut value = alpha.max(static_eval);
        if value >= beta {
            return Some(value);
        }
        let mover = board.side_to_move();
        let targets = board.colors(!mover) | Rank::Eighth.relative_to(mover).bitboard();
        for mv in self.ordering.ordered(board, ply, None, targets) {
            let gain = gain(board, mv);
            if gain > 0 && static_eval + gain + 2 * FUTILITY_MARGIN > value && !loses_material(board, mv) {
                value = value.max(-self.value(&after(board, mv), 0, ply + 1, -beta, -value)?);
            }
            if value >= beta {
                break;
            }
        }
        Some(value)
    }
}

/// Whether a quiet move near the horizon is too late in the order, cannot make up the `deficit`, or loses material.
fn is_futile(board: &Board, mv: Move, index: usize, depth: i32, deficit: i32) -> bool {
    let is_late = index as i32 > 5 + 3 * depth * depth;
    depth <= FUTILITY_DEPTH
        && !is_sparse(board)
        && (is_late || deficit >= FUTILITY_MARGIN * (depth + 1) || loses_material(board, mv))
}

/// Late move reduction: a late quiet move is seldom the best, so it is first searched this much shallower.
fn reduction(depth: i32, index: usize, is_null_window: bool) -> i32 {
    if depth < 3 || index < 3 {
        return 0;
    }
    ((depth.ilog2() * index.ilog2() / 4) as i32 + i32::from(is_null_window)).min(depth - 2)
}

/// The table stores mate distances from the position, but the search counts them from the root, `plies` earlier.
fn adjust_mate_score(value: i32, plies: i32) -> i32 {
    if value.abs() >= MATE_THRESHOLD { value + value.signum() * plies } else { value }
}

/// The bot is to move at even plies.
fn draw(ply: usize) -> i32 {
    if ply.is_multiple_of(2) { -CONTEMPT } else { CONTEMPT }
}

fn after(board: &Board, mv: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(mv);
    next
}

fn is_in_check(board: &Board) -> bool {
    !board.checkers().is_empty()
}

/// Such endings depend on zugzwang, and have few enough moves to search them without pruning.
fn is_sparse(board: &Board) -> bool {
    board.occupied().len() <= 5
}
