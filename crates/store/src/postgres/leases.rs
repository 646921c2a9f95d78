//! Which node has a room, and who has a name.

use std::io;
use std::sync::Arc;

use liget_engine::room::PersonId;
use liget_runtime::Epoch;
use tokio_postgres::Row;

use super::pool::{Delivery, shaped, sql};
use super::rooms::{ROOM_COLUMNS, stored_room};
use super::{NodeId, PostgresStore};
use crate::StoredRoom;
use crate::shared::cell::Row as _;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub kind: String,
    pub owner: Option<NodeId>,
    pub is_shelved: bool,
}

pub struct Claim {
    pub code: String,
    pub epoch: Epoch,
    pub stored: Option<StoredRoom>,
}

/// What a call has taken before it failed or was cancelled is given back at the next renewal.
impl PostgresStore {
    /// None if there is neither a stored room nor a lease.
    pub async fn locate(&self, code: &str) -> io::Result<Option<Location>> {
        let query = "SELECT coalesce(room.kind, lease.kind), node, shelved_at NOTNULL
            FROM (SELECT kind, shelved_at FROM rooms WHERE code = $1) AS room
            FULL JOIN (SELECT kind, node FROM leases WHERE code = $1) AS lease ON TRUE";
        let location = |row: &Row| {
            Ok(Location { kind: row.at(0)?, owner: row.at::<Option<_>>(1)?.map(NodeId), is_shelved: row.at(2)? })
        };
        self.pool.read_one(sql!(query, code), location).await
    }

    /// Takes the lease under a higher epoch, unless another node has it, whether or not such a room is stored. It
    /// unshelves the room, and reads it once any commit under the old lease has settled.
    pub async fn claim(&self, node: NodeId, code: &str, kind: &str) -> io::Result<Option<Claim>> {
        let ticket = self.tickets.draw()?;
        let take = sql!("SELECT claim($1, $2, $3, $4)", node.0, code, kind, ticket.number);
        let Some(epoch) = shaped(&self.pool.write(&[take]).await?, |row| row.at(0))?.pop().flatten() else {
            ticket.redeem();
            return Ok(None);
        };
        let stored = crate::Rooms::room(self, code).await?;
        ticket.redeem();
        Ok(Some(Claim { code: code.to_owned(), epoch, stored }))
    }

    /// The same for up to `limit` stored, unshelved rooms that nobody has. Nodes that call at once get different ones.
    pub async fn claim_orphans(&self, node: NodeId, limit: usize) -> io::Result<Vec<Claim>> {
        let ticket = self.tickets.draw()?;
        let take = sql!("SELECT unnest(claim_orphans($1, $2, $3))", node.0, limit, ticket.number);
        let codes: Vec<String> = shaped(&self.pool.write(&[take]).await?, |row| row.at(0))?;
        let claim = |row: &Row| {
            let stored = row.at::<Option<String>>(1)?.map(|_| stored_room(row)).transpose()?;
            Ok(Claim { code: row.at(0)?, epoch: row.at(4)?, stored })
        };
        let query = format!(
            "SELECT {ROOM_COLUMNS}, epoch FROM (SELECT code, epoch FROM leases WHERE code = ANY ($1) AND ticket = $2) AS taken
             LEFT JOIN rooms USING (code)"
        );
        let claims = if codes.is_empty() {
            Vec::new()
        } else {
            self.pool.read(sql!(query, codes, ticket.number), claim).await?
        };
        ticket.redeem();
        Ok(claims)
    }

    /// Ends those of these leases that the node has.
    pub async fn release(&self, node: NodeId, codes: &[Arc<str>]) -> io::Result<()> {
        let codes = Vec::from_iter(codes.iter().map(|code| &**code));
        let delete = sql!("DELETE FROM leases WHERE code = ANY ($2) AND node = $1", node.0, codes);
        self.pool.run(Delivery::Repeatable, &[delete]).await?;
        Ok(())
    }

    /// Returns the hold's number, or None if another person holds this `Name::key`. One person may hold it several
    /// times, from several nodes. A hold ends with its node.
    pub async fn hold_name(&self, node: NodeId, key: &str, who: PersonId) -> io::Result<Option<i64>> {
        let ticket = self.tickets.draw()?;
        let hold = sql!("SELECT hold_name($1, $2, $3, $4)", node.0, key, who, ticket.number);
        let is_held = shaped(&self.pool.run(Delivery::Repeatable, &[hold]).await?.concat(), |row| row.at::<bool>(0))?;
        Ok(Some(ticket.redeem()).filter(|_| is_held == [true]))
    }

    /// If it fails, the next renewal does it.
    pub async fn release_name(&self, hold: i64) -> io::Result<()> {
        let ticket = self.tickets.resume(hold);
        self.pool.run(Delivery::Repeatable, &[sql!("DELETE FROM name_holds WHERE ticket = $1", hold)]).await?;
        ticket.redeem();
        Ok(())
    }
}
