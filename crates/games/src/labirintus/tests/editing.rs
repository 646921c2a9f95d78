use super::*;

#[test]
fn a_description_is_read_to_its_end_before_any_error() {
    let mut rig = Rig::quiet();
    let too_long = format!("uj-leiras 1\n{}", "x".repeat(20_000));
    for start in ["uj-helyszin 1", "uj-leiras 9", "uj-helyszin", "uj-leiras egy", &too_long] {
        rig.refused(ADMIN, &format!("{start}\nkilep\ni\nLeírás-vége"));
    }
    assert!(rig.refused(ADMIN, "uj-leiras 1\n \u{200b}\nleiras-vege").contains("empty"));
    assert!(rig.dismissed.is_empty() && rig.writes.is_empty() && rig.map() == MAP);
}

#[test]
fn i_repeats_a_command_with_its_description() {
    let mut rig = Rig::quiet();
    rig.refused(ADMIN, "uj-leiras 4\nPadlás.\nPoros.\nleiras-vege");
    rig.labyrinth.world.replay(r#"{"add":{"id":4,"description":"Üres.","exits":[]}}"#).unwrap();
    assert!(rig.say(ADMIN, "i\nnez 4").ends_with("Padlás.\nPoros.\n"));
}

#[test]
fn deleting_a_room_takes_its_entrances_and_undo_brings_them_back() {
    let mut rig = Rig::quiet();
    rig.say(ADMIN, "helyszin-torlese 3");
    assert_eq!(rig.data(ANNA)["exits"].as_array().unwrap().len(), 1);
    assert_eq!(rig.say(ADMIN, "helyszinek\nmerre 2"), "1 Rét.\n2 Erdő.\nKijáratok: kelet 1\n");
    rig.say(ADMIN, "visszavon");
    assert_eq!(rig.map(), MAP);
    assert!(rig.refused(ADMIN, "i").contains("nothing to undo"));
}

#[test]
fn a_room_with_a_player_or_a_chest_stays() {
    let mut rig = Rig::quiet();
    rig.say(ADMIN, "uj-helyszin 4\nPadlás.\nleiras-vege\nuj-irany 1 eszak 4");
    rig.say(ANNA, "eszak");
    assert!(rig.refused(ADMIN, "helyszin-torlese 1").contains("a chest"));
    assert!(rig.refused(ADMIN, "visszavon\nvisszavon").contains("a player"));
    rig.say(ADMIN, "kirug anna\nhelyszin-torlese 4");
    assert_eq!((rig.map().as_str(), &rig.dismissed[..]), (MAP, &[ANNA][..]));
}

#[test]
fn creatures_are_undone_too_and_outlive_their_room() {
    let mut rig = Rig::quiet();
    rig.say(ADMIN, "uj-leny Szellem 60 Hú\nleny-torlese SZELLEM\nvisszavon");
    rig.labyrinth.creatures[0].at = 3;
    rig.say(ADMIN, "helyszin-torlese 3");
    rig.wait(0);
    assert_ne!(rig.labyrinth.creatures[0].at, 3);
    rig.say(ADMIN, "visszavon\nvisszavon");
    assert!(rig.labyrinth.creatures.is_empty());
}

#[test]
fn an_edit_that_cannot_be_stored_leaves_no_trace() {
    let mut rig = Rig::quiet();
    rig.drop_gold(3, 1);
    rig.say(ADMIN, "uj-irany 1 fel 1");
    let before = rig.map();
    for lost in ["helyszin-torlese 3", "uj-leiras 1\nMás.\nleiras-vege", "visszavon", "ment"] {
        rig.say(ADMIN, lost);
        rig.labyrinth.revert();
        assert_eq!(rig.map(), before);
    }
    assert_eq!(rig.say(ANNA, "del"), "Gödör.\nItt található 1 arany.\n");
    rig.say(ADMIN, "visszavon");
    assert_eq!(rig.map(), MAP);
}

#[test]
fn undo_reaches_back_only_so_far() {
    let mut rig = Rig::quiet();
    rig.say(ADMIN, &["uj-irany 1 fel 1"; History::MAX_STEPS + 1].join("\n"));
    assert!(rig.refused(ADMIN, &["visszavon"; History::MAX_STEPS + 1].join("\n")).contains("nothing to undo"));
}

fn random_order(chance: &mut Chance) -> String {
    const LINES: &[&str] = &[
        "Szoba.",
        "  a\tb ",
        "",
        "7",
        "iranyok-vege",
        "[en]",
        "eszak 2",
        "o\u{30b}\u{feff}",
        "\0\r\u{1a}\u{85}\"\\",
        "i",
    ];
    let [from, to] = [(); 2].map(|()| chance.below(14) as i64 - 3);
    let direction = chance.pick(&direction::Direction::ALL).unwrap().keyword();
    let body = [(); 3].map(|()| *chance.pick(LINES).unwrap()).join("\n");
    match chance.below(8) {
        0 | 1 => format!("uj-helyszin {from}\n{body}\nleiras-vege"),
        2 => format!("uj-leiras {from}\n{body}\nleiras-vege"),
        3 | 4 => format!("uj-irany {from} {direction} {to}"),
        5 => format!("irany-torlese {from} {direction}"),
        6 => format!("helyszin-torlese {from}"),
        _ => "visszavon".to_owned(),
    }
}

#[test]
fn any_edits_survive_the_file_and_the_journal_and_can_be_undone() {
    for seed in 0..40 {
        let (mut rig, mut chance) = (Rig::quiet(), Chance::new(Seed::from_number(seed)));
        for _ in 0..80 {
            let before = rig.map();
            if rig.try_lines(ADMIN, &random_order(&mut chance)).is_err() {
                assert_eq!(rig.map(), before, "seed {seed}");
            }
        }
        rig.say(ADMIN, "ment");
        let mut replayed = read(MAP).unwrap();
        for write in &rig.writes {
            match write {
                Write::Append(line) => replayed.replay(line).unwrap(),
                Write::Replace(saved) => assert_eq!(read(saved).unwrap().to_string(), rig.map(), "seed {seed}"),
                other => panic!("a labyrinth never writes {other:?}"),
            }
        }
        assert_eq!(replayed.to_string(), rig.map(), "seed {seed}");
        assert_eq!(replayed.file_bytes(), rig.map().split_once('\n').unwrap().1.len(), "seed {seed}");
        while rig.try_lines(ADMIN, "visszavon").is_ok() {}
        assert_eq!(rig.map(), MAP, "seed {seed}");
    }
}

#[test]
fn undo_names_the_change_and_gets_past_one_that_must_stay() {
    let mut rig = Rig::quiet();
    assert!(rig.say(ADMIN, "uj-irany 1 eszak 3").ends_with("Eddig a 2. helyszínre vezetett.\n"));
    rig.say(ADMIN, "uj-helyszin 4\nPadlás.\nleiras-vege\nuj-irany 1 fel 4");
    rig.say(ANNA, "fel");
    assert_eq!(rig.say(ADMIN, "visszavon"), "Visszavonva: uj-irany 1 fel 4\n");
    assert!(rig.refused(ADMIN, "visszavon").starts_with("“uj-helyszin 4” cannot be undone"));
    assert_eq!(rig.say(ADMIN, "visszavon"), "Visszavonva: uj-irany 1 eszak 3\n");
}

#[test]
fn a_description_is_taken_verbatim_and_shown_as_its_source() {
    let mut rig = Rig::quiet();
    rig.say(ADMIN, "uj-leiras 1\n/leave\n[en]\n/help");
    assert!(rig.is_verbatim);
    assert!(rig.say(ADMIN, "leiras-vege\nnez 1").ends_with("/leave\n[en]\n/help\n") && !rig.is_verbatim);

    rig.say(ADMIN, "uj-leiras 1\nMás.\nleiras-vege");
    rig.labyrinth.revert();
    rig.is_verbatim = true;
    rig.wait(0);
    assert!(!rig.is_verbatim, "a failed write drops the effect that ends it");
}

#[test]
fn a_description_that_has_lost_a_line_is_dropped() {
    let mut rig = Rig::quiet();
    let interrupt = |rig: &mut Rig| rig.feed(Input::Interrupt { who: ADMIN }).unwrap();
    rig.say(ADMIN, "uj-leiras 1\nEleje.");
    interrupt(&mut rig);
    assert!(rig.refused(ADMIN, "helyszin-torlese 3\nleiras-vege").contains("dropped"));
    rig.say(ADMIN, "uj-leiras 1\nEleje.");
    interrupt(&mut rig);
    interrupt(&mut rig);
    assert!(rig.refused(ADMIN, "i").contains("dropped") && !rig.is_verbatim && rig.map() == MAP);
}

#[test]
fn an_admin_is_warned_if_nothing_is_kept() {
    let warns = |rig: Rig| rig.heard(ADMIN).contains("elvesznek");
    assert!(warns(Rig::around(Labyrinth::built_in(Seed::from_number(1)))) && !warns(Rig::quiet()));
}
