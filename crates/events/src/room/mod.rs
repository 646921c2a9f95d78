//! An event as a room: its clock, and the way of an input from a change to its effects.

mod joining;
mod personal;
mod saving;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use liget_engine::protocol::{EventFormat, EventPhase};
use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Post, Renaming, To, Write};
use liget_engine::table::StoredPlan;
use liget_engine::{ErrorCode, Result, Room, text};

use crate::entrants::{EntrantId, Status};
use crate::quiz::Countdown;
use crate::state::{Change, State, Switch};
use crate::summary::Publisher;
use crate::tournament::Schedule;
use crate::{News, Request, Setup};
use saving::Saving;

const KEPT_UNATTENDED: Duration = Duration::from_mins(15);
const KEPT_AFTER_END: Duration = Duration::from_mins(2);
/// How long it waits after a failure, before it tries again what it does by itself.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// The most that a crash adds to the time until a hard end.
const NOTE_TIME_EVERY: Duration = Duration::from_secs(10);

/// A tournament or a quiz.
pub struct Event {
    pub(crate) code: Arc<str>,
    pub(crate) setup: Setup,
    /// Only [`change`](Self::change) alters it.
    pub(crate) state: State,
    saving: Saving,
    /// Entrants, hosts and watchers who are connected.
    pub(crate) present: HashSet<PersonId>,
    /// Who has entered, and who has been dismissed, since it last settled.
    arriving: Vec<PersonId>,
    departed: Vec<PersonId>,
    pub(crate) requests: Vec<Request>,
    /// The time of the input in hand.
    pub(crate) now: Duration,
    /// How long it has run, without its pauses. All that entrants wait for goes by this.
    pub(crate) clock: Duration,
    pub(crate) schedule: Schedule,
    pub(crate) countdown: Countdown,
    pub(crate) publisher: Publisher,
    unattended_since: Option<Duration>,
    /// When to make all open requests again.
    retries_at: Option<Duration>,
    /// Until then nothing else is due, as it would fail the same way at once.
    has_failed_to_store: bool,
}

impl Event {
    /// It is stored once someone enters.
    pub fn new(code: Arc<str>, setup: Setup, host: PersonId) -> Self {
        let switches = [(Switch::Chat, setup.starts_with_chat), (Switch::Nicknames, setup.starts_with_nicknames)];
        let switches = switches.into_iter().filter_map(|(switch, is_on)| is_on.then_some(switch)).collect();
        Self::with_state(code, setup, State { hosts: vec![host], switches, ..State::default() }, None)
    }

    fn with_state(code: Arc<str>, setup: Setup, state: State, stored_bytes: Option<[usize; 2]>) -> Self {
        let mut event = Self {
            code,
            setup,
            saving: Saving::new(state.clone(), stored_bytes),
            present: HashSet::new(),
            arriving: Vec::new(),
            departed: Vec::new(),
            requests: Vec::new(),
            now: Duration::ZERO,
            clock: state.elapsed,
            schedule: Schedule::default(),
            countdown: Countdown::new(state.elapsed, state.entrants.active(), state.questions.last()),
            publisher: Publisher::default(),
            unattended_since: Some(Duration::ZERO),
            retries_at: Some(Duration::ZERO),
            has_failed_to_store: false,
            state,
        };
        event.restart_schedule();
        event
    }

    pub fn code(&self) -> &Arc<str> {
        &self.code
    }

    /// That of its tables; `None` for a quiz.
    pub fn plan(&self) -> Option<&StoredPlan> {
        self.setup.plan.as_ref()
    }

    pub fn founder(&self) -> Option<PersonId> {
        self.state.hosts.first().copied()
    }

    pub fn is_hosted_by(&self, who: PersonId) -> bool {
        self.state.hosts.contains(&who)
    }

    pub fn is_deleted(&self) -> bool {
        self.state.is(Switch::Deleted)
    }

    pub(crate) fn is_quiz(&self) -> bool {
        self.setup.format == EventFormat::Quiz
    }

    pub(crate) fn is_present(&self, id: EntrantId) -> bool {
        self.present.contains(&self.state.entrants[id].person)
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.state.phase == EventPhase::Running && !self.state.is(Switch::Paused)
    }

    pub(crate) fn change(&mut self, change: Change) {
        self.publisher.note(&change);
        self.saving.add(change.clone());
        self.state.apply(change);
    }

    fn restart_schedule(&mut self) {
        let have_played = self.state.entrants.active().filter(|&id| !self.state.entrants[id].games.is_empty());
        self.schedule.restart(self.clock, have_played);
    }

    fn transact(
        &mut self,
        now: Duration,
        out: &mut Effects,
        act: impl FnOnce(&mut Self, &mut Effects) -> Result<()>,
    ) -> Result<()> {
        if self.is_clock_running() {
            self.clock += now.saturating_sub(self.now);
        }
        self.now = now.max(self.now);
        if self.retries_at.take_if(|due| *due <= now).is_some() {
            self.has_failed_to_store = false;
            self.schedule.ask_for_pairing_again();
            self.request_all_again();
        }
        // First, so that an answer or a result that comes after its deadline is too late.
        self.on_time(out);
        let answer = act(self, out);
        self.on_time(out);
        self.publish(out);
        self.save(out);
        self.unattended_since = self.present.is_empty().then(|| self.unattended_since.unwrap_or(now));
        if self.put_away_at().is_some_and(|due| due <= now) {
            out.push(Effect::Store(Write::Shelve(Vec::new())));
            out.push(Effect::Close);
        }
        answer
    }

    fn on_time(&mut self, out: &mut Effects) {
        if !self.is_clock_running() {
            return;
        }
        if self.setup.hard_end.is_some_and(|end| end <= self.clock) {
            return self.end(out);
        }
        if self.note_time_at().is_some_and(|due| due <= self.clock) {
            self.change(Change::Elapsed(self.clock));
        }
        if self.is_quiz() { self.close_question_if_due() } else { self.pair_if_due(out) }
    }

    fn note_time_at(&self) -> Option<Duration> {
        self.setup.hard_end.map(|_| self.state.elapsed + NOTE_TIME_EVERY)
    }

    fn put_away_at(&self) -> Option<Duration> {
        // Putting it away would stop its clock.
        let has_deadline = self.is_clock_running() && self.setup.hard_end.is_some();
        let is_idle = self.state.running.is_empty() && !has_deadline && !self.is_deleted();
        let kept = if self.state.phase == EventPhase::Over { KEPT_AFTER_END } else { KEPT_UNATTENDED };
        self.unattended_since.filter(|_| is_idle).map(|since| since + kept)
    }

    pub(crate) fn end(&mut self, out: &mut Effects) {
        self.close_question();
        self.place_winners_so_far();
        self.cut_all_games();
        self.change(Change::Ended);
        out.notice(To::All, text!("is-over"));
    }

    pub(crate) fn request_all_again(&mut self) {
        if self.is_deleted() {
            let tables = self.state.games.iter().filter_map(|game| game.table.clone());
            self.requests.push(Request::Erase(tables.collect()));
        } else {
            self.request_tables_again();
        }
    }

    fn dispatch(&mut self, input: Input, out: &mut Effects) -> Result<()> {
        match input {
            Input::Shut => {
                out.notice(To::All, text!("is-deleted"));
                out.push(Effect::Close);
            }
            Input::Away { who } => self.on_away(who),
            Input::Enter { .. } | Input::Line { .. } if self.is_deleted() => {
                return Err(ErrorCode::NotFound.because(text!("is-deleted")));
            }
            Input::Enter { person, role } => self.admit(person, role, out)?,
            Input::Line { who, text, ask } => self.on_line(who, &text, ask, out)?,
            Input::Refresh { person } => self.show(person.id, out),
            Input::Tick | Input::Interrupt { .. } | Input::Thought(_) => {}
        }
        Ok(())
    }
}

impl Room for Event {
    fn handle(&mut self, now: Duration, input: Input, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |event, out| event.dispatch(input, out))
    }

    fn hand_over(&mut self, now: Duration, guest: PersonId, heir: Person, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |event, out| {
            if !event.is_deleted() {
                event.change(Change::HandedOver { guest, heir: heir.id });
                out.push(Effect::Store(Write::Seat(heir.id)));
            }
            Ok(())
        })
    }

    fn replace_name(&mut self, now: Duration, renaming: &Renaming, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |event, _| {
            event.rename_person(renaming);
            Ok(())
        })
    }

    fn expel(&mut self, now: Duration, who: PersonId, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |event, _| {
            let entrant = event.state.entrants.active_of_person(who).filter(|_| event.state.phase != EventPhase::Over);
            entrant.into_iter().for_each(|id| event.withdraw(id, Status::Removed));
            Ok(())
        })
    }

    fn data_of(&self, who: PersonId) -> serde_json::Value {
        self.personal_data(who)
    }

    fn on_post(&mut self, now: Duration, post: &Post, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |event, out| {
            match post.read()? {
                News::Stopped if event.state.phase == EventPhase::Over => {}
                News::Stopped => event.end(out),
                News::GameOver { table, winners } => event.score(&table, winners),
                News::Forfeited(table) => event.score_double_forfeit(&table),
                News::Paired { serial, pairings } => {
                    event.schedule.take_pairings(serial, pairings);
                    event.publisher.note_presence();
                }
                News::NodeLost => event.schedule.wait_for_the_absent(event.clock),
                News::Failed => event.retries_at = event.retries_at.or(Some(now + RETRY_AFTER)),
            }
            Ok(())
        })
    }

    fn settle(&mut self) -> Vec<Post> {
        self.saving.settle();
        (self.arriving, self.departed) = Default::default();
        self.requests.drain(..).map(|request| Post::new(&request)).collect()
    }

    fn serves_crowd(&self) -> bool {
        true
    }

    fn next_tick(&self) -> Option<Duration> {
        let by_clock = [self.setup.hard_end, self.note_time_at(), self.question_closes_at(), self.pairs_at()];
        let by_clock = by_clock.into_iter().flatten().filter(|_| self.is_clock_running());
        let by_clock = by_clock.map(|due| self.now + due.saturating_sub(self.clock));
        let others = by_clock.chain(self.publisher.due()).chain(self.put_away_at());
        others.filter(|_| !self.has_failed_to_store).chain(self.retries_at).min()
    }

    fn revert(&mut self) {
        self.state = self.saving.revert();
        self.present.extend(self.departed.drain(..));
        self.arriving.drain(..).for_each(|who| _ = self.present.remove(&who));
        self.requests.clear();
        self.restart_schedule();
        let present = self.state.entrants.active().filter(|&id| self.is_present(id));
        self.countdown = Countdown::new(self.countdown.asked_at(), present, self.state.questions.last());
        self.publisher.start_over();
        (self.retries_at, self.has_failed_to_store) = (Some(self.now + RETRY_AFTER), true);
    }
}
