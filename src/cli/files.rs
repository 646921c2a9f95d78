//! Reading the text files that people bring.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use liget_engine::Document;
use liget_server::Secret;

pub fn read(path: &Path) -> Result<Document> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the refusal, however large the file.
    let read = File::open(path).and_then(|file| file.take(Document::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Document::decode(path.display().to_string(), &bytes)?)
}

/// The first line of a file that is not blank.
pub fn secret(path: &Path) -> Result<Secret> {
    let document = read(path)?;
    let secret = document.text().lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
    ensure!(!secret.is_empty(), "{} is empty; write the secret on its first line", path.display());
    Ok(Secret::new(secret))
}
