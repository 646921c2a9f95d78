//! Giving someone a new name, erasing them, and forgetting guests.

use std::sync::{Arc, Weak};
use std::time::Duration;

use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Name, Result, text};
use liget_runtime::today;

use crate::cluster::Bulletin;
use crate::notifications::Notification;
use crate::people::SEEN_WITHIN;
use crate::{Hall, not_read, not_stored};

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

    /// It runs to its end even if the asker goes.
    pub async fn erase_person(self: &Arc<Self>, who: PersonId) -> Result<()> {
        let hall = Arc::clone(self);
        let erasing = tokio::spawn(async move { hall.erase_people(|_| vec![who]).await });
        erasing.await.map_err(|error| not_stored(error.into()))?
    }

    /// `choose` runs while nobody known can connect.
    async fn erase_people(&self, choose: impl FnOnce(&Self) -> Vec<PersonId>) -> Result<()> {
        {
            let _changing = self.statuses.write().await;
            let neutral = Name::new(&text!("neutral-name").in_lang(self.settings.lang))?;
            let erased = self.store.erase_people(choose(self), neutral.clone()).await.map_err(not_stored)?;
            self.peers.tell_all(|| Bulletin::Erased { people: erased.clone(), neutral: neutral.clone() });
            self.forget_people(&erased, &neutral);
        }
        self.renamer.catch_up().await;
        Ok(())
    }

    /// What this node has of them in memory.
    pub(crate) fn forget_people(&self, erased: &[PersonId], neutral: &Name) {
        self.complaints.forget(erased);
        let mut people = self.people.lock();
        people.forget(erased, neutral);
        erased.iter().for_each(|who| people.notify_here(*who, &Notification::Dismissal(text!("you-are-erased"))));
    }

    async fn forget_guests(&self, days: u32) -> Result<()> {
        let present = self.people.lock().ids();
        for people in present.chunks(1000) {
            self.store.note_seen(people.to_vec()).await.map_err(not_stored)?;
        }
        let absence = Duration::from_hours(24 * u64::from(days)) + 2 * SEEN_WITHIN;
        loop {
            let absent = self.store.guests_absent_since(today().saturating_sub(absence.as_secs())).await;
            let mut absent = absent.map_err(not_read)?;
            if absent.is_empty() {
                return Ok(());
            }
            // One may have come since. They are then noted as seen, and not found again.
            let still_absent = |hall: &Self| {
                let people = hall.people.lock();
                absent.retain(|who| people.get(*who).is_none());
                absent
            };
            self.erase_people(still_absent).await?;
        }
    }
}

/// Runs for as long as the hall lives.
pub(crate) async fn tidy_hourly(hall: Weak<Hall>) {
    while let Some(hall) = hall.upgrade() {
        // A failure is logged, and the next hour tries again.
        let _ = hall.store.delete_ended().await.map_err(not_stored);
        if let Some(days) = hall.terms.privacy.forgets_guests_after {
            let _ = hall.forget_guests(days).await;
        }
        drop(hall);
        tokio::time::sleep(SEEN_WITHIN).await;
    }
}
