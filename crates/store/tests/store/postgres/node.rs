//! A store that has joined a hall.

use std::ops::Deref;
use std::time::Duration;

use liget_engine::room::Write;
use liget_runtime::{Epoch, Journal};
use liget_store::{Membership, NodeId, PostgresStore, Rooms, TABLE_KIND};
use tokio::time::{sleep, timeout};

use super::SERVER;
use crate::samples::*;

pub struct Node {
    pub store: PostgresStore,
    pub membership: Membership,
    pub id: NodeId,
}

impl Deref for Node {
    type Target = PostgresStore;

    fn deref(&self) -> &PostgresStore {
        &self.store
    }
}

impl Node {
    pub async fn join(url: &str) -> Self {
        let store = PostgresStore::open(url).await.unwrap();
        let membership = store.join(false).await.unwrap();
        Self { store, id: membership.id(), membership }
    }

    /// With the URL of their new hall.
    pub async fn pair() -> (Self, Self, String) {
        let url = SERVER.new_schema();
        (Self::join(&url).await, Self::join(&url).await, url)
    }

    pub async fn take(&self, code: &str) -> Option<Epoch> {
        self.claim(self.id, code, TABLE_KIND).await.unwrap().map(|claim| claim.epoch)
    }

    /// Takes a new room, and gives it the base `base`.
    pub async fn open_room(&self, code: &str) -> Epoch {
        let epoch = self.take(code).await.unwrap();
        assert_eq!(self.write(code, epoch, [base("base")]).await, "written");
        epoch
    }

    pub async fn write(&self, code: &str, epoch: Epoch, writes: impl Into<Vec<Write>>) -> &'static str {
        outcomes(self.commit([table(code, epoch, writes)].into()).await)[0]
    }

    pub async fn journal(&self, code: &str) -> Vec<String> {
        self.room(code).await.unwrap().unwrap().journal
    }

    pub async fn owner(&self, code: &str) -> Option<NodeId> {
        self.locate(code).await.unwrap()?.owner
    }

    /// Renews until it is the only member.
    pub async fn outlive_others(&mut self) {
        eventually(async || self.membership.renew().await.unwrap() == [self.id]).await;
    }
}

/// As if the node had not renewed it in time.
pub fn end_term(url: &str, node: NodeId) {
    SERVER.sql(url, &format!("UPDATE nodes SET ends_at = '2000-01-01' WHERE id = {}", node.0));
}

/// For what the server notices in its own time.
pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !holds().await {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(Duration::from_secs(60), wait).await.expect("it has never come to hold");
}
