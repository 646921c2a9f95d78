//! The addresses to give to a server's users.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// Where a server that is bound to `bound` can be reached, likeliest first. Never empty.
pub fn reachable_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    choose(bound, interfaces.iter().filter(|it| !it.is_link_local()).map(if_addrs::Interface::ip))
}

/// Loopback is the last resort: a peer that joins a tracker through it cannot be reached by the others.
fn choose(bound: SocketAddr, own: impl Iterator<Item = IpAddr>) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut ips: Vec<_> = own.filter(|ip| !ip.is_loopback() && (ip.is_ipv4() || bound.is_ipv6())).collect();
    // The ranges that homes and schools use come before those of containers and tunnels.
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 10 => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    });
    if ips.is_empty() {
        ips.push(if bound.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wildcard_stands_for_the_addresses_on_the_network() {
        for (bound, shown) in [("0.0.0.0:9", "192.0.2.2:9"), ("127.0.0.1:9", "127.0.0.1:9"), ("[::]:9", "192.0.2.2:9")]
        {
            let own = ["127.0.0.1", "192.0.2.2", "::1"].into_iter().map(|ip| ip.parse().unwrap());
            assert_eq!(choose(bound.parse().unwrap(), own), [shown.parse().unwrap()]);
        }
    }
}
