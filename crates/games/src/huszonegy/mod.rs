//! Huszonegy: up to five players and a banker count to 21 with hidden hands.

mod bot;
mod play;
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
/// How often an imagined hand is drawn again before one that play could not have led to is accepted.
const TRIES: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    #[serde(default = "liget_engine::two_players", skip_serializing_if = "liget_engine::are_two_players")]
    players: usize,
    stand_from: u8,
    deck: Vec<Hungarian>,
}

#[derive(Clone)]
pub struct Huszonegy {
    deck: Deck<Hungarian>,
    hands: Vec<Vec<Hungarian>>,
    stand_from: u8,
    turn: Seat,
    /// The players who have yet to settle with the banker. Without any, the game is over.
    staked: SeatSet,
    scores: Vec<i8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator. The last seat is the banker.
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
    /// The players who have lost already, while the rest play on; left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    out: Vec<Out>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Out {
    seat: Seat,
    /// Their cards, which are turned up.
    hand: Vec<Hungarian>,
    /// What they have paid the banker.
    paid: i8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Showdown {
    /// Each seat's cards.
    hands: Vec<Vec<Hungarian>>,
    /// What each seat has won or lost.
    scores: Vec<i8>,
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
        seats: &[2, 3, 4, 5, 6],
        options: &[STAND_FROM, DECK],
        then: Then::Asks,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const LATER_OPTIONS: &'static [&'static str] = &["players"];
    const SHELF: Shelf = Shelf::Cards;

    type Setup = Setup;
    type Move = Call;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup {
            players: options.players(),
            stand_from: options.number(STAND_FROM) as u8,
            deck: cards::rigging(options)?,
        })
    }

    fn start(&Setup { players, stand_from, ref deck }: &Setup, cx: &mut Cx) -> Self {
        let (mut deck, staked) = (Deck::rigged(deck, cx.chance), SeatSet::all(players - 1));
        let game = Self {
            hands: deck.deal(players, 1),
            deck,
            stand_from,
            turn: Seat::FIRST,
            staked,
            scores: vec![0; players],
        };
        cx.tell(|| text!("holds-the-bank", banker = game.banker(), player = game.turn));
        game
    }

    fn status(&self) -> Status {
        if !self.is_over() {
            return Status::turn(self.turn);
        }
        let (player, own) = (self.turn, total(&self.hands[self.turn]));
        let reason = if own > Call::GOAL {
            text!("fuccs", player, own)
        } else if own < self.stand_from {
            text!("renonsz", player, own)
        } else if let [first, _] = &self.hands[..] {
            text!("totals", player = Seat::FIRST, own = total(first), banker = player, bank = own)
        } else {
            text!("bank-stood", banker = player, bank = own)
        };
        Status::over(self.winners(), reason)
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.scores.iter().copied().map(i64::from).collect())
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let hand = seat.map(|seat| self.hands[seat].clone()).unwrap_or_default();
        let out = Seat::all(self.hands.len() - 1).filter(|&seat| !self.is_over() && !self.staked.contains(seat));
        View {
            seat,
            total: total(&hand),
            hand,
            hand_sizes: self.hands.iter().map(Vec::len).collect(),
            stand_from: self.stand_from,
            turn: self.turn,
            showdown: self.is_over().then(|| Showdown { hands: self.hands.clone(), scores: self.scores.clone() }),
            out: out.map(|seat| Out { seat, hand: self.hands[seat].clone(), paid: -self.scores[seat] }).collect(),
        }
    }

    fn play(&mut self, _: Seat, call: &Call, cx: &mut Cx) {
        match call {
            Call::Hit => self.hit(cx),
            Call::Stand => self.stand(cx),
        }
    }

    fn resign(&mut self, seat: Seat, cx: &mut Cx) -> Departure {
        self.give_up(seat, cx)
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let (hands, deck) = view.imagine_hands(chance);
        let (mut staked, mut scores) = (SeatSet::all(hands.len() - 1), vec![0; hands.len()]);
        for &Out { seat, paid, .. } in &view.out {
            (staked, scores[seat]) = (staked.without(seat), -paid);
            scores[hands.len() - 1] += paid;
        }
        if let Some(showdown) = &view.showdown {
            (staked, scores) = (SeatSet::NONE, showdown.scores.clone());
        }
        Self { deck, hands, stand_from: view.stand_from, turn: view.turn, staked, scores }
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

impl View {
    fn known_hand(&self, seat: Seat) -> Option<&Vec<Hungarian>> {
        let turned_up = self.out.iter().find(|out| out.seat == seat).map(|out| &out.hand);
        let shown = self.showdown.as_ref().map(|showdown| &showdown.hands[seat]);
        shown.or(turned_up).or((self.seat == Some(seat)).then_some(&self.hand))
    }

    /// Whether play could have come this far with this hand.
    fn is_plausible(&self, seat: Seat, hand: &[Hungarian]) -> bool {
        if seat < self.turn { (self.stand_from..=Call::GOAL).contains(&total(hand)) } else { total(hand) < Call::GOAL }
    }

    /// Draws a hand at a time, as five would hardly ever be plausible at once.
    fn imagine_hands(&self, chance: &mut Chance) -> (Vec<Vec<Hungarian>>, Deck<Hungarian>) {
        let seats = Seat::all(self.hand_sizes.len());
        let mut hands = Vec::from_iter(seats.clone().map(|seat| self.known_hand(seat).cloned().unwrap_or_default()));
        let mut left = None;
        for seat in seats.filter(|&seat| self.known_hand(seat).is_none()) {
            let mut deal = || {
                let mut deck = Deck::unseen(hands.concat(), chance);
                (deck.draw_several(self.hand_sizes[seat]), Some(deck))
            };
            let plausible = (0..TRIES).map(|_| deal()).find(|(hand, _)| self.is_plausible(seat, hand));
            (hands[seat], left) = plausible.unwrap_or_else(deal);
        }
        let deck = left.unwrap_or_else(|| Deck::unseen(hands.concat(), chance));
        (hands, deck)
    }
}
