//! Round robins between built-in bots and other people's programs.
//!
//! Each game is played at the same [`Table`](liget_engine::Table) as in the hall, on a thread of its own.

mod elo;
mod ledger;
#[cfg(unix)]
mod orphans;
mod player;
mod referee;
mod report;
mod schedule;
mod standings;
mod tournament;

pub use ledger::{Forfeit, Ledger, Played};
pub use player::Entrant;
pub use report::{as_csv, as_json, as_table};
pub use standings::{Standing, standings};
pub use tournament::{Terms, Tournament};
