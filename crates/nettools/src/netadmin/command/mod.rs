//! The commands, as values.

mod parse;
#[cfg(test)]
mod tests;

use std::net::Ipv4Addr;

use liget_engine::{Text, text};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command {
    Help,
    End,
    Show(Query),
    Change(Change),
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Query {
    Interfaces { also_down: bool },
    Interface(String),
    Routes,
    Arp,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Change {
    SetAddress { interface: String, to: Addressing },
    SetMtu { interface: String, mtu: u32 },
    AddRoute(Route),
    DeleteRoute(Route),
    AddArp { address: Ipv4Addr, mac: [u8; 6] },
    DeleteArp(Ipv4Addr),
}

/// What is left out stays as it is, or follows from the rest.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Addressing {
    pub address: Option<Ipv4Addr>,
    pub prefix: Option<Prefix>,
    pub broadcast: Option<Ipv4Addr>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Route {
    pub network: Ipv4Addr,
    /// Only a deletion can do without it.
    pub prefix: Option<Prefix>,
    pub gateway: Option<Ipv4Addr>,
    pub interface: Option<String>,
}

/// How many leading bits of an address name its network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Prefix(pub u8);

impl Prefix {
    pub const HOST: Self = Self(32);

    fn of_mask(mask: Ipv4Addr) -> Option<Self> {
        (0..=Self::HOST.0).map(Self).find(|prefix| prefix.mask() == mask)
    }

    /// That of the address's class, which `ifconfig` assumes when it is given no netmask.
    pub fn classful(address: Ipv4Addr) -> Self {
        Self(match address.octets()[0] {
            0..128 => 8,
            128..192 => 16,
            192..224 => 24,
            224.. => 32,
        })
    }

    pub fn mask(self) -> Ipv4Addr {
        Ipv4Addr::from_bits(!u32::MAX.unbounded_shr(self.0.into()))
    }
}

/// A line of the help, which is also what a syntax error shows.
#[derive(Clone, Copy)]
pub(super) enum Form {
    ShowInterfaces,
    SetAddress,
    SetMtu,
    ShowRoutes,
    AddRoute,
    AddDefault,
    DeleteRoute,
    DeleteDefault,
    ShowArp,
    AddArp,
    DeleteArp,
}

impl Form {
    pub const ALL: [Self; 11] = [
        Self::ShowInterfaces,
        Self::SetAddress,
        Self::SetMtu,
        Self::ShowRoutes,
        Self::AddRoute,
        Self::AddDefault,
        Self::DeleteRoute,
        Self::DeleteDefault,
        Self::ShowArp,
        Self::AddArp,
        Self::DeleteArp,
    ];

    pub fn syntax(self) -> Text {
        match self {
            Self::ShowInterfaces => text!("show-interfaces"),
            Self::SetAddress => text!("set-address"),
            Self::SetMtu => text!("set-mtu"),
            Self::ShowRoutes => text!("show-routes"),
            Self::AddRoute => text!("add-route"),
            Self::AddDefault => text!("add-default"),
            Self::DeleteRoute => text!("delete-route"),
            Self::DeleteDefault => text!("delete-default"),
            Self::ShowArp => text!("show-arp"),
            Self::AddArp => text!("add-arp"),
            Self::DeleteArp => text!("delete-arp"),
        }
    }

    pub fn purpose(self) -> Text {
        match self {
            Self::ShowInterfaces => text!("show-interfaces-purpose"),
            Self::SetAddress => text!("set-address-purpose"),
            Self::SetMtu => text!("set-mtu-purpose"),
            Self::ShowRoutes => text!("show-routes-purpose"),
            Self::AddRoute => text!("add-route-purpose"),
            Self::AddDefault => text!("add-default-purpose"),
            Self::DeleteRoute => text!("delete-route-purpose"),
            Self::DeleteDefault => text!("delete-default-purpose"),
            Self::ShowArp => text!("show-arp-purpose"),
            Self::AddArp => text!("add-arp-purpose"),
            Self::DeleteArp => text!("delete-arp-purpose"),
        }
    }
}
