//! A quick match that another node decides.

use std::collections::HashMap;
use std::sync::Arc;

use liget_engine::Result;
use liget_store::NodeId;
use tokio::sync::oneshot;

use super::{Bulletin, Peers, silent_node};
use crate::Hall;
use crate::quick::{Pairing, PairingRequest};

/// The code of the table to go to, if there is one.
pub(super) type Decision = Result<Option<Arc<str>>>;

/// Each by the other node, and the asking node's number for it.
#[derive(Default)]
pub(super) struct Requests {
    ours: HashMap<(NodeId, u64), oneshot::Sender<Decision>>,
    /// `None` until it is decided.
    theirs: HashMap<(NodeId, u64), Option<Pairing>>,
    last: u64,
}

/// Dropping it frees the seat.
struct Request(Arc<Peers>, NodeId, u64);

impl Drop for Request {
    fn drop(&mut self) {
        let Self(peers, node, serial) = self;
        peers.pairings.lock().ours.remove(&(*node, *serial));
        peers.tell(*node, Bulletin::Unpair(*serial));
    }
}

impl Hall {
    /// The node that decides for this key, unless it is this one. All that know the same members choose the same.
    pub(crate) fn matchmaker(&self, key: &str) -> Result<Option<NodeId>> {
        let Some(own) = self.node.as_ref().map(super::Node::id).transpose()? else { return Ok(None) };
        let mut nodes = self.peers.nodes();
        nodes.push(own);
        nodes.sort_unstable();
        Ok(Some(nodes[key.bytes().map(usize::from).sum::<usize>() % nodes.len()]).filter(|node| *node != own))
    }

    pub(crate) async fn ask_for_pairing(&self, node: NodeId, request: PairingRequest) -> Result<Option<Pairing>> {
        let (reply, decision) = oneshot::channel();
        let serial = {
            let requests = &mut *self.peers.pairings.lock();
            requests.last += 1;
            requests.ours.insert((node, requests.last), reply);
            requests.last
        };
        let reservation = Request(Arc::clone(&self.peers), node, serial);
        // Had it gone before the request was noted, nothing would end the wait.
        self.peers.peer(node).ok_or_else(silent_node)?;
        self.peers.tell(node, Bulletin::Pair(serial, Box::new(request)));
        Ok(decision.await.map_err(|_| silent_node())??.map(|code| Pairing::new(code, reservation)))
    }

    pub(super) fn on_pairing_request(self: &Arc<Self>, from: NodeId, serial: u64, request: PairingRequest) {
        self.peers.pairings.lock().theirs.insert((from, serial), None);
        let hall = Arc::clone(self);
        tokio::spawn(async move {
            let mut decided = hall.decide_pairing(request).await;
            let decision = decided.as_ref().map(|it| it.as_ref().map(|it| Arc::clone(&it.code))).map_err(Clone::clone);
            if let (Ok(pairing), Some(kept)) =
                (&mut decided, hall.peers.pairings.lock().theirs.get_mut(&(from, serial)))
            {
                *kept = pairing.take();
            }
            hall.peers.tell(from, Bulletin::Paired(serial, decision));
        });
    }

    pub(super) fn on_decision(&self, from: NodeId, serial: u64, decision: Decision) {
        self.peers.pairings.lock().ours.remove(&(from, serial)).map(|reply| reply.send(decision));
    }

    /// Those that `is_over` accepts by their number.
    pub(super) fn end_their_pairings(&self, node: NodeId, is_over: impl Fn(u64) -> bool) {
        let is_meant = |(other, serial): &(NodeId, u64), _: &mut _| *other == node && is_over(*serial);
        // They are dropped without the lock, as that takes others.
        let _ended = Vec::from_iter(self.peers.pairings.lock().theirs.extract_if(is_meant));
    }

    pub(super) fn end_all_pairings(&self, node: NodeId) {
        self.peers.pairings.lock().ours.retain(|(other, _), _| *other != node);
        self.end_their_pairings(node, |_| true);
    }
}
