//! Subscriptions to pushes.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Response;
use axum::routing::post;
use liget_hall::Hall;

use crate::Web;
use crate::api::respond;
use crate::asker::Asker;

const MAX_BYTES: usize = 4096;

pub(super) fn routes() -> Router<Web> {
    Router::new().route("/api/push", post(subscribe).delete(unsubscribe)).layer(DefaultBodyLimit::max(MAX_BYTES))
}

async fn subscribe(State(hall): State<Arc<Hall>>, asker: Asker, headers: HeaderMap, json: String) -> Response {
    let page = headers.get(header::ORIGIN).and_then(|origin| origin.to_str().ok()).filter(|it| it.len() <= 256);
    respond(hall.subscribe(&asker.token, &json, asker.lang, page).await.map(|()| StatusCode::NO_CONTENT), asker.lang)
}

async fn unsubscribe(State(hall): State<Arc<Hall>>, asker: Asker, json: String) -> Response {
    respond(hall.unsubscribe(&asker.token, &json).await.map(|()| StatusCode::NO_CONTENT), asker.lang)
}
