//! Writes a hall into a SQLite file.

use std::io;
use std::path::Path;
use std::pin::pin;

use futures_util::TryStreamExt;
use rusqlite::params_from_iter;
use tokio::sync::mpsc::{Receiver, Sender, channel};

use super::connector::{COPYING, Connector};
use super::schema::{self, step};
use super::tables::{TABLES, Table};
use super::{PostgresStore, tickets};
use crate::StoreError;
use crate::shared::cell::{Cell, Row};
use crate::sqlite::transfer;

/// On their way between the two databases. One can have megabytes.
pub const ROWS_IN_FLIGHT: usize = 32;

enum Piece {
    /// The statement for the values that follow.
    Statement(String),
    Values(Vec<Cell>),
}

impl PostgresStore {
    /// Writes the hall as of one moment, while it runs, into an empty file that `SqliteStore` opens as `liget.db`.
    pub async fn copy(url: &str, empty_file: &Path) -> Result<(), StoreError> {
        let copy = async {
            let client = Connector::new(url, tickets::random_id()?)?.with(COPYING).open().await?;
            schema::require_current(&client).await?;
            let ((sender, pieces), file) = (channel(ROWS_IN_FLIGHT), empty_file.to_owned());
            let writer = tokio::task::spawn_blocking(move || write(&file, pieces));
            let read = read(&client, sender).await;
            writer.await??;
            read
        };
        copy.await.map_err(StoreError::from_io)
    }
}

async fn read(client: &tokio_postgres::Client, pieces: Sender<Piece>) -> io::Result<()> {
    let send = async |piece| pieces.send(piece).await.map_err(|_| io::Error::other("the file is no longer written"));
    let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
    step(client.batch_execute(begin)).await?;
    // SQLite has only counted up to the last renaming that is left.
    let counter = [
        ("SELECT".to_owned(), "DELETE FROM sqlite_sequence".to_owned()),
        (
            "SELECT last_value - (NOT is_called)::int FROM renamings_serial_seq".to_owned(),
            "INSERT INTO sqlite_sequence VALUES ('renamings', ?)".to_owned(),
        ),
    ];
    for (query, statement) in TABLES.map(|table| statements(&table)).into_iter().chain(counter) {
        send(Piece::Statement(statement)).await?;
        let mut rows = pin!(step(client.query_raw(&query, Vec::<Cell>::new())).await?);
        while let Some(row) = step(rows.try_next()).await? {
            send(Piece::Values((0..row.len()).map(|column| row.cell(column)).collect::<Result<_, _>>()?)).await?;
        }
    }
    // Without it, the file has no rows.
    send(Piece::Statement("COMMIT".to_owned())).await?;
    send(Piece::Values(Vec::new())).await
}

/// The query for PostgreSQL, and the statement that gives SQLite one of its rows.
fn statements(table: &Table) -> (String, String) {
    let (Table { name, columns, .. }, marks) = (table, vec!["?"; table.width()].join(", "));
    match *name {
        "rooms" => (table.select(), format!("INSERT INTO rooms ({columns}, since) VALUES ({marks}, 0)")),
        // SQLite will number new lines from 1, so these end at 0.
        "lines" => (
            "SELECT code, seq - (SELECT max(seq) FROM lines), line FROM lines JOIN rooms USING (code) ORDER BY code, seq".to_owned(),
            format!("INSERT INTO older_lines ({columns}) VALUES ({marks})"),
        ),
        _ => (table.select(), format!("INSERT INTO {name} ({columns}) VALUES ({marks})")),
    }
}

fn write(file: &Path, mut pieces: Receiver<Piece>) -> io::Result<()> {
    let db = transfer::open_target(file)?;
    let mut write = || {
        let mut statement = db.prepare("BEGIN")?;
        statement.execute([])?;
        while let Some(piece) = pieces.blocking_recv() {
            match piece {
                Piece::Statement(text) => statement = db.prepare(&text)?,
                Piece::Values(values) => _ = statement.execute(params_from_iter(values))?,
            }
        }
        Ok(())
    };
    write().map_err(|error: rusqlite::Error| io::Error::other(format!("{}: {error}", file.display())))
}
