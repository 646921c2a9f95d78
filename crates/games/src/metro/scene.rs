//! The board and the hand. One taps a cell, and then a tile that fits there.

use std::collections::BTreeMap;

use liget_engine::scene::{Cell, Entry, Form, Grid, Item, Mark, Rows, Scene, Skin, Slot, Tone};
use liget_engine::{Coord, Seat, Text, text};

use super::board::{Placed, SIZE, Tile};
use super::{Move, Stage, View};

/// Each seat's tiles by type: single track for the first, and double for the second.
const TRACKS: [[&str; 6]; 2] = [[" └─", " ┌─", "─┐ ", "─┘ ", " │ ", "───"], [" ╚═", " ╔═", "═╗ ", "═╝ ", " ║ ", "═══"]];
/// The same with a badge, in the place of the star.
const BADGED: [[&str; 6]; 2] = [["*└─", "*┌─", "─┐*", "─┘*", "*│ ", "─*─"], ["*╚═", "*╔═", "═╗*", "═╝*", "*║ ", "═*═"]];
const SCORES: &str = "*";
const LATEST: &str = "•";

pub fn draw(view: &View) -> Scene {
    let table = &view.table;
    let grid = Grid::numbered(Skin::Tiles, SIZE, SIZE, |row, column| {
        let at = Coord::new(row, column);
        let scores = table.board.scores_at(at);
        let badge = if scores { Some(SCORES) } else { (table.last == Some(at)).then_some(LATEST) };
        let tile = table.board.get(at).map(|placed| item(format!("tile-{at}"), placed, badge));
        Cell::new(at.to_string(), tile).mark_if(table.last == Some(at), Mark::Last)
    });
    let side = |seat: Seat| item(format!("side-{}", seat.number()), Placed { tile: Tile(6), seat }, None);
    let is_over = matches!(table.stage, Stage::Agreed | Stage::Blocked);
    let hand = view.seat.filter(|_| !is_over).map(|seat| hand(&view.hand, seat));
    let scene = Scene::new().sides(Seat::BOTH.map(side)).with(grid).with_all(hand);
    match table.stage {
        Stage::Offered => scene
            .ask(text!("end-it"), text!("how-to-answer"))
            .forms([Form::button(text!("accept"), Move::End), Form::button(text!("decline"), Move::Decline)]),
        Stage::Declined => {
            scene.ask(text!("which-tile"), text!("how-to-lay", example = example(view))).forms(laying_forms(view))
        }
        _ => scene
            .ask(text!("which-tile"), text!("how-to-lay-or-end", example = example(view)))
            .forms(laying_forms(view))
            .form(Form::button(text!("offer"), Move::End)),
    }
}

/// A move that the viewer could make, if there is one.
fn example(View { hand, table, .. }: &View) -> String {
    let fitting = |at| hand.iter().find(|&&tile| table.fits(at, tile)).map(|tile| format!("{at},{}", tile.0));
    Coord::all(SIZE).find_map(fitting).unwrap_or_default()
}

pub fn name(Tile(number): Tile) -> Text {
    text!("tile", number)
}

fn item(id: String, Placed { tile, seat }: Placed, badge: Option<&str>) -> Item {
    let glyphs = if badge.is_some() { BADGED } else { TRACKS }[seat.index()];
    let glyph = glyphs[usize::from(tile.0.clamp(1, 6) - 1)].replace('*', badge.unwrap_or_default());
    Item::new(id, format!("tile-{}-{}", tile.0, seat.number()), glyph, text!("owned", tile = name(tile), player = seat))
        .tone(if seat == Seat::FIRST { Tone::Yellow } else { Tone::Cyan })
        .mark_if(badge == Some(SCORES), Mark::Winning)
}

fn hand_id(position: usize) -> String {
    format!("hand-{}", position + 1)
}

/// Each tile lies under the number of its type.
fn hand(tiles: &[Tile], seat: Seat) -> Rows {
    let header = [text!("type")].into_iter().chain(tiles.iter().map(|tile| format!(" {}", tile.0).into()));
    let tile = |(position, &tile)| Entry::Items(vec![item(hand_id(position), Placed { tile, seat }, None)]);
    let row = [Entry::Text(text!("your-tiles"))].into_iter().chain(tiles.iter().enumerate().map(tile));
    Rows { title: None, header: header.collect(), rows: vec![row.collect()] }
}

/// Cells that take the same tiles share a form.
fn laying_forms(View { hand, table, .. }: &View) -> impl Iterator<Item = Form> {
    let mut cells_by_fit: BTreeMap<Vec<usize>, Vec<Coord>> = BTreeMap::new();
    for at in Coord::all(SIZE) {
        cells_by_fit
            .entry((0..hand.len()).filter(|&position| table.fits(at, hand[position])).collect())
            .or_default()
            .push(at);
    }
    cells_by_fit.into_iter().filter(|(positions, _)| !positions.is_empty()).map(|(positions, cells)| {
        let tiles = positions.into_iter().map(|position| (hand_id(position), hand[position].0));
        Form::new("{},{}", [Slot::tap(cells.into_iter().map(|at| (at, at))), Slot::tap(tiles)])
    })
}
