//! A card table: a line for each seat, then the shared cards with the pots beside them.

use super::Pen;
use super::cards::{SYMBOL_FACE, framed};
use super::layout::{Lines, beside, flow, padded, width, wrap};
use crate::scene::{CardTable, Item, Place, Progress, Tone};

pub fn draw(table: &CardTable, pen: Pen) -> Lines {
    if table.progress == Progress::Past {
        return Lines::new();
    }
    let heading = flow([table.title.to_string(), pen.paint(&table.footnote.to_string(), Tone::Dim)], "   ");
    [heading, seats(table, pen), middle(table, pen)].concat()
}

/// In the order of the seats, so that everyone reads the same list.
fn seats(table: &CardTable, pen: Pen) -> Lines {
    let mut places = Vec::from_iter(&table.places);
    places.sort_by_key(|place| place.seat);
    let columns = |place: &&Place| {
        let stake = match place.stake {
            0 => String::new(),
            stake if table.progress == Progress::Playing => format!("({stake})"),
            stake => format!("+{stake}"),
        };
        [
            place.token.iter().map(|token| pen.item(token)).collect(),
            pen.paint(&place.name.to_string(), if place.idle { Tone::Dim } else { Tone::Plain }),
            place.chips.to_string(),
            pen.paint(&stake, Tone::Yellow),
            place.cards.iter().map(|card| pen.item(card)).collect::<Vec<_>>().join(" "),
        ]
    };
    let rows = Vec::from_iter(places.iter().map(columns));
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let lines = |(row, place): (&[String; 5], &&Place)| {
        let cells = Vec::from_iter(row.iter().enumerate().map(|(column, cell)| padded(cell, widest(column))));
        flow([cells.join("  ")].into_iter().chain(place.caption.iter().map(ToString::to_string)), "  ")
    };
    rows.iter().zip(&places).flat_map(lines).collect()
}

fn middle(CardTable { board, board_size, pots, .. }: &CardTable, pen: Pen) -> Lines {
    let gap = Item::caption("", "·").tone(Tone::Dim);
    let cards = (0..*board_size).map(|index| framed(board.get(index).unwrap_or(&gap), SYMBOL_FACE, 1, pen));
    let pots = wrap(&pots.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "));
    beside(vec![beside(cards.collect(), 0), [vec![String::new()], pots].concat()], 3)
}
