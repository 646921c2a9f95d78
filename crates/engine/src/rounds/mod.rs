//! Games that are played over a set number of rounds.

mod tally;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Cx, Departure, Opt, Seat, SeatSet, Status, Text, messages, text};
use tally::Tally;

messages!();

/// How far a game of rounds has got. Nothing in it is secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rounds {
    /// How many rounds the game has.
    total: u32,
    /// How many of them are over.
    played: u32,
    /// How many each seat has won.
    #[schemars(with = "Vec<u32>")]
    wins: Tally,
    /// The seats that have given up while the rest play on; left out if there are none.
    #[serde(default, skip_serializing_if = "is_nobody")]
    resigned: SeatSet,
}

fn is_nobody(seats: &SeatSet) -> bool {
    seats.is_empty()
}

impl Rounds {
    /// The `--rounds` option.
    pub const fn option(default: u32) -> Opt {
        Opt::number("rounds", default, 1..=1000)
    }

    /// For two players.
    pub const fn new(total: u32) -> Self {
        Self::among(2, total)
    }

    pub const fn among(players: usize, total: u32) -> Self {
        Self { total, played: 0, wins: Tally::new(players), resigned: SeatSet::NONE }
    }

    /// How many began the game.
    pub const fn players(self) -> usize {
        self.wins.players()
    }

    /// The seats that have not given up.
    pub fn playing(self) -> SeatSet {
        Seat::all(self.players()).filter(|&seat| !self.resigned.contains(seat)).collect()
    }

    /// Takes the seat out, if that leaves two to play on.
    pub fn resign(&mut self, seat: Seat) -> Departure {
        if self.playing().len() <= 2 {
            return Departure::Loses;
        }
        self.resigned = self.resigned.with(seat);
        Departure::DropsOut
    }

    pub const fn played(self) -> u32 {
        self.played
    }

    /// How many are yet to be played, the one in play included.
    pub const fn left(self) -> u32 {
        self.total.saturating_sub(self.played)
    }

    pub const fn wins(self, seat: Seat) -> u32 {
        self.wins.of(seat)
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
        winners.into_iter().for_each(|seat| self.wins.add_one(seat));
    }

    /// Ends the round, and tells who won it and how the game stands.
    pub fn finish(&mut self, winner: Option<Seat>, cx: &mut Cx) {
        self.finish_shared(winner.into_iter().collect(), cx);
    }

    /// The same, where several may win a round.
    pub fn finish_shared(&mut self, winners: SeatSet, cx: &mut Cx) {
        self.record(winners);
        cx.tell(|| {
            let (round, standing) = (self.played, self.standing());
            match winners.len() {
                0 => text!("round-drawn", round, standing),
                1 => text!("round-won", round, player = winners, standing),
                _ => text!("round-shared", round, players = winners, standing),
            }
        });
    }

    fn standing(self) -> Text {
        Text::join(self.playing().into_iter().map(|player| text!("wins", player, wins = self.wins(player))), ", ")
    }

    pub fn scores(self) -> Vec<i64> {
        Seat::all(self.players()).map(|seat| self.wins(seat).into()).collect()
    }

    /// Those with the highest score, of the seats that have not given up; nobody if the whole table is level.
    pub fn leaders<T: Ord>(self, score: impl Fn(Seat) -> T) -> SeatSet {
        let counted = |seat| (!self.resigned.contains(seat)).then(|| score(seat));
        SeatSet::highest(&Vec::from_iter(Seat::all(self.players()).map(counted)))
    }

    /// It is the turn of `to_move` until the rounds run out; then whoever has won more of them wins.
    pub fn status(self, to_move: impl Into<SeatSet>) -> Status {
        if !self.is_over() {
            return Status::turn(to_move);
        }
        let reason = match self.scores()[..] {
            [first, second] => text!("final-score", total = self.total, first, second),
            _ => text!("final-standing", total = self.total, standing = self.standing()),
        };
        Status::over(self.leaders(|seat| self.wins(seat)), reason)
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
    fn whoever_resigns_cannot_win_and_the_level_rest_share_it() {
        let mut rounds = Rounds::among(3, 1);
        rounds.record(Some(Seat::FIRST));
        assert_eq!([Seat::FIRST, Seat::SECOND].map(|it| rounds.resign(it)), [Departure::DropsOut, Departure::Loses]);
        assert_eq!(rounds.status(Seat::FIRST).outcome().unwrap().winners, SeatSet::all(3).without(Seat::FIRST));
    }

    #[test]
    fn its_json_has_a_count_for_each_seat() {
        let json = r#"{"total":3,"played":0,"wins":[0,0]}"#;
        assert_eq!(serde_json::to_string(&Rounds::new(3)).unwrap(), json);
        assert_eq!(serde_json::from_str::<Rounds>(json).unwrap(), Rounds::new(3));
        assert!(serde_json::from_str::<Rounds>(&json.replace("[0", &format!("[0{}", ",0".repeat(15)))).is_err());
    }

    #[test]
    fn the_standing_follows_each_round() {
        let (mut chance, mut events) = (Chance::new(Seed([0; 32])), Vec::new());
        Rounds::new(3).finish(Some(Seat::SECOND), &mut Cx::new(&mut chance, &mut events));
        assert_eq!(events[0].text.to_string(), "Player 2 won round 1. Score – Player 1: 0, Player 2: 1.");
    }
}
