//! Puts a hall together from its parts, and gathers what a program needs to run any of liget's servers.

#[cfg(fuzzing)]
pub mod fuzzing;

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use liget_hall::{Addresses, Cluster, Hall};
use liget_net::{Connection, ConnectionLimiter, TelnetCodec};
use liget_observe::Transport;
use liget_ssh::{Login, SshServer};
use liget_web::Ports;
use tokio_util::task::TaskTracker;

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
    mut listeners: HallListeners,
    database: Database,
    settings: Settings,
    HallOptions { https, trusted_proxies, admin_secret, push_origins, terms }: HallOptions,
    ready: impl FnOnce(&HallListeners),
) -> io::Result<()> {
    listeners.public_url = listeners.public_url.or(https.as_ref().map(Https::url));
    let limiter = ConnectionLimiter::new(listeners.limits, settings.lang).trusting(trusted_proxies);
    let (limiter, tasks) = (Arc::new(limiter), TaskTracker::new());
    let (store, cluster): (Arc<dyn liget_store::Store>, _) = match database {
        Database::Sqlite(store) => (Arc::new(store), None),
        Database::Postgres(store, nats) => (Arc::clone(&store) as _, Some(Cluster { store, nats })),
    };
    let addresses = listeners.addresses();
    let hall = Hall::open(addresses, store, settings.clone(), admin_secret, push_origins, terms, cluster).await?;
    let ssh_server = SshServer::new(hall.store.keep_secret("ssh_host_key", fresh_seed().0).await?, settings);
    ready(&listeners);
    tracing::info!(max_connections = limiter.capacity(), url = hall.addresses.url_for_others(), "hall opened");
    let ports = Ports { http: listeners.http, https };
    let web = liget_web::serve(ports, Arc::clone(&hall), Arc::clone(&limiter), tasks.clone());
    let telnet = async {
        while let Some(listener) = &listeners.telnet {
            let socket = limiter.accept(listener, Transport::Telnet).await;
            let from = socket.peer().ip();
            tasks.spawn(hall.serve(Connection::new(socket, TelnetCodec::default()), from));
        }
    };
    let ssh = async {
        while let Some(listener) = &listeners.ssh {
            let (socket, hall) = (limiter.accept(listener, Transport::Ssh).await, Arc::clone(&hall));
            let from = socket.peer().ip();
            tasks.spawn(ssh_server.clone().serve(socket, move |login| serve_login(hall, login, from)));
        }
    };
    hall.settings.stop.run_until_cancelled(async { tokio::join!(web, telnet, ssh) }).await;
    // Closed, so that a load balancer tries another node at once.
    drop((listeners.telnet, listeners.ssh));
    // So that everyone gets their goodbye.
    tasks.close();
    tokio::join!(tasks.wait(), hall.handed_over());
    tracing::info!("hall closed");
    Ok(())
}

async fn serve_login(
    hall: Arc<Hall>,
    Login { name, key, lang, connection }: Login,
    from: IpAddr,
) -> liget_engine::Result<()> {
    hall.serve_login(connection, from, (name, key.as_deref()), lang).await
}
