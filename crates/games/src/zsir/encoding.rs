//! The actions are the cards, and then passing.

use liget_engine::Seat;
use liget_engine::cards::Card;
use liget_engine::encoding::{Encode, Features};

use super::trick::{Contest, side};
use super::{Move, View, Zsir};

const CARDS: usize = 32;

impl Encode for Zsir {
    fn action_count(_: &View) -> usize {
        CARDS + 1
    }

    fn action(_: &View, &mv: &Move) -> usize {
        match mv {
            Move::Play(card) => card.index(),
            Move::Pass => CARDS,
        }
    }

    fn shape(view: &View) -> Vec<usize> {
        vec![5 * CARDS + 2 * view.players() + 1]
    }

    fn observe(view: &View, viewer: Seat, out: &mut Features) {
        let (players, trick) = (view.players(), &view.trick);
        out.cards(view.hand.iter().copied());
        out.cards(trick.cards.first().copied());
        out.cards(trick.cards.iter().copied());
        [viewer, viewer.other()].into_iter().for_each(|seat| out.cards(view.taken[side(seat)].iter().copied()));
        out.seat(trick.leader, viewer, players);
        out.seat(trick.holder(players), viewer, players);
        out.share(view.talon, CARDS);
    }
}
