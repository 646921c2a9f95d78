//! Huszonegy: a player and a banker count to 21 with hidden hands.

mod bot;
mod scene;
#[cfg(test)]
mod tests;

use liget_engine::cards::hungarian::Rank;
use liget_engine::cards::{self, Call, DECK, Deck, Hungarian};
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Opt, Options, Result, Seat, SeatSet, Shelf, Status, Text, Then,
    messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

messages!();

const STAND_FROM: Opt = Opt::number("stand-from", 15, 2..=21);
const PLAYER: Seat = Seat::FIRST;
const BANKER: Seat = Seat::SECOND;
const STAKE: i8 = 1;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    stand_from: u8,
    deck: Vec<Hungarian>,
}

#[derive(Clone)]
pub struct Huszonegy {
    deck: Deck<Hungarian>,
    hands: Vec<Vec<Hungarian>>,
    stand_from: u8,
    turn: Seat,
    scores: Option<[i8; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator. Seat 2 is the banker.
    seat: Option<Seat>,
    /// The viewer's cards, in the order in which they came.
    hand: Vec<Hungarian>,
    /// What they are worth.
    total: u8,
    /// How many cards each seat holds.
    hand_sizes: Vec<usize>,
    /// Standing on less than this is renonsz.
    stand_from: u8,
    /// Who is drawing, or was when it ended.
    turn: Seat,
    /// Null until the end.
    showdown: Option<Showdown>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Showdown {
    /// Each seat's cards.
    hands: Vec<Vec<Hungarian>>,
    /// What each seat has won or lost.
    scores: [i8; 2],
}

fn total(hand: &[Hungarian]) -> u8 {
    let value = |card: &Hungarian| match card.rank {
        Rank::Under => 2,
        Rank::Over => 3,
        Rank::King => 4,
        Rank::Seven => 7,
        Rank::Eight => 8,
        Rank::Nine => 9,
        Rank::Ten => 10,
        Rank::Ace => 11,
    };
    match hand {
        [first, second] if first.rank == Rank::Ace && second.rank == Rank::Ace => Call::GOAL,
        _ => hand.iter().map(value).sum(),
    }
}

impl Game for Huszonegy {
    const INFO: Info = Info {
        id: "huszonegy",
        aliases: &["twenty-one"],
        rules_version: 1,
        seats: &[2],
        options: &[STAND_FROM, DECK],
        then: Then::Asks,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Cards;

    type Setup = Setup;
    type Move = Call;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { stand_from: options.number(STAND_FROM) as u8, deck: cards::rigging(options)? })
    }

    fn start(setup: &Setup, cx: &mut Cx) -> Self {
        let mut deck = Deck::rigged(&setup.deck, cx.chance);
        cx.tell(|| text!("holds-the-bank", banker = BANKER, player = PLAYER));
        Self { hands: deck.deal(2, 1), deck, stand_from: setup.stand_from, turn: PLAYER, scores: None }
    }

    fn status(&self) -> Status {
        let Some(scores) = self.scores else { return Status::turn(self.turn) };
        let (player, own) = (self.turn, total(&self.hands[self.turn]));
        let reason = if own > Call::GOAL {
            text!("fuccs", player, own)
        } else if own < self.stand_from {
            text!("renonsz", player, own)
        } else {
            text!("totals", player = PLAYER, own = total(&self.hands[PLAYER]), banker = BANKER, bank = own)
        };
        Status::over(SeatSet::highest(&scores), reason)
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.scores.unwrap_or_default().map(i64::from).into())
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let hand = seat.map(|seat| self.hands[seat].clone()).unwrap_or_default();
        View {
            seat,
            total: total(&hand),
            hand,
            hand_sizes: self.hands.iter().map(Vec::len).collect(),
            stand_from: self.stand_from,
            turn: self.turn,
            showdown: self.scores.map(|scores| Showdown { hands: self.hands.clone(), scores }),
        }
    }

    fn play(&mut self, player: Seat, call: &Call, cx: &mut Cx) {
        if *call == Call::Stand {
            return self.stand(cx);
        }
        let card = self.deck.draw().expect("two hands cannot use up the pack");
        self.hands[player].push(card);
        let own = total(&self.hands[player]);
        cx.tell(|| text!("drew", player));
        cx.whisper(player, || text!("you-drew", card, own));
        if own > Call::GOAL {
            self.charge(player, STAKE);
        } else if own == Call::GOAL {
            self.stand(cx);
        }
    }

    fn resign(&mut self, seat: Seat, _: &mut Cx) -> Departure {
        self.charge(seat, STAKE);
        Departure::Loses
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        const TRIES: usize = 200;
        let mut deal = || {
            let shown = view.showdown.as_ref().map(|showdown| showdown.hands.clone());
            let mut deck = Deck::unseen(shown.iter().flatten().flatten().chain(&view.hand).copied(), chance);
            let hands = shown.unwrap_or_else(|| deck.imagine_hands(&view.hand_sizes, view.seat, &view.hand));
            let scores = view.showdown.as_ref().map(|showdown| showdown.scores);
            Self { deck, hands, stand_from: view.stand_from, turn: view.turn, scores }
        };
        let plausible = (0..TRIES).map(|_| deal()).find(Self::is_plausible);
        plausible.unwrap_or_else(deal)
    }

    fn parse(_: &View, line: &Line) -> Result<Call> {
        Call::parse(line)
    }

    fn check(_: &View, _: &Call) -> Result<()> {
        Ok(())
    }

    fn legal(_: &View) -> Option<Vec<Call>> {
        Some(Call::BOTH.into())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Call, Text> {
        Ok(bot::choose(view, effort, chance))
    }

    fn in_words(_: &View, call: &Call) -> Text {
        call.name()
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}

impl Huszonegy {
    fn stand(&mut self, cx: &mut Cx) {
        let (player, own) = (self.turn, total(&self.hands[self.turn]));
        cx.tell(|| text!("stood", player));
        if own < self.stand_from {
            self.charge(player, 2 * STAKE);
        } else if player == PLAYER {
            self.turn = BANKER;
        } else {
            self.charge(BANKER, STAKE * total(&self.hands[PLAYER]).cmp(&own) as i8);
        }
    }

    /// Ends the game with `payer` paying the other.
    fn charge(&mut self, payer: Seat, points: i8) {
        self.scores = Some(Seat::BOTH.map(|seat| if seat == payer { -points } else { points }));
    }

    /// Whether play could have come this far with these hands.
    fn is_plausible(&self) -> bool {
        let has_stood = || (self.stand_from..=Call::GOAL).contains(&total(&self.hands[PLAYER]));
        self.scores.is_some() || total(&self.hands[self.turn]) < Call::GOAL && (self.turn == PLAYER || has_stood())
    }
}
