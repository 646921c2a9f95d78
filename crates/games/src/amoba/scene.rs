//! The sheet; a tap on an empty square marks it.

use liget_engine::scene::{Cell, Form, Grid, Item, Mark, Scene, Skin, Slot, Tone};
use liget_engine::{Coord, Seat, text};

use super::View;

pub fn draw(view: &View) -> Scene {
    let grid = Grid::numbered(Skin::Paper, view.size(), view.size(), |row, column| {
        let square = Coord::new(row, column);
        Cell::new(square.to_string(), view.owner(square).map(|seat| sign(format!("sign-{square}"), seat)))
            .mark_if(view.last == Some(square), Mark::Last)
            .mark_if(view.winning.contains(&square), Mark::Winning)
    });
    Scene::new()
        .sides(Seat::BOTH.map(|seat| sign(format!("side-{}", seat.number()), seat)))
        .with(grid)
        .ask(text!("which-square"), text!("how-to-mark"))
        .form(Form::single(Slot::tap(view.empty_squares().map(|square| (square, square)))))
}

fn sign(id: String, seat: Seat) -> Item {
    match seat {
        Seat::FIRST => Item::new(id, "cross", "X", text!("cross")).tone(Tone::Cyan),
        _ => Item::new(id, "nought", "O", text!("nought")).tone(Tone::Red),
    }
}
