//! Nine men's morris: the placing alone, or the whole game.

mod board;
mod bot;
mod encoding;
mod scene;
#[cfg(test)]
mod tests;

use liget_engine::review::Assessment;
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Seat, SeatSet, Shelf, Status, Text, Then,
    messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::algebraic::{Place, run_together};
use board::{Board, End, Move, PIECES, Point, Rules, SIZE};

messages!();

const RULES: Opt = Opt::choice("rules", "simple", &["simple", "full"]);
const DRAWN_AFTER_HALF_MOVES: u8 = 100;

/// Nothing is hidden, so the state is what everyone sees.
#[derive(Clone)]
pub struct Malom(View);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    rules: Rules,
    /// For each seat, the pieces that it has placed, in that order: a point such as `d2`, or null once it is taken.
    /// The rest of its nine are in hand.
    #[schemars(with = "[Vec<Option<String>>; 2]")]
    pieces: [Vec<Option<Point>>; 2],
    turn: Seat,
    /// Whether the seat to move has made a mill, and now takes a piece.
    must_take: bool,
    /// The points that the latest turn touched: where a piece came from, where it went, and where one was taken.
    #[schemars(with = "Vec<String>")]
    last: Vec<Point>,
    /// Placements and slides since the last mill. The hundredth draws.
    since_mill: u8,
    /// The slides since the last mill, each from a point to a point. Taking them back one by one gives every position
    /// that could still be repeated.
    #[schemars(with = "Vec<[String; 2]>")]
    reversible: Vec<[Point; 2]>,
}

impl View {
    fn board(&self) -> Board {
        Board {
            rules: self.rules,
            pieces: self.pieces.each_ref().map(|placed| placed.iter().flatten().copied().collect()),
            in_hand: self.pieces.each_ref().map(|placed| PIECES.saturating_sub(placed.len() as u8)),
            turn: self.turn,
            must_take: self.must_take,
        }
    }

    /// The positions that could still be repeated.
    fn earlier(&self) -> impl Iterator<Item = Board> {
        self.reversible.iter().rev().scan(self.board(), |board, &slide| {
            *board = board.before(slide);
            Some(*board)
        })
    }

    fn relocate(&mut self, from: Point, to: Option<Point>) {
        self.pieces.iter_mut().flatten().filter(|piece| **piece == Some(from)).for_each(|piece| *piece = to);
    }

    fn record(&mut self, mv: Move) {
        let after = self.board().after(mv);
        match mv {
            Move::Place(point) => {
                self.pieces[self.turn].push(Some(point));
                self.last = vec![point];
            }
            Move::Slide(from, to) => {
                self.relocate(from, Some(to));
                self.reversible.push([from, to]);
                self.last = vec![from, to];
            }
            Move::Take(point) => {
                self.relocate(point, None);
                self.last.push(point);
            }
        }
        if self.must_take || after.must_take {
            self.since_mill = 0;
            self.reversible.clear();
        } else {
            self.since_mill += 1;
        }
        (self.turn, self.must_take) = (after.turn, after.must_take);
    }
}

impl Game for Malom {
    const INFO: Info = Info {
        id: "malom",
        aliases: &["morris"],
        rules_version: 1,
        seats: &[2],
        options: &[RULES],
        then: Then::Exits,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const FAMILIAR: &'static [(Opt, &'static str)] = &[(RULES, "full")];
    const SHELF: Shelf = Shelf::Boards;
    const HAS_REVIEW: bool = true;

    type Setup = Rules;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Rules> {
        Ok(if options.text(RULES) == "full" { Rules::Full } else { Rules::Simple })
    }

    fn start(&rules: &Rules, _: &mut Cx) -> Self {
        Self(View {
            rules,
            pieces: Default::default(),
            turn: Seat::FIRST,
            must_take: false,
            last: Vec::new(),
            since_mill: 0,
            reversible: Vec::new(),
        })
    }

    fn status(&self) -> Status {
        let board = self.0.board();
        let (player, counts) = (board.turn, board.pieces.map(|pieces| pieces.len()));
        match board.end() {
            Some(End::Count) => {
                Status::over(SeatSet::highest(&counts), text!("counted", light = counts[0], dark = counts[1]))
            }
            Some(End::TooFew) => Status::over(player.other(), text!("too-few", player)),
            Some(End::Blocked) => Status::over(player.other(), text!("blocked", player)),
            None if self.0.earlier().filter(|earlier| *earlier == board).count() >= 2 => {
                Status::over(SeatSet::NONE, text!("repetition"))
            }
            None if self.0.since_mill >= DRAWN_AFTER_HALF_MOVES => Status::over(SeatSet::NONE, text!("no-mills")),
            None => Status::turn(player),
        }
    }

    /// The pieces on the board.
    fn scores(&self) -> Option<Vec<i64>> {
        Some(self.0.board().pieces.map(|pieces| pieces.len().into()).to_vec())
    }

    fn view(&self, _: Option<Seat>) -> View {
        self.0.clone()
    }

    fn play(&mut self, player: Seat, &mv: &Move, cx: &mut Cx) {
        let before = self.0.board();
        self.0.record(mv);
        let after = self.0.board();
        cx.tell(|| {
            let moved = match mv {
                Move::Place(point) => text!("placed", player, point = point.to_string()),
                Move::Slide(from, to) => text!("slid", player, from = from.to_string(), to = to.to_string()),
                Move::Take(point) => text!("took", player, point = point.to_string()),
            };
            Text::join([moved].into_iter().chain(after.must_take.then(|| text!("mill"))), " ")
        });
        if after.rules == Rules::Full && before.in_hand != after.in_hand && after.in_hand == [0, 0] {
            cx.tell(|| text!("all-placed"));
        }
        for player in Seat::BOTH.into_iter().filter(|&seat| after.flies(seat) && !before.flies(seat)) {
            cx.tell(|| text!("flies", player));
        }
    }

    fn imagine(view: &View, _: &mut Chance) -> Self {
        Self(view.clone())
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        let (typed, malformed) = (run_together(line), || Refusal::syntax(text!("not-a-move")));
        let point = |place: Place| {
            place.on_board(SIZE).and_then(Point::at).ok_or_else(|| Refusal::illegal(text!("no-such-point")))
        };
        let taking = typed.strip_prefix('x').and_then(Place::leading);
        let (first, rest) = taking.or_else(|| Place::leading(&typed)).ok_or_else(malformed)?;
        match Place::leading(rest) {
            Some((second, "")) if taking.is_none() => Ok(Move::Slide(point(first)?, point(second)?)),
            _ if !rest.is_empty() => Err(malformed()),
            // After a mill a point can mean nothing else, so the `x` may be left off.
            _ if taking.is_some() || view.must_take => point(first).map(Move::Take),
            _ => point(first).map(Move::Place),
        }
    }

    fn check(view: &View, &mv: &Move) -> Result<()> {
        let board = view.board();
        let (own, theirs) = (board.pieces[board.turn], board.pieces[board.turn.other()]);
        Err(Refusal::illegal(match mv {
            Move::Take(_) if !board.must_take => text!("no-mill"),
            Move::Take(point) if !theirs.has(point) => text!("not-theirs", point = point.to_string()),
            Move::Take(point) if !board.capturable().has(point) => text!("safe-in-mill"),
            Move::Place(_) | Move::Slide(..) if board.must_take => text!("take-first"),
            Move::Place(_) if !board.is_placing() => text!("none-in-hand"),
            Move::Slide(..) if board.rules == Rules::Simple => text!("no-sliding"),
            Move::Slide(..) if board.is_placing() => text!("place-first"),
            Move::Slide(from, _) if !own.has(from) => text!("not-yours", point = from.to_string()),
            Move::Place(to) | Move::Slide(_, to) if !board.empty_points().has(to) => {
                text!("occupied", point = to.to_string())
            }
            Move::Slide(from, to) if !board.goals(from).has(to) => text!("not-adjacent"),
            _ => return Ok(()),
        }))
    }

    fn legal(view: &View) -> Option<Vec<Move>> {
        Some(view.board().moves())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        bot::choose(view, effort, chance).ok_or_else(|| text!("blocked", player = view.turn))
    }

    fn assess(view: &View, chance: &mut Chance) -> Option<Assessment<Move>> {
        bot::assess(view, chance)
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
