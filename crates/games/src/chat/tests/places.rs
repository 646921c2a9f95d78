use liget_engine::room::Write;
use liget_engine::{Chance, Seed};

use super::*;
use crate::testkit::stored;

const ANNA: PersonId = PersonId(u64::MAX - 7);

/// A hall's chat with a clock, and all that it has written.
struct Rig {
    chat: Chat,
    now: Duration,
    writes: Vec<Write>,
}

impl Rig {
    /// Anna is in the kitchen.
    fn new() -> Self {
        let chat = Chat::in_hall(None).unwrap().storing_places();
        let mut rig = Self { chat, now: Duration::ZERO, writes: Vec::new() };
        rig.enter(ANNA, Role::Player);
        rig.say(ANNA, "/room konyha");
        rig
    }

    fn reopened(&self) -> Chat {
        let (base, journal) = stored(&self.writes);
        Chat::in_hall(Some((base, &journal))).unwrap()
    }

    fn moved_to_another_node(&self) -> Self {
        Self { chat: self.reopened().storing_places(), now: Duration::ZERO, writes: self.writes.clone() }
    }

    fn feed(&mut self, input: Input) -> Vec<Effect> {
        let mut out = Effects::default();
        let _ = self.chat.handle(self.now, input, &mut out);
        self.writes.extend(out.take_writes());
        out.drain().collect()
    }

    fn enter(&mut self, id: PersonId, role: Role) -> Vec<Effect> {
        self.feed(Input::Enter { person: Person::new(id, None), role })
    }

    fn say(&mut self, who: PersonId, text: &str) -> Vec<Effect> {
        self.feed(Input::Line { who, text: text.to_owned(), ask: None })
    }

    fn wait(&mut self, seconds: u64) -> Vec<Effect> {
        let (until, mut effects) = (self.now + Duration::from_secs(seconds), Vec::new());
        while let Some(due) = self.chat.next_tick().filter(|due| *due <= until) {
            self.now = due;
            effects.extend(self.feed(Input::Tick));
        }
        self.now = until;
        effects
    }

    fn mentions_anna(&self) -> bool {
        format!("{:?}", stored(&self.writes)).contains(&ANNA.0.to_string())
    }
}

fn spots(chat: &Chat) -> Vec<Option<Spot>> {
    (1..=6).map(|id| chat.spot(PersonId(id))).collect()
}

#[test]
fn a_restore_after_any_step_finds_the_same_rooms_and_a_failed_step_leaves_no_trace() {
    let (mut rig, mut chance) = (Rig::new(), Chance::new(Seed::from_number(1)));
    let state = |chat: &Chat| {
        let topics = Vec::from_iter(chat.topics.iter().map(|topic| (topic.people.clone(), topic.last_speaker)));
        (spots(chat), topics, Vec::from_iter(chat.people.keys().copied()))
    };
    for step in 0..3000 {
        let (who, before, written) = (PersonId(1 + chance.below(6) as u64), state(&rig.chat), rig.writes.len());
        match chance.below(10) {
            _ if !rig.chat.people.contains_key(&who) => {
                rig.enter(who, *chance.pick(&[Role::Player, Role::Returning]).unwrap())
            }
            0 => rig.feed(Input::Away { who }),
            _ => rig.say(who, chance.pick(&["/room kert", "konyha", "/room konyha", "hi", "/leave"]).unwrap()),
        };
        if rig.writes.len() > written && chance.percent(15) {
            rig.writes.truncate(written);
            rig.chat.revert();
            assert_eq!(state(&rig.chat), before, "step {step}");
        }
        rig.wait(if chance.percent(5) { 200 } else { 1 });
        assert_eq!(spots(&rig.reopened()), spots(&rig.chat), "step {step}");
        if chance.percent(2) {
            rig = rig.moved_to_another_node();
        }
    }
}

#[test]
fn words_write_nothing_and_the_journal_is_bounded() {
    let mut rig = Rig::new();
    rig.say(ANNA, "Szia!");
    assert_eq!(rig.writes.len(), 1);
    (0..5000).for_each(|step| _ = rig.say(ANNA, ["/room kert", "/room konyha"][step % 2]));
    assert!(rig.writes.len() == 5001 && stored(&rig.writes).1.len() < 1200);
}

#[test]
fn a_crowd_comes_back_whole_quietly_and_without_a_write() {
    let (mut rig, crowd) = (Rig::new(), (1..=1200).map(PersonId));
    for who in crowd.clone() {
        rig.enter(who, Role::Player);
        rig.say(who, "kert");
    }
    let mut back = rig.moved_to_another_node();
    let effects = Vec::from_iter(crowd.rev().flat_map(|who| back.enter(who, Role::Returning)));
    assert_eq!((effects.len(), back.writes.len()), (1200, rig.writes.len()));
    assert!(read_by(1200, &effects).is_empty() && !back.wait(1).is_empty());
    assert_eq!(read_by(1200, &back.say(PersonId(1), "Szia!")), "<2. vendég> Szia!\n");
}

#[test]
fn an_erasure_removes_a_place_whether_its_person_is_there_or_not() {
    let (rig, erasure) = (Rig::new(), Renaming { who: ANNA, name: Name::new("X").unwrap(), is_erasure: true });
    assert_eq!(rig.reopened().data_of(ANNA), serde_json::json!({"room": "konyha", "number": 1}));
    for mut rig in [rig.moved_to_another_node(), rig] {
        assert!(rig.mentions_anna());
        let mut out = Effects::default();
        rig.chat.replace_name(rig.now, &erasure, &mut out).unwrap();
        rig.writes.extend(out.take_writes());
        assert!(!rig.mentions_anna() && rig.chat.data_of(ANNA).is_null());
    }
}

#[test]
fn a_single_hall_removes_stored_places_and_then_writes_nothing() {
    let mut rig = Rig::new();
    rig.chat = rig.reopened();
    rig.wait(0);
    assert!(!rig.mentions_anna() && rig.chat.spot(ANNA).is_some());
    (rig.chat, rig.writes) = (rig.reopened(), Vec::new());
    rig.enter(ANNA, Role::Player);
    rig.say(ANNA, "kert");
    rig.feed(Input::Away { who: ANNA });
    assert!(rig.writes.is_empty() && rig.chat.next_tick().is_none());
}

#[test]
fn damage_is_refused_and_a_room_that_is_no_more_is_passed_over() {
    assert!(Chat::in_hall(Some(("{", &[]))).is_err());
    let chat = Chat::in_hall(Some((r#"{"people":{"1":{"room":"pince","number":1}}}"#, &[]))).unwrap();
    assert_eq!(chat.spot(PersonId(1)), None);
}
