//! The line that is being typed, and the cursor in it.

use unicode_width::UnicodeWidthChar;

use liget_net::MAX_LINE;

#[derive(Clone, Copy)]
pub(super) enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    Home,
    End,
}

#[derive(Default)]
pub(super) struct Draft {
    text: String,
    /// A byte offset, always between characters.
    cursor: usize,
}

impl From<String> for Draft {
    fn from(text: String) -> Self {
        Self { cursor: text.len(), text }
    }
}

impl Draft {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// What is before the cursor, and what is after it.
    pub(super) fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    /// Takes one character beyond the limit, so that a line that was too long is refused and not cut short.
    pub(super) fn insert(&mut self, character: char) {
        if self.text.len() <= MAX_LINE {
            self.text.insert(self.cursor, character);
            self.cursor += character.len_utf8();
        }
    }

    pub(super) fn go(&mut self, motion: Motion) {
        self.cursor = self.target(motion);
    }

    pub(super) fn erase(&mut self, motion: Motion) {
        let target = self.target(motion);
        let span = self.cursor.min(target)..self.cursor.max(target);
        self.cursor = span.start;
        self.text.drain(span);
    }

    fn target(&self, motion: Motion) -> usize {
        let (before, after) = self.halves();
        // An accent that came apart from its letter goes with that letter.
        let is_accent = |character: char| character.width() == Some(0);
        let is_in_word = |character: char| character != ' ';
        let start_of = |rest: &str| self.text.len() - rest.len();
        match motion {
            Motion::Left => before.rfind(|character| !is_accent(character)).unwrap_or(0),
            Motion::Right => start_of(after[after.ceil_char_boundary(1)..].trim_start_matches(is_accent)),
            Motion::WordLeft => before.trim_end().trim_end_matches(is_in_word).len(),
            Motion::WordRight => start_of(after.trim_start().trim_start_matches(is_in_word)),
            Motion::Home => 0,
            Motion::End => self.text.len(),
        }
    }
}
