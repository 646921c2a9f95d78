//! The table's log: the game's events as one seat may know them, and what was said in between.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Table;
use super::sitting::Story;
use super::worded::Worded;
use crate::protocol::{LogEntry, MessageKind, ServerMessage};
use crate::room::{Blocks, Effects, PersonId, Renaming};
use crate::{Format, Lang, Message, Render, Seat, Style, Text};

const MAX_ENTRIES: usize = 500;
const MAX_REMARK_BYTES: usize = 16 << 10;

/// What the game's steps cannot give again.
pub(super) enum Remark {
    Chat { who: PersonId, from: Text, words: String },
    Notice(Text),
}

#[derive(Default)]
pub(super) struct Remarks {
    /// Each with the [`Table::moment`] that it was made at.
    latest: VecDeque<(u64, Remark)>,
    /// How many have been made.
    pub count: usize,
    /// Those of whoever has sent the last line.
    pub blocks: Blocks,
}

/// A slow game keeps its chat.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredChat {
    moment: u64,
    who: PersonId,
    from: Worded,
    words: String,
}

impl Remark {
    pub fn to_message(&self) -> Message {
        match self {
            Self::Chat { from, words, .. } => Message::Chat { from: from.clone(), words: words.clone() },
            Self::Notice(text) => Message::Notice(text.clone()),
        }
    }

    fn speaker(&self) -> Option<PersonId> {
        if let Self::Chat { who, .. } = self { Some(*who) } else { None }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + if let Self::Chat { words, .. } = self { words.len() } else { 0 }
    }
}

impl Remarks {
    pub fn forget_last(&mut self) {
        self.latest.pop_back();
        self.count = self.count.saturating_sub(1);
    }

    pub fn words_of(&self, speaker: PersonId) -> impl Iterator<Item = &str> {
        self.latest.iter().filter_map(move |(_, remark)| match remark {
            Remark::Chat { who, words, .. } if *who == speaker => Some(&**words),
            _ => None,
        })
    }

    pub fn replace_name(&mut self, Renaming { who: renamed, name, is_erasure }: &Renaming) {
        self.latest.retain_mut(|(_, remark)| match remark {
            Remark::Chat { who, from, .. } if who == renamed => {
                *from = name.into();
                !is_erasure
            }
            Remark::Chat { .. } => true,
            // It may hold the old name.
            Remark::Notice(_) => false,
        });
    }

    fn push(&mut self, moment: u64, remark: Remark) {
        // Room is made for the one before, so that a muted speaker's words, which are taken back, push nothing out.
        while self.latest.iter().map(|(_, remark)| remark.bytes()).sum::<usize>() > MAX_REMARK_BYTES {
            self.latest.pop_front();
        }
        self.latest.push_back((moment, remark));
        self.count += 1;
    }
}

impl Table {
    /// It grows with each game's start and each step.
    pub(super) fn moment(&self) -> u64 {
        self.earlier_asks + self.sitting.as_ref().map_or(0, |sitting| sitting.script.log.len() as u64 + 1)
    }

    pub(super) fn note(&mut self, remark: Remark) {
        let moment = self.moment();
        self.remarks.get_or_insert_default().push(moment, remark);
    }

    pub(super) fn remark_count(&self) -> usize {
        self.remarks.as_ref().map_or(0, |remarks| remarks.count)
    }

    /// What is to be stored of the remarks that came after the first `count`.
    pub(super) fn chat_since(&self, count: usize) -> Vec<StoredChat> {
        let Some(remarks) = self.remarks.as_ref().filter(|_| self.plan.is_slow()) else { return Vec::new() };
        let older = remarks.latest.len().saturating_sub(remarks.count - count);
        let stored = |(moment, remark): &(u64, Remark)| match remark {
            Remark::Chat { who, from, words } => Some(StoredChat {
                moment: *moment,
                who: *who,
                from: Worded::new(from, &self.names),
                words: words.clone(),
            }),
            Remark::Notice(_) => None,
        };
        remarks.latest.iter().skip(older).filter_map(stored).collect()
    }

    pub(super) fn restore_chat(&mut self, StoredChat { moment, who, from, words }: StoredChat) {
        self.remarks.get_or_insert_default().push(moment, Remark::Chat { who, from: from.to_text(), words });
    }

    pub(super) fn send_log(&mut self, who: PersonId, out: &mut Effects) {
        let story = self.story(self.seat_of(who), MAX_ENTRIES);
        let introduction = self.sitting.iter().flat_map(|sitting| self.introduction(sitting));
        let first = self.earlier_asks + 1;
        let events = story.into_iter().map(|(steps, text)| (first + steps as u64, text));
        let events = introduction.map(|text| (first, text)).chain(events);
        let remarks = self.remarks.as_deref().into_iter().flat_map(|Remarks { latest, blocks, .. }| {
            latest.iter().filter(|(_, remark)| !remark.speaker().is_some_and(|speaker| blocks.contains(speaker)))
        });
        // An earlier game's hint would seem to be this one's.
        let remarks = remarks.filter(|(moment, remark)| *moment >= first || matches!(remark, Remark::Chat { .. }));
        let mut entries = Vec::from_iter(
            events
                .map(|(moment, text)| (moment, Message::Event(text.among(&self.names))))
                .chain(remarks.map(|(moment, remark)| (*moment, remark.to_message()))),
        );
        entries.sort_by_key(|(moment, _)| *moment);
        let is_new = self.seat_of(who).is_some_and(|seat| self.is_new_to_fixture(seat));
        entries.extend(self.first_move_notice().filter(|_| is_new).map(|notice| (first, Message::Notice(notice))));
        let entries = entries.drain(entries.len().saturating_sub(MAX_ENTRIES)..).map(|(_, entry)| entry).collect();
        out.send(who, Message::custom(Log { code: Arc::clone(&self.code), entries }));
    }

    pub(super) fn story(&mut self, viewer: Option<Seat>, most: usize) -> Story {
        let story = self.sitting.iter_mut().flat_map(|sitting| sitting.story(viewer, most));
        story.map(|(steps, text)| (steps, self.policy.word(text))).collect()
    }
}

struct Log {
    code: Arc<str>,
    entries: Vec<Message>,
}

impl Render for Log {
    fn render(&self, style: Style, out: &mut String) {
        if !matches!(style.format, Format::Json(_)) {
            return self.entries.iter().for_each(|entry| entry.render(style, out));
        }
        let entries = self.entries.iter().filter_map(|entry| log_entry(entry, style.lang)).collect();
        Message::write_json(&ServerMessage::Log { table: &self.code, entries }, out);
    }
}

fn log_entry(message: &Message, lang: Lang) -> Option<LogEntry> {
    let (kind, text, from) = match message {
        Message::Event(text) => (MessageKind::Event, text.in_lang(lang), None),
        Message::Notice(text) => (MessageKind::Notice, text.in_lang(lang), None),
        Message::Chat { from, words } => {
            let from = from.in_lang(lang);
            (MessageKind::Chat, format!("{from}: {words}"), Some(from))
        }
        _ => return None,
    };
    Some(LogEntry { kind, text, from })
}
