//! The banks, the boat and the latest crossings. One taps the passengers, then sends the boat.

use liget_engine::scene::{Entry, Form, Item, River, Rows, Scene, Slot, Target, Tone};
use liget_engine::{Text, text};

use super::Folyo;
use super::banks::{Banks, Party};

/// Enough for the classic puzzle's eleven crossings.
const LISTED_ROUND_TRIPS: usize = 6;

pub fn draw(view: &Folyo) -> Scene {
    let Banks { left, right, boat_on_right } = view.banks;
    // Each kind is numbered from the left bank on, so that a crossing moves only its passengers.
    let (left, right) = (people(Party::default(), left), people(left, right));
    let ashore = if boat_on_right { &right } else { &left };
    let targets: Vec<_> = ashore.iter().map(|person| Target::new(&person.id, &person.glyph)).collect();
    let passengers =
        Slot::TapSeveral { min: 1, max: targets.len().min(view.boat.into()), targets, separator: " ".into() };
    let example = view.banks.crossings(view.boat).next().unwrap_or_default().to_string();
    Scene::new()
        .with(River { left, right, boat: boat(view.boat), boat_on_right })
        .with_all((!view.history.is_empty()).then(|| history(view)))
        .with_all((!view.banks.is_solved()).then(|| text!("legend", boat = view.boat)))
        .ask(text!("who-crosses"), text!("how-to-cross", example))
        .form(Form::single(passengers).sent_by(text!("cross")))
}

/// The people of a party, numbered after those of `before`.
fn people(before: Party, party: Party) -> Vec<Item> {
    let kind = |sprite: &'static str, glyph: &'static str, label: Text, tone, before: u8, count: u8| {
        let person = move |number| Item::new(format!("{sprite}-{number}"), sprite, glyph, label.clone()).tone(tone);
        (before + 1..=before + count).map(person)
    };
    kind("missionary", "M", text!("missionary"), Tone::Cyan, before.missionaries, party.missionaries)
        .chain(kind("cannibal", "K", text!("cannibal"), Tone::Red, before.cannibals, party.cannibals))
        .collect()
}

fn boat(seats: u8) -> Item {
    Item::new("boat", "boat", format!(r"\{}/", "__".repeat(seats.into())), text!("boat", seats)).tone(Tone::Yellow)
}

/// There and back on each row.
fn history(view: &Folyo) -> Rows {
    let first = view.crossings - view.history.len() + 1;
    let crossings: Vec<_> = (first..).zip(&view.history).collect();
    let entries = |&(number, party): &(usize, &Party)| [format!("{number}."), party.logged(number)].map(Entry::text);
    let trips = crossings.chunks(2);
    let latest = trips.clone().skip(trips.len().saturating_sub(LISTED_ROUND_TRIPS));
    let rows = latest.map(|trip| trip.iter().flat_map(entries).collect()).collect();
    Rows { title: Some(text!("history")), header: Vec::new(), rows }
}
