//! Another node: our connections' visits to its rooms, and its connections' visits to ours.

use std::ops::Range;
use std::sync::{Arc, Weak};

use foldhash::HashMap;
use liget_engine::Result;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::directory::Services;
use crate::mailbox::{Mailbox, Work};
use crate::outbox::Outbox;
use crate::{Interruption, Mail, Ticket};

/// How far back a batch looks for a part that it has already. What a crowd shares is always that near.
const MAX_LOOKBACK: usize = 64;

/// Frames arrive whole, once and in order, until the peer is [lost](Peer::on_lost).
pub trait Link: Send + Sync + 'static {
    /// Never waits.
    fn send(&self, frame: Frame);
}

/// The visitor's node numbers the ways back.
pub(crate) type Serial = u64;

/// What one node's runtime says to another's.
#[derive(Serialize, Deserialize)]
pub struct Frame<'a>(#[serde(borrow)] Content<'a>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Content<'a> {
    Mail(Arc<str>, Mail, Option<Serial>),
    Output(#[serde(borrow)] Vec<&'a str>, Vec<Delivery>),
    Event(Serial, Event),
}

/// Whom it is for, which of the output's parts, whether they are JSON, and whether they answer a request.
#[derive(Serialize, Deserialize)]
struct Delivery(Serial, SmallVec<[u32; 4]>, bool, bool);

/// What a room tells a connection, beside its output. All but the first are its last word.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Verbatim(bool),
    Answered(Result<()>),
    Interrupted(Interruption),
    Dismissed,
}

pub struct Peer {
    link: Box<dyn Link>,
    pub(crate) services: Arc<Services>,
    /// `None` once it is lost.
    ours: Mutex<Option<Ours>>,
    theirs: Mutex<HashMap<Serial, (Weak<Mailbox>, Ticket)>>,
}

#[derive(Default)]
struct Ours {
    outboxes: HashMap<Serial, Outbox>,
    last: Serial,
}

impl Peer {
    pub(crate) fn new(link: Box<dyn Link>, services: Arc<Services>) -> Arc<Self> {
        Arc::new(Self { link, services, ours: Mutex::new(Some(Ours::default())), theirs: Mutex::default() })
    }

    /// It may run a room in this task.
    pub fn on_frame(self: &Arc<Self>, Frame(content): Frame) {
        match content {
            Content::Mail(code, mail, serial) => self.on_mail(code, mail, serial),
            Content::Output(parts, deliveries) => {
                let Some(ours) = &*self.ours.lock() else { return };
                for Delivery(serial, indices, is_json, is_answer) in deliveries {
                    let parts = indices.iter().map(|index| parts.get(*index as usize).copied().unwrap_or_default());
                    ours.outboxes.get(&serial).inspect(|outbox| outbox.deliver(parts, is_json, is_answer));
                }
            }
            Content::Event(serial, event) => {
                let Some(ours) = &mut *self.ours.lock() else { return };
                match event {
                    Event::Verbatim(_) => ours.outboxes.get(&serial).map(|outbox| outbox.tell(event)),
                    _ => ours.outboxes.remove(&serial).map(|outbox| outbox.end(event)),
                };
            }
        }
    }

    fn on_mail(self: &Arc<Self>, code: Arc<str>, mail: Mail, serial: Option<Serial>) {
        let outbox = serial.map(|serial| Outbox::elsewhere(self, serial));
        let Some(room) = self.services.find(&code) else {
            // Those who are in a room have been told when it left.
            if let Some((outbox, locator)) = outbox.zip(self.services.locator.get()) {
                outbox.interrupt(Interruption::Moved);
                locator.on_misdirected(code);
            }
            return;
        };
        room.prefetch_room();
        if let (Mail::Enter { from, .. }, Some(serial)) = (&mail, serial) {
            self.theirs.lock().insert(serial, (Arc::downgrade(&room), *from));
        }
        room.deliver(Work::Mail(mail, outbox));
    }

    /// Its connections are away, and ours look for its rooms elsewhere.
    pub fn on_lost(&self) {
        let (ours, theirs) = (self.ours.lock().take(), std::mem::take(&mut *self.theirs.lock()));
        ours.unwrap_or_default().outboxes.into_values().for_each(|outbox| outbox.interrupt(Interruption::InDoubt));
        for (room, from) in theirs.into_values() {
            room.upgrade().inspect(|room| room.post(Work::Mail(Mail::Away { from }, None)));
        }
    }

    pub(crate) fn forward(&self, code: &Arc<str>, mail: Mail, way_back: Option<Outbox>) {
        let serial = match way_back {
            None => None,
            Some(outbox) => {
                let Some(ours) = &mut *self.ours.lock() else { return outbox.interrupt(Interruption::Moved) };
                ours.last += 1;
                ours.outboxes.insert(ours.last, outbox);
                Some(ours.last)
            }
        };
        self.link.send(Frame(Content::Mail(Arc::clone(code), mail, serial)));
    }

    pub(crate) fn tell(&self, serial: Serial, event: Event) {
        if !matches!(event, Event::Verbatim(_)) {
            self.theirs.lock().remove(&serial);
        }
        self.link.send(Frame(Content::Event(serial, event)));
    }
}

/// One room's output for all of one peer's connections. What they share is in it once.
pub(crate) struct OutputBatch {
    peer: Arc<Peer>,
    parts: Vec<Range<usize>>,
    deliveries: Vec<Delivery>,
}

impl OutputBatch {
    pub fn for_peer<'a>(batches: &'a mut Vec<Self>, peer: &Arc<Peer>) -> &'a mut Self {
        match batches.iter().position(|batch| Arc::ptr_eq(&batch.peer, peer)) {
            Some(index) => &mut batches[index],
            None => batches.push_mut(Self { peer: Arc::clone(peer), parts: Vec::new(), deliveries: Vec::new() }),
        }
    }

    pub fn add(&mut self, serial: Serial, parts: &[Range<usize>], is_json: bool, is_answer: bool) {
        let index = |part: &Range<usize>| {
            let mut near = self.parts.len().saturating_sub(MAX_LOOKBACK)..self.parts.len();
            near.find(|index| self.parts[*index] == *part).unwrap_or_else(|| {
                self.parts.push(part.clone());
                self.parts.len() - 1
            }) as u32
        };
        self.deliveries.push(Delivery(serial, parts.iter().map(index).collect(), is_json, is_answer));
    }

    /// Its parts are ranges of `rendered`.
    pub fn send(self, rendered: &str) {
        let parts = self.parts.into_iter().map(|part| &rendered[part]).collect();
        self.peer.link.send(Frame(Content::Output(parts, self.deliveries)));
    }
}
