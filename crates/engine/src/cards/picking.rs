//! Choosing from one's hand, by name or by position.

use super::{Card, leading_card};
use crate::{Line, Refusal, Result, Text, text, within};

/// The one card of the hand that the whole line means.
pub fn pick<C: Card>(hand: &[C], line: &Line) -> Result<C> {
    let words: Vec<&str> = line.words().collect();
    match (C::parse(&words.join(" ")), &words[..]) {
        (Some(card), _) => Choice::Named(card),
        (None, [word]) => Choice::Position(Line::number(word).ok_or_else(|| not_a_card(hand))?),
        (None, _) => return Err(not_a_card(hand)),
    }
    .in_hand(hand)
}

/// The card that these [`words`](Line::words) begin with, and the words after it: `3 piros` is the third card.
pub fn pick_first<'a, 'w, C: Card>(hand: &[C], words: &'a [&'w str]) -> Result<(C, &'a [&'w str])> {
    let (choice, rest) = Choice::leading(words).ok_or_else(|| not_a_card(hand))?;
    Ok((choice.in_hand(hand)?, rest))
}

/// The different cards that these [`words`](Line::words) mean, in the order given.
pub fn pick_several<C: Card>(hand: &[C], mut words: &[&str]) -> Result<Vec<C>> {
    let mut choices = Vec::new();
    while !words.is_empty() {
        let (choice, rest) = Choice::leading(words).ok_or_else(|| not_a_card(hand))?;
        choices.push(choice);
        words = rest;
    }
    let mut cards = Vec::new();
    for choice in choices {
        let card = choice.in_hand(hand)?;
        if cards.contains(&card) {
            return Err(Refusal::illegal(text!("picked-twice", card = Into::<Text>::into(card))));
        }
        cards.push(card);
    }
    Ok(cards)
}

pub fn require_held<C: Card>(hand: &[C], card: C) -> Result<()> {
    match hand {
        _ if hand.contains(&card) => Ok(()),
        [] => Err(Refusal::illegal(text!("hand-is-empty"))),
        _ => {
            let (card, hand): (Text, _) = (card.into(), Text::list(hand.iter().copied()));
            Err(Refusal::illegal(text!("not-held", card, hand)))
        }
    }
}

enum Choice<C> {
    Named(C),
    Position(i64),
}

impl<C: Card> Choice<C> {
    /// Among other words a number is a position, unless it begins a name such as "7 of hearts".
    fn leading<'a, 'w>(words: &'a [&'w str]) -> Option<(Self, &'a [&'w str])> {
        let (first, rest) = words.split_first()?;
        match Line::number(first) {
            Some(position) if rest.first() != Some(&"of") => Some((Self::Position(position), rest)),
            _ => leading_card(words).map(|(card, rest)| (Self::Named(card), rest)),
        }
    }

    fn in_hand(self, hand: &[C]) -> Result<C> {
        match self {
            Self::Named(card) => require_held(hand, card).map(|()| card),
            Self::Position(_) if hand.is_empty() => Err(Refusal::illegal(text!("hand-is-empty"))),
            Self::Position(position) => within(position, 1..=hand.len())
                .map(|position| hand[position - 1])
                .ok_or_else(|| Refusal::illegal(text!("no-such-position", count = hand.len()))),
        }
    }
}

/// The example is a card of the player's own, so typing it works.
fn not_a_card<C: Card>(hand: &[C]) -> Refusal {
    Refusal::syntax(match hand.first() {
        Some(card) => text!("not-a-card", example = card.to_string()),
        None => text!("hand-is-empty"),
    })
}
