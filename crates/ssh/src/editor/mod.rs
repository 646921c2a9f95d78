//! A line editor for a remote terminal. There is no I/O here: keys come in, and bytes for the screen go to `out`.

mod draft;
mod history;
mod keys;
mod screen;
#[cfg(test)]
mod tests;

use std::mem;

use draft::{Draft, Motion};
use history::History;
use keys::{Key, Keys};
use liget_net::{MAX_LINE, Received};
use screen::Screen;

pub(super) struct Editor {
    keys: Keys,
    draft: Draft,
    history: History,
    screen: Screen,
    is_hidden: bool,
}

impl Editor {
    pub(super) fn new(columns: u32) -> Self {
        Self {
            keys: Keys::default(),
            draft: Draft::default(),
            history: History::default(),
            screen: Screen::new(columns),
            is_hidden: false,
        }
    }

    /// Consumes bytes from the front of `input` up to the next event.
    pub(super) fn feed(&mut self, input: &mut &[u8], out: &mut Vec<u8>) -> Option<Received> {
        while let Some(&byte) = input.split_off_first() {
            if let Some(received) = self.keys.read(byte).and_then(|key| self.press(key, out)) {
                return Some(received);
            }
        }
        self.keys.pause();
        self.draw(out);
        None
    }

    /// Shows whole lines above the one that is being typed.
    pub(super) fn print(&mut self, lines: &str, out: &mut Vec<u8>) {
        if !lines.is_empty() {
            self.screen.print(lines, out);
        }
        self.draw(out);
    }

    pub(super) fn resize(&mut self, columns: u32, out: &mut Vec<u8>) {
        self.screen.erase(out);
        self.screen = Screen::new(columns);
        self.draw(out);
    }

    /// Takes the prompt away.
    pub(super) fn leave(&mut self, out: &mut Vec<u8>) {
        self.screen.erase(out);
    }

    /// A half-typed line is dropped at the change: it is no part of a secret, and no part of a secret may show.
    pub(super) fn hide_input(&mut self, is_hidden: bool) {
        if mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            self.take_line();
        }
    }

    fn draw(&mut self, out: &mut Vec<u8>) {
        let (before, after) = if self.is_hidden { ("", "") } else { self.draft.halves() };
        self.screen.draw(before, after, out);
    }

    fn press(&mut self, key: Key, out: &mut Vec<u8>) -> Option<Received> {
        match key {
            Key::Character(character) => self.draft.insert(character),
            Key::Move(motion) => self.draft.go(motion),
            Key::Erase(motion) => self.draft.erase(motion),
            Key::Up | Key::Down if self.is_hidden => {}
            Key::Up => self.draft = Draft::from(self.history.older(self.draft.text())?),
            Key::Down => self.draft = Draft::from(self.history.newer()?),
            Key::ClearScreen => self.screen.clear(out),
            Key::CtrlD if self.draft.text().is_empty() => return Some(Received::EndOfInput),
            Key::CtrlD => self.draft.erase(Motion::Right),
            Key::CtrlC => {
                self.finish_line("^C", out);
                return Some(Received::Interrupt);
            }
            Key::Enter => return self.enter(out),
        }
        None
    }

    fn enter(&mut self, out: &mut Vec<u8>) -> Option<Received> {
        let line = self.finish_line("", out);
        if line.len() > MAX_LINE {
            return Some(Received::TooLong);
        }
        if line.trim_start().is_empty() {
            return None;
        }
        if !self.is_hidden {
            self.history.add(&line);
        }
        Some(Received::Line(line))
    }

    /// Leaves the line on the screen, followed by `mark`.
    fn finish_line(&mut self, mark: &str, out: &mut Vec<u8>) -> String {
        let line = self.take_line();
        self.screen.keep(if self.is_hidden { "" } else { &line }, mark, out);
        line
    }

    fn take_line(&mut self) -> String {
        self.history.rewind();
        mem::take(&mut self.draft).text().to_owned()
    }
}
