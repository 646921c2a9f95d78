use serde_json::Value;

use crate::support::{Server, Terminal, failure, liget};

#[test]
fn the_catalogue_is_listed() {
    let games: Vec<Value> = serde_json::from_slice(&liget("games --json").output().unwrap().stdout).unwrap();
    let amoba = games.iter().find(|game| game["id"] == "amoba").unwrap();
    assert_eq!((&amoba["aliases"][0], &amoba["seats"][0]), (&"gomoku".into(), &2.into()));
}

#[test]
fn wrong_usage_names_the_flag_and_exits_with_two() {
    for (words, flag) in [
        ("host amoba --size 4", "--size"),
        ("host amoba --sise 9", "--sise"),
        ("host amoba --bots 2", "--bots"),
        ("host zsir --players 3", "--players"),
        ("host zsir --deck xyz", "--deck"),
        ("serve --http 99999", "--http"),
        ("serve --lang de", "--lang"),
        ("serve --log xml", "--log"),
        ("serve --max-connections 0", "--max-connections"),
        ("serve --trusted-proxy proxy.test", "--trusted-proxy"),
        ("serve --domain https://hall.test --acme-directory https://127.0.0.1:1/dir", "--domain"),
        ("serve --domain hall.test --acme-directory http://127.0.0.1:1/dir", "--acme-directory"),
        ("serve --https 0", "--domain"),
        ("play nowhere", "HOST:PORT"),
    ] {
        let (status, message) = failure(words);
        assert!(status == Some(2) && message.contains(flag), "{words}: {status:?} {message}");
    }
}

#[test]
fn a_taken_port_is_named_with_its_flag() {
    let mut first = Server::host("negyes");
    let port = first.port("table");
    for (words, flag) in [
        ("host negyes --port", "--port"),
        ("serve --http 0 --telnet", "--telnet"),
        ("serve --http", "--http"),
        ("serve --http 0 --telnet 0 --ssh", "--ssh"),
    ] {
        let (status, message) = failure(&format!("{words} {port}"));
        assert!(status == Some(1) && message.contains(&port.to_string()) && message.contains(flag), "{message}");
    }
}

#[test]
fn a_missing_file_is_named() {
    let (status, message) = failure("host szolanc --words no-such-file.txt");
    assert!(status == Some(1) && message.contains("no-such-file.txt"), "{message}");
}

#[test]
fn a_signal_tells_everyone_and_is_a_clean_end() {
    for (mut server, role, signal) in [(Server::hall(), "telnet", "TERM"), (Server::host("amoba"), "table", "INT")] {
        let mut person = Terminal::connect(server.port(role));
        person.until("English");
        server.signal(signal);
        assert!(person.rest().contains("A szerver leáll."));
        server.exits_cleanly();
    }
}

#[test]
fn games_are_completed_after_help_too_and_the_chat_is_listed_after_them() {
    let output = |words| String::from_utf8(liget(words).output().unwrap().stdout).unwrap();
    let script = output("completions fish");
    let after_help = script.lines().filter(|line| line.contains("using_subcommand help") && line.contains("from play"));
    assert_eq!(after_help.filter(|line| line.contains(r#"-a "sakk""#)).count(), 1);
    let help = output("host --help");
    assert!(help.find("  chat ").unwrap() > help.find("  sakk ").unwrap(), "{help}");
}
