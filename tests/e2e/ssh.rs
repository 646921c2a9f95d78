//! The hall with the real OpenSSH client, which is kept from the machine's own settings, keys and agent.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::support::{Program, Server, Terminal, eventually, liget};

/// A hall, and a folder for its data and the client's files.
struct Site {
    server: Server,
    home: TempDir,
}

impl Site {
    fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    fn in_folder(home: TempDir) -> Self {
        Self::with_flags(home, "")
    }

    fn with_flags(home: TempDir, flags: &str) -> Self {
        let mut command = liget(&format!("serve --http off --telnet 0 --ssh 0 --rate 0 --data data {flags}"));
        command.current_dir(&home);
        Self { server: Server::start(command), home }
    }

    fn restart(self) -> Self {
        drop(self.server);
        Self::in_folder(self.home)
    }

    fn make_key(&self, kind: &str, file: &str) {
        let words = ["-q", "-N", "", "-t", kind, "-f", file];
        assert!(Command::new("ssh-keygen").args(words).current_dir(&self.home).status().unwrap().success());
    }

    /// `words` follow the host: options, then perhaps a command.
    fn command(&mut self, name: &str, words: &str) -> Command {
        let mut command = Command::new("ssh");
        command.args(["-F", "/dev/null", "-l", name, "-p", &self.server.port("ssh").to_string(), "127.0.0.1"]);
        let isolation = "IdentityAgent=none IdentityFile=none UserKnownHostsFile=known_hosts \
            GlobalKnownHostsFile=/dev/null HostKeyAlias=hall StrictHostKeyChecking=accept-new";
        command.args(isolation.split(' ').flat_map(|option| ["-o", option])).args(words.split_whitespace());
        command.current_dir(&self.home).stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    }

    fn connect(&mut self, name: &str, words: &str) -> Ssh {
        let mut child = self.command(name, words).stderr(Stdio::null()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ssh { child, lines }
    }

    /// Pipes `input` in. Returns the exit status, stdout and stderr.
    fn run(&mut self, name: &str, words: &str, input: &str) -> (Option<i32>, String, String) {
        let mut child = self.command(name, words).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    #[track_caller]
    fn assert_greeted(&mut self, name: &str, words: &str, greeting: &str) {
        let (status, output, errors) = self.run(name, words, "");
        assert!(status == Some(0) && output.contains(greeting), "{words}: {status:?} {output} {errors}");
    }
}

struct Ssh {
    child: Child,
    lines: Receiver<String>,
}

impl Ssh {
    /// Types `keys`, and returns all lines up to the first that holds `wanted`.
    #[track_caller]
    fn ask(&mut self, keys: &str, wanted: &str) -> String {
        self.child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        let mut text = String::new();
        while !text.contains(wanted) {
            let Ok(line) = self.lines.recv_timeout(Duration::from_secs(30)) else { panic!("no {wanted:?} in {text}") };
            text += &(line + "\n");
        }
        text
    }

    fn exits_cleanly(&mut self) {
        eventually("ssh exits", || self.child.try_wait().unwrap().is_some());
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
    }
}

impl Drop for Ssh {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
#[ignore = "needs openssh-client"]
fn a_guest_plays_a_whole_game_against_telnet_with_editing_and_colour() {
    let mut site = Site::new();
    let mut anna = site.connect("Anna", "-tt");
    assert!(anna.ask("", "előtérben").contains("\x1b[1mSzia, Anna!"));
    let invitation = anna.ask("negyez\x7fs\x01uj \r/kik\r", "> /kik") + &anna.ask("", "Anna");
    let mut scout = Program::named(site.server.port("telnet"), "Cili");
    scout.send("/tables");
    let code = scout.next("tables")["tables"][0]["table"].as_str().unwrap().to_owned();
    assert!(invitation.contains(&code), "{invitation}");
    let mut bela = Terminal::connect(site.server.port("telnet"));
    bela.ask(&format!("Béla\r\njoin {code}"), "Anna még gondolkodik");
    for keys in ["1\r", "\x1b[A\r", "\x1b[A\r"] {
        anna.ask(keys, "> 1");
        bela.until("Anna az 1.");
        bela.send("2");
        anna.ask("", "Béla a 2.");
    }
    anna.ask("1\r", "Anna nyert!");
    bela.until("Anna nyert!");
    anna.ask("/quit\r", "Viszlát!");
    anna.exits_cleanly();
}

#[test]
#[ignore = "needs openssh-client"]
fn a_restart_keeps_the_host_key_and_a_key_brings_back_its_name_and_seat() {
    let mut site = Site::new();
    site.make_key("ed25519", "key");
    site.connect("Anna", "-tt -i key").ask("uj negyes\r/bot\r4\r", "Anna a 4.");
    let known_hosts = fs::read_to_string(site.home.path().join("known_hosts")).unwrap();
    assert!(known_hosts.starts_with("hall ssh-ed25519 "), "{known_hosts}");

    // ssh refuses a host whose key has changed.
    let mut site = site.restart();
    let mut anna = site.connect("Valaki", "-tt -i key");
    anna.ask("", "Szia, Anna!");
    anna.ask("/feladom\r", "Anna feladta");
}

#[test]
#[ignore = "needs openssh-client"]
fn each_kind_of_key_is_an_identity_but_only_with_its_private_half() {
    let mut site = Site::new();
    for kind in ["ed25519", "ecdsa", "rsa"] {
        site.make_key(kind, kind);
        for name in [kind, "Valaki"] {
            site.assert_greeted(name, &format!("-T -i {kind}"), &format!("Szia, {kind}!"));
        }
    }
    fs::remove_file(site.home.path().join("ed25519")).unwrap();
    site.assert_greeted("Valaki", "-T -i ed25519", "Szia, Valaki!");
}

#[test]
#[ignore = "needs openssh-client"]
fn the_user_name_and_the_locale_are_used_if_they_will_do() {
    let mut site = Site::new();
    site.assert_greeted("Béla", "-T -o SetEnv=LANG=en_GB.UTF-8", "Hello, Béla!");
    site.assert_greeted("Cili", "-T -o SetEnv=LC_ALL=de_DE.UTF-8", "Szia, Cili!");
    let (_, output, _) = site.run(&"x".repeat(25), "-T", "");
    assert!(output.contains("Szia, ") && !output.contains("xxx"), "{output}");
}

#[test]
#[ignore = "needs openssh-client"]
fn without_a_terminal_it_is_a_plain_stream_that_answers_a_long_script_in_full() {
    let script = r#"{"type":"hello","protocol":1}"#.to_owned() + &"\n{\"type\":\"ping\"}".repeat(10_000);
    let (status, output, _) = Site::new().run("Robot", "-T", &script);
    assert_eq!((status, output.matches(r#"{"type":"pong"}"#).count()), (Some(0), 10_000));
    assert!(!output.contains('\x1b') && !output.contains("ping"));
}

#[test]
#[ignore = "needs openssh-client"]
fn a_flood_ends_its_connection_with_a_reason() {
    let mut site = Site::new();
    let (status, _, errors) = site.run("Robot", "-T", &"sugo\n".repeat(2_000_000));
    assert!(status == Some(255) && errors.contains("1024 KiB"), "{status:?} {errors}");
    site.assert_greeted("Anna", "-T", "Szia, Anna!");
}

#[test]
#[ignore = "needs openssh-client"]
fn commands_subsystems_and_forwarding_are_refused() {
    let mut site = Site::new();
    let target = format!("127.0.0.1:{}", site.server.port("telnet"));
    let socket = site.home.path().join("socket").display().to_string();
    for (words, status, complaint) in [
        ("echo hello".to_owned(), 1, "nem lehet parancsot futtatni"),
        ("-s sftp".to_owned(), 255, "subsystem request failed"),
        (format!("-W {target}"), 255, "administratively prohibited"),
        (format!("-N -o ExitOnForwardFailure=yes -R 0:{target}"), 255, "remote port forwarding failed"),
        (format!("-N -o ExitOnForwardFailure=yes -R {socket}:{target}"), 255, "remote port forwarding failed"),
    ] {
        let (code, output, errors) = site.run("Anna", &words, "");
        assert!(code == Some(status) && output.is_empty() && errors.contains(complaint), "{words}: {code:?} {errors}");
    }
}

#[test]
#[ignore = "needs openssh-client"]
fn a_connection_has_one_session_and_a_clean_stop_tells_it() {
    let mut site = Site::new();
    let mut anna = site.connect("Anna", "-tt -M -S control");
    anna.ask("", "előtérben");
    let (_, _, errors) = site.run("Anna", "-T -S control", "");
    assert!(errors.contains("Session open refused"), "{errors}");
    site.server.signal("TERM");
    anna.ask("", "Viszlát!");
    anna.exits_cleanly();
    site.server.exits_cleanly();
}

#[test]
#[ignore = "needs openssh-client"]
fn a_key_is_invited_once_and_a_ban_reaches_it() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("secret"), "a long admin secret").unwrap();
    let mut site = Site::with_flags(home, "--lang en --admin-secret-file secret --admission invitation");
    site.make_key("ed25519", "key");
    let mut operator = Terminal::connect(site.server.port("telnet"));
    let invitation = operator.ask("/admin\r\na long admin secret\r\n/invite", "/invitation ");
    let code = invitation.trim_end().rsplit(' ').next().unwrap();
    assert!(site.run("Anna", "-i key", "/who\n").1.contains("by invitation"));
    assert!(site.run("Anna", "-i key", &format!("/invitation {code}\n")).1.contains("Hello, Anna!"));

    let mut anna = site.connect("Other", "-i key");
    anna.ask("", "Hello, Anna!");
    operator.ask("/ban Anna", "Done");
    anna.ask("", "You are banned");
    let (status, _, errors) = site.run("Other", "-i key", "");
    assert!(status == Some(1) && errors.contains("banned"), "{errors}");
}
