//! Fekete macska: take tricks if you must, but no hearts, and not the queen of spades.

mod bot;
mod deal;
mod encoding;
mod scene;
#[cfg(test)]
mod tests;
mod tricks;

use std::fmt;

use liget_engine::cards::{self, Card, DECK, French};
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Seat, SeatSet, Shelf, Status, Text,
    Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use deal::{Deal, Gift};
use tricks::Tricks;

messages!();

const TARGET: Opt = Opt::number("target", 100, 1..=500);
const PASS: Opt = Opt::flag("pass");

#[derive(Serialize, Deserialize)]
pub struct Setup {
    players: usize,
    target: u32,
    passing: bool,
    deck: Vec<French>,
}

#[derive(Clone)]
pub struct Macska {
    target: u32,
    passing: bool,
    deal_number: u32,
    deal: Deal,
    totals: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Play(French),
    /// In the order of the hand.
    Pass(Gift),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(card) => card.fmt(f),
            Self::Pass([first, second, third]) => write!(f, "{first} {second} {third}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator.
    seat: Option<Seat>,
    /// The viewer's cards: clubs, diamonds, spades and hearts, each from the lowest.
    hand: Vec<French>,
    /// How many cards each seat holds.
    hand_sizes: Vec<usize>,
    /// The number of this deal, from 1.
    deal: u32,
    /// Null unless cards are being passed.
    pass: Option<PassView>,
    tricks: Tricks,
    /// The points that each seat has taken in this deal.
    points: Vec<u32>,
    /// Each seat's total after the last finished deal.
    totals: Vec<u32>,
    /// The total that ends the game.
    target: u32,
    /// Whether the game is played with `--pass`.
    passing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct PassView {
    /// How many seats on the cards go.
    by: usize,
    /// The viewer's choice, once it is made.
    own: Option<Gift>,
    /// The seats that have yet to choose.
    awaited: SeatSet,
}

impl View {
    fn players(&self) -> usize {
        self.hand_sizes.len()
    }
}

/// Four pass to the next seat, to the one before, across, and then not at all; two always to each other.
fn pass_by(deal_number: u32, players: usize) -> Option<usize> {
    if players == 2 { Some(1) } else { [None, Some(1), Some(3), Some(2)][deal_number as usize % 4] }
}

impl Game for Macska {
    const INFO: Info = Info {
        id: "macska",
        aliases: &["hearts"],
        rules_version: 1,
        seats: &[2, 4],
        options: &[TARGET, PASS, DECK],
        then: Then::Asks,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Cards;

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        let (players, target, passing) = (options.players(), options.number(TARGET), options.flag(PASS));
        Ok(Setup { players, target, passing, deck: cards::rigging(options)? })
    }

    fn start(&Setup { players, target, passing, ref deck }: &Setup, cx: &mut Cx) -> Self {
        let deal = Deal::new(players, deck, pass_by(1, players).filter(|_| passing), cx.chance);
        Self { target, passing, deal_number: 1, deal, totals: vec![0; players] }
    }

    fn status(&self) -> Status {
        if !self.is_over() {
            return Status::turn(self.deal.to_move());
        }
        let lowest = self.lowest(SeatSet::all(self.players()));
        let is_draw = self.players() == 2 && lowest.len() == 2;
        Status::over(if is_draw { SeatSet::NONE } else { lowest }, text!("target-reached", target = self.target))
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.totals.iter().copied().map(i64::from).collect())
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let Deal { hands, tricks, pass_by, gifts } = &self.deal;
        View {
            seat,
            hand: seat.map(|seat| hands[seat].clone()).unwrap_or_default(),
            hand_sizes: hands.iter().map(Vec::len).collect(),
            deal: self.deal_number,
            pass: pass_by.map(|by| PassView { by, own: seat.and_then(|it| gifts[it]), awaited: self.deal.to_move() }),
            tricks: tricks.clone(),
            points: tricks.points(self.players()),
            totals: self.totals.clone(),
            target: self.target,
            passing: self.passing,
        }
    }

    fn play(&mut self, seat: Seat, mv: &Move, cx: &mut Cx) {
        match *mv {
            Move::Play(card) => self.deal.play(card, cx),
            Move::Pass(gift) => self.deal.pass(seat, gift, cx),
        }
        if self.deal.is_played_out() {
            self.score_deal(cx);
        }
    }

    fn resign(&mut self, seat: Seat, _: &mut Cx) -> Departure {
        Departure::Ends(self.lowest(SeatSet::all(self.players()).without(seat)))
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let (deal, totals) = (Deal::imagine(view, chance), view.totals.clone());
        Self { target: view.target, passing: view.passing, deal_number: view.deal, deal, totals }
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        if view.pass.is_none() {
            return cards::pick(&view.hand, line).map(Move::Play);
        }
        let mut picked = cards::pick_several(&view.hand, &Vec::from_iter(line.words()))?;
        deal::arrange(&mut picked);
        picked.try_into().map(Move::Pass).map_err(|_| Refusal::illegal(text!("pass-three")))
    }

    fn is_secret(_: &View, mv: &Move) -> bool {
        matches!(mv, Move::Pass(_))
    }

    fn check(view: &View, mv: &Move) -> Result<()> {
        match (*mv, &view.pass) {
            (Move::Play(card), None) => {
                cards::require_held(&view.hand, card)?;
                let broken = view.tricks.duty(&view.hand).filter(|duty| !duty.allows(card));
                broken.map_or(Ok(()), |duty| Err(Refusal::illegal(duty.explain())))
            }
            (Move::Pass(gift), Some(_)) => gift.into_iter().try_for_each(|card| cards::require_held(&view.hand, card)),
            (Move::Play(_), Some(_)) => Err(Refusal::illegal(text!("pass-three"))),
            (Move::Pass(_), None) => Err(Refusal::illegal(text!("play-one"))),
        }
    }

    fn legal(view: &View) -> Option<Vec<Move>> {
        let hand = &view.hand;
        if view.pass.is_none() {
            return Some(view.tricks.playable(hand).map(Move::Play).collect());
        }
        Some(deal::gifts(hand).map(Move::Pass).collect())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        bot::choose(view, effort, chance).ok_or_else(|| text!("no-cards"))
    }

    fn in_words(_: &View, mv: &Move) -> Text {
        match mv {
            Move::Play(card) => card.name(),
            Move::Pass(cards) => Text::join(cards.map(Card::name), ", "),
        }
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}

impl Macska {
    fn players(&self) -> usize {
        self.totals.len()
    }

    fn is_over(&self) -> bool {
        self.totals.iter().any(|total| *total >= self.target)
    }

    fn lowest(&self, among: SeatSet) -> SeatSet {
        let least = among.into_iter().map(|seat| self.totals[seat]).min();
        among.into_iter().filter(|&seat| Some(self.totals[seat]) == least).collect()
    }

    /// Adds up the deal, and deals again unless that ends the game.
    fn score_deal(&mut self, cx: &mut Cx) {
        let players = self.players();
        let taken = self.deal.tricks.points(players);
        if let Some(player) = tricks::moon_shooter(&taken) {
            cx.tell(|| text!("shot-the-moon", player));
        }
        let penalties = tricks::penalties(taken);
        self.totals.iter_mut().zip(&penalties).for_each(|(total, penalty)| *total += penalty);
        cx.tell(|| {
            let entry = |player: Seat| text!("entry", player, total = self.totals[player], added = penalties[player]);
            text!("deal-over", deal = self.deal_number, standing = Text::join(Seat::all(players).map(entry), ", "))
        });
        if !self.is_over() {
            self.deal_number += 1;
            self.deal = Deal::new(players, &[], pass_by(self.deal_number, players).filter(|_| self.passing), cx.chance);
        }
    }
}
