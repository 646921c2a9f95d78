//! Moodle's Aiken format: a question, its choices as `A. text`, and `ANSWER: B`.

use std::mem::take;

use liget_engine::{Document, Text, text};

use super::{Draft, key};
use crate::Problems;
use crate::headings::{Role, role};
use crate::problems::excerpt;
use crate::sheet::Cell;

pub fn is_one(document: &Document) -> bool {
    let lines = || document.lines().map(|(_, line)| line.trim());
    let has_choice = |number| lines().any(|line| choice(line).is_some_and(|choice| choice.0 == number));
    has_choice(1) && has_choice(2) && lines().any(|line| answer(line).is_some())
}

pub fn read(document: &Document, problems: &mut Problems) -> impl Iterator<Item = Draft> {
    let (mut draft, mut is_after_gap, mut is_in_order) = (Draft::default(), false, true);
    let lines = document.lines().map(|(number, line)| Some((number, line.trim())));
    lines.chain([None]).filter_map(move |line| {
        // What is left without an answer is reported like any incomplete question.
        let Some((number, line)) = line else { return Some(take(&mut draft)).filter(|left| left.line > 0) };
        let follows_gap = std::mem::replace(&mut is_after_gap, line.is_empty());
        if line.is_empty() {
            return None;
        }
        if let Some(key) = answer(line).filter(|key| !draft.choices.is_empty() || key.len() == 1) {
            let mut done = take(&mut draft);
            let answers = if is_in_order { right_choices(key, &done.choices) } else { Err(text!("aiken-order")) };
            done.answers = answers.map_err(|cause| problems.error(number, cause)).ok()?;
            return Some(done);
        }
        if let Some((position, text)) =
            choice(line).filter(|it| draft.line > 0 && (it.0 == 1 || !draft.choices.is_empty()))
        {
            is_in_order &= position == draft.choices.len() + 1;
            draft.choices.extend(is_in_order.then(|| Cell::new(text)));
            return None;
        }
        if draft.line > 0 && draft.choices.is_empty() {
            if !follows_gap {
                problems.warn(draft.line, text!("lines-joined", last = number));
                draft.text.extend([" ", &Cell::new(line).text]);
                return None;
            }
            problems.warn(draft.line, text!("taken-as-title", row = excerpt(&draft.text)));
        }
        is_in_order = true;
        let unanswered =
            std::mem::replace(&mut draft, Draft { line: number, text: Cell::new(line).text, ..Draft::default() });
        Some(unanswered).filter(|it| !it.choices.is_empty())
    })
}

fn right_choices(key: &str, choices: &[Cell]) -> Result<Vec<Cell>, Text> {
    // A number could be a choice's place or its text.
    let positions = key::positions(key).filter(|_| !key.contains(char::is_numeric));
    let found = positions.and_then(|all| all.into_iter().map(|position| choices.get(position - 1).cloned()).collect());
    found.ok_or_else(|| text!("aiken-answer", value = excerpt(key)))
}

/// Its number from 1, and its text.
fn choice(line: &str) -> Option<(usize, &str)> {
    let letter = line.bytes().next().filter(u8::is_ascii_alphabetic)?;
    Some((usize::from(letter.to_ascii_lowercase() - b'a') + 1, line[1..].strip_prefix(['.', ')'])?))
}

fn answer(line: &str) -> Option<&str> {
    let (label, key) = line.split_once(':')?;
    matches!(role(label), Some(Role::Answer | Role::Right)).then(|| key.trim())
}
