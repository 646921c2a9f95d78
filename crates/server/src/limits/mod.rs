//! How many connections are let in, in all and from one address.

mod connection;
mod descriptors;
mod refusal;

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use liget_engine::Lang;
use tokio::sync::Semaphore;

pub(crate) use connection::Connection;

use crate::observe::{self, Limit, Transport};
use crate::{Listener, lock};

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

/// Stands at all ports of a server.
pub(crate) struct Porter {
    limits: Limits,
    lang: Lang,
    inside: Arc<Mutex<Inside>>,
    refusing: Arc<Semaphore>,
}

#[derive(Default)]
struct Inside {
    total: usize,
    by_origin: HashMap<IpAddr, usize>,
}

/// One connection's share of the limits.
struct Pass {
    inside: Arc<Mutex<Inside>>,
    origin: IpAddr,
}

impl Porter {
    pub(crate) fn new(limits: Limits, lang: Lang) -> Self {
        let limits = Limits { connections: descriptors::make_room_for(limits.connections), ..limits };
        Self { limits, lang, inside: Arc::default(), refusing: Arc::new(Semaphore::new(MAX_REFUSING)) }
    }

    pub(crate) fn capacity(&self) -> usize {
        self.limits.connections
    }

    /// The next connection that is within the limits; the others are told why not. It can be cancelled.
    pub(crate) async fn next(&self, listener: &Listener, transport: Transport) -> Connection {
        loop {
            let (stream, peer) = listener.next().await;
            match self.admit(peer.ip()) {
                Ok(pass) => return Connection::new(stream, pass, observe::Stay::begin(transport, peer)),
                Err(limit) => {
                    observe::turned_away(limit, transport, peer);
                    let refusal = refusal::Refusal { limit, transport, lang: self.lang };
                    match Arc::clone(&self.refusing).try_acquire_owned() {
                        Ok(turn) => drop(tokio::spawn(async move { (refusal.deliver(stream).await, turn) })),
                        Err(_) => refusal.deliver_at_once(&stream),
                    }
                }
            }
        }
    }

    fn admit(&self, address: IpAddr) -> Result<Pass, Limit> {
        let (origin, mut inside) = (origin_of(address), lock(&self.inside));
        if inside.total >= self.limits.connections {
            return Err(Limit::Connections);
        }
        if !origin.is_loopback() && inside.by_origin.get(&origin).is_some_and(|open| *open >= self.limits.per_address) {
            return Err(Limit::Address);
        }
        inside.total += 1;
        *inside.by_origin.entry(origin).or_default() += 1;
        Ok(Pass { inside: Arc::clone(&self.inside), origin })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut inside = lock(&self.inside);
        inside.total -= 1;
        match inside.by_origin.get_mut(&self.origin) {
            Some(open @ 2..) => *open -= 1,
            _ => drop(inside.by_origin.remove(&self.origin)),
        }
    }
}

/// In IPv6, one machine can use any address of its /64.
fn origin_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admit(porter: &Porter, address: &str) -> Result<Pass, Limit> {
        porter.admit(address.parse().unwrap())
    }

    #[test]
    fn an_address_has_a_share_and_loopback_meets_only_the_total() {
        let porter = Porter::new(Limits { connections: 5, per_address: 1 }, Lang::En);
        let passes =
            ["192.0.2.1", "2001:db8::1", "127.0.0.1", "::ffff:127.0.0.1"].map(|it| admit(&porter, it).unwrap());
        for same in ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::2"] {
            assert_eq!(admit(&porter, same).err(), Some(Limit::Address), "{same}");
        }
        let last = admit(&porter, "192.0.2.2").unwrap();
        assert_eq!(admit(&porter, "::1").err(), Some(Limit::Connections));
        drop((passes, last));
        assert!(admit(&porter, "192.0.2.1").is_ok());
        assert!(lock(&porter.inside).by_origin.is_empty());
    }

    #[test]
    fn a_class_behind_one_address_fits_with_three_tabs_and_six_requests_each() {
        let porter = Porter { limits: Limits::DEFAULT, ..Porter::new(Limits::DEFAULT, Lang::En) };
        assert!((0..200 * (3 + 6)).map(|_| admit(&porter, "192.0.2.1")).collect::<Result<Vec<_>, _>>().is_ok());
    }
}
