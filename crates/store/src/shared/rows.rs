//! What the rows of queries become.

use liget_engine::high_scores::{Entry, Solution};
use liget_engine::protocol::{
    Invitation, ListEntry, ListKind, PersonRef, PlayedGame, Report, Sanction, SanctionKind, Verdict,
};
use liget_engine::rating::{Glicko2Rating, StoredRating};
use liget_engine::room::{PersonId, Renaming};

use super::cell::Row;
use crate::{Account, Archived, Identity, Status, StoredList, StoredSanction, person_ref};

/// For [`sanction`]. A giver who has been erased leaves a dash.
pub const SANCTIONS: &str = "SELECT person, people.name, is_ban, reason,
        CASE WHEN given_by NOTNULL THEN coalesce(giver.name, '–') END,
        given_at, ends_at, address, address_ends_at, address_ends_at > unixepoch()
    FROM sanctions_in_force JOIN people ON people.id = person LEFT JOIN people AS giver ON giver.id = given_by";

/// For [`report`], latest first.
pub const REPORTS: &str = "SELECT person, about.name, reporter, maker.name, reason, said, made_at
    FROM reports JOIN people AS about ON about.id = person JOIN people AS maker ON maker.id = reporter
    ORDER BY reports.rowid DESC LIMIT $1";

/// From the first three columns.
pub fn identity<R: Row>(row: &R) -> Result<Identity, R::Error> {
    Ok(Identity { id: row.at(0)?, name: row.at(1)?, has_account: row.at(2)? })
}

pub fn account<R: Row>(row: &R) -> Result<Account, R::Error> {
    Ok(Account { identity: identity(row)?, password_hash: row.at(3)? })
}

/// From the first three columns.
pub fn renaming<R: Row>(row: &R) -> Result<Renaming, R::Error> {
    Ok(Renaming { who: row.at(0)?, name: row.at(1)?, is_erasure: row.at(2)? })
}

pub fn list_kind(kind: ListKind) -> &'static str {
    match kind {
        ListKind::Questions => "questions",
        ListKind::Words => "words",
    }
}

/// From the first four columns.
pub fn list_entry<R: Row>(row: &R) -> Result<ListEntry, R::Error> {
    let kind = if row.at::<String>(2)? == list_kind(ListKind::Words) { ListKind::Words } else { ListKind::Questions };
    Ok(ListEntry { id: row.at(0)?, name: row.at(1)?, kind, count: row.at(3)? })
}

pub fn list<R: Row>(row: &R) -> Result<StoredList, R::Error> {
    Ok(StoredList { entry: list_entry(row)?, saved: row.at(4)? })
}

/// From an id, and the name after it.
pub fn reference<R: Row>(row: &R, column: usize) -> Result<PersonRef, R::Error> {
    Ok(person_ref(row.at(column)?, &row.at::<String>(column + 1)?))
}

/// Without sanctions and blocks.
pub fn status<R: Row>(row: &R) -> Result<Status, R::Error> {
    Ok(Status { is_moderator: row.at(0)?, is_name_fixed: row.at(1)?, seen_at: row.at(2)?, ..Status::default() })
}

pub fn whole_status(own: Option<Status>, blocks: Vec<PersonId>, sanctions: Vec<StoredSanction>) -> Status {
    let of_kind = |kind| sanctions.iter().map(|it| &it.sanction).find(|it| it.kind == kind).cloned();
    let (ban, mute) = (of_kind(SanctionKind::Ban), of_kind(SanctionKind::Mute));
    Status { blocks: blocks.into_iter().collect(), ban, mute, ..own.unwrap_or_default() }
}

pub fn sanction<R: Row>(row: &R) -> Result<StoredSanction, R::Error> {
    let holds_address = row.at::<Option<bool>>(9)? == Some(true);
    let sanction = Sanction {
        person: reference(row, 0)?,
        kind: if row.at(2)? { SanctionKind::Ban } else { SanctionKind::Mute },
        reason: row.at(3)?,
        by: row.at(4)?,
        given_at: row.at(5)?,
        ends_at: row.at(6)?,
        address: row.at::<Option<_>>(7)?.filter(|_| holds_address),
        address_ends_at: row.at::<Option<_>>(8)?.filter(|_| holds_address),
    };
    Ok(StoredSanction { who: row.at(0)?, sanction })
}

pub fn report<R: Row>(row: &R) -> Result<Report, R::Error> {
    let said = serde_json::from_str(&row.at::<String>(5)?).unwrap_or_default();
    Ok(Report { about: reference(row, 0)?, by: reference(row, 2)?, reason: row.at(4)?, said, made_at: row.at(6)? })
}

pub fn invitation<R: Row>(row: &R) -> Result<Invitation, R::Error> {
    Ok(Invitation { code: row.at(0)?, ends_at: row.at(1)? })
}

pub fn archived<R: Row>(row: &R) -> Result<Archived, R::Error> {
    Ok(Archived { json: row.at(0)?, date: row.at(1)?, games: row.at(2)?, review: row.at(3)? })
}

/// From the first six columns.
pub fn stored_rating<R: Row>(row: &R) -> Result<StoredRating, R::Error> {
    let rating = Glicko2Rating { rating: row.at(1)?, deviation: row.at(2)?, volatility: row.at(3)? };
    Ok(StoredRating { ladder: row.at(0)?, rating, games: row.at(4)?, idle_seconds: row.at(5)? })
}

pub fn verdict_number(verdict: Verdict) -> i64 {
    match verdict {
        Verdict::Won => 1,
        Verdict::Drew => 0,
        Verdict::Lost => -1,
    }
}

pub fn played_game<R: Row>(row: &R) -> Result<PlayedGame, R::Error> {
    Ok(PlayedGame {
        id: row.at(0)?,
        table: row.at(1)?,
        number: row.at(2)?,
        finished_at: row.at(3)?,
        date: row.at(4)?,
        game: row.at(5)?,
        verdict: match row.at::<i64>(6)? {
            1 => Verdict::Won,
            0 => Verdict::Drew,
            _ => Verdict::Lost,
        },
        others: serde_json::from_str(&row.at::<String>(7)?).unwrap_or_default(),
        rating_change: row.at(8)?,
    })
}

/// With its person and name.
pub type Score = ((PersonId, String), Entry);

pub fn score<R: Row>(row: &R) -> Result<Score, R::Error> {
    let solution = Solution { category: row.at(2)?, setting: row.at(3)?, moves: row.at(4)?, fewest: row.at(5)? };
    let name: String = row.at(1)?;
    let entry = Entry { name: name.as_str().into(), solution, ms: Some(row.at(6)?) };
    Ok(((row.at(0)?, name), entry))
}
