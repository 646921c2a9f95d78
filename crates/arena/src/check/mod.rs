//! Tests other people's servers of the terse protocol, with our own engine as the judge.

mod clients;
mod playouts;
mod port;
mod report;
mod scenarios;
mod session;

use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use liget_engine::Seed;
use liget_engine::table::Plan;

use crate::Sandbox;
use crate::launch::{CommandLine, in_parallel};
use crate::player::split_name;
use report::Verdict;
pub use report::{Entry, as_csv, as_json};
use scenarios::Scenario;

const PORT: &str = "{port}";

/// Written `COMMAND` or `NAME=COMMAND`.
#[derive(Clone, Debug)]
pub struct Server {
    name: String,
    command: CommandLine,
}

impl FromStr for Server {
    type Err = &'static str;

    fn from_str(given: &str) -> Result<Self, Self::Err> {
        // In `serve --port={port}` and `env PORT={port} serve`, the equals sign belongs to the command.
        let is_name = |name: &str, rest: &str| {
            !name.contains(" -") && !name.contains(['/', '{']) && !name.starts_with("env ") && !rest.starts_with(PORT)
        };
        let (name, command) = split_name(given, is_name)?;
        if !command.contains(PORT) {
            return Err("write {port} where the command takes the port to listen on");
        }
        Ok(Self { name, command: CommandLine::parse(command).ok_or("its quotation marks must be in pairs")? })
    }
}

pub struct Checker {
    plan: Plan,
    setup: String,
    scenarios: Vec<Scenario>,
}

impl Checker {
    /// Fails unless the game is for two, and depends on their moves alone.
    pub fn new(plan: Plan, seed: Seed) -> Result<Self> {
        let id = plan.game.info().id;
        ensure!(plan.options.players() == 2, "only games for two can be checked");
        let (setup, lucky) = (plan.game.prepare(&plan.options, seed)?, format!("chance has a part in {id}"));
        for other in 0..4 {
            let is_fixed = plan.game.prepare(&plan.options, seed.derive("other", other))? == setup;
            ensure!(is_fixed, "{lucky}, unless an option fixes its start; see liget check {id} --help");
        }
        let start = plan.game.start(&setup, 2, seed, &mut Vec::new())?;
        let playouts = if start.has_used_chance() { None } else { playouts::search(&*start, seed) };
        let Some(playouts) = playouts else { anyhow::bail!("{lucky}, so no server's answers can be foreseen") };
        Ok(Self { scenarios: scenarios::all(&plan, &*start, &playouts, seed), plan, setup })
    }

    /// In the order of `servers`. `finished` gets each as it ends. Once `stop` is set, the rest are left out.
    pub fn run(
        &self,
        servers: &[Server],
        jobs: usize,
        sandbox: Option<&Sandbox>,
        stop: &AtomicBool,
        mut finished: impl FnMut(&Entry) -> Result<()>,
    ) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        let new_worker = || |(index, server)| Ok((index, self.check(server, sandbox, stop)));
        in_parallel((servers.iter().enumerate(), jobs), stop, new_worker, |(index, entry)| {
            finished(&entry).map(|()| entries.push((index, entry)))
        })?;
        entries.sort_by_key(|(index, _)| *index);
        Ok(entries.into_iter().map(|(_, entry)| entry).collect())
    }

    fn check(&self, server: &Server, sandbox: Option<&Sandbox>, stop: &AtomicBool) -> Entry {
        let mut verdicts = Vec::<Verdict>::new();
        for Scenario { name, sessions } in &self.scenarios {
            // One that is not there for its first scenario is not waited for again.
            let absence = verdicts.first().and_then(|first| first.failure.clone()).filter(|it| it.is_absence);
            let (mut transcript, mut failure) = (Vec::new(), absence);
            for steps in sessions {
                if failure.is_none() {
                    (transcript, failure) = session::run(self, steps, &server.command, sandbox, stop);
                }
            }
            verdicts.push(Verdict { name: name.clone(), transcript, failure });
        }
        Entry { name: server.name.clone(), verdicts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_equals_sign_names_a_server_unless_it_is_the_commands() {
        for (given, name, program) in [
            ("Kiss Anna=python3 s.py {port}", "Kiss Anna", "python3"),
            ("a=./s --port={port}", "a", "./s"),
            ("s --port={port}", "s --port={port}", "s"),
            ("s --rows=1,3 {port}", "s --rows=1,3 {port}", "s"),
            ("env A=1 PORT={port} s", "env A=1 PORT={port} s", "env"),
        ] {
            let server: Server = given.parse().unwrap();
            assert_eq!((&*server.name, &*server.command.words[0]), (name, program));
        }
        assert!("python3 s.py 4000".parse::<Server>().unwrap_err().contains("{port}"));
    }
}
