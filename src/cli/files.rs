//! Reading the text files that people bring.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use liget_engine::Document;

pub fn read(path: &Path) -> Result<Document> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the refusal, however large the file.
    let read = File::open(path).and_then(|file| file.take(Document::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Document::decode(path.display().to_string(), &bytes)?)
}
