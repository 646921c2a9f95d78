//! Metro: laying track from gate to gate.

mod board;
mod bot;
mod scene;
#[cfg(test)]
mod tests;

use std::fmt;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Coord, Cx, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Seat, SeatSet, Shelf, Status, Text,
    Then, messages, text, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use board::{Board, Placed, SIZE, Tile};

messages!();

const RULES: Opt = Opt::choice("rules", "full", &["full", "simple"]);
const HAND: usize = 6;

#[derive(Clone)]
pub struct Metro {
    table: Table,
    hands: [Vec<Tile>; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    must_connect: bool,
}

/// What everyone can see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Table {
    /// Whether a tile must meet a gate or an open end, as under the full rules.
    must_connect: bool,
    board: Board,
    /// Where the latest tile was laid.
    last: Option<Coord>,
    /// Who is to lay a tile or to answer an offer.
    turn: Seat,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Stage {
    /// The player lays a tile, or offers to end.
    Laying,
    /// The player answers an offer to end.
    Offered,
    /// The player's offer was declined, so they must lay a tile.
    Declined,
    /// Both wanted to end.
    Agreed,
    /// Neither could lay a tile.
    Blocked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator.
    seat: Option<Seat>,
    /// The viewer's tiles, in rising order; none for a spectator.
    hand: Vec<Tile>,
    #[serde(flatten)]
    table: Table,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Lay(Coord, Tile),
    End,
    Decline,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lay(at, Tile(number)) => write!(f, "{at},{number}"),
            Self::End => f.write_str("vege"),
            Self::Decline => f.write_str("nem"),
        }
    }
}

impl Table {
    fn fits(&self, at: Coord, tile: Tile) -> bool {
        self.board.get(at).is_none() && (!self.must_connect || self.board.connects(at, tile))
    }

    fn placements(&self, hand: &[Tile]) -> impl Iterator<Item = (Coord, Tile)> {
        let held = Tile::ALL.into_iter().filter(|tile| hand.contains(tile));
        held.flat_map(|tile| Coord::all(SIZE).map(move |at| (at, tile))).filter(|&(at, tile)| self.fits(at, tile))
    }
}

/// Fills a hand up. The supply never runs out.
fn replenished(mut hand: Vec<Tile>, chance: &mut Chance) -> Vec<Tile> {
    hand.resize_with(HAND, || Tile::ALL[chance.below(Tile::ALL.len())]);
    hand.sort();
    hand
}

impl Metro {
    fn lay(&mut self, player: Seat, at: Coord, tile: Tile, cx: &mut Cx) {
        let mut hand = std::mem::take(&mut self.hands[player.index()]);
        if let Some(position) = hand.iter().position(|&held| held == tile) {
            hand.remove(position);
        }
        self.hands[player.index()] = replenished(hand, cx.chance);

        let board = &mut self.table.board;
        let before = board.scores();
        board.put(at, Placed { tile, seat: player });
        cx.tell(|| text!("laid", player, tile = scene::name(tile), at = at.to_string()));
        if board.scores_at(at) {
            let after = board.scores();
            let gain = |player: Seat| text!("gain", player, points = after[player.index()] - before[player.index()]);
            cx.tell(|| text!("route-finished", gains = Text::join(Seat::BOTH.map(gain), ", ")));
        }
        self.table.last = Some(at);
        self.pass_turn(player, cx);
    }

    fn pass_turn(&mut self, mover: Seat, cx: &mut Cx) {
        let can_lay = |seat: &Seat| self.table.placements(&self.hands[seat.index()]).next().is_some();
        let next = [mover.other(), mover].into_iter().find(can_lay);
        if next == Some(mover) {
            cx.tell(|| text!("must-pass", player = mover.other()));
        }
        (self.table.turn, self.table.stage) = next.map_or((mover, Stage::Blocked), |next| (next, Stage::Laying));
    }
}

impl Game for Metro {
    const INFO: Info = Info {
        id: "metro",
        aliases: &[],
        rules_version: 1,
        seats: &[2],
        options: &[RULES],
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Puzzles;

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { must_connect: options.text(RULES) == "full" })
    }

    fn start(&Setup { must_connect }: &Setup, cx: &mut Cx) -> Self {
        let table =
            Table { must_connect, board: Board::default(), last: None, turn: Seat::FIRST, stage: Stage::Laying };
        Self { table, hands: Seat::BOTH.map(|_| replenished(Vec::new(), cx.chance)) }
    }

    fn status(&self) -> Status {
        let why = match self.table.stage {
            Stage::Agreed => text!("agreed"),
            Stage::Blocked => text!("blocked"),
            Stage::Laying | Stage::Offered | Stage::Declined => return Status::turn(self.table.turn),
        };
        let scores @ [first, second] = self.table.board.scores();
        Status::over(SeatSet::highest(&scores), text!("result", why, first, second))
    }

    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.table.board.scores().map(i64::from).into())
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let hand = seat.map(|seat| self.hands[seat.index()].clone()).unwrap_or_default();
        View { seat, hand, table: self.table.clone() }
    }

    fn play(&mut self, player: Seat, &mv: &Move, cx: &mut Cx) {
        let (stage, told) = match mv {
            Move::Lay(at, tile) => return self.lay(player, at, tile, cx),
            Move::End if self.table.stage == Stage::Offered => (Stage::Agreed, text!("accepted", player)),
            Move::End => (Stage::Offered, text!("offered", player)),
            Move::Decline => (Stage::Declined, text!("declined", player)),
        };
        (self.table.stage, self.table.turn) = (stage, player.other());
        cx.tell(|| told);
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let known = |seat| if view.seat == Some(seat) { view.hand.clone() } else { Vec::new() };
        Self { table: view.table.clone(), hands: Seat::BOTH.map(|seat| replenished(known(seat), chance)) }
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        if line.is(&["vege", "end"]) {
            return Ok(Move::End);
        }
        if view.table.stage == Stage::Offered || line.is(&["nem", "no"]) {
            return Ok(Move::Decline);
        }
        let [row, column, number] = line.numbers().ok_or_else(|| Refusal::syntax(text!("not-a-move")))?;
        let at = Coord::from_numbers([row, column], SIZE)?;
        let number = within(number, 1..=6).ok_or_else(|| Refusal::illegal(text!("no-such-tile")))?;
        Ok(Move::Lay(at, Tile(number)))
    }

    fn check(View { hand, table, .. }: &View, &mv: &Move) -> Result<()> {
        let why = match mv {
            Move::End if table.stage == Stage::Declined => text!("must-lay"),
            Move::Decline if table.stage != Stage::Offered => text!("nothing-to-decline"),
            Move::Lay(..) if table.stage == Stage::Offered => text!("end-it"),
            Move::Lay(at, _) if table.board.get(at).is_some() => text!("taken"),
            Move::Lay(_, tile) if !hand.contains(&tile) => {
                text!("not-held", hand = Text::join(hand.iter().map(|tile| tile.0), ", "))
            }
            Move::Lay(at, tile) if !table.fits(at, tile) => text!("not-connected", tile = scene::name(tile)),
            _ => return Ok(()),
        };
        Err(Refusal::illegal(why))
    }

    fn legal(View { hand, table, .. }: &View) -> Option<Vec<Move>> {
        if table.stage == Stage::Offered {
            return Some(vec![Move::End, Move::Decline]);
        }
        let placements = table.placements(hand).map(|(at, tile)| Move::Lay(at, tile));
        Some(placements.chain((table.stage == Stage::Laying).then_some(Move::End)).collect())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        Ok(bot::choose(view, effort.level, chance))
    }

    fn in_words(_: &View, mv: &Move) -> Text {
        match mv {
            Move::Lay(..) => mv.to_string().into(),
            Move::End => text!("typed-end"),
            Move::Decline => text!("typed-no"),
        }
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
