//! One connection, from its greeting to its goodbye.
//!
//! It handles one line at a time and waits for the answer, so answers keep their order and no queue can grow.

mod account;
mod commands;
mod gate;
mod lobby;
mod opening;
mod operator;
mod results;
mod throttle;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::OptionFuture;
use liget_engine::protocol::{ClientMessage, ServerMessage};
use liget_engine::room::{Person, Role};
use liget_engine::{ErrorCode, Format, Lang, Line, Message, Refusal, Render, Ruling, Style, Text, Want, text};
use tokio::time::{Instant, sleep_until, timeout};

pub(crate) use opening::Turnstile;

use crate::hall::{Hall, Membership, Page};
use crate::observe::{self, Limit};
use crate::room::{Delivery, Door, Visit};
use crate::telnet::{MAX_LINE, Received};
use crate::wire::Wire;
use crate::{Entrance, Settings};
use gate::Question;
use throttle::Throttle;

/// A connection that takes nothing for this long is dropped.
const WRITE_PATIENCE: Duration = Duration::from_secs(60);
const FAREWELL_PATIENCE: Duration = Duration::from_secs(1);

/// What the server has to offer.
enum Venue {
    /// A lobby, once the person has said who they are.
    Hall { hall: Arc<Hall>, member: Option<Membership> },
    /// One room, which the connection ends with.
    Single { door: Door, person: Person, entrance: Entrance },
}

impl Venue {
    fn member(&self) -> Option<&Membership> {
        if let Self::Hall { member, .. } = self { member.as_ref() } else { None }
    }
}

/// Why a request did not succeed.
enum Stop {
    /// The person is told, and the session goes on.
    Refused(Refusal),
    /// The session ends with a goodbye.
    Finished,
    /// The session ends without a word.
    Broken,
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

type Step<T = ()> = Result<T, Stop>;

pub(crate) struct Session<W> {
    wire: W,
    venue: Venue,
    question: Option<Question>,
    visit: Option<Visit>,
    style: Style,
    /// Whether the person has chosen colour or none, so that it is no longer guessed.
    has_chosen_color: bool,
    has_spoken: bool,
    is_operator: bool,
    /// By when they must have said who they are.
    deadline: Option<Instant>,
    throttle: Throttle,
}

// Every idle connection holds the future of `run`. To keep that small, these three are not `async`, which would keep a
// second copy of the wire, and whatever runs only now and then is boxed.
impl<W: Wire> Session<W> {
    pub(crate) fn in_hall(wire: W, hall: Arc<Hall>) -> impl Future<Output = ()> {
        let settings = hall.settings.clone();
        Self::new(wire, Venue::Hall { hall, member: None }, &settings).run(None, settings)
    }

    /// For a transport that has found out who this is.
    pub(crate) fn in_hall_as(wire: W, hall: Arc<Hall>, member: Membership, lang: Lang) -> impl Future<Output = ()> {
        let settings = Settings { lang, ..hall.settings.clone() };
        Self::new(wire, Venue::Hall { hall, member: Some(member) }, &settings).run(None, settings)
    }

    pub(crate) fn in_room(
        wire: W,
        door: Door,
        person: Person,
        entrance: Entrance,
        turnstile: Turnstile,
        settings: Settings,
    ) -> impl Future<Output = ()> {
        Self::new(wire, Venue::Single { door, person, entrance }, &settings).run(Some(turnstile), settings)
    }

    fn new(wire: W, venue: Venue, settings: &Settings) -> Box<Self> {
        let format = if W::IS_JSON_ONLY { Format::Json(Want::DEFAULT) } else { Format::Text };
        let (style, throttle) = (Style { lang: settings.lang, format, color: false }, Throttle::new(settings.rate));
        Box::new(Self {
            wire,
            question: venue.first_question(),
            venue,
            visit: None,
            style,
            has_chosen_color: false,
            has_spoken: false,
            is_operator: false,
            deadline: Some(Instant::now() + Self::TIME_TO_INTRODUCE),
            throttle,
        })
    }

    async fn run(mut self: Box<Self>, turnstile: Option<Turnstile>, settings: Settings) {
        // A token of its own, so that connections do not contend for the server's.
        let stop = settings.stop.child_token();
        let ending = stop.run_until_cancelled(self.converse(turnstile)).await;
        Box::pin(self.part(ending)).await;
    }

    /// There is no `ending` if it is the server that stops.
    async fn part(mut self, ending: Option<Stop>) {
        self.visit = None;
        let farewell = async {
            match ending {
                Some(Stop::Broken) => return Ok(()),
                Some(_) => {}
                None => self.notice(text!("server-stops")).await?,
            }
            self.report(&ServerMessage::Bye, Some(text!("goodbye"))).await
        };
        let _ = timeout(FAREWELL_PATIENCE, farewell).await;
        self.wire.close().await;
    }

    async fn converse(&mut self, turnstile: Option<Turnstile>) -> Stop {
        let mut step = Box::pin(self.open(turnstile)).await;
        loop {
            step = match step {
                Ok(()) => self.attend().await,
                Err(Stop::Refused(refusal)) => Box::pin(self.refuse(refusal)).await,
                Err(stop) => return stop,
            };
        }
    }

    async fn refuse(&mut self, refusal: Refusal) -> Step {
        match refusal.code {
            ErrorCode::TooLong => observe::limit_met(Limit::Line),
            ErrorCode::Busy => observe::limit_met(Limit::Busy),
            _ => {}
        }
        self.tell(&Message::Error(refusal)).await?;
        self.ask().await
    }

    /// Waits for whichever comes first: the room's output, the hall's, or the person's input.
    async fn attend(&mut self) -> Step {
        let lateness = OptionFuture::from(self.pending_deadline().map(|due| Box::pin(sleep_until(due))));
        let delivery = OptionFuture::from(self.visit.as_mut().map(Visit::next));
        let page = OptionFuture::from(self.venue.member().map(|member| member.pager.next()));
        tokio::select! {
            biased;
            Some(()) = lateness => Box::pin(self.dismiss_latecomer()).await,
            Some(delivery) = delivery => match delivery {
                Some(Delivery::Missed) => Box::pin(self.catch_up()).await,
                delivery => self.pass_on(delivery).await,
            },
            Some(page) = page => Box::pin(self.heed(page)).await,
            received = self.wire.receive() => Box::pin(self.take(received)).await,
        }
    }

    async fn heed(&mut self, page: Page) -> Step {
        let why = match page {
            Page::Notice(text) => return self.notice(text).await,
            Page::Revoked(token) if self.venue.member().is_none_or(|member| member.token() != token) => return Ok(()),
            Page::Revoked(_) => text!("logged-out"),
            Page::Dismissal(why) => why,
        };
        self.dismiss(ErrorCode::Forbidden.because(why)).await
    }

    async fn dismiss<T>(&mut self, refusal: Refusal) -> Step<T> {
        self.tell(&Message::Error(refusal)).await?;
        Err(Stop::Finished)
    }

    async fn take(&mut self, received: Option<Received>) -> Step {
        if self.throttle.wait().await {
            observe::limit_met(Limit::Rate);
            self.notice(text!("slow-down")).await?;
        }
        if let (Some(Received::Interrupt | Received::TooLong), Some(visit)) = (&received, &self.visit)
            && visit.is_verbatim
        {
            visit.interrupt();
            self.await_answer().await?;
        }
        let typed = match received {
            None | Some(Received::EndOfInput) => return Err(Stop::Finished),
            Some(Received::Interrupt)
                if self.hall().is_some() && self.question.as_ref().is_some_and(Question::is_secret) =>
            {
                self.question = self.venue.first_question();
                self.wire.hide_input(false);
                return Err(Refusal::syntax(text!("never-mind")).into());
            }
            Some(Received::Interrupt) => return self.notice(text!("how-to-quit")).await,
            Some(Received::TooLong) => return Err(too_long().into()),
            // Cut short, `delete-room 12` would delete room 1. JSON shows by itself whether it is whole.
            Some(Received::Line(_)) if self.wire.has_ended() && self.is_admin() && !self.is_json() => {
                return Err(Refusal::syntax(text!("line-not-ended")).into());
            }
            Some(Received::Line(typed)) => typed,
        };
        if !self.has_spoken && Box::pin(self.is_opening(&typed)).await? {
            return Ok(());
        }
        if !self.is_json() {
            return self.hear(typed, None).await;
        }
        match read_json(&typed)? {
            ClientMessage::Line { text, ask } => self.hear(text, ask).await,
            ClientMessage::Ping => self.report(&ServerMessage::Pong, None).await,
            ClientMessage::Hello(_) => Err(Refusal::syntax(text!("hello-again")).into()),
            ClientMessage::Unknown => Err(Refusal::syntax(text!("unknown-type")).into()),
        }
    }

    async fn hear(&mut self, typed: String, ask: Option<u64>) -> Step {
        let start = typed.trim_start();
        let is_verbatim = self.visit.as_ref().is_some_and(|visit| visit.is_verbatim) && start.trim_end() != "/quit";
        let is_command = start.starts_with('/') && !is_verbatim;
        match (self.question.clone(), &self.visit) {
            _ if start.is_empty() && !is_verbatim => Ok(()),
            // A secret may well start with a slash.
            (Some(question), _) if !is_command || question.is_secret() && !start.starts_with("/lang ") => {
                Box::pin(self.answer(question, &typed)).await
            }
            (_, Some(_)) if !is_command => self.forward(typed, ask).await,
            (_, None) if ask.is_some() => Err(Refusal::stale().into()),
            _ => Box::pin(self.obey(&Line::new(&typed), ask)).await,
        }
    }

    /// Passes a line to the room, and its answer back.
    async fn forward(&mut self, text: String, ask: Option<u64>) -> Step {
        let is_muted = self.venue.member().is_some_and(|member| member.pager.is_muted());
        self.visit.as_ref().inspect(|visit| visit.say(text, ask, is_muted));
        if self.await_answer().await? { self.catch_up().await } else { Ok(()) }
    }

    /// Tells the room our name and style, and has it show where we are.
    async fn refresh(&mut self) -> Step {
        while let (Some(visit), Some(person)) = (&self.visit, self.person()) {
            visit.refresh(person, self.style);
            if !self.await_answer().await? {
                break;
            }
        }
        Ok(())
    }

    async fn catch_up(&mut self) -> Step {
        observe::limit_met(Limit::Backlog);
        self.notice(text!("fell-behind")).await?;
        Box::pin(self.refresh()).await
    }

    /// Returns whether any output was missed meanwhile.
    async fn await_answer(&mut self) -> Step<bool> {
        let mut has_missed = false;
        while let Some(visit) = &mut self.visit {
            match visit.next().await {
                Some(Delivery::Answered) => break,
                Some(Delivery::Missed) => has_missed = true,
                delivery => self.pass_on(delivery).await?,
            }
        }
        Ok(has_missed)
    }

    async fn pass_on(&mut self, delivery: Option<Delivery>) -> Step {
        match delivery {
            // Text that was under way when the connection switched to JSON is left out.
            Some(Delivery::Output { lines, is_json }) if is_json == self.is_json() => self.write(&lines).await,
            Some(_) => Ok(()),
            None => Box::pin(self.return_to_lobby()).await,
        }
    }

    /// Leaves the present room only if the new one lets us in.
    async fn enter(&mut self, door: &Door, role: Role) -> Step {
        let person = self.person().ok_or(Stop::Broken)?;
        self.visit = Some(door.enter(person, role, self.style).await?);
        self.await_answer().await.map(drop)
    }

    fn person(&self) -> Option<Person> {
        match &self.venue {
            Venue::Hall { member, .. } => member.as_ref().map(Membership::person),
            Venue::Single { person, .. } => Some(person.clone()),
        }
    }

    fn is_admin(&self) -> bool {
        self.is_operator || matches!(self.venue, Venue::Single { entrance: Entrance::Admin(_), .. })
    }

    fn is_json(&self) -> bool {
        self.style.format != Format::Text
    }

    async fn notice(&mut self, text: Text) -> Step {
        self.tell(&Message::Notice(text)).await
    }

    /// Sends data to a program, or words, if there are any, to a person.
    async fn report(&mut self, data: &ServerMessage<'_>, words: Option<Text>) -> Step {
        let mut lines = String::new();
        match words {
            _ if self.is_json() => Message::write_json(data, &mut lines),
            Some(words) => Message::Notice(words).render(self.style, &mut lines),
            None => {}
        }
        self.write(&lines).await
    }

    fn tell(&mut self, message: &Message) -> impl Future<Output = Step> + use<'_, W> {
        let mut lines = String::new();
        message.render(self.style, &mut lines);
        async move { self.write(&lines).await }
    }

    async fn write(&mut self, lines: &str) -> Step {
        timeout(WRITE_PATIENCE, self.wire.send(lines)).await.ok().and_then(Result::ok).ok_or(Stop::Broken)
    }
}

fn too_long() -> Refusal {
    ErrorCode::TooLong.because(text!("line-too-long", max = MAX_LINE))
}

fn read_json(typed: &str) -> Ruling<ClientMessage> {
    serde_json::from_str(typed)
        .map_err(|error| Refusal::syntax(text!("bad-json", cause = liget_engine::harmless(&error.to_string()))))
}
