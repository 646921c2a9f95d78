//! Tells a push service who is sending (RFC 8292). `web-push-native` would leave the port out of the audience.

use std::time::{Duration, UNIX_EPOCH};

use base64ct::{Base64UrlUnpadded, Encoding};
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde_json::json;
use url::Url;

/// Half of what is allowed, in case the clocks differ.
const VALID_FOR: Duration = Duration::from_hours(12);

pub(crate) struct Vapid {
    key: SigningKey,
    pub public_key: String,
}

impl Vapid {
    pub fn new(mut secret: [u8; 32]) -> Self {
        // This puts it between zero and the curve's order.
        secret[0] = secret[0] & 0x7f | 1;
        let key = SigningKey::from_slice(&secret).expect("it is in range");
        Self { public_key: Base64UrlUnpadded::encode_string(key.verifying_key().to_sec1_point(false).as_bytes()), key }
    }

    /// The `Authorization` header. `contact` is the hall's address, without which Apple refuses a push.
    pub fn authorization(&self, endpoint: &Url, contact: Option<&str>) -> String {
        let expiry = (UNIX_EPOCH.elapsed().unwrap_or_default() + VALID_FOR).as_secs();
        let mut claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": expiry});
        contact.inspect(|contact| claims["sub"] = json!(contact));
        let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
        let signed = parts.map(|part| Base64UrlUnpadded::encode_string(part.to_string().as_bytes())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", Base64UrlUnpadded::encode_string(&signature.to_bytes()), self.public_key)
    }
}
