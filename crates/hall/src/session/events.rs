//! The event that a connection follows, whichever table it is at.

use liget_engine::room::{Person, Role};
use liget_engine::{ErrorCode, Name, text};
use liget_events::News;
use liget_runtime::RoomHandle;
use liget_session::{Client, Step, Stop, Venue};

use super::HallVenue;
use crate::not_read;

impl HallVenue {
    pub(super) async fn follow(
        &self,
        client: &mut Client,
        event: &RoomHandle,
        role: Role,
        name: Option<Name>,
        is_new: bool,
    ) -> Step {
        let person = self.person().ok_or(Stop::Broken)?;
        let (who, event_name, name) = (person.id, name.clone(), name.or(person.name));
        let is_same_event = client.followed().is_some_and(|followed| followed.code() == event.code());
        client.follow(event, Person { name, ..person }, role).await?;
        self.hall.people.lock().update(who, |present| present.event_name = event_name.or(present.event_name.take()));
        if !is_same_event {
            client.leave();
        }
        match self.hall.addresses.link_to(&format!("e/{}", event.code())).filter(|_| is_new) {
            Some(link) => client.notice(text!("event-link", link)).await,
            None => Ok(()),
        }
    }

    /// Follows their latest event again. Returns whether they have sat down nowhere else since they came to it.
    pub(super) async fn return_to_event(&self, client: &mut Client) -> Step<bool> {
        let Some(person) = self.person() else { return Ok(false) };
        for event in self.hall.running_events_of(person.id).await? {
            match client.follow(&event, person.clone(), Role::Returning).await {
                Err(Stop::Refused(_)) => continue,
                step => step?,
            }
            let last = self.hall.store.last_table(person.id).await.map_err(not_read)?;
            return Ok(last.is_some_and(|last| last == **event.code()));
        }
        Ok(false)
    }

    pub(super) async fn take_seat(&self, client: &mut Client, event: &str, table: &str) -> Step {
        let is_at = |room: Option<&RoomHandle>, code: &str| room.is_some_and(|room| **room.code() == *code);
        if !is_at(client.followed(), event) || is_at(client.room(), table) {
            return Ok(());
        }
        let Some(room) = self.hall.table(table).await? else { return Ok(()) };
        match self.enter(client, &room, Role::Returning).await {
            // The game has ended meanwhile.
            Err(Stop::Refused(refusal)) if refusal.code == ErrorCode::NotFound => Ok(()),
            step => step.inspect_err(|stop| {
                if matches!(stop, Stop::Refused(_)) {
                    self.hall.tell_event(event, &News::Failed);
                }
            }),
        }
    }
}

pub(super) fn forward(client: &Client, line: String) -> Step {
    let is_sent = client.send_to_followed(line);
    Ok(is_sent.then_some(()).ok_or_else(|| ErrorCode::NotFound.because(text!("not-in-event")))?)
}
