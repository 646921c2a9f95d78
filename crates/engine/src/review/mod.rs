//! Where a finished game was won and lost, by its own game's search.

mod words;

use crate::protocol::{Mistake, Review, ReviewPoint, Squandered};
use crate::{Outcome, Seat};
pub use words::{in_words, mistake_in_words};

/// An estimate this high counts as a won game, and one as far from even the other way as a lost one.
const WINNING: f32 = 0.8;
/// A move that costs less may only have crossed that line by the search's own error.
const LEAST_LOSS: f32 = 0.2;
/// No estimate looks like a proof.
const SUREST_ESTIMATE: f32 = 0.98;

/// How a game will end for one of two seats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// From 0 for a loss to 1 for a win.
    pub score: f32,
    /// Whether it is so against any play, and not an estimate.
    pub is_proved: bool,
}

impl Prospect {
    pub const WIN: Self = Self { score: 1.0, is_proved: true };
    pub const DRAW: Self = Self { score: 0.5, is_proved: true };
    pub const LOSS: Self = Self { score: 0.0, is_proved: true };

    pub fn estimate(score: f32) -> Self {
        Self { score: score.clamp(1.0 - SUREST_ESTIMATE, SUREST_ESTIMATE), is_proved: false }
    }

    /// From a search's value, where a lead of `decisive` just counts as a won game.
    pub fn of_lead(value: i32, decisive: i32) -> Self {
        Self::estimate(1.0 / (1.0 + (WINNING / (1.0 - WINNING)).powf(-value as f32 / decisive as f32)))
    }

    pub(crate) fn of_outcome(outcome: &Outcome, seat: Seat) -> Self {
        Self { score: f32::midpoint(outcome.reward(seat), 1.0), is_proved: true }
    }

    /// From the first seat's prospect to this seat's, or back.
    pub(crate) fn turned_to(self, seat: Seat) -> Self {
        if seat == Seat::FIRST { self } else { Self { score: 1.0 - self.score, ..self } }
    }

    /// Lost, open or won.
    fn rank(self) -> u8 {
        u8::from(self.score > 1.0 - WINNING) + u8::from(self.score >= WINNING)
    }
}

/// What a search makes of a position, for the seat to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment<Move> {
    pub best: Move,
    pub prospect: Prospect,
}

/// One position of a game.
pub(crate) struct Assessed {
    /// The first seat's.
    pub prospect: Prospect,
    /// `None` unless a move was made from it.
    pub choice: Option<Choice>,
}

pub(crate) struct Choice {
    pub seat: Seat,
    pub played_text: String,
    /// As it is spelt and as people write it; `None` if it is the one that was played.
    pub best: Option<(String, String)>,
}

/// A move other than the search's own, which has left its player worse off.
struct Slip {
    before: Prospect,
    after: Prospect,
    mistake: Mistake,
}

impl Slip {
    fn loss(&self) -> f32 {
        self.before.score - self.after.score
    }

    fn is_decisive(&self) -> bool {
        self.after.rank() < self.before.rank() && self.loss() >= LEAST_LOSS
    }
}

/// The latest first. On the way, what each played move has led to corrects what the search foresaw.
fn slips(positions: &mut [Assessed]) -> Vec<Slip> {
    let mut slips = Vec::new();
    for step in (1..positions.len()).rev() {
        let Some(Choice { seat, played_text, best }) = positions[step - 1].choice.take() else { continue };
        let [before, after] = [step - 1, step].map(|index| positions[index].prospect.turned_to(seat));
        if !before.is_proved && (best.is_none() || after.score > before.score) {
            let known = if after == Prospect::WIN { after } else { Prospect::estimate(after.score) };
            positions[step - 1].prospect = known.turned_to(seat);
        } else if let Some((better, better_text)) = best.filter(|_| after.score < before.score) {
            let squandered = if before.score >= WINNING { Squandered::Win } else { Squandered::Draw };
            let proved = before.is_proved && after.is_proved;
            let mistake = Mistake { step, seat, squandered, proved, played_text, better, better_text };
            slips.push(Slip { before, after, mistake });
        }
    }
    slips
}

/// Where a game has slid from even to lost, the step of the loser's costliest move on the way.
fn worst_of_slide(positions: &[Assessed], slips: &[Slip]) -> Option<usize> {
    let prospect = |position: &Assessed, seat| position.prospect.turned_to(seat);
    let loser =
        Seat::BOTH.into_iter().find(|&seat| positions.last().is_some_and(|it| prospect(it, seat).rank() == 0))?;
    let last_even = positions.iter().rposition(|it| prospect(it, loser).score >= 0.5).unwrap_or(0);
    let slide =
        slips.iter().filter(|it| it.mistake.seat == loser && it.mistake.step > last_even && it.before.rank() > 0);
    slide.max_by(|one, other| one.loss().total_cmp(&other.loss())).map(|slip| slip.mistake.step)
}

pub(crate) fn conclude(mut positions: Vec<Assessed>) -> Review {
    let slips = slips(&mut positions);
    let worst = worst_of_slide(&positions, &slips);
    let marked = slips.into_iter().rev().filter(|slip| slip.is_decisive() || Some(slip.mistake.step) == worst);
    let mistakes = marked.map(|slip| slip.mistake).collect();
    let point = |it: Assessed| ReviewPoint {
        percent: (it.prospect.score * 100.0).round() as u8,
        proved: it.prospect.is_proved,
    };
    Review { points: positions.into_iter().map(point).collect(), mistakes }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seats move in turn, and never as the search would. Each mistake is its step, its kind and its proof.
    fn mistakes(prospects: &[Prospect]) -> Vec<(usize, Squandered, bool)> {
        let position = |(index, &prospect)| {
            let best = Some(Default::default());
            Assessed {
                prospect,
                choice: Some(Choice { seat: Seat::BOTH[index % 2], played_text: String::new(), best }),
            }
        };
        let review = conclude(prospects.iter().enumerate().map(position).collect());
        review.mistakes.into_iter().map(|it| (it.step, it.squandered, it.proved)).collect()
    }

    #[test]
    fn a_mistake_is_proved_only_if_both_of_its_ends_are() {
        let [win, draw, loss, even] = [Prospect::WIN, Prospect::DRAW, Prospect::LOSS, Prospect::estimate(0.5)];
        assert_eq!(mistakes(&[win, draw, win, win]), [(1, Squandered::Win, true), (2, Squandered::Draw, true)]);
        assert_eq!(mistakes(&[win, even]), [(1, Squandered::Win, false)]);
        assert_eq!(mistakes(&[even, loss, loss, loss]), [(1, Squandered::Draw, false)]);
    }

    #[test]
    fn a_small_change_is_no_mistake_unless_it_is_the_worst_of_a_lost_game() {
        assert_eq!(mistakes(&[0.85, 0.75, 0.82, 0.7].map(Prospect::estimate)), []);
        let slide = [0.77, 0.28, 0.28, 0.13, 0.13, 0.05].map(Prospect::estimate);
        assert_eq!(mistakes(&slide), [(1, Squandered::Draw, false)]);
    }
}
