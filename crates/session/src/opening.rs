//! A connection's first moments: the greeting, and finding out what is at the other end.

use std::time::Duration;

use liget_engine::protocol::{self, ClientMessage, Hello};
use liget_engine::{Format, Lang, Message, Name, Refusal, Want, text};
use liget_net::{Encoding, Received, is_http_request};
use liget_runtime::Visit;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::session::{Session, read_json, too_long};
use crate::{Question, Step, Stop, Venue};

/// Where connecting takes a seat, this is how long a program has to say hello first, and a web page to give itself away.
const FIRST_LINE_TIMEOUT: Duration = Duration::from_millis(80);
/// Someone ahead who has stopped reading is not waited for any longer than this.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(1);

/// A place in the queue that lets connections into a room in the order that they were accepted.
pub struct Turn {
    ahead: oneshot::Receiver<()>,
    _passing: oneshot::Sender<()>,
}

impl Turn {
    /// Endless turns, each of which comes once the one before is dropped.
    pub(crate) fn queue() -> impl FnMut() -> Self {
        let (_, mut last) = oneshot::channel();
        move || {
            let (passing, passed) = oneshot::channel();
            Self { ahead: std::mem::replace(&mut last, passed), _passing: passing }
        }
    }
}

impl<V: Venue> Session<V> {
    pub async fn open(&mut self) -> Step {
        if self.venue.is_terse() {
            self.client.viewer.style.format = Format::Terse;
            self.client.connection.set_encoding(Encoding::Utf8);
        }
        match self.venue.take_turn() {
            Some(turn) => self.enter_in_turn(turn).await,
            None if self.client.is_json() => Ok(()),
            None => self.greet().await,
        }
    }

    async fn greet(&mut self) -> Step {
        self.guess_color();
        self.client.notice(text!("greeting")).await?;
        self.offer_english().await?;
        if self.venue.question().is_none() {
            self.venue.on_arrival(&mut self.client).await?;
        }
        self.ask().await
    }

    async fn enter_in_turn(&mut self, mut turn: Turn) -> Step {
        let mut first = timeout(FIRST_LINE_TIMEOUT, self.client.connection.receive()).await.ok();
        // A page can pad its request line beyond the limit; then its next line gives it away.
        if first == Some(Some(Received::TooLong)) {
            self.client.tell(&Message::Error(too_long())).await?;
            first = timeout(FIRST_LINE_TIMEOUT, self.client.connection.receive()).await.ok();
        }
        let _ = timeout(QUEUE_TIMEOUT, &mut turn.ahead).await;
        match &first {
            // A port scan or a health check takes no seat.
            Some(None) => return Err(Stop::Broken),
            Some(Some(Received::Line(typed))) if self.on_first_line(typed).await? => first = None,
            _ => self.guess_color(),
        }
        if self.client.viewer.style.format == Format::Text {
            self.offer_english().await?;
        }
        if let Err(stop) = self.venue.on_arrival(&mut self.client).await {
            let Stop::Refused(refusal) = stop else { return Err(stop) };
            self.refuse(refusal).await?;
            return Err(Stop::Finished);
        }
        drop(turn);
        if let Some(received) = first { self.on_input(received).await } else { Ok(()) }
    }

    async fn offer_english(&mut self) -> Step {
        if self.client.lang() == Lang::En { Ok(()) } else { self.client.notice(text!("offer-english")).await }
    }

    fn guess_color(&mut self) {
        self.client.viewer.style.color |= self.client.connection.is_terminal() && !self.has_chosen_color;
    }

    /// Returns whether it was a `hello`, and so has been dealt with.
    pub async fn on_first_line(&mut self, typed: &str) -> Step<bool> {
        self.has_spoken = true;
        if is_http_request(typed) {
            return Err(Stop::Broken);
        }
        let says_hello = serde_json::from_str::<serde_json::Value>(typed).is_ok_and(|value| value["type"] == "hello");
        if !says_hello && !self.client.is_json() || self.client.is_terse() {
            self.guess_color();
            return Ok(false);
        }
        self.client.viewer.style.format = Format::Json(Want::DEFAULT);
        self.client.visits().for_each(Visit::switch_to_json);
        self.client.connection.set_encoding(Encoding::Utf8);
        // The greeting may have hidden the input. Ending that takes telnet's bytes, which JSON must not start with.
        if matches!(self.venue.question(), Some(Question::Secret(_))) {
            self.client.hide_input(false);
            self.client.write("\n").await?;
        }
        let refusal = match read_json(typed) {
            Ok(ClientMessage::Hello(hello)) if hello.protocol == protocol::VERSION => {
                return self.on_hello(hello).await.map(|()| true);
            }
            Ok(_) => Refusal::syntax(text!("say-hello", protocol = protocol::VERSION)),
            Err(refusal) => refusal,
        };
        self.client.dismiss(refusal).await
    }

    async fn on_hello(&mut self, hello: Hello) -> Step {
        let viewer = &mut self.client.viewer;
        viewer.style.lang = hello.lang.as_ref().and_then(|tag| tag.parse().ok()).unwrap_or(viewer.style.lang);
        viewer.style.format = Format::Json(hello.want.as_deref().map_or(Want::DEFAULT, Want::named));
        viewer.style.color = hello.color.unwrap_or(false);
        viewer.wants_changes = hello.want.iter().flatten().any(|wanted| wanted == "changes");
        let name = hello.name.as_deref().map(Name::new).transpose();
        self.venue.identify(&mut self.client, &hello, name.clone().ok().flatten()).await?;
        self.venue.welcome(&mut self.client).await?;
        if let Err(refusal) = name {
            self.client.tell(&Message::Error(refusal)).await?;
        }
        self.refresh().await?;
        self.venue.on_hello(&mut self.client, &hello).await?;
        self.ask().await
    }
}

#[cfg(test)]
mod tests {
    use liget_engine::Seed;
    use liget_games::labirintus::Labyrinth;
    use liget_net::{CancellationToken, Settings};
    use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};

    use super::*;
    use crate::Host;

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
