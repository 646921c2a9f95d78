//! Where the account's key and the certificates are kept, for their owner's eyes only.

use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rcgen::KeyPair;
use tempfile::NamedTempFile;

use crate::certificate::Certificate;

const ACCOUNT: &str = "account.key";

/// Each CA has its own, so that a trial's certificate is not served once the real CA is named.
pub(crate) struct Folder(PathBuf);

impl Folder {
    pub fn open(data: &Path, directory: &str) -> Result<Self> {
        let is_unsafe = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
        let path = data.join("tls").join(directory.trim_start_matches("https://").replace(is_unsafe, "_"));
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(Self(path))
    }

    pub fn certificate(&self, name: &str) -> Result<Option<Certificate>> {
        self.read(&format!("{name}.pem"), |pem| Certificate::from_pem(pem.as_bytes()))
    }

    pub fn keep_certificate(&self, name: &str, pem: &str) -> Result<()> {
        self.write(&format!("{name}.pem"), pem)
    }

    /// It is made the first time.
    pub fn account_key(&self) -> Result<KeyPair> {
        if let Some(key) = self.read(ACCOUNT, |pem| Ok(KeyPair::from_pem(pem)?))? {
            return Ok(key);
        }
        let key = crate::fresh_key()?;
        self.write(ACCOUNT, &key.serialize_pem())?;
        Ok(key)
    }

    fn read<T>(&self, file: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        let path = self.0.join(file);
        let parsed = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            text => text.map_err(Into::into).and_then(|text| parse(&text)),
        };
        parsed.map(Some).with_context(|| format!("cannot read {}", path.display()))
    }

    /// A crash leaves the old file or the new one. A temporary file is its owner's alone from the start.
    fn write(&self, file: &str, text: &str) -> Result<()> {
        let path = self.0.join(file);
        let write = || {
            let mut new = NamedTempFile::new_in(&self.0)?;
            new.write_all(text.as_bytes())?;
            new.as_file().sync_all()?;
            new.persist(&path)?;
            io::Result::Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}
