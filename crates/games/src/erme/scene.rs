//! The coin that has landed, the one that is covered, and who guessed what.

use liget_engine::scene::{Entry, Figure, Form, Item, Mark, Roster, RosterEntry, Rows, Scene, Slot, Tone, Widget};
use liget_engine::{Seat, text};

use super::toss::Side;
use super::{Round, View};

const HEADS: [&str; 5] = [r"  .-----.  ", r" /  ,,,  \ ", r"|  (o o)  |", r" \  \-/  / ", r"  '-----'  "];
const TAILS: [&str; 5] = [r"  .-----.  ", r" / * * * \ ", r"|   100   |", r" \ * * * / ", r"  '-----'  "];
const COVERED: [&str; 5] = [r"  .-----.  ", r" /       \ ", r"|    ?    |", r" \       / ", r"  '-----'  "];

const LISTED_ROUNDS: usize = 4;

pub fn draw(view: &View) -> Scene {
    let landed = view.history.last().map(|round| landed(view.rounds.played(), round.toss.side));
    let covered = view.commitment.is_some().then(|| covered(view));
    let palette = Side::BOTH.map(|side| (small(format!("choice-{side}"), side), side));
    Scene::new()
        .with(Widget::Stage { figures: landed.into_iter().chain(covered).collect() })
        .with_all(view.history.last().map(|last| -> Widget {
            if view.rounds.players() > 2 { roster(view, last).into() } else { history(view).into() }
        }))
        .with_all(view.guesses.own.map(|side| text!("own-guess", side = side.name())))
        .ask(text!("which-side"), text!("how-to-guess"))
        .form(Form::single(Slot::choose(text!("your-guess"), palette)))
}

fn looks(side: Side) -> (&'static str, [&'static str; 5], Tone) {
    match side {
        Side::Heads => ("coin-heads", HEADS, Tone::Yellow),
        Side::Tails => ("coin-tails", TAILS, Tone::Cyan),
    }
}

fn landed(round: u32, side: Side) -> Figure {
    let (sprite, art, tone) = looks(side);
    let item = Item::new(format!("coin-{round}"), sprite, art.join("\n"), side.name()).tone(tone);
    Figure { item, caption: text!("toss-was", round, side = side.name()) }
}

fn covered(view: &View) -> Figure {
    let item =
        Item::new(format!("coin-{}", view.rounds.current()), "coin-hidden", COVERED.join("\n"), text!("covered"));
    Figure { item: item.tone(Tone::Dim), caption: view.rounds.heading() }
}

fn small(id: String, side: Side) -> Item {
    let (sprite, _, tone) = looks(side);
    Item::new(id, sprite, side.name(), side.name()).tone(tone)
}

/// The latest round last.
fn history(view: &View) -> Rows {
    let row = |(number, round): (u32, &Round)| {
        let guess = |seat: Seat| {
            let (id, is_right) = (format!("guess-{number}-{}", seat.number()), round.winners().contains(seat));
            let tick = is_right.then(|| Item::new(format!("{id}-right"), "", "+1", text!("right")).tone(Tone::Green));
            let guess = round.guesses[seat].map(|side| small(id, side).mark_if(is_right, Mark::Winning));
            Entry::Items(guess.into_iter().chain(tick).collect())
        };
        let toss = Entry::Items(vec![small(format!("toss-{number}"), round.toss.side)]);
        vec![Entry::text(format!("{number}.")), toss, guess(Seat::FIRST), guess(Seat::SECOND)]
    };
    let rounds = view.rounds.latest(&view.history, LISTED_ROUNDS);
    let header = vec![text!("round"), text!("coin"), Seat::FIRST.into(), Seat::SECOND.into()];
    Rows { title: None, header, rows: rounds.map(row).collect() }
}

/// More than two have room for the last round only.
fn roster(view: &View, last: &Round) -> Roster {
    let tosses = view.rounds.played();
    let entry = |seat: Seat| RosterEntry {
        name: seat.into(),
        items: Vec::from_iter(last.guesses[seat].map(|side| small(format!("guess-{tosses}-{}", seat.number()), side))),
        outcome: format!("{}/{tosses}", view.rounds.wins(seat)).into(),
        has_won: last.winners().contains(seat),
    };
    Roster { title: None, entries: view.rounds.playing().into_iter().map(entry).collect() }
}
