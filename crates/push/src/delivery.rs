//! Hands pushes to their services, in the background.

use std::error::Error;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use base64ct::{Base64UrlUnpadded, Encoding};
use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{AUTHORIZATION, HeaderValue, RETRY_AFTER};
use hyper::{Request, Response, StatusCode};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use rustls::crypto::ring;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use url::Url;

use crate::queue::{Answer, Queues};
use crate::services::Services;
use crate::vapid::Vapid;
use crate::{BadSubscription, Origin, Push, Subscription};

const TIMEOUT: Duration = Duration::from_secs(10);
const REQUESTS_A_SERVICE: usize = 16;
/// How long a service keeps a push for a phone that is off.
const TIME_TO_LIVE: Duration = Duration::from_hours(24);

pub struct Sender {
    vapid: Vapid,
    services: Services,
    /// One for each service, so that one which hangs holds up no other.
    lanes: Vec<Lane>,
    /// Made on first use, as most halls never push.
    client: OnceLock<Client<HttpsConnector<HttpConnector>, Full<Bytes>>>,
}

struct Lane {
    turns: Semaphore,
    queues: Queues,
}

impl Sender {
    /// Subscriptions hold only as long as the `secret` stays the same.
    pub fn new(secret: [u8; 32], origins: Vec<Origin>) -> Arc<Self> {
        let services = Services(origins);
        let lane = |_| Lane { turns: Semaphore::new(REQUESTS_A_SERVICE), queues: Queues::default() };
        let lanes = (0..services.count()).map(lane).collect();
        Arc::new(Self { vapid: Vapid::new(secret), services, lanes, client: OnceLock::new() })
    }

    /// In base64url.
    pub fn public_key(&self) -> &str {
        &self.vapid.public_key
    }

    pub fn check(&self, subscription: &Subscription) -> Result<(), BadSubscription> {
        self.service_of(subscription)?;
        subscription.encryptor().map(drop)
    }

    fn service_of(&self, subscription: &Subscription) -> Result<(usize, Url), BadSubscription> {
        let url = subscription.url()?;
        Ok((self.services.find(&url).ok_or(BadSubscription::Endpoint)?, url))
    }

    /// Returns at once. `on_gone` is run if the service says that the subscription has ended.
    pub fn send(
        self: &Arc<Self>,
        to: Subscription,
        contact: Option<String>,
        push: Push,
        on_gone: impl Future<Output = ()> + Send + 'static,
    ) {
        // The operator may have stopped allowing its service.
        let Ok((service, url)) = self.service_of(&to) else { return };
        if self.lanes[service].queues.add(&to.endpoint, push) {
            let sender = Arc::clone(self);
            tokio::spawn(async move {
                let Lane { turns, queues } = &sender.lanes[service];
                let send = |push| async {
                    let _turn = turns.acquire().await;
                    sender.try_once(&to, &url, contact.as_deref(), push).await
                };
                if !queues.empty(&to.endpoint, send).await {
                    on_gone.await;
                }
            });
        }
    }

    /// Drops the pushes that still wait for this endpoint.
    pub fn cancel(&self, endpoint: &str) {
        self.lanes.iter().for_each(|lane| lane.queues.clear(endpoint));
    }

    async fn try_once(&self, to: &Subscription, url: &Url, contact: Option<&str>, push: Push) -> Answer {
        let Ok(request) = self.request(to, url, contact, push) else { return Answer::Refused };
        let (answer, cause) = match timeout(TIMEOUT, self.client().request(request)).await {
            Ok(Ok(response)) => (answer_in(&response), response.status().to_string()),
            Ok(Err(error)) => (Answer::Later(Duration::ZERO), error.source().unwrap_or(&error).to_string()),
            Err(_) => (Answer::Later(Duration::ZERO), "no answer".to_owned()),
        };
        if matches!(answer, Answer::Refused | Answer::Later(_)) {
            // The rest of an endpoint is a secret.
            tracing::warn!(service = url.host_str(), cause, "a push was not taken");
        }
        answer
    }

    fn request(
        &self,
        to: &Subscription,
        url: &Url,
        contact: Option<&str>,
        push: Push,
    ) -> Result<Request<Full<Bytes>>, Box<dyn Error>> {
        let mut request = to.encryptor()?.with_valid_duration(TIME_TO_LIVE).build(push.payload)?;
        // With the subscription, so that a service cannot tell who plays whom.
        let topic = Sha256::new().chain_update(to.secret()).chain_update(push.topic).finalize();
        let headers = request.headers_mut();
        headers.insert(AUTHORIZATION, self.vapid.authorization(url, contact).try_into()?);
        headers.insert("topic", Base64UrlUnpadded::encode_string(&topic[..24]).try_into()?);
        // Any less, and a sleeping Android phone gets it only when it next wakes.
        headers.insert("urgency", HeaderValue::from_static("high"));
        Ok(request.map(Full::from))
    }

    fn client(&self) -> &Client<HttpsConnector<HttpConnector>, Full<Bytes>> {
        self.client.get_or_init(|| {
            #[expect(deprecated, reason = "SSH has `ring` already, and the other provider is a second large C library")]
            let tls = HttpsConnectorBuilder::new().with_provider_and_webpki_roots(ring::default_provider());
            let connector = tls.expect("ring has the usual versions of TLS").https_or_http().enable_http1().build();
            Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector)
        })
    }
}

/// A redirect is a refusal, as it could lead anywhere.
fn answer_in<Body>(response: &Response<Body>) -> Answer {
    match response.status() {
        StatusCode::NOT_FOUND | StatusCode::GONE => Answer::Gone,
        status if status.is_success() => Answer::Taken,
        status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
            let words = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()).unwrap_or_default();
            let until_date = || httpdate::parse_http_date(words).ok()?.duration_since(SystemTime::now()).ok();
            Answer::Later(words.parse().ok().map(Duration::from_secs).or_else(until_date).unwrap_or_default())
        }
        _ => Answer::Refused,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_read_as_seconds_or_as_a_date() {
        let wait = |words: &str| match answer_in(
            &Response::builder().status(429).header(RETRY_AFTER, words).body(()).unwrap(),
        ) {
            Answer::Later(time) => time.as_secs().div_ceil(60),
            other => panic!("{other:?}"),
        };
        let in_an_hour = httpdate::fmt_http_date(SystemTime::now() + Duration::from_hours(1));
        assert_eq!(["120", &in_an_hour, "Sun, 06 Nov 1994 08:49:37 GMT", "soon"].map(wait), [2, 60, 0, 0]);
    }
}
