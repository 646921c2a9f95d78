//! Replacing an interface's address, wholly or not at all.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

use liget_engine::{Refusal, Result, harmless, text};
use netlink_packet_core::{NLM_F_APPEND, NLM_F_CREATE, NLM_F_EXCL};
use netlink_packet_route::AddressFamily;
use netlink_packet_route::RouteNetlinkMessage::{self, DelAddress, GetAddress, NewAddress, NewNeighbour, NewRoute};
use netlink_packet_route::address::{AddressAttribute, AddressMessage, AddressScope};
use netlink_packet_route::link::LinkFlags;
use netlink_packet_route::neighbour::NeighbourState;
use netlink_packet_route::route::{RouteFlags, RouteProtocol};

use super::links::Link;
use super::routes::next_hop;
use super::{Kernel, attribute, explain};
use crate::netadmin::command::{Addressing, Prefix};

/// What `ifconfig` shows of an IPv4 address.
#[derive(PartialEq, Eq)]
pub(super) struct Inet {
    /// The device's name, or an alias.
    pub label: String,
    pub address: Ipv4Addr,
    pub prefix: Prefix,
    pub broadcast: Option<Ipv4Addr>,
    /// The other end of a point-to-point link; elsewhere the address itself.
    pub peer: Ipv4Addr,
}

impl Inet {
    pub fn read(message: &AddressMessage) -> Option<Self> {
        let address = attribute!(message, AddressAttribute::Local(IpAddr::V4(address)) => *address)?;
        Some(Self {
            label: attribute!(message, AddressAttribute::Label(label) => harmless(label))?,
            address,
            prefix: Prefix(message.header.prefix_len),
            broadcast: attribute!(message, AddressAttribute::Broadcast(broadcast) => *broadcast),
            peer: attribute!(message, AddressAttribute::Address(IpAddr::V4(peer)) => *peer).unwrap_or(address),
        })
    }

    /// Fills in what the command leaves out. `None` if neither it nor the interface has an address.
    fn planned(link: &Link, label: &str, old: Option<&Self>, to: &Addressing) -> Option<Self> {
        let address = to.address.or(old.map(|old| old.address))?;
        let kept = old.filter(|old| old.address == address);
        let is_point_to_point = link.flags.contains(LinkFlags::Pointopoint);
        let usual_prefix = if is_point_to_point { Prefix::HOST } else { Prefix::classful(address) };
        let prefix = to.prefix.or(kept.map(|kept| kept.prefix)).unwrap_or(usual_prefix);
        let usual_broadcast = match kept {
            Some(kept) if kept.prefix == prefix => kept.broadcast,
            _ => (link.flags.contains(LinkFlags::Broadcast) && prefix.0 < 31).then(|| address | !prefix.mask()),
        };
        let (broadcast, peer) = (to.broadcast.or(usual_broadcast), kept.map_or(address, |kept| kept.peer));
        Some(Self { label: label.to_owned(), address, prefix, broadcast, peer })
    }

    fn message(&self, link: &Link) -> AddressMessage {
        let mut message = AddressMessage::default();
        message.header.family = AddressFamily::Inet;
        message.header.index = link.index;
        message.header.prefix_len = self.prefix.0;
        message.header.scope = if self.address.is_loopback() { AddressScope::Host } else { AddressScope::Universe };
        message.attributes = vec![
            AddressAttribute::Local(self.address.into()),
            AddressAttribute::Address(self.peer.into()),
            AddressAttribute::Label(self.label.clone()),
        ];
        message.attributes.extend(self.broadcast.map(AddressAttribute::Broadcast));
        message
    }
}

impl Kernel {
    pub(super) fn addresses(&mut self) -> Result<Vec<AddressMessage>> {
        let answers = self.netlink.dump(GetAddress(AddressMessage::default())).map_err(explain)?;
        Ok(answers
            .into_iter()
            .filter_map(|it| if let NewAddress(address) = it { Some(address) } else { None })
            .collect())
    }

    /// Like `ifconfig`, it replaces the interface's first address, and brings the interface up.
    pub(super) fn set_address(&mut self, interface: &str, to: &Addressing) -> Result<()> {
        let link = self.link(interface)?;
        let addresses = self.addresses()?;
        let old = addresses.iter().filter_map(Inet::read).find(|inet| inet.label == interface);
        let new = Inet::planned(&link, interface, old.as_ref(), to)
            .ok_or_else(|| Refusal::illegal(text!("has-no-address", interface)))?;
        if old.as_ref() == Some(&new) {
            return self.bring_up(&link).map_err(explain);
        }
        let restore_requests = self.restore_requests(&link, addresses)?;
        // Adding first would not do: in the same subnet the new address would be a secondary, and go with the old.
        if let Some(old) = &old {
            self.netlink.change(DelAddress(old.message(&link)), 0).map_err(explain)?;
        }
        self.install(&link, &new).map_err(|error| {
            let refusal = explain(error);
            if old.is_none() || self.restore(restore_requests) {
                return refusal;
            }
            refusal.code.because(text!("not-restored", why = refusal.why))
        })
    }

    fn install(&mut self, link: &Link, inet: &Inet) -> io::Result<()> {
        self.netlink.change(NewAddress(inet.message(link)), NLM_F_CREATE | NLM_F_EXCL)?;
        self.bring_up(link).or_else(|error| self.netlink.change(DelAddress(inet.message(link)), 0).and(Err(error)))
    }

    /// Requests that bring back all that the kernel may drop with an address, in an order that it accepts.
    fn restore_requests(
        &mut self,
        link: &Link,
        mut addresses: Vec<AddressMessage>,
    ) -> Result<Vec<RouteNetlinkMessage>> {
        addresses.retain(|address| address.header.index == link.index && address.header.family == AddressFamily::Inet);
        let mut routes = self.routes()?;
        routes.retain(|route| route.header.protocol != RouteProtocol::Kernel && next_hop(route).1 == Some(link.index));
        // A gateway must be reachable before a route can use it.
        routes.sort_by_key(|route| next_hop(route).0.is_some());
        // The other flags report a state, and are refused in a request.
        routes.iter_mut().for_each(|route| route.header.flags &= RouteFlags::Onlink);
        let mut neighbours = self.neighbours()?;
        neighbours
            .retain(|entry| entry.header.ifindex == link.index && entry.header.state == NeighbourState::Permanent);
        let requests = addresses.into_iter().map(NewAddress).chain(routes.into_iter().map(NewRoute));
        Ok(requests.chain(neighbours.into_iter().map(NewNeighbour)).collect())
    }

    /// Returns whether everything is back.
    fn restore(&mut self, restore_requests: Vec<RouteNetlinkMessage>) -> bool {
        let mut is_whole = true;
        for request in restore_requests {
            if let Err(error) = self.netlink.change(request.clone(), NLM_F_CREATE | NLM_F_APPEND)
                && error.kind() != io::ErrorKind::AlreadyExists
            {
                tracing::error!(%error, ?request, "cannot undo a failed change");
                is_whole = false;
            }
        }
        is_whole
    }
}
