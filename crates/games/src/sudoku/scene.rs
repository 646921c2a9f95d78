//! The grid and a number pad. A tap on an empty cell opens the pad, and one on an entry offers to erase it.

use liget_engine::scene::{Cell, Form, Grid, Item, Mark, Scene, Skin, Slot, Tone};
use liget_engine::{Coord, text};

use super::grid::{CELLS, SIZE, coord};
use super::moves::xy;
use super::{Move, Sudoku};

pub fn draw(game: &Sudoku) -> Scene {
    let grid = Grid::numbered(Skin::Boxes, SIZE, SIZE, |row, column| cell(game, Coord::new(row, column)));
    let tap = |cells: Vec<usize>| {
        (!cells.is_empty()).then(|| Slot::tap(cells.into_iter().map(|cell| (xy(coord(cell)), xy(coord(cell))))))
    };
    let pad =
        Slot::choose(text!("digit"), (1..=9_u8).map(|digit| (Item::caption(format!("pad-{digit}"), digit), digit)));
    let fill = tap(game.board.empty_cells().collect()).map(|cell| Form::new("kitolt ({},{})", [cell, pad]));
    let erase = tap((0..CELLS).filter(|&cell| game.is_entry(cell)).collect())
        .map(|cell| Form::new("torol ({})", [cell]).sent_by(text!("erase")));
    Scene::new()
        .with(grid)
        .ask(if game.board.is_full() { text!("what-to-erase") } else { text!("what-to-fill") }, text!("how-to-move"))
        .forms(fill.into_iter().chain(erase))
        .forms((game.standing.len() > 1).then(|| Form::button(text!("pass"), Move::Pass)))
}

fn cell(game: &Sudoku, at: Coord) -> Cell {
    let (index, id) = (at.index(SIZE), xy(at));
    let is_entry = game.is_entry(index);
    let digit = game.board.digit(index).map(|digit| {
        let (label, tone) =
            if is_entry { (text!("entry", digit), Tone::Cyan) } else { (text!("given", digit), Tone::Strong) };
        Item::new(format!("digit-{id}"), "", digit, label).tone(tone)
    });
    Cell::new(id, digit)
        .mark_if(game.last == Some(at), Mark::Last)
        .mark_if(is_entry && game.board.clashes(index), Mark::Warning)
}
