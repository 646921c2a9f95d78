//! A finished game. Its moves and its result open whatever becomes of its rules.

use std::iter::repeat_with;

use serde::{Deserialize, Serialize};

use super::personal::rename_seats;
use super::saving::{from_json, to_json};
use super::seating::{Controller, Occupant, Presence};
use super::sitting::{Script, Sitting};
use super::worded::Worded;
use super::{Plan, Policy, Table};
use crate::high_scores::Solution;
use crate::protocol::{GameResult, MatchRecord, Mistake, RecordedMove, Review, Verdict};
use crate::room::{Effect, Effects, PersonId, Write};
use crate::{
    AnyGame, Lang, Level, Message, Name, Particulars, Refusal, Render, Result, Seat, SeatSet, Strength, Style, rating,
    review, text,
};

/// What everyone was told at the start, and then after each step.
type Narration = Vec<Vec<Worded>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub code: String,
    /// Which of the table's games this was, from 1.
    pub number: u32,
    pub game: String,
    pub is_rated: bool,
    pub is_private: bool,
    pub winners: SeatSet,
    /// What goes on the score table. A hint or an undo keeps a game off it.
    pub solution: Option<Solution>,
    /// The extension of the file that its game can write.
    export: Option<String>,
    /// As `/new` takes them.
    pub(super) options: Vec<String>,
    seats: Vec<Option<Occupant>>,
    pub(super) script: Script,
    /// Empty in a [short record](Table::with_short_records).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    narration: Narration,
    scores: Option<Vec<i64>>,
    reason: Worded,
    verdict: Worded,
}

impl Record {
    pub fn from_json(json: &str) -> Result<Self> {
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
        let person = |(seat, occupant): (Seat, &Option<Occupant>)| Some((seat, occupant.as_ref()?.person()?));
        Seat::all(self.seats.len()).zip(&self.seats).filter_map(person)
    }

    /// The seats that built-in bots had at one of the three levels.
    pub fn bots(&self) -> impl Iterator<Item = (Seat, Level)> {
        Seat::all(self.seats.len()).zip(&self.seats).filter_map(|(seat, occupant)| {
            match occupant.as_ref()?.controller {
                Controller::Bot(Strength::Level(level)) => Some((seat, level)),
                Controller::Bot(Strength::Rating(_)) | Controller::Person(_) => None,
            }
        })
    }

    pub fn has_programs(&self) -> bool {
        self.seats.iter().flatten().any(|occupant| occupant.is_program)
    }

    /// Where it counts, if it is rated.
    pub fn ladder(&self) -> String {
        rating::ladder(&self.game, self.has_programs())
    }

    /// Alone, not winning is losing.
    pub fn verdict_of(&self, seat: Seat) -> Verdict {
        match self.winners {
            winners if winners.contains(seat) => Verdict::Won,
            SeatSet::NONE if self.seats.len() > 1 => Verdict::Drew,
            _ => Verdict::Lost,
        }
    }

    /// How long it was played.
    pub fn ms(&self) -> u64 {
        self.script.log.iter().map(|step| step.ms).sum()
    }

    /// Whether the game has the rules that it was played by.
    pub fn replays_in(&self, game: &dyn AnyGame) -> bool {
        let version = self.script.rules_version;
        game.info().rules_version == version || game.earlier_rules(version).is_some()
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    pub fn steps(&self) -> usize {
        self.script.log.len()
    }

    pub fn players(&self, lang: Lang) -> Vec<String> {
        self.seats.iter().flatten().map(|it| it.title(self.seats.len()).in_lang(lang)).collect()
    }

    /// Gives a [short record](Table::with_short_records) its narration, from its moves. Fails if they no longer
    /// replay.
    pub fn narrate(&mut self, game: &'static dyn AnyGame) -> Result<()> {
        if self.narration.is_empty() {
            self.narration = self.table_after(game, 0)?.narration_of(&self.script)?;
        }
        Ok(())
    }

    /// It has no end, so a step without narration has no words.
    fn narration_in(&self, lang: Lang) -> impl Iterator<Item = Vec<String>> {
        let steps = self.narration.iter().map(move |events| events.iter().map(|it| it.in_lang(lang)).collect());
        steps.chain(repeat_with(Vec::new))
    }

    /// It knows of no games after its own, and nothing of reviews.
    pub fn in_lang(&self, lang: Lang) -> MatchRecord {
        let mut narration = self.narration_in(lang);
        let opening = narration.next().unwrap_or_default();
        let moves = self.script.log.iter().zip(narration);
        MatchRecord {
            table: self.code.clone(),
            number: self.number,
            games: self.number,
            game: self.game.clone(),
            export: self.export.clone(),
            reviewable: false,
            rules_version: self.script.rules_version,
            options: self.options.clone(),
            rated: self.is_rated,
            players: self.players(lang),
            seed: self.script.seed.to_hex(),
            seed_hash: self.script.seed.fingerprint(),
            opening,
            moves: moves
                .map(|(step, events)| RecordedMove {
                    seat: step.seat,
                    line: step.line.to_string(),
                    ms: step.ms,
                    events,
                })
                .collect(),
            scores: self.scores.clone(),
            result: GameResult {
                winners: self.winners,
                reason: self.reason.in_lang(lang),
                verdict: self.verdict.in_lang(lang),
                called_off: None,
            },
        }
    }

    /// The state after the first `steps` moves, as a seat or a spectator saw it. Fails if its rules are gone.
    pub fn position(&self, game: &'static dyn AnyGame, steps: usize, viewer: Option<Seat>) -> Result<Message> {
        Ok(self.table_after(game, steps)?.picture(viewer.filter(|seat| seat.index() < self.seats.len())))
    }

    /// Every [`position`](Self::position) in turn, for the cost of the last.
    pub fn positions(
        &self,
        game: &'static dyn AnyGame,
        viewer: Option<Seat>,
    ) -> Result<impl Iterator<Item = Result<Message>>> {
        let (mut table, viewer) = (self.table_after(game, 0)?, viewer.filter(|seat| seat.index() < self.seats.len()));
        Ok([None].into_iter().chain(self.script.log.iter().map(Some)).map(move |step| {
            if let Some((step, sitting)) = step.zip(table.sitting.as_mut()) {
                sitting.apply(step.clone(), &mut Vec::new())?;
            }
            Ok(table.picture(viewer))
        }))
    }

    /// Each position for a terminal, after its [narration](Self::narrate).
    pub fn frames(
        &self,
        game: &'static dyn AnyGame,
        viewer: Option<Seat>,
        style: Style,
    ) -> Result<impl Iterator<Item = Result<String>>> {
        Ok(self.narration_in(style.lang).zip(self.positions(game, viewer)?).map(move |(events, position)| {
            let mut text = String::from_iter(events.into_iter().map(|event| event + "\n"));
            position?.render(style, &mut text);
            Ok(text)
        }))
    }

    pub(super) fn table_after(&self, game: &'static dyn AnyGame, steps: usize) -> Result<Table> {
        if self.script.players != self.seats.len()
            || !game.info().seats.iter().any(|it| usize::from(*it) == self.seats.len())
        {
            return Err(Refusal::syntax(text!("not-readable", cause = "seats")));
        }
        let mut script = self.script.clone();
        script.log.truncate(steps);
        let mut table = Table::empty(&self.code, Plan::new(game, Lang::default()), Policy::Host, script.seed);
        table.sitting = Some(Sitting::replay(game, script, drop)?);
        table.plan.rated = self.is_rated;
        table.seats = self.seats[..].into();
        // So that no rematch is offered.
        table.seats_mut().iter_mut().flatten().for_each(|occupant| occupant.presence = Presence::Gone);
        table.update_names();
        Ok(table)
    }

    /// Gives these people's seats this name, which leaves it a [short record](Table::with_short_records). Where it no
    /// longer replays, its moves stay, but the words of its result go.
    pub fn rename(&mut self, people: &[PersonId], name: &Name, game: Option<&'static dyn AnyGame>) {
        if people.iter().filter(|who| rename_seats(&mut self.seats, **who, name)).count() == 0 {
            return;
        }
        let retell = |table: Table| {
            let outcome = table.sitting.as_ref()?.outcome()?;
            Some([&outcome.reason, &outcome.verdict(table.has_opponents())].map(|text| Worded::new(text, &table.names)))
        };
        let silence = || [(); 2].map(|()| Worded::new(&"".into(), &[]));
        let table = game.and_then(|game| self.table_after(game, self.steps()).ok());
        (self.narration, [self.reason, self.verdict]) = (Vec::new(), table.and_then(retell).unwrap_or_else(silence));
    }

    /// The game's own file, if it has one. `date` is as in [`Particulars`]. Fails if its rules are gone.
    pub fn export(&self, game: &'static dyn AnyGame, date: String, lang: Lang) -> Result<Option<String>> {
        self.export_with(game, date, lang, None)
    }

    /// The same, with a review's marks.
    pub fn export_with(
        &self,
        game: &'static dyn AnyGame,
        date: String,
        lang: Lang,
        review: Option<&Review>,
    ) -> Result<Option<String>> {
        let sitting = Sitting::replay(game, self.script.clone(), drop)?;
        let mark = |review: &Review, mistake: &Mistake| {
            let place = sitting.standing_moves().position(|index| index + 1 == mistake.step)?;
            Some((place, review::mistake_in_words(review, mistake).in_lang(lang)))
        };
        Ok(sitting.referee.export(&Particulars {
            mistakes: review
                .iter()
                .flat_map(|review| review.mistakes.iter().filter_map(|it| mark(review, it)))
                .collect(),
            players: self.players(lang),
            winners: self.winners,
            reason: self.reason.in_lang(lang),
            number: self.number,
            date,
            is_rated: self.is_rated,
            clock: self.script.clock.map(|clock| (clock.initial(), clock.increment())),
        }))
    }
}

impl Table {
    fn narration_of(&self, script: &Script) -> Result<Narration> {
        let mut narration = vec![Vec::new(); script.log.len() + 1];
        for (steps, text) in script.story(self.plan.game, None)? {
            narration[steps].push(Worded::new(&text.for_hall(), &self.names));
        }
        Ok(narration)
    }

    pub(super) fn archive(&self, out: &mut Effects) {
        let Some((sitting, outcome)) = self.sitting.as_ref().and_then(|it| Some((it, it.outcome()?))) else { return };
        let narration = (!self.has_short_records).then(|| self.narration_of(&sitting.script).ok()).flatten();
        out.push(Effect::Store(Write::Archive(Box::new(Record {
            code: self.code.to_string(),
            number: self.games_that_count(),
            game: self.plan.game.info().id.to_owned(),
            is_rated: self.plan.rated && sitting.have_all_moved() && self.can_be_rated(),
            is_private: self.plan.private,
            winners: outcome.winners,
            solution: sitting
                .referee
                .solution()
                .filter(|_| sitting.was_unaided() && !self.people().any(|it| it.is_program)),
            export: self.plan.game.export_type().map(|file| file.extension.to_owned()),
            options: self.plan.to_words(),
            seats: self.seats.to_vec(),
            script: sitting.script.clone(),
            narration: narration.unwrap_or_default(),
            scores: sitting.referee.scores(),
            reason: Worded::new(&outcome.reason, &self.names),
            verdict: Worded::new(&outcome.verdict(self.has_opponents()), &self.names),
        }))));
    }
}
