//! Web Push: short messages for browsers whose page is closed (RFC 8030, 8291 and 8292).

mod delivery;
mod queue;
mod services;
mod subscription;
mod vapid;

pub use delivery::Sender;
pub use services::Origin;
pub use subscription::{BadSubscription, Subscription};

/// What a browser is sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Push {
    /// A later push on the same topic replaces one that has not been delivered. No push service learns it.
    pub topic: String,
    /// At most 3,993 bytes.
    pub payload: String,
}
