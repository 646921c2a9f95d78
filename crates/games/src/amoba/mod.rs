//! Five in a row on squared paper.

mod bot;
mod encoding;
mod paper;
mod scene;
#[cfg(test)]
mod tests;

use liget_engine::review::Assessment;
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Coord, Cx, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Seat, SeatSet, Shelf, Status, Text,
    Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use paper::{LARGEST, Paper};

messages!();

const SIZE: Opt = Opt::number("size", 15, 5..=LARGEST as u32);

#[derive(Clone)]
pub struct Amoba {
    paper: Paper,
    last: Option<Coord>,
    is_won: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    size: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// Rows from the top. A square is 0 if it is empty, 1 for X and 2 for O.
    board: Vec<Vec<u8>>,
    /// The square of the latest mark.
    last: Option<Coord>,
    /// The squares of the winning line; empty until there is one.
    winning: Vec<Coord>,
}

impl View {
    fn size(&self) -> usize {
        self.board.len()
    }

    fn owner(&self, square: Coord) -> Option<Seat> {
        Seat::try_from(*self.board.get(square.row)?.get(square.column)?).ok()
    }

    fn empty_squares(&self) -> impl Iterator<Item = Coord> {
        Coord::all(self.size()).filter(|&square| self.owner(square).is_none())
    }

    fn paper(&self) -> Paper {
        Paper::from_fn(self.size(), |square| self.owner(square))
    }
}

impl Game for Amoba {
    const INFO: Info = Info {
        id: "amoba",
        aliases: &["gomoku"],
        rules_version: 1,
        seats: &[2],
        options: &[SIZE],
        then: Then::Asks,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Boards;
    const HAS_REVIEW: bool = true;

    type Setup = Setup;
    type Move = Coord;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { size: options.number(SIZE) as usize })
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        Self { paper: Paper::from_fn(setup.size, |_| None), last: None, is_won: false }
    }

    fn status(&self) -> Status {
        if self.is_won {
            Status::over(self.paper.turn().other(), text!("five-in-a-row"))
        } else if self.paper.is_full() {
            Status::over(SeatSet::NONE, text!("paper-is-full"))
        } else {
            Status::turn(self.paper.turn())
        }
    }

    fn view(&self, _: Option<Seat>) -> View {
        let paper = &self.paper;
        let number = |row, column| paper.owner(Coord::new(row, column)).map_or(0, Seat::number);
        let board = (0..paper.size()).map(|row| (0..paper.size()).map(|column| number(row, column)).collect());
        let winning = self.last.filter(|_| self.is_won).map(|last| paper.fives_through(last, paper.turn().other()));
        View { board: board.collect(), last: self.last, winning: winning.unwrap_or_default() }
    }

    fn play(&mut self, seat: Seat, &square: &Coord, cx: &mut Cx) {
        self.is_won = self.paper.mark(square, seat);
        self.last = Some(square);
        cx.tell(|| text!("marked", player = seat, row = square.row + 1, column = square.column + 1));
    }

    fn imagine(view: &View, _: &mut Chance) -> Self {
        Self { paper: view.paper(), last: view.last, is_won: !view.winning.is_empty() }
    }

    fn parse(view: &View, line: &Line) -> Result<Coord> {
        Coord::parse(line, view.size())
    }

    fn check(view: &View, &square: &Coord) -> Result<()> {
        if view.owner(square).is_some() {
            return Err(Refusal::illegal(text!("square-is-taken", square = square.to_string())));
        }
        Ok(())
    }

    fn legal(view: &View) -> Option<Vec<Coord>> {
        Some(view.empty_squares().collect())
    }

    fn random_move(&self, _: Seat, chance: &mut Chance) -> Option<Coord> {
        self.paper.random_empty_square(chance)
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Coord, Text> {
        bot::choose(&view.paper(), effort, chance).ok_or_else(|| text!("paper-is-full"))
    }

    fn assess(view: &View, chance: &mut Chance) -> Option<Assessment<Coord>> {
        bot::assess(&view.paper(), chance)
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
