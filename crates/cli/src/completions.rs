//! `liget completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command, CommandFactory};
use clap_complete::{Shell, generate};

use super::Cli;

/// Print a script that completes liget's commands in a shell
#[derive(Args)]
#[command(after_help = "Example:\n  source <(liget completions bash)")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<()> {
        // The generator panics if it cannot write.
        let mut script = Vec::new();
        generate(self.shell, &mut Cli::command().mut_subcommands(built), "liget", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// With its deferred games, which `liget help` would otherwise not complete.
fn built(mut command: Command) -> Command {
    command.set_bin_name(format!("liget {}", command.get_name()));
    command.build();
    command
}
