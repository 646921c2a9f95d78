//! Question files as spreadsheets save them, and as people type them.

use std::collections::HashMap;
use std::sync::Arc;

use liget_engine::{Document, Line, Ruling, Text, fold, harmless, text};

use super::number::{MARKS, Number};
use super::question::{Question, Wording};

/// The less likely a character is to be part of a question or a number, the earlier it comes.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// How many rows are looked at to find the separator and the header.
const SAMPLE: usize = 100;
const MAX_QUESTION_CHARS: usize = 500;
/// Folded.
const QUESTION_HEADINGS: [&str; 5] = ["kerdes", "kerdesek", "feladat", "question", "questions"];
const ANSWER_HEADINGS: [&str; 6] = ["valasz", "valaszok", "megoldas", "answer", "answers", "solution"];

struct Row {
    line: usize,
    cells: Vec<String>,
}

/// The row that names the columns.
struct Header {
    row: Row,
    question: usize,
    answer: usize,
}

/// A question whose answer is still as it was written.
struct Entry {
    line: usize,
    question: String,
    answer: String,
}

pub fn read(document: &Document) -> Ruling<Vec<Question>> {
    let separator = separator(document.text());
    let entries = entries(document, separator)?;
    // Numbers that can be read in only one way show how the file writes the others.
    let shown = MARKS.map(|mark| {
        entries.iter().any(|entry| MARKS.into_iter().filter(|&it| Number::read(&entry.answer, it).is_some()).eq([mark]))
    });
    let (mut questions, mut seen) = (Vec::new(), HashMap::new());
    for Entry { line, question, answer } in entries {
        let answer = number(&answer, shown, separator).map_err(|cause| document.error_at(line, cause))?;
        let (first, known) = seen.entry(question.to_lowercase()).or_insert_with(|| (line, answer.clone()));
        if *known != answer {
            return Err(document.error_at(line, text!("file-contradiction", first = *first)));
        }
        if *first == line {
            let text = Arc::<str>::from(question);
            questions.push(Question { wording: Wording { hu: Arc::clone(&text), en: text }, answer });
        }
    }
    if questions.is_empty() {
        return Err(document.error(text!("file-no-questions")));
    }
    Ok(questions)
}

/// `shown` tells for the comma and the point whether the file is known to use it as its decimal mark.
fn number(written: &str, shown: [bool; 2], separator: u8) -> Result<Number, Text> {
    match MARKS.map(|mark| Number::read(written, mark)) {
        [None, None] => {
            Number::scientific(written).ok_or_else(|| text!("file-not-a-number", value = Line::new(written).excerpt()))
        }
        [Some(by_comma), Some(by_point)] if by_comma != by_point => match (shown, separator) {
            ([true, false], _) => Ok(by_comma),
            ([false, true], _) => Ok(by_point),
            // Spreadsheets pair semicolons with decimal commas, and commas with decimal points.
            ([false, false], b';') if written.contains(',') => Ok(by_comma),
            ([false, false], b',') if written.contains('.') => Ok(by_point),
            _ => Err(text!("file-ambiguous", value = written, whole = written.replace(MARKS, ""))),
        },
        [Some(number), _] | [_, Some(number)] => Ok(number),
    }
}

fn entries(document: &Document, separator: u8) -> Ruling<Vec<Entry>> {
    let rows = || rows(document.text(), separator);
    let header = rows().take(SAMPLE).take_while(|row| !row.asks()).find_map(Header::new);
    let is_preamble = |row: &Row| header.as_ref().map_or_else(|| row.is_title(), |header| row.line <= header.row.line);
    let is_heading = |row: &Row| {
        header.as_ref().is_some_and(|header| header.row.cells == row.cells)
            || matches!(row.filled()[..], [section] if section.ends_with(':'))
    };
    let entry = |row: Row| row.entry(header.as_ref()).map_err(|cause| document.error_at(row.line, cause));
    rows().skip_while(is_preamble).filter(|row| !is_heading(row)).map(entry).collect()
}

fn separator(text: &str) -> u8 {
    if let Some(&[declared]) = text.lines().next().and_then(declared_separator).map(str::as_bytes) {
        return declared;
    }
    let fitting = SEPARATORS.map(|separator| {
        let is_split = |row: &Row| row.filled().len() > 1 && row.cells.iter().any(|cell| is_number(cell));
        rows(text, separator).take(SAMPLE).filter(is_split).count()
    });
    let most = fitting.into_iter().fold(0, usize::max);
    let mut candidates = SEPARATORS.into_iter().zip(fitting);
    candidates
        .find(|&(separator, count)| 2 * count >= most && text.contains(char::from(separator)))
        .map_or(b',', |it| it.0)
}

/// Excel's `sep=;` line.
fn declared_separator(line: &str) -> Option<&str> {
    line.trim_matches('"').strip_prefix("sep=")
}

/// All but the empty rows and the comments.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(separator).has_headers(false).flexible(true).comment(Some(b'#')).from_reader(text.as_bytes());
    let cell = |cell: &str| Vec::from_iter(harmless(cell).split_whitespace()).join(" ");
    // Valid text in memory, with rows of any length, gives the reader nothing to fail on.
    let rows = reader.into_records().map_while(Result::ok).filter_map(move |record| {
        // A record's position is that of any empty lines and comments before it.
        let position = record.position()?;
        let skipped =
            text.get(position.byte() as usize..)?.lines().take_while(|line| line.is_empty() || line.starts_with('#'));
        Some(Row { line: position.line() as usize + skipped.count(), cells: record.iter().map(cell).collect() })
    });
    let is_remark = |cell: &str| cell.starts_with("# ") || cell.starts_with("//") || declared_separator(cell).is_some();
    rows.filter(move |row| row.filled().first().is_some_and(|first| !is_remark(first)))
}

fn is_number(cell: &str) -> bool {
    Number::typed(cell).or_else(|| Number::scientific(cell)).is_some()
}

impl Header {
    fn new(row: Row) -> Option<Self> {
        let column = |headings: &[&str]| {
            let names =
                |cell: &String| fold(cell).split(|c: char| !c.is_alphabetic()).any(|word| headings.contains(&word));
            let columns = row.cells.iter().enumerate().filter(|(_, cell)| names(cell));
            columns.min_by_key(|(_, cell)| cell.len()).map(|(column, _)| column)
        };
        let (question, answer) = (column(&QUESTION_HEADINGS)?, column(&ANSWER_HEADINGS)?);
        (question != answer).then_some(Self { row, question, answer })
    }
}

impl Row {
    fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }

    fn asks(&self) -> bool {
        self.cells.iter().any(|cell| cell.ends_with('?'))
    }

    /// Whether it neither asks anything nor has anything like an answer.
    fn is_title(&self) -> bool {
        let filled = self.filled();
        let has_answer = filled.iter().any(|cell| is_number(cell))
            || filled.iter().skip(1).any(|cell| cell.starts_with(char::is_numeric));
        !self.asks() && (filled.len() == 1 || !has_answer)
    }

    fn entry(&self, header: Option<&Header>) -> Result<Entry, Text> {
        let cell = |column: usize| self.cells.get(column).map_or("", String::as_str);
        // An unquoted decimal comma spills into a column that has no name.
        let spills = |header: &Header| {
            let is_named = |column| header.row.cells.get(column).is_some_and(|name: &String| !name.is_empty());
            !is_named(header.answer + 1) && is_number(cell(header.answer + 1))
        };
        let (question, answer) = match (header, &self.filled()[..]) {
            (Some(header), _) if spills(header) => return Err(text!("file-too-many-cells")),
            (Some(header), _) => (cell(header.question), cell(header.answer)),
            (None, &[question]) => (question, ""),
            (None, &[answer, question]) if is_number(answer) && !is_number(question) => (question, answer),
            (None, &[question, answer]) => (question, answer),
            (None, &[ordinal, question, answer]) if is_number(ordinal) => (question, answer),
            (None, _) => return Err(text!("file-too-many-cells")),
        };
        if question.is_empty() || answer.is_empty() {
            return Err(text!("file-incomplete"));
        }
        if question.chars().count() > MAX_QUESTION_CHARS {
            return Err(text!("file-question-too-long", max = MAX_QUESTION_CHARS));
        }
        Ok(Entry {
            line: self.line,
            question: question.to_owned(),
            answer: answer.trim_matches(['"', '\'']).to_owned(),
        })
    }
}
