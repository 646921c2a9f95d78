//! Loads a SQLite file into an empty database.

use std::io;
use std::path::Path;
use std::pin::pin;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::mpsc::channel;
use tokio::task::spawn_blocking;
use tokio_postgres::Client;
use tokio_postgres::binary_copy::BinaryCopyInWriter;

use super::backup::ROWS_IN_FLIGHT;
use super::connector::{COPYING, Connector};
use super::schema::{self, step};
use super::tables::{TABLES, Table};
use super::{PostgresStore, tickets};
use crate::StoreError;
use crate::shared::cell::{Cell, Row};
use crate::sqlite::transfer::{self, Source};

const NEEDED_LINES: &str = "SELECT code, seq, line FROM older_lines CROSS JOIN rooms USING (code)
    UNION ALL SELECT code, seq, line FROM recent_lines CROSS JOIN rooms USING (code) WHERE seq > since";

impl PostgresStore {
    /// Loads a SQLite file of any format into an empty database, all or nothing. The file does not change.
    pub async fn restore(url: &str, file: &Path) -> Result<(), StoreError> {
        restore(url, file).await.map_err(StoreError::from_io)
    }
}

async fn restore(url: &str, file: &Path) -> io::Result<()> {
    let (connector, file) = (Connector::new(url, tickets::random_id()?)?, file.to_owned());
    let source = spawn_blocking(move || transfer::open_source(&file)).await??;
    let last_renaming = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'renamings'";
    let last_renaming: i64 = source.db.query_row(last_renaming, [], |row| row.get(0)).map_err(io::Error::other)?;
    let source = Arc::new(Mutex::new(source));
    schema::migrate(&connector).await?;
    let client = connector.with(COPYING).open().await?;
    begin(&client).await?;
    for table in TABLES {
        load(&client, &source, table).await?;
        if let Table { name, counter: Some(column), .. } = table {
            let least = if name == "renamings" { last_renaming } else { 0 };
            let sequence = format!("pg_get_serial_sequence('{name}', '{column}')");
            let count_on =
                format!("SELECT setval({sequence}, greatest(max({column}), {least}) + 1, FALSE) FROM {name}");
            step(client.batch_execute(&count_on)).await?;
        }
    }
    let names = TABLES.map(|table| table.name).join(", ");
    Ok(step(client.batch_execute(&format!("ANALYZE {names}; COMMIT"))).await?)
}

/// No node can join until the transaction ends.
async fn begin(client: &Client) -> io::Result<()> {
    step(client.batch_execute("BEGIN; SELECT lock_count('nodes'); SELECT expel(0, '{}')")).await?;
    if step(client.query_opt("SELECT FROM nodes LIMIT 1", &[])).await?.is_some() {
        return Err(io::Error::new(io::ErrorKind::ResourceBusy, "a hall is running on this database; stop it first"));
    }
    let names = TABLES.map(|table| table.name).join(", ");
    // A hall makes its secrets before anyone comes.
    step(client.batch_execute(&format!("LOCK {names} IN EXCLUSIVE MODE; DELETE FROM secrets"))).await?;
    for Table { name, .. } in TABLES {
        if step(client.query_opt(&format!("SELECT FROM {name} LIMIT 1"), &[])).await?.is_some() {
            return Err(io::Error::other("the database is not empty; restore into a new one"));
        }
    }
    Ok(())
}

async fn load(client: &Client, source: &Arc<Mutex<Source>>, table: Table) -> io::Result<()> {
    let ((sender, mut rows), source) = (channel::<Vec<Cell>>(ROWS_IN_FLIGHT), Arc::clone(source));
    let reader = spawn_blocking(move || {
        let (source, query) =
            (source.lock(), if table.name == "lines" { NEEDED_LINES.to_owned() } else { table.select() });
        let mut query = source.db.prepare(&query)?;
        for cells in query.query_map([], |row| (0..table.width()).map(|column| row.cell(column)).collect())? {
            if sender.blocking_send(cells?).is_err() {
                break;
            }
        }
        Ok::<_, rusqlite::Error>(())
    });
    let shape = step(client.prepare(&table.select())).await?;
    let types = Vec::from_iter(shape.columns().iter().map(|column| column.type_().clone()));
    let sink =
        step(client.copy_in(&format!("COPY {} ({}) FROM STDIN (FORMAT binary)", table.name, table.columns))).await?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
    while let Some(cells) = rows.recv().await {
        step(writer.as_mut().write_raw(cells)).await?;
    }
    reader.await?.map_err(|error| io::Error::other(format!("the file cannot be read: {error}")))?;
    step(writer.finish()).await?;
    Ok(())
}
