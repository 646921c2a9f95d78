//! Accepting on the web's ports: plain HTTP, and HTTPS if the hall has a name.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use liget_net::Listener;
use liget_observe::Transport;
use liget_tls::Domain;

use crate::{Web, connection};

pub struct Ports {
    pub http: Option<Listener>,
    pub https: Option<Https>,
}

/// A port that speaks TLS for a name.
pub struct Https {
    pub listener: Listener,
    pub domain: Domain,
}

impl Https {
    /// Where browsers reach it, unless something maps the port.
    pub fn url(&self) -> String {
        match (self.domain.name(), self.listener.address().port()) {
            (name, 443) => format!("https://{name}/"),
            (name, port) => format!("https://{name}:{port}/"),
        }
    }
}

impl Ports {
    pub(crate) async fn serve(self, routes: Router, web: &Web) {
        let Some(https) = self.https else { return serve_plain(self.http, routes, web).await };
        let url: Arc<str> = web.hall.addresses.public_url.clone().unwrap_or_else(|| https.url()).into();
        let (redirects, domain) = (routes.clone().layer(from_fn_with_state(url, redirect)), Arc::new(https.domain));
        tokio::join!(
            serve_plain(self.http, redirects, web),
            serve_tls(https.listener, &domain, routes, web),
            domain.keep_certificate_fresh()
        );
    }
}

async fn serve_plain(listener: Option<Listener>, routes: Router, web: &Web) {
    while let Some(listener) = &listener {
        let socket = web.limiter.accept(listener, Transport::Http).await;
        let (peer, stop) = (connection::Peer::of(&socket), web.hall.settings.stop.child_token());
        web.tasks.spawn(connection::serve(socket, peer, routes.clone(), stop));
    }
}

async fn serve_tls(listener: Listener, domain: &Arc<Domain>, routes: Router, web: &Web) {
    loop {
        let socket = web.limiter.accept(&listener, Transport::Http).await;
        let (peer, stop) = (connection::Peer::of(&socket), web.hall.settings.stop.child_token());
        let (domain, routes) = (Arc::clone(domain), routes.clone());
        web.tasks.spawn(async move {
            if let Some(Some(stream)) = stop.run_until_cancelled(domain.accept(socket)).await {
                connection::serve(stream, peer, routes, stop).await;
            }
        });
    }
}

/// Monitoring must work without a certificate. `url` ends in a slash.
async fn redirect(
    State(url): State<Arc<str>>,
    ConnectInfo(client): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    match request.uri().path() {
        "/healthz" => next.run(request).await,
        "/metrics" if client.ip().to_canonical().is_loopback() => next.run(request).await,
        _ => {
            let target = request.uri().path_and_query().map_or("", |target| target.as_str().trim_start_matches('/'));
            // A browser would remember a permanent one, even for 127.0.0.1:8080.
            Redirect::temporary(&format!("{url}{target}")).into_response()
        }
    }
}
