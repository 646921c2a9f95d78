//! Boards and taps whose ids are [`Coord`]s. A scene has hundreds of these, so they are written over those of the
//! last one, as allocating them would be most of its cost.

use std::cell;
use std::ops::Deref;

use super::{Cell, Grid, Item, Mark, Scene, Skin, Slot, Target, Widget};
use crate::Coord;

thread_local! {
    static SPARE_CELLS: cell::Cell<Vec<Cell>> = const { cell::Cell::new(Vec::new()) };
    static SPARE_TARGETS: cell::Cell<Vec<Target>> = const { cell::Cell::new(Vec::new()) };
}

impl Grid {
    /// Like [`numbered`](Self::numbered), with at most one item in each cell.
    pub fn of_coords(
        skin: Skin,
        rows: usize,
        columns: usize,
        mut contents: impl FnMut(Coord) -> (Option<Item>, Option<Mark>),
    ) -> Self {
        let mut cells = SPARE_CELLS.take();
        cells.resize_with(rows * columns, || Cell::new("", None));
        let coords = (0..rows).flat_map(|row| (0..columns).map(move |column| Coord::new(row, column)));
        for (coord, Cell { id, items, mark }) in coords.zip(&mut cells) {
            let item;
            (item, *mark) = contents(coord);
            id.clear();
            coord.write(id);
            items.clear();
            if let Some(item) = item {
                items.reserve_exact(1);
                items.push(item);
            }
        }
        Self::with_numbers(skin, rows, columns, cells)
    }
}

impl Slot {
    /// A tap on one of these cells. `write_value` appends what each stands for in the line.
    pub fn tap_coords(coords: impl IntoIterator<Item = Coord>, write_value: impl Fn(Coord, &mut String)) -> Self {
        let (mut targets, mut count) = (SPARE_TARGETS.take(), 0);
        coords.into_iter().for_each(|coord| {
            if count == targets.len() {
                targets.push(Target::new("", ""));
            }
            let Target { id, value } = &mut targets[count];
            id.clear();
            coord.write(id);
            value.clear();
            write_value(coord, value);
            count += 1;
        });
        targets.truncate(count);
        Self::Tap { targets }
    }
}

/// A scene that leaves its first board and its first tap for the next one.
pub(crate) struct Recycled(pub Scene);

impl Deref for Recycled {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.0
    }
}

impl Drop for Recycled {
    fn drop(&mut self) {
        if let Some(Widget::Grid(grid)) = self.0.widgets.first_mut() {
            SPARE_CELLS.set(std::mem::take(&mut grid.cells));
        }
        if let Some(Slot::Tap { targets }) = self.0.forms.first_mut().and_then(|form| form.slots.first_mut()) {
            SPARE_TARGETS.set(std::mem::take(targets));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Form;

    fn draw(size: usize, taken: Coord) -> Scene {
        let contents = |at| (at == taken).then(|| (Item::caption("x", "X"), Mark::Last)).unzip();
        let free = Coord::all(size).filter(|at| *at != taken);
        let grid = Grid::of_coords(Skin::Paper, size, size, contents);
        Scene::new().with(grid).form(Form::single(Slot::tap_coords(free, Coord::write)))
    }

    fn draw_anew(size: usize, taken: Coord) -> Scene {
        let grid = Grid::numbered(Skin::Paper, size, size, |row, column| {
            let at = Coord::new(row, column);
            Cell::new(at.to_string(), (at == taken).then(|| Item::caption("x", "X"))).mark_if(at == taken, Mark::Last)
        });
        let free = Coord::all(size).filter(|at| *at != taken);
        Scene::new().with(grid).form(Form::single(Slot::tap(free.map(|at| (at, at)))))
    }

    #[test]
    fn nothing_of_the_last_scene_shows_in_the_next() {
        for (size, row) in [(3, 1), (3, 2), (12, 10), (2, 0), (11, 3)] {
            let (taken, json) = (Coord::new(row, 1), |scene: &Scene| serde_json::to_string(scene).unwrap());
            assert_eq!(json(&Recycled(draw(size, taken))), json(&draw_anew(size, taken)));
        }
    }
}
