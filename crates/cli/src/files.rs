//! Reading the files that people bring.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use liget_engine::{AnyGame, Document, Import};
use liget_nettools::netadmin::LinkKey;
use liget_server::Secret;

/// A map, or a list of files.
pub fn read(path: &Path) -> Result<Document> {
    Ok(warn_of(Document::decode(path.display().to_string(), &bytes(path)?)?.into()))
}

/// A config, whose paths must stay as they are spelt.
pub fn read_verbatim(path: &Path) -> Result<Document> {
    Ok(warn_of(Document::decode_verbatim(path.display().to_string(), &bytes(path)?)?.into()))
}

/// Questions, words or a puzzle.
pub fn import(game: &dyn AnyGame, path: &Path) -> Result<Document> {
    Ok(warn_of(game.import(&path.display().to_string(), &bytes(path)?)?))
}

pub fn secret(path: &Path) -> Result<Secret> {
    Ok(Secret::new(&secret_line(path)?))
}

pub fn link_key(path: &Path) -> Result<LinkKey> {
    LinkKey::new(&secret_line(path)?).with_context(|| path.display().to_string())
}

/// The first line of a file that is not blank.
pub fn secret_line(path: &Path) -> Result<String> {
    let document = Document::decode_verbatim(path.display().to_string(), &bytes(path)?)?;
    // The usual warning would quote the secret.
    if let Some(encoding) = document.guessed_encoding() {
        eprintln!("warning: {}: this file is not Unicode, so it is read as {encoding}", path.display());
    }
    let line = document.text().lines().map(str::trim).find(|line| !line.is_empty());
    line.map(str::to_owned).with_context(|| format!("{} is empty; write the secret on its first line", path.display()))
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the refusal, however large the file.
    let read = File::open(path).and_then(|file| file.take(Document::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

fn warn_of(Import { document, warnings }: Import) -> Document {
    for warning in warnings {
        // A closed pipe only means that the reader has seen enough.
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
    document
}
