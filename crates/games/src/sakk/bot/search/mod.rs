//! Principal variation search with a transposition table.
//!
//! Every method that searches returns `None` once the budget is spent.

mod cutoffs;
mod quiescence;
mod root;

use std::sync::Arc;

use cozy_chess::{Board, Move};
use liget_engine::search::{Budget, TableEntry, TranspositionTable};

pub use root::Choice;

use super::boards::{after, is_in_check};
use super::evaluation::{Evaluator, Network};
use super::exchange::gain;
use super::history::{Arrival, Context, History, bonus_at, bonus_for};
use super::ordering::{Picker, Waiting};
use super::pruning::{Candidate, DECIDED, Node, in_hindsight};
use crate::sakk::DRAWN_AFTER_HALF_MOVES;

const MAX_PLY: usize = 96;
/// The value of mating at once; each half-move on the way takes one off.
const MATE: i32 = 30_000;
pub const MATE_THRESHOLD: i32 = MATE - 2 * MAX_PLY as i32;
/// What the bot would give to avoid a draw.
const CONTEMPT: i32 = 15;
/// How near the end of the fifty moves a value depends on it.
const LAST_HALF_MOVES: i32 = 12;
/// In an open game, a check is extended only among so many first moves.
const EXTENDED_CHECKS: usize = 8;
const SINGULAR_DEPTH: i32 = 6;

/// What is kept of each position in the line being searched.
#[derive(Clone, Copy, Default)]
struct Frame {
    standing: Option<i32>,
    /// The last quiet move that caused a cutoff at this ply.
    killer: Option<Move>,
    /// The move being tried; `None` for a null move.
    tried: Option<Arrival>,
    is_quiet: bool,
    /// By how much that move's search is reduced.
    reduction: i32,
    /// How many there have been at this ply, since the position two plies up was reached.
    cutoffs: u32,
    /// The move that is left out, to learn whether any other comes near it.
    excluded: Option<Move>,
}

/// It may search one position of a game after another, and is the better for what it remembers.
pub struct Search {
    pub evaluator: Evaluator,
    budget: Budget,
    /// The hashes of the positions that led to the one being searched, those of the game included.
    line: Vec<u64>,
    /// Of the iteration.
    depth: usize,
    frames: [Frame; MAX_PLY + 3],
    table: TranspositionTable<Move>,
    /// In positions.
    sized_for: usize,
    history: History,
    waiting: Waiting,
    /// The moves that have failed in the positions of the line.
    failed: Vec<Move>,
}

impl Search {
    /// Its tables are sized for this budget.
    pub fn new(network: &Arc<Network>, budget: Budget) -> Self {
        Self {
            evaluator: Evaluator::new(network),
            table: table_for(&budget),
            sized_for: budget.outlook(),
            budget,
            line: Vec::new(),
            depth: 0,
            frames: [Frame::default(); _],
            history: History::new(),
            waiting: Vec::new(),
            failed: Vec::new(),
        }
    }

    /// For the next position.
    pub fn renew(&mut self, budget: Budget) {
        if budget.outlook() > 2 * self.sized_for {
            (self.table, self.sized_for) = (table_for(&budget), budget.outlook());
        }
        self.budget = budget;
    }

    /// What could be repeated once could be repeated twice, so the first repetition already counts.
    fn is_drawn(&self, board: &Board) -> bool {
        let clock = board.halfmove_clock();
        let mut same_mover = self.line.iter().rev().take(clock.into()).skip(1).step_by(2);
        u16::from(clock) >= DRAWN_AFTER_HALF_MOVES || same_mover.any(|&hash| hash == board.hash())
    }

    /// The static evaluation, which fades as the fifty moves run out.
    fn standing(&mut self, board: &Board) -> i32 {
        self.evaluator.evaluate(board) * (256 - i32::from(board.halfmove_clock())) / 256
            + self.history.correction(board)
    }

    fn earlier_moves(&self, ply: usize) -> [Arrival; 2] {
        [1, 2].map(|back| ply.checked_sub(back).and_then(|ply| self.frames[ply].tried).unwrap_or_default())
    }

    fn value(&mut self, board: &Board, depth: i32, ply: usize, window: [i32; 2], expects_cutoff: bool) -> Option<i32> {
        let excluded = self.frames[ply].excluded;
        if excluded.is_none() && self.is_drawn(board) {
            self.budget.visit()?;
            return Some(result(board, ply));
        }
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(board, ply, window);
        }
        self.budget.visit()?;
        // Mate distance pruning: no mate from here could be quicker than one that is already known.
        if window[0] >= MATE - ply as i32 - 1 {
            return Some(window[0]);
        }
        let known = self.table.get(board.hash()).filter(|_| excluded.is_none());
        let is_principal = window[1] - window[0] > 1;
        let deep_enough = known.filter(|it| !is_principal && i32::from(it.depth) >= depth);
        if let Some(value) = deep_enough.and_then(|entry| settled(board, entry, ply, window)) {
            return Some(value);
        }
        let standing = (!is_in_check(board)).then(|| self.standing(board));
        let is_improving = standing.is_some() && (ply < 2 || standing > self.frames[ply - 2].standing);
        self.frames[ply].standing = standing;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cutoffs = 0;
        let depth = if excluded.is_none() { self.judge_last_move(depth, ply, is_principal) } else { depth };
        // With no hash move the order is poor, and a shallower search is a cheap way to get one.
        let depth = depth - i32::from(depth >= 4 && excluded.is_none() && known.is_none_or(|it| it.best.is_none()));
        let hash_move_captures =
            known.and_then(|it| it.best).is_some_and(|mv| board.colors(!board.side_to_move()).has(mv.to));
        let node = Node { depth, standing, is_improving, is_principal, expects_cutoff, hash_move_captures };
        if let Some(standing) = standing.filter(|_| !is_principal && excluded.is_none()) {
            let estimate = known.map_or(standing, |it| it.bound(standing));
            if let Some(value) = self.cut_early(board, &node, ply, estimate, window[1])? {
                return Some(value);
            }
            if let Some(value) = self.cut_by_capture(board, &node, known, ply, window[1])? {
                return Some(value);
            }
        }
        self.search_moves(board, &node, known, ply, window)
    }

    /// Learns from what the move to here has done to the standing, and returns the depth that it turns out to deserve.
    fn judge_last_move(&mut self, depth: i32, ply: usize, is_principal: bool) -> i32 {
        let (before, now) = (self.frames[ply - 1], self.frames[ply]);
        let Some(gained) = before.standing.zip(now.standing).map(|(before, now)| -now - before) else { return depth };
        if before.is_quiet && ply >= 2 {
            self.history.credit(self.earlier_moves(ply), bonus_for(gained));
        }
        in_hindsight(depth, before.reduction, gained, is_principal)
    }

    fn search_moves(
        &mut self,
        board: &Board,
        node: &Node,
        known: Option<TableEntry<Move>>,
        ply: usize,
        window @ [alpha, beta]: [i32; 2],
    ) -> Option<i32> {
        let (hash_move, Frame { killer, excluded, .. }) = (known.and_then(|entry| entry.best), self.frames[ply]);
        let extension = match self.best_of_the_others(board, node, known, ply)? {
            Some(Others::Below(margin)) => 1 + i32::from(margin > 25 && !node.is_principal && ply < self.depth),
            Some(Others::AtLeast(value)) if value >= beta => return Some(value),
            Some(Others::AtLeast(_)) => -i32::from(node.expects_cutoff),
            None => 0,
        };
        let (context, first_failed) = (Context::new(board, self.earlier_moves(ply)), self.failed.len());
        let mut picker = Picker::all(&self.waiting, hash_move, killer, context);
        let (mut best, mut value, mut count) = (None, -MATE, 0);
        self.line.push(board.hash());
        loop {
            // Nothing is left out until a move is known that avoids mate, nor in the search for a quicker mate.
            let alpha = alpha.max(value);
            let may_prune = value > -MATE_THRESHOLD && alpha < MATE_THRESHOLD && !is_sparse(board);
            if may_prune && node.is_done_with_quiet_moves(count, alpha) {
                picker.skip_quiet_moves();
            }
            let Some(mv) = picker.next(board, &self.history, &mut self.waiting) else { break };
            if Some(mv) == excluded {
                continue;
            }
            let history =
                (gain(board, mv) == 0).then(|| self.history.quiet_score(board, mv, Arrival::by(board, mv), &context));
            let candidate = Candidate { mv, index: count, history };
            count += 1;
            if may_prune && node.is_bad(board, &candidate, alpha) {
                continue;
            }
            let extension = if Some(mv) == hash_move { extension } else { 0 };
            let found = self.try_move(board, node, &candidate, extension, ply, [alpha, beta])?;
            value = value.max(found);
            if found > alpha {
                best = Some(mv);
            }
            if found >= beta {
                self.frames[ply].cutoffs += 1;
                if history.is_some() {
                    self.frames[ply].killer = Some(mv);
                }
                self.history.learn(
                    board,
                    &context,
                    node.depth + i32::from(found > beta + 60),
                    mv,
                    &self.failed[first_failed..],
                );
                break;
            }
            self.failed.push(mv);
        }
        self.line.pop();
        self.failed.truncate(first_failed);
        picker.finish(&mut self.waiting);
        if excluded.is_some() {
            return Some(if count == 0 { alpha } else { value });
        } else if count == 0 {
            return Some(result(board, ply));
        }
        if best.is_none() && self.frames[ply - 1].is_quiet {
            self.history.credit(context.earlier, bonus_at(node.depth));
        }
        let stored_window = window.map(|bound| from_here(bound, ply));
        let entry = TableEntry::new(best.or(hash_move), node.depth, from_here(value, ply), stored_window);
        let is_news = best.is_some() || known.is_none_or(|known| i32::from(known.depth) < node.depth + 4);
        if is_news && may_be_stored(board) {
            self.table.insert(board.hash(), entry);
        }
        if let Some(standing) = node.standing.filter(|_| best.is_none_or(|mv| gain(board, mv) == 0)) {
            self.history.correct(board, entry.bound(standing) - standing, node.depth);
        }
        Some(value)
    }

    /// For the singular extension: how the other moves compare with a hash move that a deep search has found good.
    fn best_of_the_others(
        &mut self,
        board: &Board,
        node: &Node,
        known: Option<TableEntry<Move>>,
        ply: usize,
    ) -> Option<Option<Others>> {
        let trusted = known
            .filter(|it| node.depth >= SINGULAR_DEPTH && ply < 2 * self.depth && i32::from(it.depth) >= node.depth - 3);
        let least = trusted.map_or(-MATE, |entry| entry.bound(-MATE));
        let Some(hash_move) = trusted.and_then(|entry| entry.best).filter(|_| least.abs() < MATE_THRESHOLD) else {
            return Some(None);
        };
        let bar = least - 2 * node.depth;
        self.frames[ply].excluded = Some(hash_move);
        let value = self.value(board, (node.depth - 1) / 2, ply, [bar - 1, bar], node.expects_cutoff)?;
        self.frames[ply].excluded = None;
        Some(Some(if value < bar { Others::Below(bar - value) } else { Others::AtLeast(bar) }))
    }

    /// All moves but the first are probed with a null window, and searched in full only if they beat alpha.
    fn try_move(
        &mut self,
        board: &Board,
        node: &Node,
        candidate: &Candidate,
        extension: i32,
        ply: usize,
        [alpha, beta]: [i32; 2],
    ) -> Option<i32> {
        let next = after(board, candidate.mv);
        let may_mate = is_in_check(&next) && alpha > DECIDED;
        let is_extended = may_mate || is_in_check(&next) && candidate.index < EXTENDED_CHECKS;
        let mut depth = node.depth - 1 + if is_extended { extension.max(1) } else { extension };
        self.frames[ply].tried = Some(Arrival::by(board, candidate.mv));
        self.frames[ply].is_quiet = candidate.history.is_some();
        if candidate.index > 0 {
            let reduction = if may_mate { 0 } else { node.reduction(candidate, self.frames[ply + 1].cutoffs) };
            let (mut probe, null_window) = (alpha + 1, [-alpha - 1, -alpha]);
            if reduction > 0 {
                self.frames[ply].reduction = reduction;
                probe = -self.value(&next, depth - reduction, ply + 1, null_window, true)?;
                self.frames[ply].reduction = 0;
            }
            if probe > alpha {
                depth += i32::from(reduction > 0 && probe > alpha + 50 + 4 * depth);
                probe = -self.value(&next, depth, ply + 1, null_window, !node.expects_cutoff)?;
            }
            if probe <= alpha || !node.is_principal {
                return Some(probe);
            }
        }
        Some(-self.value(&next, depth, ply + 1, [-beta, -alpha], !node.is_principal && !node.expects_cutoff)?)
    }
}

/// With room for what several moves have found.
fn table_for(budget: &Budget) -> TranspositionTable<Move> {
    TranspositionTable::new(8 * budget.outlook())
}

enum Others {
    /// By so much more than a near miss.
    Below(i32),
    AtLeast(i32),
}

/// The value of a game that is over. The bot is to move at even plies.
fn result(board: &Board, ply: usize) -> i32 {
    if is_in_check(board) && !board.generate_moves(|_| true) {
        ply as i32 - MATE
    } else if ply.is_multiple_of(2) {
        -CONTEMPT
    } else {
        CONTEMPT
    }
}

/// The value, if the entry decides it. The hash leaves the fifty moves out, so near their end it decides nothing.
fn settled(board: &Board, entry: TableEntry<Move>, ply: usize, window: [i32; 2]) -> Option<i32> {
    let value = entry.settles(window.map(|bound| from_here(bound, ply)))?;
    let needed = if value.abs() >= MATE_THRESHOLD { MATE - value.abs() } else { LAST_HALF_MOVES };
    (half_moves_left(board) >= needed).then(|| from_root(value, ply))
}

fn may_be_stored(board: &Board) -> bool {
    half_moves_left(board) >= LAST_HALF_MOVES
}

fn half_moves_left(board: &Board) -> i32 {
    i32::from(DRAWN_AFTER_HALF_MOVES) - i32::from(board.halfmove_clock())
}

/// The search counts a mate's distance from the root, but the table from the position.
fn from_here(value: i32, ply: usize) -> i32 {
    if value.abs() >= MATE_THRESHOLD { value + value.signum() * ply as i32 } else { value }
}

fn from_root(value: i32, ply: usize) -> i32 {
    if value.abs() >= MATE_THRESHOLD { value - value.signum() * ply as i32 } else { value }
}

/// Such endings depend on zugzwang, and have few enough moves to search them without pruning.
fn is_sparse(board: &Board) -> bool {
    // Clearing five bits is quicker than counting them all, where the processor has no instruction for that.
    (0..5).fold(board.occupied().0, |bits, _| bits & bits.wrapping_sub(1)) == 0
}
