//! `liget play`: the terminal client.
//!
//! `session` decides what to show and send, and does no I/O. This module runs it between a `Console` and a `Link`.

mod console;
mod incoming;
mod link;
mod raw;
mod sanitize;
mod session;

use std::io::{self, ErrorKind};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use liget_engine::Lang;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::{Instant, sleep_until};

use console::{Console, Input};
use link::{Link, Transfer};
use session::Session;

liget_engine::messages!();

/// Far above the largest state, in bytes.
const MAX_MESSAGE: usize = 1 << 20;
const WELCOME_TIMEOUT: Duration = Duration::from_secs(10);
const BYE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Settings {
    pub name: Option<String>,
    pub lang: Lang,
    /// Exchange plain lines, with a server that need not be liget.
    pub raw: bool,
}

/// Plays over `stream` until either side ends the session.
pub async fn run(stream: impl AsyncRead + AsyncWrite + Unpin, settings: Settings) -> Result<()> {
    let mut console = Console::open()?;
    let link = Link::new(stream);
    let outcome = if settings.raw {
        raw::run(link, &mut console, settings.lang).await
    } else {
        let session = Session::new(settings, console.has_color(), console.is_scripted());
        run_session(session, link, &mut console).await
    };
    match outcome {
        // The reader of our output has closed the pipe, as `head` does.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => Ok(()),
        outcome => outcome,
    }
}

async fn run_session(
    mut session: Session,
    mut link: Link<impl AsyncRead + AsyncWrite>,
    console: &mut Console,
) -> Result<()> {
    let welcome_deadline = Instant::now() + WELCOME_TIMEOUT;
    let mut bye_deadline = None;
    let mut inbox = Vec::new();
    loop {
        let output = session.take_output();
        console.print(&output.shown)?;
        console.hide_input(session.wants_secret());
        link.send(&output.sent);
        if session.is_over() {
            return session.outcome();
        }
        if session.is_quitting() {
            bye_deadline.get_or_insert_with(|| Instant::now() + BYE_TIMEOUT);
        }
        tokio::select! {
            biased;
            input = console.read(session.wants_line()) => match input? {
                Input::Line(line) => session.enter(&line),
                Input::TooLong => session.refuse_long_line(),
                Input::End => session.end_input(),
                Input::Interrupt if !session.is_quitting() => session.quit(),
                Input::Interrupt | Input::Terminate => return Ok(()),
            },
            () = sleep_until(bye_deadline.unwrap_or(welcome_deadline)), if bye_deadline.is_some() => return Ok(()),
            () = sleep_until(welcome_deadline), if !session.is_welcomed() => {
                bail!("the server does not answer as liget would; for other line servers, use --raw")
            }
            transfer = link.transfer() => match transfer {
                Transfer::Received(bytes) => {
                    session.resize(console.columns());
                    for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                        inbox.extend_from_slice(piece);
                        ensure!(inbox.len() <= MAX_MESSAGE, "the server sent a line of over {MAX_MESSAGE} bytes");
                        if inbox.ends_with(b"\n") {
                            session.receive(&std::mem::take(&mut inbox));
                        }
                    }
                }
                Transfer::Sent => {}
                // A reset says no more than an orderly close: what counts is whether a game was cut short.
                Transfer::Closed(_) => return session.outcome(),
            },
        }
    }
}
