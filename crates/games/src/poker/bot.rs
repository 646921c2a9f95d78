//! Keeps what is made or nearly made; the hard bot tries every exchange in many imagined deals.

use liget_engine::cards::french::Rank;
use liget_engine::cards::{Deck, French};
use liget_engine::{Chance, Effort, Level};

use super::strength::{Combination, Hand, Strength, count_of};
use super::{Exchange, HAND_SIZE};

const DEALS: usize = 1500;

/// `changed` is how many cards the opponent took, if they have moved.
pub fn choose(hand: Hand, changed: Option<usize>, effort: Effort, chance: &mut Chance) -> Exchange {
    let usual = by_rule_of_thumb(&hand);
    match effort.level {
        // Clings to its high cards.
        Level::Easy if chance.percent(50) => Exchange::of(&usual.0, |card| card.rank < Rank::Ten),
        Level::Easy | Level::Medium => usual,
        Level::Hard => {
            let mut tally: Vec<(i32, Exchange)> = Exchange::all(&hand).into_iter().map(|it| (0, it)).collect();
            for _ in (0..DEALS).take_while(|_| !effort.is_spent()) {
                let (rival, fresh) = imagine_rival(&hand, changed, chance);
                for (lead, exchange) in &mut tally {
                    *lead += Strength::of(&exchange.applied(hand, &fresh)).cmp(&rival) as i32;
                }
            }
            let best = tally.into_iter().max_by_key(|(lead, exchange)| (*lead, *exchange == usual));
            best.map_or(usual, |(_, exchange)| exchange)
        }
    }
}

/// The strength that the opponent ends with, and the cards that we would draw.
fn imagine_rival(own: &Hand, changed: Option<usize>, chance: &mut Chance) -> (Strength, Vec<French>) {
    const TRIES: usize = 20;
    let mut unseen = Deck::unseen(*own, chance).draw_several(usize::MAX);
    let (fresh, rest) = unseen.split_at_mut(HAND_SIZE);
    let mut deal = || {
        chance.shuffle(rest);
        let hand: Hand = std::array::from_fn(|index| rest[index]);
        let exchange = by_rule_of_thumb(&hand);
        (exchange.0.len(), Strength::of(&exchange.applied(hand, &rest[HAND_SIZE..])))
    };
    let likely = (0..TRIES).map(|_| deal()).find(|(count, _)| changed.is_none_or(|changed| changed == *count));
    (likely.unwrap_or_else(deal).1, fresh.to_vec())
}

fn by_rule_of_thumb(hand: &Hand) -> Exchange {
    match Strength::of(hand).combination {
        Combination::HighCard => {
            let highest = hand.iter().max();
            match hand.iter().find(|odd| is_one_short(hand, odd)) {
                Some(odd) => Exchange(vec![*odd]),
                None => Exchange::of(hand, |card| Some(card) != highest),
            }
        }
        Combination::Pair | Combination::TwoPairs | Combination::ThreeOfAKind => {
            Exchange::of(hand, |card| count_of(card.rank, hand) == 1)
        }
        _ => Exchange(Vec::new()),
    }
}

/// Whether the cards other than `odd`, all of different ranks, are of one suit or in a row.
fn is_one_short(hand: &Hand, odd: &French) -> bool {
    let mut rest: Vec<&French> = hand.iter().filter(|card| *card != odd).collect();
    rest.sort();
    rest.iter().all(|card| card.suit == rest[0].suit) || rest[0].rank.number() + 3 == rest[3].rank.number()
}
