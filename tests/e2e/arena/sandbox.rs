//! `--sandbox`, tried by programs of our own on files and a port of our own.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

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

#[test]
#[ignore = "needs bubblewrap and user namespaces"]
fn an_entry_gets_an_installation_only_from_the_users_own_path() {
    let arena = Arena::new();
    let tool = arena.path("tools/bin/tool");
    fs::create_dir_all(arena.path("tools/bin")).unwrap();
    fs::write(&tool, "#!/bin/sh\necho it has run >&2").unwrap();
    fs::set_permissions(&tool, fs::Permissions::from_mode(0o755)).unwrap();
    arena.enter("user", tool.to_str().unwrap());
    ["a", "b"].iter().for_each(|name| arena.enter(name, "./nothing"));
    for (folder, is_run) in [("league", false), ("tools/bin", true)] {
        let mut command =
            arena.command(&format!("nim --league league --games 1 --sandbox --records {is_run}"), &["random"]);
        let (table, told) = ending_in(0, command.arg("--csv").env("PATH", arena.path(folder)));
        assert!(told.contains("it has run") == is_run && table.contains("\"b\",0,0,3,3"), "{table}{told}");
    }
}

#[test]
#[ignore = "needs bubblewrap and user namespaces"]
fn what_would_open_others_files_is_refused() {
    let arena = Arena::new();
    std::os::unix::fs::symlink("player.py", arena.path("link.py")).unwrap();
    for (player, folder, cause) in [
        ("cmd:cat .", arena.path(""), "holds the others' files too"),
        ("cmd:cat link.py", arena.path(""), "is a link"),
        ("cmd:cat", "/usr/share".into(), "every program may read /usr/share"),
    ] {
        let (_, told) = ending_in(1, arena.command("nim --sandbox", &[player, "random"]).current_dir(folder));
        assert!(told.contains(cause), "{told}");
    }
}

#[test]
#[ignore = "needs python3, bubblewrap and user namespaces"]
fn a_virtual_environment_works_by_any_path() {
    let arena = Arena::new();
    ending_in(0, std::process::Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(arena.path("venv")));
    fs::write(
        arena.path("bot.py"),
        format!("import sys\nassert sys.prefix != sys.base_prefix\n{}", arena.read("bot.py")),
    )
    .unwrap();
    let absolute = format!("cmd:{} bot.py", arena.path("venv/bin/python").display());
    let (table, told) =
        arena.run("nim --games 2 --move-ms 30000 --sandbox", &[&absolute, "cmd:venv/bin/python bot.py"]);
    assert_eq!([tally(&table[0])[3], tally(&table[1])[3]], [0, 0], "{told}");
}
