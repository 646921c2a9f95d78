//! An SSH server whose sessions are [`Connection`]s.
//!
//! `handler` answers the protocol's requests, and hands the one channel to `channel`. With a pty, its codec is a
//! `terminal`, which echoes through the `editor`.

mod channel;
mod editor;
#[cfg(fuzzing)]
pub mod fuzzing;
mod handler;
mod terminal;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use liget_engine::{Lang, Name, Result};
use liget_net::{Connection, Settings, Stream};
use russh::keys::ssh_key::private::{Ed25519Keypair, Ed25519PrivateKey};
use russh::server::{Config, start_stream};
use russh::{Disconnect, MethodKind, SshId};
use tokio::time::{Instant, timeout, timeout_at};

use handler::Client;

liget_engine::messages!();

/// For authenticating and opening the session.
const OPEN_TIMEOUT: Duration = Duration::from_secs(120);
/// For the client to take our last words and hang up.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
const KEEPALIVE: Duration = Duration::from_secs(30);

/// Someone who has asked for a shell.
pub struct Login {
    /// The user name, if it will do as a nickname.
    pub name: Option<Name>,
    /// A public key that they have signed with.
    pub key: Option<Vec<u8>>,
    pub lang: Lang,
    pub connection: Connection,
}

#[derive(Clone)]
pub struct SshServer {
    config: Arc<Config>,
    settings: Settings,
}

impl SshServer {
    /// `seed` is the private half of the Ed25519 host key.
    pub fn new(seed: [u8; 32], settings: Settings) -> Self {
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
        Self { config: Arc::new(config), settings }
    }

    /// Runs one connection to its end. If `shell` refuses the login, the client gets the reason and a failed exit.
    pub async fn serve<F: Future<Output = Result<()>>>(self, stream: impl Stream, shell: impl FnOnce(Login) -> F) {
        let (Settings { lang, stop, .. }, deadline) = (self.settings, Instant::now() + OPEN_TIMEOUT);
        let (client, opening) = Client::new(lang);
        let handshake = timeout_at(deadline, Box::pin(start_stream(self.config, stream, client)));
        let Some(Ok(Ok((handle, protocol)))) = stop.run_until_cancelled(handshake).await else { return };
        let mut protocol = Box::pin(protocol);
        let mut session = pin!(async {
            if let Some(Ok(Ok(opening))) = stop.run_until_cancelled(timeout_at(deadline, opening)).await {
                return opening.serve(shell).await;
            }
            // Reasons for disconnecting are English, as OpenSSH prints accented letters in them as octal escapes.
            let too_slow = format!("No session was opened in {} seconds.", OPEN_TIMEOUT.as_secs());
            let why = if stop.is_cancelled() { "The hall is closing.".to_owned() } else { too_slow };
            let _ = handle.disconnect(Disconnect::ByApplication, why, String::new()).await;
        });
        tokio::select! {
            ending = &mut protocol => {
                ending.unwrap_or_else(|error| tracing::debug!(%error, "an SSH connection broke"));
                // A command that is under way runs to its end.
                let _ = timeout(CLOSE_TIMEOUT, session).await;
            }
            () = &mut session => drop(timeout(CLOSE_TIMEOUT, protocol).await),
        }
    }
}
