//! How a visit goes on after its room has moved: it enters again, wherever the room now runs.

use std::pin::Pin;
use std::task::Context;
use std::time::Duration;

use liget_engine::room::{Person, Role};
use liget_engine::{ErrorCode, Refusal, Result, text};
use tokio::time::{Sleep, sleep};

use super::{Outcome, State, Visit};
use crate::handle::Search;
use crate::{Interruption, Mail, Viewer};

/// While the room cannot be reached.
const RETRY_AFTER: Duration = Duration::from_millis(300);
/// A room that is only moving is back within these tries.
const QUIET_TRIES: u32 = 2;

/// What it takes to enter again.
pub(super) struct Resumption {
    person: Person,
    /// For when no place has been kept for them. As a player, they could get back a seat that they have just lost.
    role: Role,
    viewer: Viewer,
    /// The last request, if it was a line.
    line: Option<Mail>,
    pause: Option<Pin<Box<Sleep>>>,
    failed_tries: u32,
}

impl Resumption {
    pub fn new(person: Person, role: Role, viewer: Viewer) -> Box<Self> {
        let role = if role == Role::Admin { role } else { Role::Spectator };
        Box::new(Self { person, role, viewer, line: None, pause: None, failed_tries: 0 })
    }
}

impl State {
    /// Returns whether the room is still there to send it to.
    pub(super) fn on_request(&mut self, mail: &Mail) -> bool {
        self.answer = None;
        let Some(resumption) = &mut self.resumption else { return true };
        if let Mail::Refresh { person, viewer, .. } = mail {
            (resumption.person, resumption.viewer) = (person.clone(), *viewer);
        }
        resumption.line = matches!(mail, Mail::Line { .. }).then(|| mail.clone());
        let Some(interruption) = &mut self.interruption else { return true };
        (*interruption, resumption.pause) = (Interruption::Moved, None);
        false
    }

    pub(super) fn is_time_to_resume(&mut self, cx: &Context) -> bool {
        let has_passed =
            |pause: &mut Pin<Box<Sleep>>| pause.as_mut().poll(&mut Context::from_waker(cx.waker())).is_ready();
        self.interruption.is_some()
            && self.resumption.as_mut().is_some_and(|it| it.pause.as_mut().is_none_or(has_passed))
    }
}

impl Visit {
    /// For [`VisitEvent::Interrupted`](super::VisitEvent::Interrupted), which comes again later if the room cannot be
    /// reached. The error is for the person: it says what has become of their last line, or why they are dismissed.
    pub async fn resume(&mut self) -> Result<()> {
        let (interruption, line) = {
            let State { interruption: Some(interruption), resumption: Some(it), answer, .. } = &mut *self.state.lock()
            else {
                return Ok(());
            };
            (*interruption, it.line.take().filter(|_| answer.is_none()))
        };
        let entered = self.enter_again().await;
        match (line, interruption, entered) {
            (None, _, Err(_)) => Ok(()),
            (None, _, Ok(admission)) => admission,
            (Some(_), Interruption::InDoubt, _) => Err(ErrorCode::Busy.because(text!("line-in-doubt"))),
            (Some(_), _, Err(Refusal { why, .. })) => Err(ErrorCode::NotStored.because(why)),
            (Some(_), _, Ok(Err(refusal))) => Err(refusal),
            (Some(Mail::Line { text, ask, voice, .. }), Interruption::Moved, Ok(Ok(()))) => {
                self.send_line(text, ask, voice);
                Ok(())
            }
            (Some(_), _, Ok(Ok(()))) => Err(ErrorCode::NotStored.because(text!("line-not-taken"))),
        }
    }

    /// Whether its room has been out of reach for long enough to say so.
    pub fn is_cut_off(&self) -> bool {
        let state = self.state.lock();
        state.interruption.is_some() && state.resumption.as_ref().is_some_and(|it| it.failed_tries > QUIET_TRIES)
    }

    /// The outer error says why it has to be tried later, and the inner one why the visit is over.
    async fn enter_again(&mut self) -> Result<Result<()>> {
        let admission = self.find_and_enter().await;
        let mut state = self.state.lock();
        match &admission {
            Ok(Ok(())) => {}
            Ok(Err(_)) => (state.interruption, state.is_dismissed) = (None, true),
            Err(_) => state.resumption.iter_mut().for_each(|it| {
                (it.pause, it.failed_tries) = (Some(Box::pin(sleep(RETRY_AFTER))), it.failed_tries.saturating_add(1));
            }),
        }
        admission
    }

    async fn find_and_enter(&mut self) -> Result<Result<()>> {
        let ended = || Ok(Err(ErrorCode::NotFound.because(text!("room-has-closed"))));
        let (sender, person, fallback, viewer) = match &*self.state.lock() {
            State { sender: Some(sender), resumption: Some(it), .. } => {
                (sender.clone(), it.person.clone(), it.role, it.viewer)
            }
            _ => return ended(),
        };
        let (mut search, mut role) = (Search::new(&self.room), Role::Returning);
        while role != Role::Returning || search.again().await? {
            self.ticket = self.ticket.renewed();
            match Self::enter(&search.room, self.ticket, (&person, role, viewer), sender.clone()).await {
                (visit, Outcome::Answered(Ok(()))) => {
                    visit.state.lock().resumption.iter_mut().for_each(|it| it.role = fallback);
                    // So that the old visit's goodbye is not taken for the new one's.
                    self.ticket = self.ticket.renewed();
                    *self = visit;
                    self.unpause();
                    return Ok(Ok(()));
                }
                (_, Outcome::Answered(Err(refusal))) => match refusal.code {
                    ErrorCode::NotStored | ErrorCode::Busy => return Err(refusal),
                    _ if role != fallback => role = fallback,
                    _ => return Ok(Err(refusal)),
                },
                (_, Outcome::Interrupted) => role = Role::Returning,
                (_, Outcome::Dismissed) => break,
            }
        }
        ended()
    }
}
