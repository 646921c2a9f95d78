//! Cards in a scene.

use super::{Card, Trick};
use crate::scene::{Cards, Item, Mark, Slot, Spread, Target, Tone};
use crate::{Seat, Text, text};

/// The viewer's own cards, numbered by position.
pub fn own_hand<C: Card>(seat: Seat, hand: &[C]) -> Cards {
    let cards = hand.iter().map(|card| card.item()).collect();
    Cards { title: text!("your-hand"), spread: Spread::Hand, seat: Some(seat), cards }
}

/// The backs of someone else's cards.
fn hidden_hand(seat: Seat, count: usize) -> Cards {
    let cards = backs(&format!("hand-{}", seat.number()), count);
    Cards { title: text!("their-hand", player = seat), spread: Spread::Hidden, seat: Some(seat), cards }
}

/// The hands of all but the viewer, in the order of play after them.
pub fn hidden_hands(viewer: Option<Seat>, sizes: &[usize]) -> impl Iterator<Item = Cards> {
    let others = viewer.unwrap_or(Seat::FIRST).round(sizes.len()).filter(move |seat| Some(*seat) != viewer);
    others.map(|seat| hidden_hand(seat, sizes[seat]))
}

/// Cards in the middle of the table.
pub fn face_up<C: Card>(title: Text, cards: &[C]) -> Cards {
    Cards { title, spread: Spread::Table, seat: None, cards: cards.iter().map(|card| card.item()).collect() }
}

/// The card at index `best` is marked. Among more than two, each card's label says who played it.
pub fn trick<C: Card>(title: Text, spread: Spread, trick: &Trick<C>, players: usize, best: Option<usize>) -> Cards {
    let item = |(index, &card): (usize, &C)| {
        let item = card.item().mark_if(best == Some(index), Mark::Winning);
        let (card, player): (Text, _) = (card.into(), trick.player_of(index, players));
        if players > 2 { Item { label: text!("played-by", card, player), ..item } } else { item }
    };
    Cards { title, spread, seat: None, cards: trick.cards.iter().enumerate().map(item).collect() }
}

/// A hand that is added up rather than played from, with its total.
pub fn counted<C: Card>(title: Text, seat: Option<Seat>, cards: &[C], total: u8) -> Cards {
    Cards { seat, ..face_up(text!("counted", title, total), cards) }
}

/// The stack that players draw from.
pub fn stack(title: Text, count: usize) -> Cards {
    Cards { title, spread: Spread::Stack, seat: None, cards: backs("stack", count) }
}

/// A card face down. Its id must not depend on which card it is.
pub fn back(id: impl Into<String>) -> Item {
    Item::new(id, "card-back", "▒▒▒", text!("face-down")).tone(Tone::Blue)
}

fn backs(place: &str, count: usize) -> Vec<Item> {
    (1..=count).map(|number| back(format!("{place}-{number}"))).collect()
}

/// A tap on one of these cards.
pub fn tap<C: Card>(cards: impl IntoIterator<Item = C>) -> Slot {
    Slot::tap(cards.into_iter().map(|card| (card.id(), card)))
}

/// Taps on from `min` to `max` of these cards.
pub fn tap_several<C: Card>(cards: &[C], min: usize, max: usize) -> Slot {
    let targets = cards.iter().map(|card| Target::new(card.id(), card)).collect();
    Slot::TapSeveral { targets, min, max, separator: " ".to_owned() }
}
