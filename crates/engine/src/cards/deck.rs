//! Cards face down, and the option that stacks them.

use super::{Card, leading_card};
use crate::{Chance, Line, Opt, Options, Result, Seat, text};

/// `--deck "As Kd …"` puts those cards on top of the first shuffle.
pub const DECK: Opt = Opt::rigging("deck");

/// The cards that [`DECK`] names, from the top.
pub fn rigging<C: Card>(options: &Options) -> Result<Vec<C>> {
    rigging_of_packs(options, 1)
}

/// The same for a deck of several packs, in which a card may be named once for each.
pub fn rigging_of_packs<C: Card>(options: &Options, packs: usize) -> Result<Vec<C>> {
    let line = Line::new(&options.text(DECK));
    let words: Vec<&str> = line.words().collect();
    let (mut rest, mut cards) = (&words[..], Vec::new());
    while let Some(&word) = rest.first() {
        let unknown = || DECK.refuse(text!("unknown-card", word = Line::new(as_typed(&line, word)).excerpt()));
        let (card, after) = leading_card::<C>(rest).ok_or_else(unknown)?;
        if cards.iter().filter(|named| **named == card).count() == packs {
            return Err(DECK.refuse(text!("repeated-card", card = card.to_string(), packs)));
        }
        cards.push(card);
        rest = after;
    }
    Ok(cards)
}

/// A folded word of the line, with its case and accents back.
fn as_typed<'a>(line: &'a Line, word: &'a str) -> &'a str {
    line.content().split([' ', ',', ';']).find(|typed| crate::fold(typed) == word).unwrap_or(word)
}

/// A stack to draw from.
#[derive(Clone, Debug)]
pub struct Deck<C> {
    /// The top card is the last.
    cards: Vec<C>,
}

impl<C: Card> Deck<C> {
    pub fn shuffled(cards: impl IntoIterator<Item = C>, chance: &mut Chance) -> Self {
        let mut cards = Vec::from_iter(cards);
        chance.shuffle(&mut cards);
        Self { cards }
    }

    /// The whole pack: these different cards on top, and the rest shuffled.
    pub fn rigged(top: &[C], chance: &mut Chance) -> Self {
        let mut deck = Self::unseen(top.iter().copied(), chance);
        deck.cards.extend(top.iter().rev());
        deck
    }

    /// The rest of the pack, shuffled: what [`Game::imagine`](crate::Game::imagine) fills hidden places from.
    pub fn unseen(seen: impl IntoIterator<Item = C>, chance: &mut Chance) -> Self {
        let seen = Vec::from_iter(seen);
        Self::shuffled(C::pack().filter(|card| !seen.contains(card)), chance)
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    pub fn draw(&mut self) -> Option<C> {
        self.cards.pop()
    }

    /// Fewer than `count` if the deck runs out.
    pub fn draw_several(&mut self, count: usize) -> Vec<C> {
        std::iter::from_fn(|| self.draw()).take(count).collect()
    }

    /// A hand for each seat, dealt one card at a time from seat 1.
    pub fn deal(&mut self, players: usize, each: usize) -> Vec<Vec<C>> {
        self.deal_from(Seat::FIRST, players, each)
    }

    /// The cards that each seat gets when they go one at a time from `first`, for as long as the deck lasts.
    pub fn deal_from(&mut self, first: Seat, players: usize, each: usize) -> Vec<Vec<C>> {
        let mut hands = vec![Vec::new(); players];
        for seat in first.round(players).cycle().take(players * each) {
            hands[seat].extend(self.draw());
        }
        hands
    }

    /// Hands of these sizes, in which the viewer keeps their own and the others are drawn from here.
    pub fn imagine_hands(&mut self, sizes: &[usize], viewer: Option<Seat>, own: &[C]) -> Vec<Vec<C>> {
        let hand = |seat| if Some(seat) == viewer { own.to_vec() } else { self.draw_several(sizes[seat]) };
        Seat::all(sizes.len()).map(hand).collect()
    }

    /// The first of them will be drawn first.
    pub fn put_under(&mut self, cards: &[C]) {
        self.cards.splice(..0, cards.iter().rev().copied());
    }
}
