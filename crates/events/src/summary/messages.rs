//! An event's own messages, for programs. `terminal` has their words.

use std::sync::Arc;
use std::time::Duration;

use liget_engine::protocol::{EventPlace, EventState, EventStatus, ServerMessage};
use liget_engine::{Format, Lang, Message, Render, Style, text};

use super::Lists;
use crate::quiz::Question;
use crate::terminal;

/// The event as one person sees it.
#[derive(Clone)]
pub struct Summary {
    pub status: Arc<EventStatus>,
    pub lists: Arc<Lists>,
    pub you: Option<EventPlace>,
    pub host_key: Option<String>,
    /// Whether a terminal shows it too. Every small change would push the game off its screen.
    pub is_printed: bool,
}

pub struct Asking {
    pub question: Question,
    pub number: u32,
    pub count: usize,
    pub left: Duration,
    pub ask: Option<u64>,
}

/// For the answer to the question with this number. It does not repeat the answer, which may be the right one.
pub struct Receipt(pub u32);

impl Summary {
    fn state(&self, lang: Lang) -> EventState<'_> {
        let Self { status, lists, you, host_key, .. } = self;
        EventState {
            status,
            standings: if host_key.is_some() { &lists.standings } else { lists.top() },
            games: &lists.games,
            bracket: &lists.bracket,
            question: lists.question[lang as usize].as_ref(),
            you: you.as_ref(),
            host_key: host_key.as_deref(),
        }
    }
}

impl Render for Summary {
    fn render(&self, style: Style, out: &mut String) {
        if style.format != Format::Text {
            Message::write_json(&ServerMessage::Event(self.state(style.lang)), out);
        }
        if self.is_printed
            && reads_text(style)
            && let Some(words) = terminal::summary(&self.state(style.lang))
        {
            Message::Notice(words).render(style, out);
        }
    }
}

impl Render for Asking {
    fn render(&self, style: Style, out: &mut String) {
        let Self { question, number, ask, .. } = self;
        let (text, seconds) = (question.text(style.lang), self.left.as_millis().div_ceil(1000) as u64);
        if style.format != Format::Text {
            let (choices, kind) = (question.choices.as_deref(), question.kind());
            Message::write_json(
                &ServerMessage::Question { number: *number, text, choices, kind, seconds, ask: *ask },
                out,
            );
        }
        if reads_text(style) {
            Message::Prompt(terminal::question(self, text, seconds)).render(style, out);
        }
    }
}

impl Render for Receipt {
    fn render(&self, style: Style, out: &mut String) {
        if style.format != Format::Text {
            Message::write_json(&ServerMessage::Answered { number: self.0 }, out);
        }
        Message::Prompt(text!("answer-taken")).render(style, out);
    }
}

/// A terminal, or a program that shows a person what a terminal would.
fn reads_text(style: Style) -> bool {
    match style.format {
        Format::Text | Format::Terse => true,
        Format::Json(want) => want.text,
    }
}
