//! `liget backup`.

use std::io;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use liget_server::{PostgresStore, Store};

use super::data::DataFlag;
use super::database::DatabaseFlag;

/// Copy the hall's data into a new file, even while the hall runs
#[derive(Args)]
#[command(
    after_help = "To restore it, put the file into an empty folder as liget.db, and give that folder to --data; \
    or load it into PostgreSQL with liget restore.\n\n\
    Example:\n  liget backup liget-monday.db"
)]
pub struct Backup {
    /// The file to make; it must not exist yet
    file: PathBuf,
    #[command(flatten)]
    data: DataFlag,
    #[command(flatten)]
    database: DatabaseFlag,
    /// The hall's TOML file, to take the data folder or the database from; flags given here win
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Backup {
    pub async fn run(self) -> Result<()> {
        let name = self.file.display();
        ensure!(
            self.file.symlink_metadata().is_err(),
            "{name} exists already, and is left as it is; choose a new name"
        );
        let cannot_write = || format!("cannot write {name}");
        let target = path::absolute(&self.file).with_context(cannot_write)?;
        let folder = target.parent().with_context(cannot_write)?;
        // Only its owner can read it, and it is removed unless it gets its final name.
        let draft = tempfile::Builder::new().prefix(".liget-backup-").tempfile_in(folder).with_context(cannot_write)?;
        match self.database.url() {
            Some(url) => PostgresStore::copy(url, draft.path()).await?,
            None => Store::copy(&self.data.folder()?, draft.path())?,
        }
        let finish = || {
            draft.as_file().sync_all()?;
            draft.persist_noclobber(&target)?;
            sync_names(folder)
        };
        finish().with_context(cannot_write)?;
        eprintln!("The hall's data{} is saved in {name}.", self.database.url().map_or("", |_| " from PostgreSQL"));
        Ok(())
    }
}

/// Only Unix lets a folder be synced.
fn sync_names(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { std::fs::File::open(folder)?.sync_all() } else { Ok(()) }
}
