//! The store under test, with the leases that its commits need.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::Arc;

use liget_engine::room::{PersonId, Write};
use liget_runtime::{Epoch, RoomWrites};
use liget_store::{Credential, Membership, NewPassword, Occasion, PostgresStore, SqliteStore, Store};
use tempfile::TempDir;

use crate::samples::*;

pub struct Subject {
    store: Arc<dyn Store>,
    node: Option<(Arc<PostgresStore>, Membership)>,
    epochs: tokio::sync::Mutex<HashMap<Arc<str>, Epoch>>,
    _folder: Option<TempDir>,
}

impl Deref for Subject {
    type Target = dyn Store;

    fn deref(&self) -> &Self::Target {
        &*self.store
    }
}

impl Subject {
    pub fn sqlite(folder: TempDir) -> Self {
        Self {
            store: Arc::new(SqliteStore::open(folder.path()).unwrap()),
            node: None,
            epochs: <_>::default(),
            _folder: Some(folder),
        }
    }

    #[cfg(unix)]
    pub async fn postgres(url: &str) -> Self {
        let store = Arc::new(PostgresStore::open(url).await.unwrap());
        let node = Some((Arc::clone(&store), store.join(false).await.unwrap()));
        Self { store, node, epochs: <_>::default(), _folder: None }
    }

    /// Anna, Béla and Cili, as guests with a token each.
    pub async fn with_people(self) -> Self {
        for (who, called) in PEOPLE {
            self.add_credential(who, name(called), token(who)).await.unwrap();
        }
        self
    }

    /// Their recovery code is their name.
    pub async fn register(&self, who: PersonId, called: &str) {
        let (recovery_code, occasion) = (Credential::recovery_code(called), Occasion::Registration(name(called)));
        assert!(self.set_password(who, NewPassword { hash: "first".into(), recovery_code, occasion }).await.unwrap());
    }

    pub async fn commit_batch(&self, batch: impl Into<Vec<RoomWrites>>) -> Vec<&'static str> {
        let mut batch = batch.into();
        if let Some((store, membership)) = &self.node {
            let mut epochs = self.epochs.lock().await;
            for room in &mut batch {
                if !epochs.contains_key(&room.code) {
                    let claim = store.claim(membership.id(), &room.code, room.kind).await.unwrap().unwrap();
                    epochs.insert(Arc::clone(&room.code), claim.epoch);
                }
                room.epoch = epochs[&room.code];
            }
        }
        outcomes(self.commit(batch.into()).await.into_iter().inspect(|it| println!("{it:?}")).collect())
    }

    pub async fn write(&self, code: &str, writes: impl Into<Vec<Write>>) {
        self.write_room(table(code, 0, writes)).await;
    }

    pub async fn write_event(&self, code: &str, writes: impl Into<Vec<Write>>) {
        self.write_room(RoomWrites { kind: "event", ..table(code, 0, writes) }).await;
    }

    pub async fn write_room(&self, room: RoomWrites) {
        assert_eq!(self.commit_batch([room]).await, ["written"]);
    }

    /// The base, and then the journal.
    pub async fn stored(&self, code: &str) -> Vec<String> {
        self.room(code)
            .await
            .unwrap()
            .into_iter()
            .flat_map(|room| [room.base].into_iter().chain(room.journal))
            .collect()
    }

    /// The names and moves of the river's classic puzzle, without the built-in ones.
    pub async fn scores(&self) -> Vec<String> {
        let categories = self.high_scores(liget_games::find("folyo").unwrap()).await.unwrap();
        let classic = categories.iter().find(|it| it.id == "classic").unwrap().in_lang(<_>::default());
        classic.entries.iter().filter(|it| !it.house).map(|it| format!("{} {}", it.name, it.moves)).collect()
    }
}
