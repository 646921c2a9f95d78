//! A hall from its opening to its goodbye.
//!
//! Its futures are boxed so that their code is generated in this crate, which is built for size, and not in the caller's.

use std::io;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;

use liget_hall::{Cluster, Hall};
use liget_net::{Connection, ConnectionLimiter, Settings, TelnetCodec};
use liget_observe::Transport;
use liget_session::fresh_seed;
use liget_ssh::{Login, SshServer};
use liget_web::{Https, Ports};
use tokio_util::task::TaskTracker;

use crate::{Database, HallListeners, HallOptions};

type BoxFuture<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// What was stored is back, but nobody is let in yet.
pub struct OpenHall {
    pub listeners: HallListeners,
    https: Option<Https>,
    limiter: Arc<ConnectionLimiter>,
    hall: Arc<Hall>,
    ssh_server: SshServer,
}

impl OpenHall {
    pub fn open(
        mut listeners: HallListeners,
        database: Database,
        settings: Settings,
        HallOptions { https, trusted_proxies, admin_secret, push_origins, terms }: HallOptions,
    ) -> BoxFuture<io::Result<Self>> {
        listeners.public_url = listeners.public_url.or(https.as_ref().map(Https::url));
        let limiter = Arc::new(ConnectionLimiter::new(listeners.limits, settings.lang).trusting(trusted_proxies));
        let (store, cluster): (Arc<dyn liget_store::Store>, _) = match database {
            Database::Sqlite(store) => (Arc::new(store), None),
            Database::Postgres(store, nats) => (Arc::clone(&store) as _, Some(Cluster { store, nats })),
        };
        Box::pin(async move {
            let addresses = listeners.addresses();
            let hall =
                Hall::open(addresses, store, settings.clone(), admin_secret, push_origins, terms, cluster).await?;
            let ssh_server = SshServer::new(hall.store.keep_secret("ssh_host_key", fresh_seed().0).await?, settings);
            Ok(Self { listeners, https, limiter, hall, ssh_server })
        })
    }

    pub fn serve(self) -> BoxFuture<()> {
        Box::pin(self.serve_until_stopped())
    }

    async fn serve_until_stopped(self) {
        let (Self { listeners, https, limiter, hall, ssh_server }, tasks) = (self, TaskTracker::new());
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
    }
}

async fn serve_login(
    hall: Arc<Hall>,
    Login { name, key, lang, connection }: Login,
    from: IpAddr,
) -> liget_engine::Result<()> {
    hall.serve_login(connection, from, (name, key.as_deref()), lang).await
}
