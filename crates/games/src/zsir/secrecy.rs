//! At a real table, no message names a card that its reader may not know.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use liget_engine::cards::{Card, Hungarian};
use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Role, To};
use liget_engine::table::{Plan, Policy};
use liget_engine::{Chance, Format, Lang, Message, Render, Room, Seed, Style, Table, Want};
use serde_json::Value;

const EVERYTHING: Want = Want { legal: true, view: true, scene: true, text: true };
/// Each want adds its own field, and only the prompt differs without `text`.
const FORMATS: [Format; 3] = [Format::Text, Format::Json(EVERYTHING), Format::Json(Want { text: false, ..EVERYTHING })];

#[derive(Default)]
struct Reader {
    /// The cards named to them since the last audit.
    told: HashSet<Hungarian>,
    state: Value,
}

impl Reader {
    fn hand(&self) -> Vec<Hungarian> {
        serde_json::from_value(self.state["view"]["hand"].clone()).unwrap()
    }
}

struct Watched {
    table: Table,
    /// The seats in order, and then a spectator.
    readers: Vec<Reader>,
    /// The words of each way in which a card can be written.
    spellings: HashMap<Vec<String>, Hungarian>,
}

impl Watched {
    fn new(players: usize, seed: Seed) -> Self {
        let options = format!("--players {players}");
        let plan = Plan::from_words(crate::find("zsir").unwrap(), Lang::Hu, &options, |_| true).unwrap();
        let spellings = Hungarian::pack().flat_map(|card| {
            let shown =
                Lang::ALL.into_iter().flat_map(move |lang| [card.name(), card.glyph()].map(|it| it.in_lang(lang)));
            shown.chain([card.to_string()]).map(move |spelling| (words(&spelling), card))
        });
        let mut watched = Self {
            table: Table::new("TEST", plan, Policy::Hall, seed).unwrap(),
            readers: (0..=players).map(|_| Reader::default()).collect(),
            spellings: spellings.collect(),
        };
        let roles = [(players, Role::Spectator)].into_iter().chain((0..players).map(|index| (index, Role::Player)));
        for (index, role) in roles {
            watched.handle(index, Input::Enter { person: Person::new(PersonId(index as u64), None), role });
        }
        watched
    }

    fn type_line(&mut self, index: usize, line: &str) {
        self.handle(index, Input::Line { who: PersonId(index as u64), text: line.to_owned(), ask: None });
    }

    fn handle(&mut self, index: usize, input: Input) {
        let mut effects = Effects::default();
        if let Err(refusal) = self.table.handle(Duration::ZERO, input, &mut effects) {
            self.deliver(&PersonId(index as u64).into(), &Message::Error(refusal));
        }
        for effect in effects.drain() {
            match effect {
                Effect::Send { to, message } => self.deliver(&to, &message),
                Effect::Think(job) => self.handle(index, Input::Thought(job.run(Duration::ZERO))),
                _ => {}
            }
        }
    }

    fn deliver(&mut self, to: &To, message: &Message) {
        for (lang, format) in Lang::ALL.into_iter().flat_map(|lang| FORMATS.map(|format| (lang, format))) {
            let mut output = String::new();
            message.render(Style { lang, format, color: false }, &mut output);
            let named = self.cards_in(&output.replace("\\n", "\n"));
            for (_, reader) in (0..).zip(&mut self.readers).filter(|(id, _)| to.includes(PersonId(*id))) {
                reader.told.extend(&named);
                if output.starts_with(r#"{"type":"state""#) {
                    reader.state = serde_json::from_str(&output).unwrap();
                }
            }
        }
    }

    fn cards_in(&self, output: &str) -> Vec<Hungarian> {
        // In a frame a card's suit stands above its rank.
        let rows: Vec<&str> = output.lines().filter(|line| line.contains(['│', '║'])).collect();
        let framed = rows.chunks_exact(2).flat_map(|rows| rows[0].split(['│', '║']).zip(rows[1].split(['│', '║'])));
        let phrases = output.split(|c: char| !c.is_alphanumeric() && !matches!(c, ' ' | '-' | '\n'));
        let phrases = phrases.filter(|phrase| phrase.contains([' ', '-', '\n'])).map(words);
        let mut cards = Vec::new();
        for phrase in phrases.chain(framed.map(|(suit, rank)| words(&format!("{suit} {rank}")))) {
            cards.extend(phrase.windows(2).chain(phrase.windows(3)).filter_map(|name| self.spellings.get(name)));
        }
        cards
    }

    /// Everyone has been told of their own hand, and otherwise only of `public` cards.
    fn audit(&mut self, public: &HashSet<Hungarian>) {
        let mut held = HashSet::new();
        for (index, reader) in self.readers.iter_mut().enumerate() {
            let hand = reader.hand();
            assert_eq!(hand.len() as u64, reader.state["view"]["hand_sizes"][index].as_u64().unwrap_or(0));
            assert!(hand.iter().all(|card| held.insert(*card)), "two people are shown the same card as theirs");
            assert!(hand.iter().all(|card| reader.told.contains(card)), "the search misses cards");
            let leak = reader.told.drain().find(|card| !public.contains(card) && !hand.contains(card));
            assert_eq!(leak, None, "person {index} is told a hidden card");
        }
    }
}

fn words(phrase: &str) -> Vec<String> {
    phrase.split([' ', '-', '\n']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

#[test]
fn no_hidden_card_reaches_another_seat_or_a_spectator() {
    for (players, number) in [(2, 1), (4, 2)] {
        let seed = Seed::from_number(number);
        let (mut watched, mut chance, mut played) = (Watched::new(players, seed), Chance::new(seed), HashSet::new());
        watched.audit(&played);
        while let Some(seat) = watched.readers[0].state["to_move"][0].as_u64() {
            let mover = seat as usize - 1;
            let legal: Vec<String> = serde_json::from_value(watched.readers[mover].state["legal"].clone()).unwrap();
            if played.len().is_multiple_of(7) {
                for (index, line) in (0..=players).flat_map(|index| ["?", "9", "/hint"].map(|line| (index, line))) {
                    watched.type_line(index, line);
                }
            }
            // Asking for a neighbour's card echoes its name, which tells nothing.
            let wanted = watched.readers[(mover + 1) % players].hand().first().copied();
            if let Some(card) = wanted.filter(|card| !watched.readers[mover].told.contains(card)) {
                watched.type_line(mover, &card.to_string());
                assert!(watched.readers[mover].told.remove(&card));
            }
            let line = chance.pick(&legal).unwrap();
            watched.type_line(mover, line);
            played.extend(Hungarian::parse(line));
            watched.audit(&played);
        }
        assert_eq!(played.len(), 32);
    }
}
