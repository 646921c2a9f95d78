//! What the hall does when something happens at a table.

use std::sync::{Arc, Weak};

use liget_engine::protocol::{Phase, Verdict};
use liget_engine::room::{PersonId, Write};
use liget_engine::table::{Call, Listing, Record};
use liget_engine::{SeatSet, text};
use liget_events::News;
use liget_observe::TableGauge;
use liget_runtime::Observer;

use crate::Hall;
use crate::notifications::Notification;

/// More than a table's log has room for.
const MAX_SPEAKERS: usize = 256;

pub(crate) struct TableObserver {
    hall: Weak<Hall>,
    code: Arc<str>,
    phase: Phase,
    gauge: TableGauge,
    /// Its players, once it has been shelved.
    shelved_for: Vec<PersonId>,
    /// As in its last listing.
    awaited: Vec<PersonId>,
    away: Vec<PersonId>,
    /// Those whose chat its log may hold, the latest last.
    speakers: Vec<PersonId>,
    /// The event that has yet to hear how its game ended.
    event: Option<Arc<str>>,
}

impl TableObserver {
    pub fn new(hall: &Arc<Hall>, listing: &Listing, event: Option<Arc<str>>) -> Self {
        Self {
            hall: Arc::downgrade(hall),
            code: Arc::clone(&listing.code),
            phase: listing.phase,
            gauge: TableGauge::new(listing),
            shelved_for: Vec::new(),
            awaited: listing.awaited.clone(),
            away: listing.away.clone(),
            speakers: Vec::new(),
            event,
        }
    }

    fn tell_result_to_absent(&self, record: &Record) {
        for (seat, who) in record.people().filter(|(_, who)| self.away.contains(who)) {
            let (Some(hall), Some(game)) = (self.hall.upgrade(), liget_games::find(&record.game)) else { return };
            let notice = match (record.verdict_of(seat), game.info().name()) {
                (Verdict::Won, game) => text!("won-while-away", game),
                (Verdict::Drew, game) => text!("drew-while-away", game),
                (Verdict::Lost, game) => text!("lost-while-away", game),
            };
            hall.people.lock().notify(who, &Notification::Notice(notice));
        }
    }

    fn unlist(&self, hall: &Hall) {
        self.speakers.iter().for_each(|who| _ = hall.speakers.lock().remove(&(*who, Arc::clone(&self.code))));
        hall.unlist_table(&self.code, &self.shelved_for, true);
    }

    fn report_to_event(&mut self, news: impl FnOnce(Arc<str>) -> News) {
        if let Some((event, hall)) = self.event.take().zip(self.hall.upgrade()) {
            hall.tell_event(&event, &news(Arc::clone(&self.code)));
        }
    }
}

impl Observer for TableObserver {
    fn on_listing(&mut self, listing: Listing) {
        let Some(hall) = self.hall.upgrade() else { return };
        self.gauge.update(&listing);
        let has_begun =
            std::mem::replace(&mut self.phase, listing.phase) != Phase::Playing && listing.phase == Phase::Playing;
        // An event takes its players there.
        if has_begun && self.event.is_none() {
            let notice = Notification::Notice(text!("game-has-begun", game = listing.game.name(), code = &*self.code));
            listing.away.iter().for_each(|who| hall.people.lock().notify(*who, &notice));
        }
        self.away.clone_from(&listing.away);
        let no_longer = std::mem::replace(&mut self.awaited, listing.awaited.clone());
        hall.list_own_table(listing);
        no_longer.iter().chain(&self.awaited).for_each(|who| hall.people.lock().notify(*who, &Notification::Awaited));
        hall.tell_of_partner(&self.code);
    }

    fn on_call(&mut self, call: Call) {
        if let Some(hall) = self.hall.upgrade() {
            hall.call(&self.code, call);
        }
    }

    fn on_chat(&mut self, who: PersonId, words: &str) {
        let Some(hall) = self.hall.upgrade() else { return };
        hall.note_chat(&self.code, who, words);
        self.speakers.retain(|other| *other != who);
        self.speakers.push(who);
        let mut all = hall.speakers.lock();
        all.insert((who, Arc::clone(&self.code)));
        (self.speakers.len() > MAX_SPEAKERS).then(|| all.remove(&(self.speakers.remove(0), Arc::clone(&self.code))));
    }

    fn on_stored(&mut self, writes: &[Write]) {
        for write in writes {
            match write {
                Write::Shelve(players) => self.shelved_for.clone_from(players),
                Write::Archive(record) => {
                    self.tell_result_to_absent(record);
                    self.report_to_event(|table| News::GameOver { table, winners: record.winners });
                    self.hall.upgrade().inspect(|hall| _ = hall.finished_games.send(Arc::new((&**record).into())));
                }
                _ => {}
            }
        }
    }

    fn on_close(&mut self, has_panicked: bool) {
        // Only a game that was called off is over without a record.
        let is_called_off = self.phase == Phase::Over;
        self.report_to_event(|table| {
            if is_called_off { News::Forfeited(table) } else { News::GameOver { table, winners: SeatSet::NONE } }
        });
        let Some(hall) = self.hall.upgrade() else { return };
        self.unlist(&hall);
        self.awaited.iter().for_each(|who| hall.people.lock().notify(*who, &Notification::Awaited));
        // Or each node in turn would bring it back.
        if !has_panicked {
            hall.end_lease(&self.code);
        }
    }

    fn on_abandon(&mut self) {
        // A commit whose answer was lost may have held the result, so the event has to look.
        self.report_to_event(|_| News::Failed);
        let Some(hall) = self.hall.upgrade() else { return };
        self.unlist(&hall);
        hall.end_lease(&self.code);
    }
}
