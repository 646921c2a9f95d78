//! Turns a terminal's bytes into keys, wherever the packets were cut.

use std::mem;

use super::draft::Motion::{self, End, Home, Left, Right, WordLeft, WordRight};

const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;
/// A sequence that is still open after this many bytes is given up.
const MAX_SEQUENCE: usize = 32;

pub(super) enum Key {
    Character(char),
    Move(Motion),
    Erase(Motion),
    Up,
    Down,
    Enter,
    ClearScreen,
    CtrlC,
    CtrlD,
}

#[derive(Default)]
pub(super) struct Keys {
    /// The start of an escape sequence, or of a character.
    pending: Vec<u8>,
    follows_return: bool,
}

impl Keys {
    pub(super) fn read(&mut self, byte: u8) -> Option<Key> {
        let follows_return = mem::replace(&mut self.follows_return, byte == b'\r');
        match (self.pending.as_slice(), byte) {
            ([], b'\n') if follows_return => return None,
            // The Linux console's function keys have a second bracket.
            ([ESCAPE], b'[' | b'O') | ([ESCAPE, b'['], b'[') => {}
            ([ESCAPE, _, rest @ ..], b' '..=b'?') if rest.len() < MAX_SEQUENCE => {}
            ([ESCAPE], DELETE) => return self.end(Some(Key::Erase(WordLeft))),
            ([ESCAPE, _, parameters @ ..], b'@'..=b'~') => return self.end(sequence(parameters, byte)),
            ([0xc0..=0xff, ..], 0x80..=0xbf) => return self.add_to_character(byte),
            // Anything else starts afresh, so the Esc key alone does not eat the letter after it.
            (_, ESCAPE | 0xc0..) => self.pending.clear(),
            _ => return self.end(single(byte)),
        }
        self.pending.push(byte);
        None
    }

    fn add_to_character(&mut self, byte: u8) -> Option<Key> {
        self.pending.push(byte);
        let character = match str::from_utf8(&self.pending) {
            Err(error) if error.error_len().is_none() => return None,
            text => text.ok().and_then(|text| text.chars().next()),
        };
        self.end(character.filter(|&it| !it.is_control() && it != '\u{feff}').map(Key::Character))
    }

    fn end(&mut self, key: Option<Key>) -> Option<Key> {
        self.pending.clear();
        key
    }
}

fn single(byte: u8) -> Option<Key> {
    Some(match byte {
        b'\r' | b'\n' => Key::Enter,
        b'\t' => Key::Character(' '),
        b' '..=b'~' => Key::Character(byte.into()),
        DELETE => Key::Erase(Left),
        ..b' ' => return with_ctrl(byte + b'@'),
        _ => return None,
    })
}

fn with_ctrl(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Move(Home),
        b'B' => Key::Move(Left),
        b'C' => Key::CtrlC,
        b'D' => Key::CtrlD,
        b'E' => Key::Move(End),
        b'F' => Key::Move(Right),
        b'H' => Key::Erase(Left),
        b'K' => Key::Erase(End),
        b'L' => Key::ClearScreen,
        b'N' => Key::Down,
        b'P' => Key::Up,
        b'U' => Key::Erase(Home),
        b'W' => Key::Erase(WordLeft),
        _ => return None,
    })
}

/// Other keys, the brackets of a paste and pasted colours mean nothing.
fn sequence(parameters: &[u8], last: u8) -> Option<Key> {
    Some(match (parameters, last) {
        (b"", b'A') => Key::Up,
        (b"", b'B') => Key::Down,
        // With Alt or Ctrl.
        (b"1;3" | b"1;5", b'C') => Key::Move(WordRight),
        (b"1;3" | b"1;5", b'D') => Key::Move(WordLeft),
        (b"", b'C') => Key::Move(Right),
        (b"", b'D') => Key::Move(Left),
        (b"", b'H') | (b"1" | b"7", b'~') => Key::Move(Home),
        (b"", b'F') | (b"4" | b"8", b'~') => Key::Move(End),
        (b"3", b'~') => Key::Erase(Right),
        _ => return None,
    })
}
