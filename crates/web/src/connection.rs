//! One HTTP connection, and how long it may take.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::future::{Either, ok};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use liget_net::{Forwarded, Socket, Stream};
use liget_observe::{self as observe, Limit};

/// Also how long a connection may idle between two requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_HEADER_BYTES: usize = 64 << 10;
/// Rids us of clients that never read. A WebSocket is no longer HTTP, and stays.
const LIFETIME: Duration = Duration::from_secs(600);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// The other end of a socket: a client, or a proxy that speaks for clients.
pub(super) enum Peer {
    Client(SocketAddr),
    Proxy(Arc<Forwarded>),
}

impl Peer {
    pub fn of(socket: &Socket) -> Self {
        socket.forwarded().map_or(Self::Client(socket.peer()), Self::Proxy)
    }

    /// Who makes this request, or why they may not.
    fn admit(&self, request: &HeaderMap) -> Result<SocketAddr, String> {
        match self {
            Self::Client(address) => Ok(*address),
            Self::Proxy(proxy) => proxy.admit(request.get_all("x-forwarded-for").iter().map(|line| line.as_bytes())),
        }
    }
}

fn too_many(why: String) -> Response {
    let headers = [(header::RETRY_AFTER, "10"), (header::CONNECTION, "close")];
    (StatusCode::TOO_MANY_REQUESTS, headers, why + "\n").into_response()
}

/// Every request gets its real client's address as `ConnectInfo`.
pub(super) async fn serve(stream: impl Stream, peer: Peer, routes: Router, stop: CancellationToken) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        match peer.admit(request.headers()) {
            Ok(client) => request.extensions_mut().insert(ConnectInfo(client)),
            Err(why) => return Either::Left(ok(too_many(why))),
        };
        // A proxy that replaces the prefix `/liget` by `/` turns `/liget/ws` into `//ws`.
        let target = request.uri().path_and_query().and_then(|target| target.as_str().strip_prefix('/'));
        if let Some(Ok(target)) = target.filter(|rest| rest.starts_with('/')).map(str::parse) {
            *request.uri_mut() = target;
        }
        Either::Right(routes.call(request))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_header_size(MAX_HEADER_BYTES);
    let mut exchange = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    match stop.run_until_cancelled(timeout(LIFETIME, &mut exchange)).await {
        Some(Ok(Err(error))) if error.is_parse_too_large() => observe::limit_met(Limit::Line),
        Some(Ok(_)) => {}
        Some(Err(_)) | None => {
            exchange.as_mut().graceful_shutdown();
            let _ = timeout(CLOSE_TIMEOUT, exchange).await;
        }
    }
}
