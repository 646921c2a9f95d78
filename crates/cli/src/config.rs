//! `--config FILE`: the hall's flags, written as TOML.
//!
//! Each entry is turned into the flag of the same name, so the two cannot differ in what they accept.

use std::any::TypeId;
use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command};
use toml::de::{DeTable, DeValue};

use super::files;
use super::serve::Serve;

/// The hall's flags, if it is the hall that was asked for.
pub fn of_hall(matches: &ArgMatches) -> Option<&ArgMatches> {
    matches.subcommand().map_or(Some(matches), |(name, flags)| (name == "serve").then_some(flags))
}

/// Reads the command line, and fills in what it and the environment leave out from the file that it names.
pub fn read_arguments(mut command: Command) -> Result<ArgMatches> {
    let typed = command.get_matches_mut();
    let (name, flags) = typed.subcommand().unwrap_or(("serve", &typed));
    let Ok(Some(path)) = flags.try_get_one::<PathBuf>("config") else { return Ok(typed) };
    let own_flags = command.find_subcommand(name).into_iter().flat_map(Command::get_arguments);
    let is_typed = |arg: &&Arg| flags.value_source(arg.get_id().as_str()) > Some(ValueSource::DefaultValue);
    let left_out: Vec<&str> = own_flags.filter(|arg| !is_typed(arg)).filter_map(Arg::get_long).collect();
    let additions = flags_in(path, &left_out)?;
    Ok(command.get_matches_from(std::env::args_os().chain(additions)))
}

/// Even an entry that is not `wanted` is checked.
fn flags_in(path: &Path, wanted: &[&str]) -> Result<Vec<OsString>> {
    let document = files::read_verbatim(path)?;
    let error_at = |offset: usize, cause: &str| {
        let line = 1 + document.text().bytes().take(offset).filter(|byte| *byte == b'\n').count();
        anyhow!("{}:{line}: {cause}", path.display())
    };
    let entries = DeTable::parse(document.text())
        .map_err(|error| error_at(error.span().map_or(0, |span| span.start), error.message()))?;
    let hall = Serve::augment_args(Command::new("serve").no_binary_name(true));
    let settable = || hall.get_arguments().filter(|arg| arg.get_id() != "config");
    let mut flags = Vec::new();
    for (key, value) in entries.get_ref() {
        let (name, offset): (&str, _) = (key.get_ref(), key.span().start);
        let arg = settable().find(|arg| arg.get_long() == Some(name)).ok_or_else(|| {
            let known: Vec<&str> = settable().filter_map(Arg::get_long).collect();
            error_at(offset, &format!("there is no key {name:?}; these exist: {}", known.join(", ")))
        })?;
        let values = match (value.get_ref(), arg.get_action()) {
            (DeValue::Array(values), ArgAction::Append) => values.iter().collect(),
            _ => vec![value],
        };
        for value in values {
            let flag = as_flag(arg, value.get_ref(), path).and_then(|flag| check(hall.clone(), flag));
            let flag = flag.map_err(|cause| error_at(offset, &format!("{name}: {cause}")))?;
            flags.extend(wanted.contains(&name).then_some(flag));
        }
    }
    Ok(flags)
}

fn as_flag(arg: &Arg, value: &DeValue, file: &Path) -> Result<OsString, String> {
    let is_path = arg.get_value_parser().type_id() == TypeId::of::<PathBuf>();
    let mut flag = OsString::from(format!("--{}=", arg.get_long().unwrap_or_default()));
    match value {
        DeValue::String(path) if is_path && !path.is_empty() => flag.push(resolve(path, file)?),
        _ if is_path => return Err("give a path in quotes".into()),
        DeValue::String(word) => flag.push(&**word),
        DeValue::Integer(number) => flag.push(number.to_string()),
        _ => return Err("give a whole number, or text in quotes".into()),
    }
    Ok(flag)
}

/// A path starts at the file's folder, or with `~` at the user's home.
fn resolve(path: &str, file: &Path) -> Result<PathBuf, String> {
    let beside = file.with_file_name("").join(path);
    match Path::new(path).strip_prefix("~") {
        // A hall may have its data in a folder that is really called `~`.
        _ if !path.starts_with('~') || beside.exists() => Ok(beside),
        Ok(rest) => Ok(std::env::home_dir().ok_or("there is no home folder for ~ to stand for")?.join(rest)),
        Err(_) => Err("only ~/ stands for a home folder; give the whole path".into()),
    }
}

fn check(hall: Command, flag: OsString) -> Result<OsString, String> {
    match hall.try_get_matches_from([&flag]) {
        Ok(_) => Ok(flag),
        Err(error) => Err(error.source().map_or_else(|| error.kind().to_string(), ToString::to_string)),
    }
}
