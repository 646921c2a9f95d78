//! A connection's first moments: the greeting, and finding out what is at the other end.

use std::time::Duration;

use liget_engine::protocol::{self, ClientMessage, Hello, ServerMessage};
use liget_engine::room::Role;
use liget_engine::{ErrorCode, Format, Lang, Message, Name, Refusal, Want, text};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout};

use super::gate::Question;
use super::{Session, Step, Stop, Venue, read_json, too_long};
use crate::hall::Membership;
use crate::observe::{self, Limit};
use crate::telnet::{Encoding, Received, is_http_request};
use crate::wire::Wire;

/// Where connecting takes a seat, this is how long a program has to say hello first, and a web page to give itself away.
const FIRST_WORD: Duration = Duration::from_millis(80);

/// Someone ahead who has stopped reading is not waited for any longer than this.
const QUEUE_PATIENCE: Duration = Duration::from_secs(1);

/// Lets connections into a room in the order that they were accepted.
pub(crate) struct Turnstile {
    ahead: oneshot::Receiver<()>,
    _passing: oneshot::Sender<()>,
}

impl Turnstile {
    /// An endless queue of places, each of which opens once the one before is dropped.
    pub(crate) fn queue() -> impl FnMut() -> Self {
        let (_, mut last) = oneshot::channel();
        move || {
            let (passing, passed) = oneshot::channel();
            Self { ahead: std::mem::replace(&mut last, passed), _passing: passing }
        }
    }
}

impl<W: Wire> Session<W> {
    /// A program says hello at once; a pupil may be listening to the teacher first.
    pub(super) const TIME_TO_INTRODUCE: Duration = Duration::from_secs(if W::IS_JSON_ONLY { 15 } else { 600 });

    /// There is none once they have said who they are, even if they log out later.
    pub(super) fn pending_deadline(&mut self) -> Option<Instant> {
        let is_stranger = match &self.venue {
            Venue::Hall { member, .. } => member.is_none(),
            Venue::Single { .. } => self.question.is_some(),
        };
        self.deadline = self.deadline.filter(|_| is_stranger);
        self.deadline
    }

    pub(super) async fn dismiss_latecomer(&mut self) -> Step {
        observe::limit_met(Limit::Hello);
        let why = text!("too-slow-to-introduce", seconds = Self::TIME_TO_INTRODUCE.as_secs());
        self.dismiss(ErrorCode::Busy.because(why)).await
    }

    pub(super) async fn open(&mut self, turnstile: Option<Turnstile>) -> Step {
        let Some(mut turnstile) = turnstile.filter(|_| self.question.is_none()) else {
            return if W::IS_JSON_ONLY { Ok(()) } else { self.greet().await };
        };
        let mut first = timeout(FIRST_WORD, self.wire.receive()).await.ok();
        // A page can pad its request line beyond the limit; then its next line gives it away.
        if first == Some(Some(Received::TooLong)) {
            self.tell(&Message::Error(too_long())).await?;
            first = timeout(FIRST_WORD, self.wire.receive()).await.ok();
        }
        let _ = timeout(QUEUE_PATIENCE, &mut turnstile.ahead).await;
        match &first {
            // A port scan or a health check takes no seat.
            Some(None) => return Err(Stop::Broken),
            Some(Some(Received::Line(typed))) if self.is_opening(typed).await? => first = None,
            _ => self.guess_color(),
        }
        if !self.is_json() {
            self.offer_english().await?;
        }
        if let Err(stop) = self.enter_single(if self.is_admin() { Role::Admin } else { Role::Player }).await {
            let Stop::Refused(refusal) = stop else { return Err(stop) };
            self.refuse(refusal).await?;
            return Err(Stop::Finished);
        }
        drop(turnstile);
        if let Some(received) = first { self.take(received).await } else { Ok(()) }
    }

    async fn greet(&mut self) -> Step {
        self.guess_color();
        self.notice(text!("greeting")).await?;
        self.offer_english().await?;
        if self.question.is_none() {
            self.welcome().await?;
            self.return_to_last_place().await?;
        }
        self.ask().await
    }

    async fn offer_english(&mut self) -> Step {
        if self.style.lang == Lang::En { Ok(()) } else { self.notice(text!("offer-english")).await }
    }

    fn guess_color(&mut self) {
        self.style.color |= self.wire.is_terminal() && !self.has_chosen_color;
    }

    /// Looks at the first line, and returns whether it was a `hello`.
    pub(super) async fn is_opening(&mut self, typed: &str) -> Step<bool> {
        self.has_spoken = true;
        if is_http_request(typed) {
            return Err(Stop::Broken);
        }
        let says_hello = serde_json::from_str::<serde_json::Value>(typed).is_ok_and(|value| value["type"] == "hello");
        if !says_hello && !W::IS_JSON_ONLY {
            self.guess_color();
            return Ok(false);
        }
        self.style.format = Format::Json(Want::DEFAULT);
        self.wire.set_encoding(Encoding::Utf8);
        // The greeting may have hidden the input. Ending that takes telnet's bytes, which JSON must not start with.
        if matches!(self.question, Some(Question::AdminSecret(_))) {
            self.wire.hide_input(false);
            self.write("\n").await?;
        }
        let refusal = match read_json(typed) {
            Ok(ClientMessage::Hello(hello)) if hello.protocol == protocol::VERSION => {
                return self.answer_hello(hello).await.map(|()| true);
            }
            Ok(_) => Refusal::syntax(text!("say-hello", protocol = protocol::VERSION)),
            Err(refusal) => refusal,
        };
        self.dismiss(refusal).await
    }

    async fn answer_hello(&mut self, hello: Hello) -> Step {
        self.style.lang = hello.lang.and_then(|tag| tag.parse().ok()).unwrap_or(self.style.lang);
        self.style.format = Format::Json(hello.want.as_deref().map_or(Want::DEFAULT, Want::named));
        self.style.color = hello.color.unwrap_or(false);
        let name = hello.name.as_deref().map(Name::new).transpose();
        let accepted = name.clone().ok().flatten();
        match &mut self.venue {
            Venue::Single { person, .. } => person.name.clone_from(&accepted),
            Venue::Hall { hall, member } => {
                let known = if let Some(token) = &hello.token { hall.recognise(token).await } else { Ok(None) };
                *member = Some(match known {
                    Ok(Some(known)) => {
                        self.visit = None;
                        known
                    }
                    Ok(None) => match member.take() {
                        Some(known_by_key) => known_by_key,
                        None => hall.admit_as(accepted.clone(), self.style.lang).await,
                    },
                    Err(refusal) => return self.dismiss(refusal).await,
                });
                self.question = None;
            }
        }
        self.welcome().await?;
        if let Err(refusal) = name {
            self.tell(&Message::Error(refusal)).await?;
        }
        self.refresh().await?;
        if hello.resume != Some(false) {
            self.return_to_last_table().await?;
        }
        match (&self.question, accepted) {
            (Some(Question::Name), Some(name)) => self.give_name(name.as_str()).await,
            (None, _) if self.visit.is_none() && self.hall().is_some() => {
                self.tell(&Message::Prompt(text!("lobby-prompt"))).await
            }
            _ => self.ask().await,
        }
    }

    /// Tells a program, or a person, who they now are.
    pub(super) async fn welcome(&mut self) -> Step {
        let name = self.person().and_then(|person| person.name);
        let name = name.as_ref().map_or("", Name::as_str);
        let token = self.venue.member().map(|member| member.token().to_owned()).unwrap_or_default();
        let account = self.venue.member().is_some_and(Membership::has_account);
        let welcome = ServerMessage::Welcome { protocol: protocol::VERSION, name, token: &token, account };
        let words = if token.is_empty() || account {
            text!("welcome", name)
        } else {
            text!("welcome-with-token", name, token = &token)
        };
        self.report(&welcome, None).await?;
        // Under a lone table, a client that gave no name has nothing to be told.
        if name.is_empty() { Ok(()) } else { self.tell(&Message::Prompt(words)).await }
    }
}

#[cfg(test)]
mod tests {
    use liget_engine::Seed;
    use liget_games::labirintus::Labyrinth;
    use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};

    use super::*;
    use crate::{CancellationToken, Host, Settings};

    #[tokio::test(start_paused = true)]
    async fn a_person_has_ten_minutes_to_give_a_name_and_then_all_the_time_they_like() {
        let settings = Settings { lang: Lang::En, rate: 0, stop: CancellationToken::new() };
        let mut host = Host::open(Labyrinth::built_in(Seed::from_number(1)), None, settings);
        for (pause, is_sent_away) in [(599, false), (601, true)] {
            let (mut ours, theirs) = duplex(64 << 10);
            host.connect(theirs, crate::Entrance::Named);
            for (pause, line) in [(pause, "Anna\n"), (3600, "/quit\n")] {
                tokio::time::sleep(Duration::from_secs(pause)).await;
                let _ = ours.write_all(line.as_bytes()).await;
            }
            let mut heard = String::new();
            ours.read_to_string(&mut heard).await.unwrap();
            assert_eq!(heard.contains("within 600 seconds"), is_sent_away, "{heard}");
        }
    }
}
