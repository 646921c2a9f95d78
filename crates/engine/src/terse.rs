//! The lines of `liget host --terse`, a protocol small enough for a first socket program.

use std::fmt;

use crate::{Render, Seat, Style};

/// What a server sends. A client sends bare moves and keywords.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerseLine {
    Seat(Seat),
    Wait,
    Start,
    Turn(Seat),
    /// A secret move has no text.
    Move(Seat, String),
    Info(String),
    Error(String),
    Winner(Seat),
    Draw,
    Bye,
}

impl TerseLine {
    pub fn parse(line: &str) -> Option<Self> {
        let split = |text| str::split_once(text, ' ').map_or((text, ""), |(word, rest)| (word, rest.trim_start()));
        let seat = |word: &str| Seat::try_from(word.parse::<u8>().ok()?).ok();
        Some(match split(line.trim_end()) {
            ("SEAT", number) => Self::Seat(seat(number)?),
            ("WAIT", "") => Self::Wait,
            ("START", "") => Self::Start,
            ("TURN", number) => Self::Turn(seat(number)?),
            ("MOVE", rest) => Self::Move(seat(split(rest).0)?, split(rest).1.to_owned()),
            ("INFO", text) => Self::Info(text.to_owned()),
            ("ERROR", text) => Self::Error(text.to_owned()),
            ("WINNER", number) => Self::Winner(seat(number)?),
            ("DRAW", "") => Self::Draw,
            ("BYE", "") => Self::Bye,
            _ => return None,
        })
    }

    /// Text of any length, as `INFO` lines.
    pub(crate) fn write_info(text: &str, out: &mut String) {
        text.lines().filter(|line| !line.trim().is_empty()).for_each(|line| Self::Info(line.to_owned()).write(out));
    }

    pub(crate) fn write(&self, out: &mut String) {
        out.push_str(&format!("{self}\n"));
    }
}

impl fmt::Display for TerseLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Seat(seat) => write!(f, "SEAT {}", seat.number()),
            Self::Wait => f.write_str("WAIT"),
            Self::Start => f.write_str("START"),
            Self::Turn(seat) => write!(f, "TURN {}", seat.number()),
            Self::Move(seat, text) if text.is_empty() => write!(f, "MOVE {}", seat.number()),
            Self::Move(seat, text) => write!(f, "MOVE {} {text}", seat.number()),
            Self::Info(text) => write!(f, "INFO {text}"),
            Self::Error(text) => write!(f, "ERROR {text}"),
            Self::Winner(seat) => write!(f, "WINNER {}", seat.number()),
            Self::Draw => f.write_str("DRAW"),
            Self::Bye => f.write_str("BYE"),
        }
    }
}

impl Render for TerseLine {
    fn render(&self, _: Style, out: &mut String) {
        self.write(out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_as_it_is_written_and_nothing_else_is() {
        let lines = ["SEAT 2", "WAIT", "START", "TURN 1", "MOVE 1", "MOVE 2 csere 1 3", "INFO a", "ERROR b", "DRAW"];
        for line in lines.into_iter().chain(["WINNER 16", "BYE"]) {
            assert_eq!(TerseLine::parse(&format!("{line}\r")).unwrap().to_string(), line);
        }
        for line in ["", "turn 1", "TURN", "TURN 0", "TURN 1 2", "START now", "MOVE x", " WAIT"] {
            assert_eq!(TerseLine::parse(line), None, "{line:?}");
        }
    }
}
