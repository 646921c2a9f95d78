//! Five-card draw poker, without betting.

mod bot;
mod scene;
#[cfg(test)]
mod tests;

use std::fmt;

use liget_engine::cards::{self, Card, Combination, DECK, Deck, French, Strength};
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Rounds, Seat, SeatSet, Shelf, Status, Text,
    Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

messages!();

const ROUNDS: Opt = Rounds::option(5);
const HAND_SIZE: usize = 5;

type Hand = [French; HAND_SIZE];

#[derive(Serialize, Deserialize)]
pub struct Setup {
    rounds: u32,
    deck: Vec<French>,
}

#[derive(Clone)]
pub struct Poker {
    rounds: Rounds,
    deck: Deck<French>,
    hands: [Hand; 2],
    changed: Option<usize>,
    showdown: Option<[Shown; 2]>,
}

/// The cards to give up, in the order of the hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Exchange(Vec<French>);

impl fmt::Display for Exchange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.0.is_empty() { "csere 0" } else { "csere" })?;
        self.0.iter().try_for_each(|card| write!(f, " {card}"))
    }
}

impl Exchange {
    fn of(hand: &[French], gives_up: impl Fn(&French) -> bool) -> Self {
        Self(hand.iter().copied().filter(gives_up).collect())
    }

    fn all(hand: &[French]) -> Vec<Self> {
        let with_or_without = |exchanges: Vec<Self>, card: &French| {
            let with: Vec<Self> = exchanges.iter().map(|it| Self([&it.0[..], &[*card]].concat())).collect();
            [exchanges, with].concat()
        };
        hand.iter().fold(vec![Self(Vec::new())], with_or_without)
    }

    /// Each new card takes the place of an old one.
    fn applied(&self, mut hand: Hand, fresh: &[French]) -> Hand {
        hand.iter_mut().filter(|card| self.0.contains(card)).zip(fresh).for_each(|(card, fresh)| *card = *fresh);
        hand
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator.
    seat: Option<Seat>,
    rounds: Rounds,
    /// The viewer's cards. A new card takes the position of the one that it replaces.
    hand: Vec<French>,
    /// How many cards seat 1 has changed in this round; null while it has yet to decide.
    changed: Option<usize>,
    /// Each seat's hand in the last finished round.
    showdown: Option<[Shown; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Shown {
    cards: Hand,
    combination: Combination,
    /// How many of the cards came by the exchange.
    changed: usize,
}

impl View {
    fn own_hand(&self) -> Option<Hand> {
        self.hand.as_slice().try_into().ok()
    }
}

fn five(cards: Vec<Vec<French>>) -> [Hand; 2] {
    Seat::BOTH.map(|seat| cards[seat].as_slice().try_into().expect("five cards were dealt"))
}

fn winner(hands: [Hand; 2]) -> Option<Seat> {
    SeatSet::highest(&hands.map(|hand| Strength::of(&hand))).first()
}

impl Game for Poker {
    const INFO: Info = Info {
        id: "poker",
        aliases: &[],
        rules_version: 1,
        seats: &[2],
        options: &[ROUNDS, DECK],
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Cards;

    type Setup = Setup;
    type Move = Exchange;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { rounds: options.number(ROUNDS), deck: cards::rigging(options)? })
    }

    fn start(setup: &Setup, cx: &mut Cx) -> Self {
        let mut deck = Deck::rigged(&setup.deck, cx.chance);
        let hands = five(deck.deal(2, HAND_SIZE));
        Self { rounds: Rounds::new(setup.rounds), deck, hands, changed: None, showdown: None }
    }

    fn status(&self) -> Status {
        self.rounds.status(if self.changed.is_none() { Seat::FIRST } else { Seat::SECOND })
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.rounds.scores())
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let hand = seat.map(|seat| self.hands[seat].to_vec()).unwrap_or_default();
        View { seat, rounds: self.rounds, hand, changed: self.changed, showdown: self.showdown }
    }

    fn play(&mut self, player: Seat, exchange: &Exchange, cx: &mut Cx) {
        let count = exchange.0.len();
        let fresh = self.deck.draw_several(count);
        self.hands[player] = exchange.applied(self.hands[player], &fresh);
        cx.tell(|| text!("changed", player, count));
        if count > 0 {
            cx.whisper(player, || text!("you-drew", cards = Text::list(fresh)));
        }
        match self.changed.take() {
            None => self.changed = Some(count),
            Some(first) => self.show_down([first, count], cx),
        }
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let mut deck = Deck::unseen(view.hand.iter().copied(), chance);
        let hands = five(deck.imagine_hands(&[HAND_SIZE; 2], view.seat, &view.hand));
        Self { rounds: view.rounds, deck, hands, changed: view.changed, showdown: view.showdown }
    }

    fn parse(view: &View, line: &Line) -> Result<Exchange> {
        let words: Vec<&str> = line.words().collect();
        let picked = match &words[..] {
            ["csere" | "swap" | "change" | "exchange" | "discard", rest @ ..] if !rest.is_empty() => match rest {
                ["0"] => Vec::new(),
                _ => cards::pick_several(&view.hand, rest)?,
            },
            _ => return Err(Refusal::syntax(text!("not-an-exchange"))),
        };
        Ok(Exchange::of(&view.hand, |card| picked.contains(card)))
    }

    fn is_secret(_: &View, _: &Exchange) -> bool {
        true
    }

    fn check(view: &View, exchange: &Exchange) -> Result<()> {
        exchange.0.iter().try_for_each(|&card| cards::require_held(&view.hand, card))
    }

    fn legal(view: &View) -> Option<Vec<Exchange>> {
        Some(Exchange::all(&view.hand))
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Exchange, Text> {
        Ok(bot::choose(view, effort, chance).unwrap_or(Exchange(Vec::new())))
    }

    fn in_words(_: &View, Exchange(cards): &Exchange) -> Text {
        let named = Text::join(cards.iter().map(|card| card.name()), ", ");
        text!("typed-swap", cards = if cards.is_empty() { 0.into() } else { named })
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}

impl Poker {
    /// Turns the hands up, scores the round, and deals the next one if there is one.
    fn show_down(&mut self, changed: [usize; 2], cx: &mut Cx) {
        let strengths = self.hands.map(|hand| Strength::of(&hand));
        self.showdown = Some(Seat::BOTH.map(|player| {
            let (cards, strength) = (self.hands[player], strengths[player]);
            cx.tell(|| text!("shows", player, cards = Text::join(cards, " "), combination = strength.name()));
            Shown { cards, combination: strength.combination, changed: changed[player] }
        }));
        self.rounds.finish(winner(self.hands), cx);
        if !self.rounds.is_over() {
            self.deck = Deck::unseen([], cx.chance);
            self.hands = five(self.deck.deal(2, HAND_SIZE));
        }
    }
}
