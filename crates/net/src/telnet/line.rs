//! Builds a line from keys, for clients that send each one as it is pressed.

use liget_engine::escapes::{Escapes, Piece};
use unicode_normalization::char::is_combining_mark;

use super::MAX_LINE;
use super::command::IAC;

pub(super) mod key {
    pub const CTRL_C: u8 = 0x03;
    pub const CTRL_D: u8 = 0x04;
    pub const BACKSPACE: u8 = 0x08;
    pub const CTRL_O: u8 = 0x0f;
    pub const CTRL_U: u8 = 0x15;
    pub const CTRL_Z: u8 = 0x1a;
    pub const CTRL_BACKSLASH: u8 = 0x1c;
    pub const DELETE: u8 = 0x7f;
}

pub(super) enum Ending {
    Line(Vec<u8>),
    TooLong,
    Interrupt,
    EndOfInput,
}

#[derive(Debug)]
pub(super) struct LineEditor {
    /// `None` once the line is too long.
    bytes: Option<Vec<u8>>,
    escapes: Escapes,
}

impl Default for LineEditor {
    fn default() -> Self {
        Self { bytes: Some(Vec::new()), escapes: Escapes::default() }
    }
}

impl LineEditor {
    /// The fast path: takes the bytes at the front of `input` that mean nothing but themselves.
    pub(super) fn take_printable(&mut self, input: &mut &[u8]) {
        if self.escapes.is_idle() {
            let special = input.iter().position(|&byte| byte.is_ascii_control() || byte == IAC);
            let (printable, rest) = input.split_at(special.unwrap_or(input.len()));
            self.append(printable);
            *input = rest;
        }
    }

    pub(super) fn press(&mut self, byte: u8) -> Option<Ending> {
        // A client that sends whole lines does not tell Alt from the Esc key, which must not eat the next letter.
        let (Piece::Plain(byte) | Piece::Alt(byte)) = self.escapes.read(byte)? else { return None };
        match byte {
            // CR LF needs no state of its own: its second half ends an empty line.
            b'\r' | b'\n' => return Some(self.end_line()),
            key::CTRL_C => {
                self.clear();
                return Some(Ending::Interrupt);
            }
            key::CTRL_D if self.bytes.as_ref().is_some_and(Vec::is_empty) => return Some(Ending::EndOfInput),
            key::CTRL_U => self.clear(),
            key::BACKSPACE | key::DELETE => self.erase_character(),
            b'\t' => self.append(b" "),
            ..b' ' => {}
            _ => self.append(&[byte]),
        }
        None
    }

    /// Whether the line ends in the start of a UTF-8 character.
    pub(super) fn is_inside_character(&self) -> bool {
        let is_unfinished = |tail| str::from_utf8(tail).is_err_and(|error| error.error_len().is_none());
        let bytes = self.bytes.as_deref().unwrap_or_default();
        (1..=bytes.len().min(3)).any(|length| is_unfinished(&bytes[bytes.len() - length..]))
    }

    pub(super) fn end_line(&mut self) -> Ending {
        std::mem::take(self).bytes.map_or(Ending::TooLong, Ending::Line)
    }

    fn clear(&mut self) {
        *self = Self::default();
    }

    fn append(&mut self, more: &[u8]) {
        match &mut self.bytes {
            Some(bytes) if bytes.len() + more.len() <= MAX_LINE => bytes.extend_from_slice(more),
            _ => self.bytes = None,
        }
    }

    /// Erases what the user sees as one character: all of its bytes, and its accents if they came apart.
    fn erase_character(&mut self) {
        let Some(bytes) = &mut self.bytes else { return };
        while let Some(last) = last_character(bytes) {
            bytes.truncate(bytes.len() - last.len_utf8());
            if !is_combining_mark(last) {
                return;
            }
        }
        // What is not UTF-8 has one byte a character.
        bytes.pop();
    }
}

fn last_character(bytes: &[u8]) -> Option<char> {
    (1..=4).find_map(|length| str::from_utf8(bytes.get(bytes.len().checked_sub(length)?..)?).ok()?.chars().next())
}
