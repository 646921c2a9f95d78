//! The position at one of a person's own tables, for the lobby's pictures.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use liget_engine::{ErrorCode, Format, Render, Result, Style, Table, Want, text};
use liget_hall::{Hall, not_read};
use liget_store::{StoredRoom, TABLE_KIND};

use crate::Web;
use crate::api::{JSON, respond};
use crate::asker::Asker;
use crate::queue::WorkQueue;

const DRAWN: Want = Want { legal: false, view: true, scene: true, text: false };

pub(super) fn routes() -> Router<Web> {
    Router::new().route("/api/tables/{code}", get(position)).layer(Extension(WorkQueue::new()))
}

/// It is made from the store, so that a shelved table stays shelved.
async fn position(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    Path(code): Path<String>,
    Asker { id, lang, .. }: Asker,
) -> Response {
    let no_seat = || ErrorCode::NotFound.because(text!("no-seat-there"));
    let load = async {
        let stored = hall.store.room(&code.to_uppercase()).await.map_err(not_read)?;
        stored.filter(|room| room.kind == TABLE_KIND).ok_or_else(no_seat)
    };
    let draw = move |StoredRoom { code, base, journal, .. }| -> Result<String> {
        let (table, mut json) = (Table::restore(&code, &base, &journal, liget_games::find)?, String::new());
        table
            .picture_for(id)
            .ok_or_else(no_seat)?
            .render(Style { lang, format: Format::Json(DRAWN), color: false }, &mut json);
        Ok(json)
    };
    respond(queue.run(load, draw).await.and_then(|json| Ok((JSON, queue.body(json)?))), lang)
}
