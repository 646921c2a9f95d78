//! A person's rows as JSON.

use liget_engine::room::PersonId;
use serde_json::{Map, Value};

use super::cell::{Cell, Row};
use crate::person_ref;

pub type Object = Map<String, Value>;

pub const PERSON: &str = "SELECT name, account NOTNULL AS is_account, is_moderator, is_name_fixed,
        seen_at, last_table, (SELECT count(*) FROM credentials WHERE person = id) AS tokens_and_keys
    FROM people WHERE id = $1";

/// A column called `json_NAME` holds JSON, and one called `is_NAME` a truth value.
pub const LISTS: [(&str, &str); 10] = [
    ("ratings", "SELECT game, rating, deviation, volatility, games, rated_at FROM ratings WHERE person = $1"),
    (
        "games",
        "SELECT game, code AS \"table\", number, finished_at, others AS json_others, rating_change,
            CASE verdict WHEN 1 THEN 'won' WHEN 0 THEN 'drew' ELSE 'lost' END AS verdict,
            'api/matches/' || code || '?number=' || number AS record
         FROM plays JOIN matches ON id = match WHERE person = $1 ORDER BY match",
    ),
    ("scores", "SELECT game, category, name, setting, moves, fewest, ms FROM high_scores WHERE person = $1"),
    ("lists", "SELECT id, kind, name, saved AS content FROM lists WHERE owner = $1 ORDER BY rowid"),
    ("subscriptions", "SELECT endpoint FROM credentials JOIN subscriptions ON credential = hash WHERE person = $1"),
    (
        "earlier_names",
        "SELECT name FROM merges JOIN people ON id = guest WHERE merges.account = $1 AND people.account ISNULL",
    ),
    ("blocks", "SELECT name FROM blocks WHERE person = $1"),
    (
        "sanctions",
        "SELECT is_ban, reason, given_at, ends_at, address, address_ends_at FROM sanctions WHERE person = $1",
    ),
    ("reports_made", "SELECT reason, made_at FROM reports WHERE reporter = $1"),
    // The reason could give the reporter away.
    ("reported_words", "SELECT said AS json_said FROM reports WHERE person = $1"),
];

/// From the objects of [`PERSON`], and those of each of [`LISTS`].
pub fn assemble(who: PersonId, person: Vec<Object>, lists: Vec<Vec<Object>>) -> Object {
    let id = person.first().map(|_| ("id".to_owned(), person_ref(who, "").id.into()));
    let lists = LISTS.iter().zip(lists).map(|((name, _), list)| ((*name).to_owned(), list.into()));
    id.into_iter().chain(person.into_iter().flatten()).chain(lists).collect()
}

pub fn object<R: Row>(row: &R) -> Result<Object, R::Error> {
    let field = |(index, column): (usize, &str)| {
        let value = match row.cell(index)? {
            Cell::Integer(number) if column.starts_with("is_") => (number != 0).into(),
            Cell::Integer(number) => number.into(),
            Cell::Real(number) => number.into(),
            Cell::Text(json) if column.starts_with("json_") => serde_json::from_str(&json).unwrap_or_default(),
            Cell::Text(text) => text.into(),
            Cell::Null | Cell::Blob(_) | Cell::List(_) => Value::Null,
        };
        Ok((column.trim_start_matches("json_").to_owned(), value))
    };
    row.names().enumerate().map(field).collect()
}
