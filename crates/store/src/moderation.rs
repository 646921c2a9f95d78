//! Sanctions, moderators, reports, blocks and invitations.

use std::io;
use std::net::IpAddr;

use async_trait::async_trait;
use liget_engine::Name;
use liget_engine::protocol::{Invitation, PersonRef, Report, Sanction, SanctionKind};
use liget_engine::room::{Blocks, Date, PersonId};

/// Of each list for the console.
pub const MAX_LISTED: u32 = 200;
/// That one person makes.
pub const MAX_BLOCKS: u32 = 200;
pub const MAX_REPORTS_A_PERSON: u32 = 20;

/// What the hall must know of someone who connects.
#[derive(Clone, Default)]
pub struct Status {
    pub is_moderator: bool,
    pub is_name_fixed: bool,
    pub seen_at: Date,
    pub ban: Option<Sanction>,
    pub mute: Option<Sanction>,
    pub blocks: Blocks,
}

pub struct NewSanction {
    pub who: PersonId,
    pub kind: SanctionKind,
    pub reason: String,
    /// An account.
    pub by: Option<PersonId>,
    pub ends_at: Option<Date>,
    /// With the end of its ban.
    pub address: Option<(IpAddr, Date)>,
}

pub struct StoredSanction {
    pub who: PersonId,
    pub sanction: Sanction,
}

pub fn person_ref(who: PersonId, name: &str) -> PersonRef {
    PersonRef { id: format!("#{:016x}", who.0), name: name.to_owned() }
}

/// What has ended counts as gone.
#[async_trait]
pub trait Moderation {
    async fn status(&self, who: PersonId) -> io::Result<Status>;

    /// It replaces their last of its kind.
    async fn add_sanction(&self, sanction: NewSanction) -> io::Result<()>;

    /// Returns whether there was one.
    async fn lift_sanction(&self, who: PersonId, kind: SanctionKind) -> io::Result<bool>;

    /// All of them, latest first.
    async fn sanctions(&self) -> io::Result<Vec<StoredSanction>>;

    /// When its ban ends, if it has one.
    async fn address_ban(&self, address: IpAddr) -> io::Result<Option<Date>>;

    /// It ends their reset code, with which one moderator could become another.
    async fn set_moderator(&self, who: PersonId, is_moderator: bool) -> io::Result<()>;

    async fn moderators(&self) -> io::Result<Vec<PersonRef>>;

    /// It replaces their last about that person, whose quotes stay if it has none.
    /// Does nothing and returns false if there are too many.
    async fn add_report(&self, by: PersonId, about: PersonId, reason: String, said: Vec<String>) -> io::Result<bool>;

    /// Latest first.
    async fn reports(&self) -> io::Result<Vec<Report>>;

    async fn dismiss_reports(&self, about: PersonId) -> io::Result<()>;

    /// Does nothing and returns false if they block too many.
    async fn block(&self, who: PersonId, other: PersonId, shown: Name) -> io::Result<bool>;

    async fn unblock(&self, who: PersonId, other: PersonId) -> io::Result<()>;

    /// Under the names that they were blocked by.
    async fn blocked_by(&self, who: PersonId) -> io::Result<Vec<(PersonId, Name)>>;

    /// Does nothing and returns false if there are [too many](MAX_LISTED).
    async fn add_invitation(&self, invitation: Invitation) -> io::Result<bool>;

    /// Returns whether there was one.
    async fn withdraw_invitation(&self, code: String) -> io::Result<bool>;

    async fn invitations(&self) -> io::Result<Vec<Invitation>>;

    /// Deletes the sanctions, banned addresses, invitations and reset codes that have ended.
    async fn delete_ended(&self) -> io::Result<()>;
}
