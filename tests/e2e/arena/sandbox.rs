//! `--sandbox`, tried by programs of our own on files and a port of our own.

use std::fs;
use std::net::TcpListener;

use super::{Arena, ending_in, tally};

const PROBER: &str = include_str!("../../fixtures/arena/prober.py");

/// What goes to stderr when each of these commands is an entry of a league.
fn told(arena: &Arena, flags: &str, probes: &[String]) -> String {
    let _ = fs::remove_dir_all(arena.path("league"));
    let mut told = String::new();
    arena.enter("rival", "./nothing");
    for probe in probes {
        arena.enter("prober", format!("python3 prober.py {probe}"));
        fs::write(arena.path("league/prober/prober.py"), PROBER).unwrap();
        let mut command = arena.command(&format!("nim --league league --games 1 --move-ms 30000 {flags}"), &["random"]);
        told += &ending_in(0, command.env("GRADES", "secret")).1;
    }
    told
}

#[test]
#[ignore = "needs python3, bubblewrap and user namespaces"]
fn an_entry_reaches_no_others_files_and_no_network() {
    let (arena, listener) = (Arena::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let probes = [
        "read ../rival/bot.py".to_owned(),
        "read ../nim.jsonl".to_owned(),
        format!("read {}", arena.path("bot.py").display()),
        format!("connect {}", listener.local_addr().unwrap().port()),
        "environment GRADES".to_owned(),
        "write ../rival/bot.py".to_owned(),
    ];
    for (flags, verdict) in [("", "allowed"), ("--sandbox", "refused")] {
        let told = told(&arena, flags, &probes);
        assert!(probes.iter().all(|probe| told.contains(&format!("{probe} is {verdict}"))), "{told}");
    }
}

#[test]
#[ignore = "needs python3, bubblewrap and user namespaces"]
fn an_entry_has_a_copy_of_its_folder_and_is_capped() {
    let arena = Arena::new();
    let probes = ["allocate", "share", "fill", "fork", "unlimit", "read bot.py", "write notes"].map(String::from);
    let told = told(&arena, "--sandbox", &probes);
    let refused = ["allocate", "fill", "fork", "unlimit"].map(|probe| format!("{probe}  is refused"));
    let others = ["it used over 512 MiB", "read bot.py is allowed", "write notes is allowed"].map(String::from);
    assert!(refused.iter().chain(&others).all(|said| told.contains(said)), "{told}");
    assert!(!arena.path("league/prober/notes").exists());
}

#[test]
#[ignore = "needs python3, bubblewrap and user namespaces"]
fn a_player_and_a_server_see_only_what_their_commands_name() {
    let arena = Arena::new();
    fs::write(arena.path("prober.py"), PROBER).unwrap();
    let players = ["cmd:python3 bot.py", "cmd:python3 prober.py read .@bot.py"];
    let (table, told) = arena.run("nim --games 2 --move-ms 30000 --sandbox --keep-alive", &players);
    assert!(tally(&table[0]) == [2, 0, 0, 0] && told.contains("is refused: FileNotFoundError"), "{told}");

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    fs::write(arena.path("server.py"), include_str!("../../fixtures/check/server.py")).unwrap();
    let caller = format!("sh -c 'python3 $0 connect {}' prober.py {{port}}", listener.local_addr().unwrap().port());
    let mut check = arena.liget("check negyes --sandbox");
    let (said, _) =
        ending_in(1, check.args(["--server", "Sound=python3 server.py negyes {port}", "--server", &caller]));
    assert!(said.contains("Sound: 12 of 12 passed") && said.contains("is refused: ConnectionRefusedError"), "{said}");
}

#[test]
#[ignore = "needs bubblewrap and user namespaces"]
fn nothing_is_run_where_there_is_no_sandbox() {
    let arena = Arena::new();
    let mut command = std::process::Command::new("bwrap");
    command.args([
        "--unshare-user",
        "--disable-userns",
        "--uid",
        "1000",
        "--dev-bind",
        "/",
        "/",
        env!("CARGO_BIN_EXE_liget"),
    ]);
    command.args(["arena", "nim", "--sandbox", "--player", "random", "--player", "cmd:touch ran"]);
    let (_, told) = ending_in(1, command.current_dir(arena.path("")));
    assert!(told.contains("so nothing was run") && !arena.path("ran").exists(), "{told}");
}
