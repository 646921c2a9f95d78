//! What the lobby knows of a table.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::seating::Presence;
use super::{Table, TimeControl};
use crate::protocol::{Phase, SlowGame, TableListing};
use crate::room::{Effect, Effects, PersonId};
use crate::{Info, Lang, Name, Seat, SeatSet, Text, portable};

/// Between processes, its game is an id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing<Game = &'static Info> {
    pub code: Arc<str>,
    pub game: Game,
    pub phase: Phase,
    pub is_private: bool,
    pub is_rated: bool,
    /// Whether any of its players is connected.
    pub is_attended: bool,
    /// The people who hold a seat.
    pub seated: Vec<PersonId>,
    /// Those of them who are not at the table.
    pub away: Vec<PersonId>,
    /// Those of the latter who should be called back: it is their turn, or they have yet to make a first move.
    pub awaited: Vec<PersonId>,
    /// While it waits for the strangers of a quick match: what was asked for, equal for equal games and options.
    pub quick_match: Option<Arc<str>>,
    /// Empty unless someone is away, as only then is each move published.
    to_move: SeatSet,
    away_on_turn: Vec<PersonId>,
    clock: Option<TimeControl>,
    slow: Option<SlowGame>,
    version: u64,
    names: Vec<Option<Sitter>>,
    spectators: usize,
    is_in_event: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Sitter {
    #[serde(with = "portable")]
    name: Text,
    /// Whose the seat is or was, unless it is a bot's.
    who: Option<PersonId>,
}

impl<Game> Listing<Game> {
    pub fn with_game<Other>(self, game: Other) -> Listing<Other> {
        Listing {
            game,
            code: self.code,
            phase: self.phase,
            is_private: self.is_private,
            is_rated: self.is_rated,
            is_attended: self.is_attended,
            seated: self.seated,
            away: self.away,
            awaited: self.awaited,
            quick_match: self.quick_match,
            to_move: self.to_move,
            away_on_turn: self.away_on_turn,
            clock: self.clock,
            slow: self.slow,
            version: self.version,
            names: self.names,
            spectators: self.spectators,
            is_in_event: self.is_in_event,
        }
    }
}

impl Listing {
    pub fn is_in_event(&self) -> bool {
        self.is_in_event
    }

    pub fn is_slow(&self) -> bool {
        self.slow.is_some()
    }

    /// Who sits under this name, which in an event may not be their own.
    pub fn person_called(&self, name: &Name) -> Option<PersonId> {
        let is_same = |shown: &Text| Name::new(&shown.to_string()).is_ok_and(|shown| shown.key() == name.key());
        self.names.iter().flatten().find_map(|sitter| sitter.who.filter(|_| is_same(&sitter.name)))
    }

    pub fn free_seats(&self) -> usize {
        self.names.iter().filter(|name| name.is_none()).count()
    }

    /// Whether it is one person's game against bots, and they are away.
    pub fn is_abandoned(&self) -> bool {
        self.phase == Phase::Playing && self.seated.len() == 1 && !self.is_attended
    }

    pub fn for_reader(&self, reader: Option<PersonId>, lang: Lang) -> TableListing {
        TableListing {
            table: self.code.to_string(),
            game: self.game.id,
            phase: self.phase,
            players: self.names.iter().map(|sitter| sitter.as_ref().map(|it| it.name.in_lang(lang))).collect(),
            spectators: self.spectators,
            clock: self.clock.map(|control| control.to_string()),
            slow: self.slow,
            version: self.version,
            rated: self.is_rated,
            attended: self.is_attended,
            yours: reader.is_some_and(|reader| self.seated.contains(&reader)),
            to_move: self.to_move,
            your_turn: reader.is_some_and(|reader| self.away_on_turn.contains(&reader)),
            alone: self.seated.len() == 1 && !self.is_in_event,
        }
    }
}

impl Table {
    pub fn listing(&self) -> Listing {
        let name = |seat: Seat| {
            self.seats[seat].as_ref().map(|it| Sitter { name: self.names[seat].clone(), who: it.person() })
        };
        let (to_move, has_company) = (self.to_move(), self.people().count() > 1);
        let away_where = |is_wanted: &dyn Fn(Seat) -> bool| {
            let away = self.occupants().filter(|(seat, it)| it.presence == Presence::Away && is_wanted(*seat));
            away.filter_map(|(_, occupant)| occupant.holder()).collect()
        };
        let running = self.sitting.as_ref().filter(|sitting| sitting.outcome().is_none());
        let is_awaited = |seat| match running {
            Some(sitting) if has_company => to_move.contains(seat) || !sitting.starters.contains(seat),
            _ => to_move.contains(seat) && (self.plan.clock.is_some() || self.plan.is_slow()),
        };
        Listing {
            code: Arc::clone(&self.code),
            game: self.plan.game.info(),
            phase: self.phase(),
            is_private: self.plan.private,
            is_rated: self.plan.rated,
            is_attended: self.is_attended(),
            seated: self.people().filter_map(|occupant| occupant.holder()).collect(),
            away: self.people().filter(|it| it.presence != Presence::Here).filter_map(|it| it.holder()).collect(),
            awaited: away_where(&is_awaited),
            quick_match: (self.plan.is_quick_match && self.games_started == 0).then(|| self.plan.quick_match_key()),
            to_move: if self.is_anyone_away() { to_move } else { SeatSet::NONE },
            away_on_turn: away_where(&|seat| to_move.contains(seat)),
            clock: self.plan.clock,
            slow: self.slow_game(),
            version: self.moment(),
            names: Seat::all(self.seats.len()).map(name).collect(),
            spectators: self.spectators.len(),
            is_in_event: self.event.is_some(),
        }
    }

    pub(super) fn is_anyone_away(&self) -> bool {
        self.people().any(|occupant| occupant.presence != Presence::Here)
    }

    pub(super) fn publish(&self, out: &mut Effects) {
        out.push(Effect::Publish(self.listing()));
    }
}
