//! Reading the text files that people bring.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use liget_engine::Document;
use liget_nettools::netadmin::LinkKey;
use liget_server::Secret;

pub fn read(path: &Path) -> Result<Document> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the refusal, however large the file.
    let read = File::open(path).and_then(|file| file.take(Document::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Document::decode(path.display().to_string(), &bytes)?)
}

pub fn secret(path: &Path) -> Result<Secret> {
    Ok(Secret::new(&secret_line(path)?))
}

pub fn link_key(path: &Path) -> Result<LinkKey> {
    LinkKey::new(&secret_line(path)?).with_context(|| path.display().to_string())
}

/// The first line of a file that is not blank.
fn secret_line(path: &Path) -> Result<String> {
    let document = read(path)?;
    let line = document.text().lines().map(str::trim).find(|line| !line.is_empty());
    line.map(str::to_owned).with_context(|| format!("{} is empty; write the secret on its first line", path.display()))
}
