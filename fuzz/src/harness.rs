//! A room, with a mock server around it.

use std::time::Duration;

use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Role, Write};
use liget_engine::table::Job;
use liget_engine::{Format, Lang, Message, Name, Render, Room, Style, Want};

use crate::assert_harmless;

const EVERYTHING: Want = Want { legal: true, view: true, scene: true, text: true };
/// Bots take real time, so only a few of them get to think.
const MAX_BOT_JOBS: usize = 2;

pub struct Harness<R> {
    room: R,
    now: Duration,
    roles: Vec<Role>,
    absent: Vec<PersonId>,
    is_closed: bool,
    jobs: Vec<Job>,
    thoughts: usize,
    messages: usize,
    hint: Option<String>,
    /// The base and the journal.
    pub stored: Option<(String, Vec<String>)>,
}

impl<R: Room> Harness<R> {
    /// With a person for each role, numbered from 0.
    pub fn new(room: R, roles: Vec<Role>) -> Self {
        let everyone: Vec<_> = (0..roles.len() as u64).map(PersonId).collect();
        let (now, is_closed, jobs, thoughts, messages, hint, stored) = Default::default();
        let absent = everyone.clone();
        let mut harness = Self { room, now, roles, absent, is_closed, jobs, thoughts, messages, hint, stored };
        everyone.into_iter().for_each(|who| harness.enter(who));
        harness
    }

    /// A line's first character says who types the rest: `a` is person 0, `b` person 1, and so on round.
    pub fn perform(&mut self, script: &str) {
        for line in script.lines() {
            let mut characters = line.chars();
            let Some(speaker) = characters.next() else { continue };
            let who = PersonId(u64::from(speaker).abs_diff('a'.into()) % self.roles.len() as u64);
            self.enter(who);
            self.say(who, characters.as_str());
            self.now += Duration::from_secs(1);
            if self.room.next_tick().is_some_and(|due| due <= self.now) {
                self.handle(Input::Tick);
            }
            while let Some(job) = self.jobs.pop().filter(|_| self.thoughts < MAX_BOT_JOBS) {
                self.thoughts += 1;
                self.think(job);
            }
        }
    }

    /// Plays what a bot suggests to whoever is on turn, and returns that as a line of a script.
    pub fn follow_hint(&mut self) -> Option<String> {
        ('a'..).zip((0..self.roles.len() as u64).map(PersonId)).find_map(|(speaker, who)| {
            self.say(who, "/hint");
            let job = self.jobs.pop()?;
            self.think(job);
            let hint = self.hint.take()?;
            self.say(who, &hint);
            Some(format!("{speaker}{hint}\n"))
        })
    }

    fn enter(&mut self, who: PersonId) {
        let person = || Person::new(who, Name::new(&format!("Vendég {}", who.0)).ok());
        if self.absent.contains(&who)
            && self.handle(Input::Enter { person: person(), role: self.roles[who.0 as usize] })
        {
            self.absent.retain(|&other| other != who);
        }
    }

    fn say(&mut self, who: PersonId, text: &str) {
        if !self.absent.contains(&who) {
            self.handle(Input::Line { who, text: text.to_owned(), ask: None });
        }
    }

    fn think(&mut self, job: Job) {
        // A job that has waited long gets the least thinking time.
        self.handle(Input::Thought(job.run(Duration::MAX)));
    }

    /// Returns whether the room accepted it.
    fn handle(&mut self, input: Input) -> bool {
        if self.is_closed {
            return false;
        }
        let mut effects = Effects::default();
        let answer = self.room.handle(self.now, input, &mut effects);
        effects.drain().for_each(|effect| self.apply_effect(effect));
        answer.map_err(|refusal| self.render(&Message::Error(refusal))).is_ok()
    }

    fn apply_effect(&mut self, effect: Effect) {
        match effect {
            Effect::Send { to, message } => {
                if let Message::Hint(line) = &message {
                    self.render(&Message::hint(line.clone(), self.room.hint_in_words(&to, line)));
                    self.hint = Some(line.clone());
                }
                self.render(&message);
            }
            Effect::Store(Write::Replace(base)) => self.stored = Some((base, Vec::new())),
            Effect::Store(Write::Append(line)) => self.stored.get_or_insert_default().1.push(line),
            Effect::Think(job) => self.jobs.push(job),
            Effect::Dismiss(who) => self.absent.push(who),
            Effect::Close => self.is_closed = true,
            _ => {}
        }
    }

    /// The styles take turns, as rendering takes most of the time.
    fn render(&mut self, message: &Message) {
        self.messages += 1;
        let lang = Lang::ALL[self.messages % Lang::ALL.len()];
        let format = if self.messages.is_multiple_of(3) { Format::Json(EVERYTHING) } else { Format::Text };
        let mut lines = String::new();
        message.render(Style { lang, format, color: false }, &mut lines);
        assert_harmless(&lines);
        for line in lines.lines().filter(|_| format != Format::Text) {
            serde_json::from_str::<&serde_json::value::RawValue>(line).expect("each line is JSON");
        }
    }
}
