use super::*;

const EDIT: &str = "uj-helyszin 99\nPadlás.\nleiras-vege";

impl Rig {
    fn hall() -> Self {
        Self::around(Labyrinth::in_hall(None, Seed::from_number(1)).unwrap())
    }

    fn deposit(&mut self, who: PersonId) {
        self.drop_gold(self.labyrinth.players[&who].at, 1);
        self.say(who, "take gold\nput gold");
    }

    pub(super) fn stored(&self) -> (&str, Vec<String>) {
        stored(&self.writes)
    }

    fn restarted(&self) -> Self {
        let (base, journal) = self.stored();
        Self::around(Labyrinth::in_hall(Some((base, &journal)), Seed::from_number(2)).unwrap())
    }

    fn fail_last_write(&mut self) {
        self.writes.pop();
        self.labyrinth.revert();
    }
}

#[test]
fn edits_and_chests_come_back_and_a_chest_is_a_persons() {
    let mut rig = Rig::hall();
    rig.enter(BELA, "Béla").unwrap();
    rig.deposit(BELA);
    rig.say(ADMIN, &format!("{EDIT}\nuj-irany 99 le 1"));
    rig.deposit(BELA);
    rig.feed(Input::Refresh { person: Person::new(BELA, Name::new("Cili").ok()) }).unwrap();
    rig.wait(0);

    let mut back = rig.restarted();
    assert_eq!(back.map(), rig.map());
    back.enter(PersonId(9), "Cili").unwrap();
    assert!(
        back.say(PersonId(9), "eredmeny\ntoplista")
            .ends_with("0 arany található.\nA leggazdagabbak:\n1. Cili: 2 arany\n")
    );
    back.enter(BELA, "Béla").unwrap();
    assert_eq!(back.data(BELA)["chest"], serde_json::json!({"room": rig.labyrinth.players[&BELA].at, "gold": 2}));
}

#[test]
fn an_unedited_world_follows_the_built_in_map() {
    let mut rig = Rig::hall();
    rig.deposit(ANNA);
    assert!(rig.stored().0.starts_with(r#"{"map":null"#));
    rig.say(ADMIN, &format!("{EDIT}\nvisszavon"));
    assert!(rig.stored().0.starts_with(r#"{"map":null"#) && rig.stored().1.is_empty());

    let in_a_lost_room = r#"{"map":null,"chests":[{"owner":{"person":1},"name":"Anna","at":777,"gold":3}]}"#;
    rig.writes.push(Write::Replace(in_a_lost_room.into()));
    assert_eq!(rig.restarted().data(ANNA)["chest"]["gold"], 3);
}

#[test]
fn the_journal_is_bounded() {
    let mut rig = Rig::hall();
    (0..2500).for_each(|_| rig.deposit(ANNA));
    assert!(rig.stored().1.len() < 1200 && rig.writes.iter().filter(|it| matches!(it, Write::Replace(_))).count() < 5);
    assert_eq!(rig.restarted().data(ANNA)["chest"]["gold"], 2500);
}

#[test]
fn a_failed_write_leaves_no_trace() {
    let mut rig = Rig::hall();
    rig.deposit(ANNA);
    rig.fail_last_write();
    rig.say(ADMIN, EDIT);
    rig.fail_last_write();
    rig.say(ANNA, "put gold");
    let back = rig.restarted();
    assert!(back.data(ANNA)["chest"]["gold"] == 1 && back.labyrinth.world.is_park());
}

#[test]
fn damage_is_refused() {
    let journal = [r#"{"edit":{"remove":{"id":777}}}"#.to_owned()];
    for stored in [("{", &journal[..0]), (r#"{"map":null,"chests":[]}"#, &journal[..])] {
        assert!(Labyrinth::in_hall(Some(stored), Seed::from_number(1)).is_err());
    }
}

#[test]
fn someone_is_what_they_last_entered_as() {
    let mut rig = Rig::hall();
    rig.enter(ADMIN, "Gazda").unwrap();
    rig.refused(ADMIN, "helyszinek");
    rig.feed(Input::Enter { person: Person::new(ANNA, None), role: Role::Admin }).unwrap();
    assert!(rig.say(ANNA, "jatekosok").starts_with("Gazda"));
}

#[test]
fn a_lost_connection_keeps_place_gold_and_map_for_a_while() {
    let mut rig = Rig::hall();
    rig.say(ADMIN, "leny-torlese Magpie\nleny-torlese Bogey");
    let start = rig.labyrinth.players[&ANNA].at;
    rig.say(ADMIN, &format!("{EDIT}\nuj-irany {start} fel 99"));
    rig.drop_gold(99, 1);
    rig.say(ANNA, "fel\ntake gold");
    rig.feed(Input::Away { who: ANNA }).unwrap();
    rig.wait(4 * 60);
    rig.enter(ANNA, "Anna").unwrap();
    let room = rig.data(ANNA);
    assert!(room["id"] == 99 && room["carrying"] == true && room["chest"]["room"] == start, "{room}");
    assert!(rig.labyrinth.players[&ANNA].explored.contains(start));

    rig.feed(Input::Away { who: ANNA }).unwrap();
    rig.wait(5 * 60);
    rig.enter(ANNA, "Anna").unwrap();
    assert!(rig.data(ANNA)["carrying"] == false && rig.labyrinth.sites[&99].gold > 0);
}

#[test]
fn creatures_come_back_unless_their_write_failed() {
    let mut rig = Rig::hall();
    rig.say(ADMIN, "uj-leny Törpe 5 Bú!\nleny-torlese Bogey");
    assert_eq!(rig.all_data(ADMIN, "done").len(), 2);
    rig.say(ADMIN, "uj-leny Manó 5 Hi!");
    rig.fail_last_write();
    for mut rig in [rig.restarted(), rig] {
        let list = rig.say(ADMIN, "lenyek");
        assert!(list.lines().count() == 2 && list.contains("Törpe") && list.contains("Bú!"), "{list}");
    }
}

#[test]
fn a_way_back_is_made_or_refused_with_its_reason() {
    let mut rig = Rig::quiet();
    rig.say(ADMIN, "way-back 1 north");
    assert_eq!(rig.labyrinth.world.place(2).unwrap().exit(direction::Direction::South), Some(1));
    assert!(rig.refused(ADMIN, "uj-irany 1 kelet 2\nvisszaut 1 kelet").contains("leads to room 3"));
}
