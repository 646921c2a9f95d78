//! The hall over SSH.
//!
//! `handler` answers the protocol's requests, and hands the one channel to `channel`, which runs a session on it. With
//! a pty, that session's wire is a `terminal`, which echoes through the `editor`.

mod channel;
mod editor;
#[cfg(fuzzing)]
pub(crate) mod fuzzing;
mod handler;
mod terminal;

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::ssh_key::private::{Ed25519Keypair, Ed25519PrivateKey};
use russh::server::{Config, start_stream};
use russh::{Disconnect, MethodKind, SshId};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::{Instant, timeout, timeout_at};

use crate::hall::Hall;
use crate::observe::Transport;
use crate::{Listener, Settings, fresh_seed};
use handler::Client;

liget_engine::messages!();

/// For authenticating and opening the session.
const OPENING_PATIENCE: Duration = Duration::from_secs(120);
/// For the client to take our last words and hang up.
const CLOSING_PATIENCE: Duration = Duration::from_secs(2);
const KEEPALIVE: Duration = Duration::from_secs(30);

pub(crate) struct SshServer {
    hall: Arc<Hall>,
    config: Arc<Config>,
}

impl SshServer {
    /// Makes the host key at the first start.
    pub(crate) async fn new(hall: &Arc<Hall>) -> io::Result<Self> {
        let seed = hall.store.keep_secret("ssh_host_key", fresh_seed().0).await?;
        let config = Config {
            server_id: SshId::Standard("SSH-2.0-liget".into()),
            keys: vec![Ed25519Keypair::from(Ed25519PrivateKey::from_bytes(&seed)).into()],
            // Were "none", which every client tries first, accepted, nobody would show a key.
            methods: [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into(),
            // There is no password to guess.
            auth_rejection_time: Duration::ZERO,
            keepalive_interval: Some(KEEPALIVE),
            keepalive_max: 3,
            // No keepalive is sent while the socket is full.
            inactivity_timeout: Some(KEEPALIVE * 5),
            ..Config::default()
        };
        Ok(Self { hall: Arc::clone(hall), config: Arc::new(config) })
    }

    pub(crate) async fn serve(self, listener: Listener) {
        loop {
            let stream = self.hall.porter.next(&listener, Transport::Ssh).await;
            self.hall.sessions.spawn(attend(stream, Arc::clone(&self.config), Arc::clone(&self.hall)));
        }
    }
}

/// One connection, in one task: when this ends, nothing of it is left.
async fn attend(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, config: Arc<Config>, hall: Arc<Hall>) {
    let (Settings { lang, stop, .. }, deadline) = (&hall.settings, Instant::now() + OPENING_PATIENCE);
    let (client, opening) = Client::new(*lang);
    let handshake = timeout_at(deadline, Box::pin(start_stream(config, stream, client)));
    let Some(Ok(Ok((handle, protocol)))) = stop.run_until_cancelled(handshake).await else { return };
    let mut protocol = Box::pin(protocol);
    let mut session = pin!(async {
        if let Some(Ok(Ok(opening))) = stop.run_until_cancelled(timeout_at(deadline, opening)).await {
            return opening.serve(&hall).await;
        }
        // Reasons for disconnecting are English, as OpenSSH prints accented letters in them as octal escapes.
        let too_slow = format!("No session was opened in {} seconds.", OPENING_PATIENCE.as_secs());
        let why = if stop.is_cancelled() { "The hall is closing.".to_owned() } else { too_slow };
        let _ = handle.disconnect(Disconnect::ByApplication, why, String::new()).await;
    });
    tokio::select! {
        ending = &mut protocol => {
            ending.unwrap_or_else(|error| tracing::debug!(%error, "an SSH connection broke"));
            // A command that is under way runs to its end.
            let _ = timeout(CLOSING_PATIENCE, session).await;
        }
        () = &mut session => drop(timeout(CLOSING_PATIENCE, protocol).await),
    }
}
