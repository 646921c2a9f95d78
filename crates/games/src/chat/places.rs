//! Stores who is in which room of the hall's chat, so that it can go on elsewhere. Nothing that is said is stored.

use std::collections::BTreeMap;

use liget_engine::Result;
use liget_engine::room::{Effects, Person, PersonId};
use liget_engine::table::{Policy, from_json};
use serde::{Deserialize, Serialize};

use super::{Chat, Member};
use crate::absences::{Absence, Absences};
use crate::journal::Journal;

/// Someone's place. Whether they are present is no part of it, so losing a connection writes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub topic: usize,
    /// So that nobody else comes to be called by it.
    pub number: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredSpot {
    /// By name, as a later version may have other rooms.
    room: String,
    number: u64,
}

/// The base, and also a line of the journal.
#[derive(Serialize, Deserialize)]
struct Places {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gone: Vec<PersonId>,
    people: BTreeMap<PersonId, StoredSpot>,
}

/// Someone as they were before the last input, whose storing may yet fail.
pub struct Before {
    who: PersonId,
    spot: Option<Spot>,
    member: Option<Member>,
    absence: Option<Absence<Spot>>,
    last_speakers: Vec<Option<PersonId>>,
}

impl Chat {
    /// The hall's chat, from its base and journal if it has stored any.
    pub fn in_hall(stored: Option<(&str, &[String])>) -> Result<Self> {
        let chat = Self::new(Self::DEFAULT_ROOMS, false, Policy::Hall)?;
        let Some((base, journal)) = stored else { return Ok(chat) };
        let mut stored = from_json::<Places>(base)?.people;
        let mentions_people = !stored.is_empty() || !journal.is_empty();
        for line in journal {
            let Places { gone, people } = from_json(line)?;
            for who in gone {
                stored.remove(&who);
            }
            stored.extend(people);
        }
        let spots = BTreeMap::from_iter(stored.into_iter().filter_map(|(who, StoredSpot { room, number })| {
            Some((who, Spot { topic: chat.topic_called(&room)?, number }))
        }));
        Ok(Self {
            arrivals: spots.values().map(|spot| spot.number).max().unwrap_or_default(),
            absent: Absences::restored(spots),
            journal: if mentions_people { Journal::with_places_left_over() } else { Journal::default() },
            ..chat
        })
    }

    /// Makes the [hall's](Self::in_hall) store who is in which room. Otherwise it removes any such data that it finds.
    #[must_use]
    pub fn storing_places(self) -> Self {
        Self { journal: Journal::storing_places(), ..self }
    }

    pub(super) fn spot(&self, who: PersonId) -> Option<Spot> {
        self.people.get(&who).map_or_else(|| self.absent.get(who).copied(), Member::spot)
    }

    /// To them and to the others, they have never been away.
    pub(super) fn resume(&mut self, person: &Person, Spot { topic, number }: Spot, out: &mut Effects) {
        self.people.insert(person.id, Member::new(number));
        person.name.iter().for_each(|name| self.rename(person.id, name, &mut Effects::default()));
        self.people.entry(person.id).and_modify(|member| member.topic = Some(topic));
        self.topics[topic].people.insert(person.id);
        out.send(person.id, self.overview(Some(topic)));
        self.absent.plan_roll_call(self.now);
    }

    /// To be called before their place changes: only then is the change stored.
    pub(super) fn remember(&mut self, who: PersonId) {
        self.before = self.journal.stores_places().then(|| Before {
            who,
            spot: self.spot(who),
            member: self.people.get(&who).cloned(),
            absence: if self.people.contains_key(&who) { None } else { self.absent.copy(who) },
            last_speakers: self.topics.iter().map(|topic| topic.last_speaker).collect(),
        });
    }

    pub(super) fn revert_move(&mut self) {
        let Some(Before { who, spot, member, absence, last_speakers }) = self.before.take() else { return };
        for (topic, last_speaker) in self.topics.iter_mut().zip(last_speakers) {
            topic.people.remove(&who);
            topic.last_speaker = last_speaker;
        }
        self.people.remove(&who);
        if let Some(member) = member {
            spot.inspect(|spot| _ = self.topics[spot.topic].people.insert(who));
            self.people.insert(who, member);
        }
        self.absent.put_back(who, absence);
    }

    /// What nobody asked for waits for a tick or a move, so that speaking never waits for a write.
    pub(super) fn store_moves(&mut self, is_tick: bool, out: &mut Effects) {
        if is_tick && self.journal.is_rewrite_due(self.now) {
            return self.store_base(out);
        }
        let moved = self.before.as_ref().filter(|it| self.spot(it.who) != it.spot).map(|it| it.who);
        if moved.is_none() && !(is_tick && self.journal.has_gone()) {
            return;
        }
        let mut line = Places { gone: self.journal.take_gone(), people: BTreeMap::new() };
        if let Some(who) = moved {
            match self.spot(who) {
                Some(spot) => drop(line.people.insert(who, self.stored(spot))),
                None => line.gone.push(who),
            }
        }
        if !self.journal.append(&line, out) {
            self.store_base(out);
        }
    }

    pub(super) fn store_base(&mut self, out: &mut Effects) {
        let present = self.people.iter().filter_map(|(who, member)| Some((*who, member.spot()?)));
        let spots = present.chain(self.absent.iter().map(|(who, spot)| (who, *spot)));
        let people =
            spots.filter(|_| self.journal.stores_places()).map(|(who, spot)| (who, self.stored(spot))).collect();
        self.journal.replace(&Places { gone: Vec::new(), people }, out);
    }

    pub(super) fn place_data(&self, who: PersonId) -> serde_json::Value {
        serde_json::json!(self.spot(who).map(|spot| self.stored(spot)))
    }

    fn stored(&self, Spot { topic, number }: Spot) -> StoredSpot {
        StoredSpot { room: self.topics[topic].name.as_str().to_owned(), number }
    }
}
