//! What people are told of an event, and when.
//!
//! Everyone gets the same short lists and a line of their own, so the cost of a change grows only with the entrants.

mod lists;
mod messages;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use liget_engine::protocol::{EventFormat, EventListing, EventPhase, EventPlace, EventState, EventStatus};
use liget_engine::room::{Effects, PersonId, To};
use liget_engine::table::to_json;
use liget_engine::{Lang, Message, text};

use crate::state::{Change, Switch};
use crate::{Event, Setup};
use lists::SHOWN_WHOLE;
pub use lists::{Lists, Scope};
pub use messages::{Asking, Receipt, Summary};

/// Changes are gathered for this long.
const PUBLISH_EVERY: Duration = Duration::from_millis(500);

/// Whom the changes since the last message matter to, and how soon.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    #[default]
    Nothing,
    /// Only to hosts and watchers.
    Staff,
    Everyone,
    /// At once, and terminals print it.
    Milestone,
}

#[derive(Default)]
pub struct Publisher {
    urgency: Urgency,
    published_at: Option<Duration>,
    /// Those who should see at once what the input in hand has led to.
    to_confirm: HashSet<PersonId>,
    lists: Option<Arc<Lists>>,
    are_lists_stale: bool,
}

impl Publisher {
    pub fn note(&mut self, change: &Change) {
        let urgency = match change {
            Change::Elapsed(_) | Change::Gone(..) => return,
            // It changes no list.
            Change::Answered(..) => return self.urgency = self.urgency.max(Urgency::Staff),
            // The question itself goes first, and alone.
            Change::Asked => {
                self.lists = None;
                Urgency::Everyone
            }
            Change::RoundBegan(_) | Change::Closed(_) | Change::Ended => Urgency::Milestone,
            _ => Urgency::Everyone,
        };
        (self.urgency, self.are_lists_stale) = (self.urgency.max(urgency), true);
    }

    /// For what is shown but not stored: who is connected, and the draft of the next round.
    pub fn note_presence(&mut self) {
        (self.urgency, self.are_lists_stale) = (self.urgency.max(Urgency::Everyone), true);
    }

    pub fn confirm_to(&mut self, who: PersonId) {
        self.to_confirm.insert(who);
    }

    /// After a failed write, it cannot tell what has been seen.
    pub fn start_over(&mut self) {
        *self = Self { urgency: Urgency::Everyone, ..Self::default() };
    }

    pub fn due(&self) -> Option<Duration> {
        let gathered = self.published_at.map_or(Duration::ZERO, |time| time + PUBLISH_EVERY);
        match self.urgency {
            Urgency::Nothing => None,
            Urgency::Staff | Urgency::Everyone => Some(gathered),
            Urgency::Milestone => Some(Duration::ZERO),
        }
    }
}

impl Setup {
    pub(crate) fn listing(&self, code: Arc<str>, phase: EventPhase) -> EventListing {
        let game = self.plan.as_ref().map(|plan| plan.game().to_owned());
        EventListing { code, title: self.title.clone(), format: self.format, game, phase }
    }

    pub(crate) fn bot_name(&self) -> String {
        text!("bot").in_lang(self.lang)
    }
}

impl Event {
    /// As JSON, with all its standings and games.
    pub fn report(&self, lang: Lang) -> String {
        let (status, lists) = (self.status(), Lists::new(self, Scope::Everything));
        let Lists { standings, games, bracket, .. } = &lists;
        let question = lists.question[lang as usize].as_ref();
        // The time that is left is known only to the running room.
        let status = &EventStatus { ends_in: None, next_in: None, ..status };
        to_json(&EventState { status, standings, games, bracket, question, you: None, host_key: None })
    }

    fn status(&self) -> EventStatus {
        let (state, is_running) = (&self.state, self.state.phase == EventPhase::Running);
        let until = |time: Duration| time.saturating_sub(self.clock).as_millis() as u64;
        EventStatus {
            listing: self.setup.listing(Arc::clone(&self.code), state.phase),
            round: state.round,
            rounds: self.most_rounds(),
            entrants: state.entrants.len() - state.entrants.removed(),
            joinable: self.bar_to_joining().is_none(),
            paused: state.is(Switch::Paused),
            locked: state.is(Switch::Locked),
            chat: state.is(Switch::Chat),
            nicknames: state.is(Switch::Nicknames),
            ends_in: self.setup.hard_end.filter(|_| state.phase != EventPhase::Over).map(until),
            next_in: self.question_closes_at().or(self.schedule.round_begins_at()).filter(|_| is_running).map(until),
            answered: state.questions.last().map(|asked| asked.answers.len()),
        }
    }

    fn most_rounds(&self) -> Option<u32> {
        let all_meet = self.state.entrants.len().next_multiple_of(2).saturating_sub(1) as u32;
        match (self.setup.format, self.state.rounds) {
            (EventFormat::Quiz, _) => Some(self.setup.questions.len() as u32),
            (EventFormat::Swiss, Some(rounds)) => Some(rounds.min(all_meet).max(self.state.round)),
            (_, rounds) => rounds.or(self.setup.rounds),
        }
    }

    /// In a crowd, making them anew for each newcomer would cost by the square of the entrants.
    fn lists(&mut self, must_be_current: bool) -> Arc<Lists> {
        let is_cheap = self.state.entrants.len() <= SHOWN_WHOLE;
        if self.publisher.lists.is_none() || self.publisher.are_lists_stale && (must_be_current || is_cheap) {
            self.publisher.are_lists_stale = false;
            self.publisher.lists = Some(Arc::new(Lists::new(self, Scope::Message)));
        }
        self.publisher.lists.clone().expect("they have just been made")
    }

    /// Shows someone where they are.
    pub(crate) fn show(&mut self, who: PersonId, out: &mut Effects) {
        let lists = self.lists(self.is_hosted_by(who));
        self.send_summary([who], lists, true, out);
        self.send_question([who].into_iter(), out);
    }

    pub(crate) fn publish(&mut self, out: &mut Effects) {
        let mut to_confirm = std::mem::take(&mut self.publisher.to_confirm);
        let is_due = self.publisher.due().is_some_and(|due| due <= self.now);
        // A tournament that has begun is shown with its first round.
        let is_pairing = self.state.phase == EventPhase::Running && self.state.round == 0 && self.schedule.is_pairing();
        if is_pairing || self.is_deleted() {
            return self.publisher.urgency = Urgency::Nothing;
        }
        let urgency = if is_due { std::mem::take(&mut self.publisher.urgency) } else { Urgency::Nothing };
        to_confirm.retain(|who| urgency != Urgency::Milestone && self.present.contains(who));
        if !is_due && to_confirm.is_empty() {
            return;
        }
        let lists = self.lists(is_due || to_confirm.iter().any(|who| self.is_hosted_by(*who)));
        self.send_summary(to_confirm.iter().copied(), Arc::clone(&lists), true, out);
        if is_due {
            self.publisher.published_at = Some(self.now);
            let is_staff =
                |who: PersonId| self.is_hosted_by(who) || self.state.entrants.active_of_person(who).is_none();
            let others = self.present.iter().copied().filter(|who| !to_confirm.contains(who));
            let others = others.filter(|who| urgency > Urgency::Staff || is_staff(*who));
            self.send_summary(others, lists, urgency == Urgency::Milestone, out);
        }
    }

    fn send_summary(
        &self,
        people: impl IntoIterator<Item = PersonId>,
        lists: Arc<Lists>,
        is_printed: bool,
        out: &mut Effects,
    ) {
        let for_anyone = Summary { status: Arc::new(self.status()), lists, you: None, host_key: None, is_printed };
        let mut watchers = Vec::new();
        for who in people {
            let you = self.place_of(who, &for_anyone.lists);
            match (you, self.is_hosted_by(who).then(|| self.setup.host_key())) {
                (None, None) => watchers.push(who),
                (you, host_key) => out.send(who, Message::custom(Summary { you, host_key, ..for_anyone.clone() })),
            }
        }
        if !watchers.is_empty() {
            out.send(To::Many(watchers.into()), Message::custom(for_anyone));
        }
    }

    fn place_of(&self, who: PersonId, lists: &Lists) -> Option<EventPlace> {
        let state = &self.state;
        let id = state.entrants.active_of_person(who)?;
        let row = lists.rows.get(&who);
        let last = state.games_of(id).next_back().filter(|_| state.phase == EventPhase::Running);
        let running = last.filter(|game| game.is_running());
        let is_between_rounds = !self.schedule.drafted().is_empty();
        let sits_out = last.filter(|game| game.table.is_none() && game.round == state.round && !is_between_rounds);
        let pairing = running.or(sits_out).map(|game| game.pairing).or_else(|| lists.drafted.get(&id).copied());
        let opponent = pairing.and_then(|pairing| match pairing.opponent_of(id) {
            Some(other) => Some(state.entrants[other].name().into()),
            None => self.has_bots().then(|| self.setup.bot_name().into()),
        });
        let marked = self.marked_answer_of(id);
        Some(EventPlace {
            name: state.entrants[id].name().into(),
            rank: row.map_or(lists.standings.len() as u32 + 1, |row| row.rank),
            points: self.points_of(id),
            table: running.and_then(|game| game.table.clone()),
            bye: pairing.is_some() && opponent.is_none(),
            opponent,
            out: self.setup.format == EventFormat::Knockout
                && self.is_knocked_out(id, row.map_or(0, |row| row.reached)),
            answered: state.questions.last().is_some_and(|asked| asked.answers.contains_key(&id)),
            gained: marked.as_ref().map(|(_, points)| *points),
            answer: marked.and_then(|(answer, _)| answer),
        })
    }
}
