//! The hall: who is known, and which tables are open.
//!
//! A connection's `session` turns lines into `Command`s, `Hall::execute` carries them out, and the session words
//! the `Reply`. The hall's locks guard the lobby's business only: a move goes from its connection straight to its room.

mod accounts;
mod address;
mod cluster;
mod command;
mod events;
mod execute;
mod finished;
mod governing;
mod index;
mod lists;
mod notifications;
mod passwords;
mod people;
mod places;
mod presence;
mod pushes;
mod quick;
mod reviews;
mod rooms;
mod session;
mod shelf;
mod table_observer;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::sync::Arc;

use liget_engine::room::{Date, PersonId};
use liget_engine::{ErrorCode, Refusal, text};
use liget_net::Settings;
use liget_runtime::{Directory, Journal, not_stored, today};
use liget_session::Secret;
use liget_store::Store;
use parking_lot::Mutex;
use tokio::sync::broadcast;

pub use address::Addresses;
pub use cluster::{Cluster, NatsUrl};
pub use finished::GameFinished;
pub use governing::{RefusedNames, Terms};
pub use liget_push::Origin as PushOrigin;
pub use people::Member;

use passwords::Password;
use places::Place;

liget_engine::messages!();

pub struct Hall {
    pub settings: Settings,
    pub addresses: Addresses,
    pub store: Arc<dyn Store>,
    pub terms: Terms,
    started_at: Date,
    /// What makes someone an operator. Without it, nobody can be one.
    admin_secret: Option<Secret>,
    /// Those that run in this process.
    rooms: Directory,
    /// Set where the store is PostgreSQL.
    node: Option<cluster::Node>,
    peers: Arc<cluster::Peers>,
    /// Of the two, this is locked first. Both, and `events`, also have what the other nodes have told of theirs.
    people: Mutex<presence::Presence>,
    tables: Mutex<index::TableIndex>,
    /// The events that are in memory, each with its founder.
    events: Mutex<HashMap<Arc<str>, Option<PersonId>>>,
    /// Who has chatted at which table in memory. The store cannot tell, as most chat is not stored.
    speakers: Mutex<BTreeSet<(PersonId, Arc<str>)>>,
    passwords: passwords::PasswordChecker,
    pushes: pushes::Pushes,
    complaints: governing::Complaints,
    renamer: governing::Renamer,
    reviews: reviews::Reviews,
    finished_games: broadcast::Sender<Arc<GameFinished>>,
    /// Held while a name changes or is registered, so that the store and `people` agree.
    naming: tokio::sync::Mutex<()>,
    /// Read while someone known connects, and written while what is known of anyone changes, so that no connection
    /// slips past a ban or an erasure. It is taken after `naming`.
    statuses: tokio::sync::RwLock<()>,
    /// Held while a quick match finds or opens its table.
    pairing: tokio::sync::Mutex<()>,
    /// Held while a room comes from the store, or a lease is taken or ended, so that none is ever run twice.
    fetching: tokio::sync::Mutex<()>,
    /// Held while a list is read for a game, and while a large round is paired, as each takes a core and much memory.
    importing: tokio::sync::Mutex<()>,
    pairing_round: tokio::sync::Mutex<()>,
}

impl Hall {
    /// With all that is stored brought back.
    pub async fn open(
        addresses: Addresses,
        store: Arc<dyn Store>,
        settings: Settings,
        admin_secret: Option<Secret>,
        push_origins: Vec<PushOrigin>,
        terms: Terms,
        cluster: Option<Cluster>,
    ) -> io::Result<Arc<Self>> {
        let pushes = pushes::Pushes::start(Arc::clone(&store), push_origins).await?;
        let peers = Arc::<cluster::Peers>::default();
        let hall = Arc::new(Self {
            rooms: Directory::new(Some(Arc::clone(&store) as Arc<dyn Journal>), settings.stop.clone()),
            node: cluster.map(cluster::Node::new),
            people: Mutex::new(presence::Presence::new(&peers)),
            peers,
            tables: Mutex::default(),
            passwords: passwords::PasswordChecker::default(),
            finished_games: broadcast::Sender::new(finished::MAX_UNREAD),
            naming: tokio::sync::Mutex::default(),
            pairing: tokio::sync::Mutex::default(),
            fetching: tokio::sync::Mutex::default(),
            importing: tokio::sync::Mutex::default(),
            pairing_round: tokio::sync::Mutex::default(),
            statuses: tokio::sync::RwLock::default(),
            events: Mutex::default(),
            speakers: Mutex::default(),
            complaints: governing::Complaints::default(),
            renamer: governing::Renamer::default(),
            reviews: reviews::Reviews::default(),
            started_at: today(),
            terms,
            pushes,
            addresses,
            store,
            admin_secret,
            settings,
        });
        tokio::spawn(finished::tell_new_ratings(Arc::downgrade(&hall), hall.finished_games()));
        match &hall.node {
            Some(node) => node.start(&hall).await?,
            None => hall.restore_all().await?,
        }
        tokio::spawn(shelf::wake_due_tables(Arc::downgrade(&hall)));
        governing::Renamer::start(&hall);
        tokio::spawn(governing::tidy_hourly(Arc::downgrade(&hall)));
        Ok(hall)
    }

    /// The error says what is wrong.
    pub async fn check_health(&self) -> io::Result<()> {
        self.node.iter().try_for_each(cluster::Node::check_health)?;
        self.store.check_health().await
    }

    /// Once `settings.stop` is cancelled, waits until the other nodes can take this one's rooms.
    pub async fn handed_over(&self) {
        if let Some(node) = &self.node {
            node.has_left().await;
        }
    }
}

/// Logs the failure too.
pub fn not_read(error: io::Error) -> Refusal {
    tracing::error!(%error, "cannot read the database");
    ErrorCode::Busy.because(text!("not-read", cause = error.to_string()))
}
