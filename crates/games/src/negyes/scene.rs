//! The rack; a tap anywhere in a column drops a disc there.

use std::sync::LazyLock;

use liget_engine::scene::{Cell, Form, Grid, Item, Mark, Scene, Skin, Slot, Target, Tone};
use liget_engine::{Seat, Text, text};

use super::View;
use super::cells::{COLUMNS, ROWS, cell};

/// `row,column`, by row and column. A scene has each twice, and formatting them would be most of its cost.
static IDS: LazyLock<[[String; COLUMNS]; ROWS]> =
    LazyLock::new(|| std::array::from_fn(|row| std::array::from_fn(|column| format!("{},{}", row + 1, column + 1))));

pub fn draw(view: &View) -> Scene {
    let (rack, ids, glyphs) = (view.rack(), &*IDS, ["○", "●"].map(Text::from));
    let winning = rack.winning_cells();
    let disc = |id: String, seat: Seat| match seat {
        Seat::FIRST => Item::new(id, "disc-light", glyphs[0].clone(), text!("light-disc")).tone(Tone::Yellow),
        _ => Item::new(id, "disc-dark", glyphs[1].clone(), text!("dark-disc")).tone(Tone::Red),
    };
    let last = view.last.and_then(|last| {
        let column = last.number() - 1;
        (0..ROWS).find(|&row| rack.owner(row, column).is_some()).map(|row| (row, column))
    });
    let grid = Grid::numbered(Skin::Rack, ROWS, COLUMNS, |row, column| {
        let id = &ids[row][column];
        Cell::new(id, rack.owner(row, column).map(|seat| disc(["disc-", id].concat(), seat)))
            .mark_if(last == Some((row, column)), Mark::Last)
            .mark_if(winning & cell(row, column) != 0, Mark::Winning)
    });
    let mut targets = Vec::with_capacity(ROWS * COLUMNS);
    for index in rack.open_columns().map(|column| column.number() - 1) {
        let value = &grid.column_labels[index];
        targets.extend(ids.iter().map(|row| Target { id: row[index].clone(), value: value.clone() }));
    }
    Scene::new()
        .sides([disc("side-1".into(), Seat::FIRST), disc("side-2".into(), Seat::SECOND)])
        .with(Grid { row_labels: Vec::new(), ..grid })
        .ask(text!("which-column"), text!("how-to-drop"))
        .form(Form::single(Slot::Tap { targets }))
}
