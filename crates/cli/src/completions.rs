//! `liget completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, CommandFactory};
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
        generate(self.shell, &mut Cli::command(), "liget", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
