//! A tournament's games, from their pairing to their results.

mod arena;
mod knockout;
mod round_robin;
mod rounds;
pub mod standings;
pub mod swiss;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use liget_engine::protocol::EventFormat;
use liget_engine::room::{Effects, Person, PersonId};
use liget_engine::table::Fixture;
use liget_engine::{Refusal, Result, Seat, SeatSet, text};
use serde::{Deserialize, Serialize};

use crate::entrants::EntrantId;
use crate::state::{Change, State, Switch};
use crate::{Event, Request};
use rounds::NextRound;

/// About 50 bits, as for any table that is not listed.
const TABLE_CODE_LENGTH: usize = 10;
/// Results that come within this time of each other share one look at who is free.
const LOOK_EVERY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Who has the first seat.
    pub(crate) first: EntrantId,
    /// `None` for a bye, or a bot.
    pub(crate) second: Option<EntrantId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub round: u32,
    pub pairing: Pairing,
    /// `None` for a bye.
    pub table: Option<Arc<str>>,
    /// `None` while it runs, and for good if it does not count.
    pub winners: Option<SeatSet>,
    /// Whether the event has ended it, and not its table.
    pub is_cut: bool,
    /// By both players, so that it has no winners and is no draw.
    pub is_forfeited: bool,
}

/// What a tournament waits for. None of it is stored, as every wait starts again after a restart.
#[derive(Default)]
pub struct Schedule {
    /// When it has something to do next, by the event's clock.
    due: Option<Duration>,
    looked_at: Option<Duration>,
    /// When each entrant's last game ended.
    finished_at: HashMap<EntrantId, Duration>,
    next: NextRound,
    /// Tells an answer to the latest [`Request::Pair`] from older ones.
    serial: u64,
}

impl Pairing {
    pub(crate) fn between(first: EntrantId, second: EntrantId) -> Self {
        Self { first, second: Some(second) }
    }

    pub(crate) fn bye(first: EntrantId) -> Self {
        Self { first, second: None }
    }

    pub(crate) fn entrants(self) -> impl Iterator<Item = EntrantId> {
        [self.first].into_iter().chain(self.second)
    }

    pub(crate) fn seat_of(self, id: EntrantId) -> Seat {
        if id == self.first { Seat::FIRST } else { Seat::SECOND }
    }

    pub(crate) fn opponent_of(self, id: EntrantId) -> Option<EntrantId> {
        self.entrants().find(|other| *other != id)
    }
}

impl Game {
    pub fn is_running(&self) -> bool {
        self.winners.is_none() && !self.is_cut
    }

    pub fn is_void(&self) -> bool {
        self.winners.is_none() && self.is_cut
    }

    pub fn half_points_of(&self, id: EntrantId) -> u32 {
        match self.winners {
            Some(SeatSet::NONE) => u32::from(!self.is_forfeited),
            Some(winners) if winners.contains(self.pairing.seat_of(id)) => 2,
            _ => 0,
        }
    }
}

impl State {
    pub fn add_game(&mut self, round: u32, pairing: Pairing, table: Option<Arc<str>>) {
        let index = self.games.len();
        pairing.entrants().for_each(|id| self.entrants[id].games.push(index));
        self.games.push(Game {
            round,
            pairing,
            table: table.clone(),
            winners: None,
            is_cut: false,
            is_forfeited: false,
        });
        self.round = self.round.max(round);
        match table {
            Some(table) => _ = self.running.insert(table, index),
            None => self.finish_game(index, Some(Seat::FIRST.into()), false),
        }
    }

    pub fn finish_game(&mut self, index: usize, winners: Option<SeatSet>, is_cut: bool) {
        let game = &mut self.games[index];
        (game.winners, game.is_cut) = (winners, is_cut);
        game.table.as_ref().map(|table| self.running.remove(table));
        game.pairing.entrants().for_each(|id| self.entrants[id].score += game.half_points_of(id));
    }

    pub fn games_of(&self, id: EntrantId) -> impl DoubleEndedIterator<Item = &Game> {
        self.entrants[id].games.iter().map(|&index| &self.games[index])
    }

    pub fn running_game_of(&self, id: EntrantId) -> Option<usize> {
        self.entrants[id].games.last().copied().filter(|&index| self.games[index].is_running())
    }

    /// How many more times they have had the first seat than the second, and whether they had it last.
    fn first_moves_of(&self, id: EntrantId) -> (i32, bool) {
        let were_first = self.games_of(id).filter(|game| game.table.is_some()).map(|game| game.pairing.first == id);
        were_first.fold((0, false), |(balance, _), was_first| (balance + if was_first { 1 } else { -1 }, was_first))
    }
}

impl Schedule {
    /// Something has changed that may let games begin.
    pub fn wake(&mut self) {
        let soon = self.looked_at.map_or(Duration::ZERO, |time| time + LOOK_EVERY);
        self.due = Some(self.due.map_or(soon, |due| due.min(soon)));
    }

    /// For those who have played, it is as if their last game had just ended.
    pub fn restart(&mut self, clock: Duration, have_played: impl Iterator<Item = EntrantId>) {
        let (finished_at, next) = (have_played.map(|id| (id, clock)).collect(), NextRound::after_restart());
        *self = Self { due: Some(Duration::ZERO), looked_at: None, finished_at, next, serial: self.serial };
    }
}

impl Event {
    pub(crate) fn start_tournament(&mut self) -> Result<()> {
        let ready = Vec::from_iter(self.state.entrants.active().filter(|&id| self.is_present(id)));
        if ready.len() < self.quorum() {
            return Err(Refusal::illegal(text!("too-few-entrants", min = self.quorum())));
        }
        let (rounds, places) = match self.setup.format {
            EventFormat::Knockout => (Some(ready.len().next_power_of_two().ilog2()), Some(knockout::seed(&ready))),
            EventFormat::RoundRobin => {
                let places = round_robin::places(self.state.entrants.active());
                (Some(places.len() as u32 - 1), Some(places))
            }
            EventFormat::Swiss => (self.setup.rounds.or(Some(swiss::usual_rounds(ready.len()))), None),
            EventFormat::Arena | EventFormat::Quiz => (None, None),
        };
        self.change(Change::Started { rounds });
        places.into_iter().for_each(|places| self.change(Change::Placed(places)));
        self.schedule = Schedule { due: Some(Duration::ZERO), ..Schedule::default() };
        Ok(())
    }

    /// The fewest who can play.
    fn quorum(&self) -> usize {
        if self.has_bots() { 1 } else { 2 }
    }

    /// A knockout's byes are earned, so no bot plays in one.
    pub(crate) fn has_bots(&self) -> bool {
        self.setup.has_bots && self.setup.format != EventFormat::Knockout
    }

    pub(crate) fn pairs_at(&self) -> Option<Duration> {
        self.schedule.due.filter(|_| !self.is_quiz())
    }

    pub(crate) fn pair_if_due(&mut self, out: &mut Effects) {
        if self.schedule.due.take_if(|due| *due <= self.clock).is_some() {
            self.schedule.looked_at = Some(self.clock);
            let next =
                if self.setup.format == EventFormat::Arena { self.pair_arena(out) } else { self.pair_round(out) };
            self.schedule.due = self.schedule.due.into_iter().chain(next).min();
        }
    }

    fn begin_game(&mut self, round: u32, pairing: Pairing) {
        let index = self.state.games.len();
        let code = || self.setup.seed.derive("table", index as u64).to_code(TABLE_CODE_LENGTH).into();
        self.change(Change::Paired { round, pairing, table: (pairing.second.is_some() || self.has_bots()).then(code) });
        self.request_table(index, true, pairing.entrants().map(|id| self.state.entrants[id].person).collect());
    }

    fn request_table(&mut self, index: usize, is_new: bool, call: Vec<PersonId>) {
        let Game { pairing, table: Some(table), .. } = &self.state.games[index] else { return };
        let person = |id| Person::new(self.state.entrants[id].person, Some(self.state.entrants[id].name().clone()));
        let (event, table, has_chat) = (Arc::clone(&self.code), Arc::clone(table), self.state.is(Switch::Chat));
        let fixture = Fixture { event, table, players: pairing.entrants().map(person).collect(), has_chat };
        self.requests.push(Request::Play { fixture, is_new, call });
    }

    pub(crate) fn call_to_table(&mut self, id: EntrantId) {
        let who = self.state.entrants[id].person;
        self.state.running_game_of(id).inspect(|&index| self.request_table(index, false, vec![who]));
    }

    pub(crate) fn amend_table_of(&mut self, id: EntrantId) {
        self.state.running_game_of(id).inspect(|&index| self.request_table(index, false, Vec::new()));
    }

    pub(crate) fn request_tables_again(&mut self) {
        for index in Vec::from_iter(self.state.running.values().copied()) {
            let players = self.state.games[index].pairing.entrants().map(|id| self.state.entrants[id].person);
            self.request_table(index, false, players.collect());
        }
        let cut = self.state.games.iter().filter(|game| game.is_cut).filter_map(|game| game.table.clone());
        self.requests.extend(cut.map(Request::Stop));
    }

    /// A result that it has already is ignored.
    pub(crate) fn score(&mut self, table: &str, winners: SeatSet) {
        if let Some(&game) = self.state.running.get(table) {
            self.change(Change::Scored { game, winners });
            self.after_game(game);
        }
    }

    pub(crate) fn score_double_forfeit(&mut self, table: &str) {
        if let Some(&game) = self.state.running.get(table) {
            self.change(Change::Forfeited(game));
            self.after_game(game);
        }
    }

    fn cut(&mut self, game: usize, winners: Option<SeatSet>) {
        self.change(Change::Cut { game, winners });
        self.requests.extend(self.state.games[game].table.clone().map(Request::Stop));
        self.after_game(game);
    }

    fn after_game(&mut self, game: usize) {
        for id in self.state.games[game].pairing.entrants() {
            self.schedule.finished_at.insert(id, self.clock);
            self.publisher.confirm_to(self.state.entrants[id].person);
        }
        self.schedule.wake();
    }

    pub(crate) fn forfeit(&mut self, id: EntrantId) {
        if let Some(game) = self.state.running_game_of(id) {
            self.cut(game, Some(self.state.games[game].pairing.seat_of(id).other().into()));
        }
    }

    pub(crate) fn cut_all_games(&mut self) {
        let draw = (self.setup.format != EventFormat::Arena).then_some(SeatSet::NONE);
        Vec::from_iter(self.state.running.values().copied()).into_iter().for_each(|game| self.cut(game, draw));
    }
}
