//! The address that an invitation should hold.

use liget_engine::Lang;
use liget_engine::protocol::HallInfo;

use super::{Hall, HallListeners};

impl HallListeners {
    /// The page's address for people on other machines, ending in a slash, if they can reach it.
    pub fn url_for_others(&self) -> Option<String> {
        if let Some(url) = &self.public_url {
            return Some(format!("{}/", url.trim_end_matches('/')));
        }
        Some(format!("http://{}/", self.http.as_ref()?.address_for_others()?))
    }

    pub(super) fn info(&self, lang: Lang) -> HallInfo {
        let is_loopback = self.http.as_ref().is_some_and(|listener| listener.address().ip().is_loopback());
        let telnet_port = self.telnet.as_ref().map(|listener| listener.address().port());
        HallInfo {
            url: self.url_for_others(),
            loopback: is_loopback && self.public_url.is_none(),
            telnet_port,
            lang,
            pages: crate::http::page_names(),
        }
    }
}

impl Hall {
    pub(crate) fn link_to(&self, code: &str) -> Option<String> {
        let base = self.info.url.clone().or_else(|| Some(format!("http://{}/", self.http_address?)))?;
        Some(format!("{base}t/{code}"))
    }
}
