//! TLS as libpq's `sslmode` and `sslrootcert` ask for it.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

/// The `sslrootcert` that means the system's authorities.
const SYSTEM: &str = "system";

#[derive(Default)]
pub struct TlsOptions {
    pub mode: Option<String>,
    pub roots: Option<String>,
    pub certificate: Option<String>,
    pub key: Option<String>,
}

impl TlsOptions {
    pub fn build(self) -> io::Result<(SslMode, MakeRustlsConnect)> {
        let is_system = self.roots.as_deref() == Some(SYSTEM);
        let mode = self.mode.as_deref().unwrap_or(if is_system { "verify-full" } else { "prefer" });
        let usual_file = std::env::home_dir().map(|home| home.join(".postgresql/root.crt")).filter(|it| it.exists());
        let file = self.roots.as_ref().map(PathBuf::from).or(usual_file);
        let (ssl_mode, trusted) = match (mode, file) {
            ("verify-full", file) if is_system || file.is_none() => {
                (SslMode::Require, Some(rustls_native_certs::load_native_certs().certs))
            }
            // Anyone can have a certificate from one of those, for some name.
            _ if is_system => return Err(invalid("sslrootcert=system needs sslmode=verify-full")),
            ("disable", _) => (SslMode::Disable, None),
            ("allow" | "prefer", _) => (SslMode::Prefer, None),
            ("require", None) => (SslMode::Require, None),
            ("verify-ca", None) => return Err(invalid("sslmode=verify-ca needs sslrootcert")),
            ("require" | "verify-ca" | "verify-full", Some(file)) => (SslMode::Require, Some(certificates(&file)?)),
            _ => return Err(invalid("sslmode must be disable, prefer, require, verify-ca or verify-full")),
        };
        #[expect(deprecated, reason = "SSH has `ring` already, and the other provider is a second large C library")]
        let provider = Arc::new(ring::default_provider());
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.iter().flatten().cloned());
        let algorithms = provider.signature_verification_algorithms;
        let verifier = Arc::new(Verifier { trusted, roots, checks_name: mode == "verify-full", algorithms });
        let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
        let builder = builder.map_err(invalid)?.dangerous().with_custom_certificate_verifier(verifier);
        let mut config = match (self.certificate, self.key) {
            (None, None) => builder.with_no_client_auth(),
            (Some(certificate), Some(key)) => {
                let key = PrivateKeyDer::from_pem_file(&key).map_err(|error| invalid(format!("{key}: {error}")))?;
                builder.with_client_auth_cert(certificates(certificate.as_ref())?, key).map_err(invalid)?
            }
            _ => return Err(invalid("sslcert and sslkey go together")),
        };
        config.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok((ssl_mode, MakeRustlsConnect::new(config)))
    }
}

fn invalid(why: impl Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, format!("cannot set up TLS for PostgreSQL: {why}"))
}

fn certificates(file: &Path) -> io::Result<Vec<CertificateDer<'static>>> {
    match CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(all) if all.is_empty() => Err(invalid(format!("{} holds no certificate", file.display()))),
        read => read.map_err(|error| invalid(format!("{}: {error}", file.display()))),
    }
}

#[derive(Debug)]
struct Verifier {
    /// Without them, any certificate will do.
    trusted: Option<Vec<CertificateDer<'static>>>,
    roots: RootCertStore,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if let Some(trusted) = &self.trusted {
            let parsed = ParsedCertificate::try_from(own)?;
            // A self-signed one that is its own `sslrootcert` is usual, but is no valid chain to rustls.
            if !trusted.iter().any(|it| it == own) {
                verify_server_cert_signed_by_trust_anchor(
                    &parsed,
                    &self.roots,
                    intermediates,
                    now,
                    self.algorithms.all,
                )?;
            }
            if self.checks_name {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
