//! No-limit Texas hold'em, for chips with no value.

mod bot;
mod deal;
mod encoding;
mod moves;
mod pots;
mod scene;
mod setup;
#[cfg(test)]
mod tests;

use std::mem;

use liget_engine::cards::{Deck, French};
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Options, Result, Seat, SeatSet, Shelf, Status, Text, Then,
    messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use deal::{BOARD_SIZE, Bounds, Deal, FLOP_SIZE, Hole, Player, Standing, Tally};
use moves::Move;
use setup::{Schedule, Setup};

messages!();

const SEATS: &[u8] = &[2, 3, 4, 5, 6, 7, 8];

#[derive(Clone)]
pub struct Holdem {
    schedule: Schedule,
    now: Dealt,
    ended: Vec<Dealt>,
}

/// A hand with its secrets.
#[derive(Clone)]
struct Dealt {
    deal: Deal,
    holes: Vec<Option<Hole>>,
    deck: Deck<French>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator.
    seat: Option<Seat>,
    #[serde(flatten)]
    schedule: Schedule,
    #[serde(flatten)]
    now: Seen,
    /// What a call would cost the viewer; 0 unless it is their turn.
    to_call: u32,
    /// Null unless the viewer may raise now.
    raise: Option<Bounds>,
    /// The hands that the latest move ended, but for the game's last. There are several if the blinds left nobody a move.
    ended: Vec<Seen>,
}

/// A hand as one viewer knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Seen {
    /// The viewer's two cards, if they were dealt any.
    hand: Vec<French>,
    #[serde(flatten)]
    deal: Deal,
}

impl Game for Holdem {
    const INFO: Info = Info {
        id: "holdem",
        aliases: &[],
        rules_version: 1,
        seats: SEATS,
        options: setup::OPTIONS,
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const RESIGNATION_ASKS_ANEW: bool = true;
    const SHELF: Shelf = Shelf::Cards;

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Setup::from_options(options)
    }

    fn start(setup: &Setup, cx: &mut Cx) -> Self {
        let players = setup.stacks.iter().map(|&stack| Player::seated(stack, Tally::default())).collect();
        let deal = Deal::open(1, Seat::from_index(setup.stacks.len() - 1), setup.blinds, players, cx);
        let now = Dealt::new(deal, Deck::rigged(&setup.deck, cx.chance), cx);
        let mut game = Self { schedule: setup.schedule, now, ended: Vec::new() };
        game.advance(cx);
        game
    }

    fn status(&self) -> Status {
        let deal = &self.now.deal;
        let stacks = || Vec::from_iter(deal.players.iter().map(|player| player.stack));
        match deal.turn {
            Some(seat) => Status::turn(seat),
            None if self.solvent().len() == 1 => {
                Status::over(self.solvent(), text!("last-with-chips", player = self.solvent()))
            }
            None => Status::over(SeatSet::highest(&stacks()), text!("hands-played", hands = deal.number)),
        }
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.now.deal.players.iter().map(|player| player.stack.into()).collect())
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let deal = &self.now.deal;
        let mover = seat.filter(|_| deal.turn == seat);
        View {
            seat,
            schedule: self.schedule,
            now: self.now.seen_by(seat),
            to_call: mover.map_or(0, |seat| deal.to_call(seat)),
            raise: mover.and_then(|seat| deal.raise_bounds(seat)),
            ended: self.ended.iter().map(|hand| hand.seen_by(seat)).collect(),
        }
    }

    fn play(&mut self, seat: Seat, mv: &Move, cx: &mut Cx) {
        self.ended.clear();
        self.now.deal.act(seat, *mv, cx);
        self.advance(cx);
    }

    fn resign(&mut self, seat: Seat, cx: &mut Cx) -> Departure {
        let rivals = self.now.deal.seats(|player| player.standing != Standing::Out).without(seat);
        self.ended.clear();
        self.now.deal.withdraw(seat);
        self.advance(cx);
        if rivals.len() == 1 { Departure::Ends(rivals) } else { Departure::DropsOut }
    }

    /// The hand that is cut off does not count.
    fn leaders(&self) -> SeatSet {
        let chips = |player: &Player| if player.standing == Standing::Out { 0 } else { player.stack + player.staked() };
        SeatSet::highest(&Vec::from_iter(self.now.deal.players.iter().map(chips)))
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let now = Dealt::imagine(&view.now, view.seat, chance);
        let ended = view.ended.iter().map(|seen| Dealt::imagine(seen, view.seat, chance)).collect();
        Self { schedule: view.schedule, now, ended }
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        view.parse(line)
    }

    fn check(view: &View, mv: &Move) -> Result<()> {
        view.check(*mv)
    }

    fn legal(view: &View) -> Option<Vec<Move>> {
        Some(view.legal())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        Ok(bot::choose(view, effort, chance).unwrap_or(view.give_way()))
    }

    fn in_words(_: &View, mv: &Move) -> Text {
        mv.in_words()
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}

impl Holdem {
    fn solvent(&self) -> SeatSet {
        self.now.deal.seats(|player| player.stack > 0)
    }

    /// Turns cards up, settles hands and deals new ones, until someone has a move or the game is over.
    fn advance(&mut self, cx: &mut Cx) {
        while self.now.deal.turn.is_none() {
            let Dealt { deal, holes, deck } = &mut self.now;
            deal.end_round(cx);
            if deal.playing().len() > 1 && deal.board.len() < BOARD_SIZE {
                turn_up(deal, deck, cx);
                continue;
            }
            deal.settle(holes, cx);
            if self.solvent().len() == 1 || Some(self.now.deal.number) == self.schedule.hands {
                return;
            }
            let next = self.next_hand(cx);
            self.ended.push(mem::replace(&mut self.now, next));
        }
    }

    fn next_hand(&self, cx: &mut Cx) -> Dealt {
        let last = &self.now.deal;
        let chips = last.players.iter().map(|player| player.stack).sum();
        let blinds = self.schedule.blinds_after(last.number, last.blinds, chips);
        if blinds != last.blinds {
            cx.tell(|| text!("blinds-double", small = blinds.small, big = blinds.big));
        }
        let button = last.first_after(last.button, self.solvent()).unwrap_or(last.button);
        let players = last.players.iter().map(|player| Player::seated(player.stack, player.this_game)).collect();
        let deal = Deal::open(last.number + 1, button, blinds, players, cx);
        Dealt::new(deal, Deck::unseen([], cx.chance), cx)
    }
}

/// Deals the flop, the turn or the river, and opens its betting.
fn turn_up(deal: &mut Deal, deck: &mut Deck<French>, cx: &mut Cx) {
    let fresh = deck.draw_several(if deal.board.is_empty() { FLOP_SIZE } else { 1 });
    deal.board.extend(&fresh);
    cx.tell(|| match (deal.board.len(), Text::join(fresh, " ")) {
        (FLOP_SIZE, cards) => text!("flop", cards),
        (4, cards) => text!("turn", cards),
        (_, cards) => text!("river", cards),
    });
    deal.begin_round(deal.button);
}

impl Dealt {
    fn new(deal: Deal, mut deck: Deck<French>, cx: &mut Cx) -> Self {
        let (playing, mut holes) = (deal.playing(), vec![None; deal.players.len()]);
        for (seat, cards) in playing.into_iter().zip(deck.deal(playing.len(), 2)) {
            holes[seat] = cards.as_slice().try_into().ok();
            cx.whisper(seat, || text!("you-got", cards = Text::join(cards, " ")));
        }
        Self { deal, holes, deck }
    }

    fn seen_by(&self, seat: Option<Seat>) -> Seen {
        let hand = seat.and_then(|seat| self.holes[seat]).map(Vec::from).unwrap_or_default();
        Seen { hand, deal: self.deal.clone() }
    }

    fn imagine(Seen { hand, deal }: &Seen, viewer: Option<Seat>, chance: &mut Chance) -> Self {
        let shown = deal.players.iter().filter_map(|player| player.shown).flatten();
        let mut deck = Deck::unseen(deal.cards_with(hand).into_iter().chain(shown), chance);
        let hole = |seat: Seat| match &deal.players[seat] {
            _ if Some(seat) == viewer => hand.as_slice().try_into().ok(),
            player if player.standing == Standing::Out => None,
            player => player.shown.or_else(|| deck.draw_several(2).try_into().ok()),
        };
        let holes = Seat::all(deal.players.len()).map(hole).collect();
        Self { deal: deal.clone(), holes, deck }
    }
}
