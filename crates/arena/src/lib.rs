//! Other people's programs: round robins among them and the built-in bots, and checks of their servers.
//!
//! Each game is played at the same [`Table`](liget_engine::Table) as in the hall, on a thread of its own.

pub mod check;
mod elo;
mod html;
mod launch;
mod league;
mod ledger;
mod player;
mod referee;
mod report;
mod schedule;
mod standings;
mod tournament;

pub use html::write_pages;
pub use launch::{Sandbox, run_inside_sandbox};
pub use league::League;
pub use ledger::{Forfeit, Ledger, Played};
pub use player::Entrant;
pub use report::{as_csv, as_json, as_table};
pub use standings::{Standing, standings};
pub use tournament::{Terms, Tournament};
