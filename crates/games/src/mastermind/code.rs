//! Four pegs of six colours, and how a guess is answered.

use std::{array, fmt};

use liget_engine::{Chance, Line, Refusal, Result, Text, text, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const PEGS: usize = 4;
pub const COLOURS: u8 = 6;
const CODES: usize = (COLOURS as usize).pow(PEGS as u32);
const KEYWORDS: [[&str; 2]; COLOURS as usize] = [
    ["piros", "red"],
    ["kek", "blue"],
    ["zold", "green"],
    ["sarga", "yellow"],
    ["feher", "white"],
    ["fekete", "black"],
];

/// Four colours: 1 red, 2 blue, 3 green, 4 yellow, 5 white, 6 black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Code(pub [u8; PEGS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    /// Pegs of the right colour in the right place.
    pub in_place: usize,
    /// Further pegs of a right colour, each peg of the code counted once.
    pub misplaced: usize,
}

impl Code {
    fn nth(index: usize) -> Self {
        let base = usize::from(COLOURS);
        Self(array::from_fn(|place| 1 + (index / base.pow((PEGS - 1 - place) as u32) % base) as u8))
    }

    /// From 1111 to 6666.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES).map(Self::nth)
    }

    pub fn random(chance: &mut Chance) -> Self {
        Self::nth(chance.below(CODES))
    }

    /// Four digits together, or four words that are each a number or a colour.
    pub fn parse(line: &Line) -> Result<Self> {
        let named = |word| (1..).zip(KEYWORDS).find(|(_, names)| names.contains(&word)).map(|(number, _)| number);
        let numbers: Option<Vec<i64>> = match Vec::from_iter(line.words()).as_slice() {
            [digits] => digits.chars().map(|digit| digit.to_digit(10).map(i64::from)).collect(),
            words => words.iter().map(|&word| Line::number(word).or_else(|| named(word))).collect(),
        };
        let numbers = numbers.filter(|it| it.len() == PEGS).ok_or_else(|| Refusal::syntax(text!("not-a-code")))?;
        let mut pegs = [0; PEGS];
        for (peg, number) in pegs.iter_mut().zip(numbers) {
            *peg = within(number, 1..=COLOURS).ok_or_else(|| Refusal::illegal(text!("no-such-colour")))?;
        }
        Ok(Self(pegs))
    }

    /// What the guess is told if this is the secret.
    pub fn answer(self, guess: Self) -> Answer {
        // A colour's balance is above zero while the secret has an unpaired peg of it, and below while the guess has.
        let (mut balance, mut answer) = ([0_i8; COLOURS as usize + 1], Answer { in_place: 0, misplaced: 0 });
        for place in 0..PEGS {
            let (hidden, guessed) = (usize::from(self.0[place]), usize::from(guess.0[place]));
            if hidden == guessed {
                answer.in_place += 1;
            } else {
                answer.misplaced += usize::from(balance[hidden] < 0) + usize::from(balance[guessed] > 0);
                balance[hidden] += 1;
                balance[guessed] -= 1;
            }
        }
        answer
    }

    pub fn names(self) -> Text {
        Text::join(self.0.map(|colour| text!("colour", colour)), " ")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|colour| write!(f, "{colour}"))
    }
}
