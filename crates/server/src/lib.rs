//! Puts a hall together from its parts, and gathers what a program needs to run any of liget's servers.

#[cfg(fuzzing)]
pub mod fuzzing;
mod open_hall;

use std::io;
use std::sync::Arc;

use liget_hall::Addresses;

use open_hall::OpenHall;

pub use liget_hall::{NatsUrl, PushOrigin, RefusedNames, Terms};
pub use liget_net::{
    AddressRange, CancellationToken, Limits, Listener, Settings, is_http_request, reachable_addresses,
};
pub use liget_observe::ACTIVITY;
pub use liget_session::{Entrance, Host, RoomFailure, Secret, Storage, fresh_seed};
pub use liget_store::{PostgresStore, SqliteStore as Store, StoreError};
pub use liget_tls::{Authority, Domain, LETS_ENCRYPT};
pub use liget_web::Https;

/// The ways into a hall. Each may be off.
pub struct HallListeners {
    pub http: Option<Listener>,
    pub telnet: Option<Listener>,
    pub ssh: Option<Listener>,
    /// Where others reach the HTTP listener, if a proxy or a name stands before it.
    pub public_url: Option<String>,
    /// For all of them together.
    pub limits: Limits,
}

impl HallListeners {
    /// The page's address for people on other machines, ending in a slash, if they can reach it.
    pub fn url_for_others(&self) -> Option<String> {
        self.addresses().url_for_others()
    }

    fn addresses(&self) -> Addresses {
        let [http, telnet] = [&self.http, &self.telnet].map(|listener| listener.as_ref().map(Listener::address));
        Addresses::new(http, telnet, self.public_url.as_deref())
    }
}

/// Where a hall keeps everything.
#[non_exhaustive]
pub enum Database {
    Sqlite(Store),
    /// With NATS, the process is one node of several.
    Postgres(Arc<PostgresStore>, Option<NatsUrl>),
}

/// What a hall can do without. More may come, so start from the default.
#[derive(Default)]
#[non_exhaustive]
pub struct HallOptions {
    /// A port with TLS. Plain HTTP then only redirects, and the public URL is this port's unless another is given.
    pub https: Option<Https>,
    /// Only from these is `X-Forwarded-For` believed.
    pub trusted_proxies: Vec<AddressRange>,
    /// What makes someone an operator.
    pub admin_secret: Option<Secret>,
    /// Push services to allow beside the browsers' own.
    pub push_origins: Vec<PushOrigin>,
    pub terms: Terms,
}

/// Brings back what is stored, calls `ready`, and runs until `settings.stop` is cancelled.
pub async fn serve_hall(
    listeners: HallListeners,
    store: Store,
    settings: Settings,
    admin_secret: Option<Secret>,
    ready: impl FnOnce(&HallListeners),
) -> io::Result<()> {
    let options = HallOptions { admin_secret, ..HallOptions::default() };
    serve_hall_with(listeners, Database::Sqlite(store), settings, options, ready).await
}

/// [`serve_hall`], with all its options.
pub async fn serve_hall_with(
    listeners: HallListeners,
    database: Database,
    settings: Settings,
    options: HallOptions,
    ready: impl FnOnce(&HallListeners),
) -> io::Result<()> {
    let hall = OpenHall::open(listeners, database, settings, options).await?;
    ready(&hall.listeners);
    hall.serve().await;
    Ok(())
}
