//! The door from HTTP to a session.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use crate::hall::Hall;
use crate::session::Session;
use crate::wire::WebSocketWire;

/// A frame between the line limit and this gets an error; a larger one is not read, and also ends the connection.
const MAX_FRAME: usize = 64 << 10;
const READ_BUFFER: usize = 1 << 10;

pub(super) async fn upgrade(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_from_our_page(&request, hall.info.url.as_deref()) {
        return (StatusCode::FORBIDDEN, "Pages of other sites cannot connect. Behind a proxy, set --public-url.\n")
            .into_response();
    }
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).max_message_size(MAX_FRAME).max_frame_size(MAX_FRAME);
    upgrade.on_upgrade(move |socket| async move {
        hall.sessions.spawn(Session::in_hall(WebSocketWire::new(socket, peer), Arc::clone(&hall)));
    })
}

/// Programs send no origin. Browsers do, and let any site open a WebSocket unless the server objects.
fn is_from_our_page(request: &HeaderMap, public_url: Option<&str>) -> bool {
    let header = |name| request.get(name).map(|value| value.to_str().unwrap_or_default());
    let host_of = |url: &str| Some(url.parse::<Uri>().ok()?.authority()?.to_string());
    let Some(origin) = header("origin") else { return true };
    let public_host = public_url.and_then(host_of);
    let ours = [header("host"), header("x-forwarded-host"), public_host.as_deref()];
    host_of(origin).is_some_and(|theirs| ours.into_iter().flatten().any(|ours| ours.eq_ignore_ascii_case(&theirs)))
}
