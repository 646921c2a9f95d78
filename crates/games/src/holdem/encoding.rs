//! The actions are: fold, check or call, the least raise, half the pot, the pot, and all in.

use liget_engine::Seat;
use liget_engine::encoding::{Encode, Features};

use super::moves::Move;
use super::{Holdem, View};

const CARDS: usize = 52;

impl Encode for Holdem {
    fn action_count(_: &View) -> usize {
        6
    }

    fn action(view: &View, &mv: &Move) -> usize {
        match mv {
            Move::Fold => 0,
            Move::Check | Move::Call => 1,
            Move::Raise(total) => {
                2 + view.usual_raises().and_then(|raises| raises.iter().rposition(|it| *it == total)).unwrap_or(0)
            }
        }
    }

    fn shape(view: &View) -> Vec<usize> {
        vec![2 * CARDS + 2 + 6 * view.now.deal.players.len()]
    }

    fn observe(view: &View, viewer: Seat, out: &mut Features) {
        let deal = &view.now.deal;
        let players = deal.players.len();
        let chips = deal.players.iter().map(|player| (player.stack + player.staked()) as usize).sum();
        out.cards(view.now.hand.iter().copied());
        out.cards(deal.board.iter().copied());
        [view.to_call, deal.blinds.big].into_iter().for_each(|amount| out.share(amount as usize, chips));
        out.seat(deal.button, viewer, players);
        for seat in viewer.round(players) {
            let player = &deal.players[seat];
            out.flag(player.is_playing());
            out.flag(deal.to_act.contains(seat));
            [player.stack, player.bet, player.paid].into_iter().for_each(|amount| out.share(amount as usize, chips));
        }
    }
}
