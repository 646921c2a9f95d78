//! What `ifconfig` prints.

use std::net::{IpAddr, Ipv4Addr};

use liget_engine::{ErrorCode, Result, text};
use netlink_packet_route::address::{AddressAttribute, AddressMessage, AddressScope};
use netlink_packet_route::link::{LinkFlags, LinkLayerType, Stats64};

use super::addressing::Inet;
use super::links::{Link, hex};
use super::{Kernel, attribute};

const FLAG_NAMES: [(LinkFlags, &str); 14] = [
    (LinkFlags::Up, "UP"),
    (LinkFlags::Broadcast, "BROADCAST"),
    (LinkFlags::Debug, "DEBUG"),
    (LinkFlags::Loopback, "LOOPBACK"),
    (LinkFlags::Pointopoint, "POINTOPOINT"),
    (LinkFlags::Notrailers, "NOTRAILERS"),
    (LinkFlags::Running, "RUNNING"),
    (LinkFlags::Noarp, "NOARP"),
    (LinkFlags::Promisc, "PROMISC"),
    (LinkFlags::Allmulti, "ALLMULTI"),
    (LinkFlags::Port, "SLAVE"),
    (LinkFlags::Controller, "MASTER"),
    (LinkFlags::Multicast, "MULTICAST"),
    (LinkFlags::Dynamic, "DYNAMIC"),
];

impl Kernel {
    pub(super) fn show_interfaces(&mut self, also_down: bool) -> Result<Vec<String>> {
        let (links, addresses) = (self.links()?, self.addresses()?);
        let mut lines = Vec::new();
        for link in links.iter().filter(|link| also_down || link.flags.contains(LinkFlags::Up)) {
            let own = addresses.iter().filter(|address| address.header.index == link.index);
            let mut labels: Vec<String> = own.filter_map(Inet::read).map(|inet| inet.label).collect();
            labels.push(link.name.clone());
            labels.sort();
            labels.dedup();
            lines.extend(labels.iter().flat_map(|label| describe(link, label, &addresses)));
        }
        Ok(lines)
    }

    pub(super) fn show_interface(&mut self, interface: &str) -> Result<Vec<String>> {
        let (link, addresses) = (self.link(interface)?, self.addresses()?);
        if link.name != interface && !addresses.iter().filter_map(Inet::read).any(|inet| inet.label == interface) {
            return Err(ErrorCode::NotFound.because(text!("has-no-address", interface)));
        }
        Ok(describe(&link, interface, &addresses))
    }
}

/// `label` is the link's name, or an alias, which has only an IPv4 address of its own.
fn describe(link: &Link, label: &str, addresses: &[AddressMessage]) -> Vec<String> {
    let (own, is_device) = (addresses.iter().filter(|address| address.header.index == link.index), label == link.name);
    let mut details = Vec::new();
    details.extend(own.clone().filter_map(Inet::read).find(|inet| inet.label == label).map(|it| inet_line(link, &it)));
    details.extend(own.filter(|_| is_device).filter_map(inet6_line));
    details.push(hardware_line(link));
    details.extend(is_device.then(|| counter_lines(&link.counters)).into_iter().flatten());

    let names: Vec<&str> = FLAG_NAMES.iter().filter(|(flag, _)| link.flags.contains(*flag)).map(|it| it.1).collect();
    // net-tools sees only the low 16 bits, as a signed number.
    let heading = format!("{label}: flags={}<{}>  mtu {}", link.flags.bits() as i16, names.join(","), link.mtu);
    [heading].into_iter().chain(details.iter().map(|line| format!("        {line}"))).chain([String::new()]).collect()
}

fn inet_line(link: &Link, inet: &Inet) -> String {
    let mut line = format!("inet {}  netmask {}", inet.address, inet.prefix.mask());
    if link.flags.contains(LinkFlags::Broadcast) {
        line += &format!("  broadcast {}", inet.broadcast.unwrap_or(Ipv4Addr::UNSPECIFIED));
    }
    if link.flags.contains(LinkFlags::Pointopoint) {
        line += &format!("  destination {}", inet.peer);
    }
    line
}

fn inet6_line(message: &AddressMessage) -> Option<String> {
    let address = attribute!(message, AddressAttribute::Local(IpAddr::V6(address)) => address)
        .or(attribute!(message, AddressAttribute::Address(IpAddr::V6(address)) => address))?;
    let scope = match message.header.scope {
        AddressScope::Host => "0x10<host>",
        AddressScope::Link => "0x20<link>",
        AddressScope::Site => "0x40<site>",
        _ => "0x0<global>",
    };
    Some(format!("inet6 {address}  prefixlen {}  scopeid {scope}", message.header.prefix_len))
}

fn hardware_line(link: &Link) -> String {
    let (address, title) = match link.kind {
        LinkLayerType::Ether => (format!("ether {}", hex(&link.hardware_address, ":")), "Ethernet"),
        LinkLayerType::Loopback => ("loop".to_owned(), "Local Loopback"),
        LinkLayerType::Ppp => ("ppp".to_owned(), "Point-to-Point Protocol"),
        LinkLayerType::Sit => ("sit".to_owned(), "IPv6-in-IPv4"),
        LinkLayerType::Tunnel => ("tunnel ".to_owned(), "IPIP Tunnel"),
        _ => {
            let mut bytes = link.hardware_address.clone();
            bytes.resize(16, 0);
            (format!("unspec {}", hex(&bytes, "-").to_uppercase()), "UNSPEC")
        }
    };
    format!("{address}  txqueuelen {}  ({title})", link.queue_length)
}

/// The sums are those of `/proc/net/dev`, which net-tools reads.
fn counter_lines(counted: &Stats64) -> [String; 4] {
    let sum = |counts: &[u64]| counts.iter().copied().fold(0, u64::wrapping_add);
    let Stats64 { rx_packets, rx_bytes, rx_errors, rx_fifo_errors, collisions, .. } = *counted;
    let Stats64 { tx_packets, tx_bytes, tx_errors, tx_fifo_errors, tx_dropped, .. } = *counted;
    let rx_dropped = sum(&[counted.rx_dropped, counted.rx_missed_errors]);
    let frame =
        sum(&[counted.rx_length_errors, counted.rx_over_errors, counted.rx_crc_errors, counted.rx_frame_errors]);
    let carrier = sum(&[
        counted.tx_carrier_errors,
        counted.tx_aborted_errors,
        counted.tx_window_errors,
        counted.tx_heartbeat_errors,
    ]);
    [
        format!("RX packets {rx_packets}  bytes {rx_bytes} ({})", size(rx_bytes)),
        format!("RX errors {rx_errors}  dropped {rx_dropped}  overruns {rx_fifo_errors}  frame {frame}"),
        format!("TX packets {tx_packets}  bytes {tx_bytes} ({})", size(tx_bytes)),
        format!(
            "TX errors {tx_errors}  dropped {tx_dropped} overruns {tx_fifo_errors}  carrier {carrier}  \
             collisions {collisions}"
        ),
    ]
}

/// Rounded down to a tenth.
fn size(bytes: u64) -> String {
    let units = [(60, "EiB"), (50, "PiB"), (40, "TiB"), (30, "GiB"), (20, "MiB"), (10, "KiB")];
    let (shift, unit) = units.into_iter().find(|(shift, _)| bytes > 1 << shift).unwrap_or((0, "B"));
    let tenths = (u128::from(bytes) * 10) >> shift;
    format!("{}.{} {unit}", tenths / 10, tenths % 10)
}

#[cfg(test)]
mod tests {
    #[test]
    fn sizes_are_rounded_down_and_never_overflow() {
        assert_eq!([0, 1024, 2047, u64::MAX].map(super::size), ["0.0 B", "1024.0 B", "1.9 KiB", "15.9 EiB"]);
    }
}
