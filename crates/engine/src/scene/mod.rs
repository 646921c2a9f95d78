//! A view, drawn in a small vocabulary that the terminal and the browser both know.

mod card_table;
mod coords;
mod course;
mod form;
mod item;
mod roster;
mod widget;

pub use card_table::{CardTable, Place, Progress};
pub(crate) use coords::Recycled;
pub use course::{Course, Field, FieldRole, Route, Yard};
pub use form::{Choice, Form, Preset, Slot, Target};
pub use item::{Cell, Item, Mark, Tone};
pub use roster::{Roster, RosterEntry};
pub use widget::{Cards, Entry, Figure, Gauge, Graph, Grid, Heap, NoteSkin, Point, River, Rows, Skin, Spread, Widget};

use schemars::JsonSchema;
use serde::Serialize;

use crate::Text;

/// What one viewer sees, and how they can answer.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Scene {
    /// From top to bottom.
    pub widgets: Vec<Widget>,
    /// What each seat plays as, shown beside its name. Empty where seats have no colour or side.
    pub sides: Vec<Item>,
    /// The ways to move. Empty unless the viewer may move.
    pub forms: Vec<Form>,
    /// The question put to the viewer if it is their turn, and how to type the answer.
    #[serde(skip)]
    pub question: Option<Question>,
    /// Replaces "waiting for so-and-so" when it is not the viewer's turn.
    #[serde(skip)]
    pub idle: Option<Text>,
}

/// What a seat is asked for.
#[derive(Clone, Debug)]
pub struct Question {
    /// For everyone: "Which column?"
    pub text: Text,
    /// For terminals only: "1–7, such as 4".
    pub how_to_type: Text,
}

impl Scene {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with(mut self, widget: impl Into<Widget>) -> Self {
        self.widgets.push(widget.into());
        self
    }

    /// Adds any number of widgets, or an optional one.
    pub fn with_all<W: Into<Widget>>(mut self, widgets: impl IntoIterator<Item = W>) -> Self {
        self.widgets.extend(widgets.into_iter().map(Into::into));
        self
    }

    pub fn sides(mut self, sides: impl IntoIterator<Item = Item>) -> Self {
        self.sides = sides.into_iter().collect();
        self
    }

    /// The table drops the question and the forms when it is not the viewer's turn, so a game need not.
    pub fn ask(mut self, text: Text, how_to_type: Text) -> Self {
        self.question = Some(Question { text, how_to_type });
        self
    }

    pub fn form(self, form: Form) -> Self {
        self.forms([form])
    }

    pub fn forms(mut self, forms: impl IntoIterator<Item = Form>) -> Self {
        self.forms.extend(forms);
        self
    }

    pub fn idle(mut self, text: Text) -> Self {
        self.idle = Some(text);
        self
    }

    /// Visits every text that is serialised, so that all can be put into one reader's words.
    pub(crate) fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        self.widgets.iter_mut().for_each(|widget| widget.each_text(visit));
        self.sides.iter_mut().for_each(|side| side.each_text(visit));
        self.forms.iter_mut().for_each(|form| form.each_text(visit));
    }
}
