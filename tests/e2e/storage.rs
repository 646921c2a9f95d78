use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::records::fetch;
use crate::support::{Program, Server, eventually, hall_command, liget, pair};

fn come_back(server: &mut Server, as_before: &Program) -> Program {
    let mut program = Program::connect(server.port("telnet"), json!({"token": as_before.welcome["token"]}));
    program.next("state");
    program
}

pub fn database(data: &Path) -> Connection {
    Connection::open(data.join("liget.db")).unwrap()
}

/// What a command that must fail says.
#[track_caller]
fn complaint(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn backup(data: &Path, file: &Path) -> Command {
    let mut command = liget("backup --data");
    command.args([data, file]);
    command
}

#[test]
fn running_and_waiting_tables_outlive_a_kill() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, _bela, _) = pair(server.port("telnet"), "zsir");
    let resent = json!({"type": "line", "text": "1", "ask": anna.state["ask"]}).to_string();
    anna.play("1");
    let waiting = Program::named(server.port("telnet"), "Cili").open("amoba --size 9");
    drop(server);

    let mut server = Server::hall_in(data.path(), "");
    let mut back = Program::connect(server.port("telnet"), json!({"token": anna.welcome["token"]}));
    let state = back.next("state");
    assert!(["table", "seat", "seq", "view", "seed_hash"].iter().all(|field| state[field] == anna.state[field]));
    assert_eq!(back.welcome["name"], "Anna");
    back.terminal.send(&resent);
    assert_eq!(back.next("error")["code"], "stale");
    back.send(&format!("/join {waiting}"));
    assert_eq!(back.reach("table", waiting)["players"][0]["name"], "Cili");
}

#[test]
fn clocks_stand_still_while_the_server_is_down() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, mut bela, _) = pair(server.port("telnet"), "sakk --clock 10+5");
    anna.play("a3");
    bela.play("a6");
    anna.play("e4");
    drop(server);
    thread::sleep(Duration::from_secs(1));

    let restarted = Instant::now();
    let clocks = come_back(&mut Server::hall_in(data.path(), ""), &anna).state["clocks"].take();
    assert_eq!(clocks[0], anna.state["clocks"][0]);
    let spent = 600_000 - clocks[1].as_u64().unwrap();
    assert!(u128::from(spent) <= restarted.elapsed().as_millis() + 1, "{clocks}");
}

#[test]
#[ignore = "needs prlimit"]
fn a_move_that_cannot_be_written_is_refused_until_it_can() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, mut bela, code) = pair(server.port("telnet"), "nim --rows 1,1");
    let pid = format!("--pid={}", server.child.id());
    let limit_files = |bytes| {
        assert!(Command::new("prlimit").args([&pid, &format!("--fsize={bytes}:")]).status().unwrap().success());
    };
    // The second move ends the game, so its record is to be written with it.
    for (seq, player, line) in [(0, &mut anna, "1,1"), (1, &mut bela, "2,1")] {
        limit_files("1");
        assert_eq!(player.refused(line), "not_stored");
        player.sync();
        player.send("/board");
        assert_eq!(player.next("state")["seq"], seq);
        assert_eq!(server.get(&format!("/api/matches/{code}"), "").0, 404);
        limit_files("unlimited");
        player.play(line);
    }
    drop(server);

    let mut server = Server::hall_in(data.path(), "");
    assert_eq!(come_back(&mut server, &bela).state["view"], bela.state["view"]);
    assert_eq!(fetch(&mut server, &format!("/api/matches/{code}"))["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn a_database_that_cannot_be_used_is_refused_and_left_alone() {
    fn overwrite(data: &Path, from: usize) {
        let mut bytes = fs::read(data.join("liget.db")).unwrap();
        bytes[from..].fill(b'x');
        fs::write(data.join("liget.db"), bytes).unwrap();
    }
    let (sound, copies) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    Server::hall_in(sound.path(), "").port("telnet");
    type Spoil = fn(&Path);
    let spoilers: [(&str, Spoil); 4] = [
        ("from a newer liget", |data| database(data).execute_batch("PRAGMA user_version = 99").unwrap()),
        ("not a liget database", |data| {
            database(data).execute_batch("PRAGMA application_id = 7; PRAGMA user_version = 99").unwrap();
        }),
        ("damaged", |data| overwrite(data, 0)),
        ("damaged", |data| overwrite(data, 8192)),
    ];
    for (cause, spoil) in spoilers {
        let data = TempDir::new().unwrap();
        let file = data.path().join("liget.db");
        assert!(backup(sound.path(), &file).output().unwrap().status.success());
        spoil(data.path());
        let before = fs::read(&file).unwrap();
        for command in [hall_command(data.path(), ""), backup(data.path(), &copies.path().join("copy.db"))] {
            let said = complaint(command);
            assert!(said.contains(cause) && said.contains("liget.db"), "{said}");
        }
        assert!(fs::read(&file).unwrap() == before, "{cause}");
    }
    assert_eq!(fs::read_dir(copies.path()).unwrap().count(), 0);
}

#[test]
fn a_second_server_is_kept_out_of_the_folder() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, _bela, _) = pair(server.port("telnet"), "negyes");
    let contents = || ["liget.db", "liget.db-wal"].map(|name| fs::read(data.path().join(name)).unwrap());
    let before = contents();
    assert!(complaint(hall_command(data.path(), "")).contains("another liget"));
    assert!(contents() == before);
    anna.play("4");
}

#[test]
fn a_backup_made_under_play_restores_the_hall() {
    let (data, restored) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut server = Server::hall_in(data.path(), "");
    let mut anna = Program::named(server.port("telnet"), "Anna");
    anna.open("folyo");
    let (file, crossings, is_saved) = (restored.path().join("liget.db"), AtomicU64::new(0), AtomicBool::new(false));
    let (before, saved) = thread::scope(|scope| {
        scope.spawn(|| {
            // Short of the move limit, however long the backup takes.
            while !is_saved.load(SeqCst) && crossings.load(SeqCst) < 9000 {
                anna.play("0,1");
                crossings.fetch_add(1, SeqCst);
            }
        });
        eventually("the boat moves", || crossings.load(SeqCst) > 5);
        let outcome = (crossings.load(SeqCst), backup(data.path(), &file).output());
        is_saved.store(true, SeqCst);
        outcome
    });
    assert!(saved.unwrap().status.success());
    assert_eq!(fs::read_dir(restored.path()).unwrap().count(), 1);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);

    let mut server = Server::hall_in(restored.path(), "");
    let mut back = come_back(&mut server, &anna);
    assert!((before..=crossings.into_inner()).contains(&back.state["seq"].as_u64().unwrap()));
    back.play("0,1");
}

#[test]
fn a_backup_overwrites_nothing_and_says_what_is_wrong() {
    let folder = TempDir::new().unwrap();
    let [data, precious, copy] = ["data", "precious", "copy.db"].map(|name| folder.path().join(name));
    assert!(complaint(backup(&data, &copy)).contains("no hall's database"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    Server::hall_in(&data, "").port("telnet");
    fs::write(&precious, "mine").unwrap();
    assert!(complaint(backup(&data, &precious)).contains("exists already"));
    assert_eq!(fs::read_to_string(&precious).unwrap(), "mine");
    assert!(complaint(backup(&data, &copy.join("copy.db"))).contains("cannot write"));
}

#[test]
fn a_table_that_everyone_has_left_is_forgotten_but_for_its_record() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, mut bela, code) = pair(server.port("telnet"), "negyes");
    anna.play("4");
    for player in [&mut anna, &mut bela] {
        player.send("/leave");
        player.next("lobby");
    }
    eventually("the table is gone", || anna.refused(&format!("/watch {code}")) == "not_found");
    let query = "SELECT count(*) FROM rooms WHERE code = ?";
    assert_eq!(database(data.path()).query_row(query, [&code], |row| row.get(0)), Ok(0));
    assert_eq!(fetch(&mut server, &format!("/api/matches/{code}"))["result"]["winners"], json!([2]));
}

/// The table's own tests show that it is put away after a quarter of an hour.
#[test]
fn a_table_that_was_put_away_stays_out_of_memory_until_its_player_returns() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let (mut anna, _bela, code) = pair(server.port("telnet"), "negyes");
    anna.play("4");
    drop(server);
    database(data.path()).execute("UPDATE rooms SET shelved_at = 1 WHERE code = ?", [&code]).unwrap();

    let mut server = Server::hall_in(data.path(), "");
    assert_eq!(fetch(&mut server, "/api/tables"), json!([]));
    assert_eq!(come_back(&mut server, &anna).state["view"], anna.state["view"]);
    assert_eq!(fetch(&mut server, "/api/tables")[0]["table"], code);
}
