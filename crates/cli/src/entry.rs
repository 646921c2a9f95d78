//! From the process's arguments to its exit status.

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};

use crate::desktop::window;
use crate::{Cli, WrongUsage, config, log};

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let is_double_click = window::is_double_click();
    match run(is_double_click) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            if is_double_click {
                window::keep_open();
            }
            if error.is::<WrongUsage>() { ExitCode::from(2) } else { ExitCode::FAILURE }
        }
    }
}

fn run(is_double_click: bool) -> Result<()> {
    let arguments = match is_double_click {
        true => Cli::command().get_matches_from(["liget", "desktop"]),
        false => config::read_arguments(Cli::command())?,
    };
    let cli = Cli::from_arg_matches(&arguments).unwrap_or_else(|error| error.format(&mut Cli::command()).exit());
    let hall_log = config::of_hall(&arguments).and_then(|flags| flags.get_one("log")).copied().map(log::HallLog::start);
    let hall_log =
        hall_log.or_else(|| (arguments.subcommand_name() == Some("desktop")).then(log::HallLog::start_quiet));
    if hall_log.is_none() {
        log::start_plain();
    }
    let runtime = liget_runtime::workers()?;
    let outcome = runtime.block_on(cli.run());
    // A bot may still be thinking about a game that has ended.
    runtime.shutdown_background();
    outcome
}
