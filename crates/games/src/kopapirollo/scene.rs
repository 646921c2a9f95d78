//! Two hands, the latest rounds, and a palette of the signs.

use liget_engine::scene::{Entry, Figure, Form, Item, Mark, Rows, Scene, Slot, Tone, Widget};
use liget_engine::{Seat, Text, text};

use super::View;
use super::sign::Sign;

const LISTED_ROUNDS: usize = 4;

const ROCK: [&str; 4] = [r"   .--.  ", r" .' .  \ ", r"/ .   . |", r"'-.____.'"];
const PAPER: [&str; 4] = [r" .----.  ", r" | ~~ |\ ", r" | ~~~~| ", r" '-----' "];
const SCISSORS: [&str; 4] = [r"  \   /  ", r"   \ /   ", r"    X    ", r" (_) (_) "];
const THINKING: [&str; 4] = [r" .-----. ", r"( . . . )", r" '-----' ", r"  o      "];
const READY: [&str; 4] = [r" .-----. ", r" |\   /| ", r" | '?' | ", r" '-----' "];

pub fn draw(view: &View) -> Scene {
    // A quick opponent must not sweep the last round's signs away before the viewer has seen them.
    let is_between_rounds = match view.choices.seat {
        Some(_) => view.choices.own.is_none(),
        None => view.choices.awaited.len() == Seat::BOTH.len(),
    };
    let figures = Seat::BOTH.map(|seat| match view.history.last() {
        Some(&signs) if is_between_rounds => revealed(signs, seat),
        _ => choosing(view, seat),
    });
    let palette = Sign::ALL.map(|sign| (small(format!("choice-{sign}"), sign), sign));
    Scene::new()
        .with(Widget::Stage { figures: figures.into() })
        .with_all((!view.history.is_empty()).then(|| history(view)))
        .with_all((!view.rounds.is_over()).then(|| view.rounds.heading()))
        .ask(text!("which-sign"), text!("how-to-show"))
        .form(Form::single(Slot::choose(text!("your-sign"), palette)))
}

fn revealed(signs: [Sign; 2], seat: Seat) -> Figure {
    let item = large(seat, signs[seat]).mark_if(Sign::winner(signs) == Some(seat), Mark::Winning);
    Figure { item, caption: signs[seat].shown_by(seat) }
}

fn choosing(view: &View, seat: Seat) -> Figure {
    let item = match view.choices.own {
        Some(sign) if view.choices.seat == Some(seat) => large(seat, sign),
        _ if view.choices.awaited.contains(seat) => hand(seat, "thinking", THINKING, text!("thinking")).tone(Tone::Dim),
        _ => hand(seat, "ready", READY, text!("ready")).tone(Tone::Green),
    };
    Figure { caption: text!("shown", player = seat, sign = item.label.clone()), item }
}

/// The latest round last.
fn history(view: &View) -> Rows {
    let row = |(round, &signs): (u32, &[Sign; 2])| {
        let sign = |seat: Seat| Entry::Items(vec![small(format!("round-{round}-{}", seat.number()), signs[seat])]);
        let winner = Sign::winner(signs).map_or_else(|| text!("nobody"), Text::from);
        vec![Entry::text(format!("{round}.")), sign(Seat::FIRST), sign(Seat::SECOND), Entry::Text(winner)]
    };
    let rounds = view.rounds.latest(&view.history, LISTED_ROUNDS);
    let header = vec![text!("round"), Seat::FIRST.into(), Seat::SECOND.into(), text!("winner")];
    Rows { title: None, header, rows: rounds.map(row).collect() }
}

fn looks(sign: Sign) -> (&'static str, [&'static str; 4], Tone) {
    match sign {
        Sign::Rock => ("rock", ROCK, Tone::Yellow),
        Sign::Paper => ("paper", PAPER, Tone::Cyan),
        Sign::Scissors => ("scissors", SCISSORS, Tone::Magenta),
    }
}

fn hand(seat: Seat, sprite: &str, art: [&str; 4], label: Text) -> Item {
    Item::new(format!("hand-{}", seat.number()), sprite, art.join("\n"), label)
}

fn large(seat: Seat, sign: Sign) -> Item {
    let (sprite, art, tone) = looks(sign);
    hand(seat, sprite, art, sign.name()).tone(tone)
}

fn small(id: String, sign: Sign) -> Item {
    let (sprite, _, tone) = looks(sign);
    Item::new(id, sprite, sign.name(), sign.name()).tone(tone)
}
