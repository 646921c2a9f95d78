//! A program that speaks the JSON protocol on stdin and stdout.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use liget_engine::protocol::{self, ClientMessage, Hello, ServerMessage};
use liget_engine::{Format, Lang, Line, Message, Refusal, Render, Style, Want, harmless};

use super::process::{GRACE, Process};
use super::{Fault, Player, Turn};
use crate::launch::STARTUP_TIMEOUT;

/// How long a program has for its `hello`. One that sends none is waited for only once in a tournament.
const HELLO_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) struct Program<'a> {
    process: Process<'a>,
    time: Duration,
    skips_hello: &'a AtomicBool,
    /// `None` until its `hello` has been waited for.
    style: Option<Style>,
    is_welcomed: bool,
    /// A fault detected while it was not its turn.
    fault: Option<Fault>,
    has_moved: bool,
}

impl<'a> Program<'a> {
    pub fn new(process: Process<'a>, time: Duration, skips_hello: &'a AtomicBool) -> Self {
        Self { process, time, skips_hello, style: None, is_welcomed: false, fault: None, has_moved: false }
    }

    fn read_hello(&mut self) -> Style {
        let timeout = if self.skips_hello.load(Relaxed) { Duration::ZERO } else { HELLO_TIMEOUT };
        let mut hello = Hello::default();
        match self.process.wait_for(timeout, |line| read(line).map(Some)) {
            Ok(Some(ClientMessage::Hello(said))) => hello = said,
            Ok(Some(_)) => self.fault = Some(Fault("its first message was no hello".into())),
            Ok(None) if timeout.is_zero() => {}
            Ok(None) => self.skips_hello.store(true, Relaxed),
            Err(fault) => self.fault = Some(fault),
        }
        style_for(&hello)
    }

    fn send(&mut self, message: &ServerMessage) {
        let mut line = String::new();
        Message::write_json(message, &mut line);
        self.process.send(line);
    }
}

impl Player for Program<'_> {
    fn choose(&mut self, turn: Turn) -> Result<String, Fault> {
        self.watch(turn);
        self.fault.take().map_or(Ok(()), Err)?;
        let allowance = if std::mem::replace(&mut self.has_moved, true) { GRACE } else { STARTUP_TIMEOUT };
        let (prompt, input) = (turn.table.ask_of(turn.seat), self.process.input());
        self.process.expect(self.time + allowance, |line| {
            let mut reply = String::new();
            match read(line)? {
                ClientMessage::Line { ask, .. } if ask.is_some() && ask != prompt => {
                    Message::Error(Refusal::stale()).render(style_for(&Hello::default()), &mut reply);
                }
                ClientMessage::Line { text, .. } => return Ok(Some(text).filter(|text| !is_for_a_hall(text))),
                ClientMessage::Ping => Message::write_json(&ServerMessage::Pong, &mut reply),
                // It was only slow to start.
                ClientMessage::Hello(hello) => {
                    self.skips_hello.store(false, Relaxed);
                    let style = style_for(&hello);
                    if self.style.replace(style).is_some_and(|assumed| assumed.format != style.format) {
                        turn.table.picture(Some(turn.seat)).render(style, &mut reply);
                    }
                }
                ClientMessage::Unknown => {}
            }
            input.send(reply);
            Ok(None)
        })
    }

    fn watch(&mut self, Turn { table, seat }: Turn) {
        let style = self.style.unwrap_or_else(|| self.read_hello());
        self.style = Some(style);
        if !std::mem::replace(&mut self.is_welcomed, true) {
            let name = &format!("Player {}", seat.number());
            self.send(&ServerMessage::Welcome { protocol: protocol::VERSION, name, token: "", account: false });
        }
        let mut state = String::new();
        table.picture(Some(seat)).render(style, &mut state);
        self.process.send(state);
    }

    fn finish(&mut self, turn: Turn) -> bool {
        self.watch(turn);
        (self.is_welcomed, self.has_moved) = (false, false);
        self.fault.is_none()
    }

    fn stop_and_read_stderr(&mut self) -> String {
        self.process.stop_and_read_stderr()
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        self.send(&ServerMessage::Bye);
    }
}

fn style_for(hello: &Hello) -> Style {
    Style {
        lang: hello.lang.as_ref().and_then(|tag| tag.parse().ok()).unwrap_or(Lang::En),
        format: Format::Json(hello.want.as_deref().map_or(Want::DEFAULT, Want::named)),
        color: false,
    }
}

fn read(line: &str) -> Result<ClientMessage, Fault> {
    serde_json::from_str(line).map_err(|error| {
        let advice = if line.starts_with('{') { harmless(&error.to_string()) } else { "notes go to stderr".into() };
        Fault(format!("it wrote {:?}, which is no message ({advice})", Line::new(line).excerpt()))
    })
}

/// Commands meant for a hall are ignored, so that the same program can play there and here.
fn is_for_a_hall(text: &str) -> bool {
    let command = Line::new(text).command().map(|(command, _)| command);
    matches!(command.as_deref(), Some("say" | "quick" | "new" | "join"))
}
