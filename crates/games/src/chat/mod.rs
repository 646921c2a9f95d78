//! A chat with a few rooms, in which people take turns to speak.

mod places;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use liget_engine::protocol::{ChatRoom, ServerMessage};
use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Renaming, Role, To};
use liget_engine::table::Policy;
use liget_engine::{
    ErrorCode, Format, Lang, Line, Message, Name, Refusal, Render, Result, Room, Style, Text, fold, messages, text,
};

use places::{Before, Spot};

use crate::absences::Absences;
use crate::journal::Journal;

messages!();

/// How many of a room's people are named to a newcomer.
const MAX_NAMED: usize = 50;

pub struct Chat {
    topics: Vec<Topic>,
    people: BTreeMap<PersonId, Member>,
    /// Whether someone may speak twice in a row.
    is_free: bool,
    policy: Policy,
    arrivals: u64,
    /// The topic that was last spoken in, and who had spoken there before.
    previous_turn: (usize, Option<PersonId>),
    absent: Absences<Spot>,
    now: Duration,
    journal: Journal,
    before: Option<Before>,
}

/// What people call a room of the chat.
struct Topic {
    name: Name,
    people: BTreeSet<PersonId>,
    last_speaker: Option<PersonId>,
}

#[derive(Clone)]
struct Member {
    /// `None` for a guest, who goes by their number.
    own_name: Option<Name>,
    /// That name's key, which each newcomer's is compared with.
    key: Option<String>,
    number: u64,
    /// Whether their number follows their name, to tell them from someone else.
    is_numbered: bool,
    /// An index into `topics`, once they have chosen.
    topic: Option<usize>,
}

impl Member {
    fn new(number: u64) -> Self {
        Self { own_name: None, key: None, number, is_numbered: false, topic: None }
    }

    fn spot(&self) -> Option<Spot> {
        Some(Spot { topic: self.topic?, number: self.number })
    }

    fn name(&self) -> Text {
        match &self.own_name {
            None => text!("guest", number = self.number),
            Some(name) if self.is_numbered => format!("{} #{}", name.as_str(), self.number).into(),
            Some(name) => name.into(),
        }
    }
}

impl Topic {
    fn audience(&self) -> To {
        To::Many(self.people.iter().copied().collect())
    }
}

impl Chat {
    pub const DEFAULT_ROOMS: &str = "kert,konyha";

    /// `rooms` are names separated by commas.
    pub fn new(rooms: &str, is_free: bool, policy: Policy) -> Result<Self> {
        let mut chat = Self {
            topics: Vec::new(),
            people: BTreeMap::new(),
            is_free,
            policy,
            arrivals: 0,
            previous_turn: (0, None),
            absent: Absences::default(),
            now: Duration::ZERO,
            journal: Journal::default(),
            before: None,
        };
        for name in rooms.split(',') {
            let name = Name::new(name)?;
            if name.as_str().contains(':') || chat.topic_called(name.as_str()).is_some() {
                return Err(Refusal::syntax(text!("bad-room-name", name = &name)));
            }
            chat.topics.push(Topic { name, people: BTreeSet::new(), last_speaker: None });
        }
        Ok(chat)
    }

    fn topic_called(&self, name: &str) -> Option<usize> {
        self.topics.iter().position(|topic| fold(topic.name.as_str()) == fold(name.trim()))
    }

    fn topic_of(&self, who: PersonId) -> Option<usize> {
        self.people.get(&who)?.topic
    }

    fn name_of(&self, who: PersonId) -> Text {
        self.people.get(&who).map_or_else(|| "".into(), Member::name)
    }

    fn admit(&mut self, person: &Person, role: Role, out: &mut Effects) {
        self.remember(person.id);
        let is_quiet = role == Role::Returning && self.journal.stores_places();
        if is_quiet
            && self.absent.is_restored(person.id)
            && let Some(spot) = self.absent.take(person.id)
        {
            return self.resume(person, spot, out);
        }
        if !self.people.contains_key(&person.id) {
            self.arrivals += 1;
            self.people.insert(person.id, Member::new(self.arrivals));
            if person.name.is_none() {
                out.notice(person.id, text!("welcome-guest", name = self.name_of(person.id)));
            }
            match self.people.keys().find(|who| **who != person.id) {
                _ if is_quiet => {}
                None => out.notice(person.id, text!("waiting")),
                Some(&first) if self.people.len() == 2 => {
                    out.notice(first, text!("company"));
                    self.offer_rooms_if_undecided(first, out);
                }
                Some(_) => {}
            }
        }
        if let Some(Spot { topic, .. }) = self.absent.take(person.id) {
            person.name.iter().for_each(|name| self.rename(person.id, name, out));
            return self.enter_room(person.id, topic, out);
        }
        self.refresh(person, out);
    }

    fn refresh(&mut self, person: &Person, out: &mut Effects) {
        if let Some(name) = &person.name {
            self.rename(person.id, name, out);
        }
        self.offer_rooms_if_undecided(person.id, out);
        out.send(person.id, self.overview(self.topic_of(person.id)));
    }

    fn rename(&mut self, who: PersonId, name: &Name, out: &mut Effects) {
        let is_numbered = self.could_pass_for_another(who, name);
        let Some(member) = self.people.get_mut(&who).filter(|member| member.own_name.as_ref() != Some(name)) else {
            return;
        };
        let old = member.name();
        (member.own_name, member.key, member.is_numbered) = (Some(name.clone()), Some(name.key()), is_numbered);
        if is_numbered {
            out.notice(who, text!("numbered", name = member.name()));
        }
        if let (Some(index), name) = (member.topic, member.name()) {
            out.notice(self.topics[index].audience(), text!("renamed", old, name));
            out.send(self.topics[index].audience(), self.overview(Some(index)));
        }
    }

    /// Also for a guest or a numbered person who is yet to come.
    fn could_pass_for_another(&self, who: PersonId, name: &Name) -> bool {
        let key = name.key();
        let guest = text!("guest", number = String::from_iter(key.chars().filter(char::is_ascii_digit)));
        let others = self.people.iter().filter(|(other, _)| **other != who);
        key.contains(" #")
            || Lang::ALL.iter().any(|&lang| fold(&guest.in_lang(lang)) == fold(&key))
            || others.filter_map(|(_, member)| member.key.as_ref()).any(|other| *other == key)
    }

    fn offer_rooms_if_undecided(&self, who: PersonId, out: &mut Effects) {
        if self.topic_of(who).is_none() {
            self.offer_rooms(who, out);
        }
    }

    fn offer_rooms(&self, who: PersonId, out: &mut Effects) {
        let lines = self.topics.iter().map(|topic| format!("{}:{}", topic.name.as_str(), topic.people.len()));
        out.notice(who, text!("rooms", list = Text::join(lines, "\n")));
    }

    fn on_line(&mut self, who: PersonId, line: &Line, out: &mut Effects) -> Result<()> {
        let wanted_room = line.folded().strip_prefix("szoba").and_then(|rest| rest.trim_start().strip_prefix(':'));
        match (line.command(), wanted_room, self.topic_of(who)) {
            (Some((command, rest)), ..) => return self.run_command(who, &command, rest, out),
            _ if line.content().is_empty() => {}
            _ if line.is(&["vege"]) && self.policy == Policy::Host => {
                out.notice(To::All, text!("ended", name = self.name_of(who)));
                out.push(Effect::Close);
            }
            _ if line.is(&["kilepek", "vege"]) => self.dismiss(who, out),
            (_, Some(""), _) => self.offer_rooms(who, out),
            (_, Some(name), _) => self.change_room(who, name, out)?,
            (_, None, None) => {
                self.change_room(who, line.folded(), out).map_err(|_| Refusal::syntax(text!("choose-first")))?;
            }
            (_, None, Some(topic)) => self.speak(who, topic, line.content(), out)?,
        }
        Ok(())
    }

    fn run_command(&mut self, who: PersonId, command: &str, rest: &str, out: &mut Effects) -> Result<()> {
        match command {
            "help" | "sugo" => out.notice(who, text!("help")),
            "room" | "szoba" if !rest.is_empty() => self.change_room(who, rest, out)?,
            "room" | "szoba" | "rooms" | "szobak" => self.offer_rooms(who, out),
            "say" | "mond" if rest.is_empty() => {}
            "say" | "mond" => {
                let topic = self.topic_of(who).ok_or_else(|| Refusal::syntax(text!("choose-first")))?;
                self.speak(who, topic, rest, out)?;
            }
            "leave" | "felallok" => self.dismiss(who, out),
            _ => return Err(Refusal::unknown_command(command)),
        }
        Ok(())
    }

    fn speak(&mut self, who: PersonId, index: usize, words: &str, out: &mut Effects) -> Result<()> {
        let (from, topic) = (self.name_of(who), &mut self.topics[index]);
        if !self.is_free && topic.people.len() > 1 && topic.last_speaker == Some(who) {
            return Err(ErrorCode::NotYourTurn.because(text!("wait-for-reply")));
        }
        self.previous_turn = (index, topic.last_speaker.replace(who));
        out.send(topic.audience(), Message::Chat { from, words: words.to_owned() });
        Ok(())
    }

    fn change_room(&mut self, who: PersonId, name: &str, out: &mut Effects) -> Result<()> {
        let index = self.topic_called(name).ok_or_else(|| {
            let rooms = Text::list(self.topics.iter().map(|topic| &topic.name));
            ErrorCode::NotFound.because(text!("no-such-room", name = Line::new(name).excerpt(), rooms))
        })?;
        self.remember(who);
        self.enter_room(who, index, out);
        Ok(())
    }

    fn enter_room(&mut self, who: PersonId, index: usize, out: &mut Effects) {
        if self.topic_of(who) != Some(index) {
            self.leave_room(who, out);
            out.notice(self.topics[index].audience(), text!("came-in", name = self.name_of(who)));
            self.topics[index].people.insert(who);
            // Anyone may greet a newcomer.
            self.topics[index].last_speaker = None;
            self.people.entry(who).and_modify(|member| member.topic = Some(index));
        }
        let topic = &self.topics[index];
        let others = topic.people.iter().filter(|other| **other != who).take(MAX_NAMED);
        let (others, count) = (Text::list(others.map(|other| self.name_of(*other))), topic.people.len() - 1);
        out.notice(who, text!("entered", room = &topic.name, count, others));
        self.update_programs(out);
    }

    fn leave_room(&mut self, who: PersonId, out: &mut Effects) {
        if let Some(index) = self.people.get_mut(&who).and_then(|member| member.topic.take()) {
            self.topics[index].people.remove(&who);
            out.notice(self.topics[index].audience(), text!("went-out", name = self.name_of(who)));
        }
    }

    fn dismiss(&mut self, who: PersonId, out: &mut Effects) {
        self.remember(who);
        self.remove(who, out);
    }

    /// Like leaving, but the hall keeps their room for a while.
    fn step_out(&mut self, who: PersonId, out: &mut Effects) {
        let spot = self.people.get(&who).and_then(Member::spot).filter(|_| self.policy == Policy::Hall);
        if let Some((oldest, _)) = spot.and_then(|spot| self.absent.keep(who, self.now, spot)) {
            self.journal.note_gone(oldest);
        }
        self.remove(who, out);
    }

    fn remove(&mut self, who: PersonId, out: &mut Effects) {
        out.push(Effect::Dismiss(who));
        self.leave_room(who, out);
        self.people.remove(&who);
        self.update_programs(out);
    }

    fn update_programs(&self, out: &mut Effects) {
        let undecided = self.people.iter().filter(|(_, member)| member.topic.is_none()).map(|(who, _)| *who);
        out.send(To::Many(undecided.collect()), self.overview(None));
        for (index, topic) in self.topics.iter().enumerate() {
            out.send(topic.audience(), self.overview(Some(index)));
        }
    }

    fn overview(&self, topic: Option<usize>) -> Message {
        let listed = |topic: &Topic| ChatRoom { name: topic.name.as_str().to_owned(), people: topic.people.len() };
        let present = topic.iter().flat_map(|&index| &self.topics[index].people).take(MAX_NAMED);
        let present = present.map(|who| self.name_of(*who)).collect();
        Message::custom(Overview { rooms: self.topics.iter().map(listed).collect(), topic, present })
    }
}

impl Room for Chat {
    fn handle(&mut self, now: Duration, input: Input, out: &mut Effects) -> Result<()> {
        (self.now, self.before) = (now, None);
        while let Some((who, _)) = self.absent.take_expired(now) {
            self.journal.note_gone(who);
        }
        let is_tick = matches!(input, Input::Tick);
        match input {
            Input::Enter { person, role } => self.admit(&person, role, out),
            Input::Refresh { person } => self.refresh(&person, out),
            Input::Line { ask: Some(_), .. } => return Err(Refusal::stale()),
            Input::Line { who, text, ask: None } => self.on_line(who, &Line::new(&text), out)?,
            Input::Away { who } => self.step_out(who, out),
            Input::Tick if self.absent.take_roll_call(now) => self.update_programs(out),
            Input::Thought(_) | Input::Tick | Input::Shut | Input::Interrupt { .. } => {}
        }
        self.store_moves(is_tick, out);
        Ok(())
    }

    /// No name is stored, so only an erasure concerns it.
    fn replace_name(&mut self, now: Duration, renaming: &Renaming, out: &mut Effects) -> Result<()> {
        (self.now, self.before) = (now, None);
        if renaming.is_erasure && self.journal.may_hold_places() {
            self.dismiss(renaming.who, out);
            self.absent.take(renaming.who);
            self.store_base(out);
        }
        Ok(())
    }

    fn data_of(&self, who: PersonId) -> serde_json::Value {
        self.place_data(who)
    }

    fn next_tick(&self) -> Option<Duration> {
        // A place that is only in memory can wait for the next input to end it.
        let absent = self.absent.next_tick().filter(|_| self.journal.stores_places());
        absent.into_iter().chain(self.journal.next_tick(self.now)).min()
    }

    fn revert(&mut self) {
        self.revert_move();
        self.journal.note_failure(self.now);
    }

    fn unsay(&mut self, _out: &mut Effects) {
        let (index, speaker) = self.previous_turn;
        self.topics[index].last_speaker = speaker;
    }
}

/// The rooms as data. Terminals have been told in words.
struct Overview {
    rooms: Vec<ChatRoom>,
    topic: Option<usize>,
    present: Vec<Text>,
}

impl Render for Overview {
    fn render(&self, style: Style, out: &mut String) {
        if style.format != Format::Text {
            let room = self.topic.map(|index| self.rooms[index].name.as_str());
            let present = self.present.iter().map(|name| name.in_lang(style.lang)).collect();
            Message::write_json(&ServerMessage::Chat { rooms: &self.rooms, room, present }, out);
        }
    }
}
