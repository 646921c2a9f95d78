//! The cross, with a die in the yard of whoever rolls. A tap rolls it, and a tap on a piece or its landing moves that.

use liget_engine::scene::{Cell, Course, Field, FieldRole, Form, Item, Mark, NoteSkin, Route, Scene, Slot, Tone, Yard};
use liget_engine::{Seat, Text, text};

use super::board::{CORNERS, LAST, RING, START, YARD, ring_field};
use super::layout::{self, Place, SIDE, YARD_SIDE, YARDS};
use super::{Full, Turn, typed_roll};
use crate::kinevet::{FACES, Move, Piece};

/// By corner, with the names that sprites and ids use.
const COLOURS: [(&str, Tone); CORNERS] =
    [("yellow", Tone::Yellow), ("blue", Tone::Blue), ("red", Tone::Red), ("green", Tone::Green)];

pub fn draw(view: &Full) -> Scene {
    let sides = Seat::all(view.pieces.players()).map(|seat| side(view, seat));
    let scene = Scene::new().sides(sides).with(course(view));
    if is_over(view) {
        return scene;
    }
    let corner = view.pieces.corner(view.turn);
    let Some(roll) = view.roll else {
        let is_again = view.last.is_some_and(|last| last.seat == view.turn && last.roll == FACES);
        return scene
            .ask(if is_again { text!("roll-again") } else { text!("please-roll") }, typed_roll())
            .form(Form::single(Slot::tap([(tray_id(corner), Move::Roll)])));
    };
    let mut targets = Vec::new();
    for (piece, landing) in view.choices() {
        for step in [view.pieces.step(view.turn, piece), landing] {
            // All the pieces of a yard have one landing, which the first of them takes.
            let id = field_id(corner, piece, step);
            if targets.iter().all(|(taken, _)| *taken != id) {
                targets.push((id, piece));
            }
        }
    }
    scene
        .with(NoteSkin::Legend.note(Text::join(view.choices().map(|choice| prospect(view, choice)), "; ")))
        .ask(text!("which-piece", roll), Text::join(view.choices().map(|(piece, _)| piece.number()), " / "))
        .form(Form::single(Slot::tap(targets)))
}

fn is_over(view: &Full) -> bool {
    view.is_won() || view.playing.len() < 2
}

/// What a piece would do, for those who cannot point at it.
fn prospect(view: &Full, (piece, landing): (Piece, u8)) -> Text {
    let (name, from) = (glyph(view.pieces.corner(view.turn), piece), view.pieces.step(view.turn, piece));
    match view.pieces.victim(view.turn, landing) {
        Some((owner, victim)) => text!("would-hit", name, victim = glyph(view.pieces.corner(owner), victim)),
        None if from == YARD => text!("would-come-out", name),
        None if from <= RING && landing > RING => text!("would-come-home", name),
        None => text!("would-move", name),
    }
}

fn course(view: &Full) -> Course {
    let mut fields = bare_fields();
    let places: Vec<Place> = fields.iter().map(|field| (field.x, field.y)).collect();
    let index = |place: Place| places.iter().take_while(|it| **it != place).count();
    for seat in Seat::all(view.pieces.players()) {
        let corner = view.pieces.corner(seat);
        for piece in Piece::FOUR {
            let cell = &mut fields[index(layout::of_piece(corner, piece, view.pieces.step(seat, piece)))].cell;
            let has_just_moved = view.last.is_some_and(|last| last.seat == seat && last.piece == Some(piece));
            // Of those who have resigned, only the loser of the last two keeps any pieces.
            if view.playing.contains(seat) || view.pieces.steps(seat) != [YARD; 4] {
                cell.items.push(pawn(corner, piece));
                cell.mark = has_just_moved.then_some(Mark::Last);
            }
        }
        fields[index(layout::tray(corner))].cell.items.extend(die(view, seat));
    }
    for (_, landing) in view.choices().filter(|&(_, landing)| view.pieces.victim(view.turn, landing).is_some()) {
        fields[index(layout::on_route(view.pieces.corner(view.turn), landing))].cell.mark = Some(Mark::Warning);
    }
    let route = |corner: usize| {
        let owner = Seat::all(view.pieces.players()).find(|&seat| view.pieces.corner(seat) == corner);
        Route {
            tone: COLOURS[corner].1,
            fields: (START..=LAST).map(|step| index(layout::on_route(corner, step))).collect(),
            yard: Yard { x: YARDS[corner].0, y: YARDS[corner].1, size: YARD_SIDE, owner: owner.map(Text::from) },
        }
    };
    Course { columns: SIDE, rows: SIDE, routes: (0..CORNERS).map(route).collect(), fields }
}

fn bare_fields() -> Vec<Field> {
    let field = |(x, y): Place, role, tone, id| Field { x, y, role, tone, cell: Cell::new(id, []) };
    let mut fields = Vec::new();
    for (corner, (_, tone)) in COLOURS.into_iter().enumerate() {
        let at = |piece, step, role, tone| {
            field(layout::of_piece(corner, piece, step), role, tone, field_id(corner, piece, step))
        };
        fields.push(field(layout::tray(corner), FieldRole::Tray, tone, tray_id(corner)));
        fields.extend(Piece::FOUR.map(|piece| at(piece, YARD, FieldRole::Yard, tone)));
        let on_route = |step, role, tone| at(Piece::FOUR[0], step, role, tone);
        fields.push(on_route(START, FieldRole::Start, tone));
        fields.extend((START + 1..=RING / CORNERS as u8).map(|step| on_route(step, FieldRole::Road, Tone::Plain)));
        fields.extend((RING + 1..=LAST).map(|step| on_route(step, FieldRole::Goal, tone)));
    }
    fields
}

/// Only in the yard does each piece have a field of its own.
fn field_id(corner: usize, piece: Piece, step: u8) -> String {
    let (colour, _) = COLOURS[corner];
    match ring_field(corner, step) {
        Some(field) => format!("field-{}", field + 1),
        None if step == YARD => format!("{colour}-yard-{piece}"),
        None => format!("{colour}-home-{}", step - RING),
    }
}

fn tray_id(corner: usize) -> String {
    format!("{}-die", COLOURS[corner].0)
}

/// A roll stays in its seat's yard until the next, so that one which allowed no move can be seen too.
fn die(view: &Full, seat: Seat) -> Option<Item> {
    let rolled = |roll: u8| {
        Item::new(format!("die-{}", seat.number()), format!("die-{roll}"), format!("({roll})"), text!("die", roll))
    };
    match (view.roll, view.last) {
        (Some(roll), _) => (seat == view.turn).then(|| rolled(roll).tone(Tone::Strong)),
        _ if seat == view.turn && !is_over(view) => {
            Some(Item::new(format!("die-{}-to-roll", seat.number()), "die", "(?)", text!("die-to-roll")))
        }
        (_, Some(Turn { seat: roller, roll, .. })) if roller == seat => Some(rolled(roll).tone(Tone::Dim)),
        _ => None,
    }
}

fn colour(corner: usize) -> (Text, Text) {
    match COLOURS[corner].1 {
        Tone::Yellow => (text!("yellow"), text!("yellow-letter")),
        Tone::Blue => (text!("blue"), text!("blue-letter")),
        Tone::Red => (text!("red"), text!("red-letter")),
        _ => (text!("green"), text!("green-letter")),
    }
}

fn glyph(corner: usize, piece: Piece) -> Text {
    Text::join([colour(corner).1, piece.number().into()], "")
}

fn pawn(corner: usize, piece: Piece) -> Item {
    let ((name, tone), label) = (COLOURS[corner], text!("piece", colour = colour(corner).0, piece = piece.number()));
    Item::new(format!("{name}-{piece}"), format!("pawn-{name}-{piece}"), glyph(corner, piece), label).tone(tone)
}

fn side(view: &Full, seat: Seat) -> Item {
    let corner = view.pieces.corner(seat);
    let ((name, tone), (label, letter)) = (COLOURS[corner], colour(corner));
    Item::new(format!("side-{}", seat.number()), format!("pawn-{name}"), letter, label).tone(tone)
}
