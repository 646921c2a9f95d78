//! A trusted proxy's connection, which counts against the address of whoever it speaks for.

use std::net::SocketAddr;
use std::sync::Arc;

use liget_engine::{Lang, text};
use liget_observe::{self as observe, Limit, Transport};
use parking_lot::Mutex;

use super::{ConnectionLimiter, Counts, origin_of};
use crate::proxies::TrustedProxies;

pub struct Forwarded {
    proxies: Arc<TrustedProxies>,
    counts: Arc<Mutex<Counts>>,
    per_address: usize,
    lang: Lang,
    proxy: SocketAddr,
    /// That of the latest request, as a proxy may use one connection for one client after another.
    client: Mutex<Option<SocketAddr>>,
}

impl Forwarded {
    pub(super) fn new(limiter: &ConnectionLimiter, proxy: SocketAddr) -> Self {
        let (proxies, counts) = (Arc::clone(&limiter.proxies), Arc::clone(&limiter.counts));
        let (per_address, lang) = (limiter.limits.per_address, limiter.lang);
        Self { proxies, counts, per_address, lang, proxy, client: Mutex::default() }
    }

    /// The client of a request with these `X-Forwarded-For` lines, or the words that say that it is over its limit.
    pub fn admit<'a>(&self, lines: impl DoubleEndedIterator<Item = &'a [u8]>) -> Result<SocketAddr, String> {
        let client = self.proxies.client(self.proxy, lines);
        self.release();
        if !self.counts.lock().enter(origin_of(client.ip()), self.per_address) {
            observe::connection_refused(Limit::Address, Transport::Http, client);
            return Err(text!("too-many-from-address").in_lang(self.lang));
        }
        *self.client.lock() = Some(client);
        Ok(client)
    }

    fn release(&self) {
        if let Some(client) = self.client.lock().take() {
            self.counts.lock().leave(origin_of(client.ip()));
        }
    }
}

impl Drop for Forwarded {
    fn drop(&mut self) {
        self.release();
    }
}
