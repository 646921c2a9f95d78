//! Which certificate a handshake is shown.

use std::fmt;
use std::sync::Arc;

use anyhow::Result;
use parking_lot::RwLock;
use rcgen::{CertificateParams, CustomExtension};
use rustls::crypto::ring::sign::any_ecdsa_type;
use rustls::pki_types::PrivateKeyDer;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;

use crate::certificate::Certificate;

pub(crate) const CHALLENGE_PROTOCOL: &[u8] = b"acme-tls/1";

#[derive(Default)]
pub(crate) struct Resolver {
    pub certificate: RwLock<Option<Certificate>>,
    challenge: RwLock<Option<Arc<CertifiedKey>>>,
}

impl Resolver {
    /// Shows the CA a self-signed certificate that holds the digest, as RFC 8737 asks.
    pub fn answer_challenge(&self, name: &str, digest: &[u8]) -> Result<()> {
        let (key, mut params) = (crate::fresh_key()?, CertificateParams::new([name.to_owned()])?);
        params.custom_extensions.push(CustomExtension::new_acme_identifier(digest));
        let signer = any_ecdsa_type(&PrivateKeyDer::Pkcs8(key.serialize_der().into()))?;
        *self.challenge.write() = Some(Arc::new(CertifiedKey::new(vec![params.self_signed(&key)?.into()], signer)));
        Ok(())
    }

    pub fn end_challenge(&self) {
        *self.challenge.write() = None;
    }
}

impl ResolvesServerCert for Resolver {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        match hello.alpn().is_some_and(|protocols| protocols.eq([CHALLENGE_PROTOCOL])) {
            true => self.challenge.read().clone(),
            false => self.certificate.read().as_ref().map(|certificate| Arc::clone(&certificate.key)),
        }
    }
}

impl fmt::Debug for Resolver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Resolver").finish_non_exhaustive()
    }
}
