//! Questions in rows, with or without a header.

use std::mem::replace;

use liget_engine::{Result, Text, fold, text};

use super::header::Header;
use super::key::{self, Readings};
use super::{Draft, MAX_CHARS};
use crate::Problems;
use crate::headings::{MAX_CHOICES, Role, is_label, is_total, role};
use crate::problems::excerpt;
use crate::sheet::{Cell, Row};

/// Quizizz's kinds of question, by how they begin.
const TYPED_KIND: &str = "fill";
const KINDS_WITHOUT_ANSWER: [&str; 3] = ["poll", "open", "draw"];
/// The separators between the choices in one cell.
const LIST_MARKS: [char; 4] = [',', ';', '|', '/'];

/// `separator` is `None` for a workbook.
pub fn read(rows: &[Row], separator: Option<char>, problems: &mut Problems) -> Result<Vec<Draft>> {
    let header = Header::find(rows, problems)?;
    let start = match &header {
        Some(header) => rows.iter().position(|row| row.line == header.row.line).map_or(0, |index| index + 1),
        None => titles(rows),
    };
    for row in rows[..start].iter().filter(|row| header.as_ref().is_none_or(|header| header.row.line != row.line)) {
        let is_template = header.as_ref().is_some_and(|it| it.is_from_site) && !row.asks() && row.filled().count() == 1;
        if !is_template && !row.is_remark() {
            problems.warn(row.line, text!("taken-as-title", row = row.excerpt()));
        }
    }
    let rows = Vec::from_iter(rows[start..].iter().filter(|row| is_question(row, header.as_ref(), problems)));
    let mut reader = Reader { separator, shown: [false; 2], next_ordinal: 1, last_leading: Some(0), problems };
    if let Some(header) = &header {
        check_unnamed_choices(&rows, header, reader.problems)?;
        reader.shown = shown_ways(&rows, header);
    }
    match (&header, &rows[..]) {
        (Some(header), _) if separator == Some(',') => warn_of_split_numbers(&rows, header, reader.problems),
        (None, [first, rest @ ..]) if !first.asks() && rest.len() > 1 && rest.iter().all(|row| row.asks()) => {
            reader.problems.warn(first.line, text!("may-be-title", row = first.excerpt()));
        }
        _ => {}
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
        // Probably headings in another language, unless the rows below also have neither question marks nor numbers.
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
    if is_help || is_rule || row.is_remark() || header.is_some_and(|it| it.row.cells == row.cells || is_unused(it)) {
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
    } else if is_alone && !row.asks() && (first.text.ends_with(':') || !first.text.contains(char::is_numeric)) {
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

/// Refuses a table most of whose answers could be the places of choices under headings that are not known.
fn check_unnamed_choices(rows: &[&Row], header: &Header, problems: &Problems) -> Result<()> {
    if !header.choices.is_empty() || !header.wrong.is_empty() {
        return Ok(());
    }
    let (mut with_choices, mut doubts) = (0, Vec::new());
    let spare = header.spare.iter().filter(|&&column| column > header.question);
    let is_list = |column: usize| matches!(role(&header.row.cells[column].text), Some(Role::Choices | Role::Answer));
    let spare = Vec::from_iter(spare.map(|&column| (column, is_list(column))));
    for row in rows {
        let cells = spare.iter().filter_map(|&(column, is_list)| Some((&row.cell(column)?.text, is_list)));
        let parts = cells.flat_map(|(text, is_list)| {
            let by_spaces = is_list && !text.contains(LIST_MARKS);
            text.split(move |c| LIST_MARKS.contains(&c) || by_spaces && c == ' ')
        });
        let choices = Vec::from_iter(parts.take(MAX_CHOICES));
        let Some(key) = row.cell(header.answer).filter(|_| choices.len() > 1) else { continue };
        with_choices += 1;
        let named = key::positions(&key.text).and_then(|all| choices.get(all.last()? - 1));
        doubts.extend(named.map(|&choice| (row.line, key, choice)));
    }
    match doubts.first() {
        Some(&(line, key, choice)) if 2 * doubts.len() > with_choices => {
            let cause = text!("unnamed-choices", value = excerpt(&key.text), choice = excerpt(choice.trim()));
            Err(problems.refusal(line, cause))
        }
        _ => Ok(()),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// An unquoted `3,14` spills into the next column, where other rows have a remark or nothing.
fn warn_of_split_numbers(rows: &[&Row], header: &Header, problems: &mut Problems) {
    let next = header.answer + 1;
    if header.choices.len() + header.wrong.len() > 0
        || rows.iter().all(|row| row.cell(next).is_some_and(Cell::is_number))
    {
        return;
    }
    for row in rows {
        let digits = |column| row.cell(column).map(|cell| &cell.text).filter(|text| is_digits(text));
        if let Some((value, rest)) = digits(header.answer).zip(digits(next)) {
            problems.warn(row.line, text!("may-be-split", value = excerpt(value), rest = excerpt(rest)));
        }
    }
}

/// Whether the table is known to name right choices by position, and by text.
fn shown_ways(rows: &[&Row], header: &Header) -> [bool; 2] {
    let keys = rows.iter().filter_map(|row| Some((row, row.cell(header.answer)?)));
    keys.fold([header.is_from_site, false], |[by_position, by_text], (row, key)| {
        let readings = Readings::new(key, &choices(header, row));
        let [has_position, has_text] = [readings.by_position, readings.by_text].map(|it| !it.is_empty());
        // A letter does not tell what a number would mean.
        let counts = has_position && key.text.contains(char::is_numeric);
        [by_position || counts && !has_text, by_text || has_text && !has_position]
    })
}

/// Under `Question` there may be only its number, with its words in another column.
fn check_question(header: &Header, row: &Row) -> Result<(), Text> {
    let Some(Cell { text, .. }) = row.cell(header.question).filter(|it| !it.text.ends_with('?')) else { return Ok(()) };
    let is_label = is_label(text);
    let could_ask = |cell: &Cell| cell.text.ends_with('?') || is_label && cell.text.contains(char::is_alphabetic);
    match header.spare.iter().find_map(|&column| row.cell(column).filter(|cell| could_ask(cell))) {
        Some(other) => Err(text!("two-questions", one = excerpt(text), other = excerpt(&other.text))),
        None => Ok(()),
    }
}

struct Reader<'a> {
    separator: Option<char>,
    /// See [`shown_ways`].
    shown: [bool; 2],
    next_ordinal: usize,
    /// The whole number that stood before the last question, as its answer or as its place in the list.
    last_leading: Option<usize>,
    problems: &'a mut Problems,
}

impl Reader<'_> {
    fn bare(&mut self, row: &Row) -> Result<Draft, Text> {
        let (question, answer) = match Vec::from_iter(row.filled())[..] {
            [] | [_] => return Err(text!("incomplete")),
            [answer, question] if answer.is_number() && !question.is_number() => {
                // It may be the question's number in the list, with the answer missing.
                let number = answer.text.trim_end_matches('.').parse::<usize>().ok();
                let last = replace(&mut self.last_leading, number);
                if self.next_ordinal > 1 || last.is_some() && last == number.and_then(|it| it.checked_sub(1)) {
                    return Err(text!("ordinal-or-answer", value = excerpt(&answer.text)));
                }
                (question, answer)
            }
            [question, answer] => match question.text.rsplit_once(['?', ':']) {
                // The comma may be the answer's own, with only a space before it.
                Some((_, start))
                    if self.separator == Some(',') && start.starts_with(' ') && is_digits(start.trim()) =>
                {
                    return Err(text!("split-or-answer", start = excerpt(start), value = excerpt(&answer.text)));
                }
                _ => (question, answer),
            },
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
        check_question(header, row)?;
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
            // Sorted, as in column order the right choice would always have the same position.
            choices.sort_by_key(|choice| (choice.text.len(), &choice.text));
        }
        let text = row.cell(header.question).map(|cell| cell.text.clone()).unwrap_or_default();
        let [choices, answers] = [choices, answers].map(|cells| cells.into_iter().cloned().collect());
        Ok(Draft { line: row.line, text, choices, answers, ..Draft::default() })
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
        let is_only_a_place = readings.by_text.is_empty() && readings.by_position.iter().any(|it| it.is_number());
        if self.shown[1] && is_only_a_place && key.is_number() {
            return Err(text!("place-or-answer", value, choice = key::quote(&readings.by_position)));
        }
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
