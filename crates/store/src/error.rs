//! Why a store cannot be opened, copied or restored.

use std::io;

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct StoreError {
    pub(crate) message: String,
    pub(crate) is_in_use: bool,
}

impl StoreError {
    /// Whether another process holds the folder or the database.
    pub fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    pub(crate) fn from_io(error: io::Error) -> Self {
        Self { message: error.to_string(), is_in_use: error.kind() == io::ErrorKind::ResourceBusy }
    }
}
