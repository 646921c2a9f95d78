//! The row that names a table's columns.

use liget_engine::{Result, Text, fold, text};

use crate::Problems;
use crate::headings::{Role, mentions, role};
use crate::problems::excerpt;
use crate::sheet::{Cell, Row, SAMPLE};

pub struct Header<'a> {
    pub row: &'a Row,
    pub question: usize,
    /// The right answer, or which choices are right.
    pub answer: usize,
    /// Each choice's number from 1, and its column.
    pub choices: Vec<(usize, usize)>,
    pub wrong: Vec<usize>,
    pub kind: Option<usize>,
    /// The columns that are not read, though nothing says that they hold no question or choices.
    pub spare: Vec<usize>,
    /// Whether it is a quiz site's sheet, in which the right choices are given by their numbers.
    pub is_from_site: bool,
}

/// Whether it has known headings for the question and for answers.
pub fn is_header(row: &Row) -> bool {
    let names = |cell: &Cell| role(&cell.text) == Some(Role::Question) && !cell.text.ends_with('?');
    let answers = |cell: &&Cell| match role(&cell.text) {
        Some(Role::Choice(_)) => !cell.is_number(),
        role => matches!(role, Some(Role::Answer | Role::Right | Role::Wrong)),
    };
    row.filled().count() > 1 && row.filled().any(names) && row.filled().any(|cell| answers(&cell))
}

/// Whether it only mentions them: `Quiz question`, `Expected answer`.
fn is_like_header(row: &Row) -> bool {
    let (questions, answers) = (candidates(row, &[Role::Question]), candidates(row, &[Role::Right, Role::Answer]));
    let is_data = row.is_comment || row.filled().any(Cell::is_number);
    !is_data && questions.iter().any(|question| answers.iter().any(|answer| answer != question))
}

fn columns(row: &Row, wanted: Role) -> Vec<usize> {
    (0..row.cells.len()).filter(|&column| role(&row.cells[column].text) == Some(wanted)).collect()
}

/// The columns that have the first of these roles that any has, or else those that mention the last.
fn candidates(row: &Row, roles: &[Role]) -> Vec<usize> {
    let mentioning = |&column: &usize| roles.last().is_some_and(|&role| mentions(&row.cells[column].text, role));
    let known = roles.iter().map(|&role| columns(row, role)).find(|columns| !columns.is_empty());
    known.unwrap_or_else(|| (0..row.cells.len()).filter(mentioning).collect())
}

impl<'a> Header<'a> {
    pub fn find(rows: &'a [Row], problems: &mut Problems) -> Result<Option<Self>> {
        let sample = || rows.iter().take(SAMPLE);
        let alike = || sample().take_while(|row| !row.asks()).find(|row| is_like_header(row));
        let row = sample().find(|row| is_header(row)).or_else(alike);
        row.map(|row| Self::new(row, problems).map_err(|cause| problems.refusal(row.line, cause))).transpose()
    }

    fn new(row: &'a Row, problems: &mut Problems) -> Result<Self, Text> {
        let heading = |column: usize| excerpt(&row.cells[column].text);
        let choice = |column: usize| match role(&row.cells[column].text) {
            Some(Role::Choice(number)) => Some((number, column)),
            _ => None,
        };
        let mut choices = Vec::from_iter((0..row.cells.len()).filter_map(choice));
        let (mut answers, plain) = (candidates(row, &[Role::Right, Role::Answer]), columns(row, Role::Answer));
        let mut is_sure = answers == plain || plain.is_empty();
        match choices[..] {
            // Several columns that are all called `Answer`, beside the right one.
            [] if !is_sure && plain.len() > 1 => (choices, is_sure) = ((1..).zip(plain).collect(), true),
            // `A válasz` is "the answer" as well as "answer A".
            [(_, column)] if answers.is_empty() => answers = vec![column],
            _ => {}
        }
        if choices.len() == 1 {
            choices.clear();
        }
        choices.sort_unstable();
        if let Some(&[(_, one), (_, other)]) = choices.array_windows().find(|[one, next]| one.0 == next.0) {
            return Err(text!("two-choice-columns", one = heading(one), other = heading(other)));
        }
        let question = match candidates(row, &[Role::Question])[..] {
            [one, other, ..] => return Err(text!("two-question-columns", one = heading(one), other = heading(other))),
            [only] => only,
            [] => return Err(text!("no-questions")),
        };
        let answer = match answers[..] {
            [one, other, ..] => return Err(text!("two-answer-columns", one = heading(one), other = heading(other))),
            [only] => only,
            [] => return Err(text!("no-answer-column")),
        };
        // Before `Answer 2`, the right answer is itself the first choice.
        let follows_answer = choices.first().is_some_and(|&(number, column)| number == 2 && column == answer + 1);
        let mut wrong = columns(row, Role::Wrong);
        if follows_answer {
            wrong.extend(choices.drain(..).map(|(_, column)| column));
        }
        if !is_sure
            || follows_answer
            || [question, answer].iter().any(|&column| role(&row.cells[column].text).is_none())
        {
            problems.warn(row.line, text!("columns-taken", question = heading(question), answer = heading(answer)));
        }
        let kind = columns(row, Role::Kind).first().copied();
        let is_from_site = columns(row, Role::Time).iter().any(|&time| {
            let is_quizizz = kind.is_some() && fold(&row.cells[time].text).starts_with("time in seconds");
            is_quizizz || fold(&row.cells[answer].text).starts_with("correct answer(s)")
        });
        let is_spare = |column: &usize| {
            let is_read = [question, answer].contains(column) || choices.iter().any(|choice| choice.1 == *column);
            let role = role(&row.cells[*column].text);
            !is_read && matches!(role, None | Some(Role::Answer | Role::Choice(_) | Role::Choices))
        };
        let spare = (0..row.cells.len()).filter(is_spare).collect();
        Ok(Self { row, question, answer, choices, wrong, kind, spare, is_from_site })
    }
}
