//! What a table tells the hall: how to list it, and how its games went.

use std::sync::Arc;

use super::Table;
use super::seating::Presence;
use crate::protocol::{GameResult, MatchRecord, Phase, RecordedMove, TableListing};
use crate::room::{Effect, Effects, PersonId};
use crate::text::Reader;
use crate::{Info, Lang, Outcome, Seed, Text, text};

#[derive(Clone, Debug)]
pub struct Listing {
    pub code: Arc<str>,
    pub game: &'static Info,
    pub phase: Phase,
    /// Whether strangers should see it: it is not private, and one of its players is there.
    pub is_public: bool,
    /// The people who hold a seat.
    pub seated: Vec<PersonId>,
    names: Vec<Option<Text>>,
    spectators: usize,
}

impl Listing {
    pub fn for_reader(&self, reader: Option<PersonId>, lang: Lang) -> TableListing {
        TableListing {
            table: self.code.to_string(),
            game: self.game.id,
            phase: self.phase,
            players: self.names.iter().map(|name| name.as_ref().map(|name| name.in_lang(lang))).collect(),
            spectators: self.spectators,
            yours: reader.is_some_and(|reader| self.seated.contains(&reader)),
        }
    }
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct Record {
    pub code: Arc<str>,
    /// Which of the table's games this was, from 1.
    pub number: u32,
    pub moves: Vec<RecordedMove>,
    game: &'static Info,
    options: Vec<String>,
    names: Arc<[Text]>,
    seed: Seed,
    scores: Option<Vec<i64>>,
    outcome: Outcome,
}

impl Record {
    pub fn in_lang(&self, lang: Lang) -> MatchRecord {
        MatchRecord {
            table: self.code.to_string(),
            number: self.number,
            game: self.game.id,
            rules_version: self.game.rules_version,
            options: self.options.clone(),
            players: self.names.iter().map(|name| name.in_lang(lang)).collect(),
            seed: self.seed.to_hex(),
            moves: self.moves.clone(),
            scores: self.scores.clone(),
            result: self.outcome.read_by(Reader { lang, names: &self.names }),
        }
    }
}

impl Outcome {
    pub(super) fn read_by(&self, reader: Reader) -> GameResult {
        let verdict = match (self.winners.len(), reader.names.len()) {
            (0, 1) => text!("verdict-not-won"),
            (0, _) => text!("verdict-draw"),
            (count, _) => text!("verdict-won", winners = self.winners, count),
        };
        GameResult { winners: self.winners, reason: reader.read(&self.reason), verdict: reader.read(&verdict) }
    }
}

impl Table {
    pub(super) fn publish(&self, out: &mut Effects) {
        out.push(Effect::Publish(Listing {
            code: Arc::clone(&self.code),
            game: self.plan.game.info(),
            phase: self.phase(),
            is_public: !self.plan.private && self.people().any(|occupant| occupant.presence == Presence::Here),
            seated: self.people().filter_map(|occupant| occupant.holder()).collect(),
            names: self.seats.iter().map(|seat| seat.as_ref().map(|occupant| occupant.name.clone())).collect(),
            spectators: self.spectators.len(),
        }));
    }

    pub(super) fn archive(&self, out: &mut Effects) {
        let Some((sitting, outcome)) = self.sitting.as_ref().and_then(|it| Some((it, it.outcome()?))) else { return };
        out.push(Effect::Archive(Box::new(Record {
            code: Arc::clone(&self.code),
            number: self.games_started,
            moves: sitting.log.clone(),
            game: self.plan.game.info(),
            options: self.plan.options.to_words(),
            names: Arc::clone(&self.names),
            seed: sitting.seed,
            scores: sitting.game.scores(),
            outcome: outcome.clone(),
        })));
    }
}
