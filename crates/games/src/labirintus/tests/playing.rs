use serde_json::json;

use super::*;

#[test]
fn a_room_shows_its_description_the_others_the_gold_and_the_chest() {
    let mut rig = Rig::quiet();
    rig.enter(BELA, "Kis Béla").unwrap();
    assert_eq!(rig.heard(ANNA), "Kis Béla megérkezett a helyszínre.\n");
    rig.drop_gold(1, 2);
    let sight = "Rét.\nItt tartózkodik még: „Kis Béla”\nItt található 2 arany.\nItt található a kincsesládád.\n";
    assert_eq!(rig.say(ANNA, " (NÉZ) "), sight);
    assert_eq!(rig.say(ANNA, "merre"), "Kijáratok: eszak, del\n");
    assert_eq!(rig.say(ANNA, "north"), "Erdő.\nSűrű.\n");
    assert_eq!(rig.heard(BELA), "Anna távozott a helyszínről.\n");
    assert_eq!(rig.data(BELA)["players"], json!([]));
    let room = json!({
        "type": "room", "id": 2, "description": "A wood.",
        "exits": [{"direction": "kelet", "to": 1}, {"direction": "nyugat", "to": 3}],
        "players": [], "creatures": [], "gold": 0, "carrying": false, "chest": {"room": 1, "gold": 0},
    });
    assert_eq!(rig.data(ANNA), room);
}

#[test]
fn i_repeats_the_last_command_and_never_itself() {
    let mut rig = Rig::quiet();
    assert!(rig.refused(ANNA, "i").contains("nothing to repeat"));
    assert_eq!(rig.say(ANNA, "merre\ni\nI").lines().count(), 3);
    assert!(rig.refused(ANNA, "eszak\ni").contains("cannot go"));
}

#[test]
fn a_name_is_one_persons_at_a_time() {
    let mut rig = Rig::quiet();
    assert_eq!(rig.enter(BELA, "ANNA").unwrap_err().code, ErrorCode::NameTaken);
    rig.enter(BELA, "Béla").unwrap();
    rig.enter(BELA, "Béla").unwrap();
    assert!(rig.heard(BELA).starts_with("Rét.") && rig.heard(ANNA).is_empty());
    let renamed = |name| Input::Refresh { person: Person::new(BELA, Name::new(name).ok()) };
    assert_eq!(rig.feed(renamed("anna")).unwrap_err().code, ErrorCode::NameTaken);
    rig.feed(renamed("Cili")).unwrap();
    assert_eq!(rig.say(ANNA, "ki"), "Játékosok (2): Anna, Cili\n");
    assert!(rig.say(BELA, "nez").contains("kincsesládád"));
    rig.enter(PersonId(9), "Béla").unwrap();
}

#[test]
fn talk_stays_in_its_room_and_is_bounded() {
    let mut rig = Rig::quiet();
    rig.enter(BELA, "Béla").unwrap();
    rig.say(ANNA, "mond Hiba: \u{1b}[2Jnincs");
    assert_eq!(rig.heard(BELA), "<Anna> Hiba: [2Jnincs\n");
    rig.say(ANNA, "del");
    rig.say(ANNA, "/say Titok");
    assert_eq!(rig.heard(BELA), "");
    assert!(rig.refused(ANNA, &format!("mond {}", "ő".repeat(501))).contains("500"));
    let answer = Input::Line { who: ANNA, text: "nez".into(), ask: Some(1) };
    assert_eq!(rig.feed(answer).unwrap_err().code, ErrorCode::Stale);
}

#[test]
fn the_map_shows_only_what_is_explored() {
    let map = Rig::quiet().say(ANNA, "eszak\nterkep");
    let rooms =
        "1 Rét. (itt a ládád)\n    Kijáratok: eszak 2, del ?\n2 Erdő. (itt vagy)\n    Kijáratok: kelet 1, nyugat ?\n";
    assert!(map.ends_with(rooms), "{map}");
}

#[test]
fn gold_is_carried_a_piece_at_a_time_to_a_chest_that_outlives_the_visit() {
    let mut rig = Rig::quiet();
    assert!(rig.refused(ANNA, "aranyat-felvesz").contains("no gold here"));
    assert!(rig.refused(ANNA, "tesz arany lada").contains("not carrying"));
    rig.drop_gold(2, 2);
    assert!(rig.refused(ANNA, "eszak\naranyat-felvesz\ni").contains("already carrying"));
    assert!(rig.refused(ANNA, "tesz arany láda").contains("not here"));
    rig.say(ANNA, "kelet\nput gold in chest\neszak\ntake gold\nnyugat\nkilep");
    assert_eq!(rig.dismissed, [ANNA]);
    rig.enter(BELA, "anna").unwrap();
    assert_eq!(rig.say(BELA, "eredmeny"), "A ládádban 1 arany található.\n");
    assert_eq!(rig.say(BELA, "del"), "Gödör.\nItt található 1 arany.\n");
    rig.enter(ANNA, "Béla").unwrap();
    assert!(rig.say(ANNA, "toplista").ends_with("1. anna: 1 arany\n"));
}

#[test]
fn the_poorest_abandoned_chest_makes_way() {
    let mut chests = Chests::default();
    for number in 0..=Chests::MAX_KEPT {
        let name = Name::new(&number.to_string()).unwrap();
        let owner = chests::Owner::Name(name.key());
        chests.claim(&owner, &name, 1);
        chests.get_mut(&owner).unwrap().gold = if number == 7 { 1 } else { 2 };
        chests.release(&owner);
    }
    assert!(chests.get(&chests::Owner::Name("7".into())).is_none() && chests.richest_first().len() == Chests::MAX_KEPT);
}

#[test]
fn gold_glitters_and_counts_only_in_a_chest() {
    let mut rig = Rig::quiet();
    rig.drop_gold(1, 2);
    assert!(rig.say(ANNA, "aranyat felvesz\neredmeny").contains("0 arany található.\nA kezedben is van egy"));
    assert!(rig.say(ANNA, "toplista\nsegítség").starts_with("Még senkinek sincs arany a ládájában.\nKeress"));
    let mut screen = String::new();
    let style = Style { lang: Lang::Hu, format: Format::Text, color: true };
    let room = rig.labyrinth.surroundings(rig.labyrinth.player(ANNA).unwrap().at).unwrap();
    rig.labyrinth.describe(ANNA, room).render(style, &mut screen);
    assert!(screen.starts_with("Rét.\n\x1b[1;33mItt található 1 arany.\x1b[0m\n"), "{screen:?}");
}

#[test]
fn names_and_words_come_through_whole() {
    let mut rig = Rig::quiet();
    assert_eq!(rig.say(ANNA, "( mond Szia )"), "<Anna> Szia\n");
    rig.say(ADMIN, "(uj-leny Fehér Asszony 0,5 Jaj 3 napja)");
    rig.labyrinth.creatures[0].at = 1;
    let row = "Fehér Asszony az 1. helyszínen jár, 0,5 másodpercenként lép, üzenete: \"Jaj 3 napja\"\n";
    assert_eq!(rig.say(ADMIN, "lenyek"), row);
    assert!(rig.say(ANNA, "nez").contains("még: „Fehér Asszony”"));
    rig.enter(BELA, "Hiba").unwrap();
    assert!(!rig.say(ADMIN, "jatekosok").contains("Hiba:"));
    assert!(rig.say(ADMIN, "(kirug ANNA)").ends_with(": Anna.\n"));
}

#[test]
fn gold_appears_everywhere_at_its_average_rate() {
    assert_eq!(Rig::quiet().labyrinth.next_tick(), None);
    let mut rig = Rig::new(MAP, Duration::from_millis(500));
    rig.wait(500);
    let heaps = [1, 2, 3].map(|room| rig.labyrinth.sites[&room].gold);
    assert!(heaps.iter().all(|gold| *gold > 250) && (940..1060).contains(&heaps.iter().sum::<u32>()), "{heaps:?}");
    assert_eq!(rig.data(ANNA)["gold"], heaps[0]);
}

#[test]
fn a_creature_steps_at_its_interval() {
    let mut rig =
        Rig::new("2\n1\nA\nleiras-vege\nfel 2\niranyok-vege\n2\nB\nleiras-vege\nle 1\niranyok-vege", Duration::ZERO);
    rig.say(ADMIN, "uj-leny Szellem 5 Húúú");
    rig.wait(4);
    assert!(!rig.heard(ANNA).contains("helyszín"));
    rig.wait(96);
    let count = |sentence| rig.heard(ANNA).matches(sentence).count();
    assert_eq!([count("Szellem megérkezett a helyszínre."), count("Szellem távozott a helyszínről.")], [10, 10]);
}

#[test]
fn a_creature_with_no_way_out_stays_speaks_gives_and_takes() {
    let mut rig = Rig::new("1\n1\nVerem.\nleiras-vege\niranyok-vege", Duration::ZERO);
    rig.say(ADMIN, "uj-leny Szellem 1 Húúú de hideg van");
    rig.wait(60);
    let heard = rig.heard(ANNA);
    assert!(heard.contains("Szellem azt mondja: \"Húúú de hideg van\".\n") && !heard.contains("távozott"));
    let gifts =
        Vec::from_iter(heard.lines().filter(|line| line.contains("aranyat")).map(|line| line.contains("adott")));
    assert!(gifts.len() > 5 && gifts.iter().enumerate().all(|(turn, is_gift)| *is_gift == (turn % 2 == 0)));
    assert!(rig.say(ANNA, "nez").contains("Itt tartózkodik még: Szellem\n"));
    for wrong in ["Manó 0 Hi", "Manó -1 Hi", "Manó NaN Hi", "Manó 1e99 Hi", "Manó 5", "szellem 5 Hi", "Anna 5 Hi", ""]
    {
        rig.refused(ADMIN, &format!("uj-leny {wrong}"));
    }
}

#[test]
fn english_initials_walk_and_look() {
    let mut rig = Rig::quiet();
    for (letter, room) in [("n", 2), ("E", 1), ("s", 3), ("u", 2), ("w", 3), ("d", 1), ("l", 1)] {
        rig.say(ANNA, letter);
        assert_eq!(rig.data(ANNA)["id"], room, "{letter}");
    }
    assert!(rig.refused(ANNA, "n\né").starts_with("Unknown command"));
    assert!(read("1\n1\nRét.\nleiras-vege\ne 1\niranyok-vege\n").is_err());
}

#[test]
fn a_newcomer_starts_where_there_is_a_way_out() {
    let room = |id, exits| format!("{id}\nOdú.\nleiras-vege\n{exits}iranyok-vege\n");
    let map = format!("3\n{}{}{}", room(1, ""), room(2, "le 1\n"), room(3, "fel 3\n"));
    for seed in 0..20 {
        let labyrinth = Labyrinth::new(read(&map).unwrap(), Settings::default(), Seed::from_number(seed)).unwrap();
        assert_eq!(Rig::around(labyrinth).data(ANNA)["id"], 2);
    }
}
