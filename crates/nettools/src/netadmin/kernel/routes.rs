//! The main IPv4 routing table.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::net::Ipv4Addr;

use liget_engine::{ErrorCode, Refusal, Result, Text, text};
use netlink_packet_core::NLM_F_CREATE;
use netlink_packet_route::AddressFamily;
use netlink_packet_route::RouteNetlinkMessage::{DelRoute, GetRoute, NewRoute};
use netlink_packet_route::route::RouteAddress::Inet;
use netlink_packet_route::route::{RouteAttribute, RouteHeader, RouteMessage, RouteProtocol, RouteScope, RouteType};

use super::links::Link;
use super::{Kernel, attribute, explain};
use crate::netadmin::command::{Prefix, Route};

const HEADING: [&str; 2] =
    ["Kernel IP routing table", "Destination     Gateway         Genmask         Flags Metric Ref    Use Iface"];

const MAX_CHOICES: usize = 10;

impl Kernel {
    /// Those of all tables.
    pub(super) fn routes(&mut self) -> Result<Vec<RouteMessage>> {
        let mut request = RouteMessage::default();
        request.header.address_family = AddressFamily::Inet;
        let answers = self.netlink.dump(GetRoute(request)).map_err(explain)?;
        Ok(answers.into_iter().filter_map(|it| if let NewRoute(route) = it { Some(route) } else { None }).collect())
    }

    fn main_routes(&mut self) -> Result<Vec<RouteMessage>> {
        Ok(self.routes()?.into_iter().filter(|route| route.header.table == RouteHeader::RT_TABLE_MAIN).collect())
    }

    pub(super) fn show_routes(&mut self) -> Result<Vec<String>> {
        let (links, routes) = (self.links()?, self.main_routes()?);
        Ok(HEADING.map(String::from).into_iter().chain(routes.iter().map(|route| row(route, &links))).collect())
    }

    /// The gateway that packets for `address` go through, and the index of the link that they leave on.
    pub(super) fn route_to(&mut self, address: Ipv4Addr) -> Result<(Option<Ipv4Addr>, Option<u32>)> {
        let answers = self.netlink.ask(GetRoute(request_for(address, Prefix::HOST))).map_err(explain)?;
        let way = answers.iter().find_map(|it| if let NewRoute(route) = it { Some(next_hop(route)) } else { None });
        Ok(way.unwrap_or_default())
    }

    pub(super) fn add_route(&mut self, route: &Route) -> Result<()> {
        let mut request = self.request(route)?;
        request.header.protocol = RouteProtocol::Boot;
        request.header.kind = RouteType::Unicast;
        request.header.scope = if route.gateway.is_some() { RouteScope::Universe } else { RouteScope::Link };
        self.netlink.change(NewRoute(request), NLM_F_CREATE).map_err(|error| match (error.kind(), route.gateway) {
            (ErrorKind::NetworkUnreachable, Some(gateway)) => {
                Refusal::illegal(text!("gateway-unreachable", gateway = gateway.to_string()))
            }
            _ => explain(error),
        })
    }

    pub(super) fn delete_route(&mut self, route: &Route) -> Result<()> {
        let mut request = self.request(route)?;
        let (gateway, link) = next_hop(&request);
        let mut found = self.main_routes()?;
        found.retain(|candidate| {
            destination(candidate) == route.network
                && route.prefix.is_none_or(|prefix| prefix.0 == candidate.header.destination_prefix_length)
                && (gateway.is_none() || gateway == next_hop(candidate).0)
                && (link.is_none() || link == next_hop(candidate).1)
        });
        // Otherwise a route without a gateway could never be told from one with a gateway on the same link.
        if link.is_some() && found.iter().any(|candidate| next_hop(candidate).0.is_none()) {
            found.retain(|candidate| next_hop(candidate).0.is_none());
        }
        let first = found.first().ok_or_else(|| ErrorCode::NotFound.because(text!("no-such-route")))?;
        // Routes that differ only in their metric are one choice, and the kernel deletes the one in use.
        let links = self.links()?;
        let choices: BTreeSet<String> = found.iter().map(|candidate| deletion(candidate, &links)).collect();
        if choices.len() > 1 {
            let choices = Text::join(choices.into_iter().take(MAX_CHOICES), "; ");
            return Err(Refusal::illegal(text!("which-route", choices)));
        }
        request.header.destination_prefix_length = first.header.destination_prefix_length;
        request.header.scope = first.header.scope;
        self.netlink.change(DelRoute(request), 0).map_err(explain)
    }

    fn request(&mut self, route: &Route) -> Result<RouteMessage> {
        let mut request = request_for(route.network, route.prefix.unwrap_or(Prefix::HOST));
        request.header.table = RouteHeader::RT_TABLE_MAIN;
        request.attributes.extend(route.gateway.map(|gateway| RouteAttribute::Gateway(Inet(gateway))));
        if let Some(interface) = &route.interface {
            request.attributes.push(RouteAttribute::Oif(self.link(interface)?.index));
        }
        Ok(request)
    }
}

fn request_for(network: Ipv4Addr, prefix: Prefix) -> RouteMessage {
    let mut request = RouteMessage::default();
    request.header.address_family = AddressFamily::Inet;
    request.header.destination_prefix_length = prefix.0;
    request.attributes.push(RouteAttribute::Destination(Inet(network)));
    request
}

fn destination(route: &RouteMessage) -> Ipv4Addr {
    attribute!(route, RouteAttribute::Destination(Inet(network)) => *network).unwrap_or(Ipv4Addr::UNSPECIFIED)
}

/// The gateway and the link's index; of several, the first.
pub(super) fn next_hop(route: &RouteMessage) -> (Option<Ipv4Addr>, Option<u32>) {
    match attribute!(route, RouteAttribute::MultiPath(hops) => hops.first()).flatten() {
        Some(hop) => (attribute!(hop, RouteAttribute::Gateway(Inet(gateway)) => *gateway), Some(hop.interface_index)),
        None => (
            attribute!(route, RouteAttribute::Gateway(Inet(gateway)) => *gateway),
            attribute!(route, RouteAttribute::Oif(index) => *index),
        ),
    }
}

fn name_of(index: Option<u32>, links: &[Link]) -> Option<&str> {
    links.iter().find(|link| Some(link.index) == index).map(|link| link.name.as_str())
}

/// The command that deletes this route.
fn deletion(route: &RouteMessage, links: &[Link]) -> String {
    let network = match route.header.destination_prefix_length {
        0 => "default".to_owned(),
        length => format!("-net {}/{length}", destination(route)),
    };
    let (gateway, index) = next_hop(route);
    let gateway = gateway.map(|gateway| format!(" gw {gateway}")).unwrap_or_default();
    let interface = name_of(index, links).map(|name| format!(" dev {name}")).unwrap_or_default();
    format!("route del {network}{gateway}{interface}")
}

fn row(route: &RouteMessage, links: &[Link]) -> String {
    let (network, prefix) = (destination(route), Prefix(route.header.destination_prefix_length));
    let (mask, host) = (prefix.mask(), if prefix == Prefix::HOST { "H" } else { "" });
    let metric = attribute!(route, RouteAttribute::Priority(metric) => *metric).unwrap_or(0);
    if matches!(route.header.kind, RouteType::Unreachable | RouteType::Prohibit) {
        return format!("{network:<15} -               {mask:<15} !{host:<4} {metric:<6} -        0 -");
    }
    let (gateway, index) = next_hop(route);
    let flags = format!("U{}{host}", if gateway.is_some() { "G" } else { "" });
    let gateway = gateway.unwrap_or(Ipv4Addr::UNSPECIFIED);
    let interface = name_of(index, links).unwrap_or("*");
    format!("{network:<15} {gateway:<15} {mask:<15} {flags:<5} {metric:<6} 0        0 {interface}")
}
