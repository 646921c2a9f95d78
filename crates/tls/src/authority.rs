//! The CA, and the way to reach it.

use std::path::Path;
use std::pin::Pin;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use http_body_util::Limited;
use hyper::Request;
use hyper::body::Bytes;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use instant_acme::{BodyWrapper, BytesResponse, Error, HttpClient};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use tokio::time::timeout;

pub const LETS_ENCRYPT: &str = instant_acme::LetsEncrypt::Production.url();

const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_REPLY_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct Authority {
    directory: String,
    client: Client<HttpsConnector<HttpConnector>, BodyWrapper<Bytes>>,
}

/// A request got no reply, so trying again soon spends nothing of the CA's limits.
#[derive(Debug, thiserror::Error)]
#[error("the CA cannot be reached: {0}")]
pub(crate) struct Unreachable(String);

impl Authority {
    /// `directory` is the CA's ACME address. It is trusted by Mozilla's roots, and by those in the PEM file `roots`.
    pub fn new(directory: &str, roots: Option<&Path>) -> Result<Self> {
        let mut trusted = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
        if let Some(path) = roots {
            let found = CertificateDer::pem_file_iter(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
            let found = found.with_context(|| format!("cannot read {}", path.display()))?;
            ensure!(trusted.add_parsable_certificates(found).0 > 0, "{} holds no certificate", path.display());
        }
        let config = ClientConfig::builder_with_provider(crate::provider().into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(trusted)
            .with_no_client_auth();
        let connector = HttpsConnectorBuilder::new().with_tls_config(config).https_only().enable_http1().build();
        // The next order is weeks away.
        let client = Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build(connector);
        Ok(Self { directory: directory.to_owned(), client })
    }

    pub(crate) fn directory(&self) -> &str {
        &self.directory
    }
}

impl HttpClient for Authority {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        let reply = self.client.request(request);
        Box::pin(async move {
            let reply = async { anyhow::Ok(timeout(REQUEST_TIMEOUT, reply).await??) }.await;
            let reply = reply.map_err(|cause| Error::Other(Box::new(Unreachable(format!("{cause:#}")))))?;
            Ok(reply.map(|body| Limited::new(body, MAX_REPLY_BYTES)).into())
        })
    }
}

impl Unreachable {
    pub fn is_cause_of(error: &anyhow::Error) -> bool {
        matches!(error.downcast_ref(), Some(Error::Other(cause)) if cause.is::<Self>())
    }
}
