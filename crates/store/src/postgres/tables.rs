//! The tables that a backup holds, each after those that it refers to.

#[derive(Clone, Copy)]
pub struct Table {
    pub name: &'static str,
    pub columns: &'static str,
    /// The column that a sequence numbers.
    pub counter: Option<&'static str>,
}

const fn table(name: &'static str, columns: &'static str, counter: Option<&'static str>) -> Table {
    Table { name, columns, counter }
}

pub const TABLES: [Table; 20] = [
    table("secrets", "name, value", None),
    table("people", "id, name, last_table, account, password_hash, is_moderator, is_name_fixed, seen_at", None),
    table("credentials", "hash, person", None),
    table("recovery_codes", "hash, person, ends_at, given_by", None),
    table("merges", "guest, account", None),
    table("rooms", "code, kind, shelved_at, wakes_on, base", None),
    table("lines", "code, seq, line", Some("seq")),
    table("shelved_seats", "person, code", None),
    table("room_people", "rowid, person, code", Some("rowid")),
    table("matches", "id, code, number, finished_at, record, review", Some("id")),
    table("plays", "person, match, game, verdict, others, rating_change", None),
    table("ratings", "person, game, rating, deviation, volatility, games, rated_at, is_listed", None),
    table("high_scores", "game, category, person, name, is_latest, setting, moves, fewest, ms", None),
    table("lists", "rowid, id, owner, kind, name, count, bytes, saved", Some("rowid")),
    table("subscriptions", "rowid, endpoint, credential, saved", Some("rowid")),
    table("sanctions", "person, is_ban, reason, given_by, given_at, ends_at, address, address_ends_at", None),
    table("reports", "rowid, reporter, person, reason, said, made_at", Some("rowid")),
    table("blocks", "person, blocked, name", None),
    table("invitations", "code, ends_at", None),
    table("renamings", "serial, person, name, is_erasure, is_done", Some("serial")),
];

impl Table {
    pub fn select(&self) -> String {
        format!("SELECT {} FROM {}", self.columns, self.name)
    }

    pub fn width(&self) -> usize {
        self.columns.split(',').count()
    }
}
