//! The 52 French cards.

use std::fmt;

use super::{Card, Facet};
use crate::scene::Tone;
use crate::{Text, text};

facet! {
    /// Ordered with the ace high.
    Rank {
        Two = 2.into(), ["2", "two", "kettes"];
        Three = 3.into(), ["3", "three", "harmas"];
        Four = 4.into(), ["4", "four", "negyes"];
        Five = 5.into(), ["5", "five", "otos"];
        Six = 6.into(), ["6", "six", "hatos"];
        Seven = 7.into(), ["7", "seven", "hetes"];
        Eight = 8.into(), ["8", "eight", "nyolcas"];
        Nine = 9.into(), ["9", "nine", "kilences"];
        Ten = 10.into(), ["t", "10", "ten", "tizes"];
        Jack = text!("jack"), ["j", "jack", "bubi", "bub"];
        Queen = text!("queen"), ["q", "queen", "dama"];
        King = text!("king"), ["k", "king", "kiraly"];
        Ace = text!("ace"), ["a", "ace", "asz"];
    }
}

facet! {
    Suit {
        Clubs = text!("clubs"), ["c", "♣", "♧", "clubs", "club", "treff"];
        Diamonds = text!("diamonds"), ["d", "♦", "♢", "diamonds", "diamond", "karo"];
        Hearts = text!("hearts"), ["h", "♥", "♡", "hearts", "heart", "kor"];
        Spades = text!("spades"), ["s", "♠", "♤", "spades", "spade", "pikk"];
    }
}

impl Rank {
    /// From 2, to 14 for the ace.
    pub const fn number(self) -> u8 {
        self as u8 + 2
    }

    fn letter(self) -> String {
        self.to_string().to_uppercase()
    }
}

impl Suit {
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }
}

/// Spelt `As` or `Td`, and shown as `A♠` or `10♦`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct French {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card for French {
    type Rank = Rank;
    type Suit = Suit;

    fn new(rank: Rank, suit: Suit) -> Self {
        Self { rank, suit }
    }

    fn name(self) -> Text {
        text!("card", suit = self.suit.name(), rank = self.rank.name())
    }

    fn glyph(self) -> Text {
        let rank = if self.rank == Rank::Ten { "10".to_owned() } else { self.rank.letter() };
        format!("{rank}{}", self.suit.symbol()).into()
    }

    fn tone(self) -> Tone {
        match self.suit {
            Suit::Diamonds | Suit::Hearts => Tone::Red,
            Suit::Clubs | Suit::Spades => Tone::Plain,
        }
    }
}

impl fmt::Display for French {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit)
    }
}

impl From<French> for Text {
    fn from(card: French) -> Self {
        card.glyph()
    }
}

serialised_as_spelt!(French: Card);
