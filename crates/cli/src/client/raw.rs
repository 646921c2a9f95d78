//! `--raw`: plain lines, to and from any server.

use std::time::Duration;

use anyhow::{Context, Result};
use liget_engine::{Lang, text};
use tokio::io::{AsyncRead, AsyncWrite};

use super::console::{Console, Input};
use super::link::{Link, Transfer};
use super::session::error_line;

/// An unfinished line, such as a prompt, is shown once the server has been quiet for this long.
const PAUSE: Duration = Duration::from_millis(100);
/// In bytes. A longer line is shown in pieces.
const MAX_UNFINISHED: usize = 1 << 16;

pub async fn run(mut link: Link<impl AsyncRead + AsyncWrite>, console: &mut Console, lang: Lang) -> Result<()> {
    let mut received = Received::default();
    let mut has_input = true;
    let mut is_closing = false;
    loop {
        if is_closing && link.has_sent_all() {
            link.half_close().await;
            is_closing = false;
        }
        tokio::select! {
            biased;
            input = console.read(has_input && link.has_sent_all()) => match input? {
                Input::Line(line) => {
                    link.send(&line);
                    link.send(b"\n");
                }
                Input::TooLong => console.print(&error_line(lang, &text!("line-too-long").in_lang(lang)))?,
                Input::End => (has_input, is_closing) = (false, true),
                Input::Interrupt | Input::Terminate => return Ok(()),
            },
            transfer = link.transfer() => match transfer {
                Transfer::Received(bytes) => {
                    received.extend(&bytes);
                    console.print(&received.take_lines())?;
                }
                Transfer::Sent => {}
                Transfer::Closed(end) => {
                    console.print(&String::from_utf8_lossy(&received.text))?;
                    return end.context("the connection was lost");
                }
            },
            () = tokio::time::sleep(PAUSE), if received.whole_characters() > 0 => {
                console.print(&received.take(received.whole_characters()))?;
            }
        }
    }
}

/// Where the stream is within a telnet command (RFC 854).
#[derive(Clone, Copy, Default)]
enum Telnet {
    #[default]
    Data,
    Command,
    Option,
    Subnegotiation,
    SubnegotiationCommand,
}

/// What has come and is not yet shown, without telnet's commands.
#[derive(Default)]
struct Received {
    text: Vec<u8>,
    telnet: Telnet,
}

impl Received {
    fn extend(&mut self, bytes: &[u8]) {
        const IAC: u8 = 255;
        const DONT: u8 = 254;
        const WILL: u8 = 251;
        const BEGIN_SUBNEGOTIATION: u8 = 250;
        for &byte in bytes {
            self.telnet = match (self.telnet, byte) {
                (Telnet::Data, IAC) => Telnet::Command,
                (Telnet::Data, _) | (Telnet::Command, IAC) => {
                    self.text.push(byte);
                    Telnet::Data
                }
                (Telnet::Command, WILL..=DONT) => Telnet::Option,
                (Telnet::Subnegotiation, IAC) => Telnet::SubnegotiationCommand,
                (Telnet::Command, BEGIN_SUBNEGOTIATION)
                | (Telnet::Subnegotiation, _)
                | (Telnet::SubnegotiationCommand, IAC) => Telnet::Subnegotiation,
                (Telnet::Command | Telnet::Option | Telnet::SubnegotiationCommand, _) => Telnet::Data,
            };
        }
    }

    fn take_lines(&mut self) -> String {
        match self.text.iter().rposition(|&byte| byte == b'\n') {
            Some(last) => self.take(last + 1),
            None if self.text.len() > MAX_UNFINISHED => self.take(self.whole_characters()),
            None => String::new(),
        }
    }

    /// The length of the text, less a character whose end may be still to come.
    fn whole_characters(&self) -> usize {
        self.text.len() - self.text.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len())
    }

    fn take(&mut self, length: usize) -> String {
        String::from_utf8_lossy(self.text.drain(..length).as_slice()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn negotiation_is_left_out_however_it_is_split() {
        let mut received = Received::default();
        for byte in b"\xff\xfd\x18k\xc5\xff\xfa\x18\n\xff\xff\xff\xf0\x91\xff\xf9\nn\xc3".chunks(1) {
            received.extend(byte);
        }
        assert_eq!(received.take_lines(), "kő\n");
        assert_eq!(received.take(received.whole_characters()), "n");
    }

    #[test]
    fn an_endless_line_is_not_hoarded() {
        let mut received = Received::default();
        received.extend(&[b'a'; MAX_UNFINISHED + 1]);
        assert_eq!(received.take_lines().len(), MAX_UNFINISHED + 1);
    }
}
