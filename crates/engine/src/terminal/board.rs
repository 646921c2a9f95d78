//! Grids, point graphs, tracks and courses.

use super::Pen;
use super::layout::{Lines, centred, padded};
use crate::scene::{Cell, Course, Field, FieldRole, Graph, Grid, Mark, Skin, Tone};

/// Wider grids get two columns a cell instead of three.
const MAX_WIDE_CELL_COLUMNS: usize = 23;

fn mark_of(cell: &Cell) -> Option<Mark> {
    cell.mark.or_else(|| cell.items.iter().find_map(|item| item.mark))
}

fn brackets(cell: &Cell) -> [&'static str; 2] {
    match mark_of(cell) {
        None => [" ", " "],
        Some(Mark::Last) => ["[", "]"],
        Some(Mark::Winning) => ["*", "*"],
        Some(Mark::Warning) => ["!", "!"],
    }
}

/// Whether only its tone would tell the cell from a printed one.
fn is_written_in(cell: &Cell) -> bool {
    mark_of(cell).is_none() && cell.items.iter().any(|item| item.tone != Tone::Strong)
}

fn content(cell: &Cell, if_empty: &str, pen: Pen) -> String {
    match cell.items.as_slice() {
        [] => pen.paint(if_empty, Tone::Dim),
        items => items.iter().map(|item| pen.item(item)).collect(),
    }
}

fn bracketed(cell: &Cell, if_empty: &str, pen: Pen) -> String {
    brackets(cell).join(&content(cell, if_empty, pen))
}

pub fn grid(grid: &Grid, pen: Pen) -> Lines {
    let columns = grid.column_labels.len().max(1);
    let is_cramped = columns > MAX_WIDE_CELL_COLUMNS;
    let (across, down) = match grid.skin {
        Skin::Rack => (1, usize::MAX),
        Skin::Boxes => (3, 3),
        _ => (columns, usize::MAX),
    };
    let dim = |text: &str| pen.paint(text, Tone::Dim);
    let frame = |text: &str| pen.paint(text, if grid.skin == Skin::Rack { Tone::Blue } else { Tone::Dim });
    let in_sections = |cells: Vec<String>, wall: &str| {
        cells.chunks(across).map(<[String]>::concat).collect::<Vec<_>>().join(wall) + if is_cramped { " " } else { "" }
    };
    let margin = " ".repeat(if grid.row_labels.is_empty() { 0 } else { 3 });
    let rule = |[left, joint, right]: [&str; 3]| {
        let line = in_sections(vec!["─".repeat(if is_cramped { 2 } else { 3 }); columns], joint).replace(' ', "─");
        format!("{margin}{}", frame(&format!("{left}{line}{right}")))
    };
    let labels = |label: &dyn Fn(&String) -> String| {
        format!("{margin} {}", dim(in_sections(grid.column_labels.iter().map(label).collect(), " ").trim_end()))
    };

    let mut lines: Lines = grid.title.iter().map(|title| format!("{margin}{title}")).collect();
    if is_cramped {
        lines.extend([1, 0].map(|place| labels(&|label| format!(" {}", label.chars().nth_back(place).unwrap_or(' ')))));
    } else {
        lines.push(labels(&|label| format!("{label:>2} ")));
    }
    lines.extend((grid.skin != Skin::Rack).then(|| rule(["┌", "┬", "┐"])));
    for (row, cells) in grid.cells.chunks(columns).enumerate() {
        lines.extend((row > 0 && row % down == 0).then(|| rule(["├", "┼", "┤"])));
        let cell = |(column, cell): (usize, &Cell)| match grid.skin {
            Skin::Tiles => content(cell, " · ", pen),
            Skin::Chequered if (row + column) % 2 == 0 => bracketed(cell, " ", pen),
            Skin::Boxes if is_written_in(cell) => format!(" {}{}", content(cell, "·", pen), dim("'")),
            Skin::Sea => bracketed(cell, "~", pen),
            _ if is_cramped => brackets(cell)[0].replace('[', ">") + &content(cell, "·", pen),
            _ => bracketed(cell, "·", pen),
        };
        let label = grid.row_labels.get(row).map_or_else(String::new, |label| dim(&format!("{label:>2} ")));
        let (wall, cells) = (frame("│"), cells.iter().enumerate().map(cell).collect());
        lines.push(format!("{label}{wall}{}{wall}", in_sections(cells, &wall)));
    }
    lines.push(rule(["└", "┴", "┘"]));
    lines
}

pub fn graph(graph: &Graph, pen: Pen) -> Lines {
    // Each point takes one of these patches, three columns wide, with a patch of line or space between neighbours.
    let size = |labels: &[String]| (2 * labels.len()).saturating_sub(1);
    let mut patches = vec![vec!["   ".to_owned(); size(&graph.column_labels)]; size(&graph.row_labels)];
    for [from, to] in graph.lines.iter().map(|ends| ends.map(|index| &graph.points[index])) {
        let stroke = pen.paint(if from.y == to.y { "───" } else { " │ " }, Tone::Dim);
        for row in &mut patches[2 * from.y.min(to.y)..=2 * from.y.max(to.y)] {
            row[2 * from.x.min(to.x)..=2 * from.x.max(to.x)].fill(stroke.clone());
        }
    }
    for point in &graph.points {
        patches[2 * point.y][2 * point.x] = bracketed(&point.cell, "+", pen);
    }
    let label = |row: usize| if row.is_multiple_of(2) { graph.row_labels[row / 2].as_str() } else { "" };
    let line = |(row, patches): (usize, &Vec<String>)| pen.paint(&padded(label(row), 2), Tone::Dim) + &patches.concat();
    let footer: String = graph.column_labels.iter().map(|label| format!("{label:>4}  ")).collect();
    patches.iter().enumerate().map(line).chain([pen.paint(footer.trim_end(), Tone::Dim)]).collect()
}

/// The track winds to and fro, so that neighbouring fields touch.
pub fn track(fields: &[Cell], per_row: usize, pen: Pen) -> Lines {
    let field = |(number, cell): (usize, &Cell)| {
        pen.paint(&format!("{number:>2}"), Tone::Dim) + &centred(&bracketed(cell, "·", pen), 7)
    };
    let mut fields: Vec<String> = (1..).zip(fields).map(field).collect();
    let rows = fields.len().div_ceil(per_row);
    let line = |(row, fields): (usize, &mut [String])| {
        let is_leftward = row % 2 == 1;
        if is_leftward {
            fields.reverse();
        }
        let (leaves, arrives) = (row + 1 < rows, row > 0);
        let (left, right) = match is_leftward {
            true => (if leaves { "┌ " } else { "  " }, "┘"),
            false => (if arrives { "└ " } else { "  " }, if leaves { "┐" } else { "" }),
        };
        pen.paint(left, Tone::Dim) + &fields.concat() + &pen.paint(right, Tone::Dim)
    };
    fields.chunks_mut(per_row).enumerate().map(line).collect()
}

pub fn course(course: &Course, pen: Pen) -> Lines {
    // Room for a glyph of two characters between its brackets.
    const FIELD_WIDTH: usize = 4;
    let mut patches = vec![vec![" ".repeat(FIELD_WIDTH); course.columns]; course.rows];
    for field in &course.fields {
        let sign = match field.role {
            FieldRole::Yard => "_",
            FieldRole::Start => arrow(course, field),
            FieldRole::Road => "·",
            FieldRole::Goal => "o",
            FieldRole::Tray => " ",
        };
        let drawn = match field.cell.items.is_empty() {
            true if field.tone != Tone::Plain => brackets(&field.cell).join(&pen.paint(sign, field.tone)),
            _ => bracketed(&field.cell, sign, pen),
        };
        let span = if field.role == FieldRole::Tray { 2 } else { 1 };
        patches[field.y][field.x..field.x + span].fill(String::new());
        patches[field.y][field.x] = padded(&drawn, span * FIELD_WIDTH);
    }
    patches.iter().map(|row| row.concat()).collect()
}

/// Which way a route leaves its start.
fn arrow(course: &Course, start: &Field) -> &'static str {
    let route = course.routes.iter().find(|route| route.tone == start.tone);
    match route.and_then(|route| route.fields.get(1)).map(|&index| &course.fields[index]) {
        Some(next) if next.x < start.x => "<",
        Some(next) if next.y < start.y => "^",
        Some(next) if next.y > start.y => "v",
        _ => ">",
    }
}
