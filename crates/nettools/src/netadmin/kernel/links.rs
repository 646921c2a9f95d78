//! Network devices.

use std::io::{self, ErrorKind};

use liget_engine::{ErrorCode, Refusal, Result, Text, harmless, text};
use netlink_packet_route::RouteNetlinkMessage::{GetLink, NewLink, SetLink};
use netlink_packet_route::link::{LinkAttribute, LinkFlags, LinkLayerType, LinkMessage, Stats64};

use super::{Kernel, attribute, explain};

pub(super) struct Link {
    pub index: u32,
    pub name: String,
    pub kind: LinkLayerType,
    pub flags: LinkFlags,
    pub mtu: u32,
    pub queue_length: u32,
    pub hardware_address: Vec<u8>,
    pub counters: Stats64,
}

impl From<LinkMessage> for Link {
    fn from(link: LinkMessage) -> Self {
        Self {
            index: link.header.index,
            name: attribute!(link, LinkAttribute::IfName(name) => harmless(name)).unwrap_or_default(),
            kind: link.header.link_layer_type,
            flags: link.header.flags,
            mtu: attribute!(link, LinkAttribute::Mtu(mtu) => *mtu).unwrap_or_default(),
            queue_length: attribute!(link, LinkAttribute::TxQueueLen(length) => *length).unwrap_or_default(),
            hardware_address: attribute!(link, LinkAttribute::Address(bytes) => bytes.clone()).unwrap_or_default(),
            counters: attribute!(link, LinkAttribute::Stats64(counters) => *counters).unwrap_or_default(),
        }
    }
}

impl Kernel {
    /// By name, with `eth2` before `eth10`.
    pub(super) fn links(&mut self) -> Result<Vec<Link>> {
        let answers = self.netlink.dump(GetLink(LinkMessage::default())).map_err(explain)?;
        let mut links: Vec<Link> = answers
            .into_iter()
            .filter_map(|it| if let NewLink(link) = it { Some(link.into()) } else { None })
            .collect();
        links.sort_by_cached_key(|Link { name, .. }| {
            (name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), name.len(), name.clone())
        });
        Ok(links)
    }

    /// An alias, such as `eth0:1`, names its device.
    pub(super) fn link(&mut self, interface: &str) -> Result<Link> {
        let device = interface.split_once(':').map_or(interface, |(device, _)| device);
        let mut links = self.links()?;
        match links.iter().position(|link| link.name == device) {
            Some(found) => Ok(links.swap_remove(found)),
            None => {
                let known = Text::join(links.iter().map(|link| &link.name), ", ");
                Err(ErrorCode::NotFound.because(text!("no-such-device", interface, known)))
            }
        }
    }

    pub(super) fn set_mtu(&mut self, interface: &str, mtu: u32) -> Result<()> {
        let mut request = LinkMessage::default();
        request.header.index = self.link(interface)?.index;
        request.attributes.push(LinkAttribute::Mtu(mtu));
        self.netlink.change(SetLink(request), 0).map_err(|error| match error.kind() {
            ErrorKind::InvalidInput => Refusal::illegal(text!("mtu-out-of-range", mtu = mtu.to_string())),
            _ => explain(error),
        })
    }

    pub(super) fn bring_up(&mut self, link: &Link) -> io::Result<()> {
        let mut request = LinkMessage::default();
        request.header.index = link.index;
        (request.header.flags, request.header.change_mask) = (LinkFlags::Up, LinkFlags::Up);
        self.netlink.change(SetLink(request), 0)
    }
}

pub(super) fn hex(bytes: &[u8], separator: &str) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(separator)
}
