//! The flags that govern a hall.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use liget_engine::harmless;
use liget_server::{RefusedNames, Terms};

use super::{WrongUsage, files};

const MAX_NOTICE_KIB: usize = 64;
const MAX_CONTACT_CHARS: usize = 200;

#[derive(Args)]
#[command(next_help_heading = "Governing")]
pub struct TermsFlags {
    /// Who may come in as a new guest
    #[arg(long, value_name = "WHO", default_value = "open")]
    admission: Admission,
    /// Whether people can chat
    #[arg(long, value_name = "SWITCH", default_value = "on")]
    chat: Switch,
    /// Words that no name may have, one a line; * stands for any start or end
    #[arg(long, value_name = "FILE")]
    refused_names: Option<PathBuf>,
    /// Your privacy notice, as plain text
    #[arg(long, value_name = "FILE")]
    privacy_file: Option<PathBuf>,
    /// How players can reach you
    #[arg(long, value_name = "TEXT", value_parser = contact)]
    contact: Option<String>,
    /// Erase guests who have not come for so long
    #[arg(long, value_name = "DAYS", value_parser = days)]
    forget_guests_after: Option<u32>,
    /// /metrics needs this file's first line, as a bearer token
    #[arg(long, value_name = "FILE")]
    metrics_secret_file: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Admission {
    Open,
    Invitation,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Switch {
    On,
    Off,
}

fn contact(typed: &str) -> Result<String, String> {
    let contact = harmless(typed).trim().to_owned();
    let fits = (1..=MAX_CONTACT_CHARS).contains(&contact.chars().count());
    fits.then_some(contact).ok_or_else(|| format!("give 1 to {MAX_CONTACT_CHARS} characters"))
}

fn days(typed: &str) -> Result<u32, &'static str> {
    typed.parse().ok().filter(|days| *days > 0).ok_or("give a whole number of days, from 1")
}

impl TermsFlags {
    pub fn read(self, has_operator: bool) -> Result<Terms> {
        let mut terms = Terms::default();
        (terms.is_invitation_only, terms.is_chat_off) =
            (self.admission == Admission::Invitation, self.chat == Switch::Off);
        if terms.is_invitation_only && !has_operator {
            return Err(
                WrongUsage("--admission invitation needs --admin-secret-file, or nobody could invite".into()).into()
            );
        }
        if let Some(path) = &self.refused_names {
            terms.refused_names = RefusedNames::read(&files::read(path)?)?;
        }
        terms.privacy.notice = self.privacy_file.as_deref().map(notice).transpose()?;
        (terms.privacy.contact, terms.privacy.forgets_guests_after) = (self.contact, self.forget_guests_after);
        terms.metrics_secret = self.metrics_secret_file.as_deref().map(files::secret).transpose()?;
        Ok(terms)
    }
}

fn notice(path: &Path) -> Result<String> {
    let lines = Vec::from_iter(files::read(path)?.text().lines().map(harmless));
    let notice = lines.join("\n").trim().to_owned();
    ensure!(!notice.is_empty(), "{} is empty", path.display());
    ensure!(notice.len() <= MAX_NOTICE_KIB << 10, "{} has more than {MAX_NOTICE_KIB} KiB", path.display());
    Ok(notice)
}
