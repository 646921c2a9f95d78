//! The admin secret of a hall that was given none.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

const FILE_NAME: &str = "admin-secret.txt";
/// 32 signs, without those that are easily misread.
const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";

/// The file is made the first time, for its owner alone.
pub fn file_in(folder: &Path) -> Result<PathBuf> {
    let path = folder.join(FILE_NAME);
    let make = || {
        if !path.try_exists()? {
            let mut file = NamedTempFile::new_in(folder)?;
            writeln!(file, "{}", fresh())?;
            file.as_file().sync_all()?;
            file.persist(&path)?;
        }
        io::Result::Ok(())
    };
    make().with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

/// 80 bits, in four groups that can be typed on a phone.
fn fresh() -> String {
    let sign = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
    let random = liget_server::fresh_seed().0;
    Vec::from_iter(random.chunks(4).take(4).map(|group| String::from_iter(group.iter().map(sign)))).join("-")
}
