//! What each call does, whose turn follows, and who pays whom.

use liget_engine::cards::Call;
use liget_engine::{Cx, Departure, Seat, SeatSet, Text, text};

use super::{Huszonegy, total};

const STAKE: i8 = 1;

impl Huszonegy {
    pub(super) fn banker(&self) -> Seat {
        Seat::from_index(self.hands.len() - 1)
    }

    pub(super) fn is_over(&self) -> bool {
        self.staked.is_empty()
    }

    /// Those who have gained: each player is up against the banker alone.
    pub(super) fn winners(&self) -> SeatSet {
        Seat::all(self.scores.len()).filter(|&seat| self.scores[seat] > 0).collect()
    }

    pub(super) fn hit(&mut self, cx: &mut Cx) {
        // No hand passes 31, so six of them hold at most 186 of the pack's 216 points.
        let (player, card) = (self.turn, self.deck.draw().expect("six hands cannot use up the pack"));
        self.hands[player].push(card);
        let own = total(&self.hands[player]);
        cx.tell(|| text!("drew", player));
        cx.whisper(player, || text!("you-drew", card, own));
        if own > Call::GOAL {
            self.forfeit(player, STAKE, Some(text!("fuccs", player, own)), cx);
        } else if own == Call::GOAL {
            self.stand(cx);
        }
    }

    pub(super) fn stand(&mut self, cx: &mut Cx) {
        let (player, own) = (self.turn, total(&self.hands[self.turn]));
        cx.tell(|| text!("stood", player));
        if own < self.stand_from {
            self.forfeit(player, 2 * STAKE, Some(text!("renonsz", player, own)), cx);
        } else if player == self.banker() {
            for player in self.staked {
                self.settle(player, STAKE * total(&self.hands[player]).cmp(&own) as i8);
            }
        } else {
            self.pass_turn();
        }
    }

    pub(super) fn give_up(&mut self, seat: Seat, cx: &mut Cx) -> Departure {
        if seat == self.banker() || self.staked.contains(seat) {
            self.forfeit(seat, STAKE, None, cx);
        }
        if self.is_over() { Departure::Ends(self.winners().without(seat)) } else { Departure::DropsOut }
    }

    /// A player pays the banker, and the banker every player who is still in.
    fn forfeit(&mut self, loser: Seat, points: i8, why: Option<Text>, cx: &mut Cx) {
        if loser == self.banker() {
            return self.staked.into_iter().for_each(|player| self.settle(player, points));
        }
        self.settle(loser, -points);
        // Otherwise the result tells why, and all hands are turned up.
        if !self.is_over() {
            let shown = || text!("turned-up", player = loser, cards = Text::list(self.hands[loser].iter().copied()));
            cx.tell(|| Text::join(why.into_iter().chain([shown()]), " "));
            if self.turn == loser {
                self.pass_turn();
            }
        }
    }

    fn settle(&mut self, player: Seat, gain: i8) {
        let banker = self.banker();
        self.scores[player] += gain;
        self.scores[banker] -= gain;
        self.staked = self.staked.without(player);
    }

    fn pass_turn(&mut self) {
        self.turn = self.staked.into_iter().find(|&seat| seat > self.turn).unwrap_or(self.banker());
    }
}
