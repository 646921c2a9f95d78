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
    /// Multiple choice, poll and so on.
    Kind,
    Time,
    Word,
    /// Known, so that it is not taken for something that it begins with.
    Other,
}

pub const MAX_CHOICES: usize = 26;

/// Folded. The first that fits counts. One that ends in `*` may go on in any way, and the others only with a remark.
const HEADINGS: [(Role, &str); 9] = [
    (
        Role::Other,
        "question #*|question no|question nr|question number*|question id|question image*|question title|question name|\
         kerdes #*|kerdes szama*|kerdes sorszama*|feladat szama*|answer explanation*|answer time*|valasz magyarazat*",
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
    (Role::Other, "#"),
];
/// Each is a choice's heading with a number or a letter before or after it.
const CHOICE_WORDS: [&str; 8] =
    ["answer", "option", "choice", "alternative", "valasz", "lehetoseg", "valaszlehetoseg", "opcio"];
const REMARK_STARTS: [char; 10] = ['(', '[', '-', '–', '—', ':', ',', '/', '*', '|'];
const TOTALS: &str = "total|totals|grand total|subtotal|sum|average|total points|total score|osszesen|osszes|osszeg|\
                      mindosszesen|vegosszeg|osszpontszam|atlag";

pub fn role(heading: &str) -> Option<Role> {
    let name = words(heading.trim_start_matches(REMARK_STARTS).split(REMARK_STARTS).next()?);
    let is_choice_word = |word: &str| CHOICE_WORDS.contains(&word);
    let choice = match Vec::from_iter(name.split(' '))[..] {
        [label] => position(label),
        [word, label, ..] if is_choice_word(word) => position(label),
        [label, word] if is_choice_word(word) => position(label),
        _ => None,
    };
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
    let label = words(cell);
    !cell.ends_with('?') && TOTALS.split('|').any(|total| total == label)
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
