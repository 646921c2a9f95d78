//! CSV and its relatives. The `csv` crate lets a stray quote swallow the rows after it, and cannot say that it did.

use liget_engine::{Result, text};

use super::{Cell, Row, SAMPLE, Workbook};
use crate::Problems;

/// The less likely a character is to be part of a question or a number, the earlier it comes.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
const SAMPLE_BYTES: usize = 64 << 10;

/// The one that Excel's `sep=;` line declares, or that gives a header.
pub fn named_separator(text: &str, is_header: fn(&Row) -> bool) -> Option<char> {
    let declared = text.lines().next().and_then(declared_separator);
    declared.or_else(|| SEPARATORS.into_iter().find(|&separator| sample(text, separator).iter().any(is_header)))
}

/// The one that best cuts the rows into questions and answers.
pub fn likely_separator(text: &str) -> char {
    let is_split = |row: &&Row| {
        let asks_early = row.filled().zip(row.filled().skip(1)).any(|(cell, _)| cell.text.ends_with('?'));
        asks_early || row.filled().count() > 1 && row.cells.iter().any(Cell::is_number)
    };
    let count = |separator| sample(text, separator).iter().filter(|row| !row.is_comment).filter(is_split).count();
    let counts = SEPARATORS.map(count);
    let most = counts.into_iter().fold(0, usize::max);
    let mut candidates = SEPARATORS.into_iter().zip(counts);
    candidates.find(|&(separator, count)| 2 * count >= most && text.contains(separator)).map_or(',', |it| it.0)
}

pub fn declared_separator(line: &str) -> Option<char> {
    line.trim_matches('"').strip_prefix("sep=")?.parse().ok()
}

fn sample(text: &str, separator: char) -> Vec<Row> {
    let rows = rows(&text[..text.floor_char_boundary(SAMPLE_BYTES)], separator, &mut Problems::new(""));
    rows.into_iter().flatten().take(SAMPLE).collect()
}

/// All but the empty ones.
pub fn rows(text: &str, separator: char, problems: &mut Problems) -> Result<Vec<Row>> {
    let mut workbook = Workbook { sheets: vec![Default::default()], ..Workbook::default() };
    let (mut rest, mut next_line) = (text, 1);
    while !rest.is_empty() {
        let (line, start) = (next_line, rest.trim_start_matches([' ', '\t']));
        let is_comment = start.starts_with('#') || start.starts_with("//");
        for column in 0.. {
            let unpadded = rest.trim_start_matches(' ');
            let (cell, after) = match quoted(unpadded, separator) {
                Some((inside, after)) => {
                    next_line += inside.matches('\n').count();
                    if holds_a_row(inside, separator) {
                        problems.warn(line, text!("rows-merged", last = next_line));
                    }
                    (Cell::new(&inside.replace("\"\"", "\"")), after)
                }
                None => {
                    if unpadded.starts_with('"') && !is_comment {
                        problems.warn(line, text!("stray-quote"));
                    }
                    let (cell, after) = rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len()));
                    (Cell::new(cell), after)
                }
            };
            workbook.put(line, column, cell).map_err(|why| problems.refusal(line, why.text()))?;
            rest = after.strip_prefix([separator, '\n']).unwrap_or(after);
            if !after.starts_with(separator) {
                break;
            }
        }
        if let Some(row) = workbook.sheets[0].1.last_mut().filter(|row| row.line == line) {
            row.is_comment = is_comment;
        }
        next_line += 1;
    }
    let (_, mut rows) = workbook.sheets.remove(0);
    rows.retain(|row| row.line > 1 || text.lines().next().and_then(declared_separator).is_none());
    Ok(rows)
}

/// What is between the quotes, and what follows, if the text starts with a well-formed quoted cell.
fn quoted(text: &str, separator: char) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let after = inside[end + 1..].trim_start_matches(' ');
    (after.is_empty() || after.starts_with([separator, '\n'])).then_some((&inside[..end], after))
}

/// Two stray quotes on different lines look like one cell. In prose, a space follows a comma or a semicolon.
fn holds_a_row(cell: &str, separator: char) -> bool {
    let Some((first_line, _)) = cell.split_once('\n') else { return false };
    first_line.split(separator).skip(1).any(|after| after.starts_with(|c| c != ' ') || Cell::new(after).is_number())
}
