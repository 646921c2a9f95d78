//! How much a socket has yet to deliver. Linux's `sock_diag` tells it without the `unsafe` that an `ioctl` needs.

use std::io;
use std::net::{IpAddr, SocketAddr};

use netlink_packet_core::NLM_F_REQUEST;
use netlink_sys::Socket;
use netlink_sys::protocols::NETLINK_SOCK_DIAG;
use socket2::{Domain, SockRef};
use tokio::net::TcpStream;

const SOCK_DIAG_BY_FAMILY: u16 = 20;
/// A netlink header and an `inet_diag_req_v2`.
const REQUEST_BYTES: u32 = 72;
/// Of `idiag_wqueue`, in a netlink header and an `inet_diag_msg`.
const QUEUE_OFFSET: usize = 76;

/// The bytes that the other end has not acknowledged. Zero if the connection is gone, or the kernel does not say.
pub fn unacknowledged(socket: &TcpStream) -> u64 {
    ask(socket).ok().and_then(|answer| queue_length(&answer)).map_or(0, u64::from)
}

fn ask(socket: &TcpStream) -> io::Result<Vec<u8>> {
    let request = request(socket.local_addr()?, socket.peer_addr()?, SockRef::from(socket).cookie()?);
    let kernel = Socket::new(NETLINK_SOCK_DIAG)?;
    kernel.send(&request, 0)?;
    // The kernel has answered by the time `send` returns.
    kernel.set_non_blocking(true)?;
    Ok(kernel.recv_from_full()?.0)
}

fn request(own: SocketAddr, peer: SocketAddr, cookie: u64) -> Vec<u8> {
    let padded = |address: SocketAddr| match address.ip() {
        IpAddr::V4(ip) => (u128::from(ip.to_bits()) << 96).to_be_bytes(),
        IpAddr::V6(ip) => ip.octets(),
    };
    let (family, protocol) = (i32::from(Domain::for_address(own)) as u8, libc::IPPROTO_TCP as u8);
    let interface = if let SocketAddr::V6(peer) = peer { peer.scope_id() } else { 0 };
    let (sequence_and_sender, all_states) = ([0; 8], [0xff; 4]);
    [
        &REQUEST_BYTES.to_ne_bytes()[..],
        &SOCK_DIAG_BY_FAMILY.to_ne_bytes(),
        &NLM_F_REQUEST.to_ne_bytes(),
        &sequence_and_sender,
        &[family, protocol, 0, 0],
        &all_states,
        &own.port().to_be_bytes(),
        &peer.port().to_be_bytes(),
        &padded(own),
        &padded(peer),
        &interface.to_ne_bytes(),
        &(cookie as u32).to_ne_bytes(),
        &((cookie >> 32) as u32).to_ne_bytes(),
    ]
    .concat()
}

/// `None` if the answer is an error.
fn queue_length(answer: &[u8]) -> Option<u32> {
    let length = answer.get(QUEUE_OFFSET..)?.first_chunk()?;
    (answer.get(4..6)? == SOCK_DIAG_BY_FAMILY.to_ne_bytes()).then(|| u32::from_ne_bytes(*length))
}
