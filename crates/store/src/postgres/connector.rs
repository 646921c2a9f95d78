//! Makes connections, with the settings that keep one node from holding up the others.

use std::io;
use std::time::Duration;

use deadpool_postgres::{ClientWrapper, Connect};
use futures_util::future::BoxFuture;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_postgres::config::SslMode;
use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, Config, Error};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::failure::Failure;
use super::{DEADLINE, url};

/// The URL's own `options` come after these, and so prevail.
const SETTINGS: &str = "-c default_transaction_isolation=read\\ committed -c synchronous_commit=on -c jit=off \
    -c tcp_keepalives_idle=10 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=4";
/// A little under the client's deadline, so that the server's more exact answer comes first.
pub const BRIEF: &str = "-c statement_timeout=2500 -c lock_timeout=1000 -c idle_in_transaction_session_timeout=2000";
pub const LENGTHY: &str = "-c statement_timeout=600s -c lock_timeout=10s -c idle_in_transaction_session_timeout=2000";
/// For a whole hall. The client has a deadline for each step.
pub const COPYING: &str = "-c statement_timeout=0 -c lock_timeout=10s -c idle_in_transaction_session_timeout=60s";

#[derive(Clone)]
pub struct Connector {
    config: Config,
    tls: MakeRustlsConnect,
}

impl Connector {
    /// Its connections bear the store's number, by which other nodes can end them.
    pub fn new(url: &str, store: i64) -> io::Result<Self> {
        let (mut config, tls) = url::parse(url)?;
        let (mode, tls) = tls.build()?;
        config.ssl_mode(mode).application_name(format!("liget {store:016x}"));
        config
            .keepalives_idle(Duration::from_secs(10))
            .keepalives_interval(Duration::from_secs(5))
            .keepalives_retries(4);
        Ok(Self { config, tls })
    }

    pub fn with(&self, timeouts: &str) -> Self {
        let mut connector = self.clone();
        connector.config.options(format!("{SETTINGS} {timeouts} {}", self.config.get_options().unwrap_or_default()));
        connector
    }

    /// Dropping it closes its socket at once, whatever it waits for.
    pub async fn open(&self) -> Result<ClientWrapper, Failure> {
        let connected = timeout(DEADLINE, self.start()).await.map_err(|_| Failure::Silent)?;
        let (client, task) = connected.map_err(|error| Failure::of_connecting(&error))?;
        Ok(ClientWrapper::new(client, task))
    }

    async fn start(&self) -> Result<(Client, JoinHandle<()>), Error> {
        let (client, connection) = match self.config.connect(self.tls.clone()).await {
            // As libpq does. The first error is the one that tells more.
            Err(error) if self.config.get_ssl_mode() == SslMode::Prefer && may_be_due_to_tls(&error) => {
                self.config.clone().ssl_mode(SslMode::Disable).connect(self.tls.clone()).await.map_err(|_| error)?
            }
            connected => connected?,
        };
        // Whoever uses the client learns of an error.
        Ok((client, tokio::spawn(async move { _ = connection.await })))
    }
}

impl Connect for Connector {
    fn connect(&self, _: &Config) -> BoxFuture<'_, Result<(Client, JoinHandle<()>), Error>> {
        Box::pin(self.start())
    }
}

/// The library tells its kinds of error apart only in words.
fn may_be_due_to_tls(error: &Error) -> bool {
    error.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION) || error.to_string().contains("TLS")
}
