//! How many connections are let in, in all and from one address.

mod descriptors;
mod forwarded;
mod refusal;
mod socket;

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use liget_engine::Lang;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

pub use forwarded::Forwarded;
pub use socket::Socket;

use crate::proxies::TrustedProxies;
use crate::{AddressRange, Listener};
use liget_observe::{self as observe, ConnectionGauge, Limit, Transport};

/// Beyond this many at once, a refused connection is not waited on to read why.
const MAX_REFUSING: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Lowered to what the process has descriptors for.
    pub connections: usize,
    /// Loopback is exempt, as a proxy on this machine speaks for everyone.
    pub per_address: usize,
}

impl Limits {
    /// A class of 200 behind one address can have twenty connections each.
    pub const DEFAULT: Self = Self { connections: 50_000, per_address: 4000 };
}

/// One for all the ports of a server.
pub struct ConnectionLimiter {
    limits: Limits,
    lang: Lang,
    proxies: Arc<TrustedProxies>,
    counts: Arc<Mutex<Counts>>,
    refusing: Arc<Semaphore>,
}

#[derive(Default)]
struct Counts {
    total: usize,
    by_origin: HashMap<IpAddr, usize>,
}

impl Counts {
    /// Counts one more connection from there, unless it has `limit` already.
    fn enter(&mut self, origin: IpAddr, limit: usize) -> bool {
        let is_full = !origin.is_loopback() && self.by_origin.get(&origin).is_some_and(|open| *open >= limit);
        if !is_full {
            *self.by_origin.entry(origin).or_default() += 1;
        }
        !is_full
    }

    fn leave(&mut self, origin: IpAddr) {
        match self.by_origin.get_mut(&origin) {
            Some(open @ 2..) => *open -= 1,
            _ => drop(self.by_origin.remove(&origin)),
        }
    }
}

/// One connection's share of the limits.
struct Permit {
    counts: Arc<Mutex<Counts>>,
    gauge: ConnectionGauge,
    /// Set if the peer is a trusted proxy, whose own address is not counted.
    forwarded: Option<Arc<Forwarded>>,
}

impl ConnectionLimiter {
    pub fn new(limits: Limits, lang: Lang) -> Self {
        let limits = Limits { connections: descriptors::make_room_for(limits.connections), ..limits };
        let refusing = Arc::new(Semaphore::new(MAX_REFUSING));
        Self { limits, lang, proxies: Arc::default(), counts: Arc::default(), refusing }
    }

    /// HTTP from these addresses counts against the clients that it names: see [`Socket::forwarded`].
    pub fn trusting(self, proxies: Vec<AddressRange>) -> Self {
        Self { proxies: Arc::new(TrustedProxies(proxies)), ..self }
    }

    pub fn capacity(&self) -> usize {
        self.limits.connections
    }

    /// The next connection that is within the limits; the others are told why not. It can be cancelled.
    pub async fn accept(&self, listener: &Listener, transport: Transport) -> Socket {
        loop {
            let (stream, peer) = listener.next().await;
            match self.admit(peer, transport) {
                Ok(permit) => return Socket::new(stream, permit),
                Err(limit) => {
                    observe::connection_refused(limit, transport, peer);
                    let refusal = refusal::Refusal { limit, transport, lang: self.lang };
                    match Arc::clone(&self.refusing).try_acquire_owned() {
                        Ok(turn) => drop(tokio::spawn(async move { (refusal.deliver(stream).await, turn) })),
                        Err(_) => refusal.deliver_at_once(&stream),
                    }
                }
            }
        }
    }

    fn admit(&self, peer: SocketAddr, transport: Transport) -> Result<Permit, Limit> {
        let (origin, mut counts) = (origin_of(peer.ip()), self.counts.lock());
        if counts.total >= self.limits.connections {
            return Err(Limit::Connections);
        }
        let forwarded = if transport == Transport::Http && self.proxies.contains(peer.ip()) {
            Some(Arc::new(Forwarded::new(self, peer)))
        } else if counts.enter(origin, self.limits.per_address) {
            None
        } else {
            return Err(Limit::Address);
        };
        counts.total += 1;
        drop(counts);
        Ok(Permit { counts: Arc::clone(&self.counts), gauge: ConnectionGauge::new(transport, peer), forwarded })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        counts.total -= 1;
        if self.forwarded.is_none() {
            counts.leave(origin_of(self.gauge.peer().ip()));
        }
    }
}

/// In IPv6, one machine can use any address of its /64.
pub fn origin_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admit(limiter: &ConnectionLimiter, address: &str) -> Result<Permit, Limit> {
        limiter.admit(SocketAddr::new(address.parse().unwrap(), 9), Transport::Http)
    }

    #[test]
    fn an_address_has_a_share_and_loopback_meets_only_the_total() {
        let limiter = ConnectionLimiter::new(Limits { connections: 5, per_address: 1 }, Lang::En);
        let permits =
            ["192.0.2.1", "2001:db8::1", "127.0.0.1", "::ffff:127.0.0.1"].map(|it| admit(&limiter, it).unwrap());
        for same in ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::2"] {
            assert_eq!(admit(&limiter, same).err(), Some(Limit::Address), "{same}");
        }
        let last = admit(&limiter, "192.0.2.2").unwrap();
        assert_eq!(admit(&limiter, "::1").err(), Some(Limit::Connections));
        drop((permits, last));
        assert!(admit(&limiter, "192.0.2.1").is_ok());
        assert!(limiter.counts.lock().by_origin.is_empty());
    }

    #[test]
    fn a_trusted_proxy_is_exempt_on_the_web_alone_and_its_connections_count_for_their_latest_clients() {
        let limiter = ConnectionLimiter::new(Limits { connections: 9, per_address: 1 }, Lang::En);
        let limiter = limiter.trusting(vec!["192.0.2.0/24".parse().unwrap()]);
        let permits = [(); 2].map(|()| admit(&limiter, "192.0.2.1").unwrap());
        let is_let_in = |connection: usize, client: &str| {
            permits[connection].forwarded.as_ref().unwrap().admit([client.as_bytes()].into_iter()).is_ok()
        };
        assert!(is_let_in(0, "198.51.100.1") && is_let_in(0, "198.51.100.1") && !is_let_in(1, "198.51.100.1"));
        assert_eq!(admit(&limiter, "198.51.100.1").err(), Some(Limit::Address));
        assert!(is_let_in(0, "198.51.100.2") && is_let_in(1, "198.51.100.1"));
        let by_telnet = [(); 2].map(|()| limiter.admit(([192, 0, 2, 1], 9).into(), Transport::Telnet));
        assert_eq!(by_telnet.map(|permit| permit.is_ok()), [true, false]);
        drop(permits);
        assert!(limiter.counts.lock().by_origin.is_empty());
    }

    #[test]
    fn a_class_behind_one_address_fits_with_three_tabs_and_six_requests_each() {
        let limiter =
            ConnectionLimiter { limits: Limits::DEFAULT, ..ConnectionLimiter::new(Limits::DEFAULT, Lang::En) };
        assert!((0..200 * (3 + 6)).map(|_| admit(&limiter, "192.0.2.1")).collect::<Result<Vec<_>, _>>().is_ok());
    }
}
