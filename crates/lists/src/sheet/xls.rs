//! The workbooks of Excel 97–2003.

use std::collections::HashSet;
use std::io::{Cursor, Read};
use std::iter::successors;

use calamine::{DataType, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};
use liget_engine::Document;

use super::xlsx::is_percentage;
use super::{Cell, MAX_CELLS, MAX_SHEETS, MAX_UNPACKED_BYTES, Unreadable, Workbook};

// The kinds of record, from [MS-XLS] 2.3.
const FORMULA: usize = 0x06;
const END: usize = 0x0a;
const FONT: usize = 0x31;
const CONTINUE: usize = 0x3c;
const SHEET: usize = 0x85;
const SHORT_NUMBERS: usize = 0xbd;
const STYLE: usize = 0xe0;
const SHARED_STRINGS: usize = 0xfc;
const SHARED_STRING_CELL: usize = 0xfd;
const NUMBER: usize = 0x203;
const ARRAY_FORMULA: usize = 0x221;
const SHORT_NUMBER: usize = 0x27e;
const FORMAT: usize = 0x41e;
const SHARED_FORMULA: usize = 0x4bc;
const BEGIN: usize = 0x809;

/// The built-in `0%` and `0.00%`.
const PERCENT_FORMATS: [usize; 2] = [9, 10];

/// Its kind, its data, and what follows it.
type Record<'a> = (usize, &'a [u8], &'a [u8]);

pub fn read(bytes: &[u8]) -> Result<Workbook, Unreadable> {
    let stream = stream(bytes)?;
    check_size(&stream)?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let mut file = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Unreadable::TooManyCells,
        _ => Unreadable::Damaged,
    })?;
    let (sheets, mut workbook) = (file.sheets_metadata().to_vec(), Workbook::default());
    let globals = || records(&stream).take_while(|record| record.0 != END);
    workbook.has_superscript = globals().any(|(kind, font, _)| kind == FONT && font.get(8) == Some(&1));
    let (starts, styles) = (globals().filter(|record| record.0 == SHEET), percentage_styles(globals));
    for (sheet, (_, start, _)) in sheets.iter().zip(starts).filter(|(it, _)| it.typ == SheetType::WorkSheet) {
        if !workbook.add_sheet(&sheet.name, sheet.visible == SheetVisible::Visible)? {
            continue;
        }
        let range = file.worksheet_range(&sheet.name)?;
        let (top, left) = range.start().unwrap_or_default();
        let percentages = cells_styled(from_sheet(&stream, start)?, &styles);
        for (row, column, data) in range.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            let cell = match data.as_f64().filter(|_| !data.is_string() && percentages.contains(&(row, column))) {
                Some(value) => Cell::percentage(value),
                None => Cell::from(data),
            };
            workbook.put(row + 1, column, cell)?;
        }
    }
    Ok(workbook)
}

/// Which styles show a number as a percentage. Calamine does not tell.
fn percentage_styles<'a, I: Iterator<Item = Record<'a>>>(globals: impl Fn() -> I) -> HashSet<usize> {
    let of = |kind| globals().filter(move |record| record.0 == kind && record.1.len() > 4).map(|record| record.1);
    let own = of(FORMAT).filter(|format| is_percentage(&String::from_utf8_lossy(&format[4..]).replace('\0', "")));
    let formats: HashSet<_> = own.map(|format| number(&format[..2])).chain(PERCENT_FORMATS).collect();
    of(STYLE).enumerate().filter(|(_, style)| formats.contains(&number(&style[2..4]))).map(|it| it.0).collect()
}

/// The row and column of each number that has one of these styles.
fn cells_styled(sheet: &[u8], styles: &HashSet<usize>) -> HashSet<(usize, usize)> {
    let mut cells = HashSet::new();
    for (kind, data, _) in records(sheet).take_while(|record| record.0 != END) {
        let (place, values) = data.split_at_checked(4).unwrap_or_default();
        let count = match kind {
            NUMBER | SHORT_NUMBER | FORMULA => 1,
            SHORT_NUMBERS => usize::MAX,
            _ => 0,
        };
        let styled = values.chunks_exact(6).take(count).enumerate().filter(|it| styles.contains(&number(&it.1[..2])));
        cells.extend(styled.map(|(index, _)| (number(&place[..2]), number(&place[2..]) + index)));
    }
    cells
}

/// The stream from where a sheet's record says that the sheet starts.
fn from_sheet<'a>(stream: &'a [u8], sheet: &[u8]) -> Result<&'a [u8], Unreadable> {
    sheet.get(..4).and_then(|offset| stream.get(number(offset)..)).ok_or(Unreadable::Damaged)
}

fn stream(bytes: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes))?, Vec::new());
    let workbook = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?;
    if workbook.len() > Document::MAX_BYTES as u64 {
        return Err(Unreadable::UnpacksTooLarge);
    }
    workbook.take(Document::MAX_BYTES as u64).read_to_end(&mut stream)?;
    Ok(stream)
}

/// Calamine copies a shared string or formula into each cell that uses it, so the copies are added up beforehand.
fn check_size(stream: &[u8]) -> Result<(), Unreadable> {
    let globals = || records(stream).take_while(|record| record.0 != END);
    let mut from_strings = globals().skip_while(|record| record.0 != SHARED_STRINGS).map(|it| (it.0, it.1));
    let first = from_strings.next().and_then(|(_, data)| data.get(8..)).unwrap_or_default();
    let lengths = string_lengths(first, from_strings.take_while(|it| it.0 == CONTINUE).map(|it| it.1));
    let lengths = lengths.ok_or(Unreadable::Damaged)?;
    let count = |kind| globals().filter(|record| record.0 == kind).count();
    match (count(SHARED_STRINGS), count(SHEET)) {
        (2.., _) => return Err(Unreadable::Damaged),
        (_, sheets) if sheets > MAX_SHEETS => return Err(Unreadable::TooManyCells),
        _ => {}
    }
    let mut total = Workbook::default();
    for (_, sheet, _) in globals().filter(|record| record.0 == SHEET) {
        let (mut depth, mut formulas, mut longest_formula) = (0, 0_usize, 0);
        for (kind, data, _) in records(from_sheet(stream, sheet)?) {
            total.count_text(4 + data.len())?;
            match kind {
                BEGIN => depth += 1,
                END if depth <= 1 => break,
                END => depth -= 1,
                FORMULA => formulas += 1,
                ARRAY_FORMULA | SHARED_FORMULA => longest_formula = longest_formula.max(data.len()),
                SHARED_STRING_CELL => total
                    .count_text(data.get(6..10).and_then(|index| lengths.get(number(index))).map_or(0, |it| *it))?,
                _ => {}
            }
        }
        total.count_text(formulas.saturating_mul(longest_formula).min(MAX_UNPACKED_BYTES))?;
    }
    Ok(())
}

fn records(stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    fn first(stream: &[u8]) -> Option<Record<'_>> {
        let (head, rest) = stream.split_at_checked(4)?;
        let (data, rest) = rest.split_at_checked(number(&head[2..]))?;
        Some((number(&head[..2]), data, rest))
    }
    successors(first(stream), |record| first(record.2))
}

/// In characters. The table goes on in further records, which may cut a string in two ([MS-XLS] 2.5.293).
fn string_lengths<'a>(mut data: &'a [u8], mut further: impl Iterator<Item = &'a [u8]>) -> Option<Vec<usize>> {
    let mut lengths = Vec::new();
    loop {
        while data.is_empty() {
            let Some(next) = further.next() else { return Some(lengths) };
            data = next;
        }
        let mut field = |bytes: usize| data.split_off(..bytes).map(number);
        let (mut characters, mut flags) = (field(2)?, field(1)?);
        let runs = field(if flags & 8 == 0 { 0 } else { 2 })?;
        let mut trailer = 4 * runs + field(if flags & 4 == 0 { 0 } else { 4 })?;
        lengths.push(characters);
        loop {
            let width = 1 + (flags & 1);
            let here = characters.min(data.len() / width);
            (data, characters) = (&data[here * width..], characters - here);
            if characters == 0 {
                break;
            }
            data = further.next()?;
            flags = number(data.split_off(..1)?);
        }
        while trailer > data.len() {
            (trailer, data) = (trailer - data.len(), further.next()?);
        }
        data = &data[trailer..];
    }
}

fn number(little_endian: &[u8]) -> usize {
    little_endian.iter().rev().fold(0, |number, byte| number << 8 | usize::from(*byte))
}
