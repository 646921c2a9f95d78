//! Chips on numbers, and what they return.

use std::fmt;
use std::ops::RangeInclusive;

use liget_engine::{Chance, Line, Refusal, Result, Text, text, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The wheel's numbers count from 0.
pub const NUMBERS: u8 = 10;
pub const MAX_NUMBERS: usize = 3;
const MAX_CHIPS: u32 = 3;
/// What a chip on a single number returns. More numbers share it.
const FULL_RETURN: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Bet {
    /// The whole stake, from 1 to 3.
    pub chips: u32,
    /// One to three different numbers, in rising order.
    pub numbers: Vec<u8>,
}

impl Bet {
    /// The stakes open to someone who holds so many chips.
    pub fn stakes(held: u32) -> RangeInclusive<u32> {
        1..=held.min(MAX_CHIPS)
    }

    pub fn all(held: u32) -> impl Iterator<Item = Self> {
        let sets = (1_u16..1 << NUMBERS).filter(|set| set.count_ones() as usize <= MAX_NUMBERS);
        let numbers = |set: u16| (0..NUMBERS).filter(|number| set >> number & 1 == 1).collect();
        Self::stakes(held).flat_map(move |chips| sets.clone().map(move |set| Self { chips, numbers: numbers(set) }))
    }

    /// So many chips on `count` numbers drawn at random.
    pub fn random(chips: u32, count: usize, chance: &mut Chance) -> Self {
        let mut numbers = Vec::from_iter(0..NUMBERS);
        chance.shuffle(&mut numbers);
        numbers.truncate(count);
        numbers.sort_unstable();
        Self { chips, numbers }
    }

    /// Any bet of someone who holds so many chips.
    pub fn any(held: u32, chance: &mut Chance) -> Self {
        let chips = chance.pick(&Vec::from_iter(Self::stakes(held))).copied().unwrap_or(1);
        Self::random(chips, 1 + chance.below(MAX_NUMBERS), chance)
    }

    /// The semicolon is required, or `3,5` with a forgotten stake would put three chips on the 5.
    pub fn parse(line: &Line) -> Result<Self> {
        let parts = line.folded().split_once(';').and_then(|(stake, numbers)| {
            let [chips] = Line::new(stake).numbers()?;
            let numbers: Vec<i64> = Line::new(numbers).words().map(Line::number).collect::<Option<_>>()?;
            (!numbers.is_empty()).then_some((chips, numbers))
        });
        let (chips, numbers) = parts.ok_or_else(|| Refusal::syntax(text!("not-a-bet")))?;
        let chips = within(chips, 1..=MAX_CHIPS).ok_or_else(|| Refusal::illegal(text!("wrong-stake")))?;
        let numbers: Option<Vec<u8>> = numbers.into_iter().map(|number| within(number, 0..=NUMBERS - 1)).collect();
        let mut numbers = numbers.ok_or_else(|| Refusal::illegal(text!("not-on-the-wheel")))?;
        numbers.sort_unstable();
        if numbers.len() > MAX_NUMBERS {
            return Err(Refusal::illegal(text!("too-many-numbers")));
        }
        if numbers.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(Refusal::illegal(text!("number-twice")));
        }
        Ok(Self { chips, numbers })
    }

    /// What a hit returns in all, the stake included.
    pub fn prize(&self) -> u32 {
        self.chips * FULL_RETURN / self.numbers.len() as u32
    }

    pub fn payout(&self, number: u8) -> u32 {
        if self.numbers.contains(&number) { self.prize() } else { 0 }
    }

    /// What the number wins or loses, with its sign.
    pub fn gain(&self, number: u8) -> String {
        format!("{:+}", i64::from(self.payout(number)) - i64::from(self.chips))
    }

    /// "2 chips on 3 and 5".
    pub fn describe(&self) -> Text {
        text!("bet", chips = self.chips, count = self.numbers.len(), numbers = Text::list(self.numbers.iter().copied()))
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers: Vec<String> = self.numbers.iter().map(u8::to_string).collect();
        write!(f, "{};{}", self.chips, numbers.join(","))
    }
}
