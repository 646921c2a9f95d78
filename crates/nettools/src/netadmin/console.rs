//! One connection's dialogue.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use liget_engine::room::{Effect, Effects, Input};
use liget_engine::{ErrorCode, Line, Message, Refusal, Result, Room, Text, text};

use super::Kernel;
use super::command::{Change, Command, Form};

/// Keeps a large routing table within what a client takes as one message.
const LINES_PER_MESSAGE: usize = 1000;

/// It is a room so as to have telnet, JSON, languages and rate limits. Unlike a game's it is not pure, as the state
/// that it shows is the kernel's.
pub(super) struct Console {
    /// Shared, so that nobody sees or disturbs a change that is half done.
    pub kernel: Arc<Mutex<Kernel>>,
    pub peer: SocketAddr,
    pub allows_changes: bool,
}

impl Room for Console {
    fn handle(&mut self, _: Duration, input: Input, out: &mut Effects) -> Result<()> {
        match input {
            Input::Enter { person, .. } | Input::Refresh { person } => {
                out.notice(person.id, self.help());
                out.send(person.id, Message::Prompt(text!("prompt")));
            }
            Input::Line { who, text, .. } => {
                let line = Line::new(&text);
                match self.parse(&line)? {
                    Command::Help => out.notice(who, self.help()),
                    Command::End => out.push(Effect::Close),
                    Command::Show(query) => {
                        let lines = self.with_kernel(|kernel| kernel.show(&query))?;
                        if lines.is_empty() {
                            out.notice(who, text!("nothing-to-show"));
                        }
                        lines.chunks(LINES_PER_MESSAGE).for_each(|part| out.notice(who, part.join("\n").into()));
                    }
                    Command::Change(change) => {
                        self.change(&change, line.content())?;
                        out.notice(who, text!("done"));
                    }
                }
            }
            Input::Away { .. } => out.push(Effect::Close),
            Input::Thought(_) | Input::Tick | Input::Shut | Input::Interrupt { .. } => {}
        }
        Ok(())
    }
}

impl Console {
    fn help(&self) -> Text {
        let forms =
            Form::ALL.map(|form| Text::join(["  ".into(), form.syntax(), "\n      ".into(), form.purpose()], ""));
        let help = text!("help", forms = Text::join(forms, "\n"));
        Text::join([help].into_iter().chain((!self.allows_changes).then(|| text!("read-only"))), "\n")
    }

    /// A change that is malformed is refused too. Other lines stay out of the log, as one may be a stray password.
    fn parse(&self, line: &Line) -> Result<Command> {
        Command::parse(line).inspect_err(|refusal| {
            if Command::is_attempted(line) {
                self.log_refusal(line.content(), refusal);
            }
        })
    }

    fn log_refusal(&self, command: &str, refusal: &Refusal) {
        tracing::warn!(peer = %self.peer, command, %refusal, "refused");
    }

    fn change(&self, change: &Change, command: &str) -> Result<()> {
        let outcome = if self.allows_changes {
            self.with_kernel(|kernel| kernel.apply(change))
        } else {
            Err(ErrorCode::Forbidden.because(text!("read-only")))
        };
        match &outcome {
            Ok(()) => tracing::info!(peer = %self.peer, command, "changed"),
            Err(refusal) => self.log_refusal(command, refusal),
        }
        outcome
    }

    fn with_kernel<T>(&self, work: impl FnOnce(&mut Kernel) -> T) -> T {
        tokio::task::block_in_place(|| work(&mut self.kernel.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}
