//! The 32 Hungarian cards.

use std::fmt;

use super::{Card, Facet};
use crate::scene::Tone;
use crate::{Text, text};

facet! {
    Rank {
        Seven = "VII".into(), ["7", "vii", "hetes", "het", "seven"];
        Eight = "VIII".into(), ["8", "viii", "nyolcas", "nyolc", "eight"];
        Nine = "IX".into(), ["9", "ix", "kilences", "kilenc", "nine"];
        Ten = "X".into(), ["10", "x", "tizes", "tiz", "ten"];
        Under = text!("under"), ["also", "under", "unter"];
        Over = text!("over"), ["felso", "over", "ober"];
        King = text!("king"), ["kiraly", "k", "king"];
        Ace = text!("ace"), ["asz", "a", "ace"];
    }
}

facet! {
    Suit {
        Hearts = text!("red-hearts"), ["piros", "hearts", "heart", "red"];
        Bells = text!("bells"), ["tok", "bells", "bell"];
        Leaves = text!("leaves"), ["zold", "leaves", "leaf", "green"];
        Acorns = text!("acorns"), ["makk", "acorns", "acorn"];
    }
}

impl Suit {
    pub const fn tone(self) -> Tone {
        match self {
            Self::Hearts => Tone::Red,
            Self::Bells => Tone::Yellow,
            Self::Leaves => Tone::Green,
            Self::Acorns => Tone::Cyan,
        }
    }
}

/// Spelt `piros-asz` or `tok-7`, and shown as `piros ász` or `tök VII`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hungarian {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card for Hungarian {
    type Rank = Rank;
    type Suit = Suit;

    fn new(rank: Rank, suit: Suit) -> Self {
        Self { rank, suit }
    }

    fn name(self) -> Text {
        text!("card", suit = self.suit.name(), rank = self.rank.name())
    }

    fn glyph(self) -> Text {
        Text::join([self.suit.name(), self.rank.name()], "\n")
    }

    fn tone(self) -> Tone {
        self.suit.tone()
    }
}

impl fmt::Display for Hungarian {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.suit, self.rank)
    }
}

impl From<Hungarian> for Text {
    fn from(card: Hungarian) -> Self {
        card.name()
    }
}

serialised_as_spelt!(Hungarian: Card);
