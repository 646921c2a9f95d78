//! Accepts connections, and gives each a console of its own.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use liget_net::{CancellationToken, Listener, Settings};
use liget_session::{Entrance, Host};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_util::task::TaskTracker;

use super::console::Console;
use super::{Kernel, LinkKey, SecureLink};

/// Beyond this the oldest handshake is dropped, so that idle connections cannot lock the admin out.
const MAX_HANDSHAKES: usize = 64;

/// Who may do what. There are no changes without a key.
pub enum Access {
    /// Anyone who can connect may read.
    Open,
    Secured {
        key: LinkKey,
        allows_changes: bool,
    },
}

struct Service {
    kernel: Arc<Mutex<Kernel>>,
    access: Access,
    settings: Settings,
}

/// Runs until the server is stopped, and everyone has been told.
pub async fn serve(listener: Listener, kernel: Kernel, access: Access, settings: Settings) {
    let service = Arc::new(Service { kernel: Arc::new(Mutex::new(kernel)), access, settings });
    let (stop, connections) = (&service.settings.stop, TaskTracker::new());
    let mut handshakes = VecDeque::<CancellationToken>::new();
    while let Some((stream, peer)) = stop.run_until_cancelled(listener.next()).await {
        handshakes.retain(|handshake| !handshake.is_cancelled());
        if handshakes.len() >= MAX_HANDSHAKES {
            handshakes.pop_front().inspect(|oldest| oldest.cancel());
        }
        let handshake = stop.child_token();
        handshakes.push_back(handshake.clone());
        connections.spawn(Arc::clone(&service).admit(stream, peer, handshake));
    }
    drop(listener);
    connections.close();
    connections.wait().await;
}

impl Service {
    /// `handshake` is cancelled to give the handshake up, or by us once it is over.
    async fn admit(self: Arc<Self>, stream: TcpStream, peer: SocketAddr, handshake: CancellationToken) {
        let Access::Secured { key, .. } = &self.access else {
            handshake.cancel();
            return self.run_console(stream, peer).await;
        };
        let link = handshake.run_until_cancelled(SecureLink::accept(stream, key, self.settings.lang)).await;
        handshake.cancel();
        match link {
            Some(Ok(link)) => {
                if let Err(error) = link.carry(|plain| self.run_console(plain, peer)).await {
                    tracing::warn!(%peer, %error, "lost");
                }
            }
            Some(Err(error)) => tracing::warn!(%peer, %error, "turned away"),
            None => {}
        }
    }

    async fn run_console(&self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, peer: SocketAddr) {
        tracing::info!(%peer, "connected");
        let allows_changes = matches!(self.access, Access::Secured { allows_changes: true, .. });
        let console = Console { kernel: Arc::clone(&self.kernel), peer, allows_changes };
        Host::open(console, None, self.settings.clone()).serve_one(stream, Entrance::Direct).await;
    }
}
