//! The two numbers, the range that each is known to lie in, and the latest guesses.

use liget_engine::scene::{Entry, Figure, Form, Gauge, Item, Rows, Scene, Slot, Tone, Widget};
use liget_engine::{Seat, Text, text};

use super::View;
use super::duel::{Duel, Exchange, Range};
use super::moves::{Answer, Move};

const LISTED_GUESSES: usize = 4;

pub fn draw(view: &View) -> Scene {
    let scene = Scene::new()
        .with(Widget::Stage { figures: Seat::BOTH.map(|seat| slip(view, seat)).into() })
        .with_all(view.duel.as_ref().map(|duel| gauges(duel, view.max)))
        .with_all(view.duel.as_ref().filter(|duel| !duel.history.is_empty()).map(history))
        .with_all((!view.rounds.is_over()).then(|| view.rounds.heading()));
    let number = |label, button| Form::single(Slot::Number { label, min: 1, max: view.max.into() }).sent_by(button);
    match (&view.duel, view.open_guess()) {
        (None, _) => scene
            .ask(text!("which-number"), span(Range::up_to(view.max)))
            .form(number(text!("your-number"), text!("choose"))),
        (Some(duel), None) => scene
            .ask(text!("which-guess"), how_to_guess(duel.ranges[duel.guesser.other()]))
            .form(number(text!("your-guess"), text!("guess"))),
        (Some(_), Some(guess)) => scene
            .ask(
                text!("which-answer", guess, own = view.numbers.own.map_or_else(|| text!("secret"), Text::from)),
                text!("how-to-answer"),
            )
            .forms(Answer::ALL.map(|answer| Form::button(answer.name(), Move::Answer(answer)))),
    }
}

/// A seat's number on a slip of paper. The last round's stay up until the viewer has chosen anew.
fn slip(view: &View, seat: Seat) -> Figure {
    let is_between_rounds = view.duel.is_none() && view.numbers.own.is_none();
    let (number, caption) = match view.previous {
        Some(ending) if is_between_rounds => (Some(ending.numbers[seat]), text!("past-number", player = seat)),
        _ => (view.numbers.own.filter(|_| view.numbers.seat == Some(seat)), text!("own-number", player = seat)),
    };
    let (sprite, face, label, tone) = match number {
        Some(number) => (format!("slip-{number}"), number.to_string(), number.into(), Tone::Cyan),
        None if view.numbers.awaited.contains(seat) => {
            ("thinking".to_owned(), "...".to_owned(), text!("thinking"), Tone::Dim)
        }
        None => ("slip-hidden".to_owned(), "?".to_owned(), text!("secret"), Tone::Yellow),
    };
    let art = format!("┌─────────┐\n│{face:^9}│\n└─────────┘");
    Figure { item: Item::new(format!("number-{}", seat.number()), sprite, art, label).tone(tone), caption }
}

fn gauges(duel: &Duel, max: u32) -> Widget {
    let gauge = |seat: Seat| {
        let range @ Range { low, high } = duel.ranges[seat];
        Gauge { label: text!("own-number", player = seat), low, high, max, reading: span(range) }
    };
    Widget::Gauges { gauges: Seat::BOTH.map(gauge).into() }
}

/// The latest guess last.
fn history(duel: &Duel) -> Rows {
    let row = |it: &Exchange| vec![Entry::text(it.seat), Entry::text(it.guess), Entry::Text(it.answer.name())];
    let latest = &duel.history[duel.history.len().saturating_sub(LISTED_GUESSES)..];
    let header = vec![text!("guesser-column"), text!("guess-column"), text!("answer-column")];
    Rows { title: None, header, rows: latest.iter().map(row).collect() }
}

fn how_to_guess(range: Range) -> Text {
    if range.low == range.high { text!("only-one-left", number = range.low) } else { span(range) }
}

fn span(Range { low, high }: Range) -> Text {
    if low == high { low.into() } else { Text::join([low, high], "–") }
}
