//! The rack; a tap anywhere in a column drops a disc there.

use liget_engine::scene::{Form, Grid, Item, Mark, Scene, Skin, Slot, Tone};
use liget_engine::{Coord, Seat, Text, text};

use super::View;
use super::cells::{COLUMNS, ROWS, cell};

pub fn draw(view: &View) -> Scene {
    let rack = view.rack();
    let winning = rack.winning_cells();
    let last = view
        .last
        .and_then(|last| column_at(last.number() - 1).find(|&Coord { row, column }| rack.owner(row, column).is_some()));
    let grid = Grid::of_coords(Skin::Rack, ROWS, COLUMNS, |at @ Coord { row, column }| {
        let mark = (winning & cell(row, column) != 0).then_some(Mark::Winning);
        let disc = rack.owner(row, column).map(|seat| disc(at.id_after("disc-"), seat));
        (disc, mark.or((last == Some(at)).then_some(Mark::Last)))
    });
    let open = rack.open_columns().flat_map(|column| column_at(column.number() - 1));
    let tap = Slot::tap_coords(open, |at, value| value.push((b'1' + at.column as u8).into()));
    Scene::new()
        .sides([disc("side-1".into(), Seat::FIRST), disc("side-2".into(), Seat::SECOND)])
        .with(Grid { row_labels: Vec::new(), ..grid })
        .ask(text!("which-column"), text!("how-to-drop"))
        .form(Form::single(tap))
}

fn column_at(column: usize) -> impl Iterator<Item = Coord> {
    (0..ROWS).map(move |row| Coord::new(row, column))
}

fn disc(id: String, seat: Seat) -> Item {
    match seat {
        Seat::FIRST => Item::new(id, "disc-light", Text::fixed("○"), text!("light-disc")).tone(Tone::Yellow),
        _ => Item::new(id, "disc-dark", Text::fixed("●"), text!("dark-disc")).tone(Tone::Red),
    }
}
