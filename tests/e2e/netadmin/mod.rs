//! `liget netadmin` as far as it needs no privileges. Nothing here may change the network; `namespace` does that.

mod namespace;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use crate::support::{Program, Server, Terminal, liget};

const SECRET: &str = "sixteen characters or more";

/// A file that belongs to one test.
fn scratch_file(name: &str, content: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("netadmin-{name}"));
    fs::write(&path, content).unwrap();
    path
}

fn with_secret(mut command: Command, secret: &Path) -> Command {
    command.arg("--secret-file").arg(secret);
    command
}

/// The exit status, and all that was printed.
fn converse(mut client: Command, lines: &str) -> (Option<i32>, String) {
    let mut child = client.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A client that is turned away may have gone before it reads.
    let _ = writeln!(child.stdin.take().unwrap(), "{lines}");
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    (status.code(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

fn play(server: &mut Server) -> Command {
    liget(&format!("play 127.0.0.1:{} --lang en", server.port("netadmin")))
}

#[test]
fn it_lists_the_commands_answers_them_and_outlives_a_client() {
    let mut server = Server::start(liget("netadmin 0"));
    let mut terminal = Terminal::connect(server.port("netadmin"));
    let greeting = terminal.until("Írj be");
    assert!(["ifconfig INTERFÉSZ mtu", "route add default gw", "arp -s"].iter().all(|form| greeting.contains(form)));
    assert!(terminal.ask("ifconfig lo", "TX errors").contains("inet 127.0.0.1  netmask 255.0.0.0"));
    assert!(terminal.ask("route n", "Destination").contains("Kernel IP routing table"));
    assert!(terminal.ask("ifconfig nincs0", "Hiba:").contains("Nincs ilyen eszköz"));
    assert!(terminal.ask("ifconfig nincs0 mtu 1400", "Hiba:").contains("--allow-changes"));
    terminal.send("vége");
    assert!(terminal.rest().contains("Viszlát"));

    let mut program = Program::named(server.port("netadmin"), "Anna");
    assert_eq!(program.refused("uname -a"), "bad_syntax");
    server.signal("TERM");
    program.next("bye");
    server.exits_cleanly();
}

#[test]
fn a_secured_server_lets_in_only_those_who_have_the_secret() {
    let secret = scratch_file("right", SECRET);
    let mut server = Server::start(with_secret(liget("netadmin 0"), &secret));
    let mut telnet = Terminal::connect(server.port("netadmin"));
    assert!(telnet.until("Hiba:").contains("--secret-file"));
    telnet.send("ifconfig lo");
    assert!(!telnet.rest().contains("inet"));

    let wrong = scratch_file("wrong", "long enough, but not the same");
    let from_notepad = scratch_file("notepad", &format!("\u{feff}{SECRET}\r\n"));
    for (client, status, wanted) in [
        (play(&mut server), 1, "--secret-file"),
        (with_secret(play(&mut server), &wrong), 1, "wrong secret"),
        (with_secret(play(&mut server), &from_notepad), 0, "inet 127.0.0.1"),
    ] {
        let (code, output) = converse(client, "ifconfig lo\nvége");
        assert!(code == Some(status) && output.contains(wanted), "{code:?}: {output}");
    }
}

#[test]
fn silent_connections_give_way_to_the_admin() {
    let secret = scratch_file("crowd", SECRET);
    let mut server = Server::start(with_secret(liget("netadmin 0"), &secret));
    let _silent: Vec<_> = (0..80).map(|_| Terminal::connect(server.port("netadmin"))).collect();
    assert!(converse(with_secret(play(&mut server), &secret), "ifconfig lo").1.contains("inet 127.0.0.1"));
}

#[test]
fn a_client_with_a_secret_does_not_settle_for_a_plain_link() {
    let mut server = Server::start(liget("netadmin 0"));
    let (code, output) = converse(with_secret(play(&mut server), &scratch_file("unasked", SECRET)), "ifconfig lo");
    assert!(code == Some(1) && output.contains("does not use a secret"), "{output}");
}

#[test]
fn a_short_secret_is_refused() {
    let (code, output) = converse(with_secret(liget("netadmin 0"), &scratch_file("short", "titok")), "");
    assert!(code == Some(1) && output.contains("netadmin-short: the secret must have at least 16"), "{output}");
}
