//! A chess engine that speaks the Universal Chess Interface.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::process::{GRACE, Process};
use super::{Fault, Player, Turn};
use crate::launch::STARTUP_TIMEOUT;

const START_FEN: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const ENGINE_COMMANDS: [&str; 8] =
    ["id", "uciok", "readyok", "bestmove", "copyprotection", "registration", "info", "option"];

pub(super) struct Engine<'a> {
    process: Process<'a>,
    time: Duration,
    /// Each `NAME=VALUE`.
    options: &'a [String],
    is_set_up: bool,
    is_in_game: bool,
}

impl<'a> Engine<'a> {
    pub fn new(process: Process<'a>, time: Duration, options: &'a [String]) -> Self {
        process.send("uci\n");
        Self { process, time, options, is_set_up: false, is_in_game: false }
    }

    fn set_up(&mut self) -> Result<(), Fault> {
        let mut offers = Vec::new();
        self.process.expect(STARTUP_TIMEOUT, |line| {
            let words = command(line);
            offers.extend(UciOption::read(&words));
            Ok(words.starts_with(&["uciok"]).then_some(()))
        })?;
        for (name, value) in self.options.iter().filter_map(|option| option.split_once('=')) {
            // Engines ignore what they cannot set, so a mistaken limit would give a match against the wrong strength.
            let offer = offers.iter().find(|offer| offer.name.eq_ignore_ascii_case(name));
            self.process.send(offer.ok_or_else(|| Fault(format!("it has no option {name:?}")))?.setting(value)?);
        }
        self.wait_until_ready()
    }

    fn wait_until_ready(&mut self) -> Result<(), Fault> {
        self.process.send("isready\n");
        self.process.expect(STARTUP_TIMEOUT, |line| Ok(command(line).starts_with(&["readyok"]).then_some(())))
    }
}

impl Player for Engine<'_> {
    fn choose(&mut self, turn: Turn) -> Result<String, Fault> {
        if !std::mem::replace(&mut self.is_set_up, true) {
            self.set_up()?;
        }
        if !std::mem::replace(&mut self.is_in_game, true) {
            self.process.send("ucinewgame\n");
            self.wait_until_ready()?;
        }
        let start = match turn.view()["start_fen"].as_str() {
            None | Some(START_FEN) => "startpos".to_owned(),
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

    fn finish(&mut self, _turn: Turn) -> bool {
        self.is_in_game = false;
        true
    }

    fn stop_and_read_stderr(&mut self) -> String {
        self.process.stop_and_read_stderr()
    }
}

impl Drop for Engine<'_> {
    fn drop(&mut self) {
        self.process.send("quit\n");
    }
}

/// The line's words from its command on. The protocol has unknown words before it skipped.
fn command(line: &str) -> Vec<&str> {
    line.split_whitespace().skip_while(|word| !ENGINE_COMMANDS.contains(word)).collect()
}

/// An option that the engine has.
struct UciOption {
    name: String,
    kind: Kind,
}

enum Kind {
    Button,
    Number(RangeInclusive<i64>),
    /// A `check` or a `combo`.
    Choice(Vec<String>),
    Text,
}

impl UciOption {
    fn read(words: &[&str]) -> Option<Self> {
        let words = words.strip_prefix(&["option", "name"])?;
        let (name, rest) = words.split_at(words.iter().position(|word| *word == "type")?);
        let number = |key| rest.windows(2).find(|pair| pair[0] == key)?[1].parse().ok();
        let choice = |words: &[&str]| words.split(|word| *word == "default").next().unwrap_or_default().join(" ");
        let kind = match *rest.get(1)? {
            "button" => Kind::Button,
            "spin" => Kind::Number(number("min").unwrap_or(i64::MIN)..=number("max").unwrap_or(i64::MAX)),
            "check" => Kind::Choice(vec!["true".to_owned(), "false".to_owned()]),
            "combo" => Kind::Choice(rest.split(|word| *word == "var").skip(1).map(choice).collect()),
            _ => Kind::Text,
        };
        Some(Self { name: name.join(" "), kind })
    }

    /// The line that sets it, with the value spelt as the engine spells it.
    fn setting(&self, value: &str) -> Result<String, Fault> {
        let name = &self.name;
        let value = match &self.kind {
            Kind::Button => return Ok(format!("setoption name {name}\n")),
            Kind::Number(range) => {
                let number = value.trim().parse().ok().filter(|number| range.contains(number));
                let fault = || Fault(format!("its option {name:?} runs from {} to {}", range.start(), range.end()));
                number.ok_or_else(fault)?.to_string()
            }
            Kind::Choice(choices) => {
                let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(value.trim()));
                choice.ok_or_else(|| Fault(format!("its option {name:?} is one of: {}", choices.join(", "))))?.clone()
            }
            Kind::Text => value.to_owned(),
        };
        Ok(format!("setoption name {name} value {value}\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_sent_in_the_engines_spelling_or_refused() {
        let (check, spin) = ("check default false", "spin default 1 min -5 max 20");
        let combo = "combo default Solid var Solid var Very Risky";
        for (kind, value, sent) in [
            (check, "True", Some("true")),
            (check, "FALSE", Some("false")),
            (check, "1", None),
            (check, "", None),
            (combo, "very risky", Some("Very Risky")),
            (combo, "Risky", None),
            (spin, "+07", Some("7")),
            (spin, "21", None),
            (spin, "1.5", None),
            ("spin default 1", "many", None),
            ("string default min 1 max 2", "Any Thing", Some("Any Thing")),
        ] {
            let offer = UciOption::read(&command(&format!("option name X type {kind}"))).unwrap();
            let expected = sent.map(|sent| format!("setoption name X value {sent}\n"));
            assert_eq!(offer.setting(value).ok(), expected, "{value:?} for {kind}");
        }
    }
}
