//! Zsír: take tricks by matching the card led, and bring home the aces and tens.

mod bot;
mod encoding;
mod scene;
#[cfg(test)]
mod secrecy;
#[cfg(test)]
mod tests;
mod trick;

use std::fmt;

use liget_engine::cards::{self, Card, DECK, Deck, Facet, Hungarian};
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Seat, SeatSet, Shelf, Status, Text,
    Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use trick::{Contest, Trick, fat_in, side};

messages!();

const HAND: Opt = Opt::number("hand", 5, 4..=5);
const PARTNERS: Opt = Opt::flag("partners");

#[derive(Serialize, Deserialize)]
pub struct Setup {
    players: usize,
    hand: usize,
    deck: Vec<Hungarian>,
}

#[derive(Clone)]
pub struct Zsir {
    hands: Vec<Vec<Hungarian>>,
    talon: Deck<Hungarian>,
    trick: Trick,
    last_trick: Option<Trick>,
    taken: [Vec<Hungarian>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Play(Hungarian),
    /// The leader lets the other side have the trick.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(card) => card.fmt(f),
            Self::Pass => f.write_str("passz"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator.
    seat: Option<Seat>,
    /// The viewer's cards, in the order in which they came.
    hand: Vec<Hungarian>,
    /// How many cards each seat holds.
    hand_sizes: Vec<usize>,
    /// How many cards are left to draw.
    talon: usize,
    /// The trick in play.
    trick: Trick,
    /// The one before it.
    last_trick: Option<Trick>,
    /// The cards that each side has taken: first that of seats 1 and 3, then that of seats 2 and 4.
    taken: [Vec<Hungarian>; 2],
}

impl View {
    fn players(&self) -> usize {
        self.hand_sizes.len()
    }
}

impl Game for Zsir {
    const INFO: Info = Info {
        id: "zsir",
        aliases: &[],
        rules_version: 1,
        seats: &[2, 4],
        options: &[HAND, PARTNERS, DECK],
        then: Then::Asks,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const HAS_PARTNERS: bool = true;
    const SHELF: Shelf = Shelf::Cards;

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn seating(options: &Options, _: bool) -> Option<&'static [usize]> {
        (options.flag(PARTNERS) && options.players() == 4).then_some(&[0, 2, 1, 3])
    }

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { players: options.players(), hand: options.number(HAND) as usize, deck: cards::rigging(options)? })
    }

    fn start(setup: &Setup, cx: &mut Cx) -> Self {
        let mut talon = Deck::rigged(&setup.deck, cx.chance);
        let hands = talon.deal(setup.players, setup.hand);
        let game = Self { hands, talon, trick: Trick::new(Seat::FIRST), last_trick: None, taken: Default::default() };
        if setup.players > 2 {
            cx.tell(|| text!("pairs", one = game.side_of(Seat::FIRST), other = game.side_of(Seat::SECOND)));
        }
        game
    }

    fn status(&self) -> Status {
        let Some(winner) = self.winner() else { return Status::turn(self.turn()) };
        let [ours, theirs] = [winner, winner.other()].map(|seat| &self.taken[side(seat)]);
        let (won, lost, losers) = (fat_in(ours), fat_in(theirs), self.side_of(winner.other()));
        let reason = if theirs.is_empty() {
            text!("bald", losers)
        } else if won == lost {
            text!("last-trick-decides")
        } else {
            text!("more-fat", won, lost)
        };
        Status::over(self.side_of(winner), reason)
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(Seat::all(self.players()).map(|seat| self.fat_of(seat) as i64).collect())
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View {
            seat,
            hand: seat.map(|seat| self.hands[seat].clone()).unwrap_or_default(),
            hand_sizes: self.hands.iter().map(Vec::len).collect(),
            talon: self.talon.len(),
            trick: self.trick.clone(),
            last_trick: self.last_trick.clone(),
            taken: self.taken.clone(),
        }
    }

    fn play(&mut self, seat: Seat, &mv: &Move, cx: &mut Cx) {
        let Move::Play(card) = mv else {
            cx.tell(|| text!("passed", player = seat));
            return self.gather(cx);
        };
        cx.tell(|| match self.trick.led() {
            None => text!("led", player = seat, card),
            Some(_) if self.trick.is_taken_by(card) => text!("matched", player = seat, card),
            Some(_) => text!("played", player = seat, card),
        });
        self.hands[seat].retain(|held| *held != card);
        self.trick.cards.push(card);

        // Whether the leader is asked must not depend on what their cards are, or the question would show them.
        let leader = self.trick.leader;
        let is_settled = side(self.trick.holder(self.players())) == side(leader) || self.hands[leader].is_empty();
        if self.trick.is_between_rounds(self.players()) && is_settled {
            self.gather(cx);
        }
    }

    fn resign(&mut self, seat: Seat, _: &mut Cx) -> Departure {
        Departure::Ends(self.side_of(seat.other()))
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let seen = view.taken.iter().flatten().chain(&view.trick.cards).chain(&view.hand);
        let mut talon = Deck::unseen(seen.copied(), chance);
        let hands = talon.imagine_hands(&view.hand_sizes, view.seat, &view.hand);
        Self { hands, talon, trick: view.trick.clone(), last_trick: view.last_trick.clone(), taken: view.taken.clone() }
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        if line.is(&["passz", "pass"]) { Ok(Move::Pass) } else { cards::pick(&view.hand, line).map(Move::Play) }
    }

    fn check(view: &View, &mv: &Move) -> Result<()> {
        match (mv, view.trick.led()) {
            (Move::Play(card), _) if view.trick.allows(mv, view.players()) => cards::require_held(&view.hand, card),
            (Move::Pass, _) if view.trick.allows(mv, view.players()) => Ok(()),
            (Move::Play(_), Some(led)) => Err(Refusal::illegal(text!("cannot-go-on-with", rank = led.name()))),
            _ => Err(Refusal::illegal(text!("cannot-pass"))),
        }
    }

    fn legal(view: &View) -> Option<Vec<Move>> {
        Some(view.trick.moves(&view.hand, view.players()).collect())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        Ok(bot::choose(view, effort, chance))
    }

    fn in_words(_: &View, mv: &Move) -> Text {
        match mv {
            Move::Play(card) => card.name(),
            Move::Pass => text!("pass"),
        }
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}

impl Zsir {
    fn players(&self) -> usize {
        self.hands.len()
    }

    fn turn(&self) -> Seat {
        self.trick.turn(self.players())
    }

    /// The seat and its partner.
    fn side_of(&self, seat: Seat) -> SeatSet {
        Seat::all(self.players()).filter(|&other| side(other) == side(seat)).collect()
    }

    fn fat_of(&self, seat: Seat) -> usize {
        fat_in(&self.taken[side(seat)])
    }

    /// A seat of the winning side, once every card has been played.
    fn winner(&self) -> Option<Seat> {
        let took_last = self.trick.leader;
        let has_enough = || self.fat_of(took_last) >= self.fat_of(took_last.other());
        self.hands.iter().all(Vec::is_empty).then(|| if has_enough() { took_last } else { took_last.other() })
    }

    /// Gives the trick to its holder, who then draws first and leads.
    fn gather(&mut self, cx: &mut Cx) {
        let (players, taker) = (self.players(), self.trick.holder(self.players()));
        let trick = std::mem::replace(&mut self.trick, Trick::new(taker));
        cx.tell(|| text!("took", player = taker, fat = fat_in(&trick.cards)));
        self.taken[side(taker)].extend(&trick.cards);

        let drawn = self.talon.deal_from(taker, players, trick.cards.len() / players);
        for (seat, cards) in Seat::all(players).zip(drawn).filter(|(_, cards)| !cards.is_empty()) {
            cx.whisper(seat, || text!("drew", cards = Text::list(cards.iter().copied())));
            self.hands[seat].extend(cards);
        }
        self.last_trick = Some(trick);
    }
}
