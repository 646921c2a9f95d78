//! A five-in-a-row "brain" that speaks Gomocup's protocol. Its squares are `x,y`, from 0.

use std::time::Duration;

use liget_engine::Line;

use super::process::{GRACE, Process, STARTING_TIME};
use super::{Fault, Player, Turn};

pub(super) struct Brain<'a> {
    process: Process<'a>,
    time: Duration,
    is_ready: bool,
}

impl<'a> Brain<'a> {
    pub fn new(process: Process<'a>, time: Duration) -> Self {
        Self { process, time, is_ready: false }
    }

    fn prepare(&mut self, turn: Turn) -> Result<(), Fault> {
        self.process.send(format!("START {}\r\n", turn.view()["board"].as_array().map_or(0, Vec::len)));
        self.process
            .expect(STARTING_TIME, |line| Ok(answer(line)?.filter(|it| it.eq_ignore_ascii_case("OK")).map(drop)))?;
        // No limit for the whole game, against another brain, and five or more in a row win.
        let settings = [("timeout_turn", self.time.as_millis()), ("timeout_match", 0), ("game_type", 1), ("rule", 0)];
        settings.iter().for_each(|(key, value)| self.process.send(format!("INFO {key} {value}\r\n")));
        Ok(())
    }
}

impl Player for Brain<'_> {
    fn choose(&mut self, turn: Turn) -> Result<String, Fault> {
        let is_first = !std::mem::replace(&mut self.is_ready, true);
        if is_first {
            self.prepare(turn)?;
        }
        let command = match turn.table.moves().last().and_then(|line| Line::new(line).numbers()) {
            Some([row, column]) => format!("TURN {},{}", column - 1, row - 1),
            None => "BEGIN".to_owned(),
        };
        self.process.send(format!("INFO time_left {}\r\n{command}\r\n", i32::MAX));
        self.process.expect(self.time + if is_first { STARTING_TIME } else { GRACE }, |line| {
            let Some(square) = answer(line)? else { return Ok(None) };
            match Line::new(square).numbers() {
                Some([x, y]) => Ok(Some(format!("{},{}", y.saturating_add(1), x.saturating_add(1)))),
                None => Err(Fault(format!("it wrote {:?}, which is no square", Line::new(line).excerpt()))),
            }
        })
    }

    fn finish(&mut self, _turn: Turn) {
        self.process.send("END\r\n");
    }

    fn last_words(&mut self) -> String {
        self.process.last_words()
    }
}

/// `None` for a mere remark.
fn answer(line: &str) -> Result<Option<&str>, Fault> {
    match line.split_whitespace().next().unwrap_or_default().to_uppercase().as_str() {
        "" | "MESSAGE" | "DEBUG" => Ok(None),
        "ERROR" | "UNKNOWN" => Err(Fault(format!("it said {:?}", liget_engine::harmless(line)))),
        _ => Ok(Some(line)),
    }
}
