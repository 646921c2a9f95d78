//! Keeps the published schema in step with the protocol's types.

use liget_engine::protocol::Protocol;
use schemars::generate::SchemaSettings;

#[test]
fn the_published_schema_is_current() {
    let schema = SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<Protocol>();
    let current = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/schema/protocol.json");
    if std::env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always") {
        std::fs::write(path, &current).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == current, "run the tests with INSTA_UPDATE=always to rewrite it");
}
