//! What is sent to people, and how it becomes text or JSON.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::cache::recycle;
use crate::protocol::{MessageKind, ServerMessage};
use crate::scene::Tone;
use crate::terminal::{Pen, wrap};
use crate::{Baseline, Lang, Refusal, TerseLine, Text, text};

thread_local!(pub(crate) static SPARE_JSON: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });

/// How one connection wants its output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    pub lang: Lang,
    pub format: Format,
    /// Whether text for a terminal has ANSI colours.
    pub color: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Json(Want),
    /// [`TerseLine`]s, which only a lone table speaks.
    Terse,
}

/// Which of a state's optional fields a program has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Want {
    pub legal: bool,
    pub view: bool,
    pub scene: bool,
    pub text: bool,
}

impl Want {
    pub const DEFAULT: Self = Self { legal: true, view: true, scene: false, text: false };

    pub fn named(fields: &[String]) -> Self {
        let has = |wanted: &str| fields.iter().any(|field| field == wanted);
        Self { legal: has("legal"), view: has("view"), scene: has("scene"), text: has("text") }
    }

    /// Whether its reader taps what is drawn, and types no commands.
    fn is_page(self) -> bool {
        self.scene && !self.text
    }
}

/// Something that can be sent in any style.
pub trait Render: Send {
    /// Appends whole lines; in JSON, one object a line.
    fn render(&self, style: Style, out: &mut String);

    /// The same for a client that has asked for `changes`, and so needs only what is new since its `baseline`.
    fn render_changes(&self, style: Style, _baseline: &mut Baseline, out: &mut String) {
        self.render(style, out);
    }
}

pub enum Message {
    Notice(Text),
    /// A notice of whole paragraphs, which are wrapped for a terminal.
    Prose(Text),
    /// What happened in a game.
    Event(Text),
    /// What to type next. Programs do without it, unless they want `text`.
    Prompt(Text),
    Chat {
        from: Text,
        words: String,
    },
    Error(Refusal),
    /// A move as programs spell it. People get it in [its room's words](crate::Room::hint_in_words).
    Hint(String),
    /// Whatever a room draws itself, such as a table's state.
    Custom(Box<dyn Render>),
}

impl Message {
    pub fn custom(drawing: impl Render + 'static) -> Self {
        Self::Custom(Box::new(drawing))
    }

    /// A move as programs spell it, and as a person would type it.
    pub fn hint(line: String, words: Text) -> Self {
        Self::custom(Hint { line, words })
    }

    /// Appends one line of JSON.
    pub fn write_json(message: &impl Serialize, out: &mut String) {
        let mut json = SPARE_JSON.take();
        serde_json::to_writer(&mut json, message).expect("a message is plain data");
        out.push_str(as_text(&json));
        out.push('\n');
        recycle(&SPARE_JSON, json);
    }
}

impl Render for Message {
    fn render_changes(&self, style: Style, baseline: &mut Baseline, out: &mut String) {
        match self {
            Self::Custom(drawing) => drawing.render_changes(style, baseline, out),
            _ => self.render(style, out),
        }
    }

    fn render(&self, style: Style, out: &mut String) {
        let (pen, lang) = (Pen::new(style), style.lang);
        match (self, style.format) {
            (Self::Custom(drawing), _) => drawing.render(style, out),
            (Self::Error(refusal), Format::Terse) => {
                TerseLine::Error(refusal.why.in_lang(lang).replace('\n', " ")).write(out);
            }
            (_, Format::Terse) => render_as_info(self, style, out),
            (Self::Notice(text) | Self::Event(text), Format::Text) => pen.line(&text.in_lang(lang), Tone::Plain, out),
            (Self::Prose(text), Format::Text) => pen.line(&paragraphs(&text.in_lang(lang)), Tone::Plain, out),
            (Self::Prose(text), Format::Json(Want { text: true, .. })) => {
                Self::Notice(paragraphs(&text.in_lang(lang)).into()).render(style, out);
            }
            (Self::Notice(text), Format::Json(want)) if want.is_page() => {
                write_message(MessageKind::Notice, &text.for_page().read_in(lang), None, out);
            }
            (Self::Notice(text) | Self::Prose(text) | Self::Event(text), Format::Json(_)) => {
                let kind = if matches!(self, Self::Event(_)) { MessageKind::Event } else { MessageKind::Notice };
                write_message(kind, &text.read_in(lang), None, out);
            }
            (Self::Prompt(text), Format::Text) => pen.line(&text.in_lang(lang), Tone::Strong, out),
            (Self::Prompt(text), Format::Json(Want { text: true, .. })) => {
                Self::Notice(text.clone()).render(style, out)
            }
            (Self::Prompt(_), Format::Json(_)) => {}
            (Self::Chat { from, words }, Format::Text) => {
                // The brackets keep a speaker from passing for an error, a prompt or a line of JSON.
                let speaker = pen.paint(&format!("<{}>", from.in_lang(lang).replace('>', "›")), Tone::Cyan);
                pen.line(&format!("{speaker} {words}"), Tone::Plain, out);
            }
            (Self::Chat { from, words }, Format::Json(_)) => {
                let from = from.in_lang(lang);
                write_message(MessageKind::Chat, &format!("{from}: {words}"), Some(&from), out);
            }
            (Self::Error(refusal), Format::Text) => {
                pen.line(&text!("error", why = refusal.why.clone()).in_lang(lang), Tone::Red, out);
            }
            (Self::Error(Refusal { code, why }), Format::Json(want)) => {
                let why = if want.is_page() { &why.for_page() } else { why };
                Self::write_json(&ServerMessage::Error { code: *code, text: &why.read_in(lang) }, out);
            }
            (Self::Hint(line), _) => Self::hint(line.clone(), line.into()).render(style, out),
        }
    }
}

pub(crate) fn as_text(json: &[u8]) -> &str {
    simdutf8::basic::from_utf8(json).expect("JSON is UTF-8")
}

/// What a terminal would be shown, for the terse protocol.
pub(crate) fn render_as_info(message: &impl Render, style: Style, out: &mut String) {
    let mut text = String::new();
    message.render(Style { format: Format::Text, color: false, ..style }, &mut text);
    TerseLine::write_info(&text, out);
}

fn write_message(kind: MessageKind, text: &str, from: Option<&str>, out: &mut String) {
    Message::write_json(&ServerMessage::Message { kind, text, from, announcement: None }, out);
}

struct Hint {
    line: String,
    words: Text,
}

impl Render for Hint {
    fn render(&self, style: Style, out: &mut String) {
        let (line, words) = (&self.line, &self.words.in_lang(style.lang));
        match style.format {
            Format::Text => Pen::new(style).line(&text!("hint", words).in_lang(style.lang), Tone::Green, out),
            Format::Json(_) => Message::write_json(&ServerMessage::Hint { line, text: words }, out),
            Format::Terse => render_as_info(self, style, out),
        }
    }
}

/// Each line wrapped, with a blank line after it.
fn paragraphs(text: &str) -> String {
    text.lines().map(|line| wrap(line).join("\n")).collect::<Vec<_>>().join("\n\n")
}
