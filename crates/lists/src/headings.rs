//! What the heading of a column says that it holds.

use liget_engine::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Question,
    /// The right answer, unless another column is [`Role::Right`].
    Answer,
    Right,
    Wrong,
    /// Counted from 1.
    Choice(usize),
    /// All the choices in one cell.
    Choices,
    /// Multiple choice, poll and so on.
    Kind,
    Time,
    Word,
    /// Known, so that it is not taken for something that it begins with.
    Other,
}

pub const MAX_CHOICES: usize = 26;

/// Folded. The first that fits counts. One that ends in `*` may go on in any way, and the others only with a remark.
const HEADINGS: [(Role, &str); 10] = [
    (
        Role::Other,
        "question #*|question no|question nr|question number*|question id|question image*|question title|question name|\
         kerdes #*|kerdes szama*|kerdes sorszama*|feladat szama*|answer explanation*|answer time*|valasz magyarazat*",
    ),
    (
        Role::Choices,
        "options|choices|alternatives|answer options|possible answers|lehetosegek|valaszlehetosegek|opciok",
    ),
    (Role::Kind, "question type*|kerdes tipus|kerdes tipusa*|kerdestipus"),
    (Role::Time, "time limit*|time in seconds*|idokorlat"),
    (Role::Question, "question|questions|question text*|kerdes|kerdesek|a kerdes|kerdes szovege*|feladat"),
    (
        Role::Right,
        "correct answer*|correct answers*|correct option*|correct choice*|right answer*|helyes valasz*|\
         helyes valaszok*|a helyes valasz*|jo valasz*|helyes megoldas*",
    ),
    (
        Role::Wrong,
        "wrong*|incorrect*|false answer*|distractor*|distractors*|rossz*|hibas*|helytelen*|teves*|hamis valasz*",
    ),
    (Role::Answer, "answer|answers|answer key|solution|correct|key|valasz|valaszok|megoldas|megfejtes|helyes"),
    (Role::Word, "word|words|wordlist|word list|szo|szavak|szolista"),
    (Role::Other, "#|points|topic|category|difficulty|note|notes|pont|pontszam|tema|kategoria|nehezseg|megjegyzes"),
];
/// Each is a choice's heading with a number or a letter before or after it.
const CHOICE_WORDS: &str = "answer|ans|option|opt|choice|alternative|response|valasz|lehetoseg|valaszlehetoseg|opcio";
const ORDINALS: [&str; 6] =
    ["first|elso", "second|masodik", "third|harmadik", "fourth|negyedik", "fifth|otodik", "sixth|hatodik"];
const REMARK_STARTS: [char; 10] = ['(', '[', '-', '–', '—', ':', ',', '/', '*', '|'];
const TOTALS: &str = "total|totals|subtotal|sum|average|osszesen|osszes|ossz|osszeg|mindosszesen|vegosszeg|osszpont|\
                      osszpontszam|atlag";
/// What may stand beside one of the [`TOTALS`].
const TOTALLED: &str = "grand|of|max|points|pts|score|marks|questions|pont|pontok|pontszam|db|kerdes|elerheto";

pub fn role(heading: &str) -> Option<Role> {
    let name = words(heading.trim_start_matches(REMARK_STARTS).split(REMARK_STARTS).next()?);
    // What looks like a remark may be the label, as in `Option (A)`, but not in `Answer(s)`.
    let whole = words(heading);
    let labelled = || choice(&whole).filter(|&at| at <= ORDINALS.len() && whole.split(' ').count() == 2);
    let choice = choice(&name).or_else(labelled);
    let fits = |known: &str| match known.strip_suffix('*') {
        Some(start) => name.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with(' ')),
        None => name == known,
    };
    choice.map(Role::Choice).or_else(|| HEADINGS.iter().find(|(_, known)| known.split('|').any(fits)).map(|it| it.0))
}

/// For a heading that is not known as a whole: `Quiz question`.
pub fn mentions(heading: &str, wanted: Role) -> bool {
    role(heading).is_none() && words(heading).split(' ').any(|word| role(word) == Some(wanted))
}

/// Whether this labels the row in which a sheet adds up the others.
pub fn is_total(cell: &str) -> bool {
    // `Sum (2+3)` is a question.
    let unit = cell.split_once('(').filter(|(_, unit)| unit.ends_with([')', ':']) && !unit.contains(char::is_numeric));
    let label = words(unit.map_or(cell, |(label, _)| label));
    let mut telling = label.split(' ').filter(|word| !is_among(word, TOTALLED)).peekable();
    !cell.ends_with('?') && telling.peek().is_some() && telling.all(|word| is_among(word, TOTALS))
}

/// Whether this only numbers a question: `1.`, `Q1`, `2. feladat`.
pub fn is_label(cell: &str) -> bool {
    let label = words(cell);
    let mut telling = label.split(' ').filter(|word| !is_among(word, "#|q|k|a|b|c|d|question|task|kerdes|feladat"));
    telling.next().is_some_and(|word| word.parse::<u32>().is_ok()) && telling.next().is_none()
}

fn is_among(word: &str, known: &str) -> bool {
    known.split('|').any(|it| it == word)
}

/// Which choice these [`words`] name.
fn choice(name: &str) -> Option<usize> {
    let ordinal = |word| ORDINALS.iter().position(|known| is_among(word, known)).map(|index| index + 1);
    match Vec::from_iter(name.split(' '))[..] {
        [label] => position(label),
        ["a", number] if number.starts_with(char::is_numeric) => position(number),
        [word, "#", label, ..] | [word, label, ..] if is_among(word, CHOICE_WORDS) => position(label),
        [label, word] if is_among(word, CHOICE_WORDS) => position(label).or_else(|| ordinal(label)),
        _ => None,
    }
}

/// Which choice `2` or `b` names.
fn position(label: &str) -> Option<usize> {
    match label.as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        _ => label.parse().ok().filter(|number| (1..=MAX_CHOICES).contains(number)),
    }
}

/// The folded words and numbers at the start, with a space between each two: `Correct_Answer1` is `correct answer 1`.
fn words(text: &str) -> String {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in text.chars().take(80) {
        let is_word_start = c.is_numeric() != last.is_numeric() || c.is_uppercase() && last.is_lowercase();
        spaced.extend((is_word_start || c == '#').then_some(' '));
        spaced.push(if c.is_alphanumeric() || c == '#' { c } else { ' ' });
        last = c;
    }
    Vec::from_iter(fold(&spaced).split_whitespace()).join(" ")
}
