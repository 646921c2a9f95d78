//! Moodle's GIFT format: `::Title:: Question {=right ~wrong}`, with an empty line between two questions.

use std::iter::from_fn;

use liget_engine::{Document, Text, text};
use quick_xml::escape::unescape;

use super::Draft;
use crate::headings::MAX_CHOICES;
use crate::problems::excerpt;
use crate::sheet::Cell;
use crate::{Number, Problems};

const ESCAPED: [char; 7] = ['~', '=', '#', '{', '}', ':', '\\'];
const TRUTHS: [(&str, [&str; 2]); 2] = [("True", ["T", "TRUE"]), ("False", ["F", "FALSE"])];
/// Stands for the answers of a question that goes on after them.
const BLANK: &str = "_____";

pub fn is_one(document: &Document) -> bool {
    let text = document.text();
    marks(text, &['{']).any(|at| {
        let inside = text[at + 1..].trim_start();
        let word = inside.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        inside.starts_with(['#', '=', '~']) || truth(word).is_some() && inside[word.len()..].starts_with(['}', '#'])
    })
}

pub fn read(document: &Document, problems: &mut Problems) -> impl Iterator<Item = Draft> {
    blocks(document).filter_map(|(line, block)| {
        question(line, &block, problems).unwrap_or_else(|cause| {
            problems.error(line, cause);
            None
        })
    })
}

/// Each question's first line and text.
fn blocks(document: &Document) -> impl Iterator<Item = (usize, String)> {
    let lines = document.lines().map(|(number, line)| (number, line.trim()));
    let mut lines = lines.filter(|(_, line)| !line.starts_with("//") && !line.starts_with("$CATEGORY:")).peekable();
    from_fn(move || {
        let (number, first) = lines.find(|(_, line)| !line.is_empty())?;
        let mut block = first.to_owned();
        // People leave out the empty line between one-line questions.
        let starts_another = |block: &str, line: &str| {
            block.ends_with('}')
                && (line.starts_with("::") || marks(line, &['{']).next().is_some())
                && !block.ends_with("\\}")
        };
        while let Some((_, line)) = lines.next_if(|(_, line)| !line.is_empty() && !starts_another(&block, line)) {
            block.extend(["\n", line]);
        }
        Some((number, block))
    })
}

/// `None` for one that has no right answer to give.
fn question(line: usize, block: &str, problems: &mut Problems) -> Result<Option<Draft>, Text> {
    let (title, block) = block.strip_prefix("::").and_then(|rest| split(rest, "::")).unwrap_or(("", block));
    let (start, inside, end) = match Vec::from_iter(marks(block, &['{', '}']).take(3))[..] {
        [] => {
            problems.warn(line, text!("taken-as-title", row = excerpt(block)));
            return Ok(None);
        }
        [open, close] if block[open..].starts_with('{') && block[close..].starts_with('}') => {
            (&block[..open], before(&block[open + 1..close], "####").trim(), &block[close + 1..])
        }
        _ => return Err(text!("gift-braces")),
    };
    let is_html = start.trim_start().starts_with("[html]");
    let text = if end.trim().is_empty() { start.to_owned() } else { format!("{start}{BLANK}{end}") };
    let text = plain(if text.trim().is_empty() { title } else { &text }, is_html).text;
    let mut draft = Draft { line, text, ..Draft::default() };
    let is_matching = inside.starts_with('=') && inside.contains("->") && marks(inside, &['~']).next().is_none();
    if inside.is_empty() || is_matching {
        problems.warn(line, text!("unusable-kind"));
        return Ok(None);
    } else if let Some(truth) = truth(before(inside, "#").trim()) {
        (draft.choices, draft.answers) = (TRUTHS.map(|it| Cell::new(it.0)).into(), vec![Cell::new(truth)]);
    } else if let Some(numbers) = inside.strip_prefix('#') {
        for answer in best(&answers(numbers)?) {
            let (number, tolerance) = numeric(answer, line, problems)?;
            draft.answers.push(number);
            draft.tolerance = draft.tolerance.or(tolerance);
        }
    } else {
        let all = answers(inside)?;
        let has_choices = marks(inside, &['~']).next().is_some();
        draft.choices = all.iter().filter(|_| has_choices).map(|answer| plain(answer.1, is_html)).collect();
        draft.answers = best(&all).map(|text| plain(text, is_html)).filter(|it| !it.text.is_empty()).collect();
    }
    Ok(Some(draft))
}

/// Each one's weight in percent, and its text without feedback.
fn answers(inside: &str) -> Result<Vec<(f64, &str)>, Text> {
    let inside = inside.trim();
    let mut starts = Vec::from_iter(marks(inside, &['=', '~']).take(MAX_CHOICES + 1));
    match starts.first() {
        None => return Ok(vec![(100.0, before(inside, "#"))]),
        Some(0) => starts.push(inside.len()),
        Some(_) => return Err(text!("gift-marks")),
    }
    // Where answers have lines of their own, a mark within a line is a slip: `~6 # no, 2 × 4 = 8`.
    let starts_line = |at: &&usize| inside[..**at].ends_with('\n');
    let is_in_feedback = |[from, to]: &[usize; 2]| split(&inside[*from..*to], "#").is_some() && !starts_line(&to);
    let inner = &starts[..starts.len() - 1];
    if inner.iter().any(|at| starts_line(&at)) && inner.array_windows().any(is_in_feedback) {
        return Err(text!("gift-marks"));
    }
    let answer = |&[from, to]: &[usize; 2]| {
        let text = before(&inside[from + 1..to], "#").trim();
        let weighted = text.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(weight, text)| Some((weight.replace(',', ".").parse().ok()?, text)));
        weighted.unwrap_or((if inside[from..].starts_with('=') { 100.0 } else { 0.0 }, text))
    };
    Ok(starts.array_windows().map(answer).collect())
}

/// Those that give full marks; or, if the marks are shared out, all that give any.
fn best<'a>(answers: &[(f64, &'a str)]) -> impl Iterator<Item = &'a str> {
    let has_full = answers.iter().any(|answer| answer.0 >= 100.0);
    answers.iter().filter(move |answer| if has_full { answer.0 >= 100.0 } else { answer.0 > 0.0 }).map(|it| it.1)
}

/// `8`, `3.14:0.005` or `1..5`, with its tolerance.
fn numeric(answer: &str, line: usize, problems: &mut Problems) -> Result<(Cell, Option<Number>), Text> {
    let value = excerpt(answer);
    let number = |text: &str| {
        let number = Number::typed(text.trim()).or_else(|| Number::scientific(text.trim()));
        number.ok_or_else(|| text!("not-a-number", value = &value))
    };
    if let Some((low, high)) = answer.split_once("..") {
        let (low, high) = (number(low)?, number(high)?);
        let middle = low.halfway_to(&high);
        problems.warn(line, text!("range-taken", value = &value, middle = middle.text()));
        return Ok((Cell { text: middle.to_string(), is_exact: true }, Some(middle.distance(&low))));
    }
    let (written, tolerance) = answer.split_once(':').map_or((answer, None), |(number, rest)| (number, Some(rest)));
    // The format's decimal mark is the point, so only a comma leaves doubt.
    let text = number(written)?.to_string();
    let cell = if written.contains(',') { Cell::new(written) } else { Cell { text, is_exact: true } };
    Ok((cell, tolerance.map(number).transpose()?))
}

fn truth(word: &str) -> Option<&'static str> {
    TRUTHS.iter().find(|(_, words)| words.iter().any(|it| it.eq_ignore_ascii_case(word))).map(|it| it.0)
}

/// Without its format's name, its escapes and its markup.
fn plain(text: &str, is_html: bool) -> Cell {
    let text = text.trim();
    let is_html = is_html || text.starts_with("[html]");
    let formats = ["[html]", "[moodle]", "[plain]", "[markdown]"];
    let mut chars = formats.iter().find_map(|format| text.strip_prefix(format)).unwrap_or(text).chars().peekable();
    let text = String::from_iter(from_fn(|| match chars.next()? {
        '\\' if chars.next_if_eq(&'n').is_some() => Some(' '),
        '\\' => chars.next_if(|c| ESCAPED.contains(c)).or(Some('\\')),
        other => Some(other),
    }));
    Cell::new(&if is_html { without_markup(&text) } else { text })
}

fn without_markup(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('>').filter(|_| piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/')) {
            // Otherwise 10² would be read as 102.
            Some(("sup", rest)) => text.extend(["^", rest]),
            Some((tag, rest)) if tag.starts_with("br") || ["/p", "/div", "/li"].contains(&tag) => {
                text.extend([" ", rest])
            }
            Some((_, rest)) => text.push_str(rest),
            None => text.extend(["<", piece]),
        }
    }
    // One at a time, as a bare `&` is an error.
    let resolved = |piece: &str| {
        let (words, entity) = piece.split_at(piece.rfind('&').unwrap_or(0));
        [words, &unescape(entity).unwrap_or(entity.into())].concat()
    };
    text.replace("&nbsp;", " ").split_inclusive(';').map(resolved).collect()
}

/// Where these characters stand without a backslash before them.
fn marks(text: &str, wanted: &[char]) -> impl Iterator<Item = usize> {
    let mut is_escaped = false;
    text.char_indices().filter_map(move |(at, c)| {
        let is_mark = !is_escaped && wanted.contains(&c);
        is_escaped = !is_escaped && c == '\\';
        is_mark.then_some(at)
    })
}

fn split<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let at = marks(text, &ESCAPED).find(|&at| text[at..].starts_with(mark))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

fn before<'a>(text: &'a str, mark: &str) -> &'a str {
    split(text, mark).map_or(text, |(start, _)| start)
}
