//! Words for people, kept apart from any language until someone reads them.

mod catalog;
mod hungarian;
pub mod portable;

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, ptr};

use compact_str::ToCompactString;
use fluent_bundle::{FluentArgs, FluentValue};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize, Serializer};

pub use catalog::Catalog;
use catalog::Part;

use crate::cache::prefetch;
use crate::{Seat, SeatSet, text};

const USUAL_SENTENCE_BYTES: usize = 100;
const RECENT_LABELS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    Hu,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Hu, Self::En];
}

impl FromStr for Lang {
    type Err = &'static str;

    /// Also takes locales, such as `hu_HU.UTF-8` and `en-GB`.
    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        match tag.split(['-', '_', '.']).next().unwrap_or_default().to_lowercase().as_str() {
            "hu" | "magyar" | "hungarian" => Ok(Self::Hu),
            "en" | "angol" | "english" => Ok(Self::En),
            _ => Err("the languages are hu and en"),
        }
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Hu => "hu",
            Self::En => "en",
        })
    }
}

/// A message with its arguments, or anything that can be an argument: a string, a number, a seat (which reads as its
/// player's name), a set of seats ("Anna and Béla") or another text.
#[derive(Clone, Debug, Hash)]
pub struct Text(Kind);

#[derive(Clone, Debug, Hash)]
enum Kind {
    Static(&'static str),
    Literal(Arc<str>),
    Translated { hu: Arc<str>, en: Arc<str> },
    Number(i64),
    Seat(Seat),
    Message { catalog: &'static Catalog, key: Cow<'static, str>, arguments: Vec<(&'static str, Text)> },
    Joined { parts: Vec<Text>, separator: &'static str },
    Among { names: Arc<[Text]>, text: Box<Text> },
    Prescribed { exact: Box<Text>, in_hall: Box<Text> },
    Reworded { usual: Box<Text>, on_page: Box<Text> },
}

impl Text {
    /// What [`text!`](crate::text!) expands to.
    #[doc(hidden)]
    pub fn message(catalog: &'static Catalog, key: &'static str, arguments: Vec<(&'static str, Text)>) -> Self {
        Self(Kind::Message { catalog, key: key.into(), arguments })
    }

    /// The same in every language. Unlike a text from a `&str`, it takes no allocation.
    pub const fn fixed(words: &'static str) -> Self {
        Self(Kind::Static(words))
    }

    /// Content that comes in both languages, such as a quiz question.
    pub fn translated(hu: impl Into<Arc<str>>, en: impl Into<Arc<str>>) -> Self {
        Self(Kind::Translated { hu: hu.into(), en: en.into() })
    }

    pub fn join<T: Into<Text>>(parts: impl IntoIterator<Item = T>, separator: &'static str) -> Self {
        Self(Kind::Joined { parts: parts.into_iter().map(Into::into).collect(), separator })
    }

    /// "a, b and c".
    pub fn list<T: Into<Text>>(parts: impl IntoIterator<Item = T>) -> Self {
        let mut parts: Vec<Text> = parts.into_iter().map(Into::into).collect();
        match parts.pop() {
            Some(last) if !parts.is_empty() => text!("list", rest = Self::join(parts, ", "), last),
            only => Self::join(only, ""),
        }
    }

    /// A whole event whose `exact` words an assignment prescribes. A hall tells it in words of its own.
    pub fn prescribed(exact: Self, in_hall: Self) -> Self {
        Self(Kind::Prescribed { exact: Box::new(exact), in_hall: Box::new(in_hall) })
    }

    pub(crate) fn for_hall(self) -> Self {
        if let Kind::Prescribed { in_hall, .. } = self.0 { *in_hall } else { self }
    }

    /// For a reader with buttons instead of commands: a message `KEY` gives way to `KEY-on-page`, where there is one.
    pub(crate) fn for_page(&self) -> Self {
        Self(match &self.0 {
            Kind::Message { catalog, key, arguments } => Kind::Message {
                catalog,
                key: Some(format!("{key}-on-page")).filter(|key| catalog.has(key)).map_or(key.clone(), Cow::Owned),
                arguments: arguments.iter().map(|(name, text)| (*name, text.for_page())).collect(),
            },
            Kind::Among { names, text } => return text.for_page().among(names),
            Kind::Joined { parts, separator } => return Self::join(parts.iter().map(Self::for_page), separator),
            Kind::Reworded { on_page, .. } => on_page.0.clone(),
            other => other.clone(),
        })
    }

    /// The same text, with its seats called by these names.
    pub(crate) fn among(self, names: &Arc<[Text]>) -> Self {
        Self(Kind::Among { names: Arc::clone(names), text: Box::new(self) })
    }

    /// The text in one language.
    pub fn in_lang(&self, lang: Lang) -> String {
        self.read_in(lang).into_owned()
    }

    pub(crate) fn prefetch(&self) {
        if let Kind::Literal(literal) = &self.0 {
            prefetch(&**literal);
        }
    }

    pub(crate) fn read_in(&self, lang: Lang) -> Cow<'_, str> {
        Reader { lang, names: &[] }.borrow(self)
    }
}

/// Someone who reads texts: their language, and the names that they know the seats by.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub lang: Lang,
    pub names: &'a [Text],
}

impl<'a> Reader<'a> {
    pub fn read(&self, text: &Text) -> String {
        self.borrow(text).into_owned()
    }

    /// Makes each text that it is given a literal in the reader's words.
    pub fn resolver(self) -> impl FnMut(&mut Text) {
        // A board has the same few labels many times over.
        let mut recent: [Option<(&Catalog, &str, &str)>; RECENT_LABELS] = Default::default();
        let mut label = move |catalog: &'static Catalog, key: &'static str| {
            if let Some((.., words)) = recent.iter().flatten().find(|it| ptr::eq(it.0, catalog) && ptr::eq(it.1, key)) {
                return Kind::Static(words);
            }
            match self.format(catalog, key, &[]) {
                Cow::Borrowed(words) => {
                    recent.rotate_right(1);
                    recent[0] = Some((catalog, key, words));
                    Kind::Static(words)
                }
                Cow::Owned(words) => Kind::Literal(words.into()),
            }
        };
        move |text| {
            text.0 = match &text.0 {
                Kind::Static(_) | Kind::Literal(_) => return,
                Kind::Message { catalog, key: Cow::Borrowed(key), arguments } if arguments.is_empty() => {
                    label(catalog, key)
                }
                // A reader of its own, which need not outlive this text.
                _ => Kind::Literal(Reader { ..self }.borrow(text).into()),
            };
        }
    }

    pub fn borrow(self, text: &'a Text) -> Cow<'a, str> {
        match &text.0 {
            Kind::Static(literal) => Cow::Borrowed(literal),
            Kind::Literal(literal) => Cow::Borrowed(literal),
            Kind::Translated { hu, en } => Cow::Borrowed(if self.lang == Lang::Hu { hu } else { en }),
            Kind::Number(number) => number.to_string().into(),
            Kind::Seat(seat) => match self.names.get(seat.index()) {
                Some(name) => name.read_in(self.lang),
                None => seat.default_name().in_lang(self.lang).into(),
            },
            Kind::Among { names, text } => Reader { names, ..self }.borrow(text),
            Kind::Prescribed { exact: text, .. } | Kind::Reworded { usual: text, .. } => self.borrow(text),
            Kind::Joined { parts, separator } => {
                Vec::from_iter(parts.iter().map(|part| self.borrow(part))).join(separator).into()
            }
            Kind::Message { catalog, key, arguments } => self.format(catalog, key, arguments),
        }
    }

    fn format(self, catalog: &'static Catalog, key: &str, arguments: &'a [(&'static str, Text)]) -> Cow<'static, str> {
        if let Some(words) = self.fill_in(catalog, key, arguments) {
            return words;
        }
        let value = |text: &'a Text| match text.0 {
            // Fluent's numbers are floats, so one that would lose digits goes as a string.
            Kind::Number(number) if i32::try_from(number).is_ok() => FluentValue::from(number),
            _ => FluentValue::String(self.borrow(text)),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, text)| (*name, value(text))).collect();
        catalog.format(self.lang, key, &arguments)
    }

    /// For a message that only has its arguments filled in, as most do. Fluent's resolver takes several times as long,
    /// and every move has a sentence.
    fn fill_in(self, catalog: &'static Catalog, key: &str, arguments: &[(&str, Text)]) -> Option<Cow<'static, str>> {
        let parts = catalog.parts(self.lang, key)?;
        let (is_alone, mut words) = (parts.len() == 1, String::new());
        for part in parts {
            if let (Some(Part::Words(all)), true) = (&part, is_alone) {
                return Some(Cow::Borrowed(all));
            }
            words.reserve(USUAL_SENTENCE_BYTES.saturating_sub(words.len()));
            match part? {
                Part::Words(some) => words.push_str(some),
                Part::Argument(name, function) => {
                    let append = function.unwrap_or(|argument, words| words.push_str(argument));
                    match &arguments.iter().find(|it| it.0 == name)?.1 {
                        Text(Kind::Number(number)) => append(&number.to_compact_string(), &mut words),
                        argument => append(&Reader { ..self }.borrow(argument), &mut words),
                    }
                }
            }
        }
        Some(words.into())
    }
}

/// English, as for a log or a start-up error.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.read_in(Lang::En))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.read_in(Lang::En))
    }
}

impl JsonSchema for Text {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}

macro_rules! text_from {
    ($($source:ty),+ => |$value:ident| $kind:expr) => {$(
        impl From<$source> for Text {
            fn from($value: $source) -> Self {
                Self($kind)
            }
        }
    )+};
}
text_from!(Arc<str> => |literal| Kind::Literal(literal));
text_from!(&str, String => |literal| Kind::Literal(literal.into()));
text_from!(&String, char => |literal| Kind::Literal(literal.to_string().into()));
text_from!(u8, u16, u32, i8, i16, i32 => |number| Kind::Number(number.into()));
text_from!(i64 => |number| Kind::Number(number));
text_from!(u64, usize => |number| Kind::Number(number.try_into().unwrap_or(i64::MAX)));
text_from!(Seat => |seat| Kind::Seat(seat));
text_from!(SeatSet => |seats| seats.first().filter(|_| seats.len() == 1).map_or_else(|| Text::list(seats).0, Kind::Seat));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_read_as_names_in_the_readers_language() {
        let text = Text::from(SeatSet::all(3));
        let names = [Text::from("{ $Anna }"), Text::translated("Gép", "Bot")];
        assert_eq!(Reader { lang: Lang::Hu, names: &names }.read(&text), "{ $Anna }, Gép és 3. játékos");
        assert_eq!(Reader { lang: Lang::En, names: &names }.read(&text), "{ $Anna }, Bot and Player 3");
    }

    #[test]
    fn locales_name_a_language() {
        assert_eq!(["hu_HU.UTF-8", "EN-gb", "de"].map(|tag| tag.parse().ok()), [Some(Lang::Hu), Some(Lang::En), None]);
    }
}
