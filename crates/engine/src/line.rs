//! What people type, made safe to show and easy to match.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::Arc;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{Chance, Lang, Refusal, Result, Text, text};

/// Composes accents, and drops whatever could steer a terminal, reorder a page or hide in a name.
pub fn harmless(text: &str) -> String {
    make_harmless(text).into_owned()
}

fn make_harmless(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let is_unseen = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
    };
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|c| !is_unseen(*c)).nfc().collect()
}

/// Lower case without accents, so that `ÚJRA` matches `ujra`.
pub fn fold(text: &str) -> String {
    fold_inline(text).into_string()
}

/// [`fold`] with no allocation for a short text, such as most moves.
pub(crate) fn fold_inline(text: &str) -> CompactString {
    if text.is_ascii() {
        let mut folded = CompactString::new(text);
        folded.make_ascii_lowercase();
        return folded;
    }
    text.nfd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

/// `number` as a `T`, if it is in `range`.
pub fn within<T: TryFrom<i64> + PartialOrd>(number: i64, range: RangeInclusive<T>) -> Option<T> {
    T::try_from(number).ok().filter(|number| range.contains(number))
}

/// One line of input.
#[derive(Clone, Debug)]
pub struct Line {
    content: CompactString,
    folded: CompactString,
}

impl Line {
    pub fn new(typed: &str) -> Self {
        let content = CompactString::new(make_harmless(typed.trim()).trim());
        let bare = content.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&content);
        let mut folded = fold_inline(bare);
        if folded.contains(char::is_whitespace) {
            folded = folded.split_whitespace().collect::<Vec<_>>().join(" ").into();
        }
        Self { content, folded }
    }

    /// As typed, with its case and accents, but [`harmless`] and trimmed.
    pub fn content(&self) -> &str {
        &self.content
    }

    /// [`fold`]ed, with single spaces, and without parentheses round the whole.
    pub fn folded(&self) -> &str {
        &self.folded
    }

    /// Whether the whole line is one of these folded keywords.
    pub fn is(&self, keywords: &[&str]) -> bool {
        keywords.contains(&self.folded())
    }

    /// The folded words, taking commas, semicolons and parentheses for spaces.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.folded.split([' ', ',', ';', '(', ')']).filter(|word| !word.is_empty())
    }

    /// The line as exactly `N` whole numbers: `3,4`, `(3, 4)` and `3 4` are the same.
    pub fn numbers<const N: usize>(&self) -> Option<[i64; N]> {
        let (mut words, mut numbers) = (self.words(), [0; N]);
        for number in &mut numbers {
            *number = Self::number(words.next()?)?;
        }
        words.next().is_none().then_some(numbers)
    }

    /// A word as a whole number. One that is too large saturates, as it is out of range rather than malformed.
    pub fn number(word: &str) -> Option<i64> {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        let limit = if word.starts_with('-') { i64::MIN } else { i64::MAX };
        (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| word.parse().unwrap_or(limit))
    }

    /// The folded first word, and the content after it.
    pub fn split(&self) -> (String, &str) {
        let (first, rest) = self.content.split_once(' ').unwrap_or((&self.content, ""));
        (fold(first), rest.trim_start())
    }

    /// For a line that starts with a slash: the folded command without it, and the content after it.
    pub fn command(&self) -> Option<(String, &str)> {
        self.content.starts_with('/').then(|| self.split()).map(|(first, rest)| (first[1..].to_owned(), rest))
    }

    /// The start of the line, short enough to quote in an error.
    pub fn excerpt(&self) -> String {
        const MOST: usize = 30;
        self.content.chars().take(MOST).chain(self.content.chars().nth(MOST).map(|_| '…')).collect()
    }
}

/// What a person is called: 1 to 24 printable characters.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub struct Name(Arc<str>);

/// Each move compares the seats with their copies, and need not fetch the letters for that.
impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Name {
    pub const MAX_CHARS: usize = 24;

    pub fn new(typed: &str) -> Result<Self> {
        // These show as nothing, so they could make one name look like another.
        let is_blank = |c| {
            matches!(
                c,
                '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{2800}'
            ) || matches!(c, '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}')
        };
        let name = harmless(&typed.replace(is_blank, "")).split_whitespace().collect::<Vec<_>>().join(" ");
        let is_visible = unicode_width::UnicodeWidthStr::width(name.as_str()) > 0;
        if !is_visible || name.chars().count() > Self::MAX_CHARS {
            return Err(Refusal::syntax(text!("bad-name", max = Self::MAX_CHARS)));
        }
        // Many lines start with a name, and none of them may pass for an error.
        if Lang::ALL.iter().any(|&lang| name.starts_with(text!("error", why = "").in_lang(lang).trim_end())) {
            return Err(Refusal::syntax(text!("name-is-an-error")));
        }
        Ok(Self(name.into()))
    }

    /// Such as "Brave Otter".
    pub fn made_up(lang: Lang, chance: &mut Chance) -> Self {
        let mut one_of = |list: Text| {
            let list = list.in_lang(lang);
            chance.pick(&Vec::from_iter(list.split_whitespace())).map(ToString::to_string).unwrap_or_default()
        };
        Self(format!("{} {}", one_of(text!("nickname-adjectives")), one_of(text!("nickname-animals"))).into())
    }

    /// It with each of these numbers after it, cut short where need be.
    pub fn numbered(&self, numbers: impl Iterator<Item = u64>) -> impl Iterator<Item = Self> {
        let stem: String = self.0.chars().take(Self::MAX_CHARS - 8).collect();
        numbers.filter_map(move |number| Self::new(&format!("{stem} {number}")).ok())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for two names that differ only in case or composition.
    pub fn key(&self) -> String {
        self.0.to_uppercase().to_lowercase().nfc().collect()
    }
}

impl From<&Name> for Arc<str> {
    fn from(name: &Name) -> Self {
        Self::clone(&name.0)
    }
}

impl From<&Name> for Text {
    fn from(name: &Name) -> Self {
        Arc::clone(&name.0).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_match_however_they_are_typed() {
        for typed in ["újra", "ÚJRA", " ( ujra ) ", "u\u{301}jra", "\tújra\u{200b}"] {
            assert!(Line::new(typed).is(&["ujra"]), "{typed:?}");
        }
        assert!(Line::new("kõ").is(&["ko"]));
    }

    #[test]
    fn numbers_take_any_separator_and_never_overflow() {
        for typed in ["3,4", "(3, 4)", "3 4", "3;4"] {
            assert_eq!(Line::new(typed).numbers(), Some([3, 4]));
        }
        assert_eq!(Line::new("-1 99999999999999999999").numbers(), Some([-1, i64::MAX]));
        assert_eq!(["3", "3,4,5", "3,x", "3,-"].map(|typed| Line::new(typed).numbers::<2>()), [None; 4]);
    }

    #[test]
    fn content_cannot_steer_a_terminal() {
        assert_eq!(Line::new("\u{1b}[2JSzia,\n\u{202e}Be\u{301}la\u{9b}!").content(), "[2JSzia, Béla!");
    }

    #[test]
    fn names_are_bounded_and_compared_without_case_or_composition() {
        let key = |typed| Name::new(typed).unwrap().key();
        assert_eq!(key("BE\u{301}LA"), key(" béla "));
        assert_eq!(key("Anna\u{3164}\u{fe0f}"), key("Anna"));
        assert_ne!(key("Bela"), key("Béla"));
        assert!(
            ["", "Hiba: x", " \u{200b}", "\u{200d}", &"é".repeat(25)].iter().all(|typed| Name::new(typed).is_err())
        );
    }
}
