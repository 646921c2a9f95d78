//! Three heaps, where a move takes a limited number of pebbles and the last one wins.

#[cfg(test)]
mod tests;

use liget_engine::scene::{Item, Tone};
use liget_engine::{Info, Opt, Options, Result, Text, Then, messages, text};

use crate::heaps::{Heaps, Phrase, Setup, Variant};

messages!();

const STONES: Opt = Opt::number("stones", 10, 1..=100);
const MAX: Opt = Opt::number("max", 3, 1..=100);

pub type Kupac = Heaps<Rules>;

#[derive(Clone)]
pub struct Rules;

impl Variant for Rules {
    const INFO: Info = Info {
        id: "kupac",
        aliases: &["heaps"],
        rules_version: 1,
        seats: &[2],
        options: &[STONES, MAX],
        then: Then::Exits,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const TAKING_THE_LAST_WINS: bool = true;
    const IMPLIED_COUNT: Option<i64> = None;

    fn prepare(options: &Options) -> Result<Setup> {
        Ok(Setup { heaps: vec![options.number(STONES) as usize; 3], max: options.number(MAX) as usize })
    }

    fn piece(id: String) -> Item {
        Item::new(id, "pebble", "●", text!("pebble")).tone(Tone::Cyan)
    }

    fn say(phrase: Phrase) -> Text {
        match phrase {
            Phrase::Heap { heap } => text!("heap", heap),
            Phrase::Goal { max } => text!("goal", max),
            Phrase::Question => text!("which-pebbles"),
            Phrase::HowToType { example } => text!("how-to-take", example = example.to_string()),
            Phrase::Took { player, heap, count } => text!("took", player, heap, count),
            Phrase::TookTheLast { player } => text!("took-the-last", player),
            Phrase::NotAMove => text!("not-a-move"),
            Phrase::NoSuchHeap { heaps } => text!("no-such-heap", heaps),
            Phrase::BadCount { max } => text!("bad-count", max),
            Phrase::TooFewLeft { heap, left } => text!("too-few-left", heap, left),
        }
    }
}
