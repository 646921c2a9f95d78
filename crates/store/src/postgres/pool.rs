//! Runs statements on pooled connections, within a deadline.
//!
//! A transaction is sent whole, from `BEGIN` to `COMMIT`, so the server never holds a lock while it waits for this
//! process to think. Each of its statements still sees what was committed while an earlier one waited for a lock.

use std::borrow::Cow;
use std::io;
use std::pin::pin;
use std::time::Duration;

use deadpool_postgres::{ClientWrapper, Manager, ManagerConfig, Object, PoolError, Runtime};
use futures_util::TryStreamExt;
use futures_util::future::join_all;
use tokio::time::{Instant, sleep, timeout_at};
use tokio_postgres::{Config, Row, Statement};

use super::connector::Connector;
use super::failure::Failure;
use crate::shared::cell::Cell;

pub const PAUSE_BEFORE_RETRY: Duration = Duration::from_millis(5);

pub struct Sql {
    pub text: Cow<'static, str>,
    pub values: Vec<Cell>,
}

/// A statement and its values.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::postgres::pool::Sql { text: $text.into(), values: vec![$($value.into()),*] }
    };
}
pub(super) use sql;

#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    /// It is sent again if its connection breaks.
    Repeatable,
    /// Its connection is tried first, as it may have died unnoticed.
    Once,
}

pub struct Pool {
    connections: deadpool_postgres::Pool,
    deadline: Duration,
}

/// Unless it is given back, it is closed: a call that has timed out or was cancelled may have left it in any state.
struct Lent(Option<Object>);

impl Drop for Lent {
    fn drop(&mut self) {
        drop(self.0.take().map(Object::take));
    }
}

impl Pool {
    pub fn new(connector: Connector, size: usize, deadline: Duration) -> io::Result<Self> {
        let manager = Manager::from_connect(Config::new(), connector, ManagerConfig::default());
        let builder = deadpool_postgres::Pool::builder(manager).max_size(size).runtime(Runtime::Tokio1);
        // A query may be lengthy, but connecting never is.
        let connections = builder.create_timeout(Some(super::DEADLINE)).build().map_err(io::Error::other)?;
        Ok(Self { connections, deadline })
    }

    pub async fn read<T>(&self, query: Sql, shape: impl Fn(&Row) -> Result<T, Failure>) -> io::Result<Vec<T>> {
        shaped(&self.run(Delivery::Repeatable, &[query]).await?.concat(), shape)
    }

    pub async fn read_one<T>(&self, query: Sql, shape: impl Fn(&Row) -> Result<T, Failure>) -> io::Result<Option<T>> {
        Ok(self.read(query, shape).await?.into_iter().next())
    }

    /// All as of one moment. Returns each query's rows.
    pub async fn read_together(&self, queries: Vec<Sql>) -> io::Result<Vec<Vec<Row>>> {
        let mut script = vec![sql!("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")];
        script.extend(queries);
        Ok(self.run(Delivery::Repeatable, &script).await?.split_off(1))
    }

    /// All or nothing. Returns the last statement's rows.
    pub async fn write(&self, script: &[Sql]) -> io::Result<Vec<Row>> {
        Ok(self.run(Delivery::Once, script).await?.pop().unwrap_or_default())
    }

    /// Whether the last statement has returned a row.
    pub async fn try_write(&self, script: &[Sql]) -> io::Result<bool> {
        Ok(!self.write(script).await?.is_empty())
    }

    /// Returns each statement's rows.
    pub async fn run(&self, delivery: Delivery, script: &[Sql]) -> Result<Vec<Vec<Row>>, Failure> {
        self.run_until(Instant::now() + self.deadline, delivery, script).await
    }

    pub async fn run_until(&self, end: Instant, delivery: Delivery, script: &[Sql]) -> Result<Vec<Vec<Row>>, Failure> {
        loop {
            match self.attempt(end, delivery == Delivery::Once, script).await {
                Err(failure) if Instant::now() + 10 * PAUSE_BEFORE_RETRY > end => return Err(failure),
                Err(failure) if failure.is_conflict() => {}
                Err(Failure::Broken(_)) if delivery == Delivery::Repeatable => {}
                outcome => return outcome,
            }
            sleep(PAUSE_BEFORE_RETRY).await;
        }
    }

    /// Sends the script once at most. A failure [is in doubt](Failure::is_in_doubt) only if it was sent.
    pub async fn attempt(&self, end: Instant, pings: bool, script: &[Sql]) -> Result<Vec<Vec<Row>>, Failure> {
        let (mut lent, statements) = self.prepare(end, pings, script).await?;
        let Some(client) = &lent.0 else { return Err(Failure::Silent) };
        let outcome = timeout_at(end, send(client, &statements, script)).await.unwrap_or(Err(Failure::Silent));
        match &outcome {
            Err(failure) if failure.is_in_doubt() => self.close_idle(),
            _ => drop(lent.0.take()),
        }
        outcome
    }

    /// Visits the rows as they come, so that they are never all in memory.
    pub async fn scan(
        &self,
        query: &'static str,
        mut visit: impl FnMut(&Row) -> Result<(), Failure>,
    ) -> io::Result<()> {
        let end = Instant::now() + self.deadline;
        let (mut lent, _) = self.prepare(end, true, &[]).await?;
        let Some(client) = &lent.0 else { return Err(Failure::Silent.into()) };
        let scan = async {
            let mut rows = pin!(client.query_raw(query, Vec::<Cell>::new()).await?);
            while let Some(row) = rows.try_next().await? {
                visit(&row)?;
                tokio::task::consume_budget().await;
            }
            Ok(())
        };
        timeout_at(end, scan).await.unwrap_or(Err(Failure::Silent))?;
        drop(lent.0.take());
        Ok(())
    }

    async fn prepare(&self, end: Instant, pings: bool, script: &[Sql]) -> Result<(Lent, Vec<Statement>), Failure> {
        let silent = || Failure::Unreachable("it does not answer in time".to_owned());
        let mut may_retry = true;
        loop {
            let lent = match timeout_at(end, self.connections.get()).await.map_err(|_| silent())? {
                Ok(client) => Lent(Some(client)),
                Err(PoolError::Backend(error)) => return Err(Failure::of_connecting(&error)),
                Err(PoolError::Timeout(_)) => return Err(silent()),
                Err(error) => return Err(Failure::Unreachable(error.to_string())),
            };
            let Some(client) = &lent.0 else { continue };
            let prepared = timeout_at(end.min(Instant::now() + super::DEADLINE), prepare(client, pings, script)).await;
            match prepared.inspect_err(|_| self.close_idle()).map_err(|_| silent())? {
                Ok(statements) => return Ok((lent, statements)),
                Err(Failure::Broken(_)) if std::mem::take(&mut may_retry) => self.close_idle(),
                Err(Failure::Broken(why)) => return Err(Failure::Unreachable(why)),
                Err(failure) => return Err(failure),
            }
        }
    }

    /// What has happened to one connection has probably happened to all.
    fn close_idle(&self) {
        self.connections.retain(|_, _| false);
    }
}

pub fn shaped<T>(rows: &[Row], shape: impl Fn(&Row) -> Result<T, Failure>) -> io::Result<Vec<T>> {
    Ok(rows.iter().map(shape).collect::<Result<_, _>>()?)
}

async fn prepare(client: &ClientWrapper, pings: bool, script: &[Sql]) -> Result<Vec<Statement>, Failure> {
    if pings {
        client.check_connection().await?;
    }
    let mut statements = Vec::new();
    for sql in script {
        statements.push(client.prepare_cached(&sql.text).await?);
    }
    if script.len() > 1 {
        statements.insert(0, client.prepare_cached("BEGIN").await?);
        statements.push(client.prepare_cached("COMMIT").await?);
    }
    Ok(statements)
}

async fn send(client: &ClientWrapper, statements: &[Statement], script: &[Sql]) -> Result<Vec<Vec<Row>>, Failure> {
    let query = async |statement: &Statement, values: &[Cell]| -> Result<Vec<Row>, Failure> {
        Ok(client.query_raw(statement, values).await?.try_collect().await?)
    };
    let wrapping = usize::from(script.len() > 1);
    let mut requests = Vec::new();
    for (index, statement) in statements.iter().enumerate() {
        let sql = index.checked_sub(wrapping).and_then(|index| script.get(index));
        requests.push(query(statement, sql.map_or(&[], |sql| &sql.values)));
    }
    // Requests go out in the order that they are first polled. After an error, `COMMIT` rolls back.
    let answers = join_all(requests).await.into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(answers.into_iter().skip(wrapping).take(script.len()).collect())
}
