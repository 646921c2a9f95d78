//! A table, with a stand-in for the hall around it.

use std::time::Duration;

use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Role, To, Write};
use liget_engine::table::{Job, Listing, Plan, Policy, Reason, Record, Thought};
use liget_engine::{
    AnyGame, Chance, Effort, ErrorCode, Format, Lang, Level, Message, Render, Room, Seat, Seed, Style, Table, Want,
};
use serde_json::Value;

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_hours(1);
pub const DAY: Duration = Duration::from_hours(24);
/// Rules and seats that a game's default options do not reach.
pub const VARIANTS: [(&str, &str); 7] = [
    ("kinevet", "--rules full"),
    ("kinevet", "--rules full --players 4"),
    ("makao", "--players 6"),
    ("huszonegy", "--players 6"),
    ("erme", "--players 8"),
    ("rulett", "--players 8"),
    ("kviz", "--players 8"),
];

type Listener = Box<dyn FnMut(&To, &Message)>;

pub struct Bench {
    pub table: Table,
    pub now: Duration,
    /// The date when `now` was zero.
    pub opened_on: u64,
    /// Who has been called, and why.
    pub calls: Vec<(u64, Reason)>,
    pub is_disk_full: bool,
    pub is_closed: bool,
    pub jobs: Vec<Job>,
    pub records: Vec<Record>,
    /// The base and the journal.
    pub stored: Option<(String, Vec<String>)>,
    /// The last state that each person was sent, from person 1.
    pub states: [Value; 3],
    pub last_log: Value,
    /// The last that the lobby was given.
    pub listing: Option<Listing>,
    /// Hears of every message.
    pub on_send: Listener,
}

impl Bench {
    /// `/new WORDS`, with the first `people` seated.
    pub fn new(words: &str, people: u64) -> Self {
        let (game, options) = words.split_once(' ').unwrap_or((words, ""));
        let plan = Plan::from_hall_words(liget_games::find(game).unwrap(), Lang::En, options).unwrap();
        Self::planned(plan, people)
    }

    /// Connect Four with these options, after both first moves, so that clocks and ratings count.
    pub fn under_way(options: &str) -> Self {
        let mut bench = Self::new(&format!("negyes {options}"), 2);
        bench.say(1, "1").say(2, "1");
        bench
    }

    /// With easy bots in all seats but the first. Nobody has sat down.
    pub fn against_bots(game: &'static dyn AnyGame, options: &str, seed: u64) -> Self {
        let mut plan = Plan::from_hall_words(game, Lang::Hu, options).unwrap();
        (plan.bots, plan.level) = (plan.options.players() - 1, Level::Easy);
        Self::around(Table::new("TEST", plan, Policy::Hall, Seed::from_number(seed)).unwrap())
    }

    pub fn planned(plan: Plan, people: u64) -> Self {
        let table = Table::new("TEST", plan, Policy::Hall, Seed::from_number(1)).unwrap();
        let mut bench = Self::around(table.with_catalogue(liget_games::find));
        (1..=people).for_each(|person| bench.enter(person).unwrap());
        bench
    }

    pub fn around(table: Table) -> Self {
        let (now, jobs, records, states, last_log, listing) = Default::default();
        let on_send = Box::new(|_: &To, _: &Message| {});
        Self {
            table,
            now,
            opened_on: 1_800_000_000,
            calls: Vec::new(),
            is_disk_full: false,
            is_closed: false,
            jobs,
            records,
            stored: None,
            states,
            last_log,
            listing,
            on_send,
        }
    }

    /// As a new process would find it.
    pub fn restarted(&self) -> Self {
        let (base, journal) = self.stored.as_ref().unwrap();
        Self {
            stored: self.stored.clone(),
            opened_on: self.date(),
            ..Self::around(Table::restore("TEST", base, journal, liget_games::find).unwrap())
        }
    }

    pub fn date(&self) -> u64 {
        self.opened_on + self.now.as_secs()
    }

    pub fn enter(&mut self, person: u64) -> Result<(), ErrorCode> {
        self.handle(Input::Enter { person: Person::new(PersonId(person), None), role: Role::Player })
    }

    pub fn watch(&mut self, person: u64) -> &mut Self {
        self.handle(Input::Enter { person: Person::new(PersonId(person), None), role: Role::Spectator }).unwrap();
        self
    }

    pub fn lose(&mut self, person: u64) {
        self.handle(Input::Away { who: PersonId(person) }).unwrap();
    }

    pub fn try_line(&mut self, person: u64, text: &str) -> Result<(), ErrorCode> {
        self.handle(Input::Line { who: PersonId(person), text: text.to_owned(), ask: None })
    }

    #[track_caller]
    pub fn say(&mut self, person: u64, text: &str) -> &mut Self {
        self.try_line(person, text).unwrap();
        self
    }

    /// What the person would be shown now.
    pub fn look(&mut self, person: u64) -> Value {
        self.say(person, "/board").states[person as usize - 1].clone()
    }

    /// The texts of the person's `/log`.
    pub fn log(&mut self, person: u64) -> Vec<String> {
        let entries = self.say(person, "/log").last_log["entries"].as_array().unwrap();
        entries.iter().map(|entry| entry["text"].as_str().unwrap().to_owned()).collect()
    }

    pub fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.now + time;
        while let Some(due) = self.table.next_tick().filter(|due| *due <= end && !self.is_closed) {
            self.now = due.max(self.now);
            let _ = self.handle(Input::Tick);
        }
        self.now = end;
        self
    }

    pub fn let_bots_move(&mut self) {
        while let Some(job) = self.jobs.pop() {
            self.take(job.run(Duration::MAX));
        }
    }

    /// Person 1 plays as an easy bot would, against the bots. Returns whether the game has ended.
    pub fn play(&mut self, steps: usize) -> bool {
        while self.table.moves().count() < steps && !self.table.to_move().is_empty() {
            if let Some(job) = self.jobs.pop() {
                self.take(job.run(Duration::MAX));
                continue;
            }
            let seat = Seat::try_from(self.states[0]["seat"].as_u64().unwrap() as u8).unwrap();
            let mut chance = Chance::new(Seed::from_number(self.table.moves().count() as u64));
            let line = self.table.view_of(seat).unwrap().suggest(Effort::new(Level::Easy, Duration::ZERO), &mut chance);
            self.say(1, line.as_deref().unwrap_or("/resign"));
        }
        self.table.to_move().is_empty()
    }

    pub fn take(&mut self, thought: Thought) {
        let _ = self.handle(Input::Thought(thought));
    }

    fn handle(&mut self, input: Input) -> Result<(), ErrorCode> {
        let mut effects = Effects::default();
        self.table.set_date(self.date());
        let answer = self.table.handle(self.now, input, &mut effects);
        let writes = effects.take_writes();
        if self.is_disk_full && !writes.is_empty() {
            self.table.revert();
            return Err(ErrorCode::NotStored);
        }
        writes.into_iter().for_each(|write| self.store(write));
        self.calls.extend(effects.take_calls().map(|call| (call.who.0, call.reason)));
        effects.drain().for_each(|effect| self.carry_out(effect));
        answer.map_err(|refusal| refusal.code)
    }

    fn store(&mut self, write: Write) {
        match write {
            Write::Replace(base) => self.stored = Some((base, Vec::new())),
            Write::Append(line) => self.stored.as_mut().unwrap().1.push(line),
            Write::Archive(record) => self.records.push(Record::from_json(&record.to_json()).unwrap()),
            Write::Forget => self.stored = None,
            Write::Seat(_) | Write::Shelve(_) => {}
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Send { to, message } => {
                (self.on_send)(&to, &message);
                let json = as_json(&message);
                for (person, state) in (1..).zip(&mut self.states) {
                    if json["type"] == "state" && to.includes(PersonId(person)) {
                        state.clone_from(&json);
                    }
                }
                if json["type"] == "log" {
                    self.last_log = json;
                }
            }
            Effect::Publish(listing) => self.listing = Some(listing),
            Effect::Think(job) => self.jobs.push(job),
            Effect::Close => self.is_closed = true,
            _ => {}
        }
    }
}

pub fn as_json(message: &impl Render) -> Value {
    let mut json = String::new();
    message.render(Style { lang: Lang::En, format: Format::Json(Want::DEFAULT), color: false }, &mut json);
    serde_json::from_str(&json).unwrap_or_default()
}
