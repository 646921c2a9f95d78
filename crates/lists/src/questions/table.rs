//! Questions in rows, with or without a header.

use liget_engine::{Ruling, Text, fold, text};

use super::header::Header;
use super::key::{self, Readings};
use super::{Draft, MAX_CHARS};
use crate::Problems;
use crate::headings::is_total;
use crate::problems::excerpt;
use crate::sheet::{Cell, Row};

/// Quizizz's kinds of question, by how they begin.
const TYPED_KIND: &str = "fill";
const KINDS_WITHOUT_ANSWER: [&str; 3] = ["poll", "open", "draw"];

/// `separator` is `None` for a workbook.
pub fn read(rows: &[Row], separator: Option<char>, problems: &mut Problems) -> Ruling<Vec<Draft>> {
    let header = Header::find(rows, problems)?;
    let start = match &header {
        Some(header) => rows.iter().position(|row| row.line == header.row.line).map_or(0, |index| index + 1),
        None => titles(rows),
    };
    for row in rows[..start].iter().filter(|row| header.as_ref().is_none_or(|header| header.row.line != row.line)) {
        if row.asks() || row.filled().count() > 1 {
            problems.warn(row.line, text!("taken-as-title", row = row.excerpt()));
        }
    }
    let rows = Vec::from_iter(rows[start..].iter().filter(|row| is_question(row, header.as_ref(), problems)));
    let mut reader = Reader { separator, shown: [false; 2], next_ordinal: 1, problems };
    if let Some(header) = &header {
        reader.shown = shown_ways(&rows, header);
    }
    let mut drafts = Vec::new();
    for row in rows {
        let draft = match &header {
            Some(header) => reader.under(header, row),
            None => reader.bare(row),
        };
        drafts.extend(draft.map_err(|cause| reader.problems.error(row.line, cause)).ok());
    }
    Ok(drafts)
}

/// How many rows come before the first question of a table that has no known header.
fn titles(rows: &[Row]) -> usize {
    let has_answer = |row: &Row| {
        row.filled().any(Cell::is_number) || row.filled().skip(1).any(|cell| cell.text.starts_with(char::is_numeric))
    };
    let is_plain = |row: &Row| !row.asks() && !has_answer(row);
    let is_title = |row: &&Row| !row.is_comment && !row.asks() && row.filled().count() == 1;
    let count = rows.iter().take_while(is_title).count();
    match &rows[count..] {
        // Headings in another language. Over rows that neither ask nor have numbers, it is one of them.
        [first, next, ..] if !first.is_comment && is_plain(first) && !is_plain(next) => count + 1,
        _ => count,
    }
}

/// Reports a row that is passed over, unless it plainly holds no question.
fn is_question(row: &Row, header: Option<&Header>, problems: &mut Problems) -> bool {
    let Some(first) = row.filled().next() else { return false };
    let is_alone = row.filled().count() == 1;
    let label = header.and_then(|header| row.cell(header.question)).unwrap_or(first);
    let kind = header.and_then(|header| row.cell(header.kind?)).map(|cell| fold(&cell.text)).unwrap_or_default();
    // The sites' templates come with numbered rows, and Quizizz's with a row of help.
    let is_unused = |header: &Header| {
        let mut columns = header.choices.iter().map(|choice| choice.1).chain([header.question, header.answer]);
        columns.all(|column| row.cell(column).is_none()) && (header.is_from_site || row.filled().all(Cell::is_number))
    };
    let is_help = !kind.is_empty() && (kind.starts_with("question type") || label.text.starts_with("Text of the q"));
    let is_rule = !row.filled().any(|cell| cell.text.contains(char::is_alphanumeric));
    let is_section = is_alone && (row.is_comment || first.text.ends_with(':') || first.text.starts_with("# "));
    if is_help || is_rule || is_section || header.is_some_and(|it| it.row.cells == row.cells || is_unused(it)) {
        return false;
    }
    let warning = if row.is_comment {
        text!("taken-as-comment", row = row.excerpt())
    } else if is_total(&label.text) {
        text!("taken-as-total", row = row.excerpt())
    } else if KINDS_WITHOUT_ANSWER.iter().any(|it| kind.starts_with(it))
        && header.is_some_and(|header| row.cell(header.answer).is_none())
    {
        text!("unusable-kind")
    } else if is_alone && !row.asks() && !first.text.contains(char::is_numeric) {
        text!("taken-as-title", row = row.excerpt())
    } else {
        return true;
    };
    problems.warn(row.line, warning);
    false
}

fn choices<'a>(header: &Header, row: &'a Row) -> Vec<(usize, &'a Cell)> {
    header.choices.iter().filter_map(|&(number, column)| Some((number, row.cell(column)?))).collect()
}

/// Whether the table is known to name right choices by position, and by text.
fn shown_ways(rows: &[&Row], header: &Header) -> [bool; 2] {
    let readings = rows.iter().filter_map(|row| Some(Readings::new(row.cell(header.answer)?, &choices(header, row))));
    readings.fold([header.is_from_site, false], |[by_position, by_text], readings| {
        let [has_position, has_text] = [readings.by_position, readings.by_text].map(|it| !it.is_empty());
        [by_position || has_position && !has_text, by_text || has_text && !has_position]
    })
}

struct Reader<'a> {
    separator: Option<char>,
    /// See [`shown_ways`].
    shown: [bool; 2],
    next_ordinal: usize,
    problems: &'a mut Problems,
}

impl Reader<'_> {
    fn bare(&mut self, row: &Row) -> Result<Draft, Text> {
        let (question, answer) = match Vec::from_iter(row.filled())[..] {
            [] | [_] => return Err(text!("incomplete")),
            [answer, question] if answer.is_number() && !question.is_number() => {
                // Or its number in the list, with the answer missing.
                if self.next_ordinal > 1 {
                    return Err(text!("incomplete"));
                }
                (question, answer)
            }
            [question, answer] => (question, answer),
            [ordinal, question, answer] if ordinal.is_number() && !question.is_number() => {
                let number = ordinal.text.trim_end_matches('.').parse().unwrap_or(0_usize);
                if number != self.next_ordinal {
                    self.problems.warn(row.line, text!("taken-as-ordinal", value = excerpt(&ordinal.text)));
                }
                self.next_ordinal = number.saturating_add(1);
                (question, answer)
            }
            _ => return Err(text!("unnamed-cells")),
        };
        Ok(Draft { line: row.line, text: question.text.clone(), answers: vec![answer.clone()], ..Draft::default() })
    }

    fn under(&mut self, header: &Header, row: &Row) -> Result<Draft, Text> {
        self.check_width(header, row)?;
        let (key, numbered) = (row.cell(header.answer), choices(header, row));
        let mut choices = Vec::from_iter(numbered.iter().map(|choice| choice.1));
        let is_typed = header.kind.and_then(|it| row.cell(it)).is_some_and(|it| fold(&it.text).starts_with(TYPED_KIND));
        let answers = match key {
            None if is_typed => choices.clone(),
            None => Vec::new(),
            Some(key) if choices.is_empty() && (is_typed || header.choices.is_empty()) => vec![key],
            Some(key) if choices.is_empty() && !(self.shown[0] && key::positions(&key.text).is_some()) => vec![key],
            Some(key) => self.right_choices(header, row.line, key, &numbered)?,
        };
        let wrong = Vec::from_iter(header.wrong.iter().filter_map(|&column| row.cell(column)));
        if is_typed {
            choices.clear();
        } else if choices.is_empty() && !wrong.is_empty() {
            choices = [&answers[..], &wrong].concat();
            // In the columns' order, the right one would always have the same place.
            choices.sort_by_key(|choice| (choice.text.len(), &choice.text));
        }
        let text = row.cell(header.question).map(|cell| cell.text.clone()).unwrap_or_default();
        let [choices, answers] = [choices, answers].map(|cells| cells.into_iter().cloned().collect());
        Ok(Draft { line: row.line, text, choices, answers, tolerance: None })
    }

    /// An unquoted separator, such as a decimal comma, pushes cells into columns that are not theirs.
    fn check_width(&mut self, header: &Header, row: &Row) -> Result<(), Text> {
        let Some(separator) = self.separator else { return Ok(()) };
        let is_too_wide = row.cells.len() > header.row.cells.len();
        let is_number = |column| row.cell(column).is_some_and(Cell::is_number);
        let is_next_free = header.row.cell(header.answer + 1).is_none() || is_too_wide && separator == ',';
        if is_next_free && is_number(header.answer + 1) || is_too_wide && !header.choices.is_empty() {
            return Err(text!("unnamed-cells"));
        }
        if is_too_wide {
            self.problems.warn(row.line, text!("cells-ignored"));
        }
        Ok(())
    }

    fn right_choices<'a>(
        &mut self,
        header: &Header,
        line: usize,
        key: &Cell,
        choices: &[(usize, &'a Cell)],
    ) -> Result<Vec<&'a Cell>, Text> {
        let (readings, value) = (Readings::new(key, choices), excerpt(&key.text));
        if !readings.differ() {
            let found = [readings.by_position, readings.by_text].into_iter().find(|found| !found.is_empty());
            let found = found.filter(|_| key.text.chars().count() <= MAX_CHARS);
            return found.ok_or_else(|| text!("no-such-choice", value));
        }
        let Readings { by_position, by_text } = readings;
        let (taken, other) = match self.shown {
            [true, false] if header.is_from_site => return Ok(by_position),
            [true, false] => (by_position, by_text),
            [false, true] => (by_text, by_position),
            _ => {
                return Err(text!(
                    "ambiguous-choice",
                    value,
                    one = key::quote(&by_position),
                    other = key::quote(&by_text)
                ));
            }
        };
        self.problems.warn(line, text!("choice-taken", value, taken = key::quote(&taken), other = key::quote(&other)));
        Ok(taken)
    }
}
