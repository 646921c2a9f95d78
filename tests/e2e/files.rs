//! The files that people give on the command line.

use std::fs;

use rust_xlsxwriter::Workbook;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Program, Server, failure, liget};

#[test]
fn a_table_asks_the_numeric_questions_of_a_kahoot_sheet() {
    let (folder, mut workbook) = (TempDir::new().unwrap(), Workbook::new());
    let rows = [
        ["Question - max 120 characters", "Answer 1", "Answer 2", "Time limit (sec)", "Correct answer(s)"],
        ["Capital of Peru?", "Lima", "Quito", "20", "1"],
        ["Legs of a spider?", "6", "8", "20", "2"],
    ];
    workbook.add_worksheet().write_row_matrix(7, 1, rows).unwrap();
    let [sheet, log] = ["week3.xlsx", "log"].map(|name| folder.path().join(name));
    workbook.save(&sheet).unwrap();
    let mut command = liget("host kviz --port 0 --rounds 1 --questions");
    command.arg(&sheet);
    let mut server = Server::logging_to(command, fs::File::create(&log).unwrap());
    let mut players = ["Anna", "Béla"].map(|name| Program::named(server.port("table"), name));
    for (player, guess) in players.iter_mut().zip(["6", "8"]) {
        player.reach("phase", "playing");
        player.send(guess);
    }
    assert_eq!(players[0].reach("phase", "over")["view"]["last"]["answer"], json!("8"));
    assert!(fs::read_to_string(log).unwrap().contains("week3.xlsx: 1 question is left out"));
}

#[test]
fn a_map_that_is_not_unicode_is_warned_of_and_loses_its_colours() {
    let folder = TempDir::new().unwrap();
    let map = folder.path().join("map.txt");
    fs::write(&map, b"1\n1\nS\xfbr\xfb \x1b[32merd\xf5ben\x1b[0m j\xe1rsz.\nleiras-vege\niranyok-vege\n").unwrap();
    let output = liget("labirintus --check").arg(&map).output().unwrap();
    let [clean, warnings] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(clean.contains("\nSűrű erdőben jársz.\n"), "{clean}");
    assert!(
        warnings.contains("map.txt: this file is not Unicode") && warnings.contains("line 3 as “Sűrű"),
        "{warnings}"
    );
}

#[test]
fn a_path_in_the_config_keeps_its_spelling() {
    let folder = TempDir::new().unwrap();
    let config = folder.path().join("hall.toml");
    fs::write(&config, "admin-secret-file = \"tu\u{30b}z\"").unwrap();
    let (_, complaint) = failure(&format!("serve --config {} --data {}", config.display(), folder.path().display()));
    assert!(complaint.contains("tu\u{30b}z"), "{complaint}");
}
