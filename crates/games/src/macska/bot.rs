//! Ducks tricks and sheds its dangerous cards; the hard bot tries each card in many imagined deals.

use std::cmp::Reverse;

use liget_engine::cards::French;
use liget_engine::cards::french::{Rank, Suit};
use liget_engine::{Chance, Cx, Effort, Level};

use super::deal::{Deal, arrange};
use super::tricks::{CAT, Trick, best, penalties, points, points_in};
use super::{Move, View};

const DEALS: usize = 400;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Option<Move> {
    let is_careless = effort.level == Level::Easy && chance.percent(35);
    if view.pass.is_some() {
        let mut hand = view.hand.clone();
        hand.sort_by_key(|&card| Reverse(if is_careless { card.rank.number().into() } else { danger(card) }));
        let mut gift = *hand.first_chunk()?;
        arrange(&mut gift);
        return Some(Move::Pass(gift));
    }
    let mut cards: Vec<French> = view.tricks.playable(&view.hand).collect();
    chance.shuffle(&mut cards);
    if is_careless {
        return cards.pop().map(Move::Play);
    }
    let mut leads = vec![0; cards.len()];
    for _ in (0..DEALS).take_while(|_| effort.level == Level::Hard && cards.len() > 1 && !effort.is_spent()) {
        let deal = Deal::imagine(view, chance);
        for (lead, &card) in leads.iter_mut().zip(&cards) {
            *lead += play_out(deal.clone(), card, chance);
        }
    }
    let rated = leads.into_iter().zip(cards);
    let best = rated.max_by_key(|&(lead, card)| (lead, appeal(card, &view.tricks.current, view.players())));
    best.map(|(_, card)| Move::Play(card))
}

/// How much better than the others the mover does, if everyone goes on by rules of thumb.
fn play_out(mut deal: Deal, first: French, chance: &mut Chance) -> i64 {
    let (mover, players, mut next) = (deal.turn(), deal.players(), Some(first));
    while let Some(card) = next {
        deal.play(card, &mut Cx::silent(chance));
        next =
            deal.tricks.playable(&deal.hands[deal.turn()]).max_by_key(|&it| appeal(it, &deal.tricks.current, players));
    }
    let penalties = penalties(deal.tricks.points(players));
    penalties.iter().map(|&other| i64::from(other) - i64::from(penalties[mover])).sum()
}

/// How much one would like to be rid of a card.
fn danger(card: French) -> i32 {
    i32::from(card.rank.number())
        + match card.suit {
            _ if card == CAT => 30,
            Suit::Spades if card.rank > Rank::Queen => 15,
            Suit::Hearts => 3,
            _ => 0,
        }
}

/// Lead low, stay just under the best card, and when a trick is safe or cannot be dodged, spend a high card on it.
fn appeal(card: French, trick: &Trick, players: usize) -> i32 {
    let Some(best) = best(trick).map(|index| trick.cards[index]) else { return -danger(card) };
    let is_last = trick.cards.len() + 1 == players;
    match card {
        _ if card.suit != best.suit || card.rank < best.rank => 50 + danger(card),
        CAT => -100,
        _ if is_last && points_in(trick) + points(card) == 0 => 50 + danger(card),
        _ if is_last => danger(card),
        _ => -danger(card),
    }
}
