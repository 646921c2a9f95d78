//! The rack; a tap anywhere in a column drops a disc there.

use liget_engine::scene::{Cell, Form, Grid, Item, Mark, Scene, Skin, Slot, Tone};
use liget_engine::{Seat, text};

use super::View;
use super::cells::{COLUMNS, ROWS, cell};

pub fn draw(view: &View) -> Scene {
    let rack = view.rack();
    let id = |row: usize, column: usize| format!("{},{}", row + 1, column + 1);
    let last = view.last.and_then(|last| {
        let column = last.number() - 1;
        (0..ROWS).find(|&row| rack.owner(row, column).is_some()).map(|row| (row, column))
    });
    let grid = Grid::numbered(Skin::Rack, ROWS, COLUMNS, |row, column| {
        let disc = rack.owner(row, column).map(|seat| disc(format!("disc-{}", id(row, column)), seat));
        Cell::new(id(row, column), disc)
            .mark_if(last == Some((row, column)), Mark::Last)
            .mark_if(rack.winning_cells() & cell(row, column) != 0, Mark::Winning)
    });
    let targets =
        rack.open_columns().flat_map(|column| (0..ROWS).map(move |row| (id(row, column.number() - 1), column)));
    Scene::new()
        .sides(Seat::BOTH.map(|seat| disc(format!("side-{}", seat.number()), seat)))
        .with(Grid { row_labels: Vec::new(), ..grid })
        .ask(text!("which-column"), text!("how-to-drop"))
        .form(Form::single(Slot::tap(targets)))
}

fn disc(id: String, seat: Seat) -> Item {
    match seat {
        Seat::FIRST => Item::new(id, "disc-light", "○", text!("light-disc")).tone(Tone::Yellow),
        _ => Item::new(id, "disc-dark", "●", text!("dark-disc")).tone(Tone::Red),
    }
}
