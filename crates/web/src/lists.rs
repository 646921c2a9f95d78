//! A person's own lists of questions and words.

use std::sync::Arc;

use axum::extract::{Path, Query, Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use liget_engine::protocol::{ListEntry, ListKind, OwnList};
use liget_engine::room::PersonId;
use liget_engine::table::to_json;
use liget_engine::{Lang, Refusal, Result, text};
use liget_hall::{Hall, not_read};
use liget_lists::AnyList;
use serde::Deserialize;

use crate::Web;
use crate::api::{JSON, XLSX, attachment, respond};
use crate::asker::Asker;
use crate::queue::WorkQueue;
use crate::upload::{Uploads, discard};

pub(super) fn routes(web: &Web) -> Router<Web> {
    Router::new()
        .route("/api/lists", get(all).post(add))
        .route("/api/lists/{id}", get(one).put(replace).delete(delete))
        .route_layer(from_fn_with_state(web.clone(), identify))
        .route("/api/lists/template.xlsx", get(template))
        .layer(Extension(WorkQueue::new()))
        .layer(Extension(Uploads::new()))
}

#[derive(Clone, Deserialize)]
struct Parameters {
    lang: Option<Lang>,
    kind: Option<ListKind>,
    /// The file's, whose extension may tell its format.
    name: Option<String>,
}

/// A request of a known person's.
#[derive(Clone)]
struct Owner {
    hall: Arc<Hall>,
    queue: Arc<WorkQueue>,
    uploads: Arc<Uploads>,
    id: PersonId,
    lang: Lang,
    asked: Parameters,
}

async fn identify(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    Extension(uploads): Extension<Arc<Uploads>>,
    Query(asked): Query<Parameters>,
    asker: Result<Asker, Response>,
    mut request: Request,
    next: Next,
) -> Response {
    match asker {
        Ok(Asker { id, lang, .. }) => {
            request.extensions_mut().insert(Owner { hall, queue, uploads, id, lang, asked });
            next.run(request).await
        }
        Err(refusal) => {
            discard(request.into_body().into_data_stream()).await;
            refusal
        }
    }
}

async fn all(Extension(owner): Extension<Owner>) -> Response {
    respond(owner.hall.store.lists(owner.id).await.map(Json).map_err(not_read), owner.lang)
}

async fn one(Extension(owner): Extension<Owner>, Path(id): Path<String>) -> Response {
    let read = owner.queue.run(owner.hall.own_list(owner.id, &id), |stored| {
        Ok((AnyList::read(stored.entry.kind, &stored.entry.name, stored.saved.as_bytes())?, stored.entry))
    });
    respond(read.await.and_then(|(list, entry)| owner.show(entry, list)), owner.lang)
}

async fn add(Extension(owner): Extension<Owner>, request: Request) -> Response {
    respond(owner.keep(None, request).await, owner.lang)
}

async fn replace(Extension(owner): Extension<Owner>, Path(id): Path<String>, request: Request) -> Response {
    respond(owner.keep(Some(&id), request).await, owner.lang)
}

async fn delete(Extension(owner): Extension<Owner>, Path(id): Path<String>) -> Response {
    respond(owner.hall.delete_list(owner.id, &id).await.map(|()| StatusCode::NO_CONTENT), owner.lang)
}

async fn template(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    Query(asked): Query<Parameters>,
) -> Response {
    let lang = asked.lang.unwrap_or(hall.settings.lang);
    let file = queue.run(async { Ok(lang) }, |lang| Ok(liget_events::list_template(lang))).await;
    respond(file.map(|file| (attachment(XLSX, "liget.xlsx"), file)), lang)
}

impl Owner {
    async fn keep(&self, replaced: Option<&str>, request: Request) -> Result<impl IntoResponse + use<>> {
        let upload = self.uploads.receive(request).await?;
        let before = match replaced {
            Some(id) => Some(self.hall.own_list(self.id, id).await?.entry),
            None => None,
        };
        let kind = before
            .as_ref()
            .map(|it| it.kind)
            .or(self.asked.kind)
            .ok_or_else(|| Refusal::syntax(text!("which-kind")))?;
        let name = self.asked.name.clone().filter(|name| !name.trim().is_empty());
        let name = name.or_else(|| before.as_ref().map(|it| it.name.clone()));
        let name = name.unwrap_or_else(|| text!("unnamed-list").in_lang(self.lang));
        let (file_name, is_edit) = (liget_engine::harmless(&name), before.is_some());
        let list = self.queue.run(async { Ok(upload) }, move |upload| {
            let list = AnyList::read(kind, &file_name, upload.bytes())?;
            // An edit that would lose a question is refused whole.
            if list.count() == 0 || is_edit {
                list.problems.clone().into_warnings()?;
            }
            Ok(list)
        });
        let list = list.await?;
        self.show(self.hall.keep_list(self.id, before.map(|it| it.id), (kind, &name), &list).await?, list)
    }

    fn show(&self, entry: ListEntry, list: AnyList) -> Result<impl IntoResponse + use<>> {
        let list = OwnList { entry, problems: list.problems_in(self.lang), items: list.items };
        Ok((JSON, self.queue.body(to_json(&list))?))
    }
}
