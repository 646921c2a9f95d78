//! Gives someone a new name, carries names and erasures to the rooms and records, and has the store purge the old.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::sync::{Arc, Weak};
use std::time::Duration;

use liget_engine::room::{PersonId, Renaming};
use liget_engine::table::Record;
use liget_engine::{ErrorCode, Name, Result, text};
use liget_store::{Mention, PendingRenaming, TABLE_KIND};
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout};

use crate::cluster::Bulletin;
use crate::notifications::Notification;
use crate::{Hall, Place, not_read, not_stored};

const RETRY_AFTER: Duration = Duration::from_secs(10);
/// A purge that fails may have held up the moves all the same.
const RETRY_PURGE_AFTER: Duration = Duration::from_mins(10);
/// After it, whoever has asked is answered, and the work goes on.
const MAX_WAIT: Duration = Duration::from_secs(10);

/// The code of its lease.
const TASK: &str = "renaming";
const ASK_FOR_TURN_EVERY: Duration = Duration::from_millis(200);

/// Both count requests.
pub(crate) struct Renamer {
    asked: watch::Sender<u64>,
    done: watch::Sender<u64>,
}

impl Default for Renamer {
    fn default() -> Self {
        Self { asked: watch::Sender::new(0), done: watch::Sender::new(0) }
    }
}

impl Renamer {
    /// It begins with what a crash has left undone, and runs for as long as the hall lives.
    pub fn start(hall: &Arc<Hall>) {
        tokio::spawn(rename_when_asked(Arc::downgrade(hall), hall.renamer.asked.subscribe()));
        tokio::spawn(purge_when_done(Arc::downgrade(hall), hall.renamer.done.subscribe()));
    }

    /// For when the store has something new.
    pub fn ask(&self) {
        self.asked.send_modify(|count| *count += 1);
    }

    pub(super) async fn catch_up(&self) {
        self.ask();
        let wanted = *self.asked.borrow();
        let _ = timeout(MAX_WAIT, self.done.subscribe().wait_for(|done| *done >= wanted)).await;
    }
}

async fn rename_when_asked(hall: Weak<Hall>, mut asked: watch::Receiver<u64>) {
    while let Some(hall) = hall.upgrade() {
        let (wanted, started) = (*asked.borrow_and_update(), Instant::now());
        let outcome = hall.finish_renamings_in_turn().await.inspect(|()| _ = hall.renamer.done.send_replace(wanted));
        drop(hall);
        // Each round reads through all rooms, so however many ask, rounds take half the time at most.
        sleep(if outcome.is_ok() { started.elapsed().min(RETRY_AFTER) } else { RETRY_AFTER }).await;
        if outcome.is_ok() && asked.changed().await.is_err() {
            return;
        }
    }
}

async fn purge_when_done(hall: Weak<Hall>, mut done: watch::Receiver<u64>) {
    while done.changed().await.is_ok() {
        let Some(store) = hall.upgrade().map(|hall| Arc::clone(&hall.store)) else { return };
        let rest = store.purge().await.unwrap_or_else(|error| {
            tracing::error!(%error, "cannot purge erased data from the database");
            done.mark_changed();
            RETRY_PURGE_AFTER
        });
        drop(store);
        sleep(rest).await;
    }
}

impl Hall {
    pub(super) async fn impose_name(&self, who: PersonId, name: Name) -> Result<()> {
        {
            let (_naming, _changing) = (self.naming.lock().await, self.statuses.write().await);
            let hold = self.hold_name(&name, who).await?;
            if self.store.account(&name).await.map_err(not_read)?.is_some_and(|account| account.identity.id != who) {
                return Err(ErrorCode::NameTaken.because(text!("name-has-account", name = &name)));
            }
            self.store.impose_name(who, name.clone()).await.map_err(not_stored)?;
            let mut people = self.people.lock();
            self.peers.tell_all(|| Bulletin::Renamed(who, name.clone()));
            people.impose_name(who, &name);
            people.keep_hold(who, hold);
            people.notify(who, &Notification::Notice(text!("you-are-renamed", name = &name)));
            people.notify(who, &Notification::Renamed);
            self.peers.tell_changed(who);
        }
        self.renamer.catch_up().await;
        Ok(())
    }

    /// Two nodes at once could each overwrite what the other has changed in a record.
    async fn finish_renamings_in_turn(self: &Arc<Self>) -> Result<()> {
        let Some(node) = &self.node else { return self.finish_renamings().await };
        while !self.store.pending_renamings().await.map_err(not_read)?.is_empty() {
            if node.take_task(TASK, &self.fetching).await? {
                let outcome = self.finish_renamings().await;
                node.end_lease(&TASK.into());
                return outcome;
            }
            sleep(ASK_FOR_TURN_EVERY).await;
        }
        Ok(())
    }

    /// One that fails keeps back no other person's.
    async fn finish_renamings(self: &Arc<Self>) -> Result<()> {
        loop {
            let pending = self.store.pending_renamings().await.map_err(not_read)?;
            if pending.is_empty() {
                return Ok(());
            }
            let mut rooms = HashMap::<PersonId, Vec<Mention>>::new();
            let people = pending.iter().flat_map(|it| it.ids.iter().copied()).collect();
            for mention in self.store.rooms_mentioning(people).await.map_err(not_read)? {
                rooms.entry(mention.who).or_default().push(mention);
            }
            let (mut finished, mut failures) = (Vec::new(), HashMap::new());
            for pending in pending {
                let who = pending.renaming.who;
                // Or an earlier name could land after a later one.
                if failures.contains_key(&who) {
                    continue;
                }
                match self.finish_renaming(&pending, rooms.get(&who).map_or(&[], Vec::as_slice)).await {
                    Ok(()) => finished.push(pending.serial),
                    Err(refusal) => _ = failures.insert(who, refusal),
                }
            }
            self.store.finish_renamings(finished).await.map_err(not_stored)?;
            if let Some(refusal) = failures.into_values().next() {
                tracing::error!(%refusal, "cannot replace a name everywhere yet");
                // What has been finished can be purged.
                self.renamer.done.send_modify(|_| ());
                return Err(refusal);
            }
        }
    }

    /// The rooms come first, as a game that ends there adds a record.
    async fn finish_renaming(self: &Arc<Self>, pending: &PendingRenaming, rooms: &[Mention]) -> Result<()> {
        for Mention { code, kind, .. } in rooms {
            let room = match Place::of_kind(kind) {
                Some(place) => self.place(place).await.map(Some),
                None if kind == TABLE_KIND => self.table(code).await,
                None => self.event(code).await,
            };
            match room {
                Ok(Some(room)) if !room.replace_name(pending.renaming.clone()).await? => {
                    return Err(ErrorCode::Busy.because(text!("room-was-closing")));
                }
                Ok(_) => {}
                Err(refusal) if refusal.code == ErrorCode::Busy => return Err(refusal),
                Err(refusal) => tracing::error!(%refusal, "a room that cannot be read keeps a name"),
            }
        }
        self.peers.tell_all(|| Bulletin::Renaming(pending.renaming.clone()));
        self.rename_where_spoken(&pending.renaming).await?;
        self.rename_in_records(pending).await
    }

    /// At this node's tables.
    pub(crate) async fn rename_where_spoken(&self, renaming: &Renaming) -> Result<()> {
        let who = renaming.who;
        let spoken_at = |all: &BTreeSet<(PersonId, Arc<str>)>| {
            Vec::from_iter(all.range((who, Arc::default())..).take_while(|it| it.0 == who).map(|it| Arc::clone(&it.1)))
        };
        let codes = spoken_at(&self.speakers.lock());
        for table in codes.iter().filter_map(|code| self.rooms.find(code)) {
            table.replace_name(renaming.clone()).await?;
        }
        Ok(())
    }

    async fn rename_in_records(&self, PendingRenaming { renaming, ids, .. }: &PendingRenaming) -> Result<()> {
        let mut after = 0;
        loop {
            let records = self.store.records_of(renaming.who, after).await.map_err(not_read)?;
            let Some((last, _)) = records.last() else { return Ok(()) };
            after = *last;
            let (ids, name) = (ids.clone(), renaming.name.clone());
            let rename = move |(id, json): (i64, String)| {
                let read = Record::from_json(&json);
                let mut record = read.inspect_err(|why| tracing::error!(%why, "a broken record keeps a name")).ok()?;
                record.rename(&ids, &name, liget_games::find(&record.game));
                Some((id, record))
            };
            let renamed = spawn_blocking(move || records.into_iter().filter_map(rename).collect()).await;
            self.store
                .replace_records(renamed.map_err(io::Error::from).map_err(not_read)?)
                .await
                .map_err(not_stored)?;
        }
    }
}
