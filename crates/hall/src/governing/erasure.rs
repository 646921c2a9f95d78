//! Erasing someone, and forgetting guests.

use std::sync::{Arc, Weak};
use std::time::Duration;

use liget_engine::room::PersonId;
use liget_engine::{Name, Result, text};
use liget_runtime::today;

use crate::cluster::Bulletin;
use crate::notifications::Notification;
use crate::people::SEEN_WITHIN;
use crate::{Hall, not_read, not_stored};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    All,
    StillAbsent,
}

impl Hall {
    /// It runs to its end even if the asker goes.
    pub async fn erase_person(self: &Arc<Self>, who: PersonId) -> Result<()> {
        let hall = Arc::clone(self);
        let erasing = tokio::spawn(async move { hall.erase_people(vec![who], Scope::All).await });
        erasing.await.map_err(|error| not_stored(error.into()))?
    }

    async fn erase_people(&self, mut people: Vec<PersonId>, scope: Scope) -> Result<()> {
        {
            let _changing = self.statuses.write().await;
            people.retain(|who| scope == Scope::All || self.people.lock().get(*who).is_none());
            let neutral = Name::new(&text!("neutral-name").in_lang(self.settings.lang))?;
            let erased = self.store.erase_people(people, neutral.clone()).await.map_err(not_stored)?;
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
            let absent = absent.map_err(not_read)?;
            if absent.is_empty() {
                return Ok(());
            }
            // One may have come since. They are then noted as seen, and not found again.
            self.erase_people(absent, Scope::StillAbsent).await?;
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
