//! A person's own data, and what the hall says about it.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Json, Router};
use liget_engine::protocol::Privacy;
use liget_hall::Hall;

use crate::Web;
use crate::api::{attachment, respond};
use crate::asker::Asker;
use crate::queue::WorkQueue;

pub(super) fn routes() -> Router<Web> {
    Router::new()
        .route("/api/me", get(download).delete(erase))
        .route("/api/privacy", get(privacy))
        .layer(Extension(WorkQueue::new()))
}

async fn download(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    asker: Asker,
) -> Response {
    let json = queue.run(hall.personal_data(asker.id), |data| Ok(format!("{data:#}\n"))).await;
    let headers = (attachment("application/json", "liget.json"), [(header::CACHE_CONTROL, "no-store")]);
    respond(json.and_then(|json| Ok((headers.0, headers.1, queue.body(json)?))), asker.lang)
}

async fn erase(State(hall): State<Arc<Hall>>, asker: Asker) -> Response {
    respond(hall.erase_person(asker.id).await.map(|()| StatusCode::NO_CONTENT), asker.lang)
}

async fn privacy(State(hall): State<Arc<Hall>>) -> Json<Privacy> {
    Json(hall.terms.privacy.clone())
}
