//! A chess engine that speaks the Universal Chess Interface.

use std::time::Duration;

use super::process::{GRACE, Process, STARTING_TIME};
use super::{Fault, Player, Turn};

const USUAL_START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const ENGINE_COMMANDS: [&str; 8] =
    ["id", "uciok", "readyok", "bestmove", "copyprotection", "registration", "info", "option"];

pub(super) struct Engine<'a> {
    process: Process<'a>,
    time: Duration,
    /// Each `NAME=VALUE`.
    options: &'a [String],
    is_ready: bool,
}

impl<'a> Engine<'a> {
    pub fn new(process: Process<'a>, time: Duration, options: &'a [String]) -> Self {
        process.send("uci\n");
        Self { process, time, options, is_ready: false }
    }

    fn prepare(&mut self) -> Result<(), Fault> {
        let mut offers = Vec::new();
        self.process.expect(STARTING_TIME, |line| {
            let words = command(line);
            offers.extend(Offer::read(&words));
            Ok(words.starts_with(&["uciok"]).then_some(()))
        })?;
        for (name, value) in self.options.iter().filter_map(|option| option.split_once('=')) {
            // Engines ignore what they cannot set, so a mistaken limit would give a match against the wrong strength.
            let offer = offers.iter().find(|offer| offer.name.eq_ignore_ascii_case(name));
            self.process.send(offer.ok_or_else(|| Fault(format!("it has no option {name:?}")))?.setting(value)?);
        }
        self.wait_until_ready()?;
        self.process.send("ucinewgame\n");
        self.wait_until_ready()
    }

    fn wait_until_ready(&mut self) -> Result<(), Fault> {
        self.process.send("isready\n");
        self.process.expect(STARTING_TIME, |line| Ok(command(line).starts_with(&["readyok"]).then_some(())))
    }
}

impl Player for Engine<'_> {
    fn choose(&mut self, turn: Turn) -> Result<String, Fault> {
        if !std::mem::replace(&mut self.is_ready, true) {
            self.prepare()?;
        }
        let start = match turn.view()["start_fen"].as_str() {
            None | Some(USUAL_START) => "startpos".to_owned(),
            Some(fen) => format!("fen {fen}"),
        };
        let moves: Vec<_> = turn.table.moves().collect();
        let moves = if moves.is_empty() { String::new() } else { format!(" moves {}", moves.join(" ")) };
        self.process.send(format!("position {start}{moves}\ngo movetime {}\n", self.time.as_millis()));
        self.process.expect(self.time + GRACE, |line| match command(line)[..] {
            ["bestmove", chosen, ..] => Ok(Some(chosen.to_owned())),
            ["bestmove"] => Err(Fault("its bestmove names no move".into())),
            _ => Ok(None),
        })
    }

    fn finish(&mut self, _turn: Turn) {
        self.process.send("quit\n");
    }

    fn last_words(&mut self) -> String {
        self.process.last_words()
    }
}

/// The line's words from its command on. The protocol has unknown words before it skipped.
fn command(line: &str) -> Vec<&str> {
    line.split_whitespace().skip_while(|word| !ENGINE_COMMANDS.contains(word)).collect()
}

/// An option that the engine has.
struct Offer {
    name: String,
    is_button: bool,
    range: Option<(i64, i64)>,
}

impl Offer {
    fn read(words: &[&str]) -> Option<Self> {
        let words = words.strip_prefix(&["option", "name"])?;
        let (name, rest) = words.split_at(words.iter().position(|word| *word == "type")?);
        let number = |key| rest.windows(2).find(|pair| pair[0] == key)?[1].parse().ok();
        let (is_button, range) = (rest.get(1) == Some(&"button"), number("min").zip(number("max")));
        Some(Self { name: name.join(" "), is_button, range })
    }

    /// The line that sets it.
    fn setting(&self, value: &str) -> Result<String, Fault> {
        let name = &self.name;
        match self.range {
            Some((min, max)) if !value.parse().is_ok_and(|number| (min..=max).contains(&number)) => {
                Err(Fault(format!("its option {name:?} runs from {min} to {max}")))
            }
            _ if self.is_button => Ok(format!("setoption name {name}\n")),
            _ => Ok(format!("setoption name {name} value {value}\n")),
        }
    }
}
