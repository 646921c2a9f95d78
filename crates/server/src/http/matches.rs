//! Finished games.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use liget_engine::{ErrorCode, Lang, text};
use serde::Deserialize;

use super::api::failure;
use crate::hall::{Hall, unreadable};

pub(super) fn routes() -> Router<Arc<Hall>> {
    Router::new().route("/api/matches/{code}", get(record))
}

#[derive(Deserialize)]
struct Parameters {
    lang: Option<Lang>,
    /// Which of a table's games.
    number: Option<u32>,
}

async fn record(State(hall): State<Arc<Hall>>, Path(code): Path<String>, Query(asked): Query<Parameters>) -> Response {
    let lang = asked.lang.unwrap_or(hall.settings.lang);
    match hall.store.record(&code, asked.number).await.map_err(unreadable) {
        Ok(Some(record)) => Json(record.in_lang(lang)).into_response(),
        Err(refusal) => failure(StatusCode::SERVICE_UNAVAILABLE, refusal.code, &refusal.why, lang),
        Ok(None) => failure(StatusCode::NOT_FOUND, ErrorCode::NotFound, &text!("no-such-record"), lang),
    }
}
