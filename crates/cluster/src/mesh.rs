//! One membership: who the other nodes are, the traffic with them, and what ends it.

use std::collections::{BTreeMap, VecDeque};
use std::future::pending;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use liget_store::{Membership, NodeId, PostgresStore};
use parking_lot::Mutex;
use tokio::select;
use tokio::sync::Notify;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, sleep_until};

use crate::bus::{self, Bus, Inbox, Message, NatsUrl};
use crate::link::Link;
use crate::stream::{Packet, frames};

const RENEW_EVERY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(50);
/// Waits are counted in ticks, so that a node that was held up itself blames nobody else.
const TICKS_A_SECOND: u32 = 20;
/// A node that has heard nothing for a while writes to itself, to learn whether NATS is still there.
const ECHO_EVERY: u32 = TICKS_A_SECOND / 2;
const MAX_SILENCE: u32 = 3 * TICKS_A_SECOND;
/// Longer than a membership's term, so that a frozen node is expelled first.
const MAX_UNCONFIRMED: u32 = 10 * TICKS_A_SECOND;
/// For the last mail of a node that leaves.
const MAX_LINGER: Duration = Duration::from_millis(400);
/// Between two writes to NATS, so that what comes meanwhile shares the next.
const PAUSE: Duration = Duration::from_millis(1);
const MAX_NODES: usize = 256;
/// Their late packets must not bring them back.
const MAX_DEPARTED: usize = 1024;

/// It is called from one task, and must not block.
pub trait Listener: Send {
    fn on_arrival(&mut self, link: &Arc<Link>);

    fn on_frame(&mut self, from: NodeId, frame: &[u8]);

    /// `is_orderly` if it has said so itself, once all its mail had arrived.
    fn on_departure(&mut self, node: NodeId, is_orderly: bool);
}

pub struct Mesh {
    membership: Membership,
    /// The other members when it joined.
    earlier: Vec<NodeId>,
    bus: Option<(Bus, Inbox)>,
}

impl Mesh {
    /// Without NATS, it must be the only node.
    pub async fn join(store: &PostgresStore, nats: Option<&NatsUrl>) -> io::Result<Self> {
        let bus = match nats {
            Some(url) => Some(Bus::connect(url).await?),
            None => None,
        };
        let mut membership = store.join(bus.is_none()).await?;
        let bus = match bus {
            Some(bus) => Some(bus.inbox(membership.id()).await.map(|inbox| (bus, inbox))?),
            None => None,
        };
        let mut earlier = membership.renew().await?;
        earlier.retain(|node| *node != membership.id());
        Ok(Self { membership, earlier, bus })
    }

    pub fn id(&self) -> NodeId {
        self.membership.id()
    }

    pub fn earlier_members(&self) -> &[NodeId] {
        &self.earlier
    }

    /// Takes part until something fails, or `leaving` has come and the last mail is out.
    pub async fn run(self, listener: &mut impl Listener, leaving: impl Future<Output = ()>) -> io::Result<()> {
        let (id, Self { mut membership, earlier, bus }, latest) = (self.id(), self, Mutex::default());
        let Some((bus, inbox)) = bus else {
            select! {
                error = keep_renewing(&mut membership, &latest) => return Err(error),
                () = leaving => return membership.leave().await,
            }
        };
        let (links, departed, has_output) = Default::default();
        let mut traffic = Traffic { id, bus, earlier, links, departed, has_output, listener };
        select! {
            error = keep_renewing(&mut membership, &latest) => return Err(error),
            outcome = traffic.carry(inbox, &latest, leaving) => outcome?,
        }
        membership.leave().await?;
        for node in traffic.links.keys() {
            traffic.bus.send(id, *node, Message::Leave).await?;
        }
        traffic.bus.flush().await
    }
}

/// The members, as the database has given them.
struct MemberList {
    asked_at: Instant,
    members: Vec<NodeId>,
}

async fn keep_renewing(membership: &mut Membership, latest: &Mutex<Option<MemberList>>) -> io::Error {
    loop {
        sleep(RENEW_EVERY).await;
        let asked_at = Instant::now();
        match membership.renew().await {
            Ok(members) => *latest.lock() = Some(MemberList { asked_at, members }),
            Err(error) => return error,
        }
    }
}

struct Traffic<'a, L> {
    id: NodeId,
    bus: Bus,
    earlier: Vec<NodeId>,
    /// Each with the time at which it was made.
    links: BTreeMap<NodeId, (Arc<Link>, Instant)>,
    departed: VecDeque<NodeId>,
    has_output: Arc<Notify>,
    listener: &'a mut L,
}

impl<L: Listener> Traffic<'_, L> {
    async fn carry(
        &mut self,
        mut inbox: Inbox,
        latest: &Mutex<Option<MemberList>>,
        leaving: impl Future<Output = ()>,
    ) -> io::Result<()> {
        self.earlier.clone().into_iter().for_each(|node| self.meet(node));
        let (mut ticks, mut leaving, has_output) = (interval(TICK), pin!(leaving), Arc::clone(&self.has_output));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut silence, mut written_at, mut writes_at, mut leaves_by) = (0, Instant::now(), None, None::<Instant>);
        while leaves_by.is_none_or(|time| time > Instant::now() && !self.is_all_confirmed()) {
            select! {
                () = &mut leaving, if leaves_by.is_none() => leaves_by = Some(Instant::now() + MAX_LINGER),
                message = inbox.next() => {
                    let (from, message) = message?;
                    silence = 0;
                    self.on_message(from, message);
                }
                () = has_output.notified(), if writes_at.is_none() => writes_at = Some(written_at + PAUSE),
                () = until(writes_at) => {
                    (written_at, writes_at) = (Instant::now(), None);
                    self.write().await?;
                }
                _ = ticks.tick() => {
                    silence += 1;
                    self.check_bus(silence).await?;
                    let list = latest.lock().take();
                    list.into_iter().for_each(|list| self.on_member_list(&list));
                    self.check_links()?;
                    self.write().await?;
                }
            }
        }
        Ok(())
    }

    fn meet(&mut self, node: NodeId) {
        let is_new = node != self.id && !self.links.contains_key(&node) && !self.departed.contains(&node);
        if is_new && self.links.len() < MAX_NODES {
            let link = Link::new(node, &self.has_output);
            self.listener.on_arrival(&link);
            self.links.insert(node, (link, Instant::now()));
        }
    }

    fn remove_node(&mut self, node: NodeId, is_orderly: bool) {
        let Some((link, _)) = self.links.remove(&node) else { return };
        *link.stream.lock() = None;
        self.departed.truncate(MAX_DEPARTED - 1);
        self.departed.push_front(node);
        self.listener.on_departure(node, is_orderly);
    }

    /// A node that has only just joined may be heard before any list has it.
    fn on_member_list(&mut self, MemberList { asked_at, members }: &MemberList) {
        let gone = self.links.iter().filter(|(node, (_, met_at))| met_at < asked_at && !members.contains(node));
        Vec::from_iter(gone.map(|(node, _)| *node)).into_iter().for_each(|node| self.remove_node(node, false));
        members.iter().for_each(|node| self.meet(*node));
    }

    fn on_message(&mut self, from: NodeId, message: Message) {
        let Message::Packet(packet) = message else { return self.remove_node(from, true) };
        self.meet(from);
        let Some((link, _)) = self.links.get(&from) else { return };
        let arrived = link.stream.lock().as_mut().map(|stream| (stream.on_packet(packet), stream.has_packet()));
        let Some((whole, has_packet)) = arrived else { return };
        if has_packet {
            self.has_output.notify_one();
        }
        frames(&whole).for_each(|frame| self.listener.on_frame(from, frame));
    }

    async fn check_bus(&mut self, silence: u32) -> io::Result<()> {
        self.bus.check()?;
        if silence > MAX_SILENCE {
            return Err(bus::failure("it does not answer"));
        }
        if silence.is_multiple_of(ECHO_EVERY) {
            let echo = Packet { received: 0, offset: 0, bytes: Default::default() };
            self.bus.send(self.id, self.id, Message::Packet(echo)).await?;
        }
        Ok(())
    }

    /// Of two members that cannot hear each other, the later gives way.
    fn check_links(&self) -> io::Result<()> {
        for (node, (link, _)) in &self.links {
            let Some(stream) = &mut *link.stream.lock() else { continue };
            if stream.on_tick() > MAX_UNCONFIRMED && self.earlier.contains(node) || link.has_overflowed() {
                return Err(io::Error::other(format!("node {} takes no mail through NATS", node.0)));
            }
        }
        Ok(())
    }

    async fn write(&mut self) -> io::Result<()> {
        let size = self.bus.packet_size();
        for (node, (link, _)) in &self.links {
            let next = || link.stream.lock().as_mut()?.next_packet(size);
            while let Some(packet) = next() {
                self.bus.send(self.id, *node, Message::Packet(packet)).await?;
            }
        }
        Ok(())
    }

    fn is_all_confirmed(&self) -> bool {
        self.links.values().all(|(link, _)| link.stream.lock().as_ref().is_none_or(|it| it.is_all_confirmed()))
    }
}

impl<L> Drop for Traffic<'_, L> {
    fn drop(&mut self) {
        self.links.values().for_each(|(link, _)| *link.stream.lock() = None);
    }
}

/// Without the timer's wait for its next millisecond, if the time has passed.
async fn until(time: Option<Instant>) {
    match time {
        Some(time) if time <= Instant::now() => {}
        Some(time) => sleep_until(time).await,
        None => pending().await,
    }
}
