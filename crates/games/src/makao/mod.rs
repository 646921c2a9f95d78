//! Makaó: match the suit or the rank, and be the first with no cards.

mod bot;
mod encoding;
mod packs;
mod play;
mod scene;
#[cfg(test)]
mod tests;
mod top;

use std::fmt;

use liget_engine::cards::hungarian::Rank;
use liget_engine::cards::{self, Call, Card, DECK, Deck, Facet, Hungarian};
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Seat, SeatSet, Shelf, Status, Text,
    Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use packs::{AllTags, Tags};
use top::{Request, Top};

messages!();

const SUIT_CARD: Opt = Opt::choice("suit-card", "felso", &["felso", "also"]);
const HAND_SIZE: usize = 5;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    players: usize,
    suit_card: Rank,
    deck: Vec<Hungarian>,
}

#[derive(Clone)]
pub struct Makao {
    hands: Vec<Vec<Hungarian>>,
    deck: Deck<Hungarian>,
    top: Top,
    /// The cards under the top one.
    pile: Vec<Hungarian>,
    turn: Seat,
    playing: SeatSet,
    tags: AllTags,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// `index` is the card's place in the hand, from 0.
    Play { index: usize, request: Option<Request> },
    /// One card, or the penalty.
    Draw,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play { index, request: None } => write!(f, "{}", index + 1),
            Self::Play { index, request: Some(request) } => write!(f, "{} {request}", index + 1),
            Self::Draw => Call::Hit.fmt(f),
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
    deck: usize,
    /// The card to play on.
    top: Top,
    /// How many cards lie under it.
    pile: usize,
    turn: Seat,
    /// The seats that have not resigned.
    playing: SeatSet,
    #[serde(skip)]
    tags: Tags,
}

impl View {
    /// Of two like cards, a name means the first.
    fn is_first_of_its_kind(&self, index: usize) -> bool {
        !self.hand[..index].contains(&self.hand[index])
    }

    /// The ways to play a card, counting two like cards as one.
    fn distinct_plays(&self) -> Vec<Move> {
        let mut plays = self.top.plays(&self.hand);
        plays.retain(|mv| matches!(*mv, Move::Play { index, .. } if self.is_first_of_its_kind(index)));
        plays
    }

    fn can_draw(&self) -> bool {
        self.deck > 0 || self.pile > 0
    }

    fn check_play(&self, index: usize, request: Option<Request>) -> Result<(), Text> {
        let &card = self.hand.get(index).ok_or_else(|| text!("no-such-card"))?;
        if !self.top.takes(card) {
            return Err(text!("does-not-fit", card, demand = self.top.demand()));
        }
        let (requests, position) = (self.top.requests(card), index + 1);
        match (request, requests.first()) {
            (Some(request), _) if requests.contains(&request) => Ok(()),
            (None, wanted) if wanted.is_none() || self.hand.len() == 1 => Ok(()),
            (_, Some(Request::Suit(_))) => Err(text!("name-a-suit", card, position)),
            (_, Some(Request::Rank(_))) => Err(text!("name-a-rank", card, position)),
            (_, None) => Err(text!("asks-nothing", position)),
        }
    }
}

impl Game for Makao {
    const INFO: Info = Info {
        id: "makao",
        aliases: &[],
        rules_version: 1,
        seats: &[2, 3, 4, 5, 6],
        options: &[SUIT_CARD, DECK],
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Cards;

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        let suit_card = Rank::parse(&options.text(SUIT_CARD)).expect("the choices are ranks");
        let players = options.players();
        Ok(Setup { players, suit_card, deck: cards::rigging_of_packs(options, packs::count(players))? })
    }

    fn start(setup: &Setup, cx: &mut Cx) -> Self {
        let mut deck = packs::rigged(setup.players, &setup.deck, cx.chance);
        let hands = deck.deal(setup.players, HAND_SIZE);
        let card = deck.draw().expect("the deal leaves cards over");
        cx.tell(|| text!("turned-up", card));
        let top = Top { card, request: None, penalty: 0, suit_card: setup.suit_card };
        let (playing, tags) = (SeatSet::all(setup.players), AllTags::new(&hands));
        Self { hands, deck, top, pile: Vec::new(), turn: Seat::FIRST, playing, tags }
    }

    fn status(&self) -> Status {
        self.winner().map_or(Status::turn(self.turn), |player| Status::over(player, text!("went-out", player)))
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View {
            seat,
            hand: seat.map(|seat| self.hands[seat].clone()).unwrap_or_default(),
            hand_sizes: self.hands.iter().map(Vec::len).collect(),
            deck: self.deck.len(),
            top: self.top,
            pile: self.pile.len(),
            turn: self.turn,
            playing: self.playing,
            tags: self.tags.of(seat),
        }
    }

    fn play(&mut self, _: Seat, mv: &Move, cx: &mut Cx) {
        match *mv {
            Move::Play { index, request } => self.lay(index, request, cx),
            Move::Draw => self.draw(cx),
        }
    }

    fn resign(&mut self, seat: Seat, cx: &mut Cx) -> Departure {
        self.drop_out(seat, cx);
        if self.playing.len() > 1 { Departure::DropsOut } else { Departure::Ends(self.playing) }
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let mut deck = packs::unseen(view.hand_sizes.len(), view.hand.iter().copied().chain([view.top.card]), chance);
        let (hands, pile) = (deck.imagine_hands(&view.hand_sizes, view.seat, &view.hand), deck.draw_several(view.pile));
        let tags = AllTags::new(&hands).with(view.seat, &view.tags);
        Self { hands, deck, top: view.top, pile, turn: view.turn, playing: view.playing, tags }
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        if line.is(Call::Hit.keywords()) {
            return Ok(Move::Draw);
        }
        let words: Vec<&str> = line.words().collect();
        let (card, rest) = cards::pick_first(&view.hand, &words)?;
        let not_a_request = || Refusal::syntax(text!("not-a-request"));
        let request = (!rest.is_empty()).then(|| Request::parse(&rest.join(" ")).ok_or_else(not_a_request));
        let position = Line::number(words[0]).filter(|_| words.len() == rest.len() + 1);
        let first_like = || view.hand.iter().take_while(|held| **held != card).count();
        let index = position.map_or_else(first_like, |position| position as usize - 1);
        Ok(Move::Play { index, request: request.transpose()? })
    }

    /// With two packs, a card's place could tell that its twin is in the hand.
    fn is_secret(view: &View, mv: &Move) -> bool {
        packs::count(view.hand_sizes.len()) > 1 && *mv != Move::Draw
    }

    fn check(view: &View, mv: &Move) -> Result<()> {
        match *mv {
            Move::Play { index, request } => view.check_play(index, request).map_err(Refusal::illegal),
            Move::Draw if view.can_draw() => Ok(()),
            Move::Draw => Err(Refusal::illegal(text!("nothing-to-draw"))),
        }
    }

    fn legal(view: &View) -> Option<Vec<Move>> {
        Some(view.top.plays(&view.hand).into_iter().chain(view.can_draw().then_some(Move::Draw)).collect())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        Ok(bot::choose(view, effort, chance))
    }

    fn in_words(view: &View, mv: &Move) -> Text {
        match *mv {
            Move::Play { index, request } => {
                let card = if view.is_first_of_its_kind(index) { view.hand[index].name() } else { (index + 1).into() };
                Text::join([card].into_iter().chain(request.map(Request::name)), ", ")
            }
            Move::Draw => text!("how-to-draw"),
        }
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
