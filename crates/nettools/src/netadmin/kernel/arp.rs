//! The ARP table.

use std::net::Ipv4Addr;

use liget_engine::{ErrorCode, Refusal, Result, text};
use netlink_packet_core::{NLM_F_CREATE, NLM_F_REPLACE};
use netlink_packet_route::AddressFamily;
use netlink_packet_route::RouteNetlinkMessage::{DelNeighbour, GetNeighbour, NewNeighbour};
use netlink_packet_route::link::LinkLayerType;
use netlink_packet_route::neighbour::{NeighbourAddress, NeighbourAttribute, NeighbourMessage, NeighbourState};

use super::links::{Link, hex};
use super::{Kernel, attribute, explain};

impl Kernel {
    /// Without the entries for broadcast and multicast addresses, which `arp` hides too.
    pub(super) fn neighbours(&mut self) -> Result<Vec<NeighbourMessage>> {
        let mut request = NeighbourMessage::default();
        request.header.family = AddressFamily::Inet;
        let answers = self.netlink.dump(GetNeighbour(request)).map_err(explain)?;
        let entries =
            answers.into_iter().filter_map(|it| if let NewNeighbour(entry) = it { Some(entry) } else { None });
        Ok(entries
            .filter(|entry| !matches!(entry.header.state, NeighbourState::Noarp | NeighbourState::None))
            .collect())
    }

    pub(super) fn show_arp(&mut self) -> Result<Vec<String>> {
        let links = self.links()?;
        Ok(self.neighbours()?.iter().filter_map(|entry| row(entry, &links)).collect())
    }

    pub(super) fn add_arp(&mut self, address: Ipv4Addr, mac: [u8; 6]) -> Result<()> {
        let (gateway, way) = self.route_to(address)?;
        if let Some(gateway) = gateway {
            let (address, gateway) = (address.to_string(), gateway.to_string());
            return Err(Refusal::illegal(text!("behind-gateway", address, gateway)));
        }
        let link = self.links()?.into_iter().find(|link| Some(link.index) == way && link.kind == LinkLayerType::Ether);
        let link = link.ok_or_else(|| Refusal::illegal(text!("not-on-ethernet", address = address.to_string())))?;
        let mut request = request_for(address, link.index);
        request.header.state = NeighbourState::Permanent;
        request.attributes.push(NeighbourAttribute::LinkLayerAddress(mac.into()));
        self.netlink.change(NewNeighbour(request), NLM_F_CREATE | NLM_F_REPLACE).map_err(explain)
    }

    /// On whichever links have it.
    pub(super) fn delete_arp(&mut self, address: Ipv4Addr) -> Result<()> {
        let mut entries = self.neighbours()?;
        entries.retain(|entry| address_of(entry) == Some(address));
        if entries.is_empty() {
            return Err(ErrorCode::NotFound.because(text!("no-such-arp-entry", address = address.to_string())));
        }
        let mut requests = entries.iter().map(|entry| DelNeighbour(request_for(address, entry.header.ifindex)));
        requests.try_for_each(|request| self.netlink.change(request, 0)).map_err(explain)
    }
}

fn request_for(address: Ipv4Addr, link_index: u32) -> NeighbourMessage {
    let mut request = NeighbourMessage::default();
    request.header.family = AddressFamily::Inet;
    request.header.ifindex = link_index;
    request.attributes.push(NeighbourAttribute::Destination(NeighbourAddress::Inet(address)));
    request
}

fn address_of(entry: &NeighbourMessage) -> Option<Ipv4Addr> {
    attribute!(entry, NeighbourAttribute::Destination(NeighbourAddress::Inet(address)) => *address)
}

fn row(entry: &NeighbourMessage, links: &[Link]) -> Option<String> {
    let link = links.iter().find(|link| link.index == entry.header.ifindex)?;
    let kind = if link.kind == LinkLayerType::Ether { "ether" } else { "unspec" };
    let mac = attribute!(entry, NeighbourAttribute::LinkLayerAddress(mac) => format!("{} [{kind}]", hex(mac, ":")));
    let permanent = if entry.header.state == NeighbourState::Permanent { " PERM" } else { "" };
    Some(format!(
        "? ({}) at {}{permanent} on {}",
        address_of(entry)?,
        mac.as_deref().unwrap_or("<incomplete>"),
        link.name
    ))
}
