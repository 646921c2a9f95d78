//! What the host's monitoring asks for.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

use liget_hall::Hall;
use liget_observe as observe;

use crate::Web;
use crate::asker::token_in;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) async fn health(State(hall): State<Arc<Hall>>) -> Response {
    match hall.check_health().await {
        Ok(()) => "ok\n".into_response(),
        Err(cause) => (StatusCode::SERVICE_UNAVAILABLE, format!("{cause}\n")).into_response(),
    }
}

pub(super) async fn metrics(State(Web { hall, limiter, .. }): State<Web>, headers: HeaderMap) -> Response {
    if hall.terms.metrics_secret.as_ref().is_some_and(|secret| !token_in(&headers).is_some_and(|it| secret.is(it))) {
        let why = "The metrics need their secret, as a bearer token.\n";
        return (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], why).into_response();
    }
    match tokio::task::spawn_blocking(move || observe::exposition(hall.present().0, limiter.capacity())).await {
        Ok(text) => ([(header::CONTENT_TYPE, OPEN_METRICS)], text).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
