//! A game's name, options and seed, as Python gives them.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use liget_engine::encoding::AnyEncoding;
use liget_engine::{AnyGame, AnyMatch, Document, Lang, OptKind, Options, Seed};
use liget_games::{ENCODINGS, GAMES};
use pyo3::exceptions::{PyOSError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

pub fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn find(name: &str) -> PyResult<&'static dyn AnyGame> {
    liget_games::find(name).ok_or_else(|| {
        let ids = Vec::from_iter(GAMES.iter().map(|game| game.info().id));
        value_error(format!("there is no game {name:?}; there are {}", ids.join(", ")))
    })
}

pub fn seed_from(number: Option<u64>) -> PyResult<Seed> {
    let fresh = || getrandom::u64().map_err(|error| PyOSError::new_err(error.to_string()));
    number.map_or_else(fresh, Ok).map(Seed::from_number)
}

pub fn read_options(game: &'static dyn AnyGame, lang: &str, given: Option<&Bound<PyDict>>) -> PyResult<Options> {
    let (info, lang) = (game.info(), lang.parse::<Lang>().map_err(value_error)?);
    let mut options = Options::new(info, lang);
    for (key, value) in given.into_iter().flatten().filter(|(_, value)| !value.is_none()) {
        let name = key.to_string().replace('_', "-");
        match info.all_options().find(|option| option.name == name) {
            Some(option) => match option.kind {
                OptKind::File => options.attach(option, import(game, &value)?),
                OptKind::Flag if !value.is_truthy()? => {}
                _ => options.set(option, &spelling(&value)?).map_err(value_error)?,
            },
            // It is no option where there is no choice, yet a loop over games may well give it.
            None if name == "players" && value.extract::<u8>().is_ok_and(|count| info.seats == [count]) => {}
            None if name == "players" => return Err(value_error(format!("{} is for {}", info.id, info.seat_counts()))),
            None => {
                let known = Vec::from_iter(info.all_options().map(|option| option.name.replace('-', "_")));
                return Err(PyTypeError::new_err(format!("{} has no option '{key}'; it has {known:?}", info.id)));
            }
        }
    }
    Ok(options)
}

/// As on the command line: `rows=[1, 3, 5]` is `1,3,5`.
fn spelling(value: &Bound<PyAny>) -> PyResult<String> {
    if !value.is_instance_of::<PyList>() && !value.is_instance_of::<PyTuple>() {
        return Ok(value.to_string());
    }
    Ok(value.try_iter()?.map(|item| Ok(item?.to_string())).collect::<PyResult<Vec<_>>>()?.join(","))
}

fn import(game: &dyn AnyGame, path: &Bound<PyAny>) -> PyResult<Document> {
    let (py, path, mut bytes) = (path.py(), path.extract::<PathBuf>()?, Vec::new());
    // One byte over the limit is enough for the refusal.
    let read = File::open(&path).and_then(|file| file.take(Document::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| std::io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display())))?;
    let import = game.import(&path.display().to_string(), &bytes).map_err(value_error)?;
    for warning in import.warnings {
        py.import("warnings")?.call_method1("warn", (warning.to_string(),))?;
    }
    Ok(import.document)
}

pub fn start(game: &dyn AnyGame, options: &Options, seed: Seed) -> PyResult<Box<dyn AnyMatch>> {
    let setup = game.prepare(options, seed).map_err(value_error)?;
    game.start(&setup, options.players(), seed, &mut Vec::new()).map_err(value_error)
}

/// How one match is put into numbers.
#[derive(Clone)]
pub struct Layout {
    pub encoding: &'static dyn AnyEncoding,
    pub action_count: usize,
    pub shape: Vec<usize>,
}

impl Layout {
    pub fn of(game: &dyn AnyGame, started: &dyn AnyMatch) -> Option<Self> {
        let encoding = *ENCODINGS.iter().find(|encoding| encoding.id() == game.info().id)?;
        Some(Self { encoding, action_count: encoding.action_count(started), shape: encoding.shape(started) })
    }

    pub fn missing(game: &dyn AnyGame) -> PyErr {
        let ids = Vec::from_iter(ENCODINGS.iter().map(|encoding| encoding.id())).join(", ");
        value_error(format!("{} has no action numbers or observations; these have: {ids}", game.info().id))
    }
}
