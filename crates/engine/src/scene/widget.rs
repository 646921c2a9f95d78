//! The layouts that a scene is made of.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use schemars::JsonSchema;
use serde::Serialize;

use super::{CardTable, Cell, Course, Field, Item, Roster};
use crate::{Seat, Text};

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Widget {
    Grid(Grid),
    Graph(Graph),
    /// Numbered fields, from 1, that pieces run along.
    Track {
        fields: Vec<Cell>,
        per_row: usize,
    },
    Course(Course),
    Cards(Cards),
    CardTable(CardTable),
    /// Like things to count, a heap a line.
    Heaps {
        heaps: Vec<Heap>,
    },
    River(River),
    Rows(Rows),
    Roster(Roster),
    /// A word in large letters; an item's glyph is its letter, or `_`.
    Word {
        letters: Vec<Item>,
    },
    /// Large figures side by side: hands, a coin, a die, a gallows.
    Stage {
        figures: Vec<Figure>,
    },
    /// A sentence or two.
    Note {
        text: Text,
        skin: NoteSkin,
    },
    /// Words that each lead to the next, the latest last.
    Chain {
        title: Text,
        links: Vec<Item>,
    },
    /// Number lines, one below another.
    Gauges {
        gauges: Vec<Gauge>,
    },
}

/// What a note is written on. A terminal shows them all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum NoteSkin {
    Plain,
    /// A card that is read out: a question.
    Card,
    /// A speech bubble from the left.
    LeftBubble,
    /// A speech bubble from the right.
    RightBubble,
    /// A key to the glyphs, of no use where there is artwork.
    Legend,
}

impl NoteSkin {
    pub fn note(self, text: Text) -> Widget {
        Widget::Note { text, skin: self }
    }
}

/// The whole numbers from 1 to `max`, with those from `low` to `high` lit.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Gauge {
    pub label: Text,
    pub low: u32,
    pub high: u32,
    pub max: u32,
    /// The lit part in words.
    pub reading: Text,
}

/// A rectangular board.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Grid {
    pub title: Option<Text>,
    pub skin: Skin,
    /// One for each column.
    pub column_labels: Vec<String>,
    /// One for each row, or none where rows are never named.
    pub row_labels: Vec<String>,
    /// Row by row, from the top left.
    pub cells: Vec<Cell>,
}

impl Grid {
    /// A board whose rows and columns count from 1 at the top left. `cell` gets them from 0.
    pub fn numbered(skin: Skin, rows: usize, columns: usize, mut cell: impl FnMut(usize, usize) -> Cell) -> Self {
        let cells = (0..rows * columns).map(|index| cell(index / columns, index % columns)).collect();
        Self::with_numbers(skin, rows, columns, cells)
    }

    pub(super) fn with_numbers(skin: Skin, rows: usize, columns: usize, cells: Vec<Cell>) -> Self {
        let labels = |count: usize| (1..=count).map(|number| number.to_string()).collect();
        Self { title: None, skin, column_labels: labels(columns), row_labels: labels(rows), cells }
    }
}

/// What a grid is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Skin {
    /// Squared paper.
    Paper,
    /// An upright rack that items fall into.
    Rack,
    /// Light and dark squares, light at the top left.
    Chequered,
    Sea,
    /// Paper with a heavy line after every third row and column. Strong items are printed on it; the others are
    /// written in, and a terminal puts a tick after them.
    Boxes,
    /// Tiles that touch, so that their lines join. In a terminal their glyphs are three columns wide.
    Tiles,
    /// The green cloth of a gaming table.
    Felt,
}

/// Points joined by horizontal and vertical lines.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Graph {
    /// One for each `x`.
    pub column_labels: Vec<String>,
    /// One for each `y`, from the top.
    pub row_labels: Vec<String>,
    pub points: Vec<Point>,
    /// Pairs of indices into `points`.
    pub lines: Vec<[usize; 2]>,
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Point {
    pub x: usize,
    pub y: usize,
    pub cell: Cell,
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Cards {
    pub title: Text,
    pub spread: Spread,
    /// Whose they are, if anyone's.
    pub seat: Option<Seat>,
    pub cards: Vec<Item>,
}

/// How cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Spread {
    /// The viewer's own, numbered by position.
    Hand,
    /// Face up in the middle of the table: a trick, a showdown.
    Table,
    /// Face up but out of play, so small: the last trick. One line in a terminal.
    Aside,
    /// Face down in someone's hand. Only their number matters.
    Hidden,
    /// Face down in a stack. Only their number matters.
    Stack,
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Heap {
    pub label: Text,
    pub items: Vec<Item>,
}

/// Two banks and a boat.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct River {
    pub left: Vec<Item>,
    pub right: Vec<Item>,
    pub boat: Item,
    pub boat_on_right: bool,
}

/// A table of words and items: a history, a standing.
#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Rows {
    pub title: Option<Text>,
    /// One for each column, or none.
    pub header: Vec<Text>,
    pub rows: Vec<Vec<Entry>>,
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Entry {
    Text(Text),
    Items(Vec<Item>),
}

impl Entry {
    pub fn text(text: impl Into<Text>) -> Self {
        Self::Text(text.into())
    }
}

#[derive(Clone, Debug, Hash, Serialize, JsonSchema)]
pub struct Figure {
    pub item: Item,
    pub caption: Text,
}

macro_rules! widget_from {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Widget {
            fn from(widget: $kind) -> Self {
                Self::$kind(widget)
            }
        }
    )*};
}
widget_from!(Grid, Graph, Course, Cards, CardTable, River, Rows, Roster);

impl From<Text> for Widget {
    fn from(text: Text) -> Self {
        NoteSkin::Plain.note(text)
    }
}

impl Widget {
    /// Those of a board.
    pub(crate) fn cells(&self) -> impl Iterator<Item = &Cell> {
        let (cells, points, fields): (&[Cell], &[Point], &[Field]) = match self {
            Self::Grid(Grid { cells, .. }) | Self::Track { fields: cells, .. } => (cells, &[], &[]),
            Self::Graph(graph) => (&[], &graph.points, &[]),
            Self::Course(course) => (&[], &[], &course.fields),
            _ => (&[], &[], &[]),
        };
        cells.iter().chain(points.iter().map(|point| &point.cell)).chain(fields.iter().map(|field| &field.cell))
    }

    /// Hashes all but the items and marks of its [cells](Self::cells).
    pub(crate) fn hash_frame(&self, state: &mut impl Hasher) {
        match self {
            Self::Grid(Grid { title, skin, column_labels, row_labels, cells: _ }) => {
                (title, skin, column_labels, row_labels).hash(state);
            }
            Self::Track { per_row, fields: _ } => per_row.hash(state),
            Self::Graph(Graph { column_labels, row_labels, points, lines }) => {
                (column_labels, row_labels, lines).hash(state);
                points.iter().for_each(|Point { x, y, cell: _ }| (x, y).hash(state));
            }
            Self::Course(Course { columns, rows, fields, routes }) => {
                (columns, rows, routes).hash(state);
                fields.iter().for_each(|Field { x, y, role, tone, cell: _ }| (x, y, role, tone).hash(state));
            }
            other => other.hash(state),
        }
        discriminant(self).hash(state);
        self.cells().for_each(|cell| cell.id.hash(state));
    }

    pub(super) fn each_text(&mut self, visit: &mut dyn FnMut(&mut Text)) {
        fn in_items<'a>(items: impl IntoIterator<Item = &'a mut Item>, visit: &mut dyn FnMut(&mut Text)) {
            items.into_iter().for_each(|item| item.each_text(visit));
        }
        match self {
            Self::Grid(Grid { title, cells, .. }) => {
                title.iter_mut().for_each(&mut *visit);
                in_items(cells.iter_mut().flat_map(|cell| &mut cell.items), visit);
            }
            Self::Graph(graph) => in_items(graph.points.iter_mut().flat_map(|point| &mut point.cell.items), visit),
            Self::Track { fields, .. } => in_items(fields.iter_mut().flat_map(|field| &mut field.items), visit),
            Self::Course(Course { fields, routes, .. }) => {
                routes.iter_mut().flat_map(|route| &mut route.yard.owner).for_each(&mut *visit);
                in_items(fields.iter_mut().flat_map(|field| &mut field.cell.items), visit);
            }
            Self::Roster(roster) => roster.each_text(visit),
            Self::Cards(Cards { title, cards, .. }) => {
                visit(title);
                in_items(cards, visit);
            }
            Self::CardTable(table) => table.each_text(visit),
            Self::Heaps { heaps } => {
                for Heap { label, items } in heaps {
                    visit(label);
                    in_items(items, visit);
                }
            }
            Self::River(River { left, right, boat, .. }) => in_items(left.iter_mut().chain(right).chain([boat]), visit),
            Self::Rows(Rows { title, header, rows }) => {
                title.iter_mut().chain(header).for_each(&mut *visit);
                for entry in rows.iter_mut().flatten() {
                    match entry {
                        Entry::Text(text) => visit(text),
                        Entry::Items(items) => in_items(items, visit),
                    }
                }
            }
            Self::Word { letters } => in_items(letters, visit),
            Self::Stage { figures } => {
                for Figure { item, caption } in figures {
                    item.each_text(visit);
                    visit(caption);
                }
            }
            Self::Note { text, .. } => visit(text),
            Self::Chain { title, links } => {
                visit(title);
                in_items(links, visit);
            }
            Self::Gauges { gauges } => {
                gauges.iter_mut().flat_map(|gauge| [&mut gauge.label, &mut gauge.reading]).for_each(visit);
            }
        }
    }
}
