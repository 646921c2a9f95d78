//! `liget manual`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command, CommandFactory};
use clap_mangen::Man;

use super::Cli;

/// Print the manual page, as roff
#[derive(Args)]
#[command(after_help = "Example:\n  liget manual | man -l -")]
pub struct Manual {}

impl Manual {
    pub fn run(self) -> Result<()> {
        let (mut liget, mut page) = (Cli::command().disable_help_subcommand(true), Vec::new());
        liget.build();
        let man = Man::new(liget.clone());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_description_section(&mut page)?;
        page.extend(include_bytes!("manual.roff"));
        liget
            .get_subcommands()
            .filter(|command| !command.is_hide_set())
            .try_for_each(|command| describe(command, &mut page))?;
        Ok(io::stdout().write_all(&page)?)
    }
}

/// A section of the one page, where the library would make a page of its own.
fn describe(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    man.render_description_section(&mut parts)?;
    man.render_synopsis_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    if command.has_subcommands() {
        man.render_subcommands_section(&mut parts)?;
    }
    man.render_extra_section(&mut parts)?;
    let body = String::from_utf8_lossy(&parts).replace(".SH DESCRIPTION\n", "").replace(".SH ", ".SS ");
    write!(page, ".SH \"LIGET {}\"\n{body}", command.get_name().to_uppercase())
}
