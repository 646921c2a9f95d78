//! Being one of a hall's nodes.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use deadpool_postgres::ClientWrapper;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep};
use tokio_postgres::SimpleQueryMessage;

use super::connector::BRIEF;
use super::failure::Failure;
use super::schema::within;
use super::tickets::{Ticket, Tickets};
use super::{DEADLINE, PostgresStore};

const TERM: &str = "'6 s'";
/// For the server to notice that a killed process has gone.
const PATIENCE: Duration = Duration::from_secs(1);

/// Random and positive. A process gets a new one each time that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub i64);

/// Dropping it closes its connection, which ends its leases and holds at the next renewal by anyone.
pub struct Membership {
    id: NodeId,
    /// Or why it is over. With the ticket, this process can expel it before the server has noticed.
    session: Result<(ClientWrapper, Ticket), String>,
    tickets: Arc<Tickets>,
}

impl PostgresStore {
    /// Fails as `ResourceBusy` if this or a living member runs alone, and there would be two.
    pub async fn join(&self, is_alone: bool) -> io::Result<Membership> {
        let client = self.connector.with(BRIEF).open().await?;
        let (ticket, began) = (self.tickets.draw()?, Instant::now());
        loop {
            let (id, abandoned) = (ticket.number, self.tickets.abandoned());
            let why = match ask(&client, &format!("SELECT join_hall({id}, {is_alone}, {TERM}, {abandoned})"))
                .await?
                .first()
            {
                None => {
                    let tickets = Arc::clone(&self.tickets);
                    return Ok(Membership { id: NodeId(id), session: Ok((client, ticket)), tickets });
                }
                Some(other_is_alone) if other_is_alone == "t" => {
                    "another liget is using this database without NATS; stop it, or give both the same --nats"
                }
                Some(_) => "other nodes are using this database; stop them, or give this one their --nats",
            };
            if began.elapsed() > PATIENCE {
                ticket.redeem();
                return Err(io::Error::new(io::ErrorKind::ResourceBusy, why));
            }
            sleep(PATIENCE / 20).await;
        }
    }
}

impl Membership {
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// Extends its term, expels the nodes that have gone, and returns all members. After an error it is over for good.
    pub async fn renew(&mut self) -> io::Result<Vec<NodeId>> {
        let (client, _) = self.session.as_ref().map_err(|why| io::Error::other(why.clone()))?;
        let query = format!("SELECT unnest(renew({}, {TERM}, {}))", self.id.0, self.tickets.abandoned());
        let members = match ask(client, &query).await {
            Ok(ids) if ids.is_empty() => Err(io::Error::other("this node was silent too long, and has been expelled")),
            Ok(ids) => ids.iter().map(|id| id.parse().map(NodeId).map_err(io::Error::other)).collect(),
            Err(failure) => Err(failure.into()),
        };
        self.tickets.note_renewal();
        members.inspect_err(|error| self.session = Err(error.to_string()))
    }

    /// Ends its leases and holds at once.
    pub async fn leave(self) -> io::Result<()> {
        let (client, ticket) = self.session.map_err(io::Error::other)?;
        ask(&client, &format!("DELETE FROM nodes WHERE id = {}", self.id.0)).await?;
        ticket.redeem();
        Ok(())
    }
}

/// Returns the first column, without nulls. A simple query is one message, so freezing cannot leave it half done.
async fn ask(client: &ClientWrapper, query: &str) -> Result<Vec<String>, Failure> {
    let first = |message| match message {
        SimpleQueryMessage::Row(row) => row.try_get(0).ok().flatten().map(str::to_owned),
        _ => None,
    };
    within(DEADLINE, async {
        loop {
            match client.simple_query(query).await.map_err(Failure::from) {
                Err(failure) if failure.is_conflict() => {}
                answer => return Ok(answer?.into_iter().filter_map(first).collect()),
            }
        }
    })
    .await
}
