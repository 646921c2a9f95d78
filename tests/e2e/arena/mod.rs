//! `liget arena` and `liget replay`.

mod league;
mod programs;
mod records;
#[cfg(target_os = "linux")]
mod sandbox;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{failure, liget};

/// A folder to run in, with the Python programs in it.
struct Arena(TempDir);

impl Arena {
    fn new() -> Self {
        let arena = Self(TempDir::new().unwrap());
        fs::write(arena.path("bot.py"), include_str!("../../../examples/bot.py")).unwrap();
        fs::write(arena.path("player.py"), include_str!("../../fixtures/arena/player.py")).unwrap();
        fs::write(arena.path("scripted.py"), include_str!("../../fixtures/arena/scripted.py")).unwrap();
        arena
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Empty if there is no such file yet.
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// An entry of the folder `league`, with the starter bot beside its command.
    fn enter(&self, name: &str, command: impl AsRef<[u8]>) {
        let folder = self.path("league").join(name);
        fs::create_dir_all(&folder).unwrap();
        fs::copy(self.path("bot.py"), folder.join("bot.py")).unwrap();
        fs::write(folder.join("command"), command).unwrap();
    }

    fn liget(&self, words: &str) -> Command {
        let mut command = liget(words);
        command.current_dir(self.0.path());
        command
    }

    fn command(&self, words: &str, players: &[&str]) -> Command {
        let mut command = self.liget(&format!("arena {words}"));
        command.args(players.iter().flat_map(|player| ["--player", player]));
        command
    }

    /// The standings, and what went to stderr.
    #[track_caller]
    fn run(&self, words: &str, players: &[&str]) -> (Value, String) {
        let (json, told) = ending_in(0, self.command(words, players).arg("--json"));
        (serde_json::from_str::<Value>(&json).unwrap()["players"].take(), told)
    }

    #[track_caller]
    fn replay(&self, words: &str) -> String {
        ending_in(0, &mut self.liget(&format!("replay {words}"))).0
    }

    /// The games of a records file, in the schedule's order.
    fn games(&self, name: &str) -> Vec<Value> {
        let mut games: Vec<Value> = self.read(name).lines().skip(1).map(|line| line.parse().unwrap()).collect();
        games.sort_by_key(|entry| entry["game"]["number"].as_u64());
        games
    }
}

/// Its stdout and stderr.
#[track_caller]
pub fn ending_in(code: i32, command: &mut Command) -> (String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(status.code(), Some(code), "{stdout}{stderr}");
    (stdout, stderr)
}

/// Wins, draws, losses and forfeits.
fn tally(standing: &Value) -> [u64; 4] {
    ["wins", "draws", "losses", "forfeits"].map(|field| standing[field].as_u64().unwrap())
}

#[test]
fn every_game_for_two_or_more_is_played_to_its_end() {
    let arena = Arena::new();
    for info in liget_games::GAMES.iter().map(|game| game.info()) {
        for seats in info.seats.iter().filter(|seats| (2..=4).contains(*seats)) {
            let players = if info.seats.len() > 1 { format!("--players {seats}") } else { String::new() };
            let rules = if info.id == "kinevet" && *seats > 2 { "--rules full" } else { "" };
            let words = format!("{} {players} {rules} --games 1 --move-ms 1 --seed 1", info.id);
            let (table, told) = arena.run(&words, &["bot:1", "random"]);
            let [wins, draws, losses, forfeits] = tally(&table[0]);
            assert_eq!((wins + draws + losses, forfeits), (1, 0), "{words}: {told}");
            assert_eq!(tally(&table[1]), [losses, draws, wins, 0], "{words}: {told}");
        }
    }
}

#[test]
fn a_round_robin_ranks_with_intervals() {
    let (arena, words, players) = (Arena::new(), "nim --games 40 --seed 1", ["random", "Zsófi=bot:3", "Lucky=random"]);
    let (table, _) = arena.run(words, &players);
    assert_eq!([0, 1, 2].map(|place| table[place]["name"].as_str().unwrap()), ["random", "Zsófi", "Lucky"]);
    let [one, best, other] = [0, 1, 2].map(|place| {
        assert_eq!(tally(&table[place]).iter().sum::<u64>(), 80);
        ["elo_low", "elo", "elo_high"].map(|field| table[place][field].as_i64().unwrap())
    });
    assert!(best[0] > one[2] && best[0] > other[2], "{table}");
    assert!(one[0] < other[1] && other[1] < one[2] && (one[1] + best[1] + other[1]).abs() <= 1, "{table}");

    let (text, _) = ending_in(0, &mut arena.command(words, &players));
    let first = text.lines().nth(1).unwrap();
    assert!(first.starts_with("Zsófi ") && first.ends_with(&format!("+{} (+{} to +{})", best[1], best[0], best[2])));
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let players = ["@SUM(A1)=random", "+1-2=random", "007=random", "Éva;+1,\"x\"=random"];
    let (csv, _) = ending_in(0, &mut Arena::new().command("nim --games 2 --csv", &players));
    let starts = ["\u{feff}\"name\",\"wins\",", "\"'@SUM(A1)\",", "\"'+1-2\",", "\"'007\",", "\"Éva;+1,\"\"x\"\"\","];
    assert!(csv.lines().count() == 5 && csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{csv}");
}

#[test]
fn mistakes_are_named() {
    for (words, code, cause) in [
        ("nim --player random", 2, "at least twice"),
        ("nim --player random --player bot:x", 2, "1, 2 and 3"),
        ("nim --player random --player bot:4", 2, "from 1 to 3"),
        ("nim --player random --player bot:900", 2, "from 1 to 3"),
        ("sakk --player random --player bot:599", 2, "a rating from 600"),
        ("nim --player random --player =random", 2, "a name has"),
        ("nim --player random --player cmd:", 2, "give a command"),
        ("nim --player random --player uci:x", 2, "only play sakk"),
        ("sakk --rules simple --player random --player uci:x", 2, "the full rules"),
        ("nim --player random --player gomocup:x", 2, "only play amoba"),
        ("folyo --player random --player random", 2, "a game for one"),
        ("nim --player random --player cmd:./no-such-bot", 1, "cannot start \"./no-such-bot\""),
    ] {
        let (status, told) = failure(&format!("arena {words}"));
        assert!(status == Some(code) && told.contains(cause), "{words}: {status:?} {told}");
    }
}
