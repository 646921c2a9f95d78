//! The track, each seat's pieces and the die. A tap on a piece moves it.

use liget_engine::scene::{Cell, Entry, Figure, Form, Item, Mark, Rows, Scene, Slot, Tone, Widget};
use liget_engine::{Seat, Text, text};

use super::Simple;
use super::race::{HOME, START};
use crate::kinevet::Piece;

const FIELDS_PER_ROW: usize = 7;
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

pub fn draw(view: &Simple) -> Scene {
    let scene = Scene::new()
        .sides(Seat::BOTH.map(side))
        .with(Widget::Track {
            fields: (START..HOME).map(|number| field(view, number)).collect(),
            per_row: FIELDS_PER_ROW,
        })
        .with(Rows { title: None, header: Vec::new(), rows: Seat::BOTH.map(|seat| roster(view, seat)).into() });
    if view.pieces.winner().is_some() {
        return scene;
    }
    let movable = || view.pieces.running(view.turn);
    scene
        .with(Widget::Stage { figures: vec![die(view)] })
        .ask(text!("which-piece"), Text::join(movable().map(Piece::number), " / "))
        .form(Form::single(Slot::tap(movable().map(|piece| (id(view.turn, piece), piece)))))
        .forms(movable().map(|piece| Form::button(text!("move-piece", piece = piece.number()), piece)))
}

fn field(view: &Simple, number: u8) -> Cell {
    let (race, mover) = (view.pieces, view.turn.other());
    let is_in_reach = race.running(view.turn).any(|piece| race.landing(view.turn, piece, view.roll) == number);
    Cell::new(format!("field-{number}"), race.standing_on(number).map(|(seat, piece)| pawn(seat, piece)))
        .mark_if(view.last.is_some_and(|piece| race.field(mover, piece) == number), Mark::Last)
        .mark_if(is_in_reach && race.winner().is_none() && race.victim_on(number).is_some(), Mark::Warning)
}

/// Where a seat's pieces stand, and where the roll would take them.
fn roster(view: &Simple, seat: Seat) -> Vec<Entry> {
    let is_to_move = seat == view.turn && view.pieces.winner().is_none();
    let entries = |piece| {
        let (field, landing) = (view.pieces.field(seat, piece), view.pieces.landing(seat, piece, view.roll));
        let place = match landing {
            _ if field == HOME => text!("at-home"),
            _ if !is_to_move => text!("on-field", field),
            HOME => text!("would-come-home", field),
            _ => text!("would-move", field, landing),
        };
        // A piece that has left the track keeps its id, so the browser carries it here.
        let id = if field == HOME { id(seat, piece) } else { format!("listed-{}", id(seat, piece)) };
        [Entry::Items(vec![Item { id, ..pawn(seat, piece) }]), Entry::Text(place)]
    };
    [Entry::text(seat)].into_iter().chain(Piece::BOTH.into_iter().flat_map(entries)).collect()
}

fn die(&Simple { turn, roll, .. }: &Simple) -> Figure {
    let face = PIPS[usize::from(roll) - 1].map(|pips| format!("│ {pips} │\n")).concat();
    let art = format!("┌───────┐\n{face}└───────┘");
    Figure { item: Item::new("die", format!("die-{roll}"), art, text!("die", roll)), caption: turn.into() }
}

fn id(seat: Seat, piece: Piece) -> String {
    format!("piece-{}-{piece}", seat.number())
}

fn looks(seat: Seat) -> (&'static str, [&'static str; 2], Tone, Text) {
    match seat {
        Seat::FIRST => ("pawn-yellow", ["①", "②"], Tone::Yellow, text!("yellow")),
        _ => ("pawn-red", ["❶", "❷"], Tone::Red, text!("red")),
    }
}

fn pawn(seat: Seat, piece: Piece) -> Item {
    let (sprite, glyphs, tone, colour) = looks(seat);
    let label = text!("piece", colour, piece = piece.number());
    Item::new(id(seat, piece), format!("{sprite}-{piece}"), glyphs[piece.index()], label).tone(tone)
}

fn side(seat: Seat) -> Item {
    let (sprite, glyphs, tone, colour) = looks(seat);
    Item::new(format!("side-{}", seat.number()), sprite, glyphs.join(" "), colour).tone(tone)
}
