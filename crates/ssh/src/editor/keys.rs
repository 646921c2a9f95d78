//! Turns a terminal's bytes into keys, wherever the packets were cut.

use std::mem;

use liget_engine::escapes::{Escapes, Piece};

use super::draft::Motion::{self, End, Home, Left, Right, WordLeft, WordRight};

const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7f;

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
    escapes: Escapes,
    /// The start of a character.
    pending: Vec<u8>,
    follows_return: bool,
    follows_pause: bool,
}

impl Keys {
    /// All that has arrived is read.
    pub(super) fn pause(&mut self) {
        self.follows_pause = true;
    }

    pub(super) fn read(&mut self, byte: u8) -> Option<Key> {
        let follows_return = mem::replace(&mut self.follows_return, byte == b'\r');
        // Alt sends its two bytes together. The Esc key comes alone, and must not eat the letter that is typed next.
        let follows_esc_key = mem::take(&mut self.follows_pause) && self.escapes.has_just_begun();
        if follows_esc_key && !b"[O".contains(&byte) && with_alt(byte).is_none() {
            self.escapes = Escapes::default();
        }
        let pending = mem::take(&mut self.pending);
        match self.escapes.read(byte)? {
            Piece::Plain(b'\n') if follows_return => None,
            Piece::Plain(0xc0..) => self.gather(Vec::new(), byte),
            Piece::Plain(0x80..) => self.gather(pending, byte),
            Piece::Plain(byte) => single(byte),
            Piece::Alt(byte) => with_alt(byte),
            Piece::Sequence(bytes) => sequence(&bytes),
        }
    }

    fn gather(&mut self, mut bytes: Vec<u8>, next: u8) -> Option<Key> {
        bytes.push(next);
        match str::from_utf8(&bytes) {
            Ok(text) => text.chars().find(|&it| !it.is_control() && it != '\u{feff}').map(Key::Character),
            Err(error) if error.error_len().is_some() => None,
            Err(_) => {
                self.pending = bytes;
                None
            }
        }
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

fn with_alt(byte: u8) -> Option<Key> {
    Some(match byte.to_ascii_lowercase() {
        b'b' => Key::Move(WordLeft),
        b'f' => Key::Move(WordRight),
        b'd' => Key::Erase(WordRight),
        BACKSPACE | DELETE => Key::Erase(WordLeft),
        _ => return None,
    })
}

/// Other keys, the brackets of a paste and pasted colours mean nothing.
fn sequence(bytes: &[u8]) -> Option<Key> {
    Some(match bytes {
        b"[A" | b"OA" => Key::Up,
        b"[B" | b"OB" => Key::Down,
        b"[C" | b"OC" => Key::Move(Right),
        b"[D" | b"OD" => Key::Move(Left),
        // With Alt or Ctrl, as xterm, rxvt and PuTTY send them.
        b"[1;3C" | b"[1;5C" | b"Oc" | b"\x1b[C" | b"\x1bOC" => Key::Move(WordRight),
        b"[1;3D" | b"[1;5D" | b"Od" | b"\x1b[D" | b"\x1bOD" => Key::Move(WordLeft),
        b"[3;3~" | b"[3;5~" | b"[3^" | b"\x1b[3~" => Key::Erase(WordRight),
        b"[H" | b"OH" | b"[1~" | b"[7~" => Key::Move(Home),
        b"[F" | b"OF" | b"[4~" | b"[8~" => Key::Move(End),
        b"[3~" => Key::Erase(Right),
        _ => return None,
    })
}
