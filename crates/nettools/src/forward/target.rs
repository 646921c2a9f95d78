//! Reaching the real server.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;
use std::{fmt, io};

use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;

use super::system;

/// The real server. A name is looked up for each connection, so the server may move.
#[derive(Clone, Debug)]
pub struct Target {
    host: String,
    port: u16,
}

impl Target {
    /// `host` is a name or an IP address, without brackets.
    pub fn new(host: &str, port: u16) -> Self {
        Self { host: host.to_owned(), port }
    }

    pub async fn addresses(&self) -> io::Result<Vec<SocketAddr>> {
        Ok(lookup_host((self.host.as_str(), self.port)).await?.collect())
    }

    /// Whether the target is plainly the forwarder itself, so that one client would use up every descriptor.
    pub fn is_served_by(&self, listener: SocketAddr) -> bool {
        let ip = if self.host == "localhost" { Ok(IpAddr::from([127, 0, 0, 1])) } else { self.host.parse() };
        let own = listener.ip();
        let reaches = |ip: IpAddr| {
            let local = ip.is_loopback() && own.is_unspecified() || ip.is_unspecified() && own.is_loopback();
            ip == own || local && ip.is_ipv4() == own.is_ipv4()
        };
        self.port == listener.port() && ip.is_ok_and(reaches)
    }

    pub(super) async fn connect(&self, client: &TcpStream, limit: Duration) -> io::Result<TcpStream> {
        timeout(limit, async { connect_to_any(&self.addresses().await?, client, limit).await }).await.map_err(late)?
    }
}

/// Each address gets a share of the time, so that an unresponsive one leaves time to try the next.
pub(super) async fn connect_to_any(
    addresses: &[SocketAddr],
    client: &TcpStream,
    limit: Duration,
) -> io::Result<TcpStream> {
    let (&last, others) = addresses.split_last().ok_or_else(|| io::Error::other("the name has no address"))?;
    let share = limit / u32::try_from(addresses.len()).unwrap_or(u32::MAX);
    for &address in others {
        if let Ok(Ok(server)) = timeout(share, system::connect(address, client)).await {
            return Ok(server);
        }
    }
    system::connect(last, client).await
}

fn late(_: tokio::time::error::Elapsed) -> io::Error {
    io::Error::new(io::ErrorKind::TimedOut, "no answer within the connect time-out")
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}
