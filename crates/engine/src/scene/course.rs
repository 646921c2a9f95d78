//! A board on which each side races along a route of its own.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Cell, Tone};
use crate::Text;

/// Fields at places of a grid, whose `x` and `y` count from 0 at the top left.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Course {
    pub columns: usize,
    pub rows: usize,
    pub fields: Vec<Field>,
    pub routes: Vec<Route>,
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Field {
    pub x: usize,
    pub y: usize,
    pub role: FieldRole,
    /// That of the route that it belongs to; plain if all share it.
    pub tone: Tone,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FieldRole {
    /// Where a piece waits to come in.
    Yard,
    /// The first of a route. It shows an arrow to the second.
    Start,
    Road,
    /// Where a piece is home.
    Goal,
    /// Where a die is thrown. It covers two columns and two rows.
    Tray,
}

/// The way of the pieces that have its tone.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Route {
    pub tone: Tone,
    /// Indices into `fields`, from start to finish.
    pub fields: Vec<usize>,
    pub yard: Yard,
}

/// The square of the board that a route's side has to itself.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Yard {
    pub x: usize,
    pub y: usize,
    pub size: usize,
    /// Whose it is; none if nobody plays from it.
    pub owner: Option<Text>,
}
