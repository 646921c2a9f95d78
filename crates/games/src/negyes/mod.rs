//! Connect Four.

mod bot;
mod cells;
mod encoding;
mod rack;
mod scene;
#[cfg(test)]
mod tests;

use std::iter;
use std::time::Duration;

use liget_engine::review::Assessment;
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Effort, Game, Info, Line, Options, Refusal, Result, Seat, SeatSet, Shelf, Status, Text, Then, messages,
    text, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use bot::make_book;

use cells::COLUMNS;
use rack::{Board, Column, Rack};

messages!();

#[derive(Clone)]
pub struct Negyes {
    rack: Rack,
    last: Option<Column>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// Rows from the top. A cell is 0 if it is empty, else the seat whose disc is in it.
    board: Board,
    /// The column of the latest disc, from 1.
    last: Option<Column>,
}

impl View {
    fn rack(&self) -> Rack {
        Rack::from_board(&self.board)
    }
}

impl Game for Negyes {
    const INFO: Info = Info {
        id: "negyes",
        aliases: &["connect4"],
        rules_version: 1,
        seats: &[2],
        options: &[],
        then: Then::Exits,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Boards;
    const HAS_REVIEW: bool = true;
    const THINKING_TIME: Duration = Duration::from_millis(1800);

    type Setup = ();
    type Move = Column;
    type View = View;

    fn prepare(_: &Options, _: &mut Chance) -> Result<()> {
        Ok(())
    }

    fn start((): &(), _: &mut Cx) -> Self {
        Self { rack: Rack::default(), last: None }
    }

    fn status(&self) -> Status {
        match self.rack.winner() {
            Some(winner) => Status::over(winner, text!("four-in-a-row")),
            None if self.rack.is_full() => Status::over(SeatSet::NONE, text!("rack-is-full")),
            None => Status::turn(self.rack.turn()),
        }
    }

    fn view(&self, _: Option<Seat>) -> View {
        View { board: self.rack.board(), last: self.last }
    }

    fn play(&mut self, seat: Seat, &column: &Column, cx: &mut Cx) {
        *self = Self { rack: self.rack.dropped(column), last: Some(column) };
        cx.tell(|| text!("dropped", player = seat, column = column.number()));
    }

    fn imagine(view: &View, _: &mut Chance) -> Self {
        Self { rack: view.rack(), last: view.last }
    }

    fn parse(_: &View, line: &Line) -> Result<Column> {
        let [number] = line.numbers().ok_or_else(|| Refusal::syntax(text!("not-a-column")))?;
        within(number, 1..=COLUMNS).map(Column::numbered).ok_or_else(|| Refusal::illegal(text!("no-such-column")))
    }

    fn check(view: &View, &column: &Column) -> Result<()> {
        if !view.rack().has_room(column) {
            return Err(Refusal::illegal(text!("column-is-full", column = column.number())));
        }
        Ok(())
    }

    fn legal(view: &View) -> Option<Vec<Column>> {
        let mut columns = Vec::with_capacity(COLUMNS);
        columns.extend((1..=COLUMNS).filter(|number| view.board[0][number - 1] == 0).map(Column::numbered));
        Some(columns)
    }

    fn random_move(&self, _: Seat, chance: &mut Chance) -> Option<Column> {
        if self.rack.is_full() {
            return None;
        }
        iter::repeat_with(|| Column::numbered(1 + chance.below(COLUMNS))).find(|&column| self.rack.has_room(column))
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Column, Text> {
        bot::choose(view.rack(), effort, chance).ok_or_else(|| text!("rack-is-full"))
    }

    fn assess(view: &View, chance: &mut Chance) -> Option<Assessment<Column>> {
        bot::assess(view.rack(), chance)
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
