//! `--domain`, against the test CA pebble. Every hall here is given a CA on loopback.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;

use rcgen::generate_simple_self_signed;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::json;
use tempfile::TempDir;

use crate::arena::ending_in;
use crate::support::{Server, Tab, Terminal, eventually, hall_command, liget};

const DAY: u32 = 86_400;
/// The hall renews such a certificate after ten seconds.
const SHORT: u32 = 15;

/// A data folder, and the ports and the identity of its CA, which may be down.
struct Site {
    folder: TempDir,
    acme_port: u16,
    management_port: u16,
}

impl Site {
    fn new() -> Self {
        // Pebble cannot say which port it was given.
        let listeners = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [acme_port, management_port] = listeners.map(|listener| listener.local_addr().unwrap().port());
        let site = Self { folder: TempDir::new().unwrap(), acme_port, management_port };
        let identity = generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        fs::write(site.path("ca.pem"), identity.cert.pem()).unwrap();
        fs::write(site.path("ca.key"), identity.signing_key.serialize_pem()).unwrap();
        site
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn kept(&self, name: &str) -> PathBuf {
        self.path(&format!("data/tls/localhost_{}_dir/{name}", self.acme_port))
    }

    fn hall(&self, flags: &str) -> Server {
        let ca = format!("--acme-directory https://localhost:{}/dir", self.acme_port);
        let mut command = hall_command(&self.path("data"), &format!("--domain localhost --https 0 {ca} {flags}"));
        command.env("SSL_CERT_FILE", self.path("ca.pem"));
        Server::logging_to(command, File::create(self.path("log")).unwrap())
    }

    /// It checks names on `tls_port`, and its certificates last so many `seconds`.
    fn pebble(&self, tls_port: u16, seconds: u32) -> Server {
        let config = json!({"pebble": {
            "listenAddress": format!("127.0.0.1:{}", self.acme_port),
            "managementListenAddress": format!("127.0.0.1:{}", self.management_port),
            "certificate": "ca.pem", "privateKey": "ca.key",
            "tlsPort": tls_port, "certificateValidityPeriod": seconds,
        }});
        fs::write(self.path("pebble.json"), config.to_string()).unwrap();
        // Left to itself, it would sleep, refuse and skip checks by chance.
        let settings = [("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0"), ("PEBBLE_AUTHZREUSE", "0")];
        let mut command = Command::new("pebble");
        command.args(["-config", "pebble.json"]).envs(settings).current_dir(self.folder.path());
        let pebble = Server::start(command);
        eventually("pebble listens", || TcpStream::connect(("127.0.0.1", self.acme_port)).is_ok());
        pebble
    }

    /// The root of what the running pebble issues.
    fn root(&self) -> String {
        let own = fs::read_to_string(self.path("ca.pem")).unwrap();
        let reply = get(self.management_port, &own, "/roots/0");
        reply.split_once("\r\n\r\n").unwrap().1.to_owned()
    }

    fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    #[track_caller]
    fn await_log(&self, words: &str, times: usize) {
        eventually(words, || self.log().matches(words).count() >= times);
    }
}

/// The certificate must be valid for `localhost` under this root.
fn connect(port: u16, root: &str) -> StreamOwned<ClientConnection, TcpStream> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_slice(root.as_bytes()).unwrap()).unwrap();
    #[expect(deprecated, reason = "there is only one provider here")]
    let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    let session = ClientConnection::new(Arc::new(config), "localhost".try_into().unwrap()).unwrap();
    StreamOwned::new(session, Terminal::connect(port).0.into_inner())
}

fn get(port: u16, root: &str, path: &str) -> String {
    let (mut stream, mut reply) = (connect(port, root), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

/// The certificate that the port shows, whether or not it has run out.
fn shown(port: u16) -> Option<CertificateDer<'static>> {
    let mut openssl = Command::new("openssl");
    openssl.args(["s_client", "-connect", &format!("127.0.0.1:{port}")]).stdin(Stdio::null());
    CertificateDer::from_pem_slice(&openssl.output().unwrap().stdout).ok()
}

#[test]
#[ignore = "needs pebble"]
fn a_hall_gets_a_certificate_when_its_ca_comes_up_and_keeps_it_and_a_game_is_played_over_tls() {
    let site = Site::new();
    let mut hall = site.hall("");
    let port = hall.port("https");
    site.await_log("the CA cannot be reached", 1);
    let pebble = site.pebble(port, 90 * DAY);
    site.await_log("certificate obtained", 1);
    let (root, url) = (site.root(), format!("https://localhost:{port}"));
    let mut stalled = Terminal::connect(port);
    stalled.0.get_mut().write_all(b"\x16\x03\x01").unwrap();
    assert!(get(port, &root, "/api/hall").contains(&format!(r#""public_url":"{url}/""#)));

    let mut tabs = ["Anna", "Béla"].map(|name| {
        let mut tab = Tab::upgrade(connect(port, &root), "/ws", &url);
        tab.greet(json!({"name": name}));
        tab
    });
    tabs[0].send("/new negyes");
    let code = tabs[0].next("state")["table"].as_str().unwrap().to_owned();
    tabs[1].send(&format!("/join {code}"));
    while tabs[0].next("state")["phase"] != "playing" {}
    for seq in 0..7 {
        tabs[seq % 2].send(["1", "2"][seq % 2]);
        while tabs[1 - seq % 2].next("state")["seq"] != seq + 1 {}
    }
    assert!(get(port, &root, &format!("/api/matches/{code}")).contains(r#""winners":[1]"#));
    let modes = ["", "account.key", "localhost.pem"].map(|name| fs::metadata(site.kept(name)).unwrap().permissions());
    assert_eq!(modes.map(|it| it.mode() & 0o777), [0o700, 0o600, 0o600]);
    hall.signal("TERM");
    tabs[0].next("bye");
    hall.exits_cleanly();

    drop(pebble);
    let mut hall = site.hall("");
    assert!(get(hall.port("https"), &root, "/healthz").ends_with("ok\n"));
    assert!(hall.metric("liget_certificate_expiry_timestamp_seconds") > 0);
    assert!(!site.log().contains("certificate"), "{}", site.log());
}

#[test]
#[ignore = "needs pebble and openssl"]
fn a_certificate_is_renewed_and_stays_in_use_while_the_ca_is_down_or_refuses() {
    let site = Site::new();
    let mut hall = site.hall("");
    let port = hall.port("https");
    let pebble = site.pebble(port, SHORT);
    site.await_log("certificate obtained", 1);
    let (first, account) = (shown(port).unwrap(), fs::read(site.kept("account.key")).unwrap());
    eventually("it is renewed", || shown(port).unwrap() != first);
    drop(pebble);
    let (second, failures) = (shown(port), site.log().matches("the CA cannot be reached").count());
    site.await_log("the CA cannot be reached", failures + 1);
    assert_eq!(shown(port), second);

    drop(hall);
    let mut hall = site.hall("");
    let port = hall.port("https");
    site.await_log("the CA cannot be reached", 1);
    assert_eq!(shown(port), second);
    // It checks a port that does not answer its challenge, as it would if the name led to another server.
    let _pebble = site.pebble(site.management_port, SHORT);
    site.await_log("the CA could not check the name", 1);
    assert!(site.log().contains("retry_seconds=120"), "{}", site.log());
    assert_eq!((shown(port), fs::read(site.kept("account.key")).unwrap()), (second, account));
}

#[test]
#[ignore = "needs pebble"]
fn a_damaged_certificate_is_named_and_replaced() {
    let site = Site::new();
    fs::create_dir_all(site.kept("")).unwrap();
    fs::write(site.kept("localhost.pem"), "-----BEGIN").unwrap();
    let mut hall = site.hall("");
    let _pebble = site.pebble(hall.port("https"), DAY);
    site.await_log("certificate obtained", 1);
    assert!(site.log().contains("localhost.pem"), "{}", site.log());
    assert!(get(hall.port("https"), &site.root(), "/healthz").ends_with("ok\n"));
}

#[test]
fn plain_http_redirects_but_for_monitoring_even_before_there_is_a_certificate() {
    let site = Site::new();
    let mut hall = site.hall("--trusted-proxy 127.0.0.1");
    let url = format!("location: https://localhost:{}", hall.port("https"));
    for path in ["/", "/t/ABCD?game=2", "/ws", "/no/such/page", "/metrics"] {
        let (status, head, _) = hall.get(path, "X-Forwarded-For: 192.0.2.1\r\n");
        assert!(status == 307 && head.lines().any(|line| line == format!("{url}{path}")), "{head}");
    }
    assert_eq!([hall.get("/healthz", "").0, hall.get("/metrics", "").0], [200, 200]);
    assert!(liget(&format!("health 127.0.0.1:{}", hall.port("http"))).output().unwrap().status.success());
    drop(hall);
    let mut hall = site.hall("--public-url https://hall.test");
    assert!(hall.get("/e/ABCD", "").1.contains("location: https://hall.test/e/ABCD"));
}

#[test]
fn an_unfinished_handshake_counts_against_the_limit_and_does_not_delay_a_stop() {
    let site = Site::new();
    let mut hall = site.hall("--max-connections 2");
    let port = hall.port("https");
    let _stalled = [(); 2].map(|()| Terminal::connect(port));
    assert!(Terminal::connect(port).rest().starts_with("HTTP/1.1 503"));
    hall.signal("TERM");
    hall.exits_cleanly();
}

#[test]
#[ignore = "needs pebble and python3"]
fn the_starter_bot_plays_over_wss_if_it_trusts_the_certificate() {
    let site = Site::new();
    let mut hall = site.hall("");
    let port = hall.port("https");
    let _pebble = site.pebble(port, 90 * DAY);
    site.await_log("certificate obtained", 1);
    fs::write(site.path("root.pem"), site.root()).unwrap();
    for (trusted, code, said) in [("ca.pem", 1, "CERTIFICATE_VERIFY_FAILED"), ("root.pem", 0, " wins!")] {
        let mut starter = Command::new("python3");
        starter.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py")).env("SSL_CERT_FILE", site.path(trusted));
        let (_, told) = ending_in(code, starter.args([&format!("wss://localhost:{port}"), "/new nim --bots 1"]));
        assert!(told.contains(said), "{told}");
    }
}
