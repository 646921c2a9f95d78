//! Word lists as people save them: typed, exported from a spreadsheet, or borrowed from a spelling checker.

use std::collections::HashSet;

use liget_engine::{Line, Result, text};

use crate::headings::{Role, is_total, role};
use crate::problems::excerpt;
use crate::sheet::{self, Cell, Row, SAMPLE, Source, delimited, is_remark};
use crate::{List, Problems, Word, saved};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
const QUOTES: [char; 9] = ['"', '\'', '„', '“', '”', '‘', '’', '«', '»'];

/// Reads separated text, a workbook, a Hunspell dictionary or a saved list. Each word has two letters or more, and comes once.
pub fn words(name: &str, bytes: &[u8]) -> Result<List<Word>> {
    let mut reader = Reader { items: Vec::new(), seen: HashSet::new(), problems: Problems::new(name) };
    match sheet::open(name, bytes, names_columns, &mut reader.problems)? {
        Source::Sheet(rows) if header(&rows).is_some() => reader.read_column(&rows)?,
        Source::Sheet(rows) => {
            let joined = |row: &Row| Vec::from_iter(row.filled().map(|cell| cell.text.as_str())).join("\t");
            let lines = Vec::from_iter(rows.iter().map(|row| (row.line, joined(row))));
            reader.read_lines(lines.iter().map(|(number, line)| (*number, line.as_str())), false);
        }
        Source::Text(document) if saved::is_one(&document) => {
            (1..).zip(saved::items::<String>(&document)?).for_each(|(line, word)| reader.add(line, &word));
        }
        Source::Text(document) => {
            let (text, mut problems) = (document.text(), reader.problems.clone());
            let separator = delimited::named_separator(text, names_columns);
            match separator.map(|separator| delimited::rows(text, separator, &mut problems)).transpose()? {
                Some(rows) if header(&rows).is_some() => {
                    reader.problems = problems;
                    reader.read_column(&rows)?;
                }
                _ => reader.read_lines((1..).zip(text.lines()), name.to_lowercase().ends_with(".dic")),
            }
        }
    }
    let Reader { items, mut problems, .. } = reader;
    if items.is_empty() {
        problems.error(None, text!("no-words"));
    }
    Ok(List { items, problems })
}

fn is_heading(cell: &str) -> bool {
    role(cell) == Some(Role::Word)
}

fn names_columns(row: &Row) -> bool {
    // Cut by the wrong separator, `word,hint` would be a heading with a remark.
    let is_whole = |cell: &&Cell| is_heading(&cell.text) && !before(&cell.text, '(').contains(SEPARATORS);
    row.filled().count() > 1 && row.filled().any(|cell| is_whole(&cell)) && !row.filled().any(Cell::is_number)
}

/// The index of a row that names several columns. Only titles may be above it, and something must be below.
fn header(rows: &[Row]) -> Option<usize> {
    let is_table = |row: &Row| names_columns(row) || !row.is_comment && row.filled().nth(1).is_some();
    let index = rows.iter().take(SAMPLE).position(is_table)?;
    (names_columns(&rows[index]) && index + 1 < rows.len()).then_some(index)
}

struct Reader {
    items: Vec<Word>,
    seen: HashSet<Word>,
    problems: Problems,
}

impl Reader {
    fn read_column(&mut self, rows: &[Row]) -> Result<()> {
        let (titles, [header, rows @ ..]) = rows.split_at(header(rows).unwrap_or(0)) else { return Ok(()) };
        let heading = |column: usize| excerpt(&header.cells[column].text);
        let mut columns = (0..header.cells.len()).filter(|&column| is_heading(&header.cells[column].text));
        let column = columns.next().unwrap_or(0);
        if let Some(other) = columns.next() {
            let cause = text!("two-word-columns", one = heading(column), other = heading(other));
            return Err(self.problems.refusal(header.line, cause));
        }
        for title in titles.iter().filter(|row| !row.is_remark()) {
            self.problems.warn(title.line, text!("taken-as-title", row = title.excerpt()));
        }
        // `word, apple, pear` may have been the list's first words.
        self.problems.warn(header.line, text!("column-taken", heading = heading(column)));
        for row in rows.iter().filter(|row| row.cells != header.cells) {
            let is_last = rows.last().is_some_and(|last| last.line == row.line);
            let adds_up = || row.filled().any(|it| is_total(&it.text)) && row.filled().any(Cell::is_number);
            match row.cell(column) {
                _ if row.is_remark() => {}
                _ if row.is_comment => self.problems.warn(row.line, text!("taken-as-comment", row = row.excerpt())),
                _ if is_last && adds_up() => self.problems.warn(row.line, text!("taken-as-total", row = row.excerpt())),
                Some(cell) => self.add(row.line, cell.text.trim_matches(QUOTES)),
                None => self.problems.warn(row.line, text!("word-left-out", value = row.excerpt())),
            }
        }
        Ok(())
    }

    fn read_lines<'a>(&mut self, lines: impl Iterator<Item = (usize, &'a str)> + Clone, is_dic: bool) {
        let lines = lines.filter(|&(number, line)| number > 1 || delimited::declared_separator(line).is_none());
        let uncommented = lines.clone().map(|(number, line)| (number, before(line, '#')));
        let mut rows = uncommented.filter(|(_, row)| cells(row).next().is_some() && !is_title(row)).peekable();
        // A Hunspell dictionary opens with roughly the number of its entries. A year above a few words is a title.
        let count = rows.next_if(|(_, row)| Line::number(row.trim()).is_some());
        let count = count.and_then(|(_, row)| row.trim().parse::<usize>().ok());
        let is_hunspell = count.is_some_and(|count| is_dic || count.abs_diff(rows.clone().count()) <= count / 2);
        for (number, line) in lines.filter(|_| !is_hunspell) {
            let (row, comment) = line.split_at(before(line, '#').len());
            if is_title(row) {
                self.problems.warn(number, text!("taken-as-title", row = excerpt(row)));
            } else if !is_remark(comment) {
                self.problems.warn(number, text!("word-left-out", value = excerpt(comment)));
            }
        }
        let sample = Vec::from_iter(rows.clone().take(SAMPLE));
        let first_word = sample.iter().find(|(_, row)| is_heading(row) || cells(row).any(|it| Word::new(it).is_ok()));
        let heading = first_word.filter(|(_, row)| !is_hunspell && sample.len() > 1 && is_heading(row));
        let heading = heading.filter(|(_, row)| cells(row).count() == 1).map(|row| row.0);
        let has_bullet = |row: &str| row.trim().split_once(' ').is_some_and(|it| !it.0.contains(char::is_alphabetic));
        let heading = heading.or(match &sample[..] {
            [(line, first), rest @ ..] if !has_bullet(first) && rest.len() > 1 => {
                rest.iter().all(|(_, row)| has_bullet(row)).then_some(*line)
            }
            _ => None,
        });
        // `ablak 9120` is a word with its count, but `Week 3` above other words is a title.
        let has_counts =
            2 * sample.iter().filter(|(_, row)| without_count(row.trim()).is_some()).count() > sample.len();
        let mut may_have_columns = sample.len() > 1;
        while let Some((line, row)) = rows.next() {
            let row = if is_hunspell { before(before(row, '/'), '\t') } else { row };
            let entries = cells(row).filter(|cell| cell.contains(char::is_alphabetic) && !is_field(cell));
            let is_label = |cell| is_total(without_count(cell).unwrap_or(cell));
            if rows.peek().is_none() && row.contains(char::is_numeric) && entries.clone().any(is_label) {
                self.problems.warn(line, text!("taken-as-total", row = excerpt(row)));
            } else if Some(line) == heading {
                self.problems.warn(line, text!("taken-as-title", row = excerpt(row)));
            } else {
                if may_have_columns && entries.clone().nth(1).is_some() {
                    self.problems.warn(line, text!("all-cells-taken"));
                    may_have_columns = false;
                }
                for entry in entries {
                    let (entry, flags) = split_flags(without_count(entry).filter(|_| has_counts).unwrap_or(entry));
                    self.add(line, stem(entry));
                    if !flags.is_empty() {
                        self.problems.warn(line, text!("word-left-out", value = excerpt(flags)));
                    }
                }
            }
        }
    }

    fn add(&mut self, line: usize, entry: &str) {
        match Word::new(entry) {
            Ok(word) if word.letters().count() > 1 => self.items.extend(self.seen.insert(word.clone()).then_some(word)),
            _ => self.problems.warn(line, text!("word-left-out", value = excerpt(entry))),
        }
    }
}

fn before(text: &str, mark: char) -> &str {
    text.split_once(mark).map_or(text, |(start, _)| start)
}

/// "Animals, plants:". A Hunspell flag may be a colon too.
fn is_title(row: &str) -> bool {
    cells(before(row, '/')).last().is_some_and(|cell| cell.ends_with(':'))
}

fn cells(row: &str) -> impl Iterator<Item = &str> + Clone {
    let is_wrapping = |c: char| c.is_whitespace() || QUOTES.contains(&c);
    row.split(SEPARATORS).map(move |cell| cell.trim_matches(is_wrapping)).filter(|cell| !cell.is_empty())
}

/// Hunspell's `po:noun`.
fn is_field(text: &str) -> bool {
    text.find(':') == Some(2) && text.len() > 3 && !text[3..].starts_with(' ')
}

/// What stands before one or more numbers.
fn without_count(entry: &str) -> Option<&str> {
    let (word, numbers) = entry.split_once(char::is_whitespace)?;
    (numbers.contains(char::is_numeric) && !numbers.contains(char::is_alphabetic)).then_some(word)
}

/// Cuts off what looks like Hunspell's `/FLAGS`. In `Buda/Pest`, what follows the slash is a word.
fn split_flags(entry: &str) -> (&str, &str) {
    let (word, flags) = entry.split_at(before(entry, '/').len());
    if before(flags.trim_start_matches(['/', ' ']), ' ').contains(char::is_lowercase) {
        (entry, "")
    } else {
        (word, flags)
    }
}

/// An entry without the bullet or number before it, and without Hunspell's fields after it.
fn stem(entry: &str) -> &str {
    let entry = match entry.split_once(' ') {
        Some((bullet, rest)) if !bullet.contains(char::is_alphabetic) => rest.trim_start(),
        _ => entry,
    };
    match entry.split_once(' ') {
        Some((word, fields)) if is_field(fields.trim_start()) => word,
        _ => entry,
    }
}
