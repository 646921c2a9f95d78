//! Places named by a letter and a number, as on a chessboard.

use liget_engine::{Line, within};

/// A column and a row, from 0. They may lie off any board.
#[derive(Clone, Copy)]
pub struct Place(u8, i64);

impl Place {
    /// Reads a place such as `e4` from the start of the text, and gives the rest too.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
        let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let number = Line::number(&text[1..text.len() - rest.len()])?;
        Some((Self(letter - b'a', number - 1), rest))
    }

    /// The column and the row, if a square board of this size has them.
    pub fn on_board(self, size: usize) -> Option<(usize, usize)> {
        within(self.0.into(), 0..=size - 1).zip(within(self.1, 0..=size - 1))
    }
}

/// The folded line without separators, so that `e,2;e,4`, `E2-E4` and `e2 e4` are all `e2e4`.
pub fn run_together(line: &Line) -> String {
    line.words().flat_map(|word| word.split(['-', '–'])).collect()
}
