//! A five-in-a-row "brain" that speaks Gomocup's protocol. Its squares are `x,y`, from 0.

use std::time::Duration;

use liget_engine::Line;

use super::process::{GRACE, Process};
use super::{Fault, Player, Turn};
use crate::launch::STARTUP_TIMEOUT;

pub(super) struct Brain<'a> {
    process: Process<'a>,
    time: Duration,
    has_started: bool,
    is_in_game: bool,
}

impl<'a> Brain<'a> {
    pub fn new(process: Process<'a>, time: Duration) -> Self {
        Self { process, time, has_started: false, is_in_game: false }
    }

    fn prepare(&mut self, turn: Turn) -> Result<(), Fault> {
        self.process.send(match std::mem::replace(&mut self.has_started, true) {
            true => "RESTART\r\n".to_owned(),
            false => format!("START {}\r\n", turn.view()["board"].as_array().map_or(0, Vec::len)),
        });
        self.process.expect(STARTUP_TIMEOUT, |line| Ok((keyword(line)? == "ok").then_some(())))?;
        // No limit on the whole game or on memory, against another brain, and five or more in a row win.
        let turn_ms = self.time.as_millis();
        let settings =
            [("timeout_turn", turn_ms), ("timeout_match", 0), ("max_memory", 0), ("game_type", 1), ("rule", 0)];
        settings.iter().for_each(|(key, value)| self.process.send(format!("INFO {key} {value}\r\n")));
        Ok(())
    }
}

impl Player for Brain<'_> {
    fn choose(&mut self, turn: Turn) -> Result<String, Fault> {
        let is_first = !std::mem::replace(&mut self.is_in_game, true);
        if is_first {
            self.prepare(turn)?;
        }
        let squares = turn.table.moves().filter_map(|line| Line::new(line).numbers());
        let squares = Vec::from_iter(squares.map(|[row, column]| format!("{},{}", column - 1, row - 1)));
        let command = match &squares[..] {
            [] => "BEGIN".to_owned(),
            // An opening has been played for it. Its own marks are 1, and the opponent's 2.
            [_, _, ..] if is_first => {
                let mark = |(index, square)| format!("{square},{}\r\n", 1 + (squares.len() - index) % 2);
                format!("BOARD\r\n{}DONE", String::from_iter(squares.iter().enumerate().map(mark)))
            }
            [.., last] => format!("TURN {last}"),
        };
        // The protocol's way to say that there is no limit.
        self.process.send(format!("INFO time_left {}\r\n{command}\r\n", i32::MAX));
        let mut answer = self.process.expect(self.time + if is_first { STARTUP_TIMEOUT } else { GRACE }, read)?;
        if answer.is_suggestion {
            self.process.send(format!("PLAY {},{}\r\n", answer.x, answer.y));
            answer = self.process.expect(GRACE, read)?;
        }
        Ok(format!("{},{}", answer.y.saturating_add(1), answer.x.saturating_add(1)))
    }

    fn finish(&mut self, _turn: Turn) -> bool {
        self.is_in_game = false;
        true
    }

    fn stop_and_read_stderr(&mut self) -> String {
        self.process.stop_and_read_stderr()
    }
}

impl Drop for Brain<'_> {
    fn drop(&mut self) {
        self.process.send("END\r\n");
    }
}

struct Answer {
    x: i64,
    y: i64,
    /// The brain makes the move only once it is told to.
    is_suggestion: bool,
}

/// `None` for a line that is not a move.
fn read(line: &str) -> Result<Option<Answer>, Fault> {
    let (keyword, line) = (keyword(line)?, Line::new(line));
    let (square, is_suggestion) = match keyword.as_str() {
        "" | "message" | "debug" => return Ok(None),
        "suggest" => (Line::new(line.split().1).numbers(), true),
        _ => (line.numbers(), false),
    };
    let [x, y] = square.ok_or_else(|| Fault(format!("it wrote {:?}, which is no square", line.excerpt())))?;
    Ok(Some(Answer { x, y, is_suggestion }))
}

/// The first word, in lower case. Fails if the brain complains.
fn keyword(line: &str) -> Result<String, Fault> {
    let line = Line::new(line);
    match line.split().0 {
        word if word == "error" || word == "unknown" => Err(Fault(format!("it said {:?}", line.content()))),
        word => Ok(word),
    }
}
