//! Nim, where whoever takes the last match loses.

#[cfg(test)]
mod tests;

use liget_engine::scene::{Item, Tone};
use liget_engine::{Info, Line, Opt, Options, Result, Text, Then, messages, text, within};

use crate::heaps::{Heaps, Phrase, Setup, Variant};

messages!();

const ROWS: Opt = Opt::text("rows", "1,3,5,7");
const MAX_ROWS: usize = 12;
const LONGEST_ROW: usize = 100;

pub type Nim = Heaps<Rules>;

#[derive(Clone)]
pub struct Rules;

impl Variant for Rules {
    const INFO: Info = Info {
        id: "nim",
        aliases: &[],
        rules_version: 1,
        seats: &[2],
        options: &[ROWS],
        then: Then::Asks,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const TAKING_THE_LAST_WINS: bool = false;
    const IMPLIED_COUNT: Option<i64> = Some(1);

    fn prepare(options: &Options) -> Result<Setup> {
        let refusal = || ROWS.refuse(text!("bad-rows", rows = MAX_ROWS, matches = LONGEST_ROW));
        let row = |word| within(Line::number(word)?, 1..=LONGEST_ROW);
        let line = Line::new(&options.text(ROWS));
        let rows: Option<Vec<usize>> = line.words().map(row).collect();
        let heaps = rows.filter(|rows| rows.len() <= MAX_ROWS).ok_or_else(refusal)?;
        Ok(Setup { max: *heaps.iter().max().ok_or_else(refusal)?, heaps })
    }

    fn piece(id: String) -> Item {
        Item::new(id, "match", "│", text!("match")).tone(Tone::Yellow)
    }

    fn say(phrase: Phrase) -> Text {
        match phrase {
            Phrase::Heap { heap } => text!("row", row = heap),
            Phrase::Goal { .. } => text!("goal"),
            Phrase::Question => text!("which-matches"),
            Phrase::HowToType { example } => text!("how-to-take", example = example.to_string()),
            Phrase::Took { player, heap, count } => text!("took", player, row = heap, count),
            Phrase::TookTheLast { player } => text!("took-the-last", player),
            Phrase::NotAMove => text!("not-a-move"),
            Phrase::NoSuchHeap { heaps } => text!("no-such-row", rows = heaps),
            Phrase::BadCount { .. } => text!("bad-count"),
            Phrase::TooFewLeft { heap, left } => text!("too-few-left", row = heap, left),
        }
    }
}
