//! Where pushes may go. An endpoint is a stranger's word, and must not make the hall call any other server.

use std::str::FromStr;

use url::Url;

/// Those of Chrome and its kin, Chromium, Firefox, Safari and Edge. One that starts with a dot stands for all below it.
const BROWSERS: [&str; 5] =
    ["fcm.googleapis.com", "jmt17.google.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];

/// A push service that the operator allows.
#[derive(Clone, Debug)]
pub struct Origin(url::Origin);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let is_bare = |url: &Url| url.as_str() == url.origin().ascii_serialization() + "/";
        let url = Url::parse(word).ok().filter(|url| matches!(url.scheme(), "http" | "https") && is_bare(url));
        url.map(|url| Self(url.origin())).ok_or("give an address without a path, such as https://push.example.org")
    }
}

pub(crate) struct Services(pub Vec<Origin>);

impl Services {
    pub fn count(&self) -> usize {
        BROWSERS.len() + self.0.len()
    }

    /// The index of the endpoint's service, if it is one of these.
    pub fn find(&self, endpoint: &Url) -> Option<usize> {
        let is_plain_https = endpoint.scheme() == "https" && endpoint.port().is_none();
        let is_at = |host: &&str| {
            let domain = endpoint.domain().filter(|_| is_plain_https);
            domain.is_some_and(|domain| if host.starts_with('.') { domain.ends_with(host) } else { domain == *host })
        };
        let named = self.0.iter().map(|Origin(origin)| *origin == endpoint.origin());
        let index = BROWSERS.iter().map(is_at).chain(named).position(|is_it| is_it);
        index.filter(|_| endpoint.username().is_empty() && endpoint.password().is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_browsers_services_and_the_named_ones_are_found() {
        let services = Services(vec!["http://127.0.0.1:8123".parse().unwrap()]);
        let is_found = |endpoint| services.find(&Url::parse(endpoint).unwrap()).is_some();
        let allowed = [
            "https://fcm.googleapis.com/fcm/send/a",
            "https://updates.push.services.mozilla.com:443/wpush/v2/a",
            "https://WEB.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a",
            "http://127.0.0.1:8123/a",
        ];
        let refused = [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.other.test/a",
            "https://fcm.googleapis.com@other.test/a",
            "https://other.test\\@fcm.googleapis.com/a",
            "https://user@fcm.googleapis.com/a",
            "https://notpush.apple.com/a",
            "http://127.0.0.1:8124/a",
            "https://127.0.0.1:8123/a",
            "file:///a",
        ];
        assert_eq!((allowed.map(is_found), refused.map(is_found)), ([true; 5], [false; 10]));
    }

    #[test]
    fn an_origin_has_no_path() {
        let is_origin = |word: &str| word.parse::<Origin>().is_ok();
        assert!(["https://a.test", "http://[::1]:80/"].into_iter().all(is_origin));
        assert!(!["a.test", "https://a.test/push", "ftp://a.test", "https://me@a.test"].into_iter().any(is_origin));
    }
}
