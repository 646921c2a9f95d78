//! A quiz: asking, answering and closing.

mod question;

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use liget_engine::protocol::{EventPhase, QuizQuestion, QuizResult};
use liget_engine::room::{Effects, PersonId, To};
use liget_engine::{ErrorCode, Lang, Message, Refusal, Result, text};
use serde::{Deserialize, Serialize};

use crate::entrants::EntrantId;
use crate::state::{Change, Switch};
use crate::summary::{Asking, Receipt};
use crate::{Event, Request};
pub use question::Question;

const FULL_POINTS: u32 = 1000;

/// A question that has been asked. Its place among them is its place in the setup.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Asked {
    pub answers: BTreeMap<EntrantId, Answer>,
    pub is_closed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    /// A choice's number from 1, a number with a decimal point, or the text as it was typed.
    pub given: String,
    /// Since the question was asked.
    pub ms: u32,
    /// 0 until the question has closed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub points: u32,
}

fn is_zero(points: &u32) -> bool {
    *points == 0
}

/// What the open question waits for.
#[derive(Default)]
pub struct Countdown {
    /// By the event's clock.
    asked_at: Duration,
    /// Those who have been here since it was asked, and have not answered. A phone that reloads is still waited for.
    awaited: HashSet<EntrantId>,
}

impl Countdown {
    pub fn new(asked_at: Duration, entrants: impl Iterator<Item = EntrantId>, asked: Option<&Asked>) -> Self {
        let mut countdown = Self { asked_at, awaited: HashSet::new() };
        entrants.for_each(|id| countdown.expect(id, asked));
        countdown
    }

    pub fn asked_at(&self) -> Duration {
        self.asked_at
    }

    pub fn expect(&mut self, id: EntrantId, asked: Option<&Asked>) {
        if asked.is_some_and(|asked| !asked.is_closed && !asked.answers.contains_key(&id)) {
            self.awaited.insert(id);
        }
    }

    pub fn excuse(&mut self, id: EntrantId) {
        self.awaited.remove(&id);
    }
}

impl Event {
    fn latest_question(&self) -> Option<(&Question, &Asked)> {
        self.setup.questions.iter().zip(&self.state.questions).next_back()
    }

    fn open_question(&self) -> Option<(&Question, &Asked)> {
        self.latest_question().filter(|(_, asked)| !asked.is_closed)
    }

    pub(crate) fn start_quiz(&mut self, out: &mut Effects) -> Result<()> {
        if self.state.entrants.active().next().is_none() {
            return Err(Refusal::illegal(text!("too-few-entrants", min = 1)));
        }
        self.change(Change::Started { rounds: Some(self.setup.questions.len() as u32) });
        self.requests
            .push(Request::Gather(self.state.entrants.active().map(|id| self.state.entrants[id].person).collect()));
        self.next_in_quiz(out);
        Ok(())
    }

    pub(crate) fn next_in_quiz(&mut self, out: &mut Effects) {
        if self.open_question().is_some() {
            self.close_question();
        } else if self.state.questions.len() < self.setup.questions.len() {
            self.change(Change::Asked);
            let present = self.state.entrants.active().filter(|&id| self.is_present(id));
            self.countdown = Countdown::new(self.clock, present, self.state.questions.last());
            self.send_question_to_all(out);
        } else {
            self.end(out);
        }
    }

    /// The number of the prompt that they should answer.
    pub(crate) fn ask_of(&self, who: PersonId) -> Option<u64> {
        let (id, (_, asked)) = self.state.entrants.active_of_person(who).zip(self.open_question())?;
        (!asked.answers.contains_key(&id)).then_some(self.state.round.into())
    }

    pub(crate) fn send_question_to_all(&self, out: &mut Effects) {
        self.send_question(self.present.iter().copied(), out);
    }

    /// Not to those who have answered it.
    pub(crate) fn send_question(&self, people: impl Iterator<Item = PersonId>, out: &mut Effects) {
        let Some((question, _)) = self.open_question().filter(|_| self.is_clock_running()) else { return };
        let is_watching = |who: &PersonId| self.state.entrants.active_of_person(*who).is_none();
        let (watching, mut asked): (Vec<_>, Vec<_>) = people.partition(is_watching);
        asked.retain(|who| self.ask_of(*who).is_some());
        let left = self.question_closes_at().unwrap_or_default().saturating_sub(self.clock);
        for (people, ask) in [(asked, Some(self.state.round.into())), (watching, None)] {
            let (number, count) = (self.state.round, self.setup.questions.len());
            let asking = Asking { question: question.clone(), number, count, left, ask };
            out.send(To::Many(people.into()), Message::custom(asking));
        }
    }

    pub(crate) fn answer(&mut self, who: PersonId, typed: &str, out: &mut Effects) -> Result<()> {
        let refuse = |why| Err(ErrorCode::NotYourTurn.because(why));
        let (id, question) = match (self.state.entrants.active_of_person(who), self.open_question()) {
            _ if !self.is_quiz() => return refuse(text!("no-game-now")),
            (None, _) if self.is_hosted_by(who) => return refuse(text!("host-needs-slash")),
            (None, _) => return Err(ErrorCode::Forbidden.because(text!("not-an-entrant"))),
            (_, None) if self.state.phase == EventPhase::Over => return refuse(text!("is-over")),
            (_, None) => return refuse(text!("no-open-question")),
            _ if self.state.is(Switch::Paused) => return refuse(text!("is-paused")),
            _ if self.ask_of(who).is_none() => return refuse(text!("answered-already")),
            (Some(id), Some((question, _))) => (id, question),
        };
        let (given, ms) = (question.understand(typed)?, (self.clock - self.countdown.asked_at).as_millis() as u32);
        self.change(Change::Answered(id, Answer { given, ms, points: 0 }));
        self.countdown.excuse(id);
        out.send(who, Message::custom(Receipt(self.state.round)));
        Ok(())
    }

    pub(crate) fn question_closes_at(&self) -> Option<Duration> {
        self.open_question().map(|_| self.countdown.asked_at + self.setup.time_to_answer)
    }

    pub(crate) fn close_question_if_due(&mut self) {
        let has_answers = self.open_question().is_some_and(|(_, asked)| !asked.answers.is_empty());
        let is_late = self.question_closes_at().is_some_and(|time| time <= self.clock);
        if is_late || has_answers && self.countdown.awaited.is_empty() {
            self.close_question();
        }
    }

    pub(crate) fn close_question(&mut self) {
        let Some((question, asked)) = self.open_question() else { return };
        let (marker, all_ms) = (question.marker(asked), self.setup.time_to_answer.as_millis() as u64);
        let points = |answer: &Answer| match self.setup.rewards_speed {
            true => FULL_POINTS - (u64::from(FULL_POINTS / 2) * u64::from(answer.ms).min(all_ms) / all_ms) as u32,
            false => FULL_POINTS,
        };
        let right = asked.answers.iter().filter(|(_, answer)| marker.is_right(&answer.given));
        self.change(Change::Closed(right.map(|(id, answer)| (*id, points(answer))).collect()));
    }

    /// It has no right answer while it is open.
    pub(crate) fn describe_question(&self, lang: Lang) -> Option<QuizQuestion> {
        let (question, asked) = self.latest_question()?;
        let result = || QuizResult { answers: question.answers(lang), spread: question.spread(asked, lang) };
        Some(QuizQuestion {
            number: self.state.round,
            text: question.text(lang).to_owned(),
            choices: question.choices.clone(),
            kind: question.kind(),
            seconds: self.setup.time_to_answer.as_secs(),
            result: asked.is_closed.then(result),
        })
    }

    /// As it reads, with what it has scored, once the question has closed.
    pub(crate) fn marked_answer_of(&self, id: EntrantId) -> Option<(Option<String>, u32)> {
        let (question, asked) = self.latest_question().filter(|(_, asked)| asked.is_closed)?;
        let answer = asked.answers.get(&id);
        Some((answer.map(|it| question.spell(&it.given, self.setup.lang)), answer.map_or(0, |it| it.points)))
    }
}
