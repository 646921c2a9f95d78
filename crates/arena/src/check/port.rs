//! A port that stays free for as long as a server needs to start.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use socket2::{Domain, Socket, Type};

/// Below those that systems give to whoever asks for port 0, or connects: another program could be given one of these
/// before the server has bound it.
const PORTS: Range<u16> = 20_000..32_768;

/// Going round spares trying those that have just been used, and still have connections closing.
static TRIED: AtomicUsize = AtomicUsize::new(0);

pub(super) struct Port {
    pub number: u16,
    /// UDP's port of the same number keeps every other check away, and is not in a TCP server's way.
    _claim: UdpSocket,
}

impl Port {
    pub fn reserve() -> io::Result<Self> {
        let next = || PORTS.start + (TRIED.fetch_add(1, Relaxed) % PORTS.len()) as u16;
        let found = PORTS.map(|_| Self::claim(next())).find(|claimed| !claimed.as_ref().is_err_and(is_taken));
        found.unwrap_or_else(|| Err(io::Error::other(format!("ports {} to {} are taken", PORTS.start, PORTS.end - 1))))
    }

    fn claim(number: u16) -> io::Result<Self> {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, number));
        let claim = UdpSocket::bind(address)?;
        // Without SO_REUSEADDR, which `TcpListener` would set, as a student's server may not.
        Socket::new(Domain::IPV4, Type::STREAM, None)?.bind(&address.into())?;
        Ok(Self { number, _claim: claim })
    }
}

/// Windows denies the ports that it has set aside.
fn is_taken(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::AddrInUse | io::ErrorKind::PermissionDenied)
}

#[cfg(test)]
mod tests {
    use std::net::{TcpListener, TcpStream};

    use super::*;

    #[test]
    fn a_port_is_given_once_and_only_if_any_server_can_bind_it() {
        let is_refused = |number| Port::claim(number).is_err_and(|error| is_taken(&error));
        let port = Port::reserve().unwrap();
        let address = (Ipv4Addr::LOCALHOST, port.number);
        assert!(port.number < 32_768 && is_refused(port.number));

        let listener = TcpListener::bind(address).unwrap();
        drop(port);
        assert!(is_refused(address.1));

        // The side that closes first lingers.
        let client = TcpStream::connect(address).unwrap();
        drop((listener.accept().unwrap(), client, listener));
        assert!(cfg!(windows) || is_refused(address.1));
    }
}
