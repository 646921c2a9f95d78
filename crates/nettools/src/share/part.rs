//! A partial download. It gets its real name only when complete, and never overwrites another file.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::name::FileName;
use super::wire::Content;

/// Leaves room for the tag and the ending in the 255 bytes that file systems allow.
const MAX_STEM_BYTES: usize = 240;

pub struct Part {
    file: File,
    path: PathBuf,
    /// Of all that is in the file.
    hasher: blake3::Hasher,
}

/// Where `name` belongs under `dir`. It makes the folders on the way, and goes through no link.
pub fn place(dir: &Path, name: &FileName) -> io::Result<PathBuf> {
    let (folders, file) = name.split();
    let mut path = dir.to_owned();
    for folder in folders {
        path.push(folder);
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_dir() => {}
            Ok(_) => return Err(ErrorKind::NotADirectory.into()),
            Err(_) => fs::create_dir(&path)?,
        }
    }
    Ok(path.join(file))
}

impl Part {
    /// The tag keeps it from continuing other content, or another program's `.part` file.
    pub fn path_for(target: &Path, content: Content) -> PathBuf {
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        target.with_file_name(format!("{}.{}.part", &name[..name.floor_char_boundary(MAX_STEM_BYTES)], content.tag()))
    }

    /// Resumes an earlier attempt, if any. `AlreadyExists` if the name is not ours to use.
    pub fn open(path: &Path) -> io::Result<Self> {
        if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let mut options = File::options();
        // In case a symbolic link appears after the check above.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NOFOLLOW);
        let file = options.read(true).write(true).create(true).truncate(false).open(path)?;
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::nlink(&file.metadata()?) > 1 {
            return Err(ErrorKind::AlreadyExists.into());
        }
        // A file system without locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let mut hasher = blake3::Hasher::new();
        hasher.update_reader(&file)?;
        Ok(Self { file, path: path.to_owned(), hasher })
    }

    pub fn size(&self) -> u64 {
        self.hasher.count()
    }

    pub fn holds(&self, content: Content) -> bool {
        self.hasher.finalize() == content.hash
    }

    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.hasher.update(bytes);
        self.file.write_all(bytes)
    }

    pub fn clear(&mut self) -> io::Result<()> {
        self.hasher.reset();
        self.file.set_len(0)?;
        self.file.rewind()
    }

    /// Keeps it for the next try, unless it is empty.
    pub fn set_aside(self) -> io::Result<()> {
        if self.size() == 0 { fs::remove_file(&self.path) } else { Ok(()) }
    }

    pub fn finish(self, target: &Path) -> io::Result<()> {
        // Otherwise a power cut could leave the name without the bytes.
        self.file.sync_all()?;
        let mut path = TempPath::try_from_path(self.path)?;
        path.disable_cleanup(true);
        Ok(path.persist_noclobber(target)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_appears_meanwhile_stays_and_so_does_the_download() {
        let dir = tempfile::tempdir().unwrap();
        let (path, target) = (dir.path().join("a.part"), dir.path().join("a"));
        let mut part = Part::open(&path).unwrap();
        part.append(b"theirs").unwrap();
        assert!(Part::open(&path).is_err(), "two downloads share a part");
        fs::write(&target, "mine").unwrap();
        assert_eq!(part.finish(&target).unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!([target, path].map(|path| fs::read_to_string(path).unwrap()), ["mine", "theirs"]);
    }

    #[cfg(unix)]
    #[test]
    fn links_are_not_followed() {
        let (dir, outside) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let [soft, hard, folder] = ["soft.part", "hard.part", "folder"].map(|name| dir.path().join(name));
        std::os::unix::fs::symlink(outside.path().join("a"), &soft).unwrap();
        std::os::unix::fs::symlink(outside.path(), folder).unwrap();
        fs::write(dir.path().join("mine"), "mine").unwrap();
        fs::hard_link(dir.path().join("mine"), &hard).unwrap();
        assert!(Part::open(&soft).is_err() && Part::open(&hard).is_err());
        assert!(place(dir.path(), &FileName::new("folder/b/c").unwrap()).is_err());
        assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 0);
    }
}
