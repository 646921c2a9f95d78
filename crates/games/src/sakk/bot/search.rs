//! Alpha-beta, deepened step by step, with a transposition table and a quiescence search.

use std::cmp::Reverse;

use cozy_chess::{BitBoard, Board, Move, Piece, Rank, Square};
use liget_engine::Effort;

use super::evaluation::{evaluate, officers, worth};
use crate::sakk::DRAWN_AFTER_HALF_MOVES;
use crate::sakk::position::attacks;

/// The value of mating at once; each half-move on the way takes one off.
const MATE: i32 = 30_000;
const MAX_PLY: usize = 64;
const SOME_MATE: i32 = MATE - 2 * MAX_PLY as i32;
/// What the bot would give to avoid a draw.
const CONTEMPT: i32 = 15;
/// How much a quiet half-move may change the evaluation, at a guess.
const MARGIN: i32 = 120;
const TABLE_SIZE: usize = 1 << 16;

/// What an earlier visit learnt of a position.
#[derive(Clone, Copy)]
struct Finding {
    hash: u64,
    best: Option<Move>,
    depth: i8,
    at_least: i16,
    at_most: i16,
}

pub struct Search {
    effort: Effort,
    budget: u32,
    visited: u32,
    /// Until the first round is done there is no move to fall back on.
    may_stop: bool,
    /// The hashes of the positions that led to the one being searched, those of the game included.
    line: Vec<u64>,
    table: Vec<Option<Finding>>,
    /// For each ply, the last quiet move that refuted something.
    killers: [Option<Move>; MAX_PLY],
    /// How well quiet moves have done, by their two squares.
    merits: Vec<[i32; Square::NUM]>,
}

impl Search {
    pub fn new(line: Vec<u64>, budget: u32, effort: Effort) -> Self {
        let (table, merits) = (vec![None; TABLE_SIZE], vec![[0; Square::NUM]; Square::NUM]);
        Self { effort, budget, visited: 0, may_stop: false, line, table, killers: [None; MAX_PLY], merits }
    }

    /// The first of the best among `moves`.
    pub fn best_move(mut self, board: &Board, mut moves: Vec<Move>) -> Option<Move> {
        self.line.push(board.hash());
        for depth in 1..MAX_PLY as i32 {
            let value = self.bring_best_forward(board, &mut moves, depth);
            if moves.len() <= 1 || value.is_none_or(|value| MATE - value.abs() <= depth) || self.effort.is_spent() {
                break;
            }
            self.may_stop = true;
        }
        moves.first().copied()
    }

    fn bring_best_forward(&mut self, board: &Board, moves: &mut [Move], depth: i32) -> Option<i32> {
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

    /// `None` once the time or the budget is spent, as from every method that searches.
    fn visit(&mut self) -> Option<()> {
        self.visited += 1;
        let is_spent = self.visited > self.budget || self.visited.is_multiple_of(256) && self.effort.is_spent();
        (!is_spent || !self.may_stop).then_some(())
    }

    fn value(&mut self, board: &Board, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        // What could be repeated once could be repeated twice, so the first repetition already counts as a draw.
        let clock = board.halfmove_clock();
        let repeats = self.line.iter().rev().take(clock.into()).any(|&hash| hash == board.hash());
        if repeats || u16::from(clock) >= DRAWN_AFTER_HALF_MOVES && has_moves(board) {
            return Some(draw(ply));
        }
        let depth = depth.max(0) + i32::from(is_in_check(board));
        if depth == 0 || ply >= MAX_PLY {
            return self.quiesce(board, ply, alpha, beta);
        }
        self.visit()?;
        self.line.push(board.hash());
        let value = self.explore(board, depth, ply, alpha, beta);
        self.line.pop();
        value
    }

    fn explore(&mut self, board: &Board, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        let slot = board.hash() as usize % TABLE_SIZE;
        let known = self.table[slot].filter(|finding| finding.hash == board.hash());
        if beta - alpha == 1 {
            match known.filter(|finding| i32::from(finding.depth) >= depth) {
                Some(finding) if i32::from(finding.at_least) >= beta => return Some(beta),
                Some(finding) if i32::from(finding.at_most) <= alpha => return Some(alpha),
                _ if self.is_far_ahead(board, depth, ply, beta)? => return Some(beta),
                _ => {}
            }
        }
        let mut best = known.and_then(|finding| finding.best);
        let moves = self.ordered(board, best, self.killers[ply], BitBoard::FULL);
        if moves.is_empty() {
            return Some(if is_in_check(board) { mated(ply) } else { draw(ply) });
        }
        let mut value = alpha;
        for (index, mv) in moves.into_iter().enumerate() {
            let (next, is_quiet) = (after(board, mv), gain(board, mv) == 0);
            // A late quiet move is seldom the best, so it gets a shallower first look.
            let is_unlikely = index >= 3 && depth >= 3 && is_quiet && !is_in_check(board) && !is_in_check(&next);
            let reduction = if is_unlikely { 1 + i32::from(index >= 10) } else { 0 };
            if index > 0 && -self.value(&next, depth - 1 - reduction, ply + 1, -value - 1, -value)? <= value {
                continue;
            }
            let found = -self.value(&next, depth - 1, ply + 1, -beta, -value)?;
            if found > value {
                (value, best) = (found, Some(mv));
            }
            if value >= beta {
                if is_quiet {
                    self.killers[ply] = Some(mv);
                    self.merits[mv.from as usize][mv.to as usize] += depth * depth;
                }
                break;
            }
        }
        // A mate's value depends on the ply, so the table keeps only that there is one.
        let at_least = if value > alpha && value > -SOME_MATE { value.min(SOME_MATE) } else { -MATE } as i16;
        let at_most = if value < beta && value < SOME_MATE { value.max(-SOME_MATE) } else { MATE } as i16;
        self.table[slot] = Some(Finding { hash: board.hash(), best, depth: depth as i8, at_least, at_most });
        Some(value)
    }

    /// Whether the mover would reach `beta` even without moving. With few pieces, having to move may be what loses.
    fn is_far_ahead(&mut self, board: &Board, depth: i32, ply: usize, beta: i32) -> Option<bool> {
        if is_in_check(board) || beta.abs() >= SOME_MATE || officers(board, board.side_to_move()).len() < 2 {
            return Some(false);
        }
        let lead = evaluate(board) - beta;
        if depth <= 2 || lead < 0 {
            return Some(lead >= MARGIN * depth);
        }
        let Some(passed) = board.null_move() else { return Some(false) };
        Some(-self.value(&passed, depth - 3 - depth / 5, ply + 1, -beta, 1 - beta)? >= beta)
    }

    /// Follows captures until the position is calm enough to evaluate.
    fn quiesce(&mut self, board: &Board, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        self.visit()?;
        if !has_moves(board) {
            return Some(if is_in_check(board) { mated(ply) } else { draw(ply) });
        }
        let standing = evaluate(board);
        let mut value = alpha.max(standing);
        if value >= beta {
            return Some(value);
        }
        let mover = board.side_to_move();
        let targets = board.colors(!mover) | Rank::Eighth.relative_to(mover).bitboard();
        for mv in self.ordered(board, None, None, targets) {
            let gain = gain(board, mv);
            if gain > 0 && standing + gain + 2 * MARGIN > value && !loses_material(board, mv) {
                value = value.max(-self.quiesce(&after(board, mv), ply + 1, -beta, -value)?);
            }
            if value >= beta {
                break;
            }
        }
        Some(value)
    }

    /// The moves to `targets`: the known best, sound captures of much by little, the killer, and the rest by merit.
    fn ordered(&self, board: &Board, best: Option<Move>, killer: Option<Move>, targets: BitBoard) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        board.generate_moves(|mut of_piece| {
            of_piece.to &= targets;
            moves.extend(of_piece);
            false
        });
        moves.sort_by_cached_key(|&mv| {
            Reverse(match gain(board, mv) {
                _ if Some(mv) == best => (4, 0),
                gain @ 1.. if !loses_material(board, mv) => (3, 16 * gain - worth_on(board, mv.from)),
                _ if Some(mv) == killer => (2, 0),
                gain @ 1.. => (1, gain),
                _ => (0, self.merits[mv.from as usize][mv.to as usize]),
            })
        });
        moves
    }
}

fn mated(ply: usize) -> i32 {
    ply as i32 - MATE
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

fn has_moves(board: &Board) -> bool {
    board.generate_moves(|_| true)
}

fn worth_on(board: &Board, square: Square) -> i32 {
    board.piece_on(square).map_or(0, worth)
}

/// The material that a move wins at once. The library castles onto the rook, which is no capture.
fn gain(board: &Board, mv: Move) -> i32 {
    let taken = if board.colors(!board.side_to_move()).has(mv.to) { worth_on(board, mv.to) } else { 0 };
    taken + mv.promotion.map_or(0, |piece| worth(piece) - worth(Piece::Pawn))
}

/// Whether the move takes something defended with a piece that is worth clearly more.
fn loses_material(board: &Board, mv: Move) -> bool {
    let (mover, occupied) = (board.side_to_move(), board.occupied() - mv.from.bitboard());
    let defends = |piece| !attacks(mover, piece, mv.to, occupied).is_disjoint(board.colored_pieces(!mover, piece));
    worth_on(board, mv.from) > gain(board, mv) + worth(Piece::Pawn) / 2 && Piece::ALL.into_iter().any(defends)
}
