//! A `--player` or a league's entry, and how it is started for a game.

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use liget_engine::table::Plan;
use liget_engine::{Chance, Name, Seed, Strength, harmless};
use serde::{Deserialize, Serialize};

use super::Player;
use super::built_in::BuiltIn;
use super::gomocup::Brain;
use super::process::Process;
use super::program::Program;
use super::uci::Engine;
use crate::Tournament;
use crate::launch::CommandLine;

/// Written `KIND` or `NAME=KIND`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Identity", try_from = "Identity")]
pub struct Entrant {
    /// Safe to show. Without a name of its own, it is called as it was given.
    pub name: String,
    identity: Identity,
    kind: Kind,
    pub(super) habits: Arc<Habits>,
}

/// What records know it by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
enum Identity {
    Given(String),
    Entry { name: String, hash: String },
}

/// What a program has shown of itself, so that it is waited for only once.
#[derive(Debug, Default)]
pub(super) struct Habits {
    pub skips_hello: AtomicBool,
    pub plays_one_game: AtomicBool,
}

#[derive(Clone, Debug)]
enum Kind {
    Random,
    Bot(Strength),
    Command(Protocol, CommandLine),
    /// An entry that cannot start, and why.
    Broken(String),
}

#[derive(Clone, Copy, Debug)]
enum Protocol {
    Json,
    Uci,
    Gomocup,
}

impl Protocol {
    fn named(prefix: &str) -> Option<Self> {
        [("cmd", Self::Json), ("uci", Self::Uci), ("gomocup", Self::Gomocup)]
            .into_iter()
            .find_map(|(name, protocol)| (name == prefix).then_some(protocol))
    }
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(kind: &str) -> Result<Self, Self::Err> {
        let unknown = "a player is random, bot:LEVEL, cmd:COMMAND, uci:COMMAND or gomocup:COMMAND";
        Ok(match kind.split_once(':') {
            None if kind == "random" => Self::Random,
            None => return Err(unknown),
            Some(("bot", number)) => {
                let strength = number.parse().ok().and_then(Strength::numbered);
                Self::Bot(strength.ok_or("the levels are 1, 2 and 3, or a rating where the game has them")?)
            }
            Some((prefix, command)) => Self::Command(
                Protocol::named(prefix).ok_or(unknown)?,
                CommandLine::parse(command)
                    .ok_or("give a command after the colon, with its quotation marks in pairs")?,
            ),
        })
    }
}

/// Reads `NAME=REST`. Where `is_name` says that the equals sign belongs to the rest, the whole is its own name.
pub(crate) fn split_name(given: &str, is_name: impl Fn(&str, &str) -> bool) -> Result<(String, &str), &'static str> {
    Ok(match given.split_once('=').filter(|(name, rest)| is_name(name, rest)) {
        Some((name, rest)) => (Name::new(name).or(Err("a name has 1 to 24 characters"))?.as_str().into(), rest),
        None => (harmless(given), given),
    })
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(given: &str) -> Result<Self, Self::Err> {
        // After a colon, an equals sign belongs to the command.
        let (name, kind) = split_name(given, |name, _| !name.contains(':'))?;
        Ok(Self { name, identity: Identity::Given(given.to_owned()), kind: kind.parse()?, habits: Arc::default() })
    }
}

impl TryFrom<Identity> for Entrant {
    type Error = &'static str;

    fn try_from(identity: Identity) -> Result<Self, Self::Error> {
        match identity {
            Identity::Given(given) => given.parse(),
            Identity::Entry { name, hash } => {
                Ok(Self::with_kind(name, hash, Kind::Broken("it is only a record".into())))
            }
        }
    }
}

impl From<Entrant> for Identity {
    fn from(entrant: Entrant) -> Self {
        entrant.identity
    }
}

impl PartialEq for Entrant {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Entrant {
    /// A league's. Without a `command` that can play the `plan`, it forfeits every game.
    pub(crate) fn entry(name: String, hash: String, folder: &Path, command: Result<String>, plan: &Plan) -> Self {
        let read = |command: String| {
            let prefixed = command.split_once(':').and_then(|(prefix, rest)| Some((Protocol::named(prefix)?, rest)));
            let (protocol, command) = prefixed.unwrap_or((Protocol::Json, &command));
            let line = CommandLine::parse(command).context("its command is empty, or has an odd quotation mark")?;
            let kind = Kind::Command(protocol, CommandLine { folder: Some(folder.to_owned()), ..line });
            kind.check("it", plan).map(|()| kind)
        };
        Self::with_kind(name, hash, command.and_then(read).unwrap_or_else(|why| Kind::Broken(format!("{why:#}"))))
    }

    fn with_kind(name: String, hash: String, kind: Kind) -> Self {
        Self { name: harmless(&name), identity: Identity::Entry { name, hash }, kind, habits: Arc::default() }
    }

    pub(crate) fn is_entry(&self) -> bool {
        matches!(self.identity, Identity::Entry { .. })
    }

    /// Fails if it cannot play this game at all.
    pub fn check(&self, plan: &Plan) -> Result<()> {
        self.kind.check(&self.name, plan)
    }

    pub(super) fn start<'a>(
        &'a self,
        tournament: &'a Tournament,
        seed: Seed,
        stop: &'a AtomicBool,
    ) -> Result<Box<dyn Player + 'a>> {
        let Tournament { terms, sandbox, .. } = tournament;
        let (time, chance) = (Duration::from_millis(terms.move_ms), Chance::new(seed));
        let (protocol, command) = match &self.kind {
            Kind::Random => return Ok(Box::new(BuiltIn { strength: None, time, chance, stop })),
            Kind::Bot(strength) => return Ok(Box::new(BuiltIn { strength: Some(*strength), time, chance, stop })),
            Kind::Broken(why) => bail!("{why}"),
            Kind::Command(protocol, command) => (protocol, command),
        };
        let process = Process::spawn(command, sandbox.as_ref(), stop).with_context(|| match self.is_entry() {
            true => format!("it cannot start {:?}", command.words[0]),
            false => format!("cannot start {:?} for {}", command.words[0], self.name),
        })?;
        Ok(match protocol {
            Protocol::Json => Box::new(Program::new(process, time, &self.habits.skips_hello)),
            Protocol::Uci => Box::new(Engine::new(process, time, &terms.uci_options)),
            Protocol::Gomocup => Box::new(Brain::new(process, time)),
        })
    }
}

impl Kind {
    fn check(&self, name: &str, plan: &Plan) -> Result<()> {
        let (game, is_simple) = (plan.game.info().id, plan.to_words().iter().any(|word| word == "simple"));
        match self {
            Self::Command(Protocol::Uci, _) => {
                ensure!(game == "sakk" && !is_simple, "{name} can only play sakk, by the full rules");
            }
            Self::Command(Protocol::Gomocup, _) => ensure!(game == "amoba", "{name} can only play amoba"),
            Self::Bot(Strength::Rating(rating)) => {
                Strength::of_game(plan.game, Some((*rating).into())).map_err(|cause| anyhow!("{name}: {cause}"))?;
            }
            _ => {}
        }
        Ok(())
    }
}
