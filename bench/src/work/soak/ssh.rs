//! A guest's SSH session.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Result;
use russh::client::{Handler, connect_stream};
use russh::keys::PublicKeyOrCertificate;

use crate::link::{Link, connect};

/// The server is our own child process, on loopback.
struct AcceptAnyHostKey;

impl Handler for AcceptAnyHostKey {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub async fn open(address: SocketAddr, has_terminal: bool) -> Result<Link> {
    let mut session = connect_stream(Arc::default(), connect(address).await?, AcceptAnyHostKey).await?;
    session.authenticate_keyboard_interactive_start("Vendég", None).await?;
    let channel = session.channel_open_session().await?;
    if has_terminal {
        channel.request_pty(false, "xterm", 80, 24, 0, 0, &[]).await?;
    }
    channel.request_shell(false).await?;
    Ok(Link::over(channel.into_stream()))
}
