//! Whether `42.195` is a whole number or a decimal.

use liget_engine::{Text, text};

use crate::number::MARKS;
use crate::sheet::Cell;
use crate::{Number, Problems};

/// How a file writes its numbers.
pub struct Notation {
    /// For the comma and the point: whether a number that can be read in only one way has it as its decimal mark.
    shown: [bool; 2],
    /// The decimal mark that spreadsheets pair with the file's separator.
    usual: Option<char>,
}

impl Notation {
    pub fn of<'a>(cells: impl Iterator<Item = &'a Cell>, separator: Option<char>) -> Self {
        let (mut shown, mut has_ordinals) = ([false; 2], false);
        for cell in cells.filter(|cell| !cell.is_exact && cell.text.contains(MARKS)) {
            let [by_comma, by_point] = readings(&cell.text).map(|reading| reading.is_some());
            shown = [shown[0] || by_comma && !by_point, shown[1] || by_point && !by_comma];
            has_ordinals |= by_point && cell.text.ends_with('.');
        }
        let usual = match separator {
            Some(';') => Some(','),
            // Whoever writes a year as `1526.` may well set off thousands with a point.
            Some(',') if !has_ordinals => Some('.'),
            _ => None,
        };
        Self { shown, usual }
    }

    /// `None` if it is no number, and an error if it could be two.
    pub fn read(&self, cell: &Cell, line: usize, problems: &mut Problems) -> Option<Result<Number, Text>> {
        let value = cell.text.as_str();
        if cell.is_exact {
            return Number::read(value, '.').map(Ok);
        }
        match readings(value) {
            [None, None] => Number::scientific(value).map(Ok),
            [Some(by_comma), Some(by_point)] if by_comma != by_point => {
                let (whole, decimal) = (value.replace(MARKS, ""), format!("{}0", value.trim_end_matches('.')));
                Some(match (self.shown, self.usual.filter(|mark| value.contains(*mark))) {
                    ([true, false], _) => Ok(by_comma),
                    ([false, true], _) => Ok(by_point),
                    ([false, false], Some(mark)) => {
                        problems.warn(line, text!("read-as-decimal", value, whole, decimal));
                        Ok(if mark == ',' { by_comma } else { by_point })
                    }
                    _ => Err(text!("ambiguous-number", value, whole, decimal)),
                })
            }
            [Some(number), _] | [_, Some(number)] => Some(Ok(number)),
        }
    }
}

/// With a decimal comma, and with a decimal point. The full stop of an ordinal or a sentence is neither.
fn readings(written: &str) -> [Option<Number>; 2] {
    let bare = written.trim_matches(['"', '\'']);
    // `03.15.` and `03.15` are dates.
    let bare = bare.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(bare);
    let is_date = matches!(bare.as_bytes(), [b'0', b'0'..=b'9', b'.', ..]);
    MARKS.map(|mark| Number::read(bare, mark).filter(|_| !is_date))
}
