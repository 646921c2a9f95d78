//! People, writes and finished games to store.

use liget_engine::Name;
use liget_engine::protocol::{ListEntry, ListKind, SanctionKind};
use liget_engine::room::{PersonId, Write};
use liget_engine::table::Record;
use liget_runtime::{CommitError, Epoch, RoomWrites};
use liget_store::{Credential, NewSanction, Quota, StoredList, TABLE_KIND};
use serde_json::{Value, json};

/// Her id is negative in the databases.
pub const ANNA: PersonId = PersonId(u64::MAX - 1000);
pub const BELA: PersonId = PersonId(2_000_002);
pub const CILI: PersonId = PersonId(3_000_003);
pub const NOBODY: PersonId = PersonId(4_000_004);
pub const PEOPLE: [(PersonId, &str); 3] = [(ANNA, "Anna"), (BELA, "Béla"), (CILI, "Cili")];
pub const QUOTA: Quota = Quota { lists: 100, bytes: 1 << 30 };

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn token(who: PersonId) -> Credential {
    Credential::token(&who.0.to_string())
}

pub fn base(text: &str) -> Write {
    Write::Replace(text.into())
}

pub fn line(text: &str) -> Write {
    Write::Append(text.into())
}

pub fn table(code: &str, epoch: Epoch, writes: impl Into<Vec<Write>>) -> RoomWrites {
    RoomWrites { code: code.into(), kind: TABLE_KIND, epoch, writes: writes.into().into(), wakes_on: None }
}

pub fn outcomes(results: Vec<Result<(), CommitError>>) -> Vec<&'static str> {
    let word = |result| match result {
        Ok(()) => "written",
        Err(CommitError::Failed(_)) => "failed",
        Err(CommitError::Fenced) => "fenced",
        Err(CommitError::InDoubt(_)) => "in doubt",
    };
    results.into_iter().map(word).collect()
}

pub fn list(id: &str, saved: &str) -> StoredList {
    let entry = ListEntry { id: id.into(), name: format!("{id}.txt"), kind: ListKind::Words, count: 3 };
    StoredList { entry, saved: saved.into() }
}

pub fn sanction(who: PersonId, kind: SanctionKind) -> NewSanction {
    NewSanction { who, kind, reason: "rude".into(), by: None, ends_at: None, address: None }
}

/// A rated game of chess, which the first has won.
pub fn win(code: &str, number: u32, players: [PersonId; 2]) -> Write {
    archive(code, number, &players, json!({"game": "sakk", "is_rated": true}))
}

/// An unrated one.
pub fn draw(code: &str, number: u32, players: [PersonId; 2]) -> Write {
    archive(code, number, &players, json!({"game": "sakk", "winners": []}))
}

/// Of the river's classic puzzle, which takes 11 moves at least.
pub fn solution(code: &str, number: u32, who: PersonId, moves: u32) -> Write {
    let solution = json!({"category": "classic", "setting": "n=3, k=2", "moves": moves, "fewest": 11});
    archive(code, number, &[who], json!({"game": "folyo", "solution": solution}))
}

fn archive(code: &str, number: u32, players: &[PersonId], particulars: Value) -> Write {
    let seat = |(who, seat): (&PersonId, u32)| {
        let name = PEOPLE.iter().find(|it| it.0 == *who).map_or("Someone", |it| it.1);
        json!({"mind": {"person": who}, "name": name, "first_seat": seat, "presence": "here", "wins": 0,
               "wants_rematch": false})
    };
    let mut record = json!({
        "code": code, "number": number, "is_rated": false, "is_private": false, "winners": [1], "options": [],
        "seats": Vec::from_iter(players.iter().zip(1..).map(seat)),
        "script": {"rules_version": 1, "players": players.len(), "setup": "{}", "seed": "0".repeat(64),
                   "log": [{"seat": 1, "line": "x", "ms": 1500}], "had_hint": false},
        "narration": [[], []], "reason": ["Vége.", "Over."], "verdict": ["Kész.", "Done."],
    });
    record.as_object_mut().unwrap().extend(particulars.as_object().unwrap().clone());
    Write::Archive(Box::new(Record::from_json(&record.to_string()).unwrap()))
}

/// It does not compress to what fits an entry of PostgreSQL's indexes.
pub fn long_text() -> String {
    String::from_iter((0..50_000_u64).map(|it| it.wrapping_mul(0x9e37_79b9_7f4a_7c15).to_string()))
}
