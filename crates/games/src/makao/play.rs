//! What each move does, and whose turn follows.

use liget_engine::cards::Deck;
use liget_engine::cards::hungarian::Rank;
use liget_engine::{Cx, Seat, Text, text};

use super::Makao;
use super::top::{Request, Top};

const PENALTY_PER_SEVEN: u8 = 2;

impl Makao {
    pub(super) fn winner(&self) -> Option<Seat> {
        self.playing.into_iter().find(|&seat| self.hands[seat].is_empty())
    }

    pub(super) fn lay(&mut self, index: usize, request: Option<Request>, cx: &mut Cx) {
        let player = self.turn;
        let card = self.hands[player].remove(index);
        self.tags.lay(player, index);
        cx.tell(|| match request {
            Some(request) => text!("laid-and-asked", player, card, request = request.name()),
            None => text!("laid", player, card),
        });
        let penalty = if card.rank == Rank::Seven { self.top.penalty + PENALTY_PER_SEVEN } else { 0 };
        self.pile.push(self.top.card);
        self.top = Top { card, request, penalty, ..self.top };
        if self.winner().is_some() {
            return;
        }
        if card.rank == Rank::Ace {
            self.turn = self.next_seat();
            cx.tell(|| text!("skipped", player = self.turn));
        }
        self.turn = self.next_seat();
    }

    pub(super) fn draw(&mut self, cx: &mut Cx) {
        let (player, due) = (self.turn, usize::from(std::mem::take(&mut self.top.penalty).max(1)));
        let mut cards = self.deck.draw_several(due);
        if cards.len() < due && !self.pile.is_empty() {
            cx.tell(|| text!("reshuffled"));
            self.deck = Deck::shuffled(self.pile.drain(..), cx.chance);
            cards.extend(self.deck.draw_several(due - cards.len()));
        }
        cx.tell(|| text!("drew", player, count = cards.len()));
        cx.whisper(player, || text!("you-drew", cards = Text::list(cards.iter().copied())));
        self.hands[player].extend(cards);
        self.tags.resize(player, self.hands[player].len());
        self.turn = self.next_seat();

        // This ends, as with nothing to draw all the cards that fit are in someone's hand.
        while self.is_stuck() {
            cx.tell(|| text!("stuck", player = self.turn));
            self.turn = self.next_seat();
        }
    }

    /// A penalty that the seat was facing goes with it.
    pub(super) fn drop_out(&mut self, seat: Seat, cx: &mut Cx) {
        self.playing = self.playing.without(seat);
        self.deck.put_under(&std::mem::take(&mut self.hands[seat]));
        self.tags.resize(seat, 0);
        if self.playing.len() > 1 {
            cx.tell(|| text!("cards-go-under", player = seat));
        }
        if self.turn == seat {
            (self.turn, self.top.penalty) = (self.next_seat(), 0);
        }
    }

    fn next_seat(&self) -> Seat {
        self.turn.round(self.hands.len()).skip(1).find(|&seat| self.playing.contains(seat)).unwrap_or(self.turn)
    }

    fn is_stuck(&self) -> bool {
        self.deck.is_empty() && self.pile.is_empty() && !self.hands[self.turn].iter().any(|&card| self.top.takes(card))
    }
}
