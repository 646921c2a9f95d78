//! What a hall's room keeps for a while for those whose connection has gone.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use liget_engine::room::PersonId;

const KEPT_FOR: Duration = Duration::from_secs(5 * 60);
const MAX_KEPT: usize = 1000;
/// A crowd comes back at once after a restore, and telling all of each would cost its square.
const ROLL_CALL_AFTER: Duration = Duration::from_millis(200);

pub struct Absences<T> {
    /// Oldest first, each with the time that it is kept until.
    away: VecDeque<(PersonId, Duration, T)>,
    /// From the store, at the room's time zero. Any of them may have been present, so the bound spares them.
    restored: BTreeMap<PersonId, T>,
    roll_call: Option<Duration>,
}

/// A copy of what is kept for someone, to put back if a write fails.
pub enum Absence<T> {
    Away { until: Duration, kept: T },
    Restored(T),
}

impl<T> Default for Absences<T> {
    fn default() -> Self {
        Self::restored(BTreeMap::new())
    }
}

impl<T> Absences<T> {
    pub fn restored(restored: BTreeMap<PersonId, T>) -> Self {
        Self { away: VecDeque::new(), restored, roll_call: None }
    }

    /// Returns the oldest, if there is no longer room for it.
    pub fn keep(&mut self, who: PersonId, now: Duration, kept: T) -> Option<(PersonId, T)> {
        self.away.push_back((who, now + KEPT_FOR, kept));
        (self.away.len() > MAX_KEPT).then(|| self.take_oldest())?
    }

    pub fn get(&self, who: PersonId) -> Option<&T> {
        self.restored.get(&who).or_else(|| Some(&self.away[self.position(who)?].2))
    }

    pub fn get_mut(&mut self, who: PersonId) -> Option<&mut T> {
        self.position(who).map(|index| &mut self.away[index].2).or_else(|| self.restored.get_mut(&who))
    }

    pub fn iter(&self) -> impl Iterator<Item = (PersonId, &T)> {
        let restored = self.restored.iter().map(|(who, kept)| (*who, kept));
        restored.chain(self.away.iter().map(|(who, _, kept)| (*who, kept)))
    }

    pub fn is_restored(&self, who: PersonId) -> bool {
        self.restored.contains_key(&who)
    }

    pub fn take(&mut self, who: PersonId) -> Option<T> {
        self.restored.remove(&who).or_else(|| self.away.remove(self.position(who)?).map(|(.., kept)| kept))
    }

    pub fn copy(&self, who: PersonId) -> Option<Absence<T>>
    where
        T: Clone,
    {
        self.restored.get(&who).cloned().map(Absence::Restored).or_else(|| {
            let (_, until, kept) = self.away[self.position(who)?].clone();
            Some(Absence::Away { until, kept })
        })
    }

    pub fn put_back(&mut self, who: PersonId, absence: Option<Absence<T>>) {
        self.take(who);
        match absence {
            Some(Absence::Away { until, kept }) => {
                self.away.insert(self.away.partition_point(|(_, other, _)| *other <= until), (who, until, kept));
            }
            Some(Absence::Restored(kept)) => drop(self.restored.insert(who, kept)),
            None => {}
        }
    }

    pub fn take_expired(&mut self, now: Duration) -> Option<(PersonId, T)> {
        (self.next_expiry()? <= now).then(|| self.restored.pop_first().or_else(|| self.take_oldest()))?
    }

    /// Someone has come back unannounced, so everyone must soon be told who is there.
    pub fn plan_roll_call(&mut self, now: Duration) {
        self.roll_call.get_or_insert(now + ROLL_CALL_AFTER);
    }

    /// Returns whether it is due.
    pub fn take_roll_call(&mut self, now: Duration) -> bool {
        self.roll_call.take_if(|due| *due <= now).is_some()
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.next_expiry().into_iter().chain(self.roll_call).min()
    }

    fn next_expiry(&self) -> Option<Duration> {
        if self.restored.is_empty() { self.away.front().map(|(_, until, _)| *until) } else { Some(KEPT_FOR) }
    }

    fn position(&self, who: PersonId) -> Option<usize> {
        self.away.iter().position(|(other, ..)| *other == who)
    }

    fn take_oldest(&mut self) -> Option<(PersonId, T)> {
        self.away.pop_front().map(|(who, _, kept)| (who, kept))
    }
}
