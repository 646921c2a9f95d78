//! The address that an invitation should hold.

use std::net::SocketAddr;

use liget_engine::protocol::HallInfo;
use liget_net::reachable_addresses;

use crate::Hall;

/// Where a hall listens. What others should be told is worked out each time, as a laptop moves between networks.
#[derive(Default)]
pub struct Addresses {
    http: Option<SocketAddr>,
    telnet: Option<SocketAddr>,
    /// It ends in a slash.
    pub public_url: Option<String>,
}

impl Addresses {
    pub fn new(http: Option<SocketAddr>, telnet: Option<SocketAddr>, public_url: Option<&str>) -> Self {
        Self { http, telnet, public_url: public_url.map(|url| format!("{}/", url.trim_end_matches('/'))) }
    }

    fn likeliest_http(&self) -> Option<SocketAddr> {
        reachable_addresses(self.http?).first().copied()
    }

    pub fn url_for_others(&self) -> Option<String> {
        let direct = || self.likeliest_http().filter(|address| !address.ip().is_loopback());
        self.public_url.clone().or_else(|| Some(format!("http://{}/", direct()?)))
    }

    /// `path` does not start with a slash.
    pub(crate) fn link_to(&self, path: &str) -> Option<String> {
        let base = self.public_url.clone().or_else(|| Some(format!("http://{}/", self.likeliest_http()?)))?;
        Some(base + path)
    }
}

impl Hall {
    pub fn info(&self, pages: Vec<String>, client: String) -> HallInfo {
        let (addresses, is_public) = (&self.addresses, self.addresses.public_url.is_some());
        let is_loopback = |address: &SocketAddr| address.ip().is_loopback();
        HallInfo {
            url: addresses.url_for_others(),
            public_url: addresses.public_url.clone(),
            loopback: !is_public && addresses.http.as_ref().is_some_and(is_loopback),
            // A proxy passes on the web port alone.
            telnet_port: addresses.telnet.filter(|address| !(is_public && is_loopback(address))).map(|it| it.port()),
            lang: self.settings.lang,
            pages,
            client,
            push_key: self.push_key().to_owned(),
            chat: !self.terms.is_chat_off,
            invitation_only: self.terms.is_invitation_only,
        }
    }
}
