//! What is stored of a table, and how it comes back.
//!
//! The base is the whole table, rewritten when its seats change or a game starts. The journal is the steps since, and
//! after the result each seat's wins and wish for a rematch. A slow game's also has its dates and its chat.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::fixture::Terms;
use super::log::StoredChat;
use super::next_game::{Proposed, Seats};
use super::seating::{Occupant, Presence};
use super::sitting::{Script, Sitting, Step};
use super::slow::Calendar;
use super::{Plan, Policy, StoredPlan, Table};
use crate::options::Files;
use crate::room::{Effect, Effects, PersonId, Write};
use crate::{AnyGame, Lang, Level, Refusal, Result, Seat, SeatSet, Seed, Strength, text};

/// How long a table waits after a failed write, before it tries again what it does by itself.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// Chat could make a journal grow for ever, so it is folded into the base after so many remarks.
const MAX_JOURNALED_REMARKS: usize = 64;
/// That of a base which names none.
const USUAL_LEVEL: Strength = Strength::Level(Level::Medium);

#[derive(Serialize, Deserialize)]
struct Base<'a> {
    game: String,
    lang: Lang,
    /// As `/new` takes them.
    options: Vec<String>,
    #[serde(default, skip_serializing_if = "Files::is_empty")]
    files: Files,
    /// For the bots that it may yet be given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Strength>,
    seed: Seed,
    seats: Vec<Option<Occupant>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    reserved: Vec<Option<PersonId>>,
    games_started: u32,
    #[serde(default)]
    games_called_off: u32,
    earlier_asks: u64,
    script: Option<Cow<'a, Script>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_quick_match: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    event: Option<Box<Terms>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    takes_any_number: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    proposed: Option<(StoredPlan, Seats)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    calendar: Option<Box<Calendar>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    chat: Vec<StoredChat>,
}

/// A line of the journal.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Entry {
    Step(Step),
    Standing { wins: Vec<u32>, rematch: SeatSet },
    Dates { calendar: Box<Calendar> },
    Chat(StoredChat),
}

/// A table as it was before the latest input.
#[derive(Default)]
pub(super) struct Checkpoint {
    seats: Arc<[Option<Occupant>]>,
    reserved: Vec<Option<PersonId>>,
    event: Option<Box<Terms>>,
    calendar: Option<Box<Calendar>>,
    /// The plan and the proposed one, if the input has changed either.
    plans: Option<Box<(Plan, Option<Box<Proposed>>)>>,
    remarks: usize,
    games_started: u32,
    games_called_off: u32,
    earlier_asks: u64,
    /// `None` if there was no sitting.
    steps: Option<usize>,
    had_hint: bool,
    /// The sitting of that time, if the input has ended it.
    pub ended: Option<Box<Script>>,
}

/// For what a room stores.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

/// The reverse of [`to_json`].
pub fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Refusal::syntax(text!("not-readable", cause = error.to_string())))
}

impl Table {
    /// Brings back a hall's table from the [`Write`]s that it made. Its players are away until they enter.
    pub fn restore(
        code: &str,
        base: &str,
        journal: &[String],
        find_game: fn(&str) -> Option<&'static dyn AnyGame>,
    ) -> Result<Self> {
        let base: Base = from_json(base)?;
        let Base { game, lang, options, files, .. } = base;
        let level = base.level.unwrap_or(USUAL_LEVEL);
        let mut plan = StoredPlan { game, lang, options, files, level }.restore(find_game)?;
        (plan.is_quick_match, plan.takes_any_number) = (base.is_quick_match, base.takes_any_number);
        let game = plan.game;
        let mut table = Self::empty(code, plan, Policy::Hall, base.seed).with_catalogue(find_game);
        if let Some((plan, seats)) = base.proposed {
            table.proposed = Some(Box::new(Proposed { plan: plan.restore(find_game)?, seats }));
        }
        table.calendar = base.calendar;
        base.chat.into_iter().for_each(|chat| table.restore_chat(chat));
        let mut script = base.script.map(Cow::into_owned);
        (table.seats, table.games_started, table.earlier_asks) =
            (base.seats.into(), base.games_started, base.earlier_asks);
        for line in journal {
            match from_json(line)? {
                Entry::Step(step) => _ = script.as_mut().map(|script| script.log.push(step)),
                Entry::Dates { calendar } => table.calendar = Some(calendar),
                Entry::Chat(chat) => table.restore_chat(chat),
                Entry::Standing { wins, rematch } => {
                    for (seat, wins) in Seat::all(table.seats.len()).zip(wins) {
                        table.update(seat, |it| (it.wins, it.wants_rematch) = (wins, rematch.contains(seat)));
                    }
                }
            }
        }
        table.sitting = script.map(|script| Sitting::replay(game, script, drop)).transpose()?;
        for occupant in table.seats_mut().iter_mut().flatten().filter(|occupant| occupant.holder().is_some()) {
            occupant.presence = Presence::Away;
        }
        (table.reserved, table.event, table.games_called_off) = (base.reserved, base.event, base.games_called_off);
        table.update_names();
        table.wakes_at = Some(Duration::ZERO);
        Ok(table)
    }

    pub(super) fn set_checkpoint(&mut self) {
        self.checkpoint = Checkpoint {
            seats: Arc::clone(&self.seats),
            reserved: self.reserved.clone(),
            event: self.event.clone(),
            calendar: self.calendar.clone(),
            plans: None,
            remarks: self.remark_count(),
            games_started: self.games_started,
            games_called_off: self.games_called_off,
            earlier_asks: self.earlier_asks,
            steps: self.sitting.as_ref().map(|sitting| sitting.script.log.len()),
            had_hint: self.had_hint(),
            ended: None,
        };
    }

    /// It must come before a change of the plan, or of the proposed one.
    pub(super) fn note_plans(&mut self) {
        self.checkpoint.plans.get_or_insert_with(|| Box::new((self.plan.clone(), self.proposed.clone())));
    }

    pub(super) fn edit_plan(&mut self) -> &mut Plan {
        self.note_plans();
        &mut self.plan
    }

    fn had_hint(&self) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| sitting.script.had_hint)
    }

    /// Stores what has changed since the checkpoint.
    pub(super) fn save(&self, out: &mut Effects) {
        let before = &self.checkpoint;
        let seats = || before.seats.iter().zip(&*self.seats).map(|(then, now)| (then.as_ref(), now.as_ref()));
        let is_same_game =
            before.ended.is_none() && before.games_started == self.games_started && before.had_hint == self.had_hint();
        let is_same_company = seats().all(|(then, now)| then.map(Occupant::lasting) == now.map(Occupant::lasting));
        let standing = |occupant: Option<&Occupant>| occupant.map_or((0, false), |it| (it.wins, it.wants_rematch));
        // Or asking and withdrawing could make the journal grow for ever.
        let has_withdrawn = seats().any(|(then, now)| standing(then).1 && !standing(now).1);
        let has_same_terms = before.plans.is_none() && before.event == self.event;
        let has_much_chat = self.plan.is_slow()
            && before.remarks / MAX_JOURNALED_REMARKS != self.remark_count() / MAX_JOURNALED_REMARKS;
        if !is_same_game || !is_same_company || has_withdrawn || !has_same_terms || has_much_chat {
            return self.save_whole(out);
        }
        let mut append = |line| out.push(Effect::Store(Write::Append(line)));
        if let (Some(sitting), Some(steps)) = (&self.sitting, before.steps) {
            sitting.script.log[steps..].iter().for_each(|step| append(to_json(step)));
        }
        if seats().any(|(then, now)| standing(then) != standing(now)) {
            let wins = seats().map(|(_, now)| standing(now).0).collect();
            let rematch = self.occupants().filter(|(_, it)| it.wants_rematch).map(|(seat, _)| seat).collect();
            append(to_json(&Entry::Standing { wins, rematch }));
        }
        if let Some(calendar) = self.calendar.clone().filter(|_| before.calendar != self.calendar) {
            append(to_json(&Entry::Dates { calendar }));
        }
        self.chat_since(before.remarks).iter().for_each(|chat| append(to_json(chat)));
    }

    pub(super) fn save_whole(&self, out: &mut Effects) {
        out.push(Effect::Store(Write::Replace(to_json(&self.base()))));
    }

    fn base(&self) -> Base<'_> {
        Base {
            game: self.plan.game.info().id.to_owned(),
            lang: self.plan.options.lang,
            options: self.plan.to_words(),
            files: self.plan.options.files.clone(),
            level: Some(self.plan.strength()).filter(|level| *level != USUAL_LEVEL),
            seed: self.seed,
            seats: self.seats.to_vec(),
            reserved: self.reserved.clone(),
            event: self.event.clone(),
            games_started: self.games_started,
            games_called_off: self.games_called_off,
            earlier_asks: self.earlier_asks,
            script: self.sitting.as_ref().map(|sitting| Cow::Borrowed(&sitting.script)),
            is_quick_match: self.plan.is_quick_match,
            takes_any_number: self.plan.takes_any_number,
            proposed: self.proposed.as_ref().map(|it| ((&it.plan).into(), it.seats)),
            calendar: self.calendar.clone(),
            chat: self.chat_since(0),
        }
    }

    pub(super) fn return_to_checkpoint(&mut self) {
        let Checkpoint {
            seats,
            reserved,
            event,
            calendar,
            plans,
            remarks,
            games_started,
            games_called_off,
            earlier_asks,
            steps,
            had_hint,
            ended,
        } = std::mem::take(&mut self.checkpoint);
        if let Some(plans) = plans {
            (self.plan, self.proposed) = *plans;
        }
        self.calendar = calendar;
        self.remarks.iter_mut().for_each(|made| (remarks..made.count).for_each(|_| made.forget_last()));
        let script = ended.map(|script| *script).or(self.sitting.take().map(|sitting| sitting.script));
        self.sitting = script.zip(steps).map(|(mut script, steps)| {
            script.log.truncate(steps);
            script.had_hint = had_hint;
            Sitting::replay(self.plan.game, script, drop).expect("these steps have been accepted before")
        });
        (self.seats, self.games_started, self.earlier_asks) = (seats, games_started, earlier_asks);
        self.update_names();
        (self.reserved, self.event, self.games_called_off, self.is_closed) = (reserved, event, games_called_off, false);
        // Nobody loses time while the server cannot take moves.
        self.last_step = self.now;
        self.wakes_at = Some(self.now + RETRY_AFTER);
    }
}
