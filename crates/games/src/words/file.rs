//! Word lists as people save them: typed, exported from a spreadsheet, or borrowed from a spelling checker.

use liget_engine::{Document, Line, Ruling, fold, text};

use super::{Word, in_order};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const QUOTES: [char; 9] = ['"', '\'', '„', '“', '”', '‘', '’', '«', '»'];
/// Folded. A first row that has one of these names the columns.
const HEADINGS: [&str; 6] = ["szo", "szavak", "szolista", "word", "words", "wordlist"];

/// Whatever is not a single word is passed over, which takes care of most titles.
pub fn read(document: &Document) -> Ruling<Vec<Word>> {
    let uncommented = document.text().lines().map(|line| before(line, '#'));
    let mut rows = uncommented.filter(|row| cells(row).next().is_some() && !is_title(row)).peekable();
    // A Hunspell dictionary opens with the number of its entries.
    let is_hunspell = rows.next_if(|row| Line::number(row.trim()).is_some()).is_some();
    if !is_hunspell && rows.clone().nth(1).is_some() {
        rows.next_if(|row| cells(row).any(|cell| HEADINGS.contains(&fold(cell).as_str())));
    }
    let entries = rows.map(|row| if is_hunspell { before(before(row, '/'), '\t') } else { row }).flat_map(cells);
    let words = entries.filter_map(|entry| Word::new(stem(entry)).ok());
    let words = in_order(words.filter(|word| word.letters().count() > 1));
    if words.is_empty() {
        return Err(document.error(text!("no-words")));
    }
    Ok(words)
}

fn before(text: &str, mark: char) -> &str {
    text.split_once(mark).map_or(text, |(start, _)| start)
}

/// "Animals, plants:". A Hunspell flag may be a colon too.
fn is_title(row: &str) -> bool {
    cells(before(row, '/')).last().is_some_and(|cell| cell.ends_with(':'))
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    let is_wrapping = |c: char| c.is_whitespace() || QUOTES.contains(&c);
    row.split(SEPARATORS).map(move |cell| cell.trim_matches(is_wrapping)).filter(|cell| !cell.is_empty())
}

/// An entry without the bullet or number before it, and without Hunspell's `/FLAGS` and `po:noun` after it.
fn stem(entry: &str) -> &str {
    let entry = before(entry, '/');
    let entry = match entry.split_once(' ') {
        Some((bullet, rest)) if !bullet.contains(char::is_alphabetic) => rest.trim_start(),
        _ => entry,
    };
    match entry.split_once(' ') {
        Some((word, fields)) if fields.trim_start().find(':') == Some(2) => word,
        _ => entry,
    }
}
