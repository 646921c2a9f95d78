//! A chess engine that speaks the Universal Chess Interface.

use std::time::Duration;

use liget_engine::Line;

use super::process::{GRACE, Process, STARTING_TIME};
use super::{Fault, Player, Turn};

pub(super) struct Engine<'a> {
    process: Process<'a>,
    time: Duration,
    /// Each `NAME=VALUE`.
    options: &'a [String],
    is_ready: bool,
}

impl<'a> Engine<'a> {
    pub fn new(mut process: Process<'a>, time: Duration, options: &'a [String]) -> Self {
        process.send("uci\n");
        Self { process, time, options, is_ready: false }
    }

    fn prepare(&mut self) -> Result<(), Fault> {
        let mut known = Vec::new();
        self.process.expect(STARTING_TIME, |line| {
            let words: Vec<_> = line.split_whitespace().take_while(|word| *word != "type").collect();
            if let ["option", "name", name @ ..] = &words[..] {
                known.push(name.join(" "));
            }
            Ok((line == "uciok").then_some(()))
        })?;
        for (name, value) in self.options.iter().filter_map(|option| option.split_once('=')) {
            // Left unsaid, a misspelt limit would give a match against an engine at full strength.
            if !known.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                return Err(Fault(format!("it has no option {:?}", Line::new(name).excerpt())));
            }
            self.process.send(format!("setoption name {name} value {value}\n"));
        }
        self.process.send("ucinewgame\nisready\n");
        self.process.expect(STARTING_TIME, |line| Ok((line == "readyok").then_some(())))
    }
}

impl Player for Engine<'_> {
    fn choose(&mut self, turn: Turn) -> Result<String, Fault> {
        if !std::mem::replace(&mut self.is_ready, true) {
            self.prepare()?;
        }
        let view = turn.view();
        let (start, moves) = (view["start_fen"].as_str().unwrap_or_default(), turn.table.moves().collect::<Vec<_>>());
        let moves = if moves.is_empty() { String::new() } else { format!(" moves {}", moves.join(" ")) };
        self.process.send(format!("position fen {start}{moves}\ngo movetime {}\n", self.time.as_millis()));
        self.process.expect(self.time + GRACE, |line| {
            let mut words = line.split_whitespace();
            Ok((words.next() == Some("bestmove")).then(|| words.next().unwrap_or("nothing").to_owned()))
        })
    }

    fn finish(&mut self, _turn: Turn) {
        self.process.send("quit\n");
    }

    fn last_words(&mut self) -> String {
        self.process.last_words()
    }
}
