//! The simplest routes of the API, and what all of them share.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use liget_engine::protocol::{GameListing, HallInfo, ServerMessage, TableListing};
use liget_engine::{ErrorCode, Lang, Refusal, Result, Text, text};
use liget_games::GAMES;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use liget_hall::Hall;

use crate::asker::Insider;
use crate::assets::{client_version, page_names};

pub(super) const JSON: [(header::HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];
pub(super) const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
pub(super) const MAX_QR_BYTES: usize = 300;

#[derive(Deserialize)]
pub(super) struct Parameters {
    lang: Option<Lang>,
    /// What a QR code should hold.
    text: Option<String>,
}

impl Parameters {
    pub fn lang(&self, hall: &Hall) -> Lang {
        self.lang.unwrap_or(hall.settings.lang)
    }
}

pub(super) async fn hall(State(hall): State<Arc<Hall>>) -> Json<HallInfo> {
    Json(hall.info(page_names(), client_version().into()))
}

pub(super) async fn games(State(hall): State<Arc<Hall>>, Query(asked): Query<Parameters>) -> Json<Vec<GameListing>> {
    Json(GAMES.iter().map(|game| game.listing(asked.lang(&hall))).collect())
}

pub(super) async fn tables(
    State(hall): State<Arc<Hall>>,
    _: Insider,
    Query(asked): Query<Parameters>,
) -> Json<Vec<TableListing>> {
    Json(hall.tables(None, asked.lang(&hall)))
}

pub(super) async fn qr_code(State(hall): State<Arc<Hall>>, Query(asked): Query<Parameters>) -> Response {
    let content = asked.text.as_ref().filter(|text| text.len() <= MAX_QR_BYTES);
    match content.and_then(|text| QrCode::new(text).ok()) {
        Some(code) => ([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response(),
        None => {
            let why = text!("bad-qr-text", max = MAX_QR_BYTES);
            failure(StatusCode::BAD_REQUEST, ErrorCode::BadSyntax, &why, asked.lang(&hall))
        }
    }
}

/// For a secret, which in an address would end up in a proxy's log.
pub(super) async fn qr_code_of_body(hall: State<Arc<Hall>>, text: String) -> Response {
    qr_code(hall, Query(Parameters { lang: None, text: Some(text) })).await
}

pub(super) fn failure(status: StatusCode, code: ErrorCode, why: &Text, lang: Lang) -> Response {
    (status, Json(ServerMessage::Error { code, text: &why.in_lang(lang) })).into_response()
}

/// With the status that the refusal's code stands for.
pub(super) fn respond(reply: Result<impl IntoResponse>, lang: Lang) -> Response {
    reply.map(IntoResponse::into_response).unwrap_or_else(|Refusal { code, why }| {
        let (status, code) = match code {
            ErrorCode::NotFound => (StatusCode::NOT_FOUND, code),
            ErrorCode::Forbidden => (StatusCode::FORBIDDEN, code),
            ErrorCode::BadSyntax => (StatusCode::BAD_REQUEST, code),
            ErrorCode::TooLong => (StatusCode::PAYLOAD_TOO_LARGE, code),
            // Clients know no code for a broken file.
            ErrorCode::BadFile => (StatusCode::UNPROCESSABLE_ENTITY, ErrorCode::BadSyntax),
            ErrorCode::Stale | ErrorCode::IllegalMove => (StatusCode::GONE, code),
            _ => (StatusCode::SERVICE_UNAVAILABLE, code),
        };
        failure(status, code, &why, lang)
    })
}

/// The headers of a download. The name must need no quoting.
pub(super) fn attachment(media_type: &str, name: &str) -> [(header::HeaderName, String); 2] {
    [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ]
}
