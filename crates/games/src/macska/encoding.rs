//! The actions are the cards, and then each three places in the hand to pass.

use liget_engine::Seat;
use liget_engine::cards::Card;
use liget_engine::encoding::{Encode, Features};

use super::tricks::ALL_POINTS;
use super::{Macska, Move, View};

const CARDS: usize = 52;
/// The ways to choose three of thirteen cards.
const GIFTS: usize = 286;

impl Encode for Macska {
    fn action_count(view: &View) -> usize {
        CARDS + if view.passing { GIFTS } else { 0 }
    }

    fn action(view: &View, &mv: &Move) -> usize {
        match mv {
            Move::Play(card) => card.index(),
            Move::Pass(gift) => {
                let [a, b, c] = gift.map(|card| view.hand.iter().take_while(|held| **held != card).count());
                CARDS + a + b * (b - 1) / 2 + c * (c - 1) * (c - 2) / 6
            }
        }
    }

    fn shape(view: &View) -> Vec<usize> {
        vec![2 * CARDS + (CARDS + 4) * view.players()]
    }

    fn observe(view: &View, viewer: Seat, out: &mut Features) {
        let (players, tricks) = (view.players(), &view.tricks);
        out.cards(view.hand.iter().copied());
        out.cards(tricks.current.cards.iter().copied());
        out.seat(tricks.current.leader, viewer, players);
        out.flags(players, view.pass.as_ref().map(|pass| pass.by));
        for seat in viewer.round(players) {
            out.cards(
                tricks.taken.iter().chain([&tricks.current]).filter_map(|trick| {
                    trick.cards.get(trick.leader.round(players).position(|it| it == seat)?).copied()
                }),
            );
            out.share(view.points[seat] as usize, ALL_POINTS as usize);
            out.share(view.totals[seat] as usize, view.target as usize);
        }
    }
}
