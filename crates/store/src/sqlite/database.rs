//! Opening the database file: the lock, the checks and the migrations.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use super::checkpoints::Checkpointer;
use crate::StoreError;

pub(super) const FILE_NAME: &str = "liget.db";
const LOCK_NAME: &str = "liget.lock";
/// "ligt", in the file's header.
const APPLICATION_ID: u32 = 0x6c69_6774;
/// Entry N leads from format N to N + 1. A released entry never changes.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];
/// A larger file is not read through at start-up, which would take seconds; damage shows when its page is needed.
const MAX_CHECKED_BYTES: u64 = 256 << 20;
/// The log cannot start over during a backup, and would keep the size that it then reached.
const MAX_KEPT_LOG_BYTES: u32 = 16 << 20;
/// Half of SQLite's default. Commits mostly append, and the system caches the file too.
const CACHED_KIB: i32 = 1000;
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("another liget is using this folder; stop it, or choose another with --data")]
    InUse,
    #[error("it is in format {0}, from a newer liget; upgrade, or choose another folder with --data")]
    TooNew(usize),
    #[error("it is not a liget database; choose another folder with --data")]
    Foreign,
    #[error("it is damaged ({0}); restore a backup, or choose another folder with --data")]
    Damaged(String),
    #[error("{0}; check it, or choose another folder with --data")]
    Unusable(String),
    #[error("there is no hall's database here; name its folder with --data")]
    Missing,
    #[error("it could not be copied ({0})")]
    NotCopied(rusqlite::Error),
}

impl Cause {
    fn at(self, path: &Path) -> StoreError {
        StoreError { message: format!("{}: {self}", path.display()), is_in_use: matches!(self, Self::InUse) }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => Self::Damaged(error.to_string()),
            _ => Self::Unusable(error.to_string()),
        }
    }
}

pub(super) struct Opened {
    /// The folder's.
    pub lock: File,
    pub writer: Connection,
    pub checkpointer: Checkpointer,
    pub reader: Connection,
}

pub(super) fn open(folder: &Path) -> Result<Opened, StoreError> {
    let lock = claim(folder).map_err(|cause| cause.at(folder))?;
    let path = folder.join(FILE_NAME);
    let connect = || {
        roll_back(&path)?;
        let writer = migrate(&path, format_of(&path)?)?;
        let checkpointer = Checkpointer::new(&writer, open_for_writing(&path)?)?;
        Ok(Opened { lock, writer, checkpointer, reader: open_for_reading(&path)? })
    };
    connect().map_err(|cause: Cause| cause.at(&path))
}

pub(super) fn copy(folder: &Path, empty_file: &Path) -> Result<(), StoreError> {
    let path = folder.join(FILE_NAME);
    let copied = match copy_file(&path, empty_file) {
        Err(Cause::Unusable(_)) => copy_from_read_only(folder, empty_file),
        copied => copied,
    };
    copied.map_err(|cause| cause.at(&path))
}

pub(super) fn copy_file(path: &Path, empty_file: &Path) -> Result<(), Cause> {
    if format_of(path)? == 0 {
        return Err(Cause::Missing);
    }
    // As bytes, since a path need not be UTF-8.
    let target = empty_file.as_os_str().as_encoded_bytes();
    open_for_reading(path)?.execute("VACUUM INTO CAST(? AS TEXT)", [target]).map(drop).map_err(Cause::NotCopied)
}

/// Unless a hall is running, even reading makes files beside the database. So it is read in a folder beside the copy.
fn copy_from_read_only(folder: &Path, empty_file: &Path) -> Result<(), Cause> {
    // No hall may change the files meanwhile.
    let lock = File::open(folder.join(LOCK_NAME));
    if let Ok(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock_shared) {
        return Err(Cause::Unusable("its hall is running, and its log cannot be read".to_owned()));
    }
    let scratch = scratch_folder(&empty_file.with_file_name(""))?;
    for name in ["", "-wal", "-journal"].map(|suffix| format!("{FILE_NAME}{suffix}")) {
        if folder.join(&name).try_exists()? {
            io::copy(&mut File::open(folder.join(&name))?, &mut File::create(scratch.path().join(&name))?)?;
        }
    }
    let path = scratch.path().join(FILE_NAME);
    roll_back(&path)?;
    copy_file(&path, empty_file)
}

pub(super) fn scratch_folder(parent: &Path) -> io::Result<TempDir> {
    let mut scratch = tempfile::Builder::new();
    #[cfg(unix)]
    scratch.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    scratch.prefix(".liget-backup-").tempdir_in(parent)
}

fn create(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let missing = folder.ancestors().take_while(|ancestor| !ancestor.exists()).count();
    let mut builder = DirBuilder::new();
    // It holds hidden cards, and hashes of passwords.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&folder)?;
    // SQLite syncs the names of its files, but not those of new folders above them. Not every system can.
    for parent in folder.ancestors().skip(1).take(missing) {
        let _ = File::open(parent).and_then(|parent| parent.sync_all());
    }
    Ok(())
}

fn claim(folder: &Path) -> Result<File, Cause> {
    create(folder)?;
    let lock = File::options().create(true).append(true).open(folder.join(LOCK_NAME))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Cause::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub(super) fn open_for_reading(path: &Path) -> rusqlite::Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// A crash while the log is being turned on leaves a rollback journal, and nothing can be read until a writer looks.
fn roll_back(path: &Path) -> rusqlite::Result<()> {
    if path.with_extension("db-journal").exists() {
        Connection::open(path)?.query_row("PRAGMA user_version", [], |_| Ok(()))?;
    }
    Ok(())
}

/// 0 for a database that is yet to be made. It only reads.
pub(super) fn format_of(path: &Path) -> Result<usize, Cause> {
    let size = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(0),
        metadata => metadata?.len(),
    };
    let db = open_for_reading(path)?;
    let number = |query| db.query_row(query, [], |row| row.get::<_, u32>(0));
    let (owner, format) = (number("PRAGMA application_id")?, number("PRAGMA user_version")? as usize);
    if owner != APPLICATION_ID && number("SELECT count(*) FROM sqlite_schema")? > 0 {
        return Err(Cause::Foreign);
    }
    if format > MIGRATIONS.len() {
        return Err(Cause::TooNew(format));
    }
    let verdict = (size <= MAX_CHECKED_BYTES).then(|| db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)));
    match verdict.transpose()?.filter(|verdict: &String| verdict != "ok") {
        Some(flaw) => Err(Cause::Damaged(flaw.replace('\n', " "))),
        None => Ok(format),
    }
}

fn open_for_writing(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open(path)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    // FULL syncs the log at every commit; NORMAL could lose the last ones in a power cut.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )?;
    Ok(db)
}

pub(super) fn migrate(path: &Path, format: usize) -> Result<Connection, Cause> {
    let mut db = open_for_writing(path)?;
    db.pragma_update(None, "cache_size", -CACHED_KIB)?;
    db.pragma_update(None, "journal_size_limit", MAX_KEPT_LOG_BYTES)?;
    apply_migrations(&mut db, format)?;
    db.set_prepared_statement_cache_capacity(64);
    Ok(db)
}

pub(super) fn apply_migrations(db: &mut Connection, format: usize) -> rusqlite::Result<()> {
    for (from, migration) in MIGRATIONS.iter().enumerate().skip(format) {
        let transaction = db.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", from as u32 + 1)?;
        transaction.commit()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::tempdir;

    use super::*;

    #[test]
    fn a_crash_before_the_log_is_on_does_not_keep_the_hall_shut() {
        let (running, crashed) = (tempdir().unwrap(), tempdir().unwrap());
        drop(open(running.path()).unwrap());
        let db = Connection::open(running.path().join(FILE_NAME)).unwrap();
        db.execute_batch("PRAGMA journal_mode = DELETE; BEGIN; CREATE TABLE unfinished (x)").unwrap();
        db.cache_flush().unwrap();
        for name in [FILE_NAME, "liget.db-journal"] {
            fs::copy(running.path().join(name), crashed.path().join(name)).unwrap();
        }
        assert!(format_of(&crashed.path().join(FILE_NAME)).is_err());
        let reader = open(crashed.path()).unwrap().reader;
        assert!(!reader.table_exists(None, "unfinished").unwrap());
    }

    #[test]
    fn a_folder_is_copied_with_its_log_without_writing_there() {
        let [running, crashed, backup] = [(); 3].map(|()| tempdir().unwrap());
        let (Opened { lock: _lock, writer, .. }, copy) = (open(running.path()).unwrap(), backup.path().join("copy.db"));
        writer.execute("CREATE TABLE latest (x)", []).unwrap();
        for name in [FILE_NAME, "liget.db-wal"] {
            fs::copy(running.path().join(name), crashed.path().join(name)).unwrap();
        }
        assert!(copy_from_read_only(running.path(), &copy).is_err());
        copy_from_read_only(crashed.path(), &copy).unwrap();
        assert_eq!([&crashed, &backup].map(|folder| fs::read_dir(folder).unwrap().count()), [2, 1]);
        assert!(open_for_reading(&copy).unwrap().table_exists(None, "latest").unwrap());
    }

    #[test]
    fn a_log_that_has_grown_shrinks_again() {
        let folder = tempdir().unwrap();
        let writer = open(&folder.path().join("new/folder")).unwrap().writer;
        let log_bytes = || folder.path().join("new/folder/liget.db-wal").metadata().unwrap().len();
        writer.execute("CREATE TABLE large AS SELECT zeroblob(?)", [MAX_KEPT_LOG_BYTES]).unwrap();
        assert!(log_bytes() > MAX_KEPT_LOG_BYTES.into());
        writer.execute_batch("PRAGMA wal_checkpoint; CREATE TABLE small (x)").unwrap();
        assert!(log_bytes() <= MAX_KEPT_LOG_BYTES.into());
    }
}
