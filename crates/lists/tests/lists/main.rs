//! Files as people bring them, with their right readings.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod moodle;
mod tables;
mod words;
mod workbooks;

use liget_lists::{Problems, Question, Severity};

/// `text [choice|choice] = answer|answer` for each question, then `LINE! error` or `LINE? warning`, a line each.
fn read(name: &str, content: impl AsRef<[u8]>) -> String {
    let question = |it: &Question| {
        let choices = it.choices.as_ref().map(|all| format!(" [{}]", all.join("|"))).unwrap_or_default();
        let number = it.number.as_ref().and_then(|number| number.as_ref().ok());
        format!("{}{choices} = {}", it.text, number.map_or_else(|| it.answers.join("|"), ToString::to_string))
    };
    match liget_lists::questions(name, content.as_ref()) {
        Ok(list) => Vec::from_iter(list.items.iter().map(question).chain(told(&list.problems))).join("\n"),
        Err(refusal) => refusal.to_string(),
    }
}

fn told(problems: &Problems) -> impl Iterator<Item = String> {
    problems.all().iter().map(|problem| {
        let mark = if problem.severity == Severity::Error { '!' } else { '?' };
        format!("{}{mark} {}", problem.line.unwrap_or(0), problem.text)
    })
}

/// An expected line that ends in `…` gives only the start.
#[track_caller]
fn assert_lines(got: &str, expected: &[&str]) {
    let fits = |(got, line): (&str, &&str)| line.strip_suffix('…').map_or(got == *line, |start| got.starts_with(start));
    assert!(
        got.lines().count() == expected.len() && got.lines().zip(expected).all(fits),
        "{got}\nis not {expected:#?}"
    );
}
