//! Turns the writes of many rooms into the arrays that `commit_batch` takes.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use liget_engine::rating::{self, StoredRating};
use liget_engine::room::{PersonId, Write};
use liget_engine::table::Record;
use liget_runtime::RoomWrites;

use super::pool::Sql;
use crate::TABLE_KIND;
use crate::shared::cell::Cell;
use crate::shared::games::{self, Play};

const ARGUMENTS: usize = 43;

static CALL: LazyLock<String> = LazyLock::new(|| {
    format!("SELECT unnest(commit_batch({}))", Vec::from_iter((1..=ARGUMENTS).map(|n| format!("${n}"))).join(", "))
});

/// By person and game.
pub type Ratings = BTreeMap<(PersonId, String), StoredRating>;

/// An array for each column.
struct Columns<const N: usize>([Vec<Cell>; N]);

impl<const N: usize> Default for Columns<N> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Vec::new()))
    }
}

macro_rules! push {
    ($columns:expr, $($value:expr),*) => {
        $columns.push([$($value.into()),*])
    };
}

impl<const N: usize> Columns<N> {
    fn push(&mut self, row: [Cell; N]) {
        self.0.iter_mut().zip(row).for_each(|(column, cell)| column.push(cell));
    }
}

#[derive(Default)]
struct Batch<'a> {
    leases: Columns<2>,
    cleared: Columns<1>,
    forgotten: Columns<1>,
    bases: Columns<3>,
    lines: Columns<2>,
    shelved: Columns<3>,
    kept_seats: Columns<2>,
    /// In the order of their ids, which is the order that their rows are locked in everywhere.
    last_tables: BTreeMap<i64, &'a str>,
    entries: Vec<(PersonId, &'a str)>,
    matches: Columns<3>,
    plays: Columns<6>,
    ratings: Ratings,
    solutions: Columns<7>,
}

/// The people and ladders whose ratings these rooms change.
pub fn rated(rooms: &[&RoomWrites]) -> (Vec<PersonId>, Vec<String>) {
    let records = rooms.iter().flat_map(|room| &room.writes).filter_map(|write| match write {
        Write::Archive(record) if record.is_rated => Some(record),
        _ => None,
    });
    records.flat_map(|record| record.people().map(|(_, who)| (who, record.ladder()))).unzip()
}

/// The statement fails if the ratings are no longer as they were `before`.
pub fn statement(store: i64, number: i64, rooms: &[&RoomWrites], before: &Ratings) -> Sql {
    let mut batch = Batch { ratings: before.clone(), ..Batch::default() };
    rooms.iter().for_each(|room| batch.add(room));

    let (mut seats, mut entries, mut ratings) = (Columns::default(), Columns::default(), Columns::default());
    batch.last_tables.into_iter().for_each(|(who, code)| push!(seats, who, code));
    // A statement may change a row only once.
    let mut seen = HashSet::new();
    batch.entries.into_iter().filter(|it| seen.insert(*it)).for_each(|(who, code)| push!(entries, who, code));
    for (key, StoredRating { rating, games, .. }) in batch.ratings {
        let games_before = before.get(&key).map_or(0, |it| it.games);
        push!(ratings, key.0, key.1, games_before, games, rating.rating, rating.deviation, rating.volatility);
    }
    let arrays = (batch.leases.0.into_iter().chain(batch.cleared.0).chain(batch.forgotten.0))
        .chain(batch.bases.0)
        .chain(batch.lines.0)
        .chain(batch.shelved.0)
        .chain(batch.kept_seats.0)
        .chain(seats.0)
        .chain(entries.0)
        .chain(batch.matches.0)
        .chain(batch.plays.0)
        .chain(ratings.0)
        .chain(batch.solutions.0);
    Sql {
        text: CALL.as_str().into(),
        values: [store.into(), number.into()].into_iter().chain(arrays.map(Cell::List)).collect(),
    }
}

impl<'a> Batch<'a> {
    /// The function goes through the kinds of write one by one, so each room's are reduced to what they come to.
    fn add(&mut self, room: &'a RoomWrites) {
        let (code, writes) = (&*room.code, &room.writes);
        push!(self.leases, code, room.epoch);
        let forgotten = writes.iter().rposition(|write| matches!(write, Write::Forget));
        let cleared = writes.iter().rposition(|write| matches!(write, Write::Forget | Write::Replace(_)));
        let shelved = writes.iter().rposition(|write| matches!(write, Write::Shelve(_)));
        if cleared.is_some() {
            push!(self.cleared, code);
        }
        if forgotten.is_some() {
            push!(self.forgotten, code);
        }
        if shelved > forgotten {
            push!(self.shelved, code, shelved > cleared, room.wakes_on);
        }
        for (index, write) in writes.iter().enumerate() {
            match write {
                Write::Append(line) if Some(index) > cleared => push!(self.lines, code, line.as_str()),
                Write::Replace(base) if Some(index) == cleared => push!(self.bases, code, room.kind, base.as_str()),
                Write::Append(_) | Write::Replace(_) | Write::Forget => {}
                Write::Shelve(seated) => seated.iter().for_each(|who| push!(self.kept_seats, *who, code)),
                Write::Seat(who) => {
                    self.last_tables.insert(who.0.cast_signed(), code);
                    self.entries.extend((room.kind != TABLE_KIND).then_some((*who, code)));
                }
                Write::Archive(record) => self.archive(record),
            }
        }
    }

    fn archive(&mut self, record: &Record) {
        push!(self.matches, record.code.as_str(), record.number, record.to_json());
        let (position, game) = (self.matches.0[0].len(), record.game.as_str());
        let changes = if record.is_rated { self.rate(record) } else { Vec::new() };
        for (index, Play { who, verdict, others }) in games::plays(record).enumerate() {
            push!(self.plays, who, position, game, verdict, others, changes.get(index).copied());
        }
        if let Some((who, it)) = games::solver(record) {
            push!(
                self.solutions,
                who,
                game,
                it.category.as_str(),
                it.setting.as_str(),
                it.moves,
                it.fewest,
                record.ms()
            );
        }
    }

    /// Returns how each person's rating has changed.
    fn rate(&mut self, record: &Record) -> Vec<i32> {
        let stored = |(seat, who)| (seat, self.ratings.get(&(who, record.ladder())).cloned().unwrap_or_default());
        let before = Vec::from_iter(record.people().map(stored));
        let update = |((_, who), (rating, change))| {
            let stored = self.ratings.entry((who, record.ladder())).or_default();
            (stored.rating, stored.games, stored.idle_seconds) = (rating, stored.games + 1, 0);
            change
        };
        record.people().zip(rating::after_game(&before, record)).map(update).collect()
    }
}
