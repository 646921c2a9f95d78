//! A state, told by how it differs from the one before.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::scene::{Cell, Form, Item, Mark, Widget};

/// What is left out is as it was.
#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Changes<'a> {
    /// The `version` that they apply to. A client that has another sends `/board`, and gets a whole state.
    pub base: u32,
    pub version: u32,
    /// The state's fields that have changed, other than `scene`. One that has gone is null.
    // Only for the schema. It stays `None`, as `FieldWriter` writes these fields itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "BTreeMap<String, serde_json::Value>", !skip_serializing_if)]
    pub state: Option<Box<RawValue>>,
    /// The scene's widgets from now on. `cells` and `marks` apply after this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub widgets: Option<Vec<NewWidget<'a>>>,
    /// Each replaces the cell with its id.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<&'a Cell>,
    /// By id, the cells of which only the mark has changed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<&'a str, Option<Mark>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sides: Option<&'a [Item]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forms: Option<Vec<&'a Form>>,
    /// The forms are again the last that were not empty.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub forms_again: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum NewWidget<'a> {
    /// The one that had this index.
    Kept(usize),
    Whole(&'a Widget),
}
