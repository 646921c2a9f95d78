//! A map file, and a script for an admin and two players. Without a map, it is played in the hall's park.

#![no_main]

use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use liget_engine::room::Role;
use liget_engine::{Document, Result, Seed};
use liget_fuzz::{BREAK, Harness, assert_readable, seed_corpus};
use liget_games::labirintus::{Keeping, Labyrinth, Settings, World};

const ROLES: [Role; 3] = [Role::Admin, Role::Player, Role::Player];
const MAP: &str = "2\n1\nTisztás.\n[en]\nA clearing.\nleiras-vege\neszak -2\niranyok-vege\n\
                   -2\nErdő.\nend-description\nsouth 1\nup -2\nend-exits\n";
const SCRIPTS: [&str; 4] = [
    "auj-helyszin 99\naPince.\na[en]\naCellar.\naleiras-vege\nauj-irany 1 le 99\nble\nahelyszin-torlese 99\navisszavon\n",
    "auj-leiras 1\naRét.\naleiras-vege\nairany-torlese 1 eszak\nanez 1\namerre 1\nahelyszinek\namap\nai\nasugo\n",
    "auj-leny Vén róka 0,5 Szia!\nalenyek\nbki\najatekosok\naleny-torlese Vén róka\nakirug Vendég 1\navisszavon\n",
    "beszak\nbaranyat-felvesz\nbdel\nbtesz arany lada\nberedmeny\ncterkep\ncmond szia\ncmerre\nctoplista\nbkilep\nbnez\n",
];

fuzz_target!(init: seed_corpus("maps", seeds()), |input: &[u8]| {
    let (map, script) = input.split_at(input.iter().position(|&byte| byte == BREAK).unwrap_or(input.len()));
    let script = String::from_utf8_lossy(script.get(1..).unwrap_or_default());
    let played = if map.is_empty() { play_in_hall(&script) } else { play_on(map, &script) };
    played.unwrap_or_else(|refusal| assert_readable(&refusal.why));
});

fn seeds() -> impl Iterator<Item = String> {
    SCRIPTS.into_iter().flat_map(|script| [format!("{MAP}\x0c{script}"), format!("\x0c{script}")])
}

fn read(map: &[u8]) -> Result<World> {
    World::read(&Document::decode("map", map)?)
}

fn assert_is_clean_form(map: &str) {
    assert_eq!(read(map.as_bytes()).expect("the clean form is a map").to_string(), map);
}

fn play_on(map: &[u8], script: &str) -> Result<()> {
    let world = read(map)?;
    assert_is_clean_form(&world.to_string());
    world.warnings(None)?.iter().for_each(assert_readable);
    let settings = Settings { start: None, gold_every: Duration::from_secs(1), keeping: Keeping::File };
    let mut harness = Harness::new(Labyrinth::new(world, settings, Seed::from_number(1))?, ROLES.into());
    harness.perform(script);
    harness.perform("ament");
    if let Some((saved, _)) = harness.stored.filter(|(saved, _)| !saved.is_empty()) {
        assert_is_clean_form(&saved);
    }
    Ok(())
}

fn play_in_hall(script: &str) -> Result<()> {
    let mut harness = Harness::new(Labyrinth::in_hall(None, Seed::from_number(1))?, ROLES.into());
    harness.perform(script);
    if let Some((base, journal)) = harness.stored {
        Labyrinth::in_hall(Some((&base, &journal)), Seed::from_number(1)).expect("what is stored comes back");
    }
    Ok(())
}
