//! Fetching one file, from whichever of its holders delivers.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::HumanBytes;
use liget_engine::{Text, text};

use super::CHUNK_BYTES;
use super::name::FileName;
use super::part::{Part, place};
use super::screen::{Screen, cause};
use super::wire::{Content, Get, MAX_LINE};

pub struct Download {
    pub name: FileName,
    pub content: Content,
    pub holders: Vec<Holder>,
    /// It was picked from several of its name, so it may be saved beside another of them.
    pub is_picked: bool,
    /// The timeout for connecting to a holder, and for each read.
    pub timeout: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Holder {
    pub address: SocketAddr,
    /// The size that this holder claims, so that a wrong size from one does not spoil the download from the others.
    pub size: u64,
}

#[derive(Debug)]
pub enum Outcome {
    Saved(PathBuf),
    AlreadyHere(PathBuf),
}

enum Failure {
    /// Another holder may do better.
    Holder(Text),
    Disk(io::Error),
}

impl Download {
    /// Blocks until the file is saved under `dir`.
    pub fn run(&self, dir: &Path, screen: &Screen) -> Result<Outcome, Text> {
        let target = self.target(dir)?;
        if self.is_at(&target) {
            return Ok(Outcome::AlreadyHere(target));
        } else if is_taken(&target) {
            return Err(cannot_write(&target, ErrorKind::AlreadyExists.into()));
        }
        screen.say(text!("fetching", name = &self.name, size = HumanBytes(self.content.size).to_string()));
        let path = Part::path_for(&target, self.content);
        let on_disk = |error| cannot_write(&path, error);
        let mut part = Part::open(&path).map_err(on_disk)?;
        if part.size() > 0 {
            screen.say(text!("resuming", name = &self.name, done = HumanBytes(part.size()).to_string()));
        }
        let mut last_failure = None;
        for holder in &self.holders {
            if let Some(failure) = last_failure.take() {
                screen.warn(text!("trying-another", failure));
            }
            match self.complete(&mut part, *holder, screen) {
                Ok(()) => {
                    part.finish(&target).map_err(|error| cannot_write(&target, error))?;
                    return Ok(Outcome::Saved(target));
                }
                Err(Failure::Disk(error)) => return Err(on_disk(error)),
                Err(Failure::Holder(why)) => {
                    last_failure = Some(Text::join([holder.address.to_string().into(), why], ": "))
                }
            }
        }
        let can_resume = part.size() > 0;
        part.set_aside().map_err(on_disk)?;
        Err(match last_failure {
            None => text!("not-on-offer", name = &self.name),
            Some(failure) if can_resume => text!("download-cut", name = &self.name, failure),
            Some(failure) => text!("download-failed", name = &self.name, failure),
        })
    }

    fn target(&self, dir: &Path) -> Result<PathBuf, Text> {
        let mut target =
            place(dir, &self.name).map_err(|error| cannot_write(&dir.join(self.name.to_string()), error))?;
        if self.is_picked && is_taken(&target) && !self.is_at(&target) {
            let extension = target.extension().unwrap_or_default().to_owned();
            target = target.with_extension(self.content.tag()).with_added_extension(extension);
        }
        Ok(target)
    }

    /// Whether `path` is a file, not a link, with these very bytes.
    fn is_at(&self, path: &Path) -> bool {
        let is_offered = |size| self.holders.iter().any(|holder| holder.size == size);
        let hash = || io::Result::Ok(blake3::Hasher::new().update_reader(File::open(path)?)?.finalize());
        path.symlink_metadata().is_ok_and(|found| found.is_file() && is_offered(found.len()))
            && hash().is_ok_and(|hash| hash == self.content.hash)
    }

    fn complete(&self, part: &mut Part, holder: Holder, screen: &Screen) -> Result<(), Failure> {
        loop {
            let is_resumed = part.size() > 0;
            if part.size() < holder.size {
                self.receive(part, holder, screen)?;
            }
            if part.holds(self.content) {
                return Ok(());
            }
            part.clear().map_err(Failure::Disk)?;
            // The resumed bytes may be the corrupt ones, so a holder is blamed only if it sent the whole file.
            if !is_resumed {
                return Err(Failure::Holder(text!("cause-wrong-content")));
            }
            screen.warn(text!("starting-over", name = &self.name));
        }
    }

    fn receive(&self, part: &mut Part, holder: Holder, screen: &Screen) -> Result<(), Failure> {
        let on_network = |error| Failure::Holder(cause(&error));
        let (answer, stream) = self.ask(holder.address, part.size()).map_err(on_network)?;
        match answer.trim_ascii() {
            b"ok" => {}
            b"gone" => return Err(Failure::Holder(text!("cause-gone"))),
            b"" => return Err(Failure::Holder(text!("cause-cut"))),
            _ => return Err(Failure::Holder(text!("cause-not-a-peer"))),
        }
        let bar = screen.progress(part.size(), holder.size);
        let mut rest = stream.take(holder.size - part.size());
        while rest.limit() > 0 {
            let length = match rest.fill_buf() {
                Ok([]) => return Err(Failure::Holder(text!("cause-cut"))),
                Ok(chunk) => part.append(chunk).map(|()| chunk.len()).map_err(Failure::Disk)?,
                // A read with a time-out ends like this after Ctrl-Z and `fg`.
                Err(error) if error.kind() == ErrorKind::Interrupted => 0,
                Err(error) => return Err(on_network(error)),
            };
            rest.consume(length);
            bar.set_position(part.size());
        }
        Ok(())
    }

    /// The holder's first line, and what follows it.
    fn ask(&self, holder: SocketAddr, offset: u64) -> io::Result<(Vec<u8>, BufReader<TcpStream>)> {
        let mut stream = TcpStream::connect_timeout(&holder, self.timeout)?;
        stream.set_read_timeout(Some(self.timeout))?;
        stream.write_all(format!("{}\r\n", Get { hash: self.content.hash, offset }).as_bytes())?;
        let (mut stream, mut answer) = (BufReader::with_capacity(CHUNK_BYTES, stream), Vec::new());
        stream.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut answer)?;
        Ok((answer, stream))
    }
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn cannot_write(path: &Path, error: io::Error) -> Text {
    let path = path.display().to_string();
    match error.kind() {
        ErrorKind::AlreadyExists => text!("in-the-way", path),
        _ => text!("cannot-write", path, cause = cause(&error)),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::net::TcpListener;
    use std::thread;

    use liget_engine::Lang;

    use super::*;

    const BYTES: &[u8] = b"0123456789";

    /// Expects each offset in turn, and answers with the bytes beside it.
    fn holder(script: &'static [(u64, &str)]) -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        thread::spawn(move || {
            for (offset, bytes) in script {
                let (mut stream, mut line) = (listener.accept().unwrap().0, String::new());
                BufReader::new(&stream).read_line(&mut line).unwrap();
                assert_eq!(Get::parse(line.trim()).unwrap().offset, *offset);
                stream.write_all(format!("ok\r\n{bytes}").as_bytes()).unwrap();
            }
        });
        address
    }

    /// The outcome, and what the folder then holds.
    fn fetch(holders: &[SocketAddr], timeout: Duration) -> (Result<Outcome, Text>, Vec<Vec<u8>>) {
        let (dir, content) = (tempfile::tempdir().unwrap(), Content { size: 10, hash: blake3::hash(BYTES) });
        let name = FileName::new("a").unwrap();
        let holders = holders.iter().map(|&address| Holder { address, size: content.size }).collect();
        let download = Download { name, content, holders, is_picked: false, timeout };
        let outcome = download.run(dir.path(), &Screen::new(Lang::En));
        (outcome, fs::read_dir(&dir).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect())
    }

    #[test]
    fn the_next_holder_makes_up_for_a_cut_or_a_lie() {
        let cases = [
            [holder(&[(0, "0123")]), holder(&[(4, "456789 and more")])],
            [holder(&[(0, "xxxxxxxxxx")]), holder(&[(0, "0123456789")])],
            [holder(&[(0, "xxxx")]), holder(&[(4, "456789"), (0, "0123456789")])],
        ];
        for holders in cases {
            let (outcome, files) = fetch(&holders, Duration::from_secs(30));
            assert!(matches!(outcome, Ok(Outcome::Saved(path)) if path.ends_with("a")));
            assert_eq!(files, [BYTES]);
        }
    }

    #[test]
    fn wrong_bytes_leave_nothing_behind() {
        let (outcome, files) = fetch(&[holder(&[(0, "xxxxxxxxxx")])], Duration::from_secs(30));
        assert!(outcome.unwrap_err().to_string().contains("BLAKE3"));
        assert!(files.is_empty());
    }

    #[test]
    fn a_silent_holder_is_given_up_on() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let (outcome, _) = fetch(&[silent.local_addr().unwrap()], Duration::from_millis(50));
        assert!(outcome.unwrap_err().to_string().contains("no answer"));
    }
}
