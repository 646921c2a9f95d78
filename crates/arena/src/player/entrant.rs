//! A `--player`, and how it is started for a game.

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use liget_engine::table::Plan;
use liget_engine::{Chance, Level, Name, Seed, harmless};
use serde::{Deserialize, Serialize};

use super::Player;
use super::built_in::BuiltIn;
use super::gomocup::Brain;
use super::process::Process;
use super::program::Program;
use super::uci::Engine;
use crate::Terms;

/// Written `KIND` or `NAME=KIND`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Entrant {
    /// Safe to show. Without a name of its own, it is called as it was given.
    pub name: String,
    given: String,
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

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(kind: &str) -> Result<Self, Self::Err> {
        let words = |command| {
            let words = shlex::split(command).filter(|words| !words.is_empty());
            words.ok_or("give a command after the colon, with its quotation marks in pairs")
        };
        Ok(match kind.split_once(':') {
            None if kind == "random" => Self::Random,
            Some(("bot", number)) => {
                let level = Level::ALL.into_iter().find(|level| number.parse() == Ok(*level as u8));
                Self::Bot(level.ok_or("the levels are 1, 2 and 3")?)
            }
            Some(("cmd", command)) => Self::Program(words(command)?, Arc::default()),
            Some(("uci", command)) => Self::Uci(words(command)?),
            Some(("gomocup", command)) => Self::Gomocup(words(command)?),
            _ => return Err("a player is random, bot:LEVEL, cmd:COMMAND, uci:COMMAND or gomocup:COMMAND"),
        })
    }
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(given: &str) -> Result<Self, Self::Err> {
        // After a colon, an equals sign belongs to the command.
        let (name, kind) = match given.split_once('=').filter(|(name, _)| !name.contains(':')) {
            Some((name, kind)) => (Name::new(name).or(Err("a name has 1 to 24 characters"))?.as_str().into(), kind),
            None => (harmless(given), given),
        };
        Ok(Self { name, given: given.to_owned(), kind: kind.parse()? })
    }
}

impl TryFrom<String> for Entrant {
    type Error = &'static str;

    fn try_from(given: String) -> Result<Self, Self::Error> {
        given.parse()
    }
}

impl From<Entrant> for String {
    fn from(entrant: Entrant) -> Self {
        entrant.given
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
        let spawn = |words: &[String]| {
            Process::spawn(words, stop).with_context(|| format!("cannot start {:?} for {}", words[0], self.name))
        };
        Ok(match &self.kind {
            Kind::Random => Box::new(BuiltIn { level: None, time, chance, stop }),
            Kind::Bot(level) => Box::new(BuiltIn { level: Some(*level), time, chance, stop }),
            Kind::Program(words, skips_hello) => Box::new(Program::new(spawn(words)?, time, skips_hello)),
            Kind::Uci(words) => Box::new(Engine::new(spawn(words)?, time, &terms.uci_options)),
            Kind::Gomocup(words) => Box::new(Brain::new(spawn(words)?, time)),
        })
    }
}
