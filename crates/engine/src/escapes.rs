//! Tells escape sequences (ECMA-48) from the bytes round them, wherever the input was cut.
//!
//! The grammar is `anstyle_parse`'s state table. Its `Parser` would cost each connection 400 bytes, keep strings of any
//! length, and take the text for UTF-8. What is added here is how keyboards depart from the grammar.

use std::mem;

use anstyle_parse::state::{State, state_change};

const BACKSPACE: u8 = 0x08;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;
/// A sequence that is still open after this many bytes is given up.
const MAX_LENGTH: usize = 255;

/// A byte of text, or a whole sequence.
#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    /// Never `ESC`.
    Plain(u8),
    /// `ESC` and this byte: a key with Alt, or the Esc key and then another.
    Alt(u8),
    /// What followed its `ESC`, such as `[1;5C`. Strings, such as a window's title, are dropped instead.
    Sequence(Vec<u8>),
}

/// Between sequences it holds nothing on the heap.
#[derive(Debug, Default)]
pub struct Escapes {
    state: State,
    sequence: Vec<u8>,
}

impl Escapes {
    pub fn is_idle(&self) -> bool {
        self.state == State::Ground
    }

    /// Whether an `ESC` has come, and nothing after it yet.
    pub fn has_just_begun(&self) -> bool {
        self.state == State::Escape
    }

    /// A byte that cannot belong to the open sequence, such as a line end, cuts it short.
    pub fn read(&mut self, byte: u8) -> Option<Piece> {
        let is_in_string = matches!(self.state, State::OscString | State::DcsPassthrough | State::SosPmApcString);
        let next = match (self.state, byte) {
            // Some terminals send an arrow with Alt as `ESC` and the arrow's own sequence.
            (State::Escape, ESCAPE) => {
                self.sequence = vec![ESCAPE];
                return None;
            }
            (_, ESCAPE) => {
                *self = Self { state: State::Escape, sequence: Vec::new() };
                return None;
            }
            (State::Ground, _) => return Some(Piece::Plain(byte)),
            (State::Escape, BACKSPACE | DELETE) => return self.end(Piece::Alt(byte)),
            _ if byte < b' ' || self.sequence.len() == MAX_LENGTH => return self.end(Piece::Plain(byte)),
            // The state table would treat a UTF-8 continuation byte as a C1 control.
            (state, DELETE..) if is_in_string => state,
            (_, DELETE..) => return self.end(Piece::Plain(byte)),
            // Keys may start with `ESC O`, and the Linux console's function keys have a second bracket.
            (State::Escape, b'O') | (State::CsiEntry, b'[') => State::CsiParam,
            (state, _) => state_change(state, byte).0,
        };
        match (self.state, next) {
            // Of the sequences with an intermediate byte, only character set selection occurs in practice.
            (State::Escape, State::Ground | State::EscapeIntermediate) if !b"(\\".contains(&byte) => {
                return self.end(Piece::Alt(byte));
            }
            (_, State::Anywhere) => {}
            _ => self.state = next,
        }
        self.sequence.push(byte);
        self.is_idle().then(|| Piece::Sequence(mem::take(&mut self.sequence)))
    }

    fn end(&mut self, piece: Piece) -> Option<Piece> {
        *self = Self::default();
        Some(piece)
    }
}

#[cfg(test)]
mod tests {
    use super::Piece::{Alt, Plain, Sequence};
    use super::*;

    fn pieces(text: &str) -> Vec<Piece> {
        let mut escapes = Escapes::default();
        text.bytes().filter_map(|byte| escapes.read(byte)).collect()
    }

    #[test]
    fn a_sequence_comes_whole() {
        for sequence in ["[A", "[1;5C", "[38:5:1m", "[?25l", "OP", "O5C", "[[A", "(B", "\x1b[D"] {
            assert_eq!(pieces(&format!("\x1b{sequence}a")), [Sequence(sequence.into()), Plain(b'a')]);
        }
        assert_eq!(pieces("\x1bb\x1b/\x1b\x7f"), [Alt(b'b'), Alt(b'/'), Alt(DELETE)]);
    }

    #[test]
    fn a_string_is_dropped_whatever_its_letters_and_ends_with_its_line_or_its_limit() {
        assert_eq!(pieces("\x1b]0;Ül\x07\x1bPqÜ\n"), [Plain(7), Plain(b'\n')]);
        assert_eq!(pieces(&format!("\x1b]{}", "a".repeat(MAX_LENGTH))), [Plain(b'a')]);
    }
}
