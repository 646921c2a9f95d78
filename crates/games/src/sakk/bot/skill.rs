//! Playing less than perfectly, in the ways that people do.

use std::ops::RangeInclusive;

use cozy_chess::{Board, Move};
use liget_engine::{Chance, Effort, Level};

use super::boards::{after, legal_moves};
use super::evaluation::Evaluator;
use super::exchange::gain;
use super::search::{Choice, MATE_THRESHOLD, Search};

/// Calibrated in the arena, as `docs/strength.md` tells. A rating between two of these gets a blend of them.
const LADDER: [(u16, Skill); 9] = [
    (600, Skill::new(100, 140, 520)),
    (800, Skill::new(160, 118, 350)),
    (1000, Skill::new(240, 100, 220)),
    (1200, Skill::new(330, 84, 135)),
    (1400, Skill::new(480, 68, 75)),
    (1600, Skill::new(1_000, 52, 38)),
    (1800, Skill::new(2_100, 37, 16)),
    (2000, Skill::new(9_000, 20, 3)),
    (2200, Skill::new(45_000, 8, 0)),
];
pub const RATINGS: RangeInclusive<u16> = LADDER[0].0..=LADDER[LADDER.len() - 1].0;

const EASY: u16 = 800;
/// No steady player could both trouble level 3 and give level 1 a chance.
const MEDIUM: Skill = Skill { eases_off: true, ..Skill::exact(45_000) };
/// In centipawns. Easing off begins at the first lead, and grows up to the second.
const EASING_LEADS: [i32; 2] = [200, 500];
const MOST_EASING_PER_MILLE: i32 = 800;
const HARD_POSITIONS: u32 = 3_000_000;
/// For so many moves every skill has a little whim, or all its games would begin alike.
const OPENING_MOVES: u16 = 3;
const OPENING_WHIM: u32 = 10;
const OPENING_POSITIONS: u32 = 15_000;
/// What a check is worth to a careless player, in centipawns.
const LURE_OF_A_CHECK: i32 = 60;

#[derive(Clone, Copy)]
pub struct Skill {
    /// Counting positions rather than depth lets every skill see further in an ending.
    pub positions: u32,
    /// By how many centipawns it may like a move more or less than it deserves.
    whim: u32,
    /// How often it thinks only of its own plans, and not of the reply.
    careless_per_mille: u32,
    /// Whether it grows careless with its lead, until it sees a mate.
    eases_off: bool,
}

impl Skill {
    const fn new(positions: u32, whim: u32, careless_per_mille: u32) -> Self {
        Self { positions, whim, careless_per_mille, eases_off: false }
    }

    const fn exact(positions: u32) -> Self {
        Self::new(positions, 0, 0)
    }

    pub fn of(effort: Effort, board: &Board) -> Self {
        let skill = match (effort.rating, effort.level) {
            (Some(rating), _) => Self::rated(rating),
            (None, Level::Easy) => Self::rated(EASY),
            (None, Level::Medium) => MEDIUM,
            (None, Level::Hard) => Self::exact(HARD_POSITIONS),
        };
        if board.colors(!board.side_to_move()).len() == 1 {
            // With whims it would chase a lone king for ever.
            Self::exact(skill.positions)
        } else if board.fullmove_number() <= OPENING_MOVES && board.occupied().len() == 32 {
            // Even a beginner has seen how games begin.
            Self { whim: OPENING_WHIM, ..Self::exact(skill.positions.max(OPENING_POSITIONS)) }
        } else {
            skill
        }
    }

    fn rated(rating: u16) -> Self {
        let upper = LADDER.partition_point(|&(step, _)| step < rating).clamp(1, LADDER.len() - 1);
        let ((from, weaker), (to, stronger)) = (LADDER[upper - 1], LADDER[upper]);
        let share = f64::from(rating.clamp(from, to) - from) / f64::from(to - from);
        let between = |one: f64, other: f64| one + (other - one) * share;
        Self::new(
            // Each doubling adds about as much.
            between(f64::from(weaker.positions).ln(), f64::from(stronger.positions).ln()).exp() as u32,
            between(weaker.whim.into(), stronger.whim.into()) as u32,
            between(weaker.careless_per_mille.into(), stronger.careless_per_mille.into()) as u32,
        )
    }

    pub fn choose(self, search: &mut Search, board: &Board, earlier: &[u64], chance: &mut Chance) -> Option<Move> {
        let choices = choices(board, self.whim, chance);
        let draw = chance.below(1000) as u32;
        if draw >= self.careless_per_mille {
            let (best, lead) = search.best_move(board, earlier, choices.clone())?;
            if !self.eases_off || draw >= easing_per_mille(lead) {
                return Some(best);
            }
        }
        choices.into_iter().max_by_key(|it| hoped_for(&mut search.evaluator, board, it.mv) + it.whim).map(|it| it.mv)
    }
}

fn easing_per_mille(lead: i32) -> u32 {
    let [from, to] = EASING_LEADS;
    let easing = MOST_EASING_PER_MILLE * (lead.clamp(from, to) - from) / (to - from);
    if lead < MATE_THRESHOLD { easing as u32 } else { 0 }
}

pub fn choices(board: &Board, whim: u32, chance: &mut Chance) -> Vec<Choice> {
    let mut moves = legal_moves(board);
    chance.shuffle(&mut moves);
    // Two draws make a small whim likelier than a large one.
    let mut draw = || chance.below(whim as usize + 1) as i32;
    moves.into_iter().map(|mv| Choice { mv, whim: draw() - draw() }).collect()
}

/// What a move would be worth if the opponent then did nothing. This takes guarded pieces, and overlooks threats.
fn hoped_for(evaluator: &mut Evaluator, board: &Board, mv: Move) -> i32 {
    let next = after(board, mv);
    match next.null_move() {
        Some(passed) => evaluator.evaluate(&passed),
        None if legal_moves(&next).is_empty() => i32::MAX / 2,
        None => evaluator.evaluate(board) + gain(board, mv) + LURE_OF_A_CHECK,
    }
}
