use liget_engine::Text;

use super::*;

#[test]
fn a_map_reads_the_same_however_it_is_typed() {
    let untidy =
        MAP.replace("leiras-vege", "\n Leírás-vége\t").replace("eszak ", "\n  Észak\t ").replace('\n', " \r\n");
    assert_eq!(read(&format!("\u{feff}\n{untidy}")).unwrap().to_string(), MAP);
}

#[test]
fn a_broken_map_names_the_line_and_the_cause() {
    for (right, wrong, expected) in [
        ("3\n1\n", "4\n1\n", "1: The room count is 4"),
        ("3\n1\n", "2\n1\n", "1: The room count is 2"),
        ("3\n1\n", "három\n1\n", "1: A map starts"),
        ("del 3", "del 9", "6: There is no room 9"),
        ("del 3", "eszak 3", "6: This room has an exit"),
        ("del 3", "balra 3", "6: “balra” is not a direction"),
        ("del 3\niranyok-vege", "del 3", "7: Expected an exit"),
        ("Rét.\nleiras-vege", "Rét.", "6: This “iranyok-vege” is inside"),
        ("Rét.\n", "", "2: A description cannot be empty"),
        ("3\nGödör", "2\nGödör", "17: There is a room 2"),
        ("le 1\niranyok-vege", "le 1", "17: The file ends"),
    ] {
        let refusal = read(&MAP.replace(right, wrong)).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("map.txt:{expected}")), "{refusal}");
    }
}

#[test]
fn unreachable_rooms_and_dead_ends_are_warned_of() {
    let world = read(&MAP.replace("kelet 1\nnyugat 3", "kelet 2").replace("del 3\n", "")).unwrap();
    let warnings = Text::join(world.warnings(None).unwrap(), "\n").to_string();
    assert_eq!(warnings, "Room 2 is a dead end: no exit leads out of it.\nRoom 3 is unreachable from room 1.");
}

#[test]
fn the_park_is_in_both_languages_and_traps_nobody() {
    let park = Labyrinth::built_in(Seed::from_number(1));
    for place in park.world.places() {
        assert!(park.world.warnings(Some(place.id)).unwrap().is_empty(), "from room {}", place.id);
        assert!(place.description.source().contains("\n[en]\n"), "room {}", place.id);
    }
    assert!(park.world.places().len() >= 30 && park.creatures.len() == 2);
    assert!(park.save(&mut Effects::default()).unwrap_err().to_string().contains("without a map file"));
}
