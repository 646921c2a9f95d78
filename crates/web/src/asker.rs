//! Whom a request acts for.

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Lang, Result, text};
use liget_hall::Hall;

use crate::Web;
use crate::api::{Parameters, failure, respond};

/// A request without a known token is answered with 401.
pub(super) struct Asker {
    pub id: PersonId,
    pub token: String,
    pub lang: Lang,
}

impl FromRequestParts<Web> for Asker {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, Web { hall, .. }: &Web) -> Result<Self, Response> {
        let lang = Query::<Parameters>::try_from_uri(&parts.uri).map_err(IntoResponse::into_response)?.lang(hall);
        let id = bearer(hall, &parts.headers).await.map_err(|refusal| respond(Err::<(), _>(refusal), lang))?;
        let known = id.zip(token_in(&parts.headers)).map(|(id, token)| Self { id, token: token.to_owned(), lang });
        known.ok_or_else(|| {
            let failure = failure(StatusCode::UNAUTHORIZED, ErrorCode::Forbidden, &text!("needs-token"), lang);
            ([(header::WWW_AUTHENTICATE, "Bearer")], failure).into_response()
        })
    }
}

/// Anyone, unless the hall is by invitation: then it takes an [`Asker`].
pub(super) struct Insider;

impl FromRequestParts<Web> for Insider {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, web: &Web) -> Result<Self, Response> {
        if web.hall.terms.is_invitation_only {
            Asker::from_request_parts(parts, web).await?;
        }
        Ok(Self)
    }
}

pub(super) fn token_in(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Whose token the request has, if it has one that is known.
pub(super) async fn bearer(hall: &Hall, headers: &HeaderMap) -> Result<Option<PersonId>> {
    match token_in(headers) {
        Some(token) => hall.bearer(token).await,
        None => Ok(None),
    }
}
