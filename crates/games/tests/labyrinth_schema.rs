//! Keeps the labyrinth's published schema in step with its messages.

use std::{env, fs};

use liget_games::labirintus::LabyrinthMessage;
use schemars::generate::SchemaSettings;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/schema/labyrinth.json");

#[test]
fn the_published_schema_is_current() {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let current = format!("{:#}\n", generator.into_root_schema_for::<LabyrinthMessage>().as_value());
    if env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        fs::write(PATH, &current).unwrap();
    }
    assert!(fs::read_to_string(PATH).unwrap() == current, "run the tests with INSTA_UPDATE=always to rewrite it");
}
