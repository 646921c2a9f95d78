//! What a player can do about another: report them, or block them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Name, Refusal, Result, text};
use liget_net::RateLimiter;
use liget_store::MAX_BLOCKS;
use parking_lot::Mutex;

use super::order::reason_in;
use super::orders::forbidden;
use crate::cluster::Bulletin;
use crate::execute::Report;
use crate::notifications::Notification;
use crate::{Hall, not_read, not_stored};

/// Of the whole hall's chat, for each of its nodes, in memory only.
const MAX_KEPT_LINES: usize = 2_000;
const MAX_KEPT_CHARS: usize = 500;
const LINES_A_REPORT: usize = 5;
/// Between two notices to the moderators, after the first few.
const NOTICE_EVERY: Duration = Duration::from_secs(10);

pub(crate) enum Complaint {
    /// With the name and any reason.
    Report(String),
    Block(String),
    Unblock(String),
    ListBlocks,
}

impl Complaint {
    /// `None` if the word is no complaint's.
    pub fn parse(word: &str, rest: &str) -> Option<Self> {
        Some(match word {
            "block" | "letilt" | "unblock" | "enged" if rest.is_empty() => Self::ListBlocks,
            "block" | "letilt" => Self::Block(rest.to_owned()),
            "unblock" | "enged" => Self::Unblock(rest.to_owned()),
            "report" | "jelent" => Self::Report(rest.to_owned()),
            _ => return None,
        })
    }
}

struct Said {
    room: Arc<str>,
    who: PersonId,
    words: String,
}

/// What reports need at hand.
pub(crate) struct Complaints {
    /// Oldest first. A report quotes from here, so that nobody can put words into another's mouth.
    chat: Mutex<VecDeque<Said>>,
    notices: Mutex<RateLimiter>,
}

impl Default for Complaints {
    fn default() -> Self {
        Self { chat: Mutex::default(), notices: Mutex::new(RateLimiter::new(NOTICE_EVERY, 3)) }
    }
}

impl Complaints {
    pub fn note_chat(&self, room: &Arc<str>, who: PersonId, words: &str, nodes: usize) {
        let said = Said { room: Arc::clone(room), who, words: words.chars().take(MAX_KEPT_CHARS).collect() };
        let mut chat = self.chat.lock();
        (chat.len() >= MAX_KEPT_LINES * nodes).then(|| chat.pop_front());
        chat.push_back(said);
    }

    pub fn forget(&self, people: &[PersonId]) {
        self.chat.lock().retain(|said| !people.contains(&said.who));
    }

    pub fn forget_all(&self) {
        self.chat.lock().clear();
    }

    fn last_words(&self, who: PersonId, room: Option<&str>) -> Vec<String> {
        let chat = self.chat.lock();
        let theirs = Vec::from_iter(chat.iter().filter(|said| said.who == who && Some(&*said.room) == room));
        theirs[theirs.len().saturating_sub(LINES_A_REPORT)..].iter().map(|said| said.words.clone()).collect()
    }
}

impl Hall {
    /// A report may come on any node.
    pub(crate) fn note_chat(&self, room: &Arc<str>, who: PersonId, words: &str) {
        self.peers.tell_all(|| Bulletin::Chat { room: Arc::clone(room), who, words: words.to_owned() });
        self.complaints.note_chat(room, who, words, self.peers.node_count());
    }

    /// `room` is where the complainer is.
    pub(crate) async fn complain(&self, who: PersonId, complaint: &Complaint, room: Option<&str>) -> Result<Report> {
        match complaint {
            Complaint::Report(words) => return self.report(who, words, room).await,
            Complaint::Block(name) => {
                let other = other_than(who, self.find_player(name, room).await?)?;
                let (typed, own) = (Name::new(name)?, self.store.person(other).await.map_err(not_read)?);
                let shown = own.map(|it| it.name).filter(|own| own.key() == typed.key()).unwrap_or(typed);
                if !self.store.block(who, other, shown).await.map_err(not_stored)? {
                    return Err(ErrorCode::Busy.because(text!("too-many-blocks", max = MAX_BLOCKS)));
                }
                self.reload_blocks(&[who, other]).await?;
            }
            Complaint::Unblock(name) => self.unblock(who, name, room).await?,
            Complaint::ListBlocks => {}
        }
        let blocked = self.store.blocked_by(who).await.map_err(not_read)?;
        Ok(Report::Blocks(blocked.iter().map(|(_, name)| name.as_str().to_owned()).collect()))
    }

    async fn report(&self, by: PersonId, words: &str, room: Option<&str>) -> Result<Report> {
        // Nobody can hide behind a name that has the option in it, as the longest name is tried first.
        let options =
            words.rmatch_indices(" --reason").map(|(index, option)| (&words[..index], &words[index + option.len()..]));
        let mut found = Err(Refusal::syntax(text!("report-how")));
        for (name, reason) in [(words, "")].into_iter().chain(options).filter(|(name, _)| Name::new(name).is_ok()) {
            found = self.find_player(name, room).await.map(|about| (about, reason.trim()));
            if found.is_ok() {
                break;
            }
        }
        let (about, reason) = found?;
        let said = self.complaints.last_words(other_than(by, about)?, room);
        if !self.store.add_report(by, about, reason_in(reason)?, said).await.map_err(not_stored)? {
            return Err(ErrorCode::Busy.because(text!("too-many-reports")));
        }
        if self.complaints.notices.lock().check().is_ok() {
            let people = self.people.lock();
            people.notify_staff(&Notification::Notice(text!("new-report")));
            people.notify_staff(&Notification::Reports);
        }
        Ok(Report::Notice(text!("reported")))
    }

    async fn unblock(&self, who: PersonId, typed: &str, room: Option<&str>) -> Result<()> {
        let (key, seen) = (Name::new(typed)?.key(), self.find_player(typed, room).await.ok());
        let blocked = self.store.blocked_by(who).await.map_err(not_read)?;
        let meant = Vec::from_iter(blocked.iter().filter(|(other, name)| name.key() == key || Some(*other) == seen));
        for (other, _) in &meant {
            self.store.unblock(who, *other).await.map_err(not_stored)?;
            self.reload_blocks(&[who, *other]).await?;
        }
        if meant.is_empty() { Err(ErrorCode::NotFound.because(text!("is-not-blocked"))) } else { Ok(()) }
    }

    pub(crate) async fn reload_blocks(&self, people: &[PersonId]) -> Result<()> {
        for who in people {
            let blocks = self.store.status(*who).await.map_err(not_read)?.blocks;
            self.people.lock().queues_of(*who).iter().for_each(|queue| queue.set_blocks(blocks.clone()));
            self.peers.tell_changed(*who);
        }
        Ok(())
    }
}

fn other_than(who: PersonId, other: PersonId) -> Result<PersonId> {
    if other == who { Err(forbidden(text!("that-is-your-name"))) } else { Ok(other) }
}
