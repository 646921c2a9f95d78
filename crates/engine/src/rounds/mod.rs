//! Games that two play over a set number of rounds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Cx, Opt, Seat, SeatSet, Status, Text, messages, text};

messages!();

/// How far a game of rounds has got. Nothing in it is secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rounds {
    /// How many rounds the game has.
    total: u32,
    /// How many of them are over.
    played: u32,
    /// How many each seat has won.
    wins: [u32; 2],
}

impl Rounds {
    /// The `--rounds` option.
    pub const fn option(default: u32) -> Opt {
        Opt::number("rounds", default, 1..=1000)
    }

    pub const fn new(total: u32) -> Self {
        Self { total, played: 0, wins: [0; 2] }
    }

    pub const fn played(self) -> u32 {
        self.played
    }

    /// How many are yet to be played, the one in play included.
    pub const fn left(self) -> u32 {
        self.total.saturating_sub(self.played)
    }

    pub const fn wins(self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    pub const fn is_over(self) -> bool {
        self.played >= self.total
    }

    /// The round in play, from 1; the last one once the game is over.
    pub fn current(self) -> u32 {
        self.total.min(self.played + 1)
    }

    /// "Round 2 of 5".
    pub fn heading(self) -> Text {
        text!("heading", round = self.current(), total = self.total)
    }

    /// The heading of the last round that was played, for a game that has ended early.
    pub fn last_heading(self) -> Text {
        text!("heading", round = self.played.max(1), total = self.total)
    }

    /// The last `count` entries of a history that ends with the latest round, each with its round's number.
    pub fn latest<T>(self, history: &[T], count: usize) -> impl Iterator<Item = (u32, &T)> {
        let newest_first = (1..=self.played).rev().zip(history.iter().rev()).take(count);
        Vec::from_iter(newest_first).into_iter().rev()
    }

    /// Ends the round without narration, for a game that reports the score itself.
    pub fn record(&mut self, winners: impl IntoIterator<Item = Seat>) {
        self.played += 1;
        winners.into_iter().for_each(|seat| self.wins[seat.index()] += 1);
    }

    /// Ends the round, and tells who won it and how the game stands.
    pub fn finish(&mut self, winner: Option<Seat>, cx: &mut Cx) {
        self.record(winner);
        cx.tell(|| {
            let round = self.played;
            let standing = Seat::BOTH.map(|player| text!("wins", player, wins = self.wins(player)));
            let standing = Text::join(standing, ", ");
            match winner {
                Some(player) => text!("round-won", round, player, standing),
                None => text!("round-drawn", round, standing),
            }
        });
    }

    pub fn scores(self) -> Vec<i64> {
        self.wins.map(i64::from).into()
    }

    /// It is the turn of `to_move` until the rounds run out; then whoever has won more of them wins.
    pub fn status(self, to_move: impl Into<SeatSet>) -> Status {
        if !self.is_over() {
            return Status::turn(to_move);
        }
        let [first, second] = self.wins;
        let reason = text!("final-score", total = self.total, first, second);
        Status::over(SeatSet::highest(&self.wins), reason)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Chance, Seed};

    #[test]
    fn every_round_is_played_and_more_wins_decide() {
        let mut rounds = Rounds::new(3);
        rounds.record(Some(Seat::SECOND));
        rounds.record(SeatSet::all(2));
        assert_eq!((rounds.current(), rounds.status(Seat::FIRST).to_move()), (3, Seat::FIRST.into()));
        rounds.record(None);
        assert_eq!((rounds.current(), rounds.scores()), (3, vec![1, 2]));
        assert_eq!(rounds.status(Seat::FIRST).outcome().unwrap().winners, Seat::SECOND.into());
    }

    #[test]
    fn the_standing_follows_each_round() {
        let (mut chance, mut events) = (Chance::new(Seed([0; 32])), Vec::new());
        Rounds::new(3).finish(Some(Seat::SECOND), &mut Cx::new(&mut chance, &mut events));
        assert_eq!(events[0].text.to_string(), "Player 2 won round 1. Score – Player 1: 0, Player 2: 1.");
    }
}
