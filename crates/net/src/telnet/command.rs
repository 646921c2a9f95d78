//! Telnet's commands and option negotiation (RFC 854 and 855).
//!
//! Every option but our own offer to `echo` is refused, which leaves the client editing and echoing whole lines; in
//! some clients, even suppressing Go Ahead would end that. A refusal is never answered, so no negotiation can loop.

use super::echo::{ECHO, Echo};
use super::line::key;

pub(super) const IAC: u8 = 255;
const DONT: u8 = 254;
const DO: u8 = 253;
pub(super) const WONT: u8 = 252;
pub(super) const WILL: u8 = 251;
const BEGIN_SUBNEGOTIATION: u8 = 250;
const ERASE_LINE: u8 = 248;
const ERASE_CHARACTER: u8 = 247;
const ARE_YOU_THERE: u8 = 246;
const ABORT_OUTPUT: u8 = 245;
const INTERRUPT: u8 = 244;
const BREAK: u8 = 243;
const SUSPEND: u8 = 237;
const END_OF_FILE: u8 = 236;
const WINDOW_SIZE: u8 = 31;
const TIMING_MARK: u8 = 6;

/// A subnegotiation that is still open after this many bytes is given up, so that it cannot swallow the session.
const MAX_SUBNEGOTIATION: u16 = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Data,
    Command,
    Option {
        verb: u8,
    },
    Subnegotiation {
        length: u16,
        after_iac: bool,
        is_window_size: bool,
    },
}

pub(super) enum Key {
    Plain(u8),
    /// The control key of a signal. BSD's telnet and its heirs also send these for the same byte with its top bit set.
    Signal(u8),
}

#[derive(Debug, Default)]
pub(super) struct Commands {
    state: State,
    negotiated: bool,
    echo: Echo,
    /// Whether the last thing read was a signal, whose timing mark is answered already.
    is_after_signal: bool,
}

impl Commands {
    pub(super) fn is_idle(&self) -> bool {
        self.state == State::Data && !self.is_after_signal
    }

    pub(super) fn has_negotiated(&self) -> bool {
        self.negotiated
    }

    pub(super) fn hide_input(&mut self, is_hidden: bool, out: &mut Vec<u8>) {
        self.echo.want(is_hidden, out);
    }

    /// The key that `byte` stands for, if any. An editing command comes out as the key that does the same.
    pub(super) fn read(&mut self, byte: u8, replies: &mut Vec<u8>) -> Option<Key> {
        match std::mem::take(&mut self.state) {
            State::Data if byte == IAC => self.state = State::Command,
            State::Data => {
                self.is_after_signal = false;
                return Some(Key::Plain(byte));
            }
            State::Command => return self.run_command(byte, replies),
            State::Option { verb } => {
                self.negotiated = true;
                let is_after_signal = std::mem::take(&mut self.is_after_signal);
                match verb {
                    DO if byte == TIMING_MARK && is_after_signal => {}
                    DO if byte == ECHO => self.echo.on_do(replies),
                    DONT if byte == ECHO => self.echo.on_dont(replies),
                    WILL => replies.extend([IAC, DONT, byte]),
                    DO => replies.extend([IAC, WONT, byte]),
                    _ => {}
                }
            }
            // Any command ends a subnegotiation, not only the one meant for it. Before any other byte, IAC was data.
            State::Subnegotiation { after_iac: true, .. } if (END_OF_FILE..IAC).contains(&byte) => {
                return self.run_command(byte, replies);
            }
            State::Subnegotiation { length: MAX_SUBNEGOTIATION.., .. } => {}
            State::Subnegotiation { length, after_iac, is_window_size } => {
                // Some clients do not double a size of 255, so there the second of two may well start the end.
                let after_iac = byte == IAC && (is_window_size || !after_iac);
                let is_window_size = is_window_size || length == 0 && byte == WINDOW_SIZE;
                self.state = State::Subnegotiation { length: length + 1, after_iac, is_window_size };
            }
        }
        None
    }

    /// A request for a timing mark follows a signal, and the client hides all that it gets before the answer.
    fn signal(&mut self, key: u8, replies: &mut Vec<u8>) -> Key {
        replies.extend([IAC, WONT, TIMING_MARK]);
        self.is_after_signal = true;
        Key::Signal(key)
    }

    fn run_command(&mut self, command: u8, replies: &mut Vec<u8>) -> Option<Key> {
        match command {
            IAC => return Some(Key::Plain(IAC)),
            ERASE_CHARACTER => return Some(Key::Plain(key::BACKSPACE)),
            ERASE_LINE => return Some(Key::Plain(key::CTRL_U)),
            INTERRUPT => return Some(self.signal(key::CTRL_C, replies)),
            ABORT_OUTPUT => return Some(self.signal(key::CTRL_O, replies)),
            SUSPEND => return Some(self.signal(key::CTRL_Z, replies)),
            BREAK => return Some(self.signal(key::CTRL_BACKSLASH, replies)),
            END_OF_FILE => return Some(Key::Plain(key::CTRL_D)),
            WILL | WONT | DO | DONT => self.state = State::Option { verb: command },
            BEGIN_SUBNEGOTIATION => {
                self.state = State::Subnegotiation { length: 0, after_iac: false, is_window_size: false }
            }
            ARE_YOU_THERE => replies.extend_from_slice(b"[liget]\r\n"),
            _ => {}
        }
        None
    }
}
