use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Post, Role, Write};
use liget_engine::table::Plan;
use liget_engine::{ErrorCode, Format, Lang, Name, Render, Result, Room, Seat, SeatSet, Seed, Style, Want};
use liget_events::{Event, News, Order, Request};
use serde_json::Value;

pub const HOST: u64 = 1000;
const JSON: Style = Style { lang: Lang::En, format: Format::Json(Want::DEFAULT), color: false };

pub struct Hall {
    pub event: Event,
    now: Duration,
    stored: (String, Vec<String>),
    /// Those whose game runs, each with its players.
    pub tables: BTreeMap<String, Vec<u64>>,
    /// Those whose game is over.
    records: HashMap<String, SeatSet>,
    /// Who is connected, with what they have been sent.
    pub inboxes: BTreeMap<u64, Vec<Value>>,
    /// Whether the inboxes stay empty, which is much quicker.
    pub is_deaf: bool,
    pub is_disk_full: bool,
    pub is_erased: bool,
    is_closed: bool,
}

pub fn order(words: &str, seed: u64) -> Result<Order> {
    Order::parse(words, Lang::En, Seed::from_number(seed), |words| {
        let (game, options) = words.split_once(' ').unwrap_or((words, ""));
        Plan::from_hall_words(liget_games::find(game).unwrap(), Lang::En, options)
    })
}

impl Hall {
    /// With this many entrants, who are called P0, P1 and so on.
    pub fn new(words: &str, entrants: u64) -> Self {
        Self::seeded(words, None, entrants, 1)
    }

    pub fn seeded(words: &str, list: Option<&str>, entrants: u64, seed: u64) -> Self {
        let list = list.map(|list| liget_lists::questions("list", list.as_bytes()).unwrap().items);
        let event = Event::new("CODE".into(), order(words, seed).unwrap().finish(list).unwrap(), PersonId(HOST));
        let (stored, tables, records, inboxes) = Default::default();
        let mut hall = Self {
            event,
            now: Duration::ZERO,
            stored,
            tables,
            records,
            inboxes,
            is_deaf: false,
            is_disk_full: false,
            is_erased: false,
            is_closed: false,
        };
        hall.enter(HOST, "Host", Role::Spectator).unwrap();
        (0..entrants).for_each(|who| hall.join(who).unwrap());
        hall
    }

    pub fn join(&mut self, who: u64) -> Result<()> {
        self.enter(who, &format!("P{who}"), Role::Player)
    }

    pub fn enter(&mut self, who: u64, name: &str, role: Role) -> Result<()> {
        let was_here = self.inboxes.insert(who, Vec::new()).is_some();
        let person = Person::new(PersonId(who), Name::new(name).ok());
        self.input(Input::Enter { person, role }).inspect_err(|_| _ = (!was_here).then(|| self.inboxes.remove(&who)))
    }

    pub fn drop_out(&mut self, who: u64) {
        self.inboxes.remove(&who);
        let _ = self.input(Input::Away { who: PersonId(who) });
    }

    pub fn say(&mut self, who: u64, text: &str) -> Result<()> {
        self.input(Input::Line { who: PersonId(who), text: text.into(), ask: None })
    }

    #[track_caller]
    pub fn refused(&mut self, who: u64, text: &str) -> ErrorCode {
        self.say(who, text).unwrap_err().code
    }

    #[track_caller]
    pub fn order(&mut self, words: &str) {
        self.say(HOST, &format!("/event {words}")).unwrap();
    }

    pub fn input(&mut self, input: Input) -> Result<()> {
        self.run(|event, now, out| event.handle(now, input, out))
    }

    pub fn post(&mut self, news: &News) {
        let _ = self.run(|event, now, out| event.on_post(now, &Post::new(news), out));
    }

    /// `winner` is a seat's index, or `None` for a draw.
    pub fn finish(&mut self, table: &str, winner: Option<usize>) {
        let winners = self.finish_unheard(table, winner);
        self.post(&News::GameOver { table: table.into(), winners });
    }

    pub fn finish_unheard(&mut self, table: &str, winner: Option<usize>) -> SeatSet {
        self.tables.remove(table).unwrap();
        *self.records.entry(table.to_owned()).or_insert(winner.map(Seat::from_index).into_iter().collect())
    }

    /// Each running game ends as `winner` says of its players.
    pub fn finish_all(&mut self, mut winner: impl FnMut(&[u64]) -> Option<usize>) {
        self.tables.clone().into_iter().for_each(|(table, players)| self.finish(&table, winner(&players)));
    }

    pub fn wait(&mut self, seconds: f64) {
        let end = self.now + Duration::from_secs_f64(seconds);
        for ticks in 0.. {
            let Some(due) = self.event.next_tick().filter(|due| *due <= end && !self.is_closed) else { break };
            assert!(ticks < 1000, "it keeps asking for ticks");
            self.now = self.now.max(due);
            let _ = self.input(Input::Tick);
        }
        self.now = end;
    }

    /// Nobody is connected afterwards.
    pub fn restart(&mut self) {
        (self.event, self.now) = (self.stored_event(), Duration::ZERO);
        self.inboxes.clear();
        self.wait(0.0);
    }

    pub fn stored_event(&self) -> Event {
        Event::restore("CODE", &self.stored.0, &self.stored.1).unwrap()
    }

    /// It changes when games are paired, and when the event ends.
    pub fn progress(&self) -> (usize, usize) {
        (self.stored.1.iter().filter(|line| line.contains("paired")).count(), self.stored.0.len())
    }

    /// As the store has it, which must be as the room has it.
    pub fn report(&self) -> Value {
        let report = self.stored_event().report(Lang::En);
        assert_eq!(report, self.event.report(Lang::En));
        serde_json::from_str(&report).unwrap()
    }

    #[track_caller]
    pub fn last(&self, who: u64, kind: &str) -> &Value {
        self.inboxes[&who].iter().rfind(|message| message["type"] == kind).unwrap()
    }

    /// "1 P0 2, 2 P1 0.5".
    pub fn standings(&self) -> String {
        let report = self.report();
        let row =
            |it: &Value| format!("{} {} {}", it["rank"], it["name"].as_str().unwrap(), it["points"].as_f64().unwrap());
        Vec::from_iter(report["standings"].as_array().unwrap().iter().map(row)).join(", ")
    }

    fn run(&mut self, act: impl FnOnce(&mut Event, Duration, &mut Effects) -> Result<()>) -> Result<()> {
        let mut out = Effects::default();
        let answer = act(&mut self.event, self.now, &mut out);
        for write in out.take_writes() {
            match write {
                _ if self.is_disk_full => {
                    self.event.revert();
                    return Err(ErrorCode::NotStored.because("full".into()));
                }
                Write::Append(line) => self.stored.1.push(line),
                Write::Replace(base) => self.stored = (base, Vec::new()),
                _ => {}
            }
        }
        let requests = self.event.settle();
        for effect in out.drain() {
            match effect {
                Effect::Send { to, message } if !self.is_deaf => {
                    let mut lines = String::new();
                    message.render(JSON, &mut lines);
                    let inboxes = self.inboxes.iter_mut().filter(|(who, _)| to.includes(PersonId(**who)));
                    inboxes.for_each(|(_, inbox)| inbox.extend(lines.lines().map(|it| it.parse::<Value>().unwrap())));
                }
                Effect::Close => self.is_closed = true,
                Effect::Dismiss(who) => _ = self.inboxes.remove(&who.0),
                _ => {}
            }
        }
        requests.iter().for_each(|request| self.serve(request.read().unwrap()));
        answer
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Play { fixture, is_new, .. } => match self.records.get(&*fixture.table) {
                Some(&winners) => self.post(&News::GameOver { table: fixture.table, winners }),
                None => {
                    let players = fixture.players.iter().map(|person| person.id.0).collect();
                    let before = self.tables.insert(fixture.table.to_string(), players);
                    assert!(!is_new || before.is_none(), "a table is opened twice");
                }
            },
            Request::Gather(_) => {}
            Request::Stop(table) => _ = self.tables.remove(&*table),
            Request::Pair(round) => self.post(&round.pair()),
            Request::Erase(_) => self.is_erased = true,
        }
    }
}
