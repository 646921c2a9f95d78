//! Going back over a finished game: its review, another move in it, and playing on from one of its positions.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::sitting::{Script, Sitting, Step, is_move};
use super::{Plan, Record, Table};
use crate::protocol::Review;
use crate::review::{self, Assessed, Assessment, Choice, Prospect};
use crate::{AnyGame, Chance, Lang, Message, Refusal, Result, Seat, Strength, text};

/// It bounds how long one review keeps the others waiting.
const MAX_REVIEWED_STEPS: usize = 1_200;

/// The moves that lead to a position, and who is to move there.
pub struct Opening {
    moves: Vec<Step>,
    mover: Seat,
}

impl Record {
    pub fn is_reviewable(&self, game: &dyn AnyGame) -> bool {
        game.has_review()
            && self.script.rules_version == game.info().rules_version
            && self.steps() <= MAX_REVIEWED_STEPS
    }

    fn sitting_after(&self, game: &'static dyn AnyGame, steps: usize) -> Result<Sitting> {
        let log = self.script.log.iter().take(steps).cloned().collect();
        Sitting::replay(game, Script { log, ..self.script.clone() }, drop)
    }

    /// It takes about a tenth of a second for each position, and calls `on_progress` after each.
    pub fn review(&self, game: &'static dyn AnyGame, mut on_progress: impl FnMut()) -> Result<Review> {
        let (mut sitting, mut positions) = (self.sitting_after(game, 0)?, Vec::<Assessed>::new());
        let mut chance = Chance::new(self.script.seed.derive("review", 0));
        for step in self.script.log.iter().map(Some).chain([None]) {
            let last = positions.last().map_or(Prospect::estimate(0.5), |last| last.prospect);
            let has_moved = sitting.script.log.last().is_none_or(|step| is_move(&step.line));
            positions.push(match sitting.outcome() {
                Some(outcome) if has_moved => {
                    Assessed { prospect: Prospect::of_outcome(outcome, Seat::FIRST), choice: None }
                }
                // A resignation, a flag or an agreement says nothing of the board.
                Some(_) => Assessed { prospect: last, choice: None },
                None => assess(&sitting, step, &mut chance)
                    .unwrap_or(Assessed { prospect: Prospect::estimate(last.score), choice: None }),
            });
            step.map(|step| sitting.apply(step.clone(), &mut Vec::new())).transpose()?;
            on_progress();
        }
        // A move that was taken back has cost nothing.
        let standing = Vec::from_iter(sitting.standing_moves());
        positions
            .iter_mut()
            .enumerate()
            .for_each(|(index, it)| drop(it.choice.take_if(|_| !standing.contains(&index))));
        Ok(review::conclude(positions))
    }

    /// The state if the seat to move after `steps` had played `line`.
    pub fn position_if(
        &self,
        game: &'static dyn AnyGame,
        steps: usize,
        line: &str,
        viewer: Option<Seat>,
    ) -> Result<Message> {
        let mut table = self.table_after(game, steps)?;
        let turn = table.to_move().first().zip(table.sitting.as_mut());
        let (seat, sitting) = turn.ok_or_else(|| Refusal::illegal(text!("game-is-over")))?;
        sitting.referee.submit(seat, &crate::Line::new(line), &mut Vec::new())?;
        Ok(table.picture(viewer))
    }

    /// For a private table with no clock or rating, at which the position after `steps` is played on.
    pub fn continuation(&self, game: &'static dyn AnyGame, steps: usize, lang: Lang) -> Result<(Plan, Opening)> {
        let sitting = self.sitting_after(game, steps)?;
        let mover = sitting.to_move().first().ok_or_else(|| Refusal::illegal(text!("nothing-to-play-on")))?;
        let untimed = |index: usize| Step { ms: 0, charged: Vec::new(), ..sitting.script.log[index].clone() };
        let Plan { options, .. } = Plan::from_list(game, lang, self.options.iter().map(String::as_str), |_| true)?;
        let plan = Plan { options, private: true, ..Plan::new(game, lang) };
        Ok((plan, Opening { moves: sitting.standing_moves().map(untimed).collect(), mover }))
    }
}

/// `None` where the search has nothing to say.
fn assess(sitting: &Sitting, next: Option<&Step>, chance: &mut Chance) -> Option<Assessed> {
    let seat = sitting.to_move().first()?;
    let view = sitting.referee.view(Some(seat));
    // One position that a search cannot take should not cost the whole review.
    let Assessment { best, prospect } = catch_unwind(AssertUnwindSafe(|| view.assess(chance))).ok()??;
    let written = |line: &str| view.in_words(line).in_lang(Lang::En);
    let choice = next.filter(|step| is_move(&step.line)).map(|Step { line, .. }| Choice {
        seat,
        played_text: written(line),
        best: (best != *line).then(|| (best.clone(), written(&best))),
    });
    Some(Assessed { prospect: prospect.turned_to(seat), choice })
}

impl Table {
    /// For a new table of a [`continuation`](Record::continuation). Whoever comes takes the seat that is to move.
    pub fn begin_with(&mut self, Opening { moves, mover }: Opening, strength: Strength) {
        self.opening = moves;
        self.seat_bot(mover.other(), strength);
        self.update_names();
    }
}
