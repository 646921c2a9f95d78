//! `liget tracker` and `liget share`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use crate::support::{Server, Terminal, eventually, failure, liget};

fn tracker(port: u16) -> (Server, u16) {
    let mut server = Server::start(liget(&format!("tracker {port} --rate 0")));
    let port = server.port("tracker");
    (server, port)
}

/// A client in a folder of its own, which downloads to `in`.
struct Peer {
    child: Child,
    lines: Receiver<String>,
    home: TempDir,
}

impl Peer {
    fn start(port: u16, list: &str, files: &[(&str, &[u8])]) -> Self {
        let home = tempfile::tempdir().unwrap();
        for (name, bytes) in files.iter().chain(&[("list.txt", list.as_bytes())]) {
            let path = home.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        let mut command = liget(&format!("share 127.0.0.1:{port} list.txt --dir in"));
        let mut child = command.current_dir(&home).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines, home }
    }

    /// Returns once the tracker has the file.
    fn sharing(port: u16, name: &str, bytes: &[u8]) -> Self {
        let mut peer = Self::start(port, name, &[(name, bytes)]);
        peer.until("száma: 1");
        peer.ask("lista", "A kínálat");
        peer
    }

    /// The next line that holds `wanted`.
    #[track_caller]
    fn until(&self, wanted: &str) -> String {
        let mut seen = Vec::new();
        while let Ok(line) = self.lines.recv_timeout(Duration::from_secs(30)) {
            if line.contains(wanted) {
                return line;
            }
            seen.push(line);
        }
        panic!("no {wanted:?} in {seen:#?}");
    }

    #[track_caller]
    fn ask(&mut self, line: &str, wanted: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.until(wanted)
    }

    fn inbox(&self, name: &str) -> PathBuf {
        self.home.path().join("in").join(name)
    }

    fn downloads(&self) -> Vec<PathBuf> {
        fs::read_dir(self.inbox("")).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    fn exits_cleanly(&mut self) {
        eventually("the client exits", || self.child.try_wait().unwrap().is_some());
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The size, hash and port of the first entry for `name`, once there is one.
fn entry(port: u16, name: &str) -> (String, String, u16) {
    let (mut terminal, mut row) = (Terminal::connect(port), String::new());
    terminal.until("# ");
    eventually("the file is offered", || {
        row = terminal.ask(&format!("find {name}"), "ok\r");
        row.starts_with("file ")
    });
    let words: Vec<_> = row.lines().next().unwrap().split([' ', ':']).collect();
    (words[1].to_owned(), words[2].to_owned(), words.last().unwrap().parse().unwrap())
}

#[test]
fn the_first_waits_and_piped_requests_finish_before_leaving() {
    let (_tracker, port) = tracker(0);
    let anna = Peer::start(port, "dal/tűz.txt\r\nüres\r\n", &[("dal/tu\u{30b}z.txt", b"parazs"), ("üres", b"")]);
    anna.until("vár");
    entry(port, "dal/tűz.txt");
    let mut bela = Peer::start(port, "", &[]);
    anna.until("elindult");
    bela.ask("lista\ndal/tűz.txt\nu\u{308}res\nkilépek", "  dal/tűz.txt:127.0.0.1:");
    bela.exits_cleanly();
    assert_eq!(["dal/tűz.txt", "üres"].map(|name| fs::read_to_string(bela.inbox(name)).unwrap()), ["parazs", ""]);
}

#[test]
fn leaving_or_dying_withdraws_the_files() {
    let (_tracker, port) = tracker(0);
    let (mut anna, bela) = (Peer::sharing(port, "a.txt", b"a"), Peer::sharing(port, "b.txt", b"b"));
    let mut terminal = Terminal::connect(port);
    writeln!(anna.child.stdin.as_ref().unwrap(), "(KILEPEK)").unwrap();
    anna.exits_cleanly();
    let index = terminal.ask("lista", "ok\r");
    assert!(index.contains("b.txt") && !index.contains("a.txt"), "{index}");
    drop(bela);
    eventually("the index is empty", || terminal.ask("lista", "ok\r") == "ok\r\n");
}

#[test]
fn the_end_of_input_ends_a_script_but_not_a_service() {
    let (_tracker, port) = tracker(0);
    let mut service = Peer::start(port, "a", &[("a", b"a")]);
    service.child.stdin = None;
    service.until("Nincs bemenet");
    entry(port, "a");
    let mut script = Peer::start(port, "", &[]);
    writeln!(script.child.stdin.take().unwrap(), "a").unwrap();
    script.exits_cleanly();
    assert_eq!(fs::read(script.inbox("a")).unwrap(), b"a");
}

#[test]
fn a_cut_download_resumes_from_another_holder() {
    let (_tracker, port) = tracker(0);
    let bytes: Vec<u8> = (0..300_000_u32).flat_map(u32::to_le_bytes).collect();
    let (size, hash, _) = {
        let _anna = Peer::sharing(port, "x", &bytes);
        entry(port, "x")
    };
    let (flaky, mut terminal) = (TcpListener::bind("127.0.0.1:0").unwrap(), Terminal::connect(port));
    terminal.ask(&format!("hello 1 {}", flaky.local_addr().unwrap().port()), "ok\r");
    terminal.ask(&format!("offer {size} {hash} film"), "ok\r");
    let half = bytes[..600_000].to_vec();
    thread::spawn(move || {
        let mut stream = flaky.accept().unwrap().0;
        BufReader::new(&stream).read_line(&mut String::new()).unwrap();
        stream.write_all(&[b"ok\r\n", &half[..]].concat()).unwrap();
    });
    let mut bela = Peer::start(port, "", &[]);
    assert!(bela.ask("film", "Hiba:").contains("félbemaradt"));
    let part = bela.inbox(&format!("film.{}.part", &hash[..8]));
    assert_eq!((fs::metadata(&part).unwrap().len(), bela.downloads()), (600_000, vec![part]));

    let _cili = Peer::sharing(port, "the same film", &bytes);
    bela.ask("film", "Folytatás");
    bela.until("másik forrásból");
    assert_eq!(bela.until(""), format!("Letöltve és ellenőrizve: {}", PathBuf::from("in").join("film").display()));
    assert!(fs::read(bela.inbox("film")).unwrap() == bytes);
    assert_eq!(bela.downloads().len(), 1);
}

#[test]
fn two_files_of_one_name_are_told_apart_and_nothing_is_overwritten() {
    let (_tracker, port) = tracker(0);
    let _holders = [Peer::sharing(port, "a.txt", b"one"), Peer::sharing(port, "a.txt", b"other")];
    let mut cili = Peer::start(port, "", &[]);
    let error = cili.ask("a.txt", "Hiba:");
    let choices: Vec<_> = error.split(' ').filter(|word| word.starts_with("a.txt#")).collect();
    for choice in &choices {
        cili.ask(choice, "Letöltve");
    }
    assert_eq!(error.matches(" B, 127.0.0.1:").count(), 2, "{error}");
    for choice in &choices {
        cili.ask(choice, "már megvan");
    }
    let mut saved: Vec<_> = cili.downloads().iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    saved.sort();
    assert_eq!(saved, ["one", "other"]);
}

#[test]
fn a_script_fails_if_a_download_does() {
    let (_tracker, port) = tracker(0);
    let _anna = Peer::sharing(port, "tűz.txt", b"hers");
    let mut script = Peer::start(port, "", &[("in/tűz.txt", b"mine")]);
    script.ask("súgó", "További parancsok");
    script.ask("tuz.txt", "Talán erre gondoltál: tűz.txt");
    assert!(script.ask("tűz.txt", "Hiba:").contains("már létezik"));
    assert_eq!(script.child.wait().unwrap().code(), Some(1));
    assert_eq!(fs::read(script.inbox("tűz.txt")).unwrap(), b"mine");
}

#[test]
fn a_wrong_size_from_one_holder_does_not_block_a_file() {
    let (_tracker, port) = tracker(0);
    // It connects first, so its entry comes first.
    let mut mistaken = Terminal::connect(port);
    let _anna = Peer::sharing(port, "a", b"0123456789");
    let (_, hash, serving) = entry(port, "a");
    mistaken.ask(&format!("hello 1 {serving}"), "ok\r");
    for size in [0, 4, 11] {
        mistaken.ask(&format!("offer {size} {hash} a"), "ok\r");
        let mut bela = Peer::start(port, "", &[]);
        bela.ask("a", "Letöltve");
        assert_eq!(fs::read(bela.inbox("a")).unwrap(), b"0123456789");
    }
}

#[test]
fn a_refused_offer_is_made_again() {
    let full = TcpListener::bind("127.0.0.1:0").unwrap();
    let anna = Peer::start(full.local_addr().unwrap().port(), "a", &[("a", b"a")]);
    let mut stream = &full.accept().unwrap().0;
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut requests = BufReader::new(stream).lines();
    writeln!(stream, "liget-tracker 1").unwrap();
    for (request, answer) in [("hello", "ok"), ("offer", "Hiba: tele\nready"), ("offer", "ok")] {
        assert!(requests.next().unwrap().unwrap().starts_with(request));
        writeln!(stream, "{answer}").unwrap();
    }
    anna.until("Figyelem: tele");
}

#[test]
fn only_listed_files_are_served_and_only_as_they_are_now() {
    let (_tracker, port) = tracker(0);
    let mut anna = Peer::start(port, "a\n../x\nlater\n", &[("a", b"old"), ("secret", b"secret")]);
    anna.until("Figyelem: list.txt:2: ");
    anna.until("Figyelem: list.txt:3: ");
    let (_, hash, serving) = entry(port, "a");
    let get = |words: &str| {
        let mut terminal = Terminal::connect(serving);
        terminal.send(&format!("get 1 {words}"));
        terminal.rest()
    };
    assert_eq!(get(&format!("{hash} 1")), "ok\r\nld");
    assert_eq!(["secret 0", "../x 0", &format!("{hash} 4")].map(get), ["bad\r\n"; 3]);
    assert!(anna.ask("secret", "Hiba:").contains("senki sem kínálja"));
    assert!(anna.ask("../x", "Hiba:").contains("Nem megengedett"));

    fs::write(anna.home.path().join("a"), "newer").unwrap();
    fs::write(anna.home.path().join("later"), "here").unwrap();
    assert_eq!(get(&format!("{hash} 0")), "gone\r\n");
    eventually("the new content is offered", || entry(port, "a").0 == "5");
    assert_eq!(entry(port, "later").0, "4");
}

#[test]
fn a_client_registers_again_when_the_tracker_returns() {
    let (first, port) = tracker(0);
    let mut anna = Peer::sharing(port, "a", b"a");
    drop(first);
    anna.until("Hiba: Megszakadt");
    anna.ask("lista", "Hiba: A szerver most nem");
    let _second = tracker(port);
    anna.until("ismét elérhető");
    anna.ask("a", "Letöltve");
}

#[test]
fn the_tracker_explains_itself_to_people_and_drops_browsers() {
    let (_tracker, port) = tracker(0);
    let (mut person, offer) = (Terminal::connect(port), format!("offer 1 {}", "0".repeat(64)));
    assert!(person.until("lista").starts_with("liget-tracker 1\r\n"));
    for line in ["szia", "hello 2 9", "hello 1 0", "hello 1 127.0.0.2:9", &format!("{offer} a")] {
        assert!(person.ask(line, "").starts_with("Hiba: "), "{line}");
    }
    assert!(person.ask("súgó", "ok\r").contains("keres NÉV"));
    assert!(person.ask("hello 1 9", "ok\r").contains("vár"));
    for name in ["../x", "/x", "a\\b", &"a".repeat(1025), &"a".repeat(5000)] {
        assert!(person.ask(&format!("{offer} {name}"), "").starts_with("Hiba: "), "{name}");
    }
    assert_eq!(person.rest(), "");

    let mut browser = Terminal::connect(port);
    browser.until("lista");
    browser.send("POST / HTTP/1.1\r\n\r\nhello 1 9");
    assert_eq!(browser.rest(), "");
}

#[test]
fn start_up_errors_name_their_cause() {
    let (status, error) = failure("share 127.0.0.1:0 no-such-list.txt");
    assert!(status == Some(1) && error.contains("no-such-list.txt"), "{error}");
    assert_eq!(failure("share nowhere list.txt").0, Some(2));
}
