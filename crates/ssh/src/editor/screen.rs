//! Keeps the typed line on the last row, below whatever arrives.
//!
//! A long line scrolls sideways. Staying on one row, we never have to guess how a terminal wraps or reflows.

use liget_engine::wrap_hanging;
use unicode_width::UnicodeWidthChar;

const PROMPT: &str = "> ";
/// In place of the prompt, while the line's start is out of sight.
const SCROLLED: &str = "< ";
/// Of the screen, as narrowing the window may have wrapped the row.
const ERASE_TO_END: &str = "\x1b[J";
const CLEAR: &str = "\x1b[H\x1b[2J";
/// For a terminal that reports none.
const DEFAULT_COLUMNS: usize = 80;
const MIN_COLUMNS: usize = 10;

/// The last row, on either side of the cursor.
#[derive(Default, PartialEq)]
struct Row {
    before: String,
    after: String,
}

pub(super) struct Screen {
    columns: usize,
    /// How many of the line's columns are out of sight on the left.
    scroll: usize,
    shown: Row,
}

impl Screen {
    pub(super) fn new(columns: u32) -> Self {
        let columns = if columns == 0 { DEFAULT_COLUMNS } else { MIN_COLUMNS.max(columns as usize) };
        Self { columns, scroll: 0, shown: Row::default() }
    }

    /// Brings the last row up to date with the text before and after the cursor.
    pub(super) fn draw(&mut self, before: &str, after: &str, out: &mut Vec<u8>) {
        let row = self.fit(before, after);
        match row.before.strip_prefix(&self.shown.before) {
            _ if row == self.shown => {}
            Some(typed) if row.after.is_empty() && self.shown.after.is_empty() => write(out, [typed]),
            _ if row.after.is_empty() => write(out, ["\r", &row.before, ERASE_TO_END]),
            // Writing the start again places the cursor, even if the terminal measures some character differently.
            _ => write(out, ["\r", &row.before, &row.after, ERASE_TO_END, "\r", &row.before]),
        }
        self.shown = row;
    }

    pub(super) fn print(&mut self, lines: &str, out: &mut Vec<u8>) {
        self.erase(out);
        write(out, [&wrap_hanging(lines, self.columns).replace('\n', "\r\n")]);
    }

    /// Writes a finished line out in full, and moves on below it.
    pub(super) fn keep(&mut self, line: &str, mark: &str, out: &mut Vec<u8>) {
        self.erase(out);
        write(out, [PROMPT, line, mark, "\r\n"]);
    }

    pub(super) fn erase(&mut self, out: &mut Vec<u8>) {
        if self.shown != Row::default() {
            write(out, ["\r", ERASE_TO_END]);
            self.shown = Row::default();
        }
    }

    pub(super) fn clear(&mut self, out: &mut Vec<u8>) {
        write(out, [CLEAR]);
        self.shown = Row::default();
    }

    /// Scrolls no more than it takes to show the cursor with some text round it.
    fn fit(&mut self, before: &str, after: &str) -> Row {
        // The last column is the cursor's, as terminals differ in what writing there does.
        let room = self.columns - PROMPT.len() - 1;
        let [cursor, rest] = [before, after].map(|text| text.chars().map(width).sum::<usize>());
        let margin = room / 4;
        let near_cursor = self.scroll.clamp(cursor.saturating_sub(room - margin), cursor.saturating_sub(margin));
        self.scroll = near_cursor.min((cursor + rest).saturating_sub(room));
        let (sight, mut column) = (self.scroll..=self.scroll + room, 0);
        let mut is_in_sight = |character: &char| {
            let start = column;
            column += width(*character);
            sight.contains(&start) && sight.contains(&column)
        };
        let prompt = if self.scroll == 0 { PROMPT } else { SCROLLED };
        Row {
            before: prompt.chars().chain(before.chars().filter(&mut is_in_sight)).collect(),
            after: after.chars().filter(is_in_sight).collect(),
        }
    }
}

fn width(character: char) -> usize {
    character.width().unwrap_or(0)
}

fn write<const N: usize>(out: &mut Vec<u8>, parts: [&str; N]) {
    out.extend(parts.iter().flat_map(|part| part.bytes()));
}
