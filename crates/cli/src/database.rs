//! The flags for PostgreSQL and NATS. They are plain text to clap, whose errors would repeat a password.

use anyhow::Result;
use clap::Args;
use liget_server::{Database, NatsUrl, PostgresStore, Store};

use super::WrongUsage;
use super::data::DataFlag;

#[derive(Args)]
pub struct DatabaseFlag {
    /// The hall's PostgreSQL database, in place of the data folder: postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, value_name = "URL", env = "LIGET_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseFlag {
    /// An empty one counts as none, as that is how a variable is often unset.
    pub fn url(&self) -> Option<&str> {
        self.database.as_deref().filter(|url| !url.is_empty())
    }
}

#[derive(Args)]
pub struct NodeFlags {
    #[command(flatten)]
    database: DatabaseFlag,
    /// With --database, be one of the hall's several nodes, which talk through this NATS server: nats://HOST:4222
    #[arg(long, value_name = "URL", env = "LIGET_NATS", hide_env_values = true)]
    nats: Option<String>,
}

impl NodeFlags {
    pub fn nats(&self) -> Result<Option<NatsUrl>, WrongUsage> {
        let Some(url) = self.nats.as_deref().filter(|url| !url.is_empty()) else { return Ok(None) };
        if self.database.url().is_none() {
            return Err(WrongUsage("--nats needs --database, as nodes share their data through PostgreSQL".into()));
        }
        url.parse().map(Some).map_err(|why| WrongUsage(format!("--nats: {why}")))
    }

    pub async fn open(&self, data: &DataFlag) -> Result<Database> {
        Ok(match self.database.url() {
            Some(url) => Database::Postgres(PostgresStore::open(url).await?.into(), self.nats()?),
            None => Database::Sqlite(Store::open(&data.folder()?)?),
        })
    }
}
