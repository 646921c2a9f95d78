//! Entry points for `fuzz/`. Each panics if an invariant is broken, and returns the user-facing messages.

use std::path::{Component, Path};

use liget_engine::{Document, Text};

use super::list::List;
use super::name::FileName;
use super::wire::{Get, Reply, Request};

/// Whatever the line is understood as reads back as it is written.
pub fn read_message(line: &str) -> Result<(), Text> {
    if let Some(Reply::File(entry)) = Reply::parse(line) {
        assert_stays_inside(&entry.name);
        assert_eq!(Reply::parse(&entry.to_string()), Some(Reply::File(entry)));
    }
    if let Some(get) = Get::parse(line) {
        assert!(Get::parse(&get.to_string()).is_some_and(|read| (read.hash, read.offset) == (get.hash, get.offset)));
    }
    let request = Request::parse(line)?;
    assert_eq!(Request::parse(&request.to_string()).ok(), Some(request));
    Ok(())
}

pub fn read_list(document: Document, folder: &Path) -> Vec<Text> {
    let mut warnings = Vec::new();
    List::read(document, folder.to_owned(), |warning| warnings.push(warning))
        .names
        .keys()
        .for_each(assert_stays_inside);
    warnings
}

fn assert_stays_inside(name: &FileName) {
    let path = name.to_string();
    assert!(Path::new(&path).components().all(|part| matches!(part, Component::Normal(_))), "{path:?}");
    assert_eq!(FileName::new(&path).ok().as_ref(), Some(name));
}
