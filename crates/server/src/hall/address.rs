//! The address that an invitation should hold.

use std::net::{IpAddr, SocketAddr};

use liget_engine::Lang;
use liget_engine::protocol::HallInfo;

use super::{Hall, HallListeners};
use crate::Listener;

impl HallListeners {
    /// The page's address for people on other machines, ending in a slash, if they can reach it.
    pub fn url_for_others(&self) -> Option<String> {
        if let Some(url) = &self.public_url {
            return Some(format!("{}/", url.trim_end_matches('/')));
        }
        let bound = self.http.as_ref().map(Listener::address).filter(|address| !address.ip().is_loopback())?;
        let ip = if bound.ip().is_unspecified() { address_on_network()? } else { bound.ip() };
        Some(format!("http://{}/", SocketAddr::new(ip, bound.port())))
    }

    pub(super) fn info(&self, lang: Lang) -> HallInfo {
        let is_loopback = self.http.as_ref().is_some_and(|listener| listener.address().ip().is_loopback());
        let telnet_port = self.telnet.as_ref().map(|listener| listener.address().port());
        HallInfo { url: self.url_for_others(), loopback: is_loopback && self.public_url.is_none(), telnet_port, lang }
    }
}

impl Hall {
    pub(crate) fn link_to(&self, code: &str) -> Option<String> {
        let base = self.info.url.clone().or_else(|| Some(format!("http://{}/", self.http_address?)))?;
        Some(format!("{base}t/{code}"))
    }
}

/// Prefers the ranges that homes and schools use to those of containers and tunnels.
fn address_on_network() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(|it| !it.is_loopback() && !it.is_link_local());
    interfaces.map(|interface| interface.ip()).min_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 10 => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    })
}
