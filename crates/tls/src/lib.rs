//! TLS for one name, with a certificate that is got and renewed by ACME.
//!
//! The CA checks the name on the same port (TLS-ALPN-01), so no other port has to be open.

mod authority;
mod certificate;
mod folder;
mod order;
mod renewal;
mod resolver;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use rcgen::{KeyPair, PKCS_ECDSA_P256_SHA256};
use rustls::ServerConfig;
use rustls::crypto::{CryptoProvider, ring};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::server::TlsStream;

pub use authority::{Authority, LETS_ENCRYPT};

use folder::Folder;
use resolver::{CHALLENGE_PROTOCOL, Resolver};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(15);
/// One record. What a slow reader has not taken waits in its connection's backlog, where it is counted.
const MAX_BUFFERED: usize = 16 << 10;

pub struct Domain {
    name: String,
    authority: Authority,
    folder: Folder,
    resolver: Arc<Resolver>,
    acceptor: TlsAcceptor,
}

impl Domain {
    /// Takes up the certificate that is kept under `data`, if there is one. `name` is in ASCII and lower case.
    pub fn open(name: &str, authority: Authority, data: &Path) -> Result<Self> {
        let (folder, resolver) = (Folder::open(data, authority.directory())?, Arc::new(Resolver::default()));
        match folder.certificate(name) {
            Ok(certificate) => *resolver.certificate.write() = certificate,
            Err(error) => tracing::warn!(cause = format!("{error:#}"), "the kept certificate cannot be used"),
        }
        let mut config = ServerConfig::builder_with_provider(provider().into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(Arc::clone(&resolver) as _);
        config.alpn_protocols = vec![b"http/1.1".to_vec(), b"http/1.0".to_vec(), CHALLENGE_PROTOCOL.to_vec()];
        Ok(Self { name: name.to_owned(), authority, folder, resolver, acceptor: Arc::new(config).into() })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// `None` if the handshake fails or is too slow, or if it was only the CA's check.
    pub async fn accept<S: AsyncRead + AsyncWrite + Unpin>(&self, stream: S) -> Option<TlsStream<S>> {
        let handshake = async {
            let accepted = self.acceptor.accept_with(stream, |session| session.set_buffer_limit(Some(MAX_BUFFERED)));
            let mut stream = accepted.await.ok()?;
            if stream.get_ref().1.alpn_protocol() == Some(CHALLENGE_PROTOCOL) {
                let _ = stream.shutdown().await;
                return None;
            }
            Some(stream)
        };
        timeout(HANDSHAKE_TIMEOUT, handshake).await.ok()?
    }
}

#[expect(deprecated, reason = "SSH has `ring` already, and the other provider is a second large C library")]
fn provider() -> CryptoProvider {
    ring::default_provider()
}

/// P-256, which the ACME client needs, and which signs a handshake far faster than rcgen's default.
fn fresh_key() -> Result<KeyPair> {
    Ok(KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256)?)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;
    use tokio::io::duplex;
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_handshake_that_stalls_is_given_up() {
        let (data, authority) = (TempDir::new().unwrap(), Authority::new("https://127.0.0.1:1/dir", None).unwrap());
        let domain = Domain::open("hall.test", authority, data.path()).unwrap();
        let ((ours, mut theirs), began) = (duplex(64), Instant::now());
        theirs.write_all(b"\x16\x03\x01").await.unwrap();
        assert!(domain.accept(ours).await.is_none());
        assert_eq!(began.elapsed(), HANDSHAKE_TIMEOUT);
    }
}
