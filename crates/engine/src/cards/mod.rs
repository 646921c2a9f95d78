//! French and Hungarian playing cards, and what every card game does with them.
//!
//! A hand is a plain `Vec` in the order of dealing and drawing, so a card's position follows from the deck.

/// Declares an enum of ranks or suits, each with its message and its folded spellings, the usual one first.
macro_rules! facet {
    ($(#[$doc:meta])* $facet:ident { $($value:ident = $name:expr, $spellings:expr;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $facet {
            $($value,)*
        }

        impl $crate::cards::Facet for $facet {
            const ALL: &[Self] = &[$(Self::$value),*];

            fn spellings(self) -> &'static [&'static str] {
                match self {
                    $(Self::$value => &$spellings,)*
                }
            }

            fn name(self) -> $crate::Text {
                match self {
                    $(Self::$value => $name,)*
                }
            }
        }

        impl std::fmt::Display for $facet {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str($crate::cards::Facet::spellings(*self)[0])
            }
        }

        serialised_as_spelt!($facet: $crate::cards::Facet);
    };
}

/// Serialises a type as its `Display`, and reads it back with its trait's `parse`.
macro_rules! serialised_as_spelt {
    ($type:ty: $parser:path) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let spelling = String::deserialize(deserializer)?;
                let unknown = || serde::de::Error::custom(format!("{spelling:?} is not in the pack"));
                <Self as $parser>::parse(&spelling).ok_or_else(unknown)
            }
        }

        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                String::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                String::json_schema(generator)
            }
        }
    };
}

mod call;
mod deck;
pub mod french;
pub mod hungarian;
mod picking;
mod strength;
#[cfg(test)]
mod tests;
mod trick;
pub mod widgets;

use std::fmt::{Debug, Display};

pub use call::Call;
pub use deck::{DECK, Deck, rigging, rigging_of_packs};
pub use french::French;
pub use hungarian::Hungarian;
pub use picking::{pick, pick_first, pick_several, require_held};
pub use strength::{Combination, Strength};
pub use trick::Trick;

use crate::scene::{Item, Tone};
use crate::{Text, fold, messages};

messages!();

/// A rank or a suit.
pub trait Facet: Copy + Eq + Display + 'static {
    const ALL: &[Self];

    /// All that it may be typed as, [`fold`]ed. The first is its `Display`.
    fn spellings(self) -> &'static [&'static str];

    fn name(self) -> Text;

    fn parse(typed: &str) -> Option<Self> {
        let typed = fold(typed);
        Self::ALL.iter().copied().find(|facet| facet.spellings().contains(&typed.as_str()))
    }
}

/// A card of some pack. `Display` is how programs spell it, and its [`Text`] is how it stands in a sentence.
pub trait Card: Copy + Debug + Display + Eq + Into<Text> {
    type Rank: Facet;
    type Suit: Facet;

    fn new(rank: Self::Rank, suit: Self::Suit) -> Self;

    /// In words: "ace of spades".
    fn name(self) -> Text;

    /// Its face in a terminal.
    fn glyph(self) -> Text;

    fn tone(self) -> Tone;

    /// Every card. Shuffles start from this order, so stored games depend on it.
    fn pack() -> impl Iterator<Item = Self> {
        Self::Suit::ALL.iter().flat_map(|&suit| Self::Rank::ALL.iter().map(move |&rank| Self::new(rank, suit)))
    }

    /// Its place in the [`pack`](Self::pack), from 0.
    fn index(self) -> usize {
        Self::pack().take_while(|card| *card != self).count()
    }

    /// Takes a rank and a suit in either order and either language, joined by anything usual or by nothing.
    fn parse(typed: &str) -> Option<Self> {
        let joined: String = fold(typed).split([' ', '-', '_']).filter(|word| *word != "of").collect();
        let suits = Self::Suit::ALL.iter().flat_map(|&suit| suit.spellings().iter().map(move |word| (suit, *word)));
        suits.into_iter().find_map(|(suit, word)| {
            let rank = [joined.strip_suffix(word), joined.strip_prefix(word)].into_iter().flatten();
            rank.filter_map(Self::Rank::parse).map(|rank| Self::new(rank, suit)).next()
        })
    }

    /// The id of its item, and the name of its sprite.
    fn id(self) -> String {
        format!("card-{self}")
    }

    fn item(self) -> Item {
        Item::new(self.id(), self.id(), self.glyph(), self.name()).tone(self.tone())
    }
}

/// The card that these words begin with, and the words after it.
fn leading_card<'a, 'w, C: Card>(words: &'a [&'w str]) -> Option<(C, &'a [&'w str])> {
    const LONGEST_NAME: usize = 3;
    (1..=LONGEST_NAME).find_map(|length| {
        let (name, rest) = words.split_at_checked(length)?;
        Some((C::parse(&name.join(" "))?, rest))
    })
}
