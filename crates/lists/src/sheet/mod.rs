//! Rows of cells, from a workbook or from separated text.

pub mod delimited;
mod ods;
mod xls;
mod xlsx;
mod zipped;

use std::panic::catch_unwind;

use bigdecimal::BigDecimal;
use calamine::Data;
use liget_engine::{Document, Result, Text, harmless, text};

use crate::{Number, Problems};

/// The limit for a whole file. An empty cell counts if a filled one is to its right.
const MAX_CELLS: usize = 1_000_000;
const MAX_COLUMNS: usize = 1024;
const MAX_SHEETS: usize = 32;
const MAX_UNPACKED_BYTES: usize = 32 << 20;
/// How many rows are looked at to find the separator and the header.
pub const SAMPLE: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// Harmless, on one line, and with single spaces.
    pub text: String,
    /// Whether the format says that it is a number, so that a point in it can only be decimal.
    pub is_exact: bool,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
    /// It starts with an unquoted `#` or `//`.
    pub is_comment: bool,
}

pub enum Source {
    Text(Document),
    Sheet(Vec<Row>),
}

/// Tells a workbook by its content. Of several sheets, it takes the first that has a header, or else the first.
pub fn open(name: &str, bytes: &[u8], is_header: fn(&Row) -> bool, problems: &mut Problems) -> Result<Source> {
    let read = match bytes {
        _ if bytes.len() > Document::MAX_BYTES => None,
        [b'P', b'K', 3, 4, ..] => Some(zipped::read as fn(&[u8]) -> Result<Workbook, Unreadable>),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(xls::read as _),
        _ => None,
    };
    let Some(read) = read else {
        let document = Document::decode(name, bytes)?;
        document.encoding_warning().into_iter().for_each(|text| problems.warn(None, text));
        return Ok(Source::Text(document));
    };
    // The libraries may panic on a damaged file.
    let workbook = catch_unwind(|| read(bytes)).unwrap_or(Err(Unreadable::Damaged));
    let Workbook { mut sheets, hidden, has_superscript, .. } =
        workbook.map_err(|why| problems.refusal(None, why.text()))?;
    if !hidden.is_empty() {
        problems.warn(None, text!("hidden-sheets", sheets = Text::list(&hidden)));
    }
    if has_superscript {
        problems.warn(None, text!("raised-text"));
    }
    sheets.retain(|(_, rows)| !rows.is_empty());
    if sheets.is_empty() {
        return Ok(Source::Sheet(Vec::new()));
    }
    let chosen = sheets.iter().position(|(_, rows)| rows.iter().take(SAMPLE).any(is_header));
    let (sheet, rows) = sheets.remove(chosen.unwrap_or(0));
    if !sheets.is_empty() {
        problems.warn(None, text!("other-sheets", sheet, others = Text::list(sheets.iter().map(|it| &it.0))));
    }
    Ok(Source::Sheet(rows))
}

impl Cell {
    pub fn new(text: &str) -> Self {
        let mut text = harmless(text.trim());
        if text.contains("  ") || text.starts_with(' ') || text.ends_with(' ') {
            text = Vec::from_iter(text.split_whitespace()).join(" ");
        }
        Self { text, is_exact: false }
    }

    /// With the 15 digits that a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
    fn number(value: f64) -> Self {
        let decimal = format!("{value:.14e}").parse::<BigDecimal>();
        Self {
            text: decimal.map_or_else(|_| value.to_string(), |it| it.normalized().to_plain_string()),
            is_exact: true,
        }
    }

    /// As it is shown, since whoever typed 71% did not mean 0.71.
    fn percentage(value: f64) -> Self {
        Self::new(&format!("{}%", Self::number(value * 100.0).text))
    }

    pub fn is_number(&self) -> bool {
        Number::typed(&self.text).or_else(|| Number::scientific(&self.text)).is_some()
    }
}

impl From<&Data> for Cell {
    fn from(data: &Data) -> Self {
        match data {
            Data::Int(number) => Self { text: number.to_string(), is_exact: true },
            Data::Float(number) => Self::number(*number),
            // A date is stored as a count of days, which must not pass for the answer.
            Data::DateTime(moment) => Self::new(&match moment.to_ymd_hms_milli() {
                (.., minute, second, _) if moment.is_duration() || moment.as_f64() < 1.0 => {
                    format!("{}:{minute:02}:{second:02}", (moment.as_f64() * 24.0 + 1e-6) as i64)
                }
                (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
            }),
            other => Self::new(&other.to_string()),
        }
    }
}

impl Row {
    /// `None` if it is empty.
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.get(column).filter(|cell| !cell.text.is_empty())
    }

    pub fn filled(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }

    pub fn asks(&self) -> bool {
        self.cells.iter().any(|cell| cell.text.ends_with('?'))
    }

    /// A comment that is plainly no question or word, unlike `#1 hit` and `# of days?`.
    pub fn is_remark(&self) -> bool {
        self.is_comment && !self.asks() && self.filled().count() == 1 && self.filled().all(|it| is_remark(&it.text))
    }

    pub fn excerpt(&self) -> String {
        crate::problems::excerpt(&Vec::from_iter(self.filled().map(|cell| cell.text.as_str())).join(" | "))
    }
}

/// Whether a comment's mark stands apart from its words.
pub fn is_remark(comment: &str) -> bool {
    !comment.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

enum Unreadable {
    Damaged,
    UnpacksTooLarge,
    TooManyCells,
}

impl Unreadable {
    fn text(self) -> Text {
        match self {
            Self::Damaged => text!("workbook-damaged"),
            Self::UnpacksTooLarge => text!("workbook-too-large", mebibytes = MAX_UNPACKED_BYTES >> 20),
            Self::TooManyCells => {
                text!("too-many-cells", cells = MAX_CELLS, columns = MAX_COLUMNS, sheets = MAX_SHEETS)
            }
        }
    }
}

impl<E: std::error::Error> From<E> for Unreadable {
    fn from(_: E) -> Self {
        Self::Damaged
    }
}

/// Takes cells row by row, and holds them to the limits.
#[derive(Default)]
struct Workbook {
    /// With their names.
    sheets: Vec<(String, Vec<Row>)>,
    /// The names of the sheets that are not read.
    hidden: Vec<String>,
    /// Whether some text is superscript, which its cell does not show.
    has_superscript: bool,
    cells: usize,
    bytes: usize,
}

impl Workbook {
    /// Whether its cells are wanted.
    fn add_sheet(&mut self, name: &str, is_visible: bool) -> Result<bool, Unreadable> {
        let name = crate::problems::excerpt(name);
        if is_visible {
            self.sheets.push((name, Vec::new()))
        } else {
            self.hidden.push(name)
        }
        if self.sheets.len() + self.hidden.len() > MAX_SHEETS { Err(Unreadable::TooManyCells) } else { Ok(is_visible) }
    }

    /// Into the last sheet.
    fn put(&mut self, line: usize, column: usize, cell: Cell) -> Result<(), Unreadable> {
        if cell.text.is_empty() {
            return Ok(());
        }
        let (_, rows) = self.sheets.last_mut().ok_or(Unreadable::Damaged)?;
        let mut row = rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new(), is_comment: false });
        self.cells += (column.min(MAX_COLUMNS) + 1).saturating_sub(row.cells.len());
        self.count_text(cell.text.len())?;
        if column >= MAX_COLUMNS || self.cells > MAX_CELLS {
            return Err(Unreadable::TooManyCells);
        }
        row.cells.resize(row.cells.len().max(column + 1), Cell::default());
        row.cells[column] = cell;
        self.sheets.last_mut().ok_or(Unreadable::Damaged)?.1.push(row);
        Ok(())
    }

    /// A workbook stores a text once, however many cells show it.
    fn count_text(&mut self, bytes: usize) -> Result<(), Unreadable> {
        self.bytes += bytes;
        if self.bytes > MAX_UNPACKED_BYTES { Err(Unreadable::UnpacksTooLarge) } else { Ok(()) }
    }
}
