//! The hall's web side: the page, the API and the WebSocket.

mod api;
mod asker;
mod assets;
mod connection;
mod events;
mod lists;
mod matches;
mod monitoring;
mod personal_data;
mod ports;
mod positions;
mod push;
mod queue;
mod socket;
mod upload;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, FromRef};
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;
use liget_hall::Hall;
use liget_net::ConnectionLimiter;
use tokio_util::task::TaskTracker;
use tower_http::compression::CompressionLayer;

pub use ports::{Https, Ports};

liget_engine::messages!();

#[derive(Clone)]
struct Web {
    hall: Arc<Hall>,
    limiter: Arc<ConnectionLimiter>,
    tasks: TaskTracker,
}

impl FromRef<Web> for Arc<Hall> {
    fn from_ref(web: &Web) -> Self {
        Arc::clone(&web.hall)
    }
}

const POLICY: &str = "default-src 'self'; script-src 'self' 'sha256-QUPYik8LXtZbdniQTRzjI7gOsFXnBTOGBgds1k3LpwE='; \
                      object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

/// Accepts for ever. Each connection is one of the `tasks`.
pub async fn serve(ports: Ports, hall: Arc<Hall>, limiter: Arc<ConnectionLimiter>, tasks: TaskTracker) {
    let web = Web { hall, limiter, tasks };
    let routes = Router::new()
        .route("/", get(assets::lobby_page))
        .route("/{name}", get(assets::named_page))
        .route("/t/{code}", get(assets::table_page))
        .route("/e/{code}", get(assets::event_page))
        .route("/e/{code}/screen", get(assets::projector_page))
        .route("/assets/{*path}", get(assets::file))
        .route("/manifest.webmanifest", get(assets::manifest))
        .route("/service-worker.js", get(assets::service_worker))
        .route("/ws", get(socket::upgrade))
        .route("/api/hall", get(api::hall))
        .route("/api/games", get(api::games))
        .route("/api/games/{id}/picture.svg", get(assets::picture))
        .route("/api/tables", get(api::tables))
        .merge(positions::routes())
        .merge(personal_data::routes())
        .merge(push::routes())
        .merge(matches::routes())
        .merge(events::routes())
        .merge(lists::routes(&web))
        .route(
            "/api/qr.svg",
            get(api::qr_code).post(api::qr_code_of_body).layer(DefaultBodyLimit::max(api::MAX_QR_BYTES)),
        )
        .route("/healthz", get(monitoring::health))
        .route("/metrics", get(monitoring::metrics))
        .layer(CompressionLayer::new())
        .layer(map_response(harden))
        .with_state(web.clone());
    ports.serve(routes, &web).await;
}

async fn harden(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // A private table's address is its secret.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    response
}
