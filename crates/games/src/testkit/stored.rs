//! What a store would hold of a room.

use liget_engine::room::Write;

/// The base and the journal that these writes leave.
pub fn stored(writes: &[Write]) -> (&str, Vec<String>) {
    let mut journal = Vec::new();
    for write in writes.iter().rev() {
        match write {
            Write::Replace(base) => return (base, journal.into_iter().rev().collect()),
            Write::Append(line) => journal.push(line.clone()),
            other => panic!("neither a base nor a line: {other:?}"),
        }
    }
    panic!("there is no base")
}
