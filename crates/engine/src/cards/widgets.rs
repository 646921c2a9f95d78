//! Cards in a scene.

use super::Card;
use crate::scene::{Cards, Item, Slot, Spread, Tone};
use crate::{Seat, Text, text};

/// The viewer's own cards, numbered by position.
pub fn own_hand<C: Card>(seat: Seat, hand: &[C]) -> Cards {
    let cards = hand.iter().map(|card| card.item()).collect();
    Cards { title: text!("your-hand"), spread: Spread::Hand, seat: Some(seat), cards }
}

/// The backs of someone else's cards.
pub fn hidden_hand(seat: Seat, count: usize) -> Cards {
    let cards = backs(&format!("hand-{}", seat.number()), count);
    Cards { title: text!("their-hand", player = seat), spread: Spread::Hidden, seat: Some(seat), cards }
}

/// The hands of all but the viewer, in the order of play after them.
pub fn hidden_hands(viewer: Option<Seat>, sizes: &[usize]) -> impl Iterator<Item = Cards> {
    let others = viewer.unwrap_or(Seat::FIRST).round(sizes.len()).filter(move |seat| Some(*seat) != viewer);
    others.map(|seat| hidden_hand(seat, sizes[seat]))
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
