//! The things that widgets hold.

use schemars::JsonSchema;
use serde::Serialize;

use crate::Text;

/// One thing on the table: a disc, a card, a match, a die.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Item {
    /// Unique in the scene, and the same from move to move, so that the browser can animate the item.
    pub id: String,
    /// The name of the browser's artwork. Where it has none by this name, it shows the glyph.
    pub sprite: String,
    /// How a terminal shows it. Cards and figures may use several lines.
    pub glyph: Text,
    /// What a screen reader says.
    pub label: Text,
    pub tone: Tone,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
}

impl Item {
    pub fn new(id: impl Into<String>, sprite: impl Into<String>, glyph: impl Into<Text>, label: Text) -> Self {
        Self { id: id.into(), sprite: sprite.into(), glyph: glyph.into(), label, tone: Tone::Plain, mark: None }
    }

    /// An item that is just its words, such as a digit on a number pad.
    pub fn caption(id: impl Into<String>, words: impl Into<Text>) -> Self {
        let words = words.into();
        Self::new(id, "", words.clone(), words)
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Sets the mark if `condition` holds; a later mark replaces an earlier one.
    pub fn mark_if(self, condition: bool, mark: Mark) -> Self {
        Self { mark: condition.then_some(mark).or(self.mark), ..self }
    }

    pub(super) fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        visit(&mut self.glyph);
        visit(&mut self.label);
    }
}

/// A place on a board, where items stand.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Cell {
    /// Unique in the scene. It is also read out as the cell's name, so it should end with its coordinates.
    pub id: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
}

impl Cell {
    pub fn new(id: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        Self { id: id.into(), items: items.into_iter().collect(), mark: None }
    }

    /// Sets the mark if `condition` holds; a later mark replaces an earlier one.
    pub fn mark_if(self, condition: bool, mark: Mark) -> Self {
        Self { mark: condition.then_some(mark).or(self.mark), ..self }
    }
}

/// The colour of a glyph. Glyphs must differ without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Dim,
    Strong,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}

/// Why something deserves a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// The latest move touched it.
    Last,
    /// It wins or scores: the winning line, the card that holds the trick.
    Winning,
    /// It is in danger or in conflict: a king in check.
    Warning,
}
