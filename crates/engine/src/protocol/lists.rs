//! The lists of questions and words that people keep in a hall.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ListKind {
    Questions,
    Words,
}

/// An entry of `/api/lists`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ListEntry {
    pub id: String,
    pub name: String,
    pub kind: ListKind,
    /// How many questions or words it has.
    pub count: u32,
}

/// `/api/lists/ID`, and the answer to an upload.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct OwnList {
    #[serde(flatten)]
    pub entry: ListEntry,
    pub items: ListItems,
    /// Those of the upload. They are not kept.
    pub problems: Vec<ListProblem>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum ListItems {
    Questions(Vec<ListQuestion>),
    Words(Vec<String>),
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ListQuestion {
    pub question: String,
    /// Null if the answer is typed.
    pub choices: Option<Vec<String>>,
    /// The texts that count as right.
    pub answers: Vec<String>,
    /// The answer's value, with a decimal point, where its text alone leaves that in doubt. An edit may leave it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    /// How far a typed number may be off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tolerance: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ListProblem {
    /// The line or row, from 1. Null for the file as a whole.
    pub line: Option<usize>,
    pub text: String,
    /// The cells of a row that was left out because it is broken, so that it can be corrected.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<String>,
    /// With `cells`: how many of the items came before that row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
}
