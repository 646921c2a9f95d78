//! Keeps the published schemas in step with the types that they describe.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

use std::{env, fs};

use liget_engine::protocol::Protocol;
use liget_games::GAMES;
use liget_games::labirintus::LabyrinthMessage;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/schema");

fn as_sent<T: JsonSchema>() -> Schema {
    SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<T>()
}

fn assert_current(name: &str, schema: &Schema) {
    let (path, current) = (format!("{FOLDER}/{name}.json"), serde_json::to_string_pretty(schema).unwrap() + "\n");
    if env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        fs::write(&path, &current).unwrap();
    }
    let is_current = fs::read_to_string(path).is_ok_and(|published| published == current);
    assert!(is_current, "{name}.json is out of date: INSTA_UPDATE=always cargo test -p liget-games --test schemas");
}

#[test]
fn the_protocol() {
    assert_current("protocol", &as_sent::<Protocol>());
}

#[test]
fn the_labyrinth() {
    assert_current("labyrinth", &as_sent::<LabyrinthMessage>());
}

#[test]
fn the_view_of_each_game_and_no_other() {
    GAMES.iter().for_each(|game| assert_current(&format!("views/{}", game.info().id), &game.view_schema()));
    assert_eq!(fs::read_dir(format!("{FOLDER}/views")).unwrap().count(), GAMES.len());
}
