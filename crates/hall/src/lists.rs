//! People's own lists of questions and words: keeping them, and giving them to games.

use liget_engine::protocol::{ListEntry, ListKind};
use liget_engine::room::PersonId;
use liget_engine::table::Plan;
use liget_engine::{ErrorCode, Line, Refusal, Result, text};
use liget_lists::AnyList;
use liget_runtime::not_stored;
use liget_session::fresh_code;
use liget_store::{Quota, StoredList};
use tokio::task::spawn_blocking;

use crate::{Hall, not_read};

const ID_LENGTH: usize = 10;
const MAX_NAME_CHARS: usize = 100;
const MAX_LIST_BYTES: usize = 1 << 20;
const QUOTA: Quota = Quota { lists: 50, bytes: 8 << 20 };

impl Hall {
    /// Someone else's is not found.
    pub async fn own_list(&self, owner: PersonId, id: &str) -> Result<StoredList> {
        self.store.list(owner, &id.to_uppercase()).await.map_err(not_read)?.ok_or_else(|| no_such_list(id))
    }

    /// `id` is that of the list that it replaces.
    pub async fn keep_list(
        &self,
        owner: PersonId,
        id: Option<String>,
        (kind, name): (ListKind, &str),
        list: &AnyList,
    ) -> Result<ListEntry> {
        let saved = list.to_saved();
        if saved.len() > MAX_LIST_BYTES {
            return Err(ErrorCode::TooLong.because(text!("list-too-large", mebibytes = MAX_LIST_BYTES >> 20)));
        }
        let name = Line::new(name).content().chars().take(MAX_NAME_CHARS).collect();
        let entry =
            ListEntry { id: id.unwrap_or_else(|| fresh_code(ID_LENGTH)), name, kind, count: list.count() as u32 };
        match self.store.put_list(owner, StoredList { entry: entry.clone(), saved }, QUOTA).await.map_err(not_stored)? {
            true => Ok(entry),
            false => Err(ErrorCode::TooLong.because(text!(
                "too-many-lists",
                max = QUOTA.lists,
                mebibytes = QUOTA.bytes >> 20
            ))),
        }
    }

    pub async fn delete_list(&self, owner: PersonId, id: &str) -> Result<()> {
        let was_there = self.store.delete_list(owner, &id.to_uppercase()).await.map_err(not_stored)?;
        was_there.then_some(()).ok_or_else(|| no_such_list(id))
    }

    /// Gives the plan a copy of the list that it wants, if it wants one.
    pub(crate) async fn attach_list(&self, plan: &mut Plan, owner: PersonId) -> Result<()> {
        let (Some(id), Some(kind), game) = (plan.wanted_list(), plan.game.list_kind(), plan.game) else {
            return Ok(());
        };
        let import = self.import_list(owner, id, kind, move |name, bytes| game.import(name, bytes)).await?;
        plan.attach_list(import.document)
    }

    /// `read` gets the list's name and content, off the I/O threads.
    pub(crate) async fn import_list<T: Send + 'static>(
        &self,
        owner: PersonId,
        id: &str,
        kind: ListKind,
        read: impl FnOnce(&str, &[u8]) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _turn = self.importing.lock().await;
        let StoredList { entry, saved } = self.own_list(owner, id).await?;
        if entry.kind != kind {
            return Err(Refusal::syntax(if kind == ListKind::Words {
                text!("needs-words")
            } else {
                text!("needs-questions")
            }));
        }
        let read = spawn_blocking(move || read(&entry.name, saved.as_bytes())).await;
        // Clients know no code for a broken file.
        read.map_err(|error| not_read(error.into()))?.map_err(|refusal| Refusal::syntax(refusal.why))
    }
}

fn no_such_list(id: &str) -> Refusal {
    ErrorCode::NotFound.because(text!("no-such-list", id = Line::new(id).excerpt()))
}
