//! The sheet; a tap on an empty square marks it.

use liget_engine::scene::{Form, Grid, Item, Mark, Scene, Skin, Slot, Tone};
use liget_engine::{Coord, Seat, Text, text};

use super::View;

pub fn draw(view: &View) -> Scene {
    let grid = Grid::of_coords(Skin::Paper, view.size(), view.size(), |square| {
        let mark = view.winning.contains(&square).then_some(Mark::Winning);
        let sign = view.owner(square).map(|seat| sign(square.id_after("sign-"), seat));
        (sign, mark.or((view.last == Some(square)).then_some(Mark::Last)))
    });
    Scene::new()
        .sides(Seat::BOTH.map(|seat| sign(format!("side-{}", seat.number()), seat)))
        .with(grid)
        .ask(text!("which-square"), text!("how-to-mark"))
        .form(Form::single(Slot::tap_coords(view.empty_squares(), Coord::write)))
}

fn sign(id: String, seat: Seat) -> Item {
    match seat {
        Seat::FIRST => Item::new(id, "cross", Text::fixed("X"), text!("cross")).tone(Tone::Cyan),
        _ => Item::new(id, "nought", Text::fixed("O"), text!("nought")).tone(Tone::Red),
    }
}
