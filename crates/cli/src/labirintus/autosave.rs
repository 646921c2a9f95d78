//! `MAP.autosave`: a heading, the map as it was last saved, and then an edit a line.
//!
//! As it holds its own copy of the map, its edits stay whole whatever happens to `MAP`.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use liget_engine::Document;
use liget_games::labirintus::World;

use super::storage::{staged, sync_folder_of};

/// The number of the map's lines follows it.
const HEADING: &str = "liget-autosave ";

/// A pipe is never one: looking into it would use up its start.
pub fn is_one(path: &Path) -> bool {
    let mut start = [0; HEADING.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == HEADING.as_bytes()
}

/// What the file holds.
pub struct Autosave {
    /// The clean form of the map before the edits.
    pub base: String,
    /// The map after them.
    pub world: World,
    pub edits: usize,
    /// How many of its bytes are whole lines.
    pub length: u64,
    /// What is wrong with the edit that the reading has stopped at.
    pub damage: Option<anyhow::Error>,
}

impl Autosave {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let mut bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        // A last line without its end was cut short by a crash, so nobody was told that it had been stored.
        bytes.truncate(bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1));
        let mut lines = bytes.split_inclusive(|byte| *byte == b'\n').map(str::from_utf8).zip(1..);
        let map_lines = lines.next().and_then(|(line, _)| line.ok()?.strip_prefix(HEADING)?.trim().parse().ok());
        let map_lines = map_lines.ok_or_else(|| anyhow!("{name}:1: this is not the heading of an autosave"))?;
        let base =
            lines.by_ref().take(map_lines).map(|(line, number)| line.with_context(|| format!("{name}:{number}")));
        let base = base.collect::<Result<String>>()?;
        // The blank line stands in for the heading, so that an error names the right line.
        let mut world = World::read(&Document::decode(&name, format!("\n{base}").as_bytes())?)?;
        let mut edits = 0;
        let replayed = lines.try_for_each(|(line, number)| {
            let place = || format!("{name}:{number}");
            world.replay(line.with_context(place)?).with_context(place).map(|()| edits += 1)
        });
        Ok(Self { base, world, edits, length: bytes.len() as u64, damage: replayed.err() })
    }
}

/// The file, open for appending. It is locked, so that two servers never mix their edits.
pub struct Journal {
    file: File,
    length: u64,
}

impl Journal {
    /// The file appears whole or not at all, and never in place of another.
    pub fn create(path: &Path, base: &str) -> io::Result<Self> {
        Self::holding(path, &format!("{HEADING}{}\n{base}", base.lines().count()))
    }

    fn holding(path: &Path, text: &str) -> io::Result<Self> {
        let staged = staged(path, text)?;
        staged.as_file().try_lock()?;
        let file = staged.persist_noclobber(path)?;
        sync_folder_of(path);
        Ok(Self { file, length: text.len() as u64 })
    }

    /// `file` is already locked, and its first `length` bytes are whole lines.
    pub fn resume(file: File, length: u64) -> Self {
        Self { file, length }
    }

    /// Whether the file has been neither deleted nor replaced.
    pub fn is_at(&self, path: &Path) -> bool {
        let traits = |metadata: fs::Metadata| (metadata.len(), metadata.modified().ok());
        fs::metadata(path).ok().map(traits).is_some_and(|found| self.file.metadata().ok().map(traits) == Some(found))
    }

    /// Writes the file again, from what is still open of it.
    pub fn put_back(&mut self, path: &Path) -> io::Result<()> {
        self.file.rewind()?;
        *self = Self::holding(path, &io::read_to_string((&self.file).take(self.length))?)?;
        Ok(())
    }

    pub fn append(&mut self, line: &str) -> io::Result<()> {
        let line = format!("{line}\n");
        if let Err(error) = self.write_last(&line) {
            // The edit is about to be refused, so the next start must not find it.
            let _ = self.file.set_len(self.length);
            return Err(error);
        }
        self.length += line.len() as u64;
        Ok(())
    }

    /// Drops a torn line first, if there is one.
    fn write_last(&mut self, line: &str) -> io::Result<()> {
        self.file.set_len(self.length)?;
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(line.as_bytes())?;
        self.file.sync_data()
    }
}
