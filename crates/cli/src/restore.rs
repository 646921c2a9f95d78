//! `liget restore`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use liget_server::PostgresStore;

use super::WrongUsage;
use super::database::DatabaseFlag;

/// Load a backup into an empty PostgreSQL database
#[derive(Args)]
#[command(after_help = "Example:\n  liget restore liget-monday.db --database postgres://liget@localhost/liget")]
pub struct Restore {
    /// A file that liget backup has made; it is left as it is
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlag,
    /// The hall's TOML file, to take the database from; --database wins
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Restore {
    pub async fn run(self) -> Result<()> {
        let without_one = "give --database URL; for a hall without PostgreSQL, put the file into an empty folder as \
            liget.db, and give that folder to --data";
        PostgresStore::restore(self.database.url().ok_or_else(|| WrongUsage(without_one.into()))?, &self.file).await?;
        eprintln!("The hall of {} is now in the database.", self.file.display());
        Ok(())
    }
}
