//! The session's loop: it waits for an event, and acts on it.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::Poll;
use std::time::Duration;

use liget_engine::cache::prefetch;
use liget_engine::protocol::{ClientMessage, ServerMessage};
use liget_engine::{ErrorCode, Line, Message, Refusal, Result, TerseLine, text};
use liget_net::{Connection, MAX_LINE, RateLimiter, Received, Settings};
use liget_observe::{self as observe, Limit};
use liget_runtime::{Visit, VisitEvent};
use serde::Deserialize;
use tokio::task::coop::consume_budget;
use tokio::time::{Sleep, sleep, timeout};

use crate::stopping::until_stopped;
use crate::{Client, Question, Step, Stop, Venue};

const GOODBYE_TIMEOUT: Duration = Duration::from_secs(1);

pub(crate) struct Session<V> {
    pub client: Client,
    pub venue: V,
    /// Whether the person has chosen colour or none, so that it is no longer guessed.
    pub has_chosen_color: bool,
    pub has_spoken: bool,
    /// For saying who they are. There is none after that, even if they log out later.
    deadline: Option<Pin<Box<Sleep>>>,
    limiter: RateLimiter,
    has_been_slowed: bool,
    knows_of_outage: bool,
}

enum Event<N> {
    Deadline,
    Room,
    Notification(N),
    /// `None` at the end of input.
    Input(Option<Received>),
}

/// Runs a session to its end.
// Every idle connection holds this future. To keep it small, this is not `async`, which would keep a second copy of the
// arguments, and whatever runs only now and then is boxed.
pub fn serve<V: Venue>(connection: Connection, venue: V, settings: &Settings) -> impl Future<Output = ()> + use<V> {
    let deadline = Some(Box::pin(sleep(time_to_introduce(&connection))));
    let (client, limiter) = (Client::new(connection, settings.lang), RateLimiter::for_lines(settings.rate));
    let session = Session {
        client,
        venue,
        has_chosen_color: false,
        has_spoken: false,
        deadline,
        limiter,
        has_been_slowed: false,
        knows_of_outage: false,
    };
    let (mut session, stop) = (Box::new(session), settings.stop.clone());
    async move {
        let ending = until_stopped(&stop, pin!(session.run())).await;
        Box::pin(session.close(ending)).await;
    }
}

/// A program says hello at once; a pupil may be listening to the teacher first.
fn time_to_introduce(connection: &Connection) -> Duration {
    Duration::from_secs(if connection.is_json_only() { 15 } else { 600 })
}

impl<V: Venue> Session<V> {
    async fn run(&mut self) -> Stop {
        let mut step = Box::pin(self.open()).await;
        loop {
            step = match step {
                Ok(()) => {
                    let event = self.next_event().await;
                    Box::pin(self.on_event(event)).await
                }
                Err(Stop::Refused(refusal)) => Box::pin(self.refuse(refusal)).await,
                Err(stop) => return stop,
            };
        }
    }

    /// There is no `ending` if it is the server that stops.
    async fn close(mut self: Box<Self>, ending: Option<Stop>) {
        self.client.leave_all();
        let goodbye = async {
            match ending {
                Some(Stop::Broken) => return Ok(()),
                Some(_) => {}
                None => self.client.notice(self.venue.farewell().unwrap_or_else(|| text!("server-stops"))).await?,
            }
            match self.client.is_terse() {
                true => self.client.tell(&Message::custom(TerseLine::Bye)).await,
                false => self.client.report(&ServerMessage::Bye, Some(text!("goodbye"))).await,
            }
        };
        let _ = timeout(GOODBYE_TIMEOUT, goodbye).await;
        self.client.connection.close().await;
    }

    fn next_event(&mut self) -> impl Future<Output = Event<V::Notification>> {
        self.deadline.take_if(|_| !self.venue.is_stranger());
        let mut has_slept = false;
        poll_fn(move |cx| {
            if std::mem::replace(&mut has_slept, true) {
                self.prefetch();
            }
            if self.deadline.as_mut().is_some_and(|deadline| deadline.as_mut().poll(cx).is_ready()) {
                return Poll::Ready(Event::Deadline);
            }
            if self.client.visits().any(|visit| visit.poll_event(cx).is_ready()) {
                return Poll::Ready(Event::Room);
            }
            if let Poll::Ready(notification) = self.venue.poll_notification(cx) {
                return Poll::Ready(Event::Notification(notification));
            }
            self.client.connection.poll_receive(cx).map(Event::Input)
        })
    }

    /// All that the next line will need, so that it arrives while the socket is read.
    fn prefetch(&self) {
        prefetch(self);
        self.client.connection.prefetch();
        self.venue.prefetch();
        self.client.visits().for_each(Visit::prefetch);
        self.client.visits().take(1).for_each(Visit::prefetch_room);
    }

    async fn on_event(&mut self, event: Event<V::Notification>) -> Step {
        match event {
            Event::Input(received) => self.on_input(received).await,
            Event::Room => self.catch_up().await,
            Event::Notification(notification) => {
                self.catch_up().await?;
                Box::pin(self.venue.on_notification(&mut self.client, notification)).await
            }
            Event::Deadline => {
                observe::limit_met(Limit::Hello);
                let why =
                    text!("too-slow-to-introduce", seconds = time_to_introduce(&self.client.connection).as_secs());
                Box::pin(self.client.dismiss(ErrorCode::Busy.because(why))).await
            }
        }
    }

    /// Waits for the room's answer to the last line, which nothing has been woken for, and acts on what came of it.
    pub async fn catch_up(&mut self) -> Step {
        loop {
            self.client.answered().await?;
            let visits = [&self.client.visit, &self.client.followed];
            match poll_fn(|cx| Poll::Ready(visits.map(|it| it.as_ref().map(|visit| visit.poll_event(cx))))).await {
                [Some(Poll::Ready(VisitEvent::Dismissed)), _] => {
                    self.client.leave();
                    Box::pin(self.venue.on_dismissal(&mut self.client)).await?;
                }
                [_, Some(Poll::Ready(VisitEvent::Dismissed))] => {
                    let Some(room) = self.client.followed.take().map(|visit| visit.room().clone()) else { continue };
                    Box::pin(self.venue.on_unfollowed(&mut self.client, &room)).await?;
                }
                [Some(Poll::Ready(VisitEvent::Interrupted)), _] => Box::pin(self.resume(|it| &mut it.visit)).await?,
                [_, Some(Poll::Ready(VisitEvent::Interrupted))] => Box::pin(self.resume(|it| &mut it.followed)).await?,
                events if events.contains(&Some(Poll::Ready(VisitEvent::Missed))) => {
                    Box::pin(self.skip_ahead()).await?
                }
                _ if self.knows_of_outage => return Box::pin(self.tell_of_outage()).await,
                _ => return Ok(()),
            }
        }
    }

    async fn resume(&mut self, which: fn(&mut Client) -> &mut Option<Visit>) -> Step {
        let Some(visit) = which(&mut self.client) else { return Ok(()) };
        if let Err(refusal) = visit.resume().await {
            self.client.tell(&Message::Error(refusal)).await?;
        }
        self.tell_of_outage().await
    }

    /// Says when one has begun, and when it has ended.
    async fn tell_of_outage(&mut self) -> Step {
        let is_cut_off = self.client.visits().any(Visit::is_cut_off);
        if std::mem::replace(&mut self.knows_of_outage, is_cut_off) == is_cut_off {
            return Ok(());
        }
        let words = if is_cut_off { text!("outage") } else { text!("outage-is-over") };
        let text = is_cut_off.then(|| words.in_lang(self.client.lang()));
        self.client.report(&ServerMessage::Outage { text: text.as_deref() }, Some(words)).await
    }

    async fn skip_ahead(&mut self) -> Step {
        observe::limit_met(Limit::Backlog);
        self.client.notice(text!("fell-behind")).await?;
        self.client.visits().for_each(Visit::clear_missed);
        self.refresh().await
    }

    pub async fn on_input(&mut self, received: Option<Received>) -> Step {
        // A room may answer without a wait, so nothing else would make a flood of lines give way.
        consume_budget().await;
        let has_waited = self.limiter.check().is_err() && Box::pin(self.limiter.wait()).await;
        self.catch_up().await?;
        if has_waited && !std::mem::replace(&mut self.has_been_slowed, true) {
            observe::limit_met(Limit::Rate);
            self.client.notice(text!("slow-down")).await?;
        }
        let typed = match received {
            None | Some(Received::EndOfInput) => return Err(Stop::Finished),
            Some(Received::Interrupt) => return Box::pin(self.on_interrupt()).await,
            Some(Received::TooLong) => return Box::pin(self.report_lost_line()).await.and(Err(too_long().into())),
            // Cut short, `delete-room 12` would delete room 1. JSON shows by itself whether it is whole.
            Some(_) if self.client.connection.has_ended() && self.venue.is_admin() && !self.client.is_json() => {
                return Err(Refusal::syntax(text!("line-not-ended")).into());
            }
            Some(Received::Line(typed)) => typed,
        };
        if !self.has_spoken && Box::pin(self.on_first_line(&typed)).await? {
            return Ok(());
        }
        if !self.client.is_json() {
            return self.on_line(typed, None).await;
        }
        match read_json(&typed)? {
            ClientMessage::Line { text, ask } => self.on_line(text, ask).await,
            ClientMessage::Ping => self.client.report(&ServerMessage::Pong, None).await,
            ClientMessage::Hello(_) => Err(Refusal::syntax(text!("hello-again")).into()),
            ClientMessage::Unknown => Err(Refusal::syntax(text!("unknown-type")).into()),
        }
    }

    async fn on_interrupt(&mut self) -> Step {
        self.report_lost_line().await?;
        if self.venue.cancel_question() {
            self.client.hide_input(false);
            return Err(Refusal::syntax(text!("never-mind")).into());
        }
        self.client.notice(text!("how-to-quit")).await
    }

    /// A room that takes lines as they are typed must know when one is missing.
    async fn report_lost_line(&mut self) -> Step {
        self.client.visit.iter().filter(|visit| visit.is_verbatim()).for_each(Visit::interrupt);
        self.client.answered().await
    }

    async fn on_line(&mut self, typed: String, ask: Option<u64>) -> Step {
        let start = typed.trim_start();
        let is_verbatim = self.client.visit.as_ref().is_some_and(Visit::is_verbatim) && start.trim_end() != "/quit";
        let is_command = start.starts_with('/') && !is_verbatim;
        let is_answer = match self.venue.question() {
            // A secret may well start with a slash.
            Some(Question::Secret(_)) => !is_command || !start.starts_with("/lang "),
            Some(Question::Name) => !is_command,
            None => false,
        };
        match self.client.visit.as_ref().or(self.client.followed.as_ref()) {
            _ if start.is_empty() && !is_verbatim => Ok(()),
            _ if is_answer => Box::pin(self.answer_question(&typed)).await,
            Some(_) if !is_command => {
                self.forward(typed, ask);
                Ok(())
            }
            None if ask.is_some() => Err(Refusal::stale().into()),
            _ => Box::pin(self.on_command(Line::new(&typed), ask)).await,
        }
    }

    async fn answer_question(&mut self, typed: &str) -> Step {
        self.venue.on_answer(&mut self.client, typed).await?;
        self.ask().await
    }

    /// Passes a line to the room, which answers the client itself.
    pub fn forward(&self, text: String, ask: Option<u64>) {
        self.client.visits().next().inspect(|visit| visit.send_line(text, ask, self.venue.voice()));
    }

    pub async fn refresh(&mut self) -> Step {
        self.client.refresh(self.venue.person()).await
    }

    pub async fn refuse(&mut self, refusal: Refusal) -> Step {
        match refusal.code {
            ErrorCode::TooLong => observe::limit_met(Limit::Line),
            ErrorCode::Busy => observe::limit_met(Limit::Busy),
            _ => {}
        }
        self.client.tell(&Message::Error(refusal)).await?;
        self.ask().await
    }

    /// Asks the open question, if there is one.
    pub async fn ask(&mut self) -> Step {
        match self.venue.question() {
            None => Ok(()),
            Some(Question::Name) => self.client.tell(&Message::Prompt(text!("ask-name"))).await,
            Some(Question::Secret(prompt)) => {
                self.client.hide_input(!self.client.is_json());
                let text = &prompt.in_lang(self.client.lang());
                self.client.report(&ServerMessage::Secret { text }, Some(prompt)).await
            }
        }
    }
}

pub(crate) fn too_long() -> Refusal {
    ErrorCode::TooLong.because(text!("line-too-long", max = MAX_LINE))
}

pub(crate) fn read_json(typed: &str) -> Result<ClientMessage> {
    // Nearly all are lines, and serde reads a tagged enum twice.
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Flat<'a> {
        r#type: &'a str,
        text: String,
        ask: Option<u64>,
    }
    if let Ok(Flat { r#type: "line", text, ask }) = serde_json::from_str(typed) {
        return Ok(ClientMessage::Line { text, ask });
    }
    serde_json::from_str(typed)
        .map_err(|error| Refusal::syntax(text!("bad-json", cause = liget_engine::harmless(&error.to_string()))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_as_the_protocols_own_type_reads_it() {
        for typed in [
            r#"{"type":"line","text":"4"}"#,
            r#"{"text":"\u00e1\n","later":[1],"ask":7,"type":"l\u0069ne"}"#,
            r#"{"type":"line","text":"4","ask":null}"#,
            r#"{"type":"line","text":"4","ask":-1}"#,
            r#"{"type":"line","text":"4","text":"5"}"#,
            r#"{"type":"line","text":4}"#,
            r#"{"type":"line","text":"4","later":1}"#,
            r#"{"type":"line","text":"4","later":1e999}"#,
            r#"{"type":"ping","text":"4"}"#,
        ] {
            let expected = serde_json::from_str::<ClientMessage>(typed).ok();
            assert_eq!(format!("{:?}", read_json(typed).ok()), format!("{expected:?}"), "{typed}");
        }
    }
}
