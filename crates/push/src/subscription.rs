//! A browser's `PushSubscription`.

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::{Deserialize, Serialize};
use url::Url;
use web_push_native::p256::PublicKey;
use web_push_native::{Auth, WebPushBuilder};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    keys: Keys,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Keys {
    p256dh: String,
    auth: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSubscription {
    #[error("its endpoint is at no known push service")]
    Endpoint,
    #[error("its keys are not a P-256 point and 16 bytes")]
    Keys,
}

impl Subscription {
    pub(crate) fn url(&self) -> Result<Url, BadSubscription> {
        Url::parse(&self.endpoint).map_err(|_| BadSubscription::Endpoint)
    }

    /// Only the browser and the hall know it.
    pub(crate) fn secret(&self) -> &str {
        &self.keys.auth
    }

    /// The library's own `Deserialize` panics on a secret of the wrong length.
    pub(crate) fn encryptor(&self) -> Result<WebPushBuilder, BadSubscription> {
        let decode = |text: &str| Base64UrlUnpadded::decode_vec(text.trim_end_matches('=')).ok();
        let key = decode(&self.keys.p256dh).and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
        let secret = decode(&self.keys.auth).and_then(|bytes| <[u8; 16]>::try_from(bytes).ok());
        let (key, secret) = key.zip(secret).ok_or(BadSubscription::Keys)?;
        // From the parsed form, so that the address which is called is the one that was checked.
        let uri = self.url()?.as_str().parse().map_err(|_| BadSubscription::Endpoint)?;
        Ok(WebPushBuilder::new(uri, key, Auth::from(secret)))
    }
}
