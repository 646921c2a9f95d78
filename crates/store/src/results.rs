//! Finished games, and what they mean to their players.

use std::io;

use async_trait::async_trait;
use liget_engine::AnyGame;
use liget_engine::high_scores::Category;
use liget_engine::protocol::{PlayedGame, Rating, Standing};
use liget_engine::room::PersonId;

pub const HISTORY_PAGE: u32 = 20;

pub struct Archived {
    /// A [`Record`](liget_engine::table::Record), left for the caller to parse, as other reads would wait for that.
    pub json: String,
    /// The day that it ended, in UTC, as `2026-12-31`.
    pub date: String,
    /// How many games its table has finished.
    pub games: u32,
    /// A [`Review`](liget_engine::protocol::Review), once one has been made.
    pub review: Option<String>,
}

#[async_trait]
pub trait Results {
    /// The table's game with this number, or else its latest.
    async fn record(&self, code: &str, number: Option<u32>) -> io::Result<Option<Archived>>;

    /// It goes when the record does.
    async fn keep_review(&self, code: &str, number: u32, review: String) -> io::Result<()>;

    /// The latest first. `before` is the `id` of a game that an earlier call gave.
    async fn history(&self, who: PersonId, before: Option<i64>) -> io::Result<Vec<PlayedGame>>;

    async fn ratings(&self, who: PersonId) -> io::Result<Vec<Rating>>;

    /// Gives the account the guest's games, scores, lists and blocks, and the guest's ratings in the games where it has none.
    async fn merge(&self, guest: PersonId, account: PersonId) -> io::Result<()>;

    /// Accounts only, as a guest's name can be anyone's tomorrow. Those who are banned are left out, as of the scores.
    async fn top(&self, ladder: &str) -> io::Result<Vec<Standing>>;

    /// Empty for a game that keeps none. Each of a person's names has its own best.
    async fn high_scores(&self, game: &'static dyn AnyGame) -> io::Result<Vec<Category>>;
}
