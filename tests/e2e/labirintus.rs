//! `liget labirintus`: its ports, and what becomes of its files.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Program, Server, Terminal, failure, liget};

const MAP: &str = "2\n1\nEgy tisztáson állsz.\nleiras-vege\neszak 2\niranyok-vege\n\
                   2\nSűrű erdőben jársz.\nleiras-vege\ndel 1\niranyok-vege\n";

/// A folder with `map.txt` in it.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.path("map.txt"), MAP).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn liget(&self, words: &str) -> Command {
        let mut command = liget(&format!("labirintus {words}"));
        command.current_dir(self.0.path());
        command
    }

    /// The server, and an admin on it.
    fn serve(&self, words: &str) -> (Server, Terminal) {
        let mut server = Server::start(self.liget(&format!("0 0 {words} --start 1 --gold-every 0 --rate 0")));
        let admin = Terminal::connect(server.port("admin"));
        (server, admin)
    }

    /// What a server has said on stdout and on stderr by the time that it is ready.
    fn start_up(&self, words: &str) -> (String, String) {
        let mut child = self.liget(words).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let ports =
            BufReader::new(child.stdout.take().unwrap()).lines().take(2).map(|line| line.unwrap() + "\n").collect();
        child.kill().unwrap();
        (ports, String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap())
    }

    fn check(&self, name: &str) -> String {
        String::from_utf8(self.liget(&format!("--check {name}")).output().unwrap().stdout).unwrap()
    }

    /// Dropping a server is `kill -9`.
    fn edit_and_crash(&self, edit: &str) {
        self.serve("map.txt").1.ask(edit, "elkészült");
    }
}

#[test]
fn edits_survive_a_kill_and_a_torn_line_until_they_are_saved() {
    let folder = Folder::new();
    folder.edit_and_crash("uj-helyszin 7\r\nEgy padlás.\r\nleiras-vege");
    let torn = folder.read("map.txt.autosave") + r#"{"describe":{"id":7,"description":"Egy hosszú, félbeszakadt mon"#;
    fs::write(folder.path("map.txt.autosave"), torn).unwrap();
    folder.edit_and_crash("uj-irany 1 fel 7");
    assert_eq!(folder.read("map.txt"), MAP);
    assert!(folder.start_up("0 0 map.txt").1.contains("Restored unsaved edits (2) from map.txt.autosave"));

    let edited = folder.check("map.txt.autosave");
    assert!(edited.contains("fel 7\n") && edited.contains("7\nEgy padlás.\n"), "{edited}");
    folder.serve("map.txt").1.ask("ment", "elmentve");
    assert_eq!(folder.read("map.txt"), edited);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
}

#[test]
fn changes_from_two_sides_are_neither_mixed_nor_lost() {
    let folder = Folder::new();
    folder.edit_and_crash("uj-irany 1 fel 2");
    fs::write(folder.path("map.txt"), MAP.replace("Sűrű", "Ritkás")).unwrap();
    assert!(folder.start_up("0 0 map.txt").1.contains("map.txt has changed"));
    assert_eq!(folder.check("map.txt.autosave.1"), MAP.replace("eszak 2", "eszak 2\nfel 2"));

    let (_server, mut admin) = folder.serve("map.txt");
    fs::write(folder.path("map.txt"), "half rewritten").unwrap();
    admin.ask("ment", "elmentve");
    assert_eq!(folder.read("map.txt"), MAP.replace("Sűrű", "Ritkás"));
    assert_eq!(folder.read("map.txt.replaced.1"), "half rewritten");
}

#[test]
fn a_damaged_autosave_is_printed_as_far_as_it_is_whole() {
    let folder = Folder::new();
    folder.edit_and_crash("uj-irany 1 fel 2");
    fs::write(folder.path("map.txt.autosave"), [folder.read("map.txt.autosave").as_bytes(), b"\xff\n"].concat())
        .unwrap();
    assert!(folder.start_up("0 0 map.txt").1.contains("not applied: map.txt.autosave:14"));
    assert_eq!(folder.check("map.txt.autosave.1"), MAP.replace("eszak 2", "eszak 2\nfel 2"));
    assert_eq!(folder.liget("--check map.txt.autosave.1").output().unwrap().status.code(), Some(1));
}

#[cfg(unix)]
#[test]
fn a_deleted_autosave_comes_back_with_the_next_edit() {
    let folder = Folder::new();
    let (_server, mut admin) = folder.serve("map.txt");
    admin.ask("uj-irany 1 fel 2", "elkészült");
    fs::remove_file(folder.path("map.txt.autosave")).unwrap();
    admin.ask("uj-irany 1 le 2", "elkészült");
    assert_eq!(folder.check("map.txt.autosave"), MAP.replace("eszak 2", "eszak 2\nfel 2\nle 2"));
}

#[test]
fn a_description_may_hold_slashes_but_no_lost_line() {
    let folder = Folder::new();
    let (_server, mut admin) = folder.serve("map.txt");
    admin.ask("uj-leiras 1\r\n/lang en\r\nleiras-vege", "megváltozott");
    admin.ask(&format!("uj-leiras 1\r\nA\r\n{}\r\nkilep\r\nleiras-vege", "a".repeat(9000)), "félbeszakadt");
    admin.ask("uj-leiras 1\r\nB\r\n\x03\x03nez 1", "/lang en");
}

#[test]
fn the_park_is_printed_as_a_map_file() {
    let folder = Folder::new();
    fs::write(folder.path("park.txt"), folder.liget("--print-park").output().unwrap().stdout).unwrap();
    assert!(folder.read("park.txt").contains("[en]") && folder.check("park.txt") == folder.read("park.txt"));
}

#[test]
fn an_edit_that_cannot_be_stored_is_refused() {
    let folder = Folder::new();
    let (_server, mut admin) = folder.serve("map.txt");
    fs::create_dir(folder.path("map.txt.autosave")).unwrap();
    admin.ask("uj-irany 1 fel 2", "Hiba:");
    assert_eq!(admin.ask("merre 1", "Kijáratok").trim(), "Kijáratok: eszak 2");
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_keeps_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    fs::set_permissions(folder.path("map.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("map.txt", folder.path("link.txt")).unwrap();
    folder.serve("link.txt").1.ask("uj-irany 1 fel 2\r\nment", "elmentve");
    assert!(folder.path("link.txt").is_symlink() && folder.read("map.txt").contains("fel 2"));
    assert_eq!(fs::metadata(folder.path("map.txt")).unwrap().permissions().mode() & 0o777, 0o640);
}

/// Only Linux has a second loopback address without being asked.
#[cfg(target_os = "linux")]
#[test]
fn the_admin_port_follows_bind_only_with_a_secret() {
    let folder = Folder::new();
    let (ports, banner) = folder.start_up("0 0 --bind 127.0.0.2");
    assert!(ports.contains("players 127.0.0.2:") && ports.contains("admin 127.0.0.1:"), "{ports}");
    assert!(banner.contains("stays on loopback"), "{banner}");
    fs::write(folder.path("secret"), "szezám\n").unwrap();
    assert!(folder.start_up("0 0 --bind 127.0.0.2 --admin-secret-file secret").0.contains("admin 127.0.0.2:"));
}

#[test]
fn admins_must_give_the_secret() {
    let folder = Folder::new();
    fs::write(folder.path("secret"), "szezám\n").unwrap();
    let (mut server, mut stranger) = folder.serve("map.txt --admin-secret-file secret");
    assert!(!stranger.ask("helyszinek", "Hiba:").contains("tisztáson"));
    Terminal::connect(server.port("admin")).ask("szezám\r\nhelyszinek", "1 Egy tisztáson állsz.");
}

#[test]
fn a_program_gets_the_room_as_data() {
    let folder = Folder::new();
    let (mut server, mut admin) = folder.serve("map.txt");
    let mut anna = Program::named(server.port("players"), "Anna");
    assert_eq!(anna.next("room")["description"], "Egy tisztáson állsz.");
    admin.send("kirug Anna");
    anna.next("bye");
}

#[test]
fn the_halls_map_and_chests_outlive_a_kill() {
    let folder = Folder::new();
    fs::write(folder.path("secret"), "hosszú titkos szezám\n").unwrap();
    let start =
        || Server::hall_in(&folder.path("data"), &format!("--admin-secret-file {}", folder.path("secret").display()));
    let mut server = start();
    let mut anna = Program::named(server.port("telnet"), "Anna");
    anna.send("/labirintus");
    let home = anna.next("room")["id"].clone();
    let mut admin = Terminal::connect(server.port("telnet"));
    admin.ask("Gazda\r\n/admin\r\nhosszú titkos szezám\r\n/epit", "Adminisztrátorként");
    admin.ask(&format!("uj-leiras {home}\r\nEgy padlás.\r\nleiras-vege"), "megváltozott");
    // Creatures hand out gold, and some of so many will soon be in any room.
    (0..100).for_each(|number| drop(admin.ask(&format!("uj-leny Manó{number} 0,1 Hi"), "életre kelt")));
    loop {
        // They take it back too, so putting it away may be refused.
        let room: serde_json::Value = serde_json::from_str(&anna.terminal.line()).unwrap();
        if room["chest"]["gold"].as_u64() > Some(0) {
            break;
        } else if room["carrying"] == true {
            anna.send("put gold");
        }
    }
    drop(server);

    let mut server = start();
    let mut anna = Program::connect(server.port("telnet"), json!({"token": anna.welcome["token"]}));
    anna.send("/labirintus");
    let room = anna.next("room");
    assert!(room["id"] == home && room["description"] == "Egy padlás." && room["chest"]["gold"] != 0, "{room}");

    let token = anna.welcome["token"].clone();
    assert_eq!(server.json("GET /api/me", &token, "").1["rooms"][0]["yours"]["name"], "Anna");
    assert_eq!(server.request("DELETE /api/me", &token, b"").0, 204);
    let base = "SELECT base FROM rooms WHERE code = 'labirintus'";
    let base: String = crate::storage::database(&folder.path("data")).query_row(base, [], |row| row.get(0)).unwrap();
    assert!(base.contains("Egy padlás.") && !base.contains("Anna"), "{base}");
}

#[test]
fn wrong_arguments_are_wrong_usage() {
    for words in ["", "0", "0 0 --start 99", "0 0 --gold-every -1", "0 0 --gold-every nan", "0 0 --check map.txt"] {
        assert_eq!(failure(&format!("labirintus {words}")).0, Some(2), "{words}");
    }
}

#[test]
#[ignore = "needs telnet"]
fn a_walk_through_real_telnet() {
    let folder = Folder::new();
    let (mut server, _admin) = folder.serve("map.txt");
    let mut telnet = Command::new("telnet");
    telnet.args(["127.0.0.1", &server.port("players").to_string()]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut telnet = telnet.spawn().expect("telnet is installed");
    let mut keyboard = telnet.stdin.take().unwrap();
    // The last command closes the connection, which ends telnet and its output.
    keyboard.write_all("Béla\nészak\nmerre\nkelet\ndel\nkilep\n".as_bytes()).unwrap();
    let screen = String::from_utf8(telnet.wait_with_output().unwrap().stdout).unwrap();
    let mut rest = screen.as_str();
    for expected in ["Béla", "Egy tisztáson állsz.", "Sűrű erdőben jársz.", "Kijáratok: del", "Hiba:", "kincsesládád"]
    {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("no {expected:?} in its place:\n{screen}")).1;
    }
}

#[test]
fn an_admins_line_without_an_ending_is_not_run() {
    let folder = Folder::new();
    let (mut server, mut admin) = folder.serve("map.txt --lang en");
    admin.0.get_mut().write_all(b"delete-room 2").unwrap();
    admin.0.get_ref().shutdown(std::net::Shutdown::Write).unwrap();
    assert!(admin.rest().contains("so it was not run"));
    assert!(Terminal::connect(server.port("admin")).ask("look 2", "jársz").contains("Sűrű"));
}
