//! A game at a real table, as a terminal shows it.

use std::time::Duration;

use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Role};
use liget_engine::table::{Plan, Policy};
use liget_engine::{Format, Game, Lang, Message, Name, Render, Room, Seed, Style, Table, Want};

const NAMES: [&str; 4] = ["Anna", "Béla", "Cili", "Dani"];

/// What seat 1 reads in Hungarian. A line is typed by the first seat that is to move, or by seat N if it starts `N> `.
pub fn playthrough<G: Game>(options: &str, lines: &[&str]) -> String {
    let mut table = ObservedTable::new(super::plan::<G>(options, Lang::Hu), Seed::from_number(1), &[Lang::Hu]);
    for line in lines {
        let (number, line) = match line.split_once("> ") {
            Some((number, line)) => (number.parse().unwrap(), line),
            None => (table.state["to_move"][0].as_u64().expect("the game is not over"), *line),
        };
        table.type_line(number, line);
    }
    table.transcript
}

/// A full table, and what the person in seat 1 has been sent.
pub(super) struct ObservedTable {
    table: Table,
    languages: &'static [Lang],
    pub transcript: String,
    state: serde_json::Value,
}

impl ObservedTable {
    pub fn new(plan: Plan, seed: Seed, languages: &'static [Lang]) -> Self {
        let players = plan.options.players();
        let table = Table::new("TEST", plan, Policy::Hall, seed).unwrap();
        let mut observed = Self { table, languages, transcript: String::new(), state: serde_json::Value::Null };
        for index in 0..players {
            let name = NAMES.get(index).map(|name| Name::new(name).unwrap());
            let person = Person::new(PersonId(index as u64 + 1), name);
            observed.handle(Input::Enter { person, role: Role::Player });
        }
        observed
    }

    pub fn type_line(&mut self, number: u64, line: &str) {
        self.transcript += &format!("\n{number}> {line}\n");
        self.handle(Input::Line { who: PersonId(number), text: line.to_owned(), ask: None });
    }

    fn handle(&mut self, input: Input) {
        let mut effects = Effects::default();
        if let Err(refusal) = self.table.handle(Duration::ZERO, input, &mut effects) {
            self.read(&Message::Error(refusal));
        }
        for effect in effects.drain() {
            match effect {
                Effect::Send { to, message } if to.includes(PersonId(1)) => self.read(&message),
                _ => {}
            }
        }
    }

    fn read(&mut self, message: &Message) {
        for &lang in self.languages {
            message.render(Style { lang, format: Format::Text, color: false }, &mut self.transcript);
        }
        let (mut json, format) = (String::new(), Format::Json(Want::named(&[])));
        message.render(Style { lang: Lang::En, format, color: false }, &mut json);
        if json.starts_with(r#"{"type":"state""#) {
            self.state = serde_json::from_str(&json).unwrap();
        }
    }
}
