//! Keeps a labyrinth's map in `MAP`, and its unsaved edits beside it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write as _};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use liget_engine::room::Write;
use liget_games::labirintus::World;
use liget_server::Storage;
use tempfile::NamedTempFile;

use super::autosave::{Autosave, Journal};
use crate::files;

pub struct MapStorage {
    map: PathBuf,
    autosave: PathBuf,
    /// The clean form of what `MAP` held when it was last read or written.
    saved: String,
    /// There is none until the first edit, so a map that is only played may lie in a read-only folder.
    journal: Option<Journal>,
}

impl MapStorage {
    /// Also returns the world, with the edits that the last run left unsaved.
    pub fn open(map: &Path) -> Result<(Self, World)> {
        let world = read_map(map)?;
        let autosave = map.with_added_extension("autosave");
        let mut storage = Self { map: map.to_owned(), autosave, saved: world.to_string(), journal: None };
        let restored = storage.restore().with_context(|| format!("cannot use {}", storage.autosave.display()))?;
        if let Err(error) = NamedTempFile::new_in(folder_of(map)) {
            eprintln!(
                "warning: edits will be refused, as nothing can be saved beside {}: {}",
                map.display(),
                error.kind()
            );
        }
        Ok((storage, restored.unwrap_or(world)))
    }

    fn restore(&mut self) -> Result<Option<World>> {
        let file = match File::options().read(true).write(true).open(&self.autosave) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another server is editing this map"),
            locked => locked?,
        }
        let (map, autosave) = (self.map.display(), self.autosave.display());
        match Autosave::read(&self.autosave) {
            // The edits cancel out, or the last run ended in the middle of saving them.
            Ok(Autosave { world, damage: None, .. }) if world.to_string() == self.saved => {
                fs::remove_file(&self.autosave)?
            }
            Ok(Autosave { base, world, edits, length, damage: None }) if base == self.saved => {
                eprintln!("Restored unsaved edits ({edits}) from {autosave}; an admin's `ment` writes them to {map}.");
                self.journal = Some(Journal::resume(file, length));
                return Ok(Some(world));
            }
            unusable => {
                let damage = unusable.map_or_else(Some, |autosave| autosave.damage);
                let cause = damage.map_or_else(|| format!("{map} has changed since"), |error| format!("{error:#}"));
                let kept = unused_name(&self.autosave);
                fs::rename(&self.autosave, &kept)?;
                eprintln!("warning: the unsaved edits in {autosave} are not applied: {cause}");
                eprintln!("They are kept; to see the map with them, run: liget labirintus --check {}", kept.display());
            }
        }
        Ok(None)
    }

    fn append(&mut self, line: &str) -> io::Result<()> {
        match &mut self.journal {
            Some(journal) if journal.is_at(&self.autosave) => journal.append(line),
            Some(journal) => {
                tracing::warn!("{} has gone, and is being written again", self.autosave.display());
                journal.put_back(&self.autosave)?;
                journal.append(line)
            }
            none => none.insert(Journal::create(&self.autosave, &self.saved)?).append(line),
        }
    }

    fn replace(&mut self, text: &str) -> io::Result<()> {
        // Renaming over a symbolic link would replace the link, and not the map.
        let target = fs::canonicalize(&self.map).unwrap_or_else(|_| self.map.clone());
        let staged = staged(&target, text)?;
        if let Ok(old) = fs::metadata(&target) {
            if !old.is_file() {
                return Err(io::Error::other("the map is not a regular file"));
            }
            staged.as_file().set_permissions(old.permissions())?;
            self.keep_outside_changes()?;
        }
        staged.persist(&target)?;
        sync_folder_of(&target);
        text.clone_into(&mut self.saved);
        if self.journal.take().is_some_and(|journal| journal.is_at(&self.autosave))
            && let Err(error) = fs::remove_file(&self.autosave)
        {
            tracing::warn!(%error, "the map is saved, but its autosave cannot be removed");
        }
        Ok(())
    }

    /// Someone may have edited the file while the server ran.
    fn keep_outside_changes(&self) -> io::Result<()> {
        if !read_map(&self.map).is_ok_and(|world| world.to_string() == self.saved) {
            let kept = unused_name(&self.map.with_added_extension("replaced"));
            fs::copy(&self.map, &kept)?;
            tracing::warn!(
                "{} has changed since it was read; that version is kept as {}",
                self.map.display(),
                kept.display()
            );
        }
        Ok(())
    }
}

impl Storage for MapStorage {
    fn write(&mut self, writes: &[Write]) -> io::Result<()> {
        writes.iter().try_for_each(|write| match write {
            Write::Append(line) => self.append(line),
            Write::Replace(map) => self.replace(map),
            Write::Seat(_) | Write::Archive(_) | Write::Shelve(_) | Write::Forget => Ok(()),
        })
    }
}

fn read_map(path: &Path) -> Result<World> {
    Ok(World::read(&files::read(path)?)?)
}

/// The first of `PATH.1`, `PATH.2` and so on that is free.
fn unused_name(path: &Path) -> PathBuf {
    let mut names = (1u64..).map(|number| path.with_added_extension(number.to_string()));
    names.find(|name| !name.exists()).expect("a folder holds only so many files")
}

/// A synced file beside `path`, ready to be renamed to it.
pub fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(folder_of(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Makes a rename last through a power cut, on the systems that can.
pub fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
