//! The browser client, which is embedded in the binary.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "client"]
struct Client;

const BASE: &str = r#"<base href="./">"#;

/// Behind a proxy, `/liget` can reach us as `/`, and no relative address works there. Only the browser can tell, and it
/// can fetch no script, so this one is inline. The content security policy names its hash.
const ADD_SLASH: &str = r#"<base href="./"><script>location.pathname.endsWith("/") || location.replace(`${location.pathname}/${location.search}`)</script>"#;

pub(super) async fn lobby_page(request: HeaderMap) -> Response {
    page("index.html", ADD_SLASH, &request)
}

pub(super) async fn table_page(request: HeaderMap) -> Response {
    page("index.html", r#"<base href="../">"#, &request)
}

pub(super) async fn event_page(request: HeaderMap) -> Response {
    page("event.html", r#"<base href="../">"#, &request)
}

pub(super) async fn projector_page(request: HeaderMap) -> Response {
    page("projector.html", r#"<base href="../../">"#, &request)
}

pub(super) async fn named_page(Path(name): Path<String>, request: HeaderMap) -> Response {
    page(&format!("pages/{name}.html"), BASE, &request)
}

pub(crate) fn page_names() -> Vec<String> {
    Client::iter().filter_map(|path| Some(path.strip_prefix("pages/")?.strip_suffix(".html")?.to_owned())).collect()
}

/// The page uses only relative addresses, so that it works under a proxy's sub-path; `base` leads to the hall's own.
fn page(path: &str, base: &str, request: &HeaderMap) -> Response {
    let Some(file) = Client::get(path) else { return StatusCode::NOT_FOUND.into_response() };
    let page = String::from_utf8_lossy(&file.data)
        .replace(BASE, &format!(r#"{base}<meta name="client" content="{}">"#, client_version()));
    validated("text/html; charset=utf-8", page.into_bytes().into(), request)
}

pub(super) async fn file(Path(path): Path<String>, request: HeaderMap) -> Response {
    match Client::get(&path) {
        Some(file) => validated(file.metadata.mimetype(), file.data, &request),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// Its addresses are relative to it, so it stands beside the lobby.
pub(super) async fn manifest(request: HeaderMap) -> Response {
    file(Path("manifest.webmanifest".into()), request).await
}

/// It can serve only the addresses below its own.
pub(super) async fn service_worker(request: HeaderMap) -> Response {
    file(Path("service-worker.js".into()), request).await
}

/// Changes with any of the client's files.
pub(super) fn client_version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        let mut paths = Vec::from_iter(Client::iter());
        paths.sort();
        paths
            .iter()
            .filter_map(|path| Client::get(path))
            .for_each(|file| file.metadata.sha256_hash().hash(&mut hasher));
        format!("{:016x}", hasher.finish())
    });
    &VERSION
}

pub(super) async fn picture(Path(id): Path<String>, request: HeaderMap) -> Response {
    match liget_games::find(&id) {
        Some(game) => validated("image/svg+xml", game.info().picture.as_bytes().into(), &request),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// A browser may keep the content, but asks each time whether it is still current, so an upgrade shows at once.
fn validated(content_type: &str, content: Cow<'static, [u8]>, request: &HeaderMap) -> Response {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    // Weak, as the compressed content has the same one.
    let tag = format!("W/\"{:016x}\"", hasher.finish());
    let headers = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")];
    let known = request.get(header::IF_NONE_MATCH).and_then(|known| known.to_str().ok());
    if known.is_some_and(|known| known.contains(&tag)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, [(header::CONTENT_TYPE, content_type)], content).into_response()
}
