//! Reads and changes the network configuration as net-tools does, with the same output.

mod addressing;
mod arp;
mod ifconfig;
mod links;
mod netlink;
mod routes;

use std::io;

use liget_engine::{ErrorCode, Refusal, Result, text};

use super::command::{Change, Query};
use netlink::Netlink;

/// The network of the namespace that it was opened in.
pub struct Kernel {
    netlink: Netlink,
}

impl Kernel {
    pub fn open() -> io::Result<Self> {
        Ok(Self { netlink: Netlink::open()? })
    }

    pub(super) fn show(&mut self, query: &Query) -> Result<Vec<String>> {
        match query {
            Query::Interfaces { also_down } => self.show_interfaces(*also_down),
            Query::Interface(name) => self.show_interface(name),
            Query::Routes => self.show_routes(),
            Query::Arp => self.show_arp(),
        }
    }

    pub(super) fn apply(&mut self, change: &Change) -> Result<()> {
        match change {
            Change::SetAddress { interface, to } => self.set_address(interface, to),
            Change::SetMtu { interface, mtu } => self.set_mtu(interface, *mtu),
            Change::AddRoute(route) => self.add_route(route),
            Change::DeleteRoute(route) => self.delete_route(route),
            Change::AddArp { address, mac } => self.add_arp(*address, *mac),
            Change::DeleteArp(address) => self.delete_arp(*address),
        }
    }
}

/// The kernel's refusal in plain words, where the command has no better ones.
fn explain(error: io::Error) -> Refusal {
    match error.kind() {
        io::ErrorKind::PermissionDenied => ErrorCode::Forbidden.because(text!("no-permission")),
        io::ErrorKind::AlreadyExists => Refusal::illegal(text!("already-exists")),
        io::ErrorKind::NetworkDown => Refusal::illegal(text!("interface-is-down")),
        io::ErrorKind::NetworkUnreachable | io::ErrorKind::HostUnreachable => Refusal::illegal(text!("unreachable")),
        _ => Refusal::illegal(text!("kernel-refuses", cause = error.to_string())),
    }
}

/// The content of the first attribute that matches the pattern.
macro_rules! attribute {
    ($message:expr, $pattern:pat => $content:expr) => {
        $message.attributes.iter().find_map(|attribute| if let $pattern = attribute { Some($content) } else { None })
    };
}
use attribute;
