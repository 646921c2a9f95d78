//! One deal, from the shuffle through the pass to the last trick.

use std::cmp::Reverse;

use liget_engine::cards::french::Suit;
use liget_engine::cards::{Deck, French};
use liget_engine::{Chance, Cx, Seat, SeatSet, Text, text};

use super::View;
use super::tricks::{OPENER, Tricks, holder, points_in};

const HAND_SIZE: usize = 13;
pub type Gift = [French; 3];

#[derive(Clone)]
pub struct Deal {
    pub hands: Vec<Vec<French>>,
    pub tricks: Tricks,
    /// While cards are being passed: how many seats on they go.
    pub pass_by: Option<usize>,
    /// What each seat has chosen to pass. It stays in the hand until all have chosen.
    pub gifts: Vec<Option<Gift>>,
}

/// By suit, with the colours alternating, and then by rank.
pub fn arrange(cards: &mut [French]) {
    const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
    cards.sort_by_key(|card| (SUITS.iter().position(|suit| *suit == card.suit), card.rank));
}

/// Every three of the cards, in their order.
pub fn gifts(cards: &[French]) -> impl Iterator<Item = Gift> {
    let triples = (0..cards.len()).flat_map(|c| (0..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
    triples.map(|triple| triple.map(|index| cards[index]))
}

impl Deal {
    pub fn new(players: usize, rigging: &[French], pass_by: Option<usize>, chance: &mut Chance) -> Self {
        let mut hands = Deck::rigged(rigging, chance).deal(players, HAND_SIZE);
        if !hands.iter().any(|hand| hand.contains(&OPENER)) {
            // It replaces a card that was left to chance, or else the last one.
            let dealt = players * HAND_SIZE;
            let place = dealt - 1 - chance.below(dealt.saturating_sub(rigging.len()).max(1));
            hands[place % players][place / players] = OPENER;
        }
        let mut deal = Self { hands, tricks: Tricks::new(Seat::FIRST), pass_by, gifts: vec![None; players] };
        deal.pick_up();
        deal
    }

    /// Arranges the hands. Who leads is settled only after the pass, as it shows who holds the opening card.
    fn pick_up(&mut self) {
        self.hands.iter_mut().for_each(|hand| arrange(hand));
        let leader = Seat::all(self.players()).find(|&seat| self.hands[seat].contains(&OPENER));
        self.tricks = Tricks::new(leader.filter(|_| self.pass_by.is_none()).unwrap_or(Seat::FIRST));
    }

    /// Keeps the opening card in play, and where it can, gives nobody a suit that they are known to lack.
    pub fn imagine(view: &View, chance: &mut Chance) -> Self {
        let players = view.players();
        let seen = view.tricks.played().chain(view.hand.iter().copied());
        let mut unseen = Deck::unseen(seen, chance).draw_several(usize::MAX);
        let mut hands = vec![Vec::new(); players];
        let mut others: Vec<Seat> = Seat::all(players).filter(|&seat| Some(seat) != view.seat).collect();
        if let Some(opener) = unseen.iter().position(|card| *card == OPENER) {
            let anyone = view.pass.as_ref().and_then(|_| chance.pick(&others).copied());
            hands[anyone.unwrap_or(view.tricks.current.leader)].push(unseen.remove(opener));
        }
        others.sort_by_cached_key(|&seat| Reverse(view.tricks.voids(seat, players).len()));
        for seat in others {
            let (voids, missing) = (view.tricks.voids(seat, players), view.hand_sizes[seat] - hands[seat].len());
            unseen.sort_by_key(|card| voids.contains(&card.suit));
            hands[seat].extend(unseen.drain(..missing));
            chance.shuffle(&mut unseen);
        }
        if let Some(seat) = view.seat {
            hands[seat].clone_from(&view.hand);
        }
        let gift = |seat: Seat| match view.pass.as_ref().filter(|pass| !pass.awaited.contains(seat))? {
            pass if Some(seat) == view.seat => pass.own,
            _ => hands[seat].last_chunk().copied(),
        };
        let gifts = Seat::all(players).map(gift).collect();
        Self { hands, tricks: view.tricks.clone(), pass_by: view.pass.as_ref().map(|pass| pass.by), gifts }
    }

    pub fn players(&self) -> usize {
        self.hands.len()
    }

    pub fn turn(&self) -> Seat {
        self.tricks.current.turn(self.players())
    }

    pub fn to_move(&self) -> SeatSet {
        match self.pass_by {
            Some(_) => Seat::all(self.players()).filter(|&seat| self.gifts[seat].is_none()).collect(),
            None => self.turn().into(),
        }
    }

    pub fn is_played_out(&self) -> bool {
        self.hands.iter().all(Vec::is_empty)
    }

    pub fn pass(&mut self, player: Seat, gift: Gift, cx: &mut Cx) {
        self.gifts[player] = Some(gift);
        cx.tell(|| text!("chose", player));
        let Some(by) = self.pass_by.take_if(|_| self.gifts.iter().all(Option::is_some)) else { return };
        for giver in Seat::all(self.players()) {
            let (receiver, Some(gift)) = (receiver(giver, by, self.players()), self.gifts[giver].take()) else {
                continue;
            };
            self.hands[giver].retain(|card| !gift.contains(card));
            self.hands[receiver].extend(gift);
            cx.whisper(receiver, || text!("received", player = giver, cards = Text::list(gift)));
        }
        self.pick_up();
    }

    pub fn play(&mut self, card: French, cx: &mut Cx) {
        let (player, players) = (self.turn(), self.players());
        let is_lead = self.tricks.current.cards.is_empty();
        cx.tell(|| if is_lead { text!("led", player, card) } else { text!("played", player, card) });
        self.hands[player].retain(|held| *held != card);
        if let Some(trick) = self.tricks.add(card, players) {
            cx.tell(|| text!("took", player = holder(trick, players), points = points_in(trick)));
        }
    }
}

pub fn receiver(giver: Seat, by: usize, players: usize) -> Seat {
    Seat::from_index((giver.index() + by) % players)
}
