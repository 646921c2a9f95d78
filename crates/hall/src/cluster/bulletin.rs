//! What the halls of two nodes tell each other, and what each does on it.
//!
//! A node tells only of its own people and rooms: all of them to a newcomer, and then each change. What it has told is
//! forgotten when it goes.

use std::sync::Arc;

use liget_cluster::{Link, Listener, read_frame};
use liget_engine::Name;
use liget_engine::room::{PersonId, Renaming};
use liget_engine::table::Listing;
use liget_events::News;
use liget_store::{NodeId, TABLE_KIND};
use serde::{Deserialize, Serialize};

use super::pairing::Decision;
use super::peers::Envelope;
use crate::notifications::Notification;
use crate::presence::PersonUpdate;
use crate::quick::PairingRequest;
use crate::{Hall, events};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Bulletin {
    Person(PersonUpdate),
    Table(Box<Listing<String>>),
    Event {
        code: Arc<str>,
        founder: Option<PersonId>,
    },
    /// A table or an event has left memory.
    Gone {
        code: Arc<str>,
        shelved_for: Vec<PersonId>,
    },
    /// A newcomer has now been told of everything.
    Introduced,
    /// It is about to hand its rooms over.
    Leaving,
    Notification(PersonId, Notification),
    Announcement(Arc<str>),
    Chat {
        room: Arc<str>,
        who: PersonId,
        words: String,
    },
    /// In the store.
    Changed(PersonId),
    /// By a moderator.
    Renamed(PersonId, Name),
    Erased {
        people: Vec<PersonId>,
        neutral: Name,
    },
    /// For the tables where they have only spoken, of which the store knows nothing.
    Renaming(Renaming),
    Pair(u64, Box<PairingRequest>),
    Paired(u64, Decision),
    Unpair(u64),
}

impl Bulletin {
    pub fn table(listing: &Listing) -> Self {
        Self::Table(Box::new(listing.clone().with_game(listing.game.id.to_owned())))
    }
}

pub(super) struct Reader<'a>(pub &'a Arc<Hall>);

impl Listener for Reader<'_> {
    fn on_arrival(&mut self, link: &Arc<Link>) {
        let (Hall { peers, rooms, people, tables, events, .. }, node) = (&**self.0, link.node);
        peers.add(link, rooms);
        people.lock().introduce_all(node);
        let is_own = |code: &str| peers.owner_of(code).is_none();
        tables
            .lock()
            .latest(usize::MAX)
            .filter(|it| is_own(&it.code))
            .for_each(|it| peers.tell(node, Bulletin::table(it)));
        for (code, founder) in events.lock().iter().filter(|(code, _)| is_own(code)) {
            peers.tell(node, Bulletin::Event { code: Arc::clone(code), founder: *founder });
        }
        peers.tell(node, Bulletin::Introduced);
        // It may have stored a ban or the like while it was out.
        self.0.recheck_everyone();
    }

    fn on_frame(&mut self, from: NodeId, frame: &[u8]) {
        match read_frame(frame) {
            Some(Envelope::Room(frame)) => _ = self.0.peers.peer(from).map(|peer| peer.on_frame(frame)),
            Some(Envelope::Hall(bulletin)) => self.0.on_bulletin(from, bulletin),
            None => {}
        }
    }

    fn on_departure(&mut self, node: NodeId, is_orderly: bool) {
        let hall = self.0;
        tracing::info!(node = node.0, is_orderly, "another node has left the hall");
        hall.remove_node(node);
        hall.node.iter().for_each(|own| own.may_have_orphans.notify_one());
        // It may have stored a result, a new name or a ban, and not lived to tell.
        hall.tell_own_events(&News::Failed);
        hall.tell_own_events(&News::NodeLost);
        hall.renamer.ask();
        if !is_orderly {
            hall.recheck_everyone();
        }
    }
}

impl Hall {
    fn on_bulletin(self: &Arc<Self>, from: NodeId, bulletin: Bulletin) {
        match bulletin {
            Bulletin::Person(update) => {
                let who = update.who;
                self.people.lock().on_update(from, update);
                self.forget_shelved_tables(who);
            }
            Bulletin::Table(listing) => self.on_foreign_table(from, *listing),
            Bulletin::Event { code, founder } if self.rooms.find(&code).is_none() => {
                self.peers.note_room(&code, from, events::KIND);
                self.events.lock().insert(code, founder);
            }
            Bulletin::Gone { code, shelved_for } if self.peers.owner_of(&code) == Some(from) => {
                self.unlist_foreign_room(&code, &shelved_for);
            }
            // The last word of an earlier owner.
            Bulletin::Event { .. } | Bulletin::Gone { .. } => {}
            Bulletin::Introduced => self.peers.note_introduced(from),
            Bulletin::Leaving => {
                self.peers.note_leaving(from);
                self.tell_own_events(&News::NodeLost);
            }
            Bulletin::Notification(who, notification) => self.people.lock().notify_here(who, &notification),
            Bulletin::Announcement(words) => self.announce_here(&words),
            Bulletin::Chat { room, who, words } => {
                self.complaints.note_chat(&room, who, &words, self.peers.node_count())
            }
            Bulletin::Changed(who) => self.recheck(vec![who]),
            Bulletin::Renamed(who, name) => self.people.lock().rename_departed(who, &name),
            Bulletin::Erased { people, neutral } => {
                self.forget_people(&people, &neutral);
                self.recheck(people);
            }
            Bulletin::Renaming(renaming) => {
                let hall = Arc::clone(self);
                tokio::spawn(async move { hall.rename_where_spoken(&renaming).await });
            }
            Bulletin::Pair(serial, request) => self.on_pairing_request(from, serial, *request),
            Bulletin::Paired(serial, decision) => self.on_decision(from, serial, decision),
            Bulletin::Unpair(serial) => self.end_their_pairings(from, |other| other == serial),
        }
    }

    fn tell_own_events(self: &Arc<Self>, news: &News) {
        let events = Vec::from_iter(self.events.lock().keys().filter_map(|code| self.rooms.find(code)));
        events.iter().for_each(|event| self.tell_event(event.code(), news));
    }

    /// A game that only a later release has is left out.
    fn on_foreign_table(&self, from: NodeId, listing: Listing<String>) {
        let code = Arc::clone(&listing.code);
        let Some(game) = liget_games::find(&listing.game).filter(|_| self.rooms.find(&code).is_none()) else { return };
        self.peers.note_room(&code, from, TABLE_KIND);
        self.update_index(|index| index.list(listing.with_game(game.info())));
        self.tell_of_partner(&code);
    }

    fn unlist_foreign_room(&self, code: &Arc<str>, shelved_for: &[PersonId]) {
        self.peers.forget_room(code);
        self.events.lock().remove(code);
        self.unlist_table(code, shelved_for, false);
    }

    /// A connection that is just being let in may have read what was stored before, so it is told once it is in.
    fn recheck(self: &Arc<Self>, people: Vec<PersonId>) {
        let Some(node) = &self.node else { return };
        let tell = |hall: &Self, who| hall.people.lock().notify_here(who, &Notification::Recheck);
        people.iter().for_each(|who| tell(self, *who));
        let mut changed = node.changed_people.lock();
        if changed.is_empty() {
            let hall = Arc::clone(self);
            tokio::spawn(async move {
                let _changing = hall.statuses.write().await;
                let changed = hall.node.as_ref().map(|node| std::mem::take(&mut *node.changed_people.lock()));
                changed.into_iter().flatten().for_each(|who| tell(&hall, who));
            });
        }
        changed.extend(people);
    }

    pub(super) fn remove_node(self: &Arc<Self>, node: NodeId) {
        let Some(peer) = self.peers.remove(node) else { return };
        self.peers.rooms_on(node).iter().for_each(|code| self.unlist_foreign_room(code, &[]));
        let people = self.people.lock().forget_node(node);
        people.into_iter().for_each(|who| self.forget_shelved_tables(who));
        self.end_all_pairings(node);
        peer.on_lost();
    }
}
