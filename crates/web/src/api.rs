//! The read-only API.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use liget_engine::protocol::{GameListing, HallInfo, ServerMessage, TableListing};
use liget_engine::{ErrorCode, Lang, Text, text};
use liget_games::GAMES;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use liget_hall::Hall;

const MAX_QR_BYTES: usize = 300;

#[derive(Deserialize)]
pub(super) struct Parameters {
    lang: Option<Lang>,
    /// What a QR code should hold.
    text: Option<String>,
}

impl Parameters {
    fn lang(&self, hall: &Hall) -> Lang {
        self.lang.unwrap_or(hall.settings.lang)
    }
}

pub(super) async fn hall(State(hall): State<Arc<Hall>>) -> Json<HallInfo> {
    Json(hall.addresses.info(hall.settings.lang, crate::assets::page_names()))
}

pub(super) async fn games(State(hall): State<Arc<Hall>>, Query(asked): Query<Parameters>) -> Json<Vec<GameListing>> {
    Json(GAMES.iter().map(|game| game.listing(asked.lang(&hall))).collect())
}

pub(super) async fn tables(State(hall): State<Arc<Hall>>, Query(asked): Query<Parameters>) -> Json<Vec<TableListing>> {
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

pub(super) fn failure(status: StatusCode, code: ErrorCode, why: &Text, lang: Lang) -> Response {
    (status, Json(ServerMessage::Error { code, text: &why.in_lang(lang) })).into_response()
}
