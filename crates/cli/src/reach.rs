//! The hall's flags for the internet: a name with a certificate, or a proxy.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use liget_server::{AddressRange, Authority, Domain, Https, LETS_ENCRYPT};
use url::{Host, Url};

use super::WrongUsage;
use super::data::DataFlag;
use super::server::ServerFlags;

const HTTPS_PORT: u16 = 443;
/// OpenSSL's and curl's name for a file of trusted roots.
const ROOTS_VARIABLE: &str = "SSL_CERT_FILE";

#[derive(Args)]
pub struct ReachFlags {
    /// Serve HTTPS under this name, with an automatic certificate; this agrees to the CA's terms
    #[arg(long, value_name = "NAME", value_parser = domain)]
    pub domain: Option<String>,
    /// The port for HTTPS, with --domain [default: 443]
    #[arg(long, value_name = "PORT")]
    https: Option<u16>,
    /// The CA to ask, with --domain [default: Let's Encrypt]
    #[arg(long, value_name = "URL", value_parser = directory)]
    acme_directory: Option<String>,
    /// A proxy, or a range of them, whose X-Forwarded-For is believed; may be given again
    #[arg(long, value_name = "ADDRESS")]
    pub trusted_proxy: Vec<AddressRange>,
}

/// The name as DNS and certificates spell it.
fn domain(word: &str) -> Result<String, &'static str> {
    let is_label = |label: &str| {
        (1..64).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    match Host::parse(word.strip_suffix('.').unwrap_or(word)) {
        Ok(Host::Domain(name)) if name.split('.').all(is_label) => Ok(name),
        _ => Err("give a name alone, such as games.example.org"),
    }
}

fn directory(word: &str) -> Result<String, &'static str> {
    let url = Url::parse(word).ok().filter(|url| url.scheme() == "https");
    url.map(String::from).ok_or("give the https:// address of an ACME directory")
}

impl ReachFlags {
    /// Not clap's `requires`, as a config file's keys are checked one by one.
    pub fn check(&self) -> Result<(), WrongUsage> {
        match self.domain.is_none() && (self.https.is_some() || self.acme_directory.is_some()) {
            true => Err(WrongUsage("--https and --acme-directory need --domain".into())),
            false => Ok(()),
        }
    }

    pub fn https(&self, server: &ServerFlags, data: &DataFlag) -> Result<Option<Https>> {
        let Some(name) = &self.domain else { return Ok(None) };
        let roots = std::env::var_os(ROOTS_VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from);
        let directory = self.acme_directory.as_deref().unwrap_or(LETS_ENCRYPT);
        let authority = Authority::new(directory, roots.as_deref()).context(ROOTS_VARIABLE)?;
        let listener = server.listen(self.https.unwrap_or(HTTPS_PORT), "--https")?;
        Ok(Some(Https { listener, domain: Domain::open(name, authority, &data.folder()?)? }))
    }
}

#[cfg(test)]
mod tests {
    use super::domain;

    #[test]
    fn a_domain_is_a_bare_name_and_is_spelt_in_ascii() {
        assert_eq!(domain("Játék.Example.").as_deref(), Ok("xn--jtk-ela5b.example"));
        for word in ["https://a.test", "a.test:443", "a.test/b", "*.a.test", "192.0.2.1", "[::1]", "a..test", ""] {
            assert!(domain(word).is_err(), "{word}");
        }
    }
}
