//! Skips escape sequences (ECMA-48): arrow and function keys, the brackets of a paste, and pasted colours.

use super::line::key;

/// A sequence that is still open after this many bytes is given up.
const MAX_LENGTH: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Outside,
    Begun,
    /// Numbers and punctuation, up to a final letter.
    Parameters,
    /// Free text such as a window title, up to a bell or `ESC \`.
    Text,
}

#[derive(Debug, Default)]
pub(super) struct Escapes {
    state: State,
    length: u8,
}

impl Escapes {
    pub(super) fn is_idle(&self) -> bool {
        self.state == State::Outside
    }

    /// Whether `byte` belongs to a sequence. One that cannot, such as a line end, cuts the sequence short.
    pub(super) fn swallows(&mut self, byte: u8) -> bool {
        let (state, swallowed) = match (self.state, byte) {
            (_, key::ESCAPE) => (State::Begun, true),
            (_, ..b' ') => (State::Outside, false),
            _ if self.length == MAX_LENGTH => (State::Outside, false),
            (State::Begun, b'[' | b'O' | b'(') => (State::Parameters, true),
            (State::Begun, b']' | b'P' | b'^' | b'_') | (State::Text, _) => (State::Text, true),
            // The Linux console's function keys have a second bracket.
            (State::Parameters, b' '..=b'?' | b'[') => (State::Parameters, true),
            (State::Parameters, b'@'..=b'~') | (State::Begun, b'\\') => (State::Outside, true),
            // The Esc key alone must not eat the letter that is typed next.
            _ => (State::Outside, false),
        };
        self.state = state;
        self.length = if matches!(state, State::Parameters | State::Text) { self.length + 1 } else { 0 };
        swallowed
    }
}
