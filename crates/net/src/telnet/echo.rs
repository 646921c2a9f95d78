//! The one option that we ask for. To hide a secret we offer to echo (RFC 857), and then do not.
//!
//! As RFC 1143 has it, only one request is under way at a time, or a late answer would be taken for the next one's.

use super::command::{IAC, WILL, WONT};

pub(super) const ECHO: u8 = 1;

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Off,
    Offered,
    On,
    Withdrawn,
}

#[derive(Debug, Default)]
pub(super) struct Echo {
    state: State,
    is_wanted: bool,
}

impl Echo {
    pub(super) fn want(&mut self, is_wanted: bool, out: &mut Vec<u8>) {
        self.is_wanted = is_wanted;
        self.request_change(out);
    }

    pub(super) fn on_do(&mut self, out: &mut Vec<u8>) {
        match self.state {
            State::Off => out.extend([IAC, WONT, ECHO]),
            State::Withdrawn if !self.is_wanted => self.state = State::Off,
            State::Offered | State::On | State::Withdrawn => self.state = State::On,
        }
        self.request_change(out);
    }

    pub(super) fn on_dont(&mut self, out: &mut Vec<u8>) {
        match std::mem::take(&mut self.state) {
            State::Off | State::Withdrawn => self.request_change(out),
            State::Offered => self.is_wanted = false,
            State::On => {
                self.is_wanted = false;
                out.extend([IAC, WONT, ECHO]);
            }
        }
    }

    fn request_change(&mut self, out: &mut Vec<u8>) {
        let (state, verb) = match (self.state, self.is_wanted) {
            (State::Off, true) => (State::Offered, WILL),
            (State::On, false) => (State::Withdrawn, WONT),
            _ => return,
        };
        self.state = state;
        out.extend([IAC, verb, ECHO]);
    }
}
