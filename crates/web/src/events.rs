//! An event's standings, and its results to download. They are made from the store, so they hold no room up.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use liget_engine::{ErrorCode, Lang, Result, text};
use liget_events::{Event, Sheet};
use liget_hall::Hall;
use serde::Deserialize;

use crate::Web;
use crate::api::{JSON, XLSX, attachment, respond};
use crate::asker::bearer;
use crate::queue::WorkQueue;

pub(super) fn routes() -> Router<Web> {
    Router::new()
        .route("/api/events/{code}", get(report))
        .route("/api/events/{code}/results.xlsx", get(workbook))
        .route("/api/events/{code}/results.csv", get(csv))
        .layer(Extension(WorkQueue::new()))
}

#[derive(Deserialize)]
struct Parameters {
    lang: Option<Lang>,
    #[serde(default)]
    sheet: Sheet,
}

async fn report(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    Path(code): Path<String>,
    Query(asked): Query<Parameters>,
) -> Response {
    let lang = asked.lang.unwrap_or(hall.settings.lang);
    let report = queue.run(hall.stored_event(&code), move |restore| Ok(restore()?.report(lang))).await;
    respond(report.and_then(|json| Ok((JSON, queue.body(json)?))), lang)
}

async fn workbook(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    Path(code): Path<String>,
    Query(asked): Query<Parameters>,
    headers: HeaderMap,
) -> Response {
    let lang = asked.lang.unwrap_or(hall.settings.lang);
    let file = for_host(&hall, &queue, &code, &headers, move |event| event.workbook(lang)).await;
    respond(file.map(|file| (attachment(XLSX, &format!("liget-{code}.xlsx")), file)), lang)
}

async fn csv(
    State(hall): State<Arc<Hall>>,
    Extension(queue): Extension<Arc<WorkQueue>>,
    Path(code): Path<String>,
    Query(Parameters { lang, sheet }): Query<Parameters>,
    headers: HeaderMap,
) -> Response {
    let (lang, name) =
        (lang.unwrap_or(hall.settings.lang), format!("liget-{code}-{}.csv", format!("{sheet:?}").to_lowercase()));
    let file = for_host(&hall, &queue, &code, &headers, move |event| event.csv(sheet, lang)).await;
    respond(file.map(|file| (attachment("text/csv; charset=utf-8", &name), file)), lang)
}

async fn for_host(
    hall: &Hall,
    queue: &WorkQueue,
    code: &str,
    headers: &HeaderMap,
    write: impl FnOnce(&Event) -> Vec<u8> + Send + 'static,
) -> Result<Bytes> {
    let asker = bearer(hall, headers).await?;
    let file = queue.run(hall.stored_event(code), move |restore| {
        let event = Some(restore()?).filter(|event| asker.is_some_and(|asker| event.is_hosted_by(asker)));
        event.as_ref().map(write).ok_or_else(|| ErrorCode::Forbidden.because(text!("only-for-host")))
    });
    queue.body(file.await?)
}
