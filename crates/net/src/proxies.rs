//! The proxies that are believed when they say who their client is.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use ipnet::IpNet;

/// One address, or a range such as `10.0.0.0/8`.
#[derive(Clone, Copy, Debug)]
pub struct AddressRange(IpNet);

impl FromStr for AddressRange {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let range = word.parse().ok().or_else(|| Some(parse_ip(word)?.into()));
        range.map(Self).ok_or("give an IP address or a range, such as 127.0.0.1 or 10.0.0.0/8")
    }
}

#[derive(Default)]
pub(crate) struct TrustedProxies(pub Vec<AddressRange>);

impl TrustedProxies {
    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|range| range.0.contains(&address.to_canonical()) || range.0.contains(&address))
    }

    /// Who is behind `peer`, by the lines of `X-Forwarded-For`. The port is 0 unless a proxy has named it.
    ///
    /// Each proxy appends its own peer, so the list is read from the right, and only for as long as a trusted proxy
    /// wrote it. It is split as bytes, so that nothing that a client puts in front can spoil the rest.
    pub fn client<'a>(&self, peer: SocketAddr, lines: impl DoubleEndedIterator<Item = &'a [u8]>) -> SocketAddr {
        let entries = lines.rev().flat_map(|line| line.rsplit(|byte| *byte == b',')).map(<[u8]>::trim_ascii);
        let mut hops = entries.filter(|entry| !entry.is_empty()).map_while(parse_hop);
        let mut client = peer;
        while self.contains(client.ip())
            && let Some(hop) = hops.next()
        {
            client = hop;
        }
        client
    }
}

fn parse_hop(entry: &[u8]) -> Option<SocketAddr> {
    let entry = str::from_utf8(entry).ok()?;
    let with_port = entry.parse().ok().map(|hop: SocketAddr| (hop.ip().to_canonical(), hop.port()));
    with_port.or_else(|| Some((parse_ip(entry)?, 0))).map(SocketAddr::from)
}

fn parse_ip(word: &str) -> Option<IpAddr> {
    let bare = word.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(word);
    bare.parse().ok().map(|address: IpAddr| address.to_canonical())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, lines: &[&[u8]]) -> String {
        let proxies = TrustedProxies(["127.0.0.1", "10.0.0.0/8", "fd00::/8"].map(|it| it.parse().unwrap()).into());
        proxies.client(peer.parse().unwrap(), lines.iter().copied()).to_string()
    }

    #[test]
    fn the_client_is_the_last_hop_that_is_no_trusted_proxy() {
        for (lines, expected) in [
            (&[&b"192.0.2.1"[..]][..], "192.0.2.1:0"),
            (&[b"198.51.100.9, 192.0.2.1, 10.1.2.3,fd00::1"], "192.0.2.1:0"),
            (&[b"198.51.100.9", b"192.0.2.1,", b"\t10.1.2.3 "], "192.0.2.1:0"),
            (&[b"\xff\xfe, 127.0.0.1, 192.0.2.1:4711"], "192.0.2.1:4711"),
            (&[b"[2001:db8::1]:4711"], "[2001:db8::1]:4711"),
            (&[b"[2001:db8::1]"], "[2001:db8::1]:0"),
            (&[b"2001:db8::1, ::ffff:10.0.0.1"], "[2001:db8::1]:0"),
            (&[b"::ffff:192.0.2.1"], "192.0.2.1:0"),
            (&[b"10.0.0.7, 10.0.0.8"], "10.0.0.7:0"),
        ] {
            assert_eq!(client("127.0.0.1:9", lines), expected);
            assert_eq!(client("[::ffff:10.0.0.1]:9", lines), expected);
        }
    }

    #[test]
    fn nothing_is_believed_from_others_or_from_beyond_an_entry_that_is_no_address() {
        assert_eq!(client("127.0.0.2:9", &[b"192.0.2.1, 127.0.0.1"]), "127.0.0.2:9");
        assert_eq!(client("127.0.0.1:9", &[]), "127.0.0.1:9");
        assert_eq!(client("127.0.0.1:9", &[b"192.0.2.1, unknown"]), "127.0.0.1:9");
        assert_eq!(client("127.0.0.1:9", &[b"192.0.2.1, 192.0.2.300, 10.0.0.1"]), "10.0.0.1:0");
    }

    #[test]
    fn a_range_is_an_address_with_an_optional_prefix_length() {
        for word in ["proxy.test", "10.0.0.0/33", "10.0.0", "127.0.0.1:80", ""] {
            assert!(word.parse::<AddressRange>().is_err(), "{word}");
        }
    }
}
