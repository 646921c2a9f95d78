//! Keeps what is made or nearly made. The easy bot has a beginner's habits; the hard bot takes the exchange with the
//! most equity against the hands that the opponent's own exchange points to.

use liget_engine::cards::french::Rank;
use liget_engine::cards::{Combination, French, Strength};
use liget_engine::monte_carlo::{self, Playout};
use liget_engine::{Chance, Effort, Game, Level, Rounds, Seat};

use super::{Exchange, Hand, Poker, View, winner};

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Option<Exchange> {
    let hand = view.own_hand()?;
    match effort.level {
        Level::Easy => Some(beginner_exchange(&hand, chance)),
        Level::Medium => Some(heuristic_exchange(&hand)),
        Level::Hard => monte_carlo::best_move::<Poker>(view, view.seat?, effort, chance),
    }
}

impl Playout for Poker {
    /// Many deals, as exchanges differ by little and a playout is cheap.
    const DEALS: usize = 6000;

    fn policy(&self, seat: Seat, _: &mut Chance) -> Option<Exchange> {
        Some(heuristic_exchange(&self.hands[seat]))
    }

    fn payoff(&self, seat: Seat) -> f64 {
        winner(self.hands).map_or(0.5, |winner| (winner == seat).into())
    }

    /// No sensible exchange gives up part of a set and keeps the rest.
    fn candidates(view: &View) -> Vec<Exchange> {
        let splits_a_set = |Exchange(given): &Exchange| {
            let mut kept = view.hand.iter().filter(|card| !given.contains(card));
            kept.any(|kept| given.iter().any(|card| card.rank == kept.rank))
        };
        // Except for one card, which may complete a straight or a flush.
        Exchange::all(&view.hand).into_iter().filter(|it| it.0.len() == 1 || !splits_a_set(it)).collect()
    }

    /// This round as a game of its own. If the opponent has moved, they began with a hand that calls for that exchange.
    fn suspect(view: &View, chance: &mut Chance) -> Self {
        const TRIES: usize = 20;
        let mut deal = || Self { rounds: Rounds::new(1), ..Self::imagine(view, chance) };
        let Some(changed) = view.changed else { return deal() };
        let explained = |mut game: Self| {
            let exchange = heuristic_exchange(&game.hands[Seat::FIRST]);
            game.hands[Seat::FIRST] = exchange.applied(game.hands[Seat::FIRST], &game.deck.draw_several(changed));
            (exchange.0.len() == changed).then_some(game)
        };
        (0..TRIES).map(|_| deal()).find_map(explained).unwrap_or_else(deal)
    }
}

/// Sees anything better than a pair; with less, it tends to cling to high cards or to chase a flush.
fn beginner_exchange(hand: &Hand, chance: &mut Chance) -> Exchange {
    let suited = |card: &&French| hand.iter().filter(|other| other.suit == card.suit).count();
    let longest_suit = hand.iter().max_by_key(suited).map(|card| card.suit);
    match chance.below(3) {
        _ if Strength::of(hand).combination > Combination::Pair => heuristic_exchange(hand),
        0 => Exchange::of(hand, |card| card.rank < Rank::Ten),
        1 => Exchange::of(hand, |card| Some(card.suit) != longest_suit),
        _ => heuristic_exchange(hand),
    }
}

fn heuristic_exchange(hand: &Hand) -> Exchange {
    match Strength::of(hand).combination {
        Combination::HighCard => {
            let highest = hand.iter().max();
            match hand.iter().find(|odd| is_one_short(hand, odd)) {
                Some(odd) => Exchange(vec![*odd]),
                None => Exchange::of(hand, |card| Some(card) != highest),
            }
        }
        Combination::Pair | Combination::TwoPairs | Combination::ThreeOfAKind => {
            Exchange::of(hand, |card| hand.iter().filter(|other| other.rank == card.rank).count() == 1)
        }
        _ => Exchange(Vec::new()),
    }
}

/// Whether the cards other than `odd`, all of different ranks, are of one suit or in a row.
fn is_one_short(hand: &Hand, odd: &French) -> bool {
    let mut sorted = *hand;
    sorted.sort_unstable_by_key(|card| (card == odd, card.rank));
    let rest = &sorted[..4];
    rest.iter().all(|card| card.suit == rest[0].suit) || rest[0].rank.number() + 3 == rest[3].rank.number()
}
