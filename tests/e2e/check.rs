//! `liget check`, and `liget host --terse`.

use std::fs;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use crate::arena::ending_in;
use crate::support::{Server, Terminal, failure, liget};

const OURS: &str = env!("CARGO_BIN_EXE_liget");
const STUDENTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/check/server.py");

/// Each server's scenarios.
fn check(words: &str, servers: &[String], code: i32) -> Vec<Vec<Value>> {
    let mut command = liget(&format!("check {words} --json --jobs 8"));
    let (json, _) = ending_in(code, command.args(servers.iter().flat_map(|server| ["--server", server])));
    let entries = json.parse::<Value>().unwrap()["entries"].take();
    entries.as_array().unwrap().iter().map(|entry| entry["scenarios"].as_array().unwrap().clone()).collect()
}

fn student(game: &str, fault: &str) -> String {
    // It is started a thousand times, which a version manager's script in front of it would make slow.
    static PYTHON: LazyLock<String> =
        LazyLock::new(|| ending_in(0, Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).0);
    format!("'{}' -S '{STUDENTS}' {game} {{port}} {fault}", PYTHON.trim())
}

/// The lines of the protocol up to this one.
fn until(terminal: &mut Terminal, last: &str) -> String {
    let mut lines = Vec::<String>::new();
    while lines.last().is_none_or(|line| !line.starts_with(last)) {
        lines.extend(Some(terminal.line().trim_end().to_owned()).filter(|line| !line.starts_with("INFO ")));
    }
    lines.join("|")
}

#[test]
fn a_terse_table_sends_only_its_own_lines_and_seats_keep_their_numbers() {
    let mut server = Server::host("akasztofa --terse --lang en");
    let mut first = Terminal::connect(server.port("table"));
    assert_eq!(until(&mut first, "WAIT"), "SEAT 1|WAIT");
    let mut second = Terminal::connect(server.port("table"));
    assert_eq!(until(&mut second, "TURN"), "SEAT 2|START|TURN 1");
    second.send(r#"{"type":"hello","protocol":1}"#);
    assert!(until(&mut second, "ERROR").starts_with("ERROR "));
    first.send("alma");
    assert_eq!(until(&mut second, "TURN"), "MOVE 1|TURN 2");
    second.send("alma\nujra");
    assert_eq!(until(&mut first, "WINNER"), "START|TURN 1|MOVE 1|TURN 2|MOVE 2 alma|WINNER 2");
    first.send("újra");
    assert_eq!(until(&mut first, "TURN"), "START|TURN 2");
    first.send("feladom\nvege");
    assert_eq!(until(&mut second, "BYE"), "MOVE 2 alma|WINNER 2|START|TURN 2|WINNER 2|BYE");
    server.exits_cleanly();
}

#[test]
fn our_own_server_passes_in_every_game_that_can_be_checked() {
    let mut checked = Vec::new();
    let start = |id: &'static str| {
        let mut command = liget(&format!("check {id} --server"));
        command.arg(format!("'{OURS}' host {id} --terse --rate 0 --port {{port}}"));
        (id, command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    };
    // Most of a check is waiting, so a few run at once.
    let batches = liget_games::GAMES.chunks(4).map(|games| Vec::from_iter(games.iter().map(|it| start(it.info().id))));
    for (id, running) in batches.flatten() {
        let output = running.wait_with_output().unwrap();
        let [said, told] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        match output.status.code() {
            Some(0) => checked.push(format!("{id}{}", if said.contains("ok    draw") { "=" } else { "" })),
            code => assert!(code == Some(2) && (told.contains("chance") || told.contains("for two")), "{said}{told}"),
        }
    }
    let with_draws =
        "amoba= negyes= sakk= malom= torpedo nim kupac kopapirollo= szamkitalalo akasztofa szolanc tolmacs";
    assert_eq!(checked.join(" "), with_draws);
}

#[test]
fn options_can_take_chance_out_of_a_game() {
    let folder = TempDir::new().unwrap();
    let puzzle = folder.path().join("puzzle.txt");
    let digit = |cell: usize| {
        if cell.is_multiple_of(7) { '.' } else { char::from(b'1' + ((cell + cell / 9 * 3 + cell / 27) % 9) as u8) }
    };
    fs::write(&puzzle, String::from_iter((0..81).map(digit))).unwrap();
    for game in ["mastermind --secret 1123".to_owned(), format!("sudoku --puzzle {}", puzzle.display())] {
        check(&game, &[format!("'{OURS}' host {game} --terse --rate 0 --port {{port}}")], 0);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_sound_server_passes_in_any_manner_that_the_protocol_allows() {
    for game in ["negyes", "nim"] {
        check(game, &[student(game, "none"), student(game, "chatty")], 0);
    }
}

#[test]
#[ignore = "needs python3"]
fn each_planted_fault_is_caught_by_its_scenario() {
    let four = [
        ("no-wait", "waiting", r#"client 1 expected "WAIT", but got "START""#),
        ("column-0", "refused moves", "expected an ERROR"),
        ("full-column", "refused moves", "is full"),
        ("error-passes", "refused moves", r#"got "ERROR no""#),
        ("error-to-all", "refused moves", r#"got "ERROR no""#),
        ("any-turn", "out of turn", "not your turn"),
        ("always-1", "seat 2 wins", r#"expected "WINNER 2", but got "WINNER 1""#),
        ("no-draw", "draw", r#"expected "DRAW", but got "TURN 1""#),
        ("one-diagonal", "more games", r#"expected "WINNER"#),
        ("resigner-wins", "feladom", r#"expected "WINNER 2""#),
        ("late-feladom", "feladom out of turn", "WINNER 2"),
        ("no-bye", "exit", r#"expected "BYE""#),
        ("stays", "exit", "still running"),
        ("exit-1", "exit", "(exit status: 1), and not with status 0"),
        ("unbuffered", "split lines", "while a line had not ended"),
        ("first-line", "lines together", "it hung"),
    ];
    let nim = [
        ("no-rematch", "ujra", "before anyone sent vege"),
        ("one-ujra", "ujra", r#"expected nothing, but got "START""#),
        ("old-board", "ujra", r#"got "ERROR no""#),
        ("vege-1", "vege", "ERROR no"),
    ];
    for (game, faults) in [("negyes", &four[..]), ("nim", &nim)] {
        let servers = Vec::from_iter(faults.iter().map(|(fault, ..)| student(game, fault)));
        for (scenarios, (fault, name, cause)) in check(game, &servers, 1).iter().zip(faults) {
            let scenario = scenarios.iter().find(|scenario| scenario["name"] == *name).unwrap();
            let transcript = scenario["transcript"].as_str().unwrap();
            assert!(scenario["passed"] == false && transcript.contains(cause), "{fault}: {transcript}");
            assert!(*fault == "no-wait" || scenarios[0]["passed"] == true, "{fault}: {}", scenarios[0]);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3"]
fn a_server_that_breaks_down_fails_with_the_cause_and_leaves_nothing_running() {
    let folder = TempDir::new().unwrap();
    let ids = folder.path().join("ids");
    let faults = [
        ("crash", "it ended (exit status: 1)"),
        ("hang", "it hung"),
        ("flood", "it flooded: 10000 lines"),
        ("ramble", "it flooded: a line had over"),
        ("deaf", "it never listened"),
    ];
    let servers = faults.map(|(fault, _)| student("negyes", &format!("{fault} {}", ids.display())));
    let entries = check("negyes", &[&servers[..], &["./nothing {port}".into(), "false {port}".into()]].concat(), 1);
    let causes = faults.map(|(_, cause)| cause).into_iter().chain(["cannot start", "before it listened"]);
    for (scenarios, cause) in entries.iter().zip(causes) {
        assert!(scenarios[3]["cause"].as_str().unwrap().contains(cause), "{}", scenarios[3]);
    }
    assert!(entries[0][3]["transcript"].as_str().unwrap().contains("| RuntimeError: a planted fault"));
    let ids = fs::read_to_string(ids).unwrap();
    assert_eq!(ids.split_whitespace().find(|id| fs::exists(format!("/proc/{id}")).unwrap()), None, "{ids}");
}

#[test]
fn a_spreadsheet_gets_a_row_for_each_server() {
    let mut command = liget("check nim --csv --server");
    command.args([
        &format!("Éva='{OURS}' host nim --terse --rate 0 --port {{port}}"),
        "--server",
        "@x=./nothing {port}",
    ]);
    let (csv, _) = ending_in(1, &mut command);
    let starts = ["\u{feff}\"name\",\"passed\",\"failed\",\"waiting\",", "\"Éva\",12,0,1,", "\"'@x\",0,12,0,"];
    assert!(csv.lines().count() == 3 && csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{csv}");
}

#[test]
fn mistakes_are_named() {
    for (words, cause) in [
        ("check nim", "give a server"),
        ("check nim --server x", "write {port}"),
        ("check sudoku --server x{port}", "unless an option fixes its start"),
        ("check szolanc --players 3 --server x{port}", "games for two"),
        ("host chat --terse", "for games only"),
    ] {
        let (status, told) = failure(words);
        assert!(status == Some(2) && told.contains(cause), "{words}: {status:?} {told}");
    }
}
