//! The other nodes, and the rooms that they have told of. A lone hall has none.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use liget_cluster::Link;
use liget_engine::room::PersonId;
use liget_runtime::{Directory, Frame, Peer, RoomHandle};
use liget_store::NodeId;
use parking_lot::{Mutex, RwLock};
use serde::{Deserialize, Serialize};
use tokio::time::timeout;

use super::pairing::Requests;
use super::{Bulletin, until};

const MAX_HANDOVER: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Envelope<'a> {
    Room(#[serde(borrow)] Frame<'a>),
    Hall(Bulletin),
}

#[derive(Default)]
pub(crate) struct Peers {
    nodes: RwLock<BTreeMap<NodeId, Other>>,
    /// With their kinds. It only saves asking the store, where the leases are.
    rooms: Mutex<HashMap<Arc<str>, (NodeId, &'static str)>>,
    pub(super) pairings: Mutex<Requests>,
}

struct Other {
    link: Arc<Link>,
    peer: Arc<Peer>,
    is_introduced: bool,
    is_leaving: bool,
}

struct RoomLink(Arc<Link>);

impl liget_runtime::Link for RoomLink {
    fn send(&self, frame: Frame) {
        self.0.send(&Envelope::Room(frame));
    }
}

impl Peers {
    /// With this one.
    pub fn node_count(&self) -> usize {
        self.nodes.read().len() + 1
    }

    pub fn tell(&self, node: NodeId, bulletin: Bulletin) {
        self.nodes.read().get(&node).inspect(|other| other.link.send(&Envelope::Hall(bulletin)));
    }

    pub fn tell_all(&self, bulletin: impl FnOnce() -> Bulletin) {
        let nodes = self.nodes.read();
        if !nodes.is_empty() {
            Link::send_to_all(nodes.values().map(|other| &*other.link), &Envelope::Hall(bulletin()));
        }
    }

    /// What is stored of someone has changed. All are told, as that person may be connecting to any of them just now.
    pub fn tell_changed(&self, who: PersonId) {
        self.tell_all(|| Bulletin::Changed(who));
    }

    pub fn room(&self, code: &str) -> Option<RoomHandle> {
        let (node, kind) = *self.rooms.lock().get(code)?;
        self.room_on(node, code, kind)
    }

    pub fn forget_room(&self, code: &str) {
        self.rooms.lock().remove(code);
    }

    pub(super) fn room_on(&self, node: NodeId, code: &str, kind: &'static str) -> Option<RoomHandle> {
        self.peer(node).map(|owner| RoomHandle::elsewhere(code.into(), kind, owner))
    }

    pub(super) fn owner_of(&self, code: &str) -> Option<NodeId> {
        self.rooms.lock().get(code).map(|(node, _)| *node)
    }

    pub(super) fn note_room(&self, code: &Arc<str>, node: NodeId, kind: &'static str) {
        self.rooms.lock().insert(Arc::clone(code), (node, kind));
    }

    pub(super) fn rooms_on(&self, node: NodeId) -> Vec<Arc<str>> {
        self.rooms.lock().iter().filter(|(_, (owner, _))| *owner == node).map(|(code, _)| Arc::clone(code)).collect()
    }

    pub(super) fn peer(&self, node: NodeId) -> Option<Arc<Peer>> {
        self.nodes.read().get(&node).map(|other| Arc::clone(&other.peer))
    }

    pub(super) fn nodes(&self) -> Vec<NodeId> {
        self.nodes.read().keys().copied().collect()
    }

    pub(super) fn add(&self, link: &Arc<Link>, rooms: &Directory) {
        let peer = rooms.peer(RoomLink(Arc::clone(link)));
        self.nodes
            .write()
            .insert(link.node, Other { link: Arc::clone(link), peer, is_introduced: false, is_leaving: false });
    }

    pub(super) fn remove(&self, node: NodeId) -> Option<Arc<Peer>> {
        self.nodes.write().remove(&node).map(|other| other.peer)
    }

    pub(super) fn note_introduced(&self, node: NodeId) {
        self.nodes.write().entry(node).and_modify(|other| other.is_introduced = true);
    }

    pub(super) fn note_leaving(&self, node: NodeId) {
        self.nodes.write().entry(node).and_modify(|other| other.is_leaving = true);
    }

    pub fn is_staying(&self, node: NodeId) -> bool {
        self.nodes.read().get(&node).is_some_and(|other| !other.is_leaving)
    }

    /// A node that is leaving keeps its leases until it has gone, so asking the store before that is in vain.
    pub async fn handovers_ended(&self) {
        let _ = timeout(MAX_HANDOVER, until(|| self.nodes.read().values().all(|other| !other.is_leaving))).await;
    }

    pub(super) fn is_introduced(&self, node: NodeId) -> bool {
        self.nodes.read().get(&node).is_some_and(|other| other.is_introduced)
    }
}
