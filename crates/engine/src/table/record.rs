//! A finished game, in a form that opens whatever becomes of its rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saving::{from_json, to_json};
use super::seating::{Mind, Occupant, Presence};
use super::sitting::{Script, Sitting};
use super::{Plan, Policy, Table};
use crate::protocol::{GameResult, MatchRecord, RecordedMove};
use crate::room::{Effect, Effects, PersonId, Write};
use crate::{AnyGame, Event, Lang, Message, Ruling, Seat, SeatSet, Text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub code: String,
    /// Which of the table's games this was, from 1.
    pub number: u32,
    pub game: String,
    pub is_rated: bool,
    pub is_private: bool,
    pub winners: SeatSet,
    /// As `/new` takes them.
    options: Vec<String>,
    seats: Vec<Option<Occupant>>,
    script: Script,
    /// What everyone was told at the start, and then after each step.
    narration: Vec<Vec<Worded>>,
    scores: Option<Vec<i64>>,
    reason: Worded,
    verdict: Worded,
}

/// A text in each language, so that it outlives its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Worded([String; 2]);

impl Worded {
    fn new(text: Text, names: &Arc<[Text]>) -> Self {
        let text = text.among(names);
        Self(Lang::ALL.map(|lang| text.in_lang(lang)))
    }

    fn in_lang(&self, lang: Lang) -> String {
        self.0[lang as usize].clone()
    }
}

impl Record {
    pub fn from_json(json: &str) -> Ruling<Self> {
        from_json(json)
    }

    pub fn to_json(&self) -> String {
        to_json(self)
    }

    /// Each seat's name; a bot has none.
    pub fn names(&self) -> impl Iterator<Item = (Seat, Option<&str>)> {
        Seat::all(self.seats.len()).zip(self.seats.iter().map(|it| Some(it.as_ref()?.name.as_ref()?.as_str())))
    }

    /// The seats that people had, including those who left.
    pub fn people(&self) -> impl Iterator<Item = (Seat, PersonId)> {
        let person = |(seat, occupant): (Seat, &Option<Occupant>)| match occupant.as_ref()?.mind {
            Mind::Person(who) => Some((seat, who)),
            Mind::Bot(_) => None,
        };
        Seat::all(self.seats.len()).zip(&self.seats).filter_map(person)
    }

    pub fn in_lang(&self, lang: Lang) -> MatchRecord {
        let mut narration = self.narration.iter().map(|events| events.iter().map(|it| it.in_lang(lang)).collect());
        let opening = narration.next().unwrap_or_default();
        let moves = self.script.log.iter().zip(narration);
        MatchRecord {
            table: self.code.clone(),
            number: self.number,
            game: self.game.clone(),
            rules_version: self.script.rules_version,
            options: self.options.clone(),
            rated: self.is_rated,
            players: self.seats.iter().flatten().map(|it| it.title(self.seats.len()).in_lang(lang)).collect(),
            seed: self.script.seed.to_hex(),
            seed_hash: self.script.seed.fingerprint(),
            opening,
            moves: moves
                .map(|(step, events)| RecordedMove { seat: step.seat, line: step.line.clone(), ms: step.ms, events })
                .collect(),
            scores: self.scores.clone(),
            result: GameResult {
                winners: self.winners,
                reason: self.reason.in_lang(lang),
                verdict: self.verdict.in_lang(lang),
            },
        }
    }

    /// The state after the first `steps` moves, as a seat or a spectator saw it. Fails if the rules have changed since.
    pub fn position(&self, game: &'static dyn AnyGame, steps: usize, viewer: Option<Seat>) -> Ruling<Message> {
        let mut script = self.script.clone();
        script.log.truncate(steps);
        let mut table = Table::empty(&self.code, Plan::new(game, Lang::default()), Policy::Host, script.seed);
        table.sitting = Some(Sitting::replay(game, script, drop)?);
        table.seats.clone_from(&self.seats);
        // So that no rematch is offered.
        table.seats.iter_mut().flatten().for_each(|occupant| occupant.presence = Presence::Gone);
        table.gather_names();
        Ok(table.picture(viewer.filter(|seat| seat.index() < self.seats.len())))
    }
}

impl Table {
    pub(super) fn archive(&self, out: &mut Effects) {
        let Some((sitting, outcome)) = self.sitting.as_ref().and_then(|it| Some((it, it.outcome()?))) else { return };
        let mut narration = Vec::new();
        let public = |event: Event| event.only.is_none().then(|| Worded::new(event.text, &self.names));
        // It has just been played, so it replays.
        let _ = Sitting::replay(self.plan.game, sitting.script.clone(), |events| {
            narration.push(events.into_iter().filter_map(public).collect());
        });
        out.push(Effect::Store(Write::Archive(Box::new(Record {
            code: self.code.to_string(),
            number: self.games_started,
            game: self.plan.game.info().id.to_owned(),
            is_rated: self.plan.rated,
            is_private: self.plan.private,
            winners: outcome.winners,
            options: self.plan.to_words(),
            seats: self.seats.clone(),
            script: sitting.script.clone(),
            narration,
            scores: sitting.referee.scores(),
            reason: Worded::new(outcome.reason.clone(), &self.names),
            verdict: Worded::new(outcome.verdict(self.has_opponents()), &self.names),
        }))));
    }
}
