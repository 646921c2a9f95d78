//! Accepting TCP connections.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpSocket, TcpStream};

use crate::reachable_addresses;

const BACKLOG: u32 = 4096;
/// After this, the kernel starts to ask whether the other end is still there, as it says nothing when Wi-Fi drops.
const SILENCE: Duration = Duration::from_secs(60);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
}

impl Listener {
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        // Accepted sockets inherit these. Telnet's Synch sends one of its two bytes as urgent, which would go missing.
        SockRef::from(&socket).set_out_of_band_inline(true)?;
        SockRef::from(&socket).set_tcp_keepalive(&TcpKeepalive::new().with_time(SILENCE).with_interval(SILENCE / 6))?;
        socket.bind(address)?;
        let socket = socket.listen(BACKLOG)?;
        Ok(Self { address: socket.local_addr()?, socket })
    }

    /// With the real port, if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where other machines reach it, if they can.
    pub fn address_for_others(&self) -> Option<SocketAddr> {
        reachable_addresses(self.address).into_iter().find(|address| !address.ip().is_loopback())
    }

    /// Outlasts failures, such as running out of descriptors.
    pub async fn next(&self) -> (TcpStream, SocketAddr) {
        loop {
            match self.socket.accept().await {
                Ok((stream, peer)) if stream.set_nodelay(true).is_ok() => return (stream, peer),
                Ok(_) => {}
                Err(error) => {
                    tracing::warn!(%error, address = %self.address, "cannot accept a connection");
                    tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};

    use super::*;

    #[tokio::test]
    async fn the_urgent_byte_of_a_synch_stays_in_the_stream() {
        let listener = Listener::bind(([127, 0, 0, 1], 0).into()).unwrap();
        let mut client = std::net::TcpStream::connect(listener.address()).unwrap();
        SockRef::from(&client).send_out_of_band(b"\xff").unwrap();
        client.write_all(b"\xf2nez").unwrap();
        drop(client);
        let (mut stream, mut heard) = (listener.next().await.0.into_std().unwrap(), Vec::new());
        stream.set_nonblocking(false).unwrap();
        stream.read_to_end(&mut heard).unwrap();
        assert_eq!(heard, b"\xff\xf2nez");
    }
}
