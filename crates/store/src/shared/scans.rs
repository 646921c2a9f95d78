//! Searches that read a whole table, and keep only what they find.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use liget_engine::fold;
use liget_engine::room::PersonId;

use super::cell::Row;
use super::rows;
use crate::{Identity, MAX_LISTED, Mention};

/// It is not left to the databases, as SQLite knows the case of no accented letter.
pub struct NameSearch {
    words: String,
    best: BTreeMap<(bool, Reverse<i64>, PersonId), Identity>,
}

impl NameSearch {
    pub const QUERY: &str = "SELECT id, name, account NOTNULL, seen_at, name FROM people UNION ALL
        SELECT id, people.name, account NOTNULL, seen_at, high_scores.name
        FROM high_scores JOIN people ON id = person WHERE high_scores.name != people.name";

    pub fn new(words: &str) -> Self {
        Self { words: fold(words), best: BTreeMap::new() }
    }

    pub fn visit<R: Row>(&mut self, row: &R) -> Result<(), R::Error> {
        let name = fold(&row.at::<String>(4)?);
        if name.contains(&self.words) {
            let found = rows::identity(row)?;
            self.best.insert((name != self.words, Reverse(row.at(3)?), found.id), found);
            (self.best.len() > MAX_LISTED as usize).then(|| self.best.pop_last());
        }
        Ok(())
    }

    pub fn finish(self) -> Vec<Identity> {
        let mut seen = HashSet::new();
        self.best.into_values().filter(|found| seen.insert(found.id)).collect()
    }
}

pub struct MentionSearch {
    people: HashSet<PersonId>,
    found: BTreeSet<Mention>,
}

impl MentionSearch {
    pub fn new(people: Vec<PersonId>) -> Self {
        Self { people: HashSet::from_iter(people), found: BTreeSet::new() }
    }

    /// A row has a room's code and kind, and its base or one of its lines.
    pub fn visit<R: Row>(&mut self, row: &R) -> Result<(), R::Error> {
        let text: String = row.at(2)?;
        // Every room writes an id in decimal, and no other number is likely to equal one of 64 random bits.
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        for who in numbers.map(PersonId).filter(|who| self.people.contains(who)) {
            self.found.insert(Mention { who, code: row.at(0)?, kind: row.at(1)? });
        }
        Ok(())
    }

    pub fn finish(self) -> Vec<Mention> {
        Vec::from_iter(self.found)
    }
}
