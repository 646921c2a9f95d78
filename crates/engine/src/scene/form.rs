//! How taps become the line that a person would have typed.

use schemars::JsonSchema;
use serde::Serialize;

use super::Item;
use crate::Text;

/// One way to move. Its slots are filled in order, and each value replaces the next `{}` of the template.
///
/// A scene's forms are alternatives: all are open until a tap rules some out. So chess has a form for each piece, whose
/// first slot is its square and whose second is where it may go.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Form {
    pub template: String,
    pub slots: Vec<Slot>,
    /// The button that sends the line. Without one, filling the last slot sends it.
    pub button: Option<Text>,
    /// What to ask before the button's line is sent, as it cannot be taken back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirm: Option<Text>,
    /// Whether the form is offered out of turn too.
    #[serde(skip)]
    pub any_time: bool,
}

impl Form {
    pub fn new(template: impl Into<String>, slots: impl IntoIterator<Item = Slot>) -> Self {
        Self {
            template: template.into(),
            slots: slots.into_iter().collect(),
            button: None,
            confirm: None,
            any_time: false,
        }
    }

    /// A form whose one slot is the whole line.
    pub fn single(slot: Slot) -> Self {
        Self::new("{}", [slot])
    }

    /// A button that sends a fixed line.
    pub fn button(label: Text, line: impl ToString) -> Self {
        Self::new(line.to_string(), []).sent_by(label)
    }

    pub fn sent_by(self, button: Text) -> Self {
        Self { button: Some(button), ..self }
    }

    pub fn confirmed_by(self, question: Text) -> Self {
        Self { confirm: Some(question), ..self }
    }

    pub fn any_time(self) -> Self {
        Self { any_time: true, ..self }
    }

    pub(super) fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        self.button.iter_mut().chain(&mut self.confirm).for_each(&mut *visit);
        for slot in &mut self.slots {
            match slot {
                Slot::Tap { .. } | Slot::TapSeveral { .. } => {}
                Slot::Choose { label, choices } => {
                    visit(label);
                    choices.iter_mut().for_each(|choice| choice.item.each_text(visit));
                }
                Slot::Slider { label, presets, .. } => {
                    visit(label);
                    presets.iter_mut().for_each(|preset| visit(&mut preset.label));
                }
                Slot::Number { label, .. } | Slot::Words { label, .. } => visit(label),
            }
        }
    }
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Slot {
    /// One of the scene's cells or items.
    Tap { targets: Vec<Target> },
    /// From `min` to `max` different cells or items, their values joined by `separator`. It is a form's last slot, and
    /// the form needs a button.
    TapSeveral { targets: Vec<Target>, min: usize, max: usize, separator: String },
    /// One of a palette that appears while this slot is open: hand signs, colours, digits.
    Choose { label: Text, choices: Vec<Choice> },
    /// A typed whole number.
    Number { label: Text, min: i64, max: i64 },
    /// A whole number that is slid to, typed or picked from the presets. It is a form's last slot, and the form needs a
    /// button.
    Slider { label: Text, min: i64, max: i64, presets: Vec<Preset> },
    /// Typed text.
    Words { label: Text, max_chars: usize },
}

impl Slot {
    /// A tap on one of these `(id, value)` pairs.
    pub fn tap<I: ToString, V: ToString>(targets: impl IntoIterator<Item = (I, V)>) -> Self {
        Self::Tap { targets: targets.into_iter().map(|(id, value)| Target::new(id, value)).collect() }
    }

    /// A choice among these `(item, value)` pairs.
    pub fn choose<V: ToString>(label: Text, choices: impl IntoIterator<Item = (Item, V)>) -> Self {
        let choices = choices.into_iter().map(|(item, value)| Choice { item, value: value.to_string() }).collect();
        Self::Choose { label, choices }
    }
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Target {
    /// The id of a cell or an item.
    pub id: String,
    pub value: String,
}

impl Target {
    pub fn new(id: impl ToString, value: impl ToString) -> Self {
        Self { id: id.to_string(), value: value.to_string() }
    }
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Choice {
    pub item: Item,
    pub value: String,
}

/// A named place on a slider.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Preset {
    pub label: Text,
    pub value: i64,
}
