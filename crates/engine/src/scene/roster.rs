//! How each of many players has fared, where a column for each would not fit.

use schemars::JsonSchema;
use serde::Serialize;

use super::Item;
use crate::Text;

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Roster {
    pub title: Option<Text>,
    pub entries: Vec<RosterEntry>,
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct RosterEntry {
    pub name: Text,
    /// What they chose or held.
    pub items: Vec<Item>,
    /// What came of it, in a few characters.
    pub outcome: Text,
    pub has_won: bool,
}

impl Roster {
    pub(super) fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        self.title.iter_mut().for_each(&mut *visit);
        for RosterEntry { name, items, outcome, has_won: _ } in &mut self.entries {
            visit(name);
            items.iter_mut().for_each(|item| item.each_text(visit));
            visit(outcome);
        }
    }
}
