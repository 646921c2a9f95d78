//! The options: who starts with how much, and how the blinds grow.

use liget_engine::cards::{self, DECK, French};
use liget_engine::{Line, Opt, Options, Result, text, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::SEATS;

/// Of a stack or a blind at the start. Eight such stacks, and blinds that double past them, stay far inside a `u32`.
const MOST_CHIPS: u32 = 1_000_000;

const CHIPS: Opt = Opt::number("chips", 200, 1..=MOST_CHIPS);
const STACKS: Opt = Opt::STACKS;
const BLINDS: Opt = Opt::text("blinds", "1,2");
const DOUBLE_EVERY: Opt = Opt::number("double-every", 10, 0..=1000);
const HANDS: Opt = Opt::number("hands", 0, 0..=1000);
pub const OPTIONS: &[Opt] = &[CHIPS, STACKS, BLINDS, DOUBLE_EVERY, HANDS, DECK];

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub stacks: Vec<u32>,
    pub blinds: Blinds,
    pub schedule: Schedule,
    pub deck: Vec<French>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Blinds {
    pub small: u32,
    pub big: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Schedule {
    /// After how many hands the blinds double; null if they never do.
    pub double_every: Option<u32>,
    /// The last hand's number; null if the game goes on until one seat has all the chips.
    pub hands: Option<u32>,
}

impl Setup {
    pub fn from_options(options: &Options) -> Result<Self> {
        let unless_zero = |option| Some(options.number(option)).filter(|number| *number > 0);
        let schedule = Schedule { double_every: unless_zero(DOUBLE_EVERY), hands: unless_zero(HANDS) };
        Ok(Self { stacks: stacks(options)?, blinds: blinds(options)?, schedule, deck: cards::rigging(options)? })
    }
}

impl Schedule {
    /// The blinds that follow those of hand `number`. They stop growing once the big one covers all the `chips`.
    pub fn blinds_after(self, number: u32, blinds: Blinds, chips: u32) -> Blinds {
        match self.double_every.is_some_and(|every| number.is_multiple_of(every)) && blinds.big < chips {
            true => Blinds { small: blinds.small * 2, big: blinds.big * 2 },
            false => blinds,
        }
    }
}

fn amounts(typed: &str) -> Option<Vec<u32>> {
    Line::new(typed).words().map(|word| within(Line::number(word)?, 1..=MOST_CHIPS)).collect()
}

fn stacks(options: &Options) -> Result<Vec<u32>> {
    let refusal = || STACKS.refuse(text!("bad-stacks", most = MOST_CHIPS));
    let (stacks, players) = (amounts(&options.text(STACKS)).ok_or_else(refusal)?, options.players());
    match stacks.len() {
        0 => Ok(vec![options.number(CHIPS); players]),
        count if count == players => Ok(stacks),
        count if SEATS.iter().any(|&seats| usize::from(seats) == count) => {
            Err(STACKS.refuse(text!("stacks-for-others", count, players)))
        }
        _ => Err(refusal()),
    }
}

fn blinds(options: &Options) -> Result<Blinds> {
    match amounts(&options.text(BLINDS).replace('/', ",")).as_deref() {
        Some(&[small, big]) if small <= big => Ok(Blinds { small, big }),
        _ => Err(BLINDS.refuse(text!("bad-blinds", most = MOST_CHIPS))),
    }
}
