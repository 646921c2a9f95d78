//! What all servers share: their flags, their ports and their way to stop.

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, SocketAddr};

use anyhow::{Result, anyhow};
use clap::Args;
use liget_engine::Lang;
use liget_server::{CancellationToken, Listener, Settings};

#[derive(Args)]
#[command(next_help_heading = "Server options")]
pub struct ServerFlags {
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address, global = true)]
    pub bind: IpAddr,
    /// The language for those who do not choose one: hu or en
    #[arg(long, default_value = "hu", global = true)]
    pub lang: Lang,
    /// Lines a second for one connection; 0 is unlimited
    #[arg(long, value_name = "N", default_value_t = 50, global = true)]
    pub rate: u32,
}

fn address(word: &str) -> Result<IpAddr, &'static str> {
    let word = if word == "localhost" { "127.0.0.1" } else { word.trim_matches(['[', ']']) };
    word.parse().map_err(|_| "give an IP address of this machine, such as 127.0.0.1 or 0.0.0.0")
}

impl ServerFlags {
    /// Call it before announcing a port, so that a signal that follows at once is already a clean stop.
    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings { lang: self.lang, rate: self.rate, stop: stop_on_signal()? })
    }

    /// `flag` is what changes the port.
    pub fn listen(&self, port: u16, flag: &str) -> Result<Listener> {
        self.listen_on(self.bind, port, flag)
    }

    pub fn listen_on(&self, ip: IpAddr, port: u16, flag: &str) -> Result<Listener> {
        let address = SocketAddr::new(ip, port);
        Listener::bind(address).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => anyhow!("port {port} is in use; choose another with {flag}"),
            ErrorKind::PermissionDenied => anyhow!("port {port} needs more rights; choose one above 1023 with {flag}"),
            _ => anyhow!("cannot listen on {address}: {error}; check --bind and {flag}"),
        })
    }
}

/// The line that scripts wait for. A server runs on if nobody reads it.
pub fn announce(role: &str, listener: &Listener) {
    announce_address(role, listener.address());
}

pub fn announce_address(role: &str, address: SocketAddr) {
    let _ = writeln!(io::stdout(), "listening {role} {address}");
}

/// An address for this machine's own clients.
pub fn local_address(listener: &Listener) -> SocketAddr {
    let address = listener.address();
    if address.ip().is_unspecified() { SocketAddr::from(([127, 0, 0, 1], address.port())) } else { address }
}

pub fn stop_on_signal() -> io::Result<CancellationToken> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    let signalled = {
        use tokio::signal::unix::{SignalKind, signal};
        const SIGXFSZ: i32 = 25;
        // Handled, a file size limit is a failed write like any other, rather than the end of the process.
        drop(signal(SignalKind::from_raw(SIGXFSZ))?);
        let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
        async move {
            tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
        }
    };
    #[cfg(windows)]
    let signalled = {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
        // When the window is closed, Windows gives the process a few seconds.
        let (mut c, mut pause, mut close, mut shutdown) = (ctrl_c()?, ctrl_break()?, ctrl_close()?, ctrl_shutdown()?);
        async move {
            tokio::select! { _ = c.recv() => {}, _ = pause.recv() => {}, _ = close.recv() => {}, _ = shutdown.recv() => {} }
        }
    };
    let guard = stop.clone().drop_guard();
    tokio::spawn(async move { drop((signalled.await, guard)) });
    Ok(stop)
}
