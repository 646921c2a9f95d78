use serde_json::{Value, json};

use super::*;

impl Rig {
    fn storing() -> Self {
        Self::around(Labyrinth::in_hall(None, Seed::from_number(1)).unwrap().storing_places())
    }

    fn reopened(&self) -> Labyrinth {
        let (base, journal) = self.stored();
        Labyrinth::in_hall(Some((base, &journal)), Seed::from_number(2)).unwrap()
    }

    fn moved_to_another_node(&self) -> Self {
        Self { writes: self.writes.clone(), ..Self::empty(self.reopened().storing_places()) }
    }

    fn come_as(&mut self, id: PersonId, role: Role) -> Result<()> {
        self.feed(Input::Enter { person: Person::new(id, Name::new(&format!("P{}", id.0)).ok()), role })
    }

    fn erase(&mut self, who: PersonId) {
        let (renaming, mut out) =
            (Renaming { who, name: Name::new("X").unwrap(), is_erasure: true }, Effects::default());
        self.labyrinth.replace_name(self.now, &renaming, &mut out).unwrap();
        self.writes.extend(out.take_writes());
    }

    fn mentions(&self, who: PersonId) -> bool {
        let (base, journal) = self.stored();
        format!("{base}{journal:?}").split(|c: char| !c.is_ascii_digit()).any(|it| it == who.0.to_string())
    }
}

const CILI: PersonId = PersonId(u64::MAX - 7);

fn people(labyrinth: &Labyrinth) -> Vec<Value> {
    let data = (1..=6).map(|id| labyrinth.data_of(PersonId(id)));
    data.map(|it| json!([it["place"], it["gold"].as_u64().unwrap_or_default()])).collect()
}

fn floors(labyrinth: &Labyrinth) -> Value {
    let piles = labyrinth.sites.iter().filter(|(_, site)| site.gold > 0);
    json!(std::collections::BTreeMap::from_iter(piles.map(|(room, site)| (room, site.gold))))
}

/// Who is inside, by each of the lists that say so.
fn present(labyrinth: &Labyrinth) -> [Vec<PersonId>; 4] {
    let standing = labyrinth.sites.iter().flat_map(|(room, site)| {
        site.players.iter().map(|(who, _)| *who).inspect(|who| assert_eq!(labyrinth.players[who].at, *room))
    });
    let mut lists: [Vec<_>; 4] = [
        labyrinth.players.keys().copied().collect(),
        labyrinth.names.values().copied().collect(),
        standing.collect(),
        labyrinth.admins.keys().copied().collect(),
    ];
    lists.iter_mut().for_each(|list| list.sort());
    lists
}

#[test]
fn a_restore_after_any_step_finds_the_same_places_and_a_failed_step_leaves_no_trace() {
    const LINES: [&str; 14] =
        ["n", "s", "e", "w", "u", "d", "take", "take", "put", "put", "say hi", "look", "kick P4", "quit"];
    for seed in 0..3 {
        let (mut rig, mut chance) = (Rig::storing(), Chance::new(Seed::from_number(seed)));
        for step in 0..700 {
            let who = PersonId(1 + chance.below(6) as u64);
            if chance.percent(20) {
                rig.labyrinth.players.get(&who).map(|it| it.at).inspect(|room| rig.labyrinth.drop_gold(*room));
            }
            let state = |it: &Labyrinth| (people(it), floors(it), present(it));
            let (before, written) = (state(&rig.labyrinth), rig.writes.len());
            let _ = match chance.below(100) {
                0..12 => rig.come_as(who, Role::Player),
                12..14 => rig.come_as(who, Role::Admin),
                14..16 => rig.come_as(who, Role::Returning),
                16..19 => rig.feed(Input::Away { who }),
                _ => rig.try_lines(who, chance.pick(&LINES).unwrap()).map(drop),
            };
            if rig.writes.len() > written && chance.percent(15) {
                rig.writes.truncate(written);
                rig.labyrinth.revert();
                assert_eq!(state(&rig.labyrinth), before, "seed {seed}, step {step}");
            } else if rig.writes.len() > written {
                let (back, rooms) = (rig.reopened(), Labyrinth::list_creatures);
                assert_eq!(floors(&back), floors(&rig.labyrinth), "seed {seed}, step {step}");
                assert_eq!(rooms(&back).to_string(), rooms(&rig.labyrinth).to_string());
            }
            rig.wait(if chance.percent(2) { 200 } else { 1 });
            assert_eq!(people(&rig.reopened()), people(&rig.labyrinth), "seed {seed}, step {step}");
            if chance.percent(1) {
                rig = rig.moved_to_another_node();
            }
        }
    }
}

#[test]
fn a_crowd_comes_back_whole_quietly_and_without_a_write() {
    let (mut rig, crowd) = (Rig::storing(), (10..1210).map(PersonId));
    for who in crowd.clone() {
        rig.come_as(who, Role::Player).unwrap();
        rig.sent.clear();
    }
    let mut back = rig.moved_to_another_node();
    crowd.clone().for_each(|who| back.come_as(who, Role::Returning).unwrap());
    assert_eq!((back.sent.len(), back.writes.len()), (2 * 1200, rig.writes.len()));
    assert_eq!(back.heard(PersonId(10)), "");
    assert!(crowd.clone().all(|who| back.labyrinth.data_of(who) == rig.labyrinth.data_of(who)));
    let alone = back.data(PersonId(10));
    back.wait(1);
    assert!(alone["players"] == json!([]) && back.data(PersonId(10))["players"] != json!([]));
}

#[test]
fn an_admin_does_not_return_as_a_player() {
    let mut rig = Rig::storing();
    rig.come_as(ANNA, Role::Admin).unwrap();
    let mut back = rig.moved_to_another_node();
    for who in [ADMIN, ANNA] {
        assert_eq!(back.come_as(who, Role::Returning).unwrap_err().code, ErrorCode::NotFound);
        back.come_as(who, Role::Admin).unwrap();
        back.come_as(who, Role::Returning).unwrap();
        back.say(who, "rooms");
    }
    back.come_as(ANNA, Role::Player).unwrap();
    back.moved_to_another_node().come_as(ANNA, Role::Returning).unwrap();
}

#[test]
fn words_and_an_empty_labyrinth_write_nothing() {
    let mut rig = Rig::storing();
    let written = rig.writes.len();
    rig.say(ANNA, "say hi\nlook\nmap");
    rig.feed(Input::Away { who: ANNA }).unwrap();
    rig.wait(299);
    assert_eq!(rig.writes.len(), written);
    rig.wait(3600);
    assert!(rig.writes.len() == written + 1 && rig.reopened().data_of(ANNA).is_null());
}

#[test]
fn an_end_that_was_not_stored_is_stored_later() {
    let mut rig = Rig::storing().moved_to_another_node();
    rig.wait(300);
    rig.writes.pop();
    rig.labyrinth.revert();
    rig.wait(9);
    assert!(!rig.reopened().data_of(ANNA).is_null());
    rig.wait(1);
    assert!(rig.reopened().data_of(ANNA).is_null());
}

#[test]
fn a_deleted_room_takes_its_gold_with_it() {
    let mut rig = Rig::storing();
    rig.say(ADMIN, "new-room 98\nA.\nleiras-vege\nnew-room 99\nB.\nleiras-vege");
    rig.labyrinth.drop_gold(99);
    rig.enter(BELA, "Béla").unwrap();
    assert_eq!(floors(&rig.reopened()), json!({"99": 1}));
    rig.say(BELA, "quit");
    rig.say(ADMIN, "delete-room 99\nundo");
    assert_eq!(floors(&rig.reopened()), json!({}));
}

#[test]
fn an_erasure_removes_a_place_whether_its_player_is_there_or_not() {
    let mut rig = Rig::storing();
    rig.come_as(CILI, Role::Player).unwrap();
    assert_eq!(rig.reopened().data_of(CILI)["place"]["room"], rig.labyrinth.players[&CILI].at);
    for mut rig in [rig.moved_to_another_node(), rig] {
        assert!(rig.mentions(CILI));
        rig.erase(CILI);
        assert!(!rig.mentions(CILI) && rig.labyrinth.data_of(CILI).is_null());
        assert!(!rig.reopened().data_of(ANNA).is_null());
    }
}

#[test]
fn a_single_hall_opens_stored_places_and_removes_them() {
    let mut rig = Rig::storing();
    rig.come_as(CILI, Role::Player).unwrap();
    let mut single = Rig::empty(rig.reopened());
    single.wait(0);
    single.come_as(CILI, Role::Player).unwrap();
    assert_eq!(single.labyrinth.data_of(CILI), rig.labyrinth.data_of(CILI));
    single.say(CILI, "quit");
    single.wait(600);
    assert_eq!(single.writes, [Write::Replace(r#"{"map":null,"chests":[]}"#.into())]);
}

#[test]
fn what_a_single_hall_has_stored_opens() {
    let base = r#"{"map":null,"chests":[{"owner":{"person":1},"name":"Anna","at":2,"gold":3}]}"#;
    let rig = Rig::around(Labyrinth::in_hall(Some((base, &[])), Seed::from_number(1)).unwrap().storing_places());
    let data = rig.reopened().data_of(ANNA);
    assert!(data["gold"] == 3 && data["place"]["room"] == 2, "{data}");
}
