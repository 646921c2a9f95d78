//! Finished games: their records, positions and files, and the score tables.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use liget_engine::protocol::MatchRecord;
use liget_engine::table::Record;
use liget_engine::{
    AnyGame, ErrorCode, Format, Lang, Refusal, Render, Ruling, Seat, Style, Text, Want, messages, text,
};
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::api::failure;
use crate::hall::{Hall, unreadable};
use crate::store::Archived;

messages!();

/// How many requests may wait for a replay; more are refused.
const MAX_WAITING: usize = 256;
const DRAWN: Want = Want { legal: false, view: true, scene: true, text: true };

pub(super) fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/matches/{code}", get(record))
        .route("/api/matches/{code}/positions/{moves}", get(position))
        .route("/api/matches/{code}/export", get(export))
        .route("/api/scores/{game}", get(scores))
        .layer(Extension(Arc::new(Replays { queue: Semaphore::new(MAX_WAITING), core: Arc::new(Semaphore::new(1)) })))
}

#[derive(Deserialize)]
struct Parameters {
    lang: Option<Lang>,
    /// Which of a table's games.
    number: Option<u32>,
    /// Whose position; a spectator's if it is empty.
    #[serde(default)]
    seat: String,
}

impl Parameters {
    fn lang(&self, hall: &Hall) -> Lang {
        self.lang.unwrap_or(hall.settings.lang)
    }

    async fn answer(&self, hall: &Hall, work: impl Future<Output = Ruling<Response>>) -> Response {
        work.await.unwrap_or_else(|Refusal { code, why }| {
            let status = match code {
                ErrorCode::NotFound => StatusCode::NOT_FOUND,
                ErrorCode::BadSyntax => StatusCode::BAD_REQUEST,
                ErrorCode::Stale | ErrorCode::IllegalMove => StatusCode::GONE,
                _ => StatusCode::SERVICE_UNAVAILABLE,
            };
            failure(status, code, &why, self.lang(hall))
        })
    }

    async fn find(&self, hall: &Hall, code: &str) -> Ruling<Archived> {
        hall.store
            .record(code, self.number)
            .await
            .map_err(unreadable)?
            .ok_or_else(|| not_found(text!("no-such-record")))
    }

    fn viewer(&self, game: &Record) -> Ruling<Option<Seat>> {
        let (seats, number) = (game.seat_count(), self.seat.parse());
        let seat = Seat::all(seats).find(|seat| number == Ok(seat.index() + 1));
        if seat.is_none() && !self.seat.is_empty() {
            return Err(Refusal::syntax(text!("no-such-seat", seats)));
        }
        Ok(seat)
    }
}

/// Plays games over again off the I/O threads, one at a time, so that viewers cannot slow those who play.
struct Replays {
    queue: Semaphore,
    core: Arc<Semaphore>,
}

impl Replays {
    async fn run<T: Send + 'static>(&self, replay: impl FnOnce() -> Ruling<T> + Send + 'static) -> Ruling<T> {
        let busy = || ErrorCode::Busy.because(text!("replays-are-busy"));
        let _place = self.queue.try_acquire().map_err(|_| busy())?;
        let core = Arc::clone(&self.core).acquire_owned().await.map_err(|_| busy())?;
        // The thread holds the permit, as it runs on even if the asker has gone.
        let replayed = tokio::task::spawn_blocking(move || (replay(), core).0).await;
        replayed.map_err(|_| ErrorCode::Busy.because(text!("replay-has-failed")))?
    }
}

fn not_found(why: Text) -> Refusal {
    ErrorCode::NotFound.because(why)
}

fn rules_of(record: &Record) -> Ruling<&'static dyn AnyGame> {
    let game = liget_games::find(&record.game).filter(|game| record.replays_in(*game));
    game.ok_or_else(|| ErrorCode::Stale.because(text!("played-by-other-rules")))
}

async fn record(State(hall): State<Arc<Hall>>, Path(code): Path<String>, Query(asked): Query<Parameters>) -> Response {
    let lang = asked.lang(&hall);
    let work = async {
        let Archived { record, games, .. } = asked.find(&hall, &code).await?;
        let told = record.in_lang(lang);
        let export = told.export.clone().filter(|_| rules_of(&record).is_ok());
        Ok(Json(MatchRecord { games, export, ..told }).into_response())
    };
    asked.answer(&hall, work).await
}

async fn position(
    State(hall): State<Arc<Hall>>,
    Extension(replays): Extension<Arc<Replays>>,
    Path((code, moves)): Path<(String, usize)>,
    Query(asked): Query<Parameters>,
) -> Response {
    let lang = asked.lang(&hall);
    let work = async {
        let Archived { record, .. } = asked.find(&hall, &code).await?;
        let (game, viewer) = (rules_of(&record)?, asked.viewer(&record)?);
        if moves > record.steps() {
            return Err(not_found(text!("no-such-position", last = record.steps())));
        }
        let state = replays.run(move || {
            let mut json = String::new();
            let style = Style { lang, format: Format::Json(DRAWN), color: false };
            record.position(game, moves, viewer)?.render(style, &mut json);
            Ok(json)
        });
        Ok(([(header::CONTENT_TYPE, "application/json")], state.await?).into_response())
    };
    asked.answer(&hall, work).await
}

async fn export(
    State(hall): State<Arc<Hall>>,
    Extension(replays): Extension<Arc<Replays>>,
    Path(code): Path<String>,
    Query(asked): Query<Parameters>,
) -> Response {
    let lang = asked.lang(&hall);
    let work = async {
        let Archived { record, date, .. } = asked.find(&hall, &code).await?;
        let (game, no_export) = (rules_of(&record)?, || not_found(text!("no-export")));
        let file = game.export_type().ok_or_else(no_export)?;
        let name = format!("{}-{date}-{}.{}", record.game, record.number, file.extension);
        let headers = [
            (header::CONTENT_TYPE, format!("{}; charset=utf-8", file.media_type)),
            (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
        ];
        let content = replays.run(move || record.export(game, date, lang)).await?;
        Ok((headers, content.ok_or_else(no_export)?).into_response())
    };
    asked.answer(&hall, work).await
}

async fn scores(State(hall): State<Arc<Hall>>, Path(game): Path<String>, Query(asked): Query<Parameters>) -> Response {
    let lang = asked.lang(&hall);
    let work = async {
        let game = liget_games::find(&game).filter(|game| !game.categories().is_empty());
        let game = game.ok_or_else(|| not_found(text!("no-score-table")))?;
        let categories = hall.store.high_scores(game).await.map_err(unreadable)?;
        Ok(Json(categories.iter().map(|category| category.in_lang(lang)).collect::<Vec<_>>()).into_response())
    };
    asked.answer(&hall, work).await
}
