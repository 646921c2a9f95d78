//! Database files on their way to and from another store.

use std::fs::File;
use std::io;
use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use super::database::{self, Cause, FILE_NAME};

/// A private copy of a file, brought to today's format.
pub(crate) struct Source {
    pub db: Connection,
    _folder: TempDir,
}

pub(crate) fn open_source(file: &Path) -> io::Result<Source> {
    let open = || {
        let folder = database::scratch_folder(&std::env::temp_dir())?;
        let copy = folder.path().join(FILE_NAME);
        // Even reading can make files beside a database, so only one whose log is there already is read in place.
        if file.with_file_name([file.file_name().unwrap_or_default(), "-wal".as_ref()].join("".as_ref())).exists() {
            database::copy_file(file, &copy)?;
        } else {
            io::copy(&mut File::open(file)?, &mut File::create(&copy)?)?;
        }
        match database::format_of(&copy)? {
            0 => Err(Cause::Foreign),
            format => Ok(Source { db: database::migrate(&copy, format)?, _folder: folder }),
        }
    };
    open().map_err(|cause| describe(file, cause))
}

/// Gives an empty file today's tables. It has no log, as a copy that fails is thrown away.
pub(crate) fn open_target(empty_file: &Path) -> io::Result<Connection> {
    let open = || {
        if empty_file.metadata().is_ok_and(|it| it.len() > 0) {
            return Err(Cause::Unusable("it is not empty".to_owned()));
        }
        let mut db = Connection::open(empty_file)?;
        db.execute_batch("PRAGMA journal_mode = OFF")?;
        database::apply_migrations(&mut db, 0)?;
        Ok(db)
    };
    open().map_err(|cause| describe(empty_file, cause))
}

/// Without the advice about data folders.
fn describe(file: &Path, cause: Cause) -> io::Error {
    let cause = match cause {
        Cause::TooNew(format) => format!("it is in format {format}, from a newer liget; upgrade"),
        Cause::Foreign | Cause::Missing => "it is not a liget database".to_owned(),
        Cause::Damaged(flaw) => format!("it is damaged ({flaw})"),
        Cause::Unusable(why) => why,
        Cause::InUse | Cause::NotCopied(_) => cause.to_string(),
    };
    io::Error::other(format!("{}: {cause}", file.display()))
}
