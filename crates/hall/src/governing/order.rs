//! A moderator's commands, and how they are typed.

use std::time::Duration;

use liget_engine::protocol::SanctionKind::{self, Ban, Mute};
use liget_engine::{Line, Name, Refusal, Result, fold, text};

use crate::command::code_in;

const MAX_REASON_CHARS: usize = 300;
const MAX_TIME: Duration = Duration::from_hours(24 * 3650);
/// Addresses pass to other people.
const MAX_ADDRESS_DAYS: u64 = 30;

/// People are as they were typed: a name, or an id.
pub(crate) enum Order {
    /// With what to search for.
    Console(String),
    Announce(String),
    About(String, Measure),
    Lift(SanctionKind, String),
    /// With both names.
    Rename(String),
    Close(String),
    Invite(Option<Duration>),
    Uninvite(String),
    Build,
}

/// What is done about one person.
pub(crate) enum Measure {
    Sanction(SanctionKind, Particulars),
    Kick,
    /// Of the reports about them.
    Dismiss,
    Reset,
    SetModerator(bool),
    Erase,
}

/// The options that follow a name.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Particulars {
    pub time: Option<Duration>,
    pub address_time: Option<Duration>,
    pub reason: String,
    /// The name together with its options, if that could be a name too.
    pub as_name: Option<Name>,
}

impl Order {
    /// `None` if the word is no order's.
    pub fn parse(word: &str, rest: &str) -> Option<Result<Self>> {
        let subject = || require_subject(rest);
        let about = |measure| subject().map(|name| Self::About(name, measure));
        let sanction = |kind, options| {
            let (name, particulars) = Particulars::split(rest, options)?;
            Ok(Self::About(require_subject(name)?, Measure::Sanction(kind, particulars)))
        };
        Some(match word {
            "console" | "pult" => Ok(Self::Console(rest.to_owned())),
            "announce" | "kihirdet" => subject().map(Self::Announce),
            "mute" | "nemit" => sanction(Mute, &["for", "reason"]),
            "ban" | "kitilt" => sanction(Ban, &["for", "address", "reason"]),
            "unmute" | "felold" => subject().map(|name| Self::Lift(Mute, name)),
            "unban" | "visszaenged" => subject().map(|name| Self::Lift(Ban, name)),
            "kick" | "kirug" => about(Measure::Kick),
            "rename" | "atnevez" => subject().map(Self::Rename),
            "dismiss" | "elvet" => about(Measure::Dismiss),
            "close" | "bezar" => subject().map(|code| Self::Close(code_in(&code))),
            "reset" | "ujjelszo" => about(Measure::Reset),
            "invite" | "meghiv" => Particulars::split(rest, &["for"]).and_then(|(rest, it)| {
                rest.is_empty().then_some(Self::Invite(it.time)).ok_or_else(|| Refusal::syntax(text!("invite-how")))
            }),
            "uninvite" | "ervenytelenit" => subject().map(Self::Uninvite),
            "promote" | "kinevez" => about(Measure::SetModerator(true)),
            "demote" | "levalt" => about(Measure::SetModerator(false)),
            "erase" | "torol" => about(Measure::Erase),
            "build" | "epit" => Ok(Self::Build),
            _ => return None,
        })
    }

    pub fn is_for_operator_alone(&self) -> bool {
        matches!(self, Self::About(_, Measure::SetModerator(_) | Measure::Erase) | Self::Build)
    }

    /// For the log.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Console(_) => "console",
            Self::Announce(_) => "announce",
            Self::About(_, Measure::Sanction(Mute, _)) => "mute",
            Self::About(_, Measure::Sanction(Ban, _)) => "ban",
            Self::Lift(Mute, _) => "unmute",
            Self::Lift(Ban, _) => "unban",
            Self::About(_, Measure::Kick) => "kick",
            Self::Rename(_) => "rename",
            Self::About(_, Measure::Dismiss) => "dismiss",
            Self::Close(_) => "close",
            Self::About(_, Measure::Reset) => "reset",
            Self::Invite(_) => "invite",
            Self::Uninvite(_) => "uninvite",
            Self::About(_, Measure::SetModerator(true)) => "promote",
            Self::About(_, Measure::SetModerator(false)) => "demote",
            Self::About(_, Measure::Erase) => "erase",
            Self::Build => "build",
        }
    }
}

fn require_subject(typed: &str) -> Result<String> {
    if typed.is_empty() { Err(Refusal::syntax(text!("order-needs-more"))) } else { Ok(typed.to_owned()) }
}

impl Particulars {
    /// What stands before the first option, and the options. Other words with dashes may be part of a name.
    fn split<'a>(typed: &'a str, allowed: &[&str]) -> Result<(&'a str, Self)> {
        let word_at = |index: usize| typed[index + 2..].split(' ').next().unwrap_or_default();
        let is_option = |index: &usize| {
            (*index == 0 || typed[..*index].ends_with(' ')) && ["for", "address", "reason"].contains(&word_at(*index))
        };
        let start = typed.match_indices("--").map(|(index, _)| index).find(is_option);
        let ((name, mut rest), mut particulars) = (typed.split_at(start.unwrap_or(typed.len())), Self::default());
        particulars.as_name = start.and_then(|_| Name::new(typed).ok());
        while !rest.is_empty() {
            let (option, after) = first_word(rest);
            let (value, others) = first_word(after);
            rest = others;
            match option.strip_prefix("--").filter(|option| allowed.contains(option)) {
                Some("for") => particulars.time = Some(time_in(value)?),
                Some("address") => particulars.address_time = Some(time_in(value)?),
                Some(_) => (particulars.reason, rest) = (reason_in(after)?, ""),
                None => return Err(Refusal::syntax(text!("no-such-option", word = Line::new(option).excerpt()))),
            }
        }
        if particulars.address_time > Some(Duration::from_hours(24 * MAX_ADDRESS_DAYS)) {
            return Err(Refusal::syntax(text!("address-for-too-long", days = MAX_ADDRESS_DAYS)));
        }
        Ok((name.trim(), particulars))
    }
}

pub(super) fn reason_in(typed: &str) -> Result<String> {
    let fits = typed.chars().count() <= MAX_REASON_CHARS;
    fits.then(|| typed.to_owned()).ok_or_else(|| Refusal::syntax(text!("reason-too-long", max = MAX_REASON_CHARS)))
}

fn first_word(words: &str) -> (&str, &str) {
    words.split_once(' ').map_or((words, ""), |(first, rest)| (first, rest.trim_start()))
}

fn time_in(word: &str) -> Result<Duration> {
    let word = fold(word);
    let (count, unit) = word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
    let minutes = match unit {
        "m" | "p" => 1,
        "h" | "o" => 60,
        "d" | "n" => 24 * 60,
        _ => 0,
    };
    let time = count.parse::<u32>().ok().map(|count| Duration::from_mins(u64::from(count) * minutes));
    time.filter(|time| !time.is_zero() && *time <= MAX_TIME).ok_or_else(|| Refusal::syntax(text!("bad-time")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_follow_a_name_that_may_have_spaces_and_dashes() {
        let split = |typed| Particulars::split(typed, &["for", "address", "reason"]);
        assert_eq!(split("Kis --Pista--").unwrap(), ("Kis --Pista--", Particulars::default()));
        let (time, address_time) = (Some(Duration::from_hours(48)), Some(Duration::from_hours(3)));
        let all = Particulars { time, address_time, reason: "rude --for long".into(), as_name: None };
        assert_eq!(split("Kis Pista --address 3Ó  --for 2d --reason rude --for long").unwrap(), ("Kis Pista", all));
        for bad in ["a --for", "a --for 0m", "a --for 7", "a --for 99999999999d", "a --for 1d rude", "a --address 31d"]
        {
            assert!(split(bad).is_err(), "{bad}");
        }
        assert!(Particulars::split("a --address 1d", &["for"]).is_err());
    }
}
