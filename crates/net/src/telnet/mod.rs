//! Turns what terminals send into lines, and text into what they can show. There is no I/O here.
//!
//! A byte passes three stages: `command` takes out telnet's own commands, `line` applies the editing keys, and
//! `charset` reads the finished line.

mod charset;
mod command;
mod echo;
mod line;
mod lookalike;
#[cfg(test)]
mod tests;

use std::time::Duration;

use memchr::memchr_iter;

use charset::Charset;
pub use charset::Encoding;
use command::{Commands, Key};
use line::{Ending, LineEditor, key};

use crate::{Codec, MAX_LINE, Received};

const LINGER: Duration = Duration::from_millis(200);

/// Telnet, `nc` and JSON over a byte stream. Between lines it holds nothing on the heap.
#[derive(Debug, Default)]
pub struct TelnetCodec {
    commands: Commands,
    editor: LineEditor,
    charset: Charset,
    is_plain: bool,
}

impl Codec for TelnetCodec {
    fn decode(&mut self, input: &mut &[u8], replies: &mut Vec<u8>) -> Option<Received> {
        loop {
            if self.commands.is_idle() {
                self.editor.take_printable(input);
            }
            let &byte = input.split_off_first()?;
            let ending = self.commands.read(byte, replies).and_then(|key| self.press(key));
            if let Some(received) = ending.and_then(|ending| self.receive(ending)) {
                return Some(received);
            }
        }
    }

    fn encode(&mut self, text: &str, out: &mut Vec<u8>) {
        let mut start = 0;
        for end in memchr_iter(b'\n', text.as_bytes()) {
            self.charset.write(&text[start..end], out);
            out.extend_from_slice(b"\r\n");
            start = end + 1;
        }
        self.charset.write(&text[start..], out);
    }

    /// A terminal's is only half typed.
    fn finish(&mut self) -> Option<Received> {
        let ending = self.editor.end_line();
        self.receive(ending).filter(|_| !self.is_terminal())
    }

    fn close(&mut self, _: &mut Vec<u8>) -> Duration {
        LINGER
    }

    fn is_terminal(&self) -> bool {
        self.commands.has_negotiated()
    }

    fn hide_input(&mut self, is_hidden: bool, out: &mut Vec<u8>) {
        self.commands.hide_input(is_hidden && !self.is_plain, out);
    }

    fn set_encoding(&mut self, encoding: Encoding) {
        self.charset.choose(encoding);
    }
}

impl TelnetCodec {
    /// For a stream that never ends in a telnet client, and so must not be sent its commands.
    pub fn plain() -> Self {
        Self { is_plain: true, ..Self::default() }
    }

    fn press(&mut self, key: Key) -> Option<Ending> {
        self.editor.press(match key {
            // No key is pressed in the middle of a character: this is the second byte of `Ú` or `Ü`, say.
            Key::Signal(byte) if self.charset.may_send_utf8() && self.editor.is_inside_character() => byte | 0x80,
            Key::Signal(key::CTRL_BACKSLASH) => key::CTRL_C,
            Key::Signal(byte) | Key::Plain(byte) => byte,
        })
    }

    fn receive(&mut self, ending: Ending) -> Option<Received> {
        match ending {
            Ending::Line(bytes) => tidy(self.charset.read(bytes)).map(Received::Line),
            Ending::TooLong => Some(Received::TooLong),
            Ending::Interrupt => Some(Received::Interrupt),
            Ending::EndOfInput => Some(Received::EndOfInput),
        }
    }
}

/// Drops byte order marks and the controls above ASCII, which can only be told once the encoding is known.
fn tidy(mut line: String) -> Option<String> {
    if !line.is_ascii() {
        line.retain(|c| !c.is_control() && c != '\u{feff}');
    }
    (!line.trim_start().is_empty()).then_some(line)
}

/// Whether a connection's first line shows a browser, which a web page has pointed at this port.
///
/// A page can pad its URL until the request line is dropped as too long. The `Host` header then comes first.
pub fn is_http_request(first_line: &str) -> bool {
    let mut words = first_line.split(' ');
    match [words.next(), words.next(), words.next(), words.next()] {
        [Some(method), Some(_), Some(version), None] => {
            method.bytes().all(|byte| byte.is_ascii_uppercase()) && version.starts_with("HTTP/")
        }
        [Some(header), Some(_), None, None] => header.eq_ignore_ascii_case("host:"),
        _ => false,
    }
}
