//! The covered code, every guess with its pins, and a palette for each peg.

use std::iter::repeat_n;

use liget_engine::scene::{Entry, Form, Item, Mark, NoteSkin, Rows, Scene, Slot, Tone};
use liget_engine::text;

use super::code::{Answer, COLOURS, Code, PEGS};
use super::{Guess, View};

const LOOKS: [(&str, Tone); COLOURS as usize] = [
    ("peg-red", Tone::Red),
    ("peg-blue", Tone::Blue),
    ("peg-green", Tone::Green),
    ("peg-yellow", Tone::Yellow),
    ("peg-white", Tone::Strong),
    ("peg-black", Tone::Dim),
];

pub fn draw(view: &View) -> Scene {
    let palette = |place: usize| {
        let choices = (1..=COLOURS).map(|colour| (peg(format!("choice-{place}-{colour}"), colour), colour));
        Slot::choose(text!("nth-peg", place), choices)
    };
    let guesses = (1..).zip(&view.history).map(|(number, guess)| row(number, guess, number == view.history.len()));
    Scene::new()
        .with(Rows { title: None, header: Vec::new(), rows: [secret(view)].into_iter().chain(guesses).collect() })
        .with_all((!view.history.is_empty()).then(|| text!("pins-explained")))
        .with_all((!view.history.is_empty()).then(|| NoteSkin::Legend.note(text!("pin-signs"))))
        .with_all(view.secret.is_none().then(|| NoteSkin::Legend.note(text!("colours-explained"))))
        .ask(text!("which-code"), text!("how-to-guess"))
        .form(Form::new("{}".repeat(PEGS), (1..=PEGS).map(palette)).sent_by(text!("guess")))
}

fn secret(view: &View) -> Vec<Entry> {
    let covered = |place| Item::new(format!("secret-{place}"), "peg-hidden", "?", text!("hidden-peg")).tone(Tone::Dim);
    let pegs = view.secret.map_or_else(|| (1..=PEGS).map(covered).collect(), |code| pegs("secret", code).collect());
    vec![Entry::text(""), Entry::Text(text!("secret")), Entry::Items(pegs), Entry::text("")]
}

fn row(number: usize, guess: &Guess, is_last: bool) -> Vec<Entry> {
    let id = format!("guess-{number}");
    let marked = |peg: Item| peg.mark_if(is_last, Mark::Last).mark_if(guess.answer.in_place == PEGS, Mark::Winning);
    let pegs = pegs(&id, guess.code).map(marked).collect();
    vec![Entry::text(format!("{number}.")), Entry::text(guess.seat), Entry::Items(pegs), pins(&id, guess.answer)]
}

fn pins(id: &str, Answer { in_place, misplaced }: Answer) -> Entry {
    let kinds = repeat_n(("pin-black", "●", text!("pin-in-place")), in_place)
        .chain(repeat_n(("pin-white", "○", text!("pin-misplaced")), misplaced))
        .chain(repeat_n(("pin-none", "·", text!("pin-none")), PEGS - in_place - misplaced));
    let pin = |(place, (sprite, glyph, label))| Item::new(format!("{id}-pin-{place}"), sprite, glyph, label);
    Entry::Items((1..=PEGS).zip(kinds).map(pin).collect())
}

fn pegs(id: &str, code: Code) -> impl Iterator<Item = Item> {
    (1..=PEGS).zip(code.0).map(move |(place, colour)| peg(format!("{id}-{place}"), colour))
}

fn peg(id: String, colour: u8) -> Item {
    let (sprite, tone) = LOOKS[usize::from(colour) - 1];
    Item::new(id, sprite, colour.to_string(), text!("colour", colour)).tone(tone)
}
