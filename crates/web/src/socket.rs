//! The upgrade from HTTP to a session.

use std::io::Cursor;
use std::net::SocketAddr;

use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use liget_net::{Connection, Socket, WebSocketCodec};
use tokio::io::{AsyncReadExt, join, split};
use tungstenite::handshake::server::create_response_with_body;
use url::Url;

use crate::Web;

/// Not axum's own WebSocket, which only the task that reads it could write to.
pub(super) async fn upgrade(
    State(Web { hall, tasks, .. }): State<Web>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let response = match create_response_with_body(&request, Body::empty) {
        Ok(response) => response,
        Err(error) => return (StatusCode::BAD_REQUEST, format!("{error}\n")).into_response(),
    };
    if !is_from_our_page(request.headers(), hall.addresses.public_url.as_deref()) {
        return (StatusCode::FORBIDDEN, "Pages of other sites cannot connect. Behind a proxy, set --public-url.\n")
            .into_response();
    }
    let upgrade = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let connection = unwrapped(upgrade.await.ok()?, WebSocketCodec::new(peer));
        Some(tasks.spawn(hall.serve(connection, peer.ip())))
    });
    response
}

/// Takes a plain socket out of hyper's box, which would cost each read and write a cache miss.
fn unwrapped(upgraded: Upgraded, codec: WebSocketCodec) -> Connection {
    match upgraded.downcast::<TokioIo<Socket>>() {
        Ok(parts) if parts.read_buf.is_empty() => Connection::new(parts.io.into_inner(), codec),
        Ok(parts) => {
            let (reader, writer) = split(parts.io.into_inner());
            Connection::new(join(Cursor::new(parts.read_buf).chain(reader), writer), codec)
        }
        Err(upgraded) => Connection::new(TokioIo::new(upgraded), codec),
    }
}

/// Programs send no origin. Browsers do, and let any site open a WebSocket unless the server objects.
fn is_from_our_page(request: &HeaderMap, public_url: Option<&str>) -> bool {
    let header = |name| request.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(origin) = header("origin") else { return true };
    let Ok(origin) = Url::parse(origin) else { return false };
    // Parsing drops a scheme's usual port, and spells an accented name as browsers send it.
    let hosts = ["host", "x-forwarded-host"].map(|name| Some(format!("{}://{}", origin.scheme(), header(name)?)));
    let ours = hosts.iter().map(Option::as_deref).chain([public_url]).filter_map(|url| Url::parse(url?).ok());
    origin.has_host() && { ours }.any(|ours| (ours.host(), ours.port()) == (origin.host(), origin.port()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_compared_as_browsers_spell_it() {
        for (origin, host, public_url, is_ours) in [
            ("https://example.org", "127.0.0.1:8080", Some("https://example.org:443/liget/"), true),
            ("http://example.org", "127.0.0.1:8080", Some("http://EXAMPLE.org:80/"), true),
            ("https://xn--jtk-ela5b.example", "127.0.0.1:8080", Some("https://játék.example/"), true),
            ("https://example.org", "example.org:443", None, true),
            ("http://[::1]:8080", "[::1]:8080", None, true),
            ("https://example.org:8443", "127.0.0.1:8080", Some("https://example.org:443/"), false),
            ("https://example.org", "example.org:8080", None, false),
            ("null", "example.org", None, false),
        ] {
            let headers = [("origin", origin), ("host", host)];
            let request = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
            assert_eq!(is_from_our_page(&HeaderMap::from_iter(request), public_url), is_ours, "{origin} at {host}");
        }
    }
}
