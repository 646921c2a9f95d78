//! `liget serve`.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result};
use clap::Args;
use liget_server::{HallListeners, HallOptions, Limits, PushOrigin, serve_hall_with};

use super::data::DataFlag;
use super::database::NodeFlags;
use super::reach::ReachFlags;
use super::server::{ServerFlags, announce, announce_address};
use super::terms::TermsFlags;
use super::{WrongUsage, banner, files, log};

/// Run the hall, for browsers, telnet, SSH and programs
#[derive(Args)]
#[command(after_help = "Example:\n  liget serve --bind 0.0.0.0 --http 8000")]
pub struct Serve {
    /// The port for browsers, or off
    #[arg(long, value_name = "PORT", default_value = "8080")]
    http: Port,
    /// The port for telnet and programs, or off
    #[arg(long, value_name = "PORT", default_value = "2323")]
    telnet: Port,
    /// The port for SSH, or off
    #[arg(long, value_name = "PORT", default_value = "2222")]
    ssh: Port,
    #[command(flatten)]
    data: DataFlag,
    #[command(flatten)]
    node: NodeFlags,
    #[command(flatten)]
    reach: ReachFlags,
    /// The address to put in invitations, if a proxy or a name stands before the hall
    #[arg(long, value_name = "URL", value_parser = url)]
    public_url: Option<String>,
    /// Whoever gives this file's first line becomes an operator
    #[arg(long, value_name = "FILE")]
    admin_secret_file: Option<PathBuf>,
    /// A push service to allow beside the browsers' own; may be given again
    #[arg(long, value_name = "URL")]
    push_origin: Vec<PushOrigin>,
    /// The most connections at once, on all ports together
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.connections, value_parser = count)]
    max_connections: usize,
    /// The most connections from one address; loopback is exempt
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.per_address, value_parser = count)]
    max_per_address: usize,
    /// The form of the log on stderr: text or json
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    log: log::Format,
    /// A TOML file with any of these flags as keys; flags given here win
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    terms: TermsFlags,
    #[command(flatten)]
    server: ServerFlags,
}

#[derive(Clone, Copy)]
struct Port(Option<u16>);

impl FromStr for Port {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        (word != "off").then(|| word.parse()).transpose().map(Self).map_err(|_| "give a port from 0 to 65535, or off")
    }
}

fn count(word: &str) -> Result<usize, &'static str> {
    word.parse().ok().filter(|count| *count > 0).ok_or("give a whole number from 1")
}

fn url(word: &str) -> Result<String, &'static str> {
    let is_web = ["https://", "http://"].iter().any(|scheme| word.starts_with(scheme));
    let is_plain = is_web && !word.contains([' ', '?', '#']) && url::Url::parse(word).is_ok();
    is_plain.then(|| word.to_owned()).ok_or("give a whole address, such as https://example.org/liget")
}

impl Serve {
    pub async fn run(self) -> Result<()> {
        self.reach.check()?;
        if self.http.0.or(self.telnet.0).or(self.ssh.0).is_none() && self.reach.domain.is_none() {
            return Err(WrongUsage("--http, --telnet and --ssh are all off, so nobody could connect".into()).into());
        }
        if self.node.nats()?.is_some() && self.reach.domain.is_some() {
            return Err(
                WrongUsage("--domain is for a single hall; let the proxy before the nodes serve HTTPS".into()).into()
            );
        }
        let mut options = HallOptions::default();
        options.admin_secret = self.admin_secret_file.as_deref().map(files::secret).transpose()?;
        options.terms = self.terms.read(options.admin_secret.is_some())?;
        options.push_origins = self.push_origin;
        let settings = self.server.settings()?;
        let listen = |port: Port, flag| port.0.map(|port| self.server.listen(port, flag)).transpose();
        let (http, telnet) = (listen(self.http, "--http")?, listen(self.telnet, "--telnet")?);
        let limits = Limits { connections: self.max_connections, per_address: self.max_per_address };
        let listeners =
            HallListeners { http, telnet, ssh: listen(self.ssh, "--ssh")?, public_url: self.public_url, limits };
        let database = self.node.open(&self.data).await?;
        options.https = self.reach.https(&self.server, &self.data)?;
        options.trusted_proxies = self.reach.trusted_proxy;
        let https = options.https.as_ref().map(|https| https.listener.address());
        let ready = |listeners: &HallListeners| {
            https.iter().for_each(|address| announce_address("https", *address));
            for (role, listener) in [("http", &listeners.http), ("telnet", &listeners.telnet), ("ssh", &listeners.ssh)]
            {
                listener.iter().for_each(|listener| announce(role, listener));
            }
            // The banner would break a consumer of JSON lines.
            if self.log == log::Format::Text {
                banner::print(listeners, https);
            }
        };
        serve_hall_with(listeners, database, settings, options, ready).await.context("cannot open the hall")
    }
}

#[cfg(test)]
mod tests {
    use super::url;

    #[test]
    fn a_public_url_is_one_that_a_browser_could_open() {
        for word in ["https://példa.hu:443/liget", "http://[::1]:8080"] {
            assert_eq!(url(word).as_deref(), Ok(word));
        }
        for word in ["a.test", "ftp://a.test", "https://", "https://a.test:99999", "http://[::1", "http://a.test/?b"] {
            assert!(url(word).is_err(), "{word}");
        }
    }
}
