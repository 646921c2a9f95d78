//! Hands, tricks and stacks.

use super::Pen;
use super::layout::{Lines, beside, centred, flow, width};
use crate::scene::{Cards, Item, Mark, Spread, Tone};

/// The widest faces of each pack, `10♥` and `király`, so that all cards of a pack are drawn equally wide.
pub const SYMBOL_FACE: usize = 3;
const WORDED_FACE: usize = 6;

pub fn draw(Cards { title, spread, cards, .. }: &Cards, pen: Pen) -> Lines {
    let title = format!("{title}:");
    match spread {
        _ if cards.is_empty() => vec![format!("{title} –")],
        Spread::Stack => vec![format!("{title} {}", cards.len())],
        Spread::Hidden => {
            vec![format!("{title} {} ({})", pen.paint(&"▒".repeat(cards.len()), Tone::Blue), cards.len())]
        }
        Spread::Aside => {
            let name = |(index, card): (usize, &Item)| {
                let comma = if index + 1 < cards.len() { "," } else { "" };
                pen.marked(&card.glyph.to_string().replace('\n', " "), card.tone, card.mark) + comma
            };
            flow([title].into_iter().chain(cards.iter().enumerate().map(name)), " ")
        }
        Spread::Hand | Spread::Table => {
            let faces: Vec<String> = cards.iter().map(|card| card.glyph.to_string()).collect();
            let rows = faces.iter().map(|face| face.lines().count()).max().unwrap_or(1);
            let narrowest = if rows > 1 { WORDED_FACE } else { SYMBOL_FACE };
            let columns = faces.iter().flat_map(|face| face.lines()).map(width).fold(narrowest, usize::max);
            let boxed = |(position, card): (usize, &Item)| {
                let number = pen.paint(&centred(&position.to_string(), columns + 2), Tone::Dim);
                framed(card, columns, rows, pen)
                    .into_iter()
                    .chain((*spread == Spread::Hand).then_some(number))
                    .collect()
            };
            [vec![title], beside((1..).zip(cards).map(boxed).collect(), 0)].concat()
        }
    }
}

/// The winning card gets a double frame.
pub fn framed(card: &Item, columns: usize, rows: usize, pen: Pen) -> Lines {
    let [top_left, top_right, bottom_left, bottom_right, level, upright] = match card.mark {
        Some(Mark::Winning) => ["╔", "╗", "╚", "╝", "═", "║"],
        _ => ["┌", "┐", "└", "┘", "─", "│"],
    };
    let (edge, face) = (level.repeat(columns), card.glyph.to_string());
    let line = |text| format!("{upright}{}{upright}", pen.paint(&centred(text, columns), card.tone));
    let mut lines = vec![format!("{top_left}{edge}{top_right}")];
    lines.extend(face.lines().cycle().take(rows).map(line));
    lines.push(format!("{bottom_left}{edge}{bottom_right}"));
    lines
}
