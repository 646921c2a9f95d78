//! A labyrinth with a clock that the tests turn, and what each person has been sent.

mod atlas;
mod editing;
mod hall;
mod maps;
mod places;
mod playing;

use liget_engine::room::{To, Write};
use liget_engine::{Document, Format, Lang, Name, Render, Style, Want};

use super::*;
use crate::testkit::stored;

const ANNA: PersonId = PersonId(1);
const BELA: PersonId = PersonId(2);
const ADMIN: PersonId = PersonId(3);

const MAP: &str = "3\n1\nRét.\nleiras-vege\neszak 2\ndel 3\niranyok-vege\n\
                   2\nErdő.\nSűrű.\n[en]\nA wood.\nleiras-vege\nkelet 1\nnyugat 3\niranyok-vege\n\
                   3\nGödör.\nleiras-vege\nfel 2\nle 1\niranyok-vege\n";

fn read(map: &str) -> Result<World> {
    World::read(&Document::decode("map.txt", map.as_bytes())?)
}

struct Rig {
    labyrinth: Labyrinth,
    now: Duration,
    sent: Vec<(To, liget_engine::Message)>,
    writes: Vec<Write>,
    dismissed: Vec<PersonId>,
    is_verbatim: bool,
}

impl Rig {
    /// Anna is in room 1, and an admin is on.
    fn new(map: &str, gold_every: Duration) -> Self {
        let settings = Settings { start: Some(1), gold_every, keeping: Keeping::File };
        Self::around(Labyrinth::new(read(map).unwrap(), settings, Seed::from_number(1)).unwrap())
    }

    fn around(labyrinth: Labyrinth) -> Self {
        let mut rig = Self::empty(labyrinth);
        rig.enter(ANNA, "Anna").unwrap();
        rig.feed(Input::Enter { person: Person::new(ADMIN, None), role: Role::Admin }).unwrap();
        rig
    }

    fn empty(labyrinth: Labyrinth) -> Self {
        let (now, sent, writes, dismissed, is_verbatim) = Default::default();
        Self { labyrinth, now, sent, writes, dismissed, is_verbatim }
    }

    fn quiet() -> Self {
        Self::new(MAP, Duration::ZERO)
    }

    fn feed(&mut self, input: Input) -> Result<()> {
        let mut effects = Effects::default();
        let answer = self.labyrinth.handle(self.now, input, &mut effects);
        for effect in effects.drain() {
            match effect {
                Effect::Send { to, message } => self.sent.push((to, message)),
                Effect::Store(write) => self.writes.push(write),
                Effect::Dismiss(who) => self.dismissed.push(who),
                Effect::Verbatim { is_on, .. } => self.is_verbatim = is_on,
                _ => panic!("a labyrinth has no other effects"),
            }
        }
        answer
    }

    fn enter(&mut self, id: PersonId, name: &str) -> Result<()> {
        self.sent.clear();
        self.feed(Input::Enter { person: Person::new(id, Name::new(name).ok()), role: Role::Player })
    }

    /// Only the last line may be refused. Returns what the sender reads.
    fn try_lines(&mut self, who: PersonId, lines: &str) -> Result<String> {
        self.sent.clear();
        let mut answer = Ok(());
        for line in lines.split('\n') {
            answer.unwrap();
            answer = self.feed(Input::Line { who, text: line.to_owned(), ask: None });
        }
        answer.map(|()| self.heard(who))
    }

    #[track_caller]
    fn say(&mut self, who: PersonId, lines: &str) -> String {
        self.try_lines(who, lines).unwrap()
    }

    /// The reason, in English.
    #[track_caller]
    fn refused(&mut self, who: PersonId, lines: &str) -> String {
        self.try_lines(who, lines).unwrap_err().to_string()
    }

    fn wait(&mut self, seconds: u64) {
        self.sent.clear();
        let until = self.now + Duration::from_secs(seconds);
        while let Some(due) = self.labyrinth.next_tick().filter(|due| *due <= until) {
            self.now = due;
            self.feed(Input::Tick).unwrap();
        }
        self.now = until;
    }

    fn rendered(&self, who: PersonId, lang: Lang, format: Format) -> String {
        let mut lines = String::new();
        for (_, message) in self.sent.iter().filter(|(to, _)| to.includes(who)) {
            message.render(Style { lang, format, color: false }, &mut lines);
        }
        lines
    }

    fn heard(&self, who: PersonId) -> String {
        self.rendered(who, Lang::Hu, Format::Text)
    }

    /// The last `room` message.
    #[track_caller]
    fn data(&self, who: PersonId) -> serde_json::Value {
        self.all_data(who, "room").pop().unwrap()
    }

    fn all_data(&self, who: PersonId, kind: &str) -> Vec<serde_json::Value> {
        let lines = self.rendered(who, Lang::En, Format::Json(Want::DEFAULT));
        let messages = lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        messages.filter(|message| message["type"] == kind).collect()
    }

    fn map(&self) -> String {
        self.labyrinth.world.to_string()
    }

    fn drop_gold(&mut self, room: RoomId, pieces: u32) {
        self.labyrinth.sites.entry(room).or_default().gold += pieces;
    }
}
