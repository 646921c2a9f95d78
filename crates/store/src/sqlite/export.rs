//! A person's rows as JSON.

use liget_engine::room::PersonId;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Row};
use serde_json::{Map, Value};

use super::people::key;

const PERSON: &str =
    "SELECT printf('#%016x', id) AS id, name, account NOTNULL AS is_account, is_moderator, is_name_fixed,
        seen_at, last_table, (SELECT count(*) FROM credentials WHERE person = id) AS tokens_and_keys
    FROM people WHERE id = ?";

/// A column called `json_NAME` holds JSON, and one called `is_NAME` a truth value.
const LISTS: [(&str, &str); 10] = [
    ("ratings", "SELECT game, rating, deviation, volatility, games, rated_at FROM ratings WHERE person = ?"),
    (
        "games",
        "SELECT game, code AS \"table\", number, finished_at, others AS json_others, rating_change,
            CASE verdict WHEN 1 THEN 'won' WHEN 0 THEN 'drew' ELSE 'lost' END AS verdict,
            printf('api/matches/%s?number=%d', code, number) AS record
         FROM plays JOIN matches ON id = match WHERE person = ? ORDER BY match",
    ),
    ("scores", "SELECT game, category, name, setting, moves, fewest, ms FROM high_scores WHERE person = ?"),
    ("lists", "SELECT id, kind, name, saved AS content FROM lists WHERE owner = ? ORDER BY rowid"),
    ("subscriptions", "SELECT endpoint FROM credentials JOIN subscriptions ON credential = hash WHERE person = ?"),
    (
        "earlier_names",
        "SELECT name FROM merges JOIN people ON id = guest WHERE merges.account = ? AND people.account ISNULL",
    ),
    ("blocks", "SELECT name FROM blocks WHERE person = ?"),
    ("sanctions", "SELECT is_ban, reason, given_at, ends_at, address, address_ends_at FROM sanctions WHERE person = ?"),
    ("reports_made", "SELECT reason, made_at FROM reports WHERE reporter = ?"),
    // The reason could give the reporter away.
    ("reported_words", "SELECT said AS json_said FROM reports WHERE person = ?"),
];

pub(super) fn export(db: &Connection, who: PersonId) -> rusqlite::Result<Map<String, Value>> {
    let rows = |query| db.prepare(query)?.query_map([key(who)], object)?.collect::<Result<Vec<_>, _>>();
    let mut all = rows(PERSON)?.pop().unwrap_or_default();
    for (name, query) in LISTS {
        all.insert(name.to_owned(), rows(query)?.into());
    }
    Ok(all)
}

fn object(row: &Row) -> rusqlite::Result<Map<String, Value>> {
    let field = |(index, column): (usize, &str)| {
        let value = match row.get_ref(index)? {
            ValueRef::Integer(number) if column.starts_with("is_") => (number != 0).into(),
            ValueRef::Integer(number) => number.into(),
            ValueRef::Real(number) => number.into(),
            ValueRef::Text(json) if column.starts_with("json_") => serde_json::from_slice(json).unwrap_or_default(),
            ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
            ValueRef::Null | ValueRef::Blob(_) => Value::Null,
        };
        Ok((column.trim_start_matches("json_").to_owned(), value))
    };
    row.as_ref().column_names().enumerate().map(field).collect()
}
