//! The parts of an event's description that take time to make.

use std::collections::HashMap;
use std::sync::Arc;

use liget_engine::Lang;
use liget_engine::protocol::{EventFormat, EventGame, EventPhase, EventStanding, QuizQuestion};
use liget_engine::room::PersonId;

use crate::Event;
use crate::entrants::{EntrantId, Status};
use crate::tournament::standings::{Row, standings};
use crate::tournament::{Game, Pairing};

/// Up to so many entrants, everyone gets all the standings.
pub const SHOWN_WHOLE: usize = 64;
/// With more, they get the first so many.
const SHOWN_OF_CROWD: usize = 20;
const MAX_GAMES_SHOWN: usize = 32;
const MAX_BRACKET_PLACES: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Message,
    Everything,
}

pub struct Lists {
    pub standings: Vec<EventStanding>,
    pub rows: HashMap<PersonId, Row>,
    pub games: Vec<EventGame>,
    pub bracket: Vec<Vec<Option<Arc<str>>>>,
    /// By language.
    pub question: [Option<QuizQuestion>; 2],
    /// Each entrant's part in the next round, as things stand.
    pub drafted: HashMap<EntrantId, Pairing>,
}

impl Lists {
    pub fn new(event: &Event, scope: Scope) -> Self {
        let (state, format) = (&event.state, event.setup.format);
        let rows = standings(format, state);
        let is_shown = |id: &EntrantId| state.entrants[*id].status() != Status::Removed;
        let games = match scope {
            Scope::Everything => Vec::from_iter(state.games.iter().filter(|game| !game.is_void())),
            Scope::Message => {
                let mut games = event.present_games();
                games.retain(|game| game.pairing.entrants().all(|id| is_shown(&id)));
                games.truncate(MAX_GAMES_SHOWN);
                games
            }
        };
        let names = |places: &Vec<Option<EntrantId>>| {
            places.iter().map(|place| place.filter(is_shown).map(|id| state.entrants[id].name().into())).collect()
        };
        let is_drawn = |places: &&Vec<_>| format == EventFormat::Knockout && places.len() <= MAX_BRACKET_PLACES;
        let drafted = event.schedule.drafted().iter().filter(|_| state.phase == EventPhase::Running);
        Self {
            standings: rows.iter().map(|row| event.standing(row, scope)).collect(),
            rows: rows.into_iter().map(|row| (state.entrants[row.id].person, row)).collect(),
            games: games.into_iter().map(|game| event.describe_game(game)).collect(),
            bracket: state.places.iter().filter(is_drawn).map(names).collect(),
            question: Lang::ALL.map(|lang| event.describe_question(lang)),
            drafted: drafted.flat_map(|pairing| pairing.entrants().map(move |id| (id, *pairing))).collect(),
        }
    }

    /// For anyone but a host.
    pub fn top(&self) -> &[EventStanding] {
        if self.standings.len() <= SHOWN_WHOLE { &self.standings } else { &self.standings[..SHOWN_OF_CROWD] }
    }
}

impl Event {
    pub(crate) fn points_of(&self, id: EntrantId) -> f64 {
        f64::from(self.state.entrants[id].score) / if self.is_quiz() { 1.0 } else { 2.0 }
    }

    fn standing(&self, row: &Row, scope: Scope) -> EventStanding {
        let (entrant, format) = (&self.state.entrants[row.id], self.setup.format);
        let has_tie_breaks = matches!(format, EventFormat::Swiss | EventFormat::RoundRobin);
        EventStanding {
            rank: row.rank,
            name: entrant.name().into(),
            points: self.points_of(row.id),
            played: (!self.is_quiz()).then_some(row.played),
            buchholz: (format == EventFormat::Swiss).then(|| f64::from(row.buchholz) / 2.0),
            sonneborn_berger: has_tie_breaks.then(|| f64::from(row.sonneborn_berger) / 4.0),
            reached: (format == EventFormat::Knockout).then_some(row.reached),
            away: scope == Scope::Message && (entrant.status() != Status::In || !self.is_present(row.id)),
        }
    }

    /// This round's, top board first. In an arena, those that are running, the leaders' first.
    fn present_games(&self) -> Vec<&Game> {
        let state = &self.state;
        if self.setup.format != EventFormat::Arena {
            return state.games[state.games.partition_point(|game| game.round < state.round)..].iter().collect();
        }
        let mut games = Vec::from_iter(state.running.values().map(|&index| &state.games[index]));
        games.sort_by_key(|game| std::cmp::Reverse(game.pairing.entrants().map(|id| state.entrants[id].score).max()));
        games
    }

    fn describe_game(&self, Game { round, pairing, table, winners, is_forfeited, .. }: &Game) -> EventGame {
        let bot = (table.is_some() && pairing.second.is_none()).then(|| self.setup.bot_name().into());
        let players = pairing.entrants().map(|id| self.state.entrants[id].name().into()).chain(bot).collect();
        EventGame { round: *round, table: table.clone(), players, winners: *winners, forfeited: *is_forfeited }
    }
}
