//! Governing a hall: its terms, its moderators' orders, players' complaints, and people's own data.

mod admission;
mod complaints;
mod console;
mod erasure;
mod export;
mod lookup;
mod order;
mod orders;
mod refused_names;
mod renaming;
mod sanctions;
mod wording;

use liget_engine::protocol::Privacy;
use liget_session::Secret;

pub(crate) use admission::Newcomer;
pub(crate) use complaints::{Complaint, Complaints};
pub(crate) use erasure::tidy_hourly;
pub(crate) use order::Order;
pub use refused_names::RefusedNames;
pub(crate) use renaming::Renamer;
pub(crate) use wording::{Code, blocks_in_words, console_in_words, help, orders_help, privacy_in_words};

liget_engine::messages!();

/// What the operator has decided for the whole hall. More may come, so start from the default.
#[derive(Default)]
#[non_exhaustive]
pub struct Terms {
    pub is_invitation_only: bool,
    pub is_chat_off: bool,
    pub refused_names: RefusedNames,
    /// Guests are forgotten as it says.
    pub privacy: Privacy,
    /// Without it, anyone may read the metrics.
    pub metrics_secret: Option<Secret>,
}
