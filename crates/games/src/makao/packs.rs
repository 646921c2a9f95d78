//! One pack or two, and how a player's two like cards are told apart.

use liget_engine::cards::{Card, Deck, Hungarian};
use liget_engine::{Chance, Seat};

pub fn count(players: usize) -> usize {
    if players >= 5 { 2 } else { 1 }
}

/// The rest of the packs, shuffled.
pub fn unseen(players: usize, seen: impl IntoIterator<Item = Hungarian>, chance: &mut Chance) -> Deck<Hungarian> {
    let mut cards = Vec::from_iter((0..count(players)).flat_map(|_| Hungarian::pack()));
    for card in seen {
        if let Some(index) = cards.iter().position(|it| *it == card) {
            cards.remove(index);
        }
    }
    Deck::shuffled(cards, chance)
}

/// These cards on top, and the rest shuffled.
pub fn rigged(players: usize, top: &[Hungarian], chance: &mut Chance) -> Deck<Hungarian> {
    let (mut deck, mut rest) = (Deck::shuffled([], chance), unseen(players, top.iter().copied(), chance));
    deck.put_under(top);
    deck.put_under(&rest.draw_several(rest.len()));
    deck
}

/// A number for each card of one hand, which it keeps until it is covered on the pile, so that a browser moves the
/// right one of two like cards. Only that seat knows them, as they tell when a card was drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags {
    hand: Vec<usize>,
    /// That of the top card, if this seat laid it.
    top: Option<usize>,
}

impl Tags {
    pub fn hand_id(&self, index: usize, card: Hungarian) -> String {
        self.hand.get(index).map_or_else(|| card.id(), |tag| format!("{}-{tag}", card.id()))
    }

    pub fn top_id(&self, card: Hungarian) -> String {
        self.top.map_or_else(|| card.id(), |tag| format!("{}-{tag}", card.id()))
    }
}

/// Those of every seat; none with one pack, in which all cards differ.
#[derive(Clone)]
pub struct AllTags(Vec<Tags>);

impl AllTags {
    pub fn new(hands: &[Vec<Hungarian>]) -> Self {
        let tags = |hand: &Vec<Hungarian>| Tags { hand: (0..hand.len()).collect(), top: None };
        Self(if count(hands.len()) > 1 { hands.iter().map(tags).collect() } else { Vec::new() })
    }

    pub fn with(mut self, seat: Option<Seat>, own: &Tags) -> Self {
        if let Some(tags) = seat.and_then(|seat| self.0.get_mut(seat.index())) {
            tags.clone_from(own);
        }
        self
    }

    pub fn of(&self, seat: Option<Seat>) -> Tags {
        seat.and_then(|seat| self.0.get(seat.index())).cloned().unwrap_or_default()
    }

    pub fn lay(&mut self, player: Seat, index: usize) {
        for (seat, tags) in self.0.iter_mut().enumerate() {
            tags.top = (seat == player.index() && index < tags.hand.len()).then(|| tags.hand.remove(index));
        }
    }

    /// Follows a hand that has drawn cards, or been given up.
    pub fn resize(&mut self, seat: Seat, size: usize) {
        let Some(Tags { hand, top }) = self.0.get_mut(seat.index()) else { return };
        let free = (0..).filter(|tag| !hand.contains(tag) && Some(*tag) != *top);
        *hand = hand.iter().copied().chain(free).take(size).collect();
    }
}
