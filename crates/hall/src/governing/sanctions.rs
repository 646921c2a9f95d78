//! Mutes and bans.

use std::net::IpAddr;
use std::sync::Arc;

use liget_engine::protocol::{Sanction, SanctionKind};
use liget_engine::room::{Date, PersonId};
use liget_engine::table::Listing;
use liget_engine::{ErrorCode, Result, Text, text};
use liget_net::origin_of;
use liget_runtime::{Mail, today};
use liget_store::{NewSanction, Status, TABLE_KIND};

use super::order::Particulars;
use super::orders::{Moderator, forbidden};
use super::wording::time_until;
use crate::notifications::Notification;
use crate::{Hall, not_read, not_stored};

impl Hall {
    pub(super) async fn sanction(
        &self,
        who: PersonId,
        kind: SanctionKind,
        Particulars { time, address_time, reason, .. }: &Particulars,
        by: &Moderator<'_>,
    ) -> Result<()> {
        let ends_at = time.map(|time| today() + time.as_secs());
        let address = match address_time {
            // Only a ban in force is listed, and can be lifted.
            Some(time) => {
                Some((self.address_to_ban(who)?, (today() + time.as_secs()).min(ends_at.unwrap_or(Date::MAX))))
            }
            None => None,
        };
        let by = by.member.has_account().then_some(by.member.id);
        let _changing = self.statuses.write().await;
        let sanction = NewSanction { who, kind, reason: reason.clone(), by, ends_at, address };
        self.store.add_sanction(sanction).await.map_err(not_stored)?;
        self.peers.tell_changed(who);
        let (people, words) = (self.people.lock(), self.sanction_in_words(kind, ends_at, reason));
        match kind {
            SanctionKind::Ban => people.notify(who, &Notification::Dismissal(words)),
            SanctionKind::Mute => {
                people.queues_of(who).iter().for_each(|queue| queue.mute_until(ends_at.unwrap_or(Date::MAX)));
                people.notify(who, &Notification::Notice(words));
            }
        }
        Ok(())
    }

    /// From the games and events where others would wait for them. A slow game may outlast the ban.
    pub(super) async fn expel(self: &Arc<Self>, who: PersonId) -> Result<()> {
        let is_live = |listing: &&Listing| !listing.is_slow() && !listing.is_in_event();
        let tables = Vec::from_iter(self.tables.lock().listings_of(who).filter(is_live).map(|it| Arc::clone(&it.code)));
        let events = self.running_events_of(who).await?;
        tables.iter().for_each(|code| self.post(code, TABLE_KIND, Mail::Expel(who)));
        events.iter().for_each(|event| self.post(event.code(), event.kind(), Mail::Expel(who)));
        Ok(())
    }

    fn address_to_ban(&self, who: PersonId) -> Result<IpAddr> {
        match self.people.lock().address_of(who).map(origin_of) {
            None => Err(ErrorCode::NotFound.because(text!("address-unknown"))),
            Some(address) if address.is_loopback() => Err(forbidden(text!("address-is-loopback"))),
            Some(address) => Ok(address),
        }
    }

    pub(super) async fn lift_sanction(&self, who: PersonId, kind: SanctionKind) -> Result<()> {
        let _changing = self.statuses.write().await;
        match (kind, self.store.lift_sanction(who, kind).await.map_err(not_stored)?) {
            (SanctionKind::Ban, true) => {}
            (SanctionKind::Ban, false) => return Err(ErrorCode::NotFound.because(text!("is-not-banned"))),
            (SanctionKind::Mute, _) => {
                self.peers.tell_changed(who);
                let people = self.people.lock();
                people.queues_of(who).iter().for_each(|queue| queue.mute_until(0));
                people.notify(who, &Notification::Notice(text!("you-are-unmuted")));
            }
        }
        Ok(())
    }

    /// Refuses someone who is banned.
    pub(crate) async fn status_of(&self, who: PersonId) -> Result<Status> {
        let status = self.store.status(who).await.map_err(not_read)?;
        match &status.ban {
            Some(Sanction { kind, ends_at, reason, .. }) => {
                Err(forbidden(self.sanction_in_words(*kind, *ends_at, reason)))
            }
            None => Ok(status),
        }
    }

    fn sanction_in_words(&self, kind: SanctionKind, ends_at: Option<Date>, reason: &str) -> Text {
        let what = match (kind, ends_at.map(time_until)) {
            (SanctionKind::Ban, None) => text!("you-are-banned"),
            (SanctionKind::Ban, Some(time)) => text!("you-are-banned-for", time),
            (SanctionKind::Mute, None) => text!("you-are-muted"),
            (SanctionKind::Mute, Some(time)) => text!("you-are-muted-for", time),
        };
        let reason = (!reason.is_empty()).then(|| text!("reason", reason));
        let contact = self.terms.privacy.contact.as_ref().filter(|_| kind == SanctionKind::Ban);
        Text::join([what].into_iter().chain(reason).chain(contact.map(|contact| text!("contact", contact))), " ")
    }
}
