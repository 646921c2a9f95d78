//! The cell that says which choices are right: by their numbers, their letters or their text.

use liget_engine::Text;

use crate::Number;
use crate::headings::{MAX_CHOICES, Role, role};
use crate::problems::excerpt;
use crate::sheet::Cell;

/// The choices that a key names in each way of reading it; none where it cannot be read so.
pub struct Readings<'a> {
    pub by_position: Vec<&'a Cell>,
    pub by_text: Vec<&'a Cell>,
}

impl<'a> Readings<'a> {
    /// `choices` are the filled ones, each with its number.
    pub fn new(key: &Cell, choices: &[(usize, &'a Cell)]) -> Self {
        let at = |position| choices.iter().find(|choice| choice.0 == position).map(|choice| choice.1);
        let by_position = positions(&key.text).and_then(|all| all.into_iter().map(at).collect());
        let cells = || choices.iter().map(|choice| choice.1);
        let saying = |text: &str| {
            let exact = cells().find(|cell| cell.text == text);
            exact.or_else(|| cells().find(|cell| is_same(&cell.text, text)))
        };
        let several = || key.text.split([',', ';', '|']).take(MAX_CHOICES + 1).map(|it| saying(it.trim())).collect();
        let by_text = saying(&key.text).map(|only| vec![only]).or_else(several);
        Self { by_position: by_position.unwrap_or_default(), by_text: by_text.unwrap_or_default() }
    }

    pub fn differ(&self) -> bool {
        !self.by_position.is_empty() && !self.by_text.is_empty() && self.by_position != self.by_text
    }
}

pub fn quote(choices: &[&Cell]) -> Text {
    Text::join(choices.iter().map(|choice| excerpt(&choice.text)), ", ")
}

/// `2`, `b)`, `Option B` or `1,3`, which a Hungarian spreadsheet stores as 1.3.
pub fn positions(key: &str) -> Option<Vec<usize>> {
    let position = |label: &str| match role(label) {
        Some(Role::Choice(position)) => Some(position),
        _ => None,
    };
    let key = key.strip_suffix(".0").unwrap_or(key);
    let labels = key.split([',', ';', '.', ' ', '(', ')', '&', '|']).filter(|it| !["", "and", "és"].contains(it));
    let is_named = |label: &&str| position(&format!("{label} 1")) == Some(1) && position(label).is_none();
    let plain = |label: &str| position(label).filter(|_| label.chars().all(char::is_alphanumeric));
    let labels = labels.take(2 * MAX_CHOICES).filter(|label| !is_named(label));
    let mut positions: Vec<usize> = labels.map(plain).collect::<Option<_>>()?;
    positions.sort_unstable();
    positions.dedup();
    (!positions.is_empty()).then_some(positions)
}

fn is_same(one: &str, other: &str) -> bool {
    // Three decimals could be thousands, so `1.000` is not `1`.
    let number = |text| Number::typed(text).filter(|number| number.as_thousands().is_none());
    one.to_lowercase() == other.to_lowercase() || number(one).is_some_and(|one| Some(one) == number(other))
}
