//! The actions are the cards, then the unders and overs with each request, and then drawing.

use liget_engine::Seat;
use liget_engine::cards::Card;
use liget_engine::cards::hungarian::Rank;
use liget_engine::encoding::{Encode, Features};

use super::top::Request;
use super::{Makao, Move, View};

const SUITS: usize = 4;
const RANKS: usize = 8;
const CARDS: usize = SUITS * RANKS;
const DRAW: usize = CARDS + 2 * SUITS * RANKS;

impl Encode for Makao {
    fn action_count(_: &View) -> usize {
        DRAW + 1
    }

    fn action(view: &View, &mv: &Move) -> usize {
        let Move::Play { index, request } = mv else { return DRAW };
        let card = view.hand[index];
        let wish = match request {
            None => return card.index(),
            Some(Request::Suit(suit)) => suit as usize,
            Some(Request::Rank(rank)) => rank as usize,
        };
        CARDS + (2 * card.suit as usize + usize::from(card.rank == Rank::Over)) * RANKS + wish
    }

    fn shape(view: &View) -> Vec<usize> {
        vec![3 * CARDS + SUITS + RANKS + 3 + view.hand_sizes.len()]
    }

    fn observe(view: &View, viewer: Seat, out: &mut Features) {
        let (top, hand) = (view.top, view.hand.iter().copied());
        out.cards(hand.clone());
        out.cards(hand.enumerate().filter(|(index, _)| !view.is_first_of_its_kind(*index)).map(|(_, card)| card));
        out.cards([top.card]);
        let request = top.request.map(|request| match request {
            Request::Suit(suit) => suit as usize,
            Request::Rank(rank) => SUITS + rank as usize,
        });
        out.flags(SUITS + RANKS, request);
        let pack = view.deck + view.pile + 1 + view.hand_sizes.iter().sum::<usize>();
        let hands = viewer.round(view.hand_sizes.len()).map(|seat| view.hand_sizes[seat]);
        [top.penalty.into(), view.deck, view.pile].into_iter().chain(hands).for_each(|count| out.share(count, pack));
    }
}
