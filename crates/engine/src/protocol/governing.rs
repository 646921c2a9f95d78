//! What moderators see, and what a hall says of its own terms. Dates are in seconds since 1970.

use schemars::JsonSchema;
use serde::Serialize;

use super::{EventListing, TableListing};
use crate::room::Date;

/// The answer to `/console`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Console {
    /// Whether the reader has given the admin secret, and is not only a moderator.
    pub operator: bool,
    pub health: Health,
    /// Those who are on or have just left, the latest first. After a search, all who match it, on or not.
    pub people: Vec<PersonListing>,
    /// Private ones too.
    pub tables: Vec<TableListing>,
    pub events: Vec<EventListing>,
    /// The open ones, latest first.
    pub reports: Vec<Report>,
    /// Those in force, latest first.
    pub sanctions: Vec<Sanction>,
    pub moderators: Vec<PersonRef>,
    pub invitations: Vec<Invitation>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Health {
    /// What is wrong with the database, if anything.
    pub fault: Option<String>,
    pub version: &'static str,
    pub started_at: Date,
    pub people: usize,
    pub connections: usize,
    pub tables: usize,
    pub events: usize,
    /// Null where the system does not tell.
    pub memory_bytes: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct PersonRef {
    /// Such as `#00c0ffee00c0ffee`. A moderator's commands take it in place of a name.
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PersonListing {
    #[serde(flatten)]
    pub person: PersonRef,
    pub account: bool,
    /// The name that they last gave for an event, if they have been on since.
    pub event_name: Option<String>,
    /// 0 for someone who is not on.
    pub connections: usize,
    /// Known while they are on, and for a while after.
    pub address: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Report {
    pub about: PersonRef,
    pub by: PersonRef,
    pub reason: String,
    /// What the reported person had last said in the reporter's room, oldest first.
    pub said: Vec<String>,
    pub made_at: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SanctionKind {
    Mute,
    Ban,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Sanction {
    pub kind: SanctionKind,
    pub person: PersonRef,
    /// It may be empty.
    pub reason: String,
    /// The name of the account that gave it. Null for an operator without one.
    pub by: Option<String>,
    pub given_at: Date,
    pub ends_at: Option<Date>,
    /// Where no new guest may come from until `address_ends_at`.
    pub address: Option<String>,
    pub address_ends_at: Option<Date>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Invitation {
    pub code: String,
    pub ends_at: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CodeKind {
    /// One's own, for `/recover`. It comes with each new password.
    Recovery,
    /// The answer to `/reset`: someone else's, for `/recover`.
    Reset,
    /// The answer to `/invite`, for `/invitation`.
    Invitation,
}

/// `/api/privacy`.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Privacy {
    /// The operator's own, as plain text.
    pub notice: Option<String>,
    pub contact: Option<String>,
    /// In days.
    pub forgets_guests_after: Option<u32>,
}
