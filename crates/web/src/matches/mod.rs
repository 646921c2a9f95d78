//! Finished games: their records, positions and files, and the score tables.

use std::io;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use liget_engine::protocol::{MatchRecord, Review};
use liget_engine::table::Record;
use liget_engine::{
    AnyGame, ErrorCode, Format, Lang, Refusal, Render, Result, Seat, Style, Text, Want, messages, text,
};
use liget_hall::{Hall, not_read};
use liget_store::Archived;
use serde::Deserialize;

use crate::Web;
use crate::api::{JSON, attachment, respond};
use crate::asker::Insider;
use crate::queue::WorkQueue;

messages!();

const DRAWN: Want = Want { legal: false, view: true, scene: true, text: true };

pub(super) fn routes() -> Router<Web> {
    Router::new()
        .route("/api/matches/{code}", get(record))
        .route("/api/matches/{code}/positions/{moves}", get(position))
        .route("/api/matches/{code}/export", get(export))
        .route("/api/matches/{code}/review", get(review))
        .route("/api/scores/{game}", get(scores))
        .layer(Extension(WorkQueue::new()))
}

#[derive(Clone, Deserialize)]
struct Parameters {
    lang: Option<Lang>,
    /// Which of a table's games.
    number: Option<u32>,
    /// Whose position; a spectator's if it is empty.
    #[serde(default)]
    seat: String,
    /// A move to make in the position, in place of the one that was made.
    then: Option<String>,
    /// Whether a file gets the marks of the game's review, if that has been made.
    #[serde(default)]
    marks: bool,
}

impl Parameters {
    fn lang(&self, hall: &Hall) -> Lang {
        self.lang.unwrap_or(hall.settings.lang)
    }

    async fn answer(&self, hall: &Hall, work: impl Future<Output = Result<impl IntoResponse>>) -> Response {
        respond(work.await, self.lang(hall))
    }

    fn viewer(&self, game: &Record) -> Result<Option<Seat>> {
        let (seats, number) = (game.seat_count(), self.seat.parse());
        let seat = Seat::all(seats).find(|seat| number == Ok(seat.index() + 1));
        if seat.is_none() && !self.seat.is_empty() {
            return Err(Refusal::syntax(text!("no-such-seat", seats)));
        }
        Ok(seat)
    }
}

fn not_found(why: Text) -> Refusal {
    ErrorCode::NotFound.because(why)
}

/// Has `render` make the headers and the body from one of a table's games.
async fn replay<T: Send + 'static>(
    hall: &Hall,
    queue: &WorkQueue,
    (code, number): (&str, Option<u32>),
    render: impl FnOnce(Record, Archived) -> Result<(T, String)> + Send + 'static,
) -> Result<(T, Bytes)> {
    let load = async {
        hall.store.record(code, number).await.map_err(not_read)?.ok_or_else(|| not_found(text!("no-such-record")))
    };
    let work = |archived: Archived| {
        render(Record::from_json(&archived.json).map_err(|why| not_read(io::Error::other(why)))?, archived)
    };
    let (headers, body) = queue.run(load, work).await?;
    Ok((headers, queue.body(body)?))
}

fn rules_of(record: &Record) -> Result<&'static dyn AnyGame> {
    let game = liget_games::find(&record.game).filter(|game| record.replays_in(*game));
    game.ok_or_else(|| ErrorCode::Stale.because(text!("played-by-other-rules")))
}

async fn record(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    Path(code): Path<String>,
    Query(asked): Query<Parameters>,
) -> Response {
    let lang = asked.lang(&hall);
    let work = replay(&hall, &queue, (&code, asked.number), move |mut record, Archived { games, .. }| {
        // Without its narration, it still has its moves and its result.
        if let Ok(Err(why)) = rules_of(&record).map(|game| record.narrate(game)) {
            tracing::error!(table = record.code, %why, "a record does not replay");
        }
        let told = record.in_lang(lang);
        let export = told.export.clone().filter(|_| rules_of(&record).is_ok());
        let reviewable = rules_of(&record).is_ok_and(|game| record.is_reviewable(game));
        Ok((
            JSON,
            serde_json::to_string(&MatchRecord { games, export, reviewable, ..told }).expect("a record is plain data"),
        ))
    });
    asked.answer(&hall, work).await
}

async fn position(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    Path((code, moves)): Path<(String, usize)>,
    Query(asked): Query<Parameters>,
) -> Response {
    let (style, wanted) = (Style { lang: asked.lang(&hall), format: Format::Json(DRAWN), color: false }, asked.clone());
    let work = replay(&hall, &queue, (&code, asked.number), move |record, _| {
        let (game, viewer, mut json) = (rules_of(&record)?, wanted.viewer(&record)?, String::new());
        if moves > record.steps() {
            return Err(not_found(text!("no-such-position", last = record.steps())));
        }
        let position = match &wanted.then {
            Some(line) => record.position_if(game, moves, line, viewer),
            None => record.position(game, moves, viewer),
        };
        position?.render(style, &mut json);
        Ok((JSON, json))
    });
    asked.answer(&hall, work).await
}

async fn export(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    Path(code): Path<String>,
    Query(asked): Query<Parameters>,
) -> Response {
    let (lang, has_marks) = (asked.lang(&hall), asked.marks);
    let work = replay(&hall, &queue, (&code, asked.number), move |record, Archived { date, review, .. }| {
        let review = review.filter(|_| has_marks).and_then(|json| serde_json::from_str::<Review>(&json).ok());
        let (game, no_export) = (rules_of(&record)?, || not_found(text!("no-export")));
        let file = game.export_type().ok_or_else(no_export)?;
        let name = format!("{}-{date}-{}.{}", record.game, record.number, file.extension);
        let headers = attachment(&format!("{}; charset=utf-8", file.media_type), &name);
        Ok((headers, record.export_with(game, date, lang, review.as_ref())?.ok_or_else(no_export)?))
    });
    asked.answer(&hall, work).await
}

async fn review(State(hall): State<Arc<Hall>>, Path(code): Path<String>, Query(asked): Query<Parameters>) -> Response {
    asked.answer(&hall, async { hall.review(&code, asked.number).await.map(Json) }).await
}

async fn scores(
    State(hall): State<Arc<Hall>>,
    _: Insider,
    Path(game): Path<String>,
    Query(asked): Query<Parameters>,
) -> Response {
    let lang = asked.lang(&hall);
    let work = async {
        let game = liget_games::find(&game).filter(|game| !game.categories().is_empty());
        let game = game.ok_or_else(|| not_found(text!("no-score-table")))?;
        let categories = hall.store.high_scores(game).await.map_err(not_read)?;
        Ok(Json(categories.iter().map(|category| category.in_lang(lang)).collect::<Vec<_>>()).into_response())
    };
    asked.answer(&hall, work).await
}
