//! What a host sets up, and watches.

use std::fs::{self, File};
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Program, Server, Tab, Terminal, hall_command, liget, pair};

/// All that the hall writes to stderr from its start, through `visit`, to its clean end.
pub fn log_of(flags: &str, visit: impl FnOnce(&mut Server)) -> String {
    let data = TempDir::new().unwrap();
    let (log, mut command) = (data.path().join("log"), liget(&format!("serve --http 0 --telnet 0 {flags} --data")));
    command.arg(data.path());
    let mut server = Server::logging_to(command, File::create(&log).unwrap());
    server.port("http");
    visit(&mut server);
    server.signal("TERM");
    server.exits_cleanly();
    fs::read_to_string(log).unwrap()
}

#[test]
fn the_banner_shows_each_way_in_and_a_code_for_an_address_that_others_can_reach() {
    let mut ssh = 0;
    let closed = log_of("--ssh 0", |server| ssh = server.port("ssh"));
    assert!(closed.contains(&format!("ssh -p {ssh} NAME@127.0.0.1")) && !closed.contains('█'), "{closed}");
    let open = log_of("--ssh off --public-url https://hall.test/liget", |_| {});
    assert!(open.contains("For others:     https://hall.test/liget/") && open.contains('█'), "{open}");
}

#[test]
fn a_config_file_fills_in_what_the_flags_leave_out() {
    let folder = TempDir::new().unwrap();
    let config = folder.path().join("liget.toml");
    let entries = "\u{feff}# The club\r\nhttp = 0\r\ntelnet = 0\r\nssh = 'off'\r\nlang = 'en'\r\ndata = 'kept'\r\n\
                   max-connections = 1_000\r\nadmin-secret-file = 'secret.txt'\r\n";
    fs::write(&config, entries).unwrap();
    fs::write(folder.path().join("secret.txt"), "szezám\n").unwrap();
    for words in ["serve --max-connections 7 --config", "--max-connections 7 --config"] {
        let mut command = liget(words);
        command.arg(&config);
        let mut server = Server::start(command);
        Terminal::connect(server.port("telnet")).until("Welcome");
        assert_eq!(server.metric("liget_max_connections"), 7);
    }
    assert!(folder.path().join("kept/liget.db").exists());
}

#[test]
fn a_tilde_in_a_config_file_is_home_and_a_backup_reads_the_same_file() {
    let (home, folder) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(folder.path().join("liget.toml"), "http = 'off'\ntelnet = 0\nssh = 'off'\ndata = '~/hall'\n").unwrap();
    let command = |words| {
        let mut command = liget(words);
        command.env("HOME", home.path()).current_dir(folder.path());
        command
    };
    let mut server = Server::start(command("--config liget.toml"));
    server.port("telnet");
    assert!(home.path().join("hall/liget.db").exists());
    assert!(command("backup copy.db --config liget.toml").output().unwrap().status.success());
    assert!(!command("backup other.db --config liget.toml --data none").output().unwrap().status.success());
}

#[test]
fn a_broken_config_file_is_refused_with_its_line_and_cause() {
    let folder = TempDir::new().unwrap();
    for (entry, cause) in [
        ("max_connections = 5", "no key \"max_connections\"; these exist: http"),
        ("[server]", "no key \"server\""),
        ("config = 'other.toml'", "no key \"config\""),
        ("http = 99999", "http: give a port"),
        ("ssh = false", "ssh: give a whole number, or text"),
        ("rate = -1", "rate: -1 is not in"),
        ("data = 5", "data: give a path"),
        ("data = '~anna/hall'", "data: only ~/ stands"),
        ("bind = 0.0.0.0", ""),
        ("lang = 'hu'", "duplicate"),
    ] {
        fs::write(folder.path().join("liget.toml"), format!("lang = 'en'\n\n{entry}\n")).unwrap();
        let mut command = hall_command(folder.path(), "--config liget.toml");
        let output = command.current_dir(folder.path()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(message.starts_with("error: liget.toml:3: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn the_metrics_follow_a_game_and_a_restart() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, _bela, _) = pair(server.port("telnet"), "negyes");
    let stored = server.metric("liget_stored_writes_total");
    anna.play("4");
    assert_eq!(anna.refused(&"x".repeat(9000)), "too_long");
    assert_eq!(server.metric(r#"liget_connections{transport="telnet"}"#), 2);
    assert_eq!(server.metric(r#"liget_refusals_total{limit="line"}"#), 1);
    assert!(server.metric("liget_stored_writes_total") > stored);
    assert!(server.metric("liget_commit_duration_seconds_count") > 0);
    assert!(cfg!(not(target_os = "linux")) || server.metric("process_resident_memory_bytes") > 1 << 20);
    assert_eq!(server.get("/healthz", "").0, 200);
    drop(server);

    let mut server = Server::hall_in(data.path(), "");
    assert_eq!(server.metric(r#"liget_tables{phase="playing"}"#), 1);
    let mut anna = Program::connect(server.port("telnet"), json!({"token": anna.welcome["token"]}));
    anna.play("/resign");
    let after = [r#"liget_tables{phase="playing"}"#, r#"liget_tables{phase="over"}"#, "liget_games_finished_total"];
    assert_eq!(after.map(|series| server.metric(series)), [0, 1, 1]);
}

#[test]
fn the_json_log_is_all_json_and_a_rush_does_not_flood_it() {
    let mut code = String::new();
    let log = log_of("--ssh off --log json", |server| {
        (0..300).for_each(|_| drop(Terminal::connect(server.port("telnet")).line()));
        code = Program::named(server.port("telnet"), "Anna").open("amoba");
    });
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let saying = |message| lines.iter().filter(|line| line["message"] == message).collect::<Vec<_>>();
    assert_eq!(saying("table opened")[0]["table"], code);
    assert!(saying("connected").len() < 300 && saying("connected")[0]["transport"] == "telnet", "{log}");
    assert!(!saying("log lines left out").is_empty() && saying("hall closed").len() == 1, "{log}");
}

#[test]
fn a_stop_tells_a_browser_and_a_program_and_waits_for_no_idle_connection() {
    let mut server = Server::hall();
    let _idle = Terminal::connect(server.port("http"));
    let mut tab = Tab::open(server.port("http"), json!({"lang": "en"}));
    tab.next("welcome");
    let (mut anna, _bela, _) = pair(server.port("telnet"), "amoba");
    server.signal("TERM");
    while tab.next("message")["text"] != "The server is stopping." {}
    tab.next("bye");
    while anna.next("message")["text"] != "A szerver leáll." {}
    anna.next("bye");
    server.exits_cleanly();
}

#[cfg(unix)]
mod nginx {
    use std::io::{Read, Write};
    use std::os::unix::net::UnixStream;
    use std::process::{Child, Command, Stdio};

    use super::*;
    use crate::support::{PATIENCE, eventually};

    const MANUAL: &str = include_str!("../../docs/hosting.md");

    /// Runs the manual's `server` block, and before it a second one that speaks TLS for the test.
    /// That one stands for a client at 192.0.2.7, who claims to be at 198.51.100.9.
    struct Nginx {
        child: Child,
        folder: TempDir,
    }

    impl Nginx {
        fn start(hall_port: u16) -> Self {
            let folder = TempDir::new().unwrap();
            let here = folder.path().display().to_string();
            make_certificate(folder.path());
            let documented = MANUAL.split_once("```nginx").unwrap().1.split_once("```").unwrap().0;
            let documented = documented
                .replace("listen 443", &format!("listen unix:{here}/tls"))
                .replace("/etc/letsencrypt/live/example.org", &here)
                .replace(":8080", &format!(":{hall_port}"));
            let scratch =
                ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path {it};"));
            let config = format!(
                "daemon off; master_process off; pid pid; events {{}}
                 http {{ access_log off; set_real_ip_from unix:; {} {documented}
                   server {{ listen unix:{here}/plain; location / {{
                     proxy_pass https://unix:{here}/tls; proxy_http_version 1.1; proxy_ssl_name example.org;
                     proxy_ssl_verify on; proxy_ssl_trusted_certificate fullchain.pem;
                     proxy_set_header Host example.org; proxy_set_header Upgrade $http_upgrade;
                     proxy_set_header X-Real-IP 192.0.2.7; proxy_set_header X-Forwarded-For 198.51.100.9;
                 }} }} }}",
                scratch.concat()
            );
            fs::write(folder.path().join("nginx.conf"), config).unwrap();
            let program = if Path::new("/usr/sbin/nginx").exists() { "/usr/sbin/nginx" } else { "nginx" };
            let child = Command::new(program).args(["-e", "stderr", "-c", "nginx.conf", "-p", &here]).spawn().unwrap();
            let nginx = Self { child, folder };
            eventually("nginx listens", || UnixStream::connect(nginx.folder.path().join("plain")).is_ok());
            nginx
        }

        fn connect(&self) -> UnixStream {
            let stream = UnixStream::connect(self.folder.path().join("plain")).unwrap();
            stream.set_read_timeout(Some(PATIENCE)).unwrap();
            stream
        }

        #[track_caller]
        fn get(&self, path: &str, status: &str) -> String {
            let (mut stream, mut response) = (self.connect(), Vec::new());
            write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_end(&mut response).unwrap();
            // An icon is no text.
            let response = String::from_utf8_lossy(&response).into_owned();
            assert_eq!(&response[9..12], status, "{path}: {response}");
            response
        }
    }

    impl Drop for Nginx {
        fn drop(&mut self) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }

    fn make_certificate(folder: &Path) {
        let words = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=example.org \
                     -keyout privkey.pem -out fullchain.pem";
        let mut openssl = Command::new("openssl");
        assert!(openssl.args(words.split(' ')).current_dir(folder).stderr(Stdio::null()).status().unwrap().success());
    }

    #[test]
    #[ignore = "needs nginx and openssl"]
    fn the_manuals_set_up_serves_the_hall_under_a_sub_path() {
        let flags = "--public-url https://example.org/liget --trusted-proxy 127.0.0.1";
        assert!(MANUAL.contains(flags));
        let log = log_of(&format!("--ssh off {flags}"), play_through_nginx);
        assert!(log.contains("peer=192.0.2.7:0") && !log.contains("198.51.100.9"), "{log}");
    }

    fn play_through_nginx(server: &mut Server) {
        let nginx = Nginx::start(server.port("http"));
        assert!(nginx.get("/liget", "301").contains("/liget/\r\n"));
        let page = nginx.get("/liget/", "200");
        let assets: Vec<&str> = page.split('"').filter(|part| part.starts_with("assets/")).collect();
        assert!(assets.len() > 1 && !page.contains("=\"/"), "{page}");
        assets.iter().for_each(|asset| drop(nginx.get(&format!("/liget/{asset}"), "200")));
        let info = nginx.get("/liget/api/hall", "200");
        assert!(info.contains(r#""url":"https://example.org/liget/""#) && info.contains(r#""telnet_port":null"#));
        nginx.get("/liget/healthz", "200");
        nginx.get("/liget/metrics", "403");

        let mut anna = Terminal::connect(server.port("telnet"));
        let invitation = anna.ask("Anna\r\nnew negyes", "https://example.org/liget/t/");
        let code = invitation.trim_end().rsplit('/').next().unwrap();
        assert!(nginx.get(&format!("/liget/t/{code}"), "200").contains(r#"<base href="../">"#));
        let mut bela = Tab::upgrade(nginx.connect(), "/liget/ws", "https://example.org");
        bela.greet(json!({"name": "Béla"}));
        bela.send(&format!("/join {code}"));
        bela.next("state");
        for seq in [1, 3, 5] {
            anna.send("1");
            while bela.next("state")["seq"] != seq {}
            bela.send("2");
            anna.until("Béla a 2.");
        }
        anna.ask("1", "Anna nyert!");
        assert!(nginx.get(&format!("/liget/api/matches/{code}"), "200").contains(r#""winners":[1]"#));
    }
}
