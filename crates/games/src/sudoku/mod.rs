//! Sudoku, solved together or alone.

mod bot;
mod file;
mod generator;
mod grid;
mod moves;
mod scene;
mod solver;
#[cfg(test)]
mod tests;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Coord, Cx, Departure, Effort, Game, Import, Info, Line, Opt, Options, Refusal, Result, Seat, SeatSet,
    Shelf, Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use grid::{CELLS, Grid, SIZE, coord};
use moves::{Move, xy};
use solver::Reasoning;

messages!();

const DIFFICULTY: Opt = Opt::choice("difficulty", "medium", &["easy", "medium", "hard"]);
const PUZZLE: Opt = Opt::file("puzzle");

#[derive(Serialize, Deserialize)]
pub struct Setup {
    players: usize,
    givens: Grid,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Sudoku {
    /// The puzzle as it was set.
    givens: Grid,
    /// The givens, and all that has been written in.
    board: Grid,
    /// The seats that have not given up.
    standing: SeatSet,
    /// Who moves next.
    turn: Seat,
    /// The cell that was last filled or erased. Its row comes first, unlike in a move.
    last: Option<Coord>,
}

impl Sudoku {
    fn is_entry(&self, cell: usize) -> bool {
        self.board.digit(cell).is_some() && self.givens.digit(cell).is_none()
    }

    fn write(&mut self, at: Coord, digit: Option<u8>) {
        self.board = self.board.with(at.index(SIZE), digit);
        self.last = Some(at);
    }

    fn pass_turn(&mut self) {
        if self.standing.contains(self.turn.other()) {
            self.turn = self.turn.other();
        }
    }
}

impl Game for Sudoku {
    const INFO: Info = Info {
        id: "sudoku",
        aliases: &[],
        rules_version: 1,
        seats: &[1, 2],
        options: &[DIFFICULTY, PUZZLE],
        then: Then::Exits,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Puzzles;
    const IS_COOPERATIVE: bool = true;

    type Setup = Setup;
    type Move = Move;
    type View = Self;

    fn import(name: &str, bytes: &[u8]) -> Result<Import> {
        file::import(name, bytes)
    }

    fn prepare(options: &Options, chance: &mut Chance) -> Result<Setup> {
        let reasoning = match options.text(DIFFICULTY).as_str() {
            "easy" => Reasoning::Scanning,
            "hard" => Reasoning::Elimination,
            _ => Reasoning::Singles,
        };
        let givens = match options.file(PUZZLE) {
            Some(document) => file::read(document, chance)?,
            None => generator::generate(reasoning, chance),
        };
        Ok(Setup { players: options.players(), givens })
    }

    fn start(&Setup { players, givens }: &Setup, _: &mut Cx) -> Self {
        Self { givens, board: givens, standing: SeatSet::all(players), turn: Seat::FIRST, last: None }
    }

    fn status(&self) -> Status {
        if self.board.is_solved() {
            Status::over(self.standing, text!("solved"))
        } else if self.standing.is_empty() {
            Status::over(SeatSet::NONE, text!("abandoned"))
        } else {
            Status::turn(self.turn)
        }
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn play(&mut self, player: Seat, &mv: &Move, cx: &mut Cx) {
        match mv {
            Move::Fill(at, digit) => {
                self.write(at, Some(digit));
                cx.tell(|| text!("filled", player, digit, cell = xy(at)));
            }
            Move::Erase(at) => {
                self.write(at, None);
                cx.tell(|| text!("erased", player, cell = xy(at)));
            }
            Move::Pass => cx.tell(|| text!("passed", player)),
        }
        if self.board.is_full() && !self.board.is_solved() {
            cx.tell(|| text!("full-but-wrong"));
        }
        self.pass_turn();
    }

    fn resign(&mut self, seat: Seat, cx: &mut Cx) -> Departure {
        self.standing = self.standing.without(seat);
        if let Some(player) = self.standing.first() {
            self.turn = player;
            cx.tell(|| text!("goes-on-alone", player));
        }
        Departure::WalksOut
    }

    fn imagine(view: &Self, _: &mut Chance) -> Self {
        view.clone()
    }

    fn parse(_: &Self, line: &Line) -> Result<Move> {
        Move::parse(line)
    }

    fn check(view: &Self, &mv: &Move) -> Result<()> {
        let (Move::Fill(at, _) | Move::Erase(at)) = mv else { return Ok(()) };
        let why = match (mv, view.givens.digit(at.index(SIZE)), view.board.digit(at.index(SIZE))) {
            (_, Some(digit), _) => text!("is-given", cell = xy(at), digit),
            (Move::Fill(..), _, Some(_)) => text!("is-filled", cell = xy(at)),
            (Move::Erase(_), _, None) => text!("is-empty", cell = xy(at)),
            _ => return Ok(()),
        };
        Err(Refusal::illegal(why))
    }

    fn legal(view: &Self) -> Option<Vec<Move>> {
        let fills = view.board.empty_cells().flat_map(|cell| (1..=9).map(move |digit| Move::Fill(coord(cell), digit)));
        let erasures = (0..CELLS).filter(|&cell| view.is_entry(cell)).map(|cell| Move::Erase(coord(cell)));
        Some(fills.chain(erasures).chain([Move::Pass]).collect())
    }

    fn suggest(view: &Self, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        Ok(bot::choose(view, effort.level, chance).unwrap_or(Move::Pass))
    }

    fn in_words(_: &Self, mv: &Move) -> Text {
        match *mv {
            Move::Fill(at, digit) => text!("typed-fill", cell = xy(at), digit),
            Move::Erase(at) => text!("typed-erase", cell = xy(at)),
            Move::Pass => text!("pass"),
        }
    }

    fn scene(view: &Self) -> Scene {
        scene::draw(view)
    }
}
