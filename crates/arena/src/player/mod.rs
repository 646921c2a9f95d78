//! The kinds of player.

mod built_in;
mod gomocup;
mod process;
mod program;
mod uci;

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use liget_engine::table::Plan;
use liget_engine::{Chance, Level, Seat, Seed, Table};
use serde_json::Value;

use crate::Terms;
use built_in::BuiltIn;
use gomocup::Brain;
use process::Process;
use program::Program;
use uci::Engine;

/// Why a player forfeits, as the end of a sentence: "it took too long".
pub(crate) struct Fault(pub String);

/// The table, from one seat.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    pub table: &'a Table,
    pub seat: Seat,
}

impl Turn<'_> {
    fn view(self) -> Value {
        let json = self.table.view_of(self.seat).map(|view| view.json());
        json.and_then(|json| serde_json::from_str(json.get()).ok()).unwrap_or_default()
    }
}

/// One seat's player, for one game.
pub(crate) trait Player {
    /// Its move, as a line.
    fn choose(&mut self, turn: Turn) -> Result<String, Fault>;

    /// It is someone else's turn.
    fn watch(&mut self, _turn: Turn) {}

    fn finish(&mut self, _turn: Turn) {}

    /// Ends it, and returns the end of its stderr.
    fn last_words(&mut self) -> String {
        String::new()
    }
}

/// A `--player`.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Random,
    Bot(Level),
    /// The flag is set once the program has shown that it sends no `hello`.
    Program(Vec<String>, Arc<AtomicBool>),
    Uci(Vec<String>),
    Gomocup(Vec<String>),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let words = |command| {
            let words = shlex::split(command).filter(|words| !words.is_empty());
            words.ok_or("give a command after the colon, with its quotation marks in pairs")
        };
        let kind = match name.split_once(':') {
            None if name == "random" => Kind::Random,
            Some(("bot", number)) => {
                let level = Level::ALL.into_iter().find(|level| number.parse() == Ok(*level as u8));
                Kind::Bot(level.ok_or("the levels are 1, 2 and 3")?)
            }
            Some(("cmd", command)) => Kind::Program(words(command)?, Arc::default()),
            Some(("uci", command)) => Kind::Uci(words(command)?),
            Some(("gomocup", command)) => Kind::Gomocup(words(command)?),
            _ => return Err("a player is random, bot:LEVEL, cmd:COMMAND, uci:COMMAND or gomocup:COMMAND"),
        };
        Ok(Self { name: name.to_owned(), kind })
    }
}

impl Entrant {
    /// Fails if it cannot play this game at all.
    pub fn check(&self, plan: &Plan) -> Result<()> {
        let (game, name) = (plan.game.info().id, &self.name);
        let is_simple = plan.to_words().iter().any(|word| word == "simple");
        match self.kind {
            Kind::Uci(_) => ensure!(game == "sakk" && !is_simple, "{name} can only play sakk, by the full rules"),
            Kind::Gomocup(_) => ensure!(game == "amoba", "{name} can only play amoba"),
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn start<'a>(
        &'a self,
        terms: &'a Terms,
        seed: Seed,
        stop: &'a AtomicBool,
    ) -> Result<Box<dyn Player + 'a>> {
        let (time, chance) = (Duration::from_millis(terms.move_ms), Chance::new(seed));
        let spawn =
            |words: &[String]| Process::spawn(words, stop).with_context(|| format!("cannot start {}", self.name));
        Ok(match &self.kind {
            Kind::Random => Box::new(BuiltIn { level: None, time, chance }),
            Kind::Bot(level) => Box::new(BuiltIn { level: Some(*level), time, chance }),
            Kind::Program(words, skips_hello) => Box::new(Program::new(spawn(words)?, time, skips_hello)),
            Kind::Uci(words) => Box::new(Engine::new(spawn(words)?, time, &terms.uci_options)),
            Kind::Gomocup(words) => Box::new(Brain::new(spawn(words)?, time)),
        })
    }
}
