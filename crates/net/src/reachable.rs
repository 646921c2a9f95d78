//! The addresses to give to a server's users.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// How the interfaces of containers, virtual machines and tunnels begin.
const VIRTUAL: [&str; 12] =
    ["virbr", "docker", "br-", "veth", "vbox", "vmnet", "lxc", "lxd", "podman", "tun", "utun", "vEthernet"];

/// Where a server that is bound to `bound` can be reached now, likeliest first. Never empty.
pub fn reachable_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let (interfaces, routed) = (if_addrs::get_if_addrs().unwrap_or_default(), default_route_address());
    let usable = interfaces.iter().filter(|it| Some(it.ip()) == routed || it.is_oper_up() && !it.is_link_local());
    choose(bound, usable.map(|it| (it.name.as_str(), it.ip())), routed)
}

/// Connecting a UDP socket sends nothing: it only has the kernel pick a route. No network uses this address.
fn default_route_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(203, 0, 113, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Loopback is the last resort: a peer that joins a tracker through it cannot be reached by the others.
fn choose<'a>(
    bound: SocketAddr,
    own: impl Iterator<Item = (&'a str, IpAddr)>,
    routed: Option<IpAddr>,
) -> Vec<SocketAddr> {
    let mut own: Vec<_> = own.filter(|(_, ip)| !ip.is_loopback() && (ip.is_ipv4() || bound.is_ipv6())).collect();
    let is_virtual = |name: &str| VIRTUAL.iter().any(|start| name.starts_with(start));
    own.sort_by_key(|(name, ip)| (Some(*ip) != routed, is_virtual(name), ip.is_ipv6()));
    if own.is_empty() {
        own.push(("", if bound.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() }));
    }
    own.into_iter().map(|(_, ip)| SocketAddr::new(ip, bound.port())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(bound: &str, own: &[(&str, &str)], routed: Option<&str>) -> String {
        let own = own.iter().map(|(name, ip)| (*name, ip.parse().unwrap()));
        choose(bound.parse().unwrap(), own, routed.map(|ip| ip.parse().unwrap()))[0].to_string()
    }

    #[test]
    fn a_wildcard_stands_for_the_addresses_on_the_network() {
        let own = [("lo", "127.0.0.1"), ("eth0", "2001:db8::2"), ("eth0", "192.0.2.2"), ("lo", "::1")];
        assert_eq!(["0.0.0.0:9", "[::]:9"].map(|bound| first(bound, &own, None)), ["192.0.2.2:9"; 2]);
        assert_eq!(first("0.0.0.0:9", &own[..1], None), "127.0.0.1:9");
        assert_eq!(reachable_addresses(([127, 0, 0, 1], 9).into()), [([127, 0, 0, 1], 9).into()]);
    }

    #[test]
    fn the_default_route_comes_first_and_a_virtual_bridge_last() {
        let own = [("virbr0", "192.168.122.1"), ("eth0", "10.1.2.3"), ("wlan0", "172.20.0.7")];
        assert_eq!(first("0.0.0.0:9", &own, Some("172.20.0.7")), "172.20.0.7:9");
        assert_eq!(first("0.0.0.0:9", &own, None), "10.1.2.3:9");
    }
}
