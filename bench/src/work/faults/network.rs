//! A namespace for each node, with a wire to each of three bridges. The players and the services are on the bridges.

use std::net::Ipv4Addr;
use std::process::Command;

use anyhow::{Result, ensure};
use tokio::task::spawn_blocking;

use super::NODES;
use crate::process::run;

/// Where a wire leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peer {
    Players,
    Postgres,
    Nats,
}

impl Peer {
    pub const ALL: [Self; 3] = [Self::Players, Self::Postgres, Self::Nats];

    pub fn address(self) -> Ipv4Addr {
        Ipv4Addr::new(10, 0, self as u8, 254)
    }

    pub fn address_of(self, node: usize) -> Ipv4Addr {
        Ipv4Addr::new(10, 0, self as u8, node as u8 + 1)
    }

    fn bridge(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    fn wire(self, node: usize) -> String {
        format!("{}{node}", self.bridge())
    }
}

/// Proof that this process is in a namespace of its own, where the wires have been laid.
pub struct Network(());

impl Network {
    pub async fn lay() -> Result<Self> {
        ensure!(ip("-oneline address".into()).await?.is_empty(), "this network namespace is not a new one");
        ip("link set lo up".into()).await?;
        for node in 0..NODES {
            ip(format!("netns add node{node}")).await?;
        }
        for peer in Peer::ALL {
            let bridge = peer.bridge();
            // Without a hardware address of its own, a bridge changes it as wires come and go.
            ip(format!("link add name {bridge} address 02:00:00:00:00:0{} up type bridge", peer as u8)).await?;
            ip(format!("address add {}/24 dev {bridge}", peer.address())).await?;
            for node in 0..NODES {
                let wire = peer.wire(node);
                ip(format!("link add name {wire} up master {bridge} type veth peer name {bridge} netns node{node}"))
                    .await?;
                let address = format!("{}/24", peer.address_of(node));
                run(inside(node).args(["ip", "address", "add", &address, "dev", &bridge]))?;
                run(inside(node).args(["ip", "link", "set", &bridge, "up"]))?;
            }
        }
        Ok(Self(()))
    }

    /// The wire stays up and leads nowhere, so packets vanish both ways and neither end is told.
    pub async fn cut(&self, node: usize, peer: Peer) -> Result<()> {
        ip(format!("link set {} nomaster", peer.wire(node))).await.map(drop)
    }

    pub async fn mend(&self, node: usize, peer: Peer) -> Result<()> {
        ip(format!("link set {} master {}", peer.wire(node), peer.bridge())).await.map(drop)
    }
}

/// Becomes the program that is added to it, in this node's namespace.
pub fn inside(node: usize) -> Command {
    let mut command = Command::new("nsenter");
    command.arg(format!("--net=/run/netns/node{node}"));
    command
}

/// On another thread, so that the players go on.
async fn ip(words: String) -> Result<String> {
    spawn_blocking(move || run(Command::new("ip").args(words.split(' ')))).await?
}
