//! A throw-away PostgreSQL server on loopback, for Unix.

// Each test program that includes this file uses a part of it.
#![allow(dead_code)]

use std::fs::{self, File};
use std::io::Write;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;

/// Stops the server by the signal that it reads. If its input ends instead, the test was killed or has kept the server
/// in a static, and nobody else will delete the folder, `$0`.
const SUPERVISOR: &str = r#""$@" </dev/null & server=$!
read -r signal; kill -CONT $server; kill -"${signal:-QUIT}" $server; wait
[ -n "$signal" ] || rm -rf "$0""#;
const SETTINGS: &str = "
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
max_connections = 200
shared_buffers = 32MB
";

pub struct Postgres {
    supervisor: Option<Child>,
    programs: PathBuf,
    /// The user and group to run as, since PostgreSQL refuses root.
    owner: Option<(u32, u32)>,
    port: u16,
    databases: AtomicU32,
    folder: TempDir,
}

impl Postgres {
    /// It trusts the user `liget`. It does not sync, which only a power cut would show.
    pub fn start() -> Self {
        Self::start_with("fsync = off", &[])
    }

    /// With more lines for `postgresql.conf`, and these files in its data folder.
    pub fn start_with(settings: &str, files: &[(&str, &str)]) -> Self {
        let folder = tempfile::Builder::new().prefix("liget-postgres-").tempdir().expect("a temporary folder");
        let is_root = folder.path().metadata().expect("the folder's owner").uid() == 0;
        let owner = is_root.then(|| (id_of_nobody("-u"), id_of_nobody("-g")));
        let mut server =
            Self { supervisor: None, programs: programs(), owner, port: 0, databases: AtomicU32::new(0), folder };
        server.give(server.folder.path(), 0o700);
        let mut initdb = server.command(server.programs.join("initdb"));
        output_of(initdb.args(["-D", "data", "-U", "liget", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]));
        for (name, content) in [("postgresql.conf", &*format!("{SETTINGS}{settings}\n"))].iter().chain(files) {
            let path = server.folder.path().join("data").join(name);
            fs::write(&path, content).expect("a file in the data folder");
            server.give(&path, 0o600);
        }
        // Another test may take the port first.
        let has_started = (0..5).any(|_| {
            server.port = TcpListener::bind("127.0.0.1:0").and_then(|it| it.local_addr()).expect("a free port").port();
            server.launch()
        });
        assert!(has_started, "PostgreSQL did not start:\n{}", server.log());
        server
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Of the database `postgres`.
    pub fn url(&self) -> String {
        self.url_of("postgres")
    }

    pub fn url_of(&self, database: &str) -> String {
        format!("postgres://liget@127.0.0.1:{}/{database}", self.port)
    }

    /// Returns the URL of an empty one.
    pub fn new_database(&self) -> String {
        let name = format!("hall{}", self.databases.fetch_add(1, Ordering::Relaxed));
        self.sql(&self.url(), &format!("CREATE DATABASE {name}"));
        self.url_of(&name)
    }

    /// Returns the URL, with a parameter, of an empty one. It costs much less than a database.
    pub fn new_schema(&self) -> String {
        let name = format!("hall{}", self.databases.fetch_add(1, Ordering::Relaxed));
        self.sql(&self.url(), &format!("CREATE SCHEMA {name}"));
        format!("{}?options=-csearch_path%3D{name}", self.url())
    }

    /// Returns a line for each row, with `|` between its columns.
    pub fn sql(&self, url: &str, sql: &str) -> String {
        output_of(self.command(self.programs.join("psql")).args(["-XAtq", "-v", "ON_ERROR_STOP=1", "-c", sql, url]))
    }

    /// Of the process whose children all the others are.
    pub fn pid(&self) -> u32 {
        self.pid_file().lines().next().and_then(|line| line.parse().ok()).expect("a running server")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// A fast shutdown, as a service manager's.
    pub fn stop(&mut self) {
        self.end("INT");
    }

    /// Without a checkpoint, so that the next start recovers from the log and empties unlogged tables.
    pub fn crash(&mut self) {
        self.end("QUIT");
    }

    /// On the same port. It is stopped first, if it runs.
    pub fn restart(&mut self) {
        self.stop();
        assert!((0..5).any(|_| self.launch()), "PostgreSQL did not start again:\n{}", self.log());
    }

    fn launch(&mut self) -> bool {
        let logged = self.log().len();
        let log = File::options().create(true).append(true).open(self.folder.path().join("log")).expect("a log");
        let mut command = self.command("sh");
        command.args(["-c", SUPERVISOR]).arg(self.folder.path()).arg(self.programs.join("postgres"));
        command.args(["-D", "data", "-p", &self.port.to_string()]);
        self.supervisor = Some(command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log).spawn().expect("sh"));
        let began = Instant::now();
        while began.elapsed() < Duration::from_secs(60) && !self.log()[logged..].contains("could not create any") {
            if self.pid_file().lines().any(|line| line.trim() == "ready") {
                return true;
            }
            thread::sleep(Duration::from_millis(10));
        }
        self.crash();
        thread::sleep(Duration::from_millis(200));
        false
    }

    fn end(&mut self, signal: &str) {
        if let Some(mut supervisor) = self.supervisor.take() {
            let _ = supervisor.stdin.take().map(|mut input| writeln!(input, "{signal}"));
            let _ = supervisor.wait();
        }
    }

    fn pid_file(&self) -> String {
        fs::read_to_string(self.folder.path().join("data/postmaster.pid")).unwrap_or_default()
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.folder.path()).env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("LC_ALL", "C").env("PGCLIENTENCODING", "UTF8");
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }

    fn give(&self, path: &Path, mode: u32) {
        let (user, group) = self.owner.unzip();
        chown(path, user, group).expect("a file of our own");
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).expect("a file of our own");
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}

/// The folder of the server's programs, which Debian keeps off the `PATH`.
fn programs() -> PathBuf {
    let on_path = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let configured = Command::new("pg_config").arg("--bindir").output();
    let configured = configured.map(|output| PathBuf::from(String::from_utf8_lossy(&output.stdout).trim()));
    let debian = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|it| it.path().join("bin"));
    let mut folders = on_path.into_iter().chain(configured).chain(debian);
    let found = folders.find(|folder| ["initdb", "postgres", "psql"].iter().all(|name| folder.join(name).exists()));
    found.expect("PostgreSQL's initdb, postgres and psql; Debian has them in the package postgresql")
}

fn id_of_nobody(which: &str) -> u32 {
    output_of(Command::new("id").args([which, "nobody"])).parse().expect("a number")
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim_end().to_owned()
}
