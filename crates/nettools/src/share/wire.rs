//! The lines that trackers and peers exchange. docs/file-sharing.md describes them.

use std::net::SocketAddr;
use std::{fmt, io, mem};

use blake3::Hash;
use liget_engine::{Line, Text, fold, harmless, text};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use super::name::FileName;

pub const VERSION: u32 = 1;
pub const GREETING: &str = "liget-tracker";
pub const MAX_LINE: usize = 2048;

/// What a file holds, whatever it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Content {
    pub size: u64,
    pub hash: Hash,
}

impl Content {
    /// Reads `SIZE HASH ` off the front.
    fn parse(line: &str) -> Option<(Self, &str)> {
        let (size, rest) = line.split_once(' ')?;
        let (hash, rest) = rest.split_once(' ')?;
        Some((Self { size: size.parse().ok()?, hash: hash.parse().ok()? }, rest))
    }

    /// Enough of the hash for people to tell two files apart.
    pub fn tag(&self) -> String {
        self.hash.to_hex().chars().take(8).collect()
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.size, self.hash)
    }
}

/// A row of the index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: FileName,
    pub content: Content,
    pub holder: SocketAddr,
}

impl Entry {
    fn parse(line: &str) -> Option<Self> {
        let (content, rest) = Content::parse(line)?;
        // Names and IPv6 addresses both hold colons, but only one split leaves a whole address.
        let (name, holder) =
            rest.rmatch_indices(':').find_map(|(at, _)| Some((rest.get(..at)?, rest.get(at + 1..)?.parse().ok()?)))?;
        Some(Self { name: FileName::new(name).ok()?, content, holder })
    }
}

/// From a client to the tracker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Hello { port: u16 },
    Offer(FileName, Content),
    Withdraw(FileName),
    List,
    Find(FileName),
    Holders(Hash),
    Help,
    Ping,
    Quit,
}

impl Request {
    pub fn parse(line: &str) -> Result<Self, Text> {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let usage = |form: &str| text!("usage", form);
        Ok(match fold(verb).as_str() {
            "hello" => {
                let (version, port) = rest.split_once(' ').unwrap_or((rest, ""));
                if version.parse() != Ok(VERSION) {
                    return Err(text!("wrong-version", version = VERSION));
                }
                let port = port.parse().ok().filter(|port| *port != 0);
                Self::Hello { port: port.ok_or_else(|| usage("hello VERSION PORT"))? }
            }
            "offer" => {
                let (content, name) = Content::parse(rest).ok_or_else(|| usage("offer SIZE HASH NAME"))?;
                Self::Offer(FileName::new(name)?, content)
            }
            "withdraw" => Self::Withdraw(FileName::new(rest)?),
            "list" | "lista" => Self::List,
            "find" | "keres" => Self::Find(FileName::new(rest)?),
            "holders" => Self::Holders(rest.parse().map_err(|_| usage("holders HASH"))?),
            "help" | "sugo" | "?" => Self::Help,
            "ping" => Self::Ping,
            "quit" | "kilepek" => Self::Quit,
            _ => return Err(text!("unknown-request", line = Line::new(line).excerpt())),
        })
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hello { port } => write!(f, "hello {VERSION} {port}"),
            Self::Offer(name, content) => write!(f, "offer {content} {name}"),
            Self::Withdraw(name) => write!(f, "withdraw {name}"),
            Self::List => f.write_str("list"),
            Self::Find(name) => write!(f, "find {name}"),
            Self::Holders(hash) => write!(f, "holders {hash}"),
            Self::Help => f.write_str("help"),
            Self::Ping => f.write_str("ping"),
            Self::Quit => f.write_str("quit"),
        }
    }
}

/// From the tracker to a client.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    File(Entry),
    Ok,
    Refused(String),
    Wait,
    Ready,
}

impl Reply {
    /// `None` for what a client skips: comments, kinds that it does not know, and entries with a hostile name.
    pub fn parse(line: &str) -> Option<Self> {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("file", entry) => Entry::parse(entry).map(Self::File),
            ("ok", _) => Some(Self::Ok),
            ("Hiba:" | "Error:", why) => Some(Self::Refused(harmless(why))),
            ("wait", _) => Some(Self::Wait),
            ("ready", _) => Some(Self::Ready),
            _ => None,
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "file {} {}:{}", self.content, self.name, self.holder)
    }
}

/// From one peer to another. It names content, so that no path ever comes from the network.
pub struct Get {
    pub hash: Hash,
    pub offset: u64,
}

impl Get {
    pub fn parse(line: &str) -> Option<Self> {
        let (hash, offset) = line.strip_prefix(&format!("get {VERSION} "))?.split_once(' ')?;
        Some(Self { hash: hash.parse().ok()?, offset: offset.parse().ok()? })
    }
}

impl fmt::Display for Get {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "get {VERSION} {} {}", self.hash, self.offset)
    }
}

/// A connection that carries lines of bounded length.
pub struct Lines {
    stream: BufReader<TcpStream>,
    unfinished: Vec<u8>,
}

impl Lines {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream: BufReader::new(stream), unfinished: Vec::new() }
    }

    /// The next line, trimmed; `InvalidData` if it is too long. Cancelling it loses nothing.
    pub async fn next(&mut self) -> io::Result<String> {
        let room = MAX_LINE.saturating_sub(self.unfinished.len());
        (&mut self.stream).take(room as u64).read_until(b'\n', &mut self.unfinished).await?;
        match mem::take(&mut self.unfinished) {
            line if line.ends_with(b"\n") => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
            line if line.len() >= MAX_LINE => Err(io::ErrorKind::InvalidData.into()),
            _ => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }

    pub async fn send(&mut self, lines: &[impl fmt::Display + Sync]) -> io::Result<()> {
        let text: String = lines.iter().map(|line| format!("{line}\r\n")).collect();
        self.stream.write_all(text.as_bytes()).await
    }

    pub fn into_stream(self) -> TcpStream {
        self.stream.into_inner()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn content() -> Content {
        Content { size: 3, hash: blake3::hash(b"abc") }
    }

    #[test]
    fn requests_read_back_as_written() {
        use Request::*;
        let name = || FileName::new("tűz és víz.txt").unwrap();
        let (offer, holders) = (Offer(name(), content()), Holders(content().hash));
        for request in [Hello { port: 9 }, offer, Withdraw(name()), List, Find(name()), holders, Help, Ping, Quit] {
            assert_eq!(Request::parse(&request.to_string()).unwrap(), request);
        }
    }

    #[test]
    fn colons_in_addresses_do_not_confuse_an_entry() {
        for holder in ["127.0.0.1:9", "[::1]:9", "[::ffff:127.0.0.1]:9"] {
            let name = FileName::new("óra 10.30").unwrap();
            let entry = Entry { name, content: content(), holder: holder.parse().unwrap() };
            assert_eq!(Reply::parse(&entry.to_string()), Some(Reply::File(entry)));
        }
    }

    #[test]
    fn a_client_skips_a_hostile_entry() {
        for name in ["../x", "/x", "a\x1b[2J"] {
            assert_eq!(Reply::parse(&format!("file {} {name}:127.0.0.1:9", content())), None);
        }
    }
}
