//! Blackjack: get nearer to 21 than the bank.

mod bot;
mod count;
mod scene;
#[cfg(test)]
mod tests;

use liget_engine::cards::{self, Call, DECK, Deck, French};
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Options, Result, Seat, SeatSet, Shelf, Status, Text, Then,
    messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use count::{is_blackjack, total};

messages!();

const PLAYER: Seat = Seat::FIRST;
const BANK_STANDS_FROM: u8 = 17;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    deck: Vec<French>,
}

#[derive(Clone)]
pub struct Blackjack {
    deck: Deck<French>,
    hand: Vec<French>,
    /// Its first card lies face down until the end.
    bank: Vec<French>,
    score: Option<i8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The player's cards, which lie face up.
    hand: Vec<French>,
    /// What they are worth.
    total: u8,
    /// The bank's open cards: its second one during play, and all of them at the end.
    bank: Vec<French>,
    /// What those are worth.
    bank_total: u8,
    /// 1, 0 or -1 at the end; null before it.
    score: Option<i8>,
}

impl Game for Blackjack {
    const INFO: Info = Info {
        id: "blackjack",
        aliases: &[],
        rules_version: 1,
        seats: &[1],
        options: &[DECK],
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
        Ok(Setup { deck: cards::rigging(options)? })
    }

    fn start(setup: &Setup, cx: &mut Cx) -> Self {
        let mut deck = Deck::rigged(&setup.deck, cx.chance);
        let [hand, bank] = deck.deal(2, 2).try_into().expect("two hands were dealt");
        let mut game = Self { deck, hand, bank, score: None };
        if is_blackjack(&game.hand) {
            game.stand(cx);
        }
        game
    }

    fn status(&self) -> Status {
        let Some(score) = self.score else { return Status::turn(PLAYER) };
        let (player, own, bank) = (PLAYER, total(&self.hand), total(&self.bank));
        let reason = match (is_blackjack(&self.hand), is_blackjack(&self.bank)) {
            _ if own > Call::GOAL => text!("bust", player, own),
            _ if bank > Call::GOAL => text!("bank-bust", bank),
            (true, true) => text!("two-blackjacks"),
            (true, false) => text!("blackjack"),
            (false, true) => text!("bank-blackjack"),
            _ if score == 0 => text!("level", own),
            _ => text!("totals", player, own, bank),
        };
        Status::over(if score > 0 { PLAYER.into() } else { SeatSet::NONE }, reason)
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(vec![self.score.unwrap_or(0).into()])
    }

    fn view(&self, _: Option<Seat>) -> View {
        let bank = self.bank[usize::from(self.score.is_none())..].to_vec();
        View { hand: self.hand.clone(), total: total(&self.hand), bank_total: total(&bank), bank, score: self.score }
    }

    fn play(&mut self, player: Seat, call: &Call, cx: &mut Cx) {
        if *call == Call::Stand {
            cx.tell(|| text!("stood", player, own = total(&self.hand)));
            return self.stand(cx);
        }
        let card = self.draw();
        self.hand.push(card);
        let own = total(&self.hand);
        cx.tell(|| text!("drew", player, card, own));
        if own > Call::GOAL {
            self.score = Some(-1);
        } else if own == Call::GOAL {
            self.stand(cx);
        }
    }

    fn resign(&mut self, _: Seat, _: &mut Cx) -> Departure {
        self.score = Some(-1);
        Departure::Loses
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let mut deck = Deck::unseen(view.hand.iter().chain(&view.bank).copied(), chance);
        let bank = [deck.draw_several(view.score.is_none().into()), view.bank.clone()].concat();
        Self { deck, hand: view.hand.clone(), bank, score: view.score }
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
        Ok(bot::choose(view, effort.level, chance))
    }

    fn in_words(_: &View, call: &Call) -> Text {
        call.name()
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}

impl Blackjack {
    fn draw(&mut self) -> French {
        self.deck.draw().expect("two hands cannot use up the pack")
    }

    /// The bank plays, unless no card could catch up with a blackjack, and the hands are compared.
    fn stand(&mut self, cx: &mut Cx) {
        cx.tell(|| text!("bank-turned", card = self.bank[0], bank = total(&self.bank)));
        while total(&self.bank) < BANK_STANDS_FROM && !is_blackjack(&self.hand) {
            let card = self.draw();
            self.bank.push(card);
            cx.tell(|| text!("bank-drew", card, bank = total(&self.bank)));
        }
        let strength = |hand: &[French]| (total(hand) <= Call::GOAL).then(|| (total(hand), is_blackjack(hand)));
        self.score = Some(strength(&self.hand).cmp(&strength(&self.bank)) as i8);
    }
}
