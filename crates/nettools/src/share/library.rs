//! The listed files with their hashes, kept in step with the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

use liget_engine::{Text, text};
use tokio::sync::{oneshot, watch};

use super::CHUNK_BYTES;
use super::list::{Finder, List, Listed};
use super::name::FileName;
use super::screen::{Screen, cause};
use super::wire::Content;

const SCAN_INTERVAL: Duration = Duration::from_secs(1);

pub type Library = BTreeMap<FileName, SharedFile>;

/// Differs once a file has been written to or replaced.
#[derive(Clone, PartialEq)]
struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
    /// The inode and the time of its last change, which `cp -p` and `touch` cannot set back.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Stamp {
    fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            size: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
        }
    }
}

/// A file as it was at one moment.
#[derive(Clone, PartialEq)]
pub struct Version {
    path: PathBuf,
    stamp: Stamp,
}

impl Version {
    fn current(path: PathBuf) -> Result<Self, Text> {
        let metadata = fs::metadata(&path).map_err(|error| cause(&error))?;
        if metadata.is_file() { Ok(Self { path, stamp: Stamp::of(&metadata) }) } else { Err(text!("cause-not-a-file")) }
    }

    /// `None` if the file has changed since.
    pub fn open(&self) -> io::Result<Option<File>> {
        // By path, as opening a pipe that has taken its place would block.
        (Stamp::of(&fs::metadata(&self.path)?) == self.stamp).then(|| File::open(&self.path)).transpose()
    }

    /// Passes on the rest of `file` in chunks. Returns false, and keeps the chunk back, as soon as it has changed.
    pub fn stream(&self, mut file: File, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<bool> {
        let mut chunk = vec![0; CHUNK_BYTES];
        loop {
            let length = file.read(&mut chunk)?;
            let is_unchanged = Stamp::of(&file.metadata()?) == self.stamp;
            if length == 0 || !is_unchanged {
                return Ok(is_unchanged);
            }
            take(&chunk[..length])?;
        }
    }

    /// `None` if the file is being written.
    fn hash(self) -> io::Result<Option<SharedFile>> {
        let Some(file) = self.open()? else { return Ok(None) };
        let mut hasher = blake3::Hasher::new();
        let is_whole = self.stream(file, |chunk| io::Write::write_all(&mut hasher, chunk))?;
        let content = Content { size: hasher.count(), hash: hasher.finalize() };
        Ok(is_whole.then_some(SharedFile { version: self, content }))
    }
}

#[derive(Clone)]
pub struct SharedFile {
    pub version: Version,
    pub content: Content,
}

/// Watches the listed files for as long as the library has a reader. The second result marks the end of the first scan.
pub fn watch(list: List, screen: Screen) -> (watch::Receiver<Library>, oneshot::Receiver<()>) {
    let ((library, reader), (scanned, first_scan)) = (watch::channel(Library::new()), oneshot::channel());
    thread::spawn(move || {
        let mut scanner = Scanner { list, screen, library, warned: BTreeSet::new() };
        scanner.scan();
        let count = scanner.library.borrow().len();
        scanner.screen.say(text!("sharing", count));
        let _ = scanned.send(());
        while !scanner.library.is_closed() {
            thread::sleep(SCAN_INTERVAL);
            scanner.scan();
        }
    });
    (reader, first_scan)
}

struct Scanner {
    list: List,
    screen: Screen,
    library: watch::Sender<Library>,
    warned: BTreeSet<FileName>,
}

impl Scanner {
    fn scan(&mut self) {
        let mut finder = Finder::new(&self.list.folder);
        let mut fail = |name: &FileName, line: usize, cause: Text| {
            if self.warned.insert(name.clone()) {
                self.screen.warn(self.list.document.error_at(line, text!("not-shared", name, cause)).why);
            }
        };
        let mut unhashed = Vec::new();
        for (name, &Listed { line, ref spelling }) in &self.list.names {
            let version = Version::current(finder.path(name, spelling));
            if self.library.borrow().get(name).is_some_and(|file| version.as_ref().ok() == Some(&file.version)) {
                continue;
            }
            self.library.send_if_modified(|library| library.remove(name).is_some());
            match version {
                Ok(version) => unhashed.push((name, line, version)),
                Err(cause) => fail(name, line, cause),
            }
        }
        // Each is offered once it is hashed, so a large file holds up only larger ones.
        unhashed.sort_by_key(|(.., version)| version.stamp.size);
        for (name, line, version) in unhashed {
            match version.hash() {
                Ok(Some(file)) => self.library.send_modify(|library| _ = library.insert(name.clone(), file)),
                Ok(None) => {}
                Err(error) => fail(name, line, cause(&error)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_read_from_a_file_that_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        fs::write(&path, vec![1; 3 * CHUNK_BYTES]).unwrap();
        let (version, mut chunks) = (Version::current(path.clone()).unwrap(), 0);
        let is_whole = version.stream(version.open().unwrap().unwrap(), |_| {
            chunks += 1;
            fs::write(&path, vec![2; 4 * CHUNK_BYTES])
        });
        assert_eq!((is_whole.unwrap(), chunks), (false, 1));
        assert!(version.open().unwrap().is_none());
    }
}
