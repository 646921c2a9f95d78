//! The wheel, the cloth with its ten numbers, and the latest spins.

use liget_engine::scene::{
    Cell, Entry, Figure, Form, Grid, Item, Mark, Roster, RosterEntry, Rows, Scene, Skin, Slot, Target, Tone, Widget,
};
use liget_engine::{Seat, Text, text};

use super::bet::{Bet, MAX_NUMBERS, NUMBERS};
use super::{Move, Spin, View};

/// The `?` stands for the number that came up.
const WHEEL: [&str; 5] =
    [r"  .- 9 0 1 -.  ", r" 8   .---.   2 ", r" |   ( ? )   | ", r" 7   '---'   3 ", r"  '- 6 5 4 -'  "];
const LISTED_SPINS: usize = 2;

pub fn draw(view: &View) -> Scene {
    let past =
        |last: &Spin| -> Widget { if view.chips.len() > 2 { roster(view, last).into() } else { history(view).into() } };
    let scene = Scene::new()
        .with(Widget::Stage { figures: vec![wheel(view)] })
        .with(cloth(view))
        .with_all(view.history.last().map(past))
        .with_all(view.bets.own.as_ref().map(|bet| text!("own-bet", bet = bet.describe(), prize = bet.prize())));
    if !view.is_betting() {
        return scene;
    }
    let stop = match view.bettors().len() {
        ..=2 => Form::button(text!("stop"), Move::Stop).confirmed_by(text!("really-stop")),
        _ => Form::button(text!("cash-out"), Move::Stop).confirmed_by(text!("really-cash-out")),
    };
    let how = if view.bettors().len() > 2 { text!("how-to-bet-or-cash-out") } else { text!("how-to-bet") };
    scene.ask(text!("which-bet"), how).form(betting(view)).form(stop.any_time())
}

fn wheel(view: &View) -> Figure {
    let (id, art) = (format!("wheel-after-{}", view.rounds.played()), WHEEL.join("\n"));
    let item = match view.history.last() {
        Some(&Spin { number, .. }) => {
            Item::new(id, format!("wheel-{number}"), art.replace('?', &number.to_string()), text!("spun", number))
        }
        None => Item::new(id, "wheel", art, text!("wheel")),
    };
    let has_ended = view.stopped_by.is_some() || view.bettors().len() < 2;
    let caption = if has_ended { view.rounds.last_heading() } else { view.rounds.heading() };
    Figure { item: item.tone(Tone::Yellow), caption }
}

fn field_id(number: u8) -> String {
    format!("field-{number}")
}

fn numeral(id: String, number: u8) -> Item {
    Item::new(id, format!("pocket-{number}"), number, number.into()).tone(match number {
        0 => Tone::Green,
        _ if number % 2 == 1 => Tone::Red,
        _ => Tone::Strong,
    })
}

/// It marks the viewer's open bet, or else the number that came up.
fn cloth(view: &View) -> Grid {
    let field = |number: u8| {
        let cell = Cell::new(field_id(number), [numeral(format!("number-{number}"), number)]);
        match &view.bets.own {
            Some(bet) => cell.mark_if(bet.numbers.contains(&number), Mark::Last),
            None => cell.mark_if(view.history.last().is_some_and(|spin| spin.number == number), Mark::Winning),
        }
    };
    Grid {
        title: None,
        skin: Skin::Felt,
        column_labels: vec![String::new(); usize::from(NUMBERS) / 2],
        row_labels: Vec::new(),
        cells: (0..NUMBERS).map(field).collect(),
    }
}

/// The latest spin last.
fn history(view: &View) -> Rows {
    let row = |(round, Spin { number, bets }): (u32, &Spin)| {
        let result = |bet: &Bet| {
            let numbers = Text::list(bet.numbers.iter().copied());
            Entry::text(text!("outcome", gain = bet.gain(*number), numbers))
        };
        let number = Entry::Items(vec![numeral(format!("spin-{round}"), *number)]);
        [Entry::text(format!("{round}.")), number].into_iter().chain(bets.iter().flatten().map(result)).collect()
    };
    let spins = view.rounds.latest(&view.history, LISTED_SPINS);
    let header = vec![text!("round"), text!("number"), Seat::FIRST.into(), Seat::SECOND.into()];
    Rows { title: None, header, rows: spins.map(row).collect() }
}

/// More than two have room for the last spin only.
fn roster(view: &View, last: &Spin) -> Roster {
    let entry = |seat: Seat| {
        let (bet, chips) = (last.bets[seat].as_ref(), view.chips[seat]);
        let id = |number| format!("bet-{}-{}-{number}", view.rounds.played(), seat.number());
        RosterEntry {
            name: seat.into(),
            items: bet.iter().flat_map(|bet| &bet.numbers).map(|&number| numeral(id(number), number)).collect(),
            outcome: bet.map_or(chips.into(), |bet| format!("{chips} ({})", bet.gain(last.number)).into()),
            has_won: bet.is_some_and(|bet| bet.payout(last.number) > 0),
        }
    };
    Roster { title: None, entries: view.rounds.playing().into_iter().map(entry).collect() }
}

fn betting(view: &View) -> Form {
    let stack = |chips: u32| {
        let glyph = "●".repeat(chips as usize);
        (Item::new(format!("stake-{chips}"), format!("chips-{chips}"), glyph, text!("chips", chips)), chips)
    };
    let stake = Slot::choose(text!("your-stake"), Bet::stakes(view.own_chips()).map(stack));
    let targets = (0..NUMBERS).map(|number| Target::new(field_id(number), number)).collect();
    let numbers = Slot::TapSeveral { targets, min: 1, max: MAX_NUMBERS, separator: ",".into() };
    Form::new("{};{}", [stake, numbers]).sent_by(text!("place-bet"))
}
