//! Who offers what.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::SocketAddr;
use std::ops::Bound::{Excluded, Unbounded};

use liget_engine::{Text, text};

use super::name::FileName;
use super::wire::{Content, Entry};
use super::{MAX_ENTRIES, MAX_OFFERS};

const PAGE: usize = 64;

/// A connection's number. An address would not do, as a client may be back before its old connection is found dead.
pub type MemberId = u64;
pub type Key = (FileName, MemberId);

struct Member {
    address: SocketAddr,
    names: BTreeSet<FileName>,
}

#[derive(Default)]
pub struct Index {
    members: HashMap<MemberId, Member>,
    entries: BTreeMap<Key, Entry>,
}

impl Index {
    pub fn members(&self) -> usize {
        self.members.len()
    }

    /// Joining again starts afresh.
    pub fn join(&mut self, id: MemberId, address: SocketAddr) {
        self.leave(id);
        self.members.insert(id, Member { address, names: BTreeSet::new() });
    }

    pub fn leave(&mut self, id: MemberId) {
        for name in self.members.remove(&id).into_iter().flat_map(|member| member.names) {
            self.entries.remove(&(name, id));
        }
    }

    pub fn offer(&mut self, id: MemberId, name: FileName, content: Content) -> Result<(), Text> {
        let member = self.members.get_mut(&id).ok_or_else(|| text!("hello-first"))?;
        let is_full = member.names.len() >= MAX_OFFERS || self.entries.len() >= MAX_ENTRIES;
        if is_full && !member.names.contains(&name) {
            return Err(text!("index-full", name = &name));
        }
        member.names.insert(name.clone());
        self.entries.insert((name.clone(), id), Entry { name, content, holder: member.address });
        Ok(())
    }

    pub fn withdraw(&mut self, id: MemberId, name: FileName) {
        if let Some(member) = self.members.get_mut(&id) {
            member.names.remove(&name);
            self.entries.remove(&(name, id));
        }
    }

    /// The next few entries by name, moving `cursor` past them. A slow reader thus costs one page, not a whole copy.
    pub fn page(&self, cursor: &mut Option<Key>, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Entry> {
        let rest = self.entries.range((cursor.clone().map_or(Unbounded, Excluded), Unbounded));
        let mut page = Vec::new();
        for (key, entry) in rest.filter(|(_, entry)| is_wanted(entry)).take(PAGE) {
            *cursor = Some(key.clone());
            page.push(entry.clone());
        }
        page
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    #[test]
    fn offers_are_bounded_paged_and_leave_with_their_owner() {
        let (mut index, content) = (Index::default(), Content { size: 0, hash: blake3::hash(b"") });
        let name = |number: usize| FileName::new(&number.to_string()).unwrap();
        let count = |index: &Index| {
            let mut cursor = None;
            iter::repeat_with(|| index.page(&mut cursor, |_| true).len()).take_while(|size| *size > 0).sum::<usize>()
        };
        assert!(index.offer(1, name(0), content).is_err());
        index.join(1, "127.0.0.1:1".parse().unwrap());
        index.join(2, "127.0.0.1:2".parse().unwrap());
        (0..MAX_OFFERS).for_each(|number| index.offer(1, name(number), content).unwrap());
        assert!(index.offer(1, name(MAX_OFFERS), content).is_err());
        index.offer(1, name(0), content).unwrap();
        index.offer(2, name(0), content).unwrap();
        index.withdraw(2, name(1));
        assert_eq!(count(&index), MAX_OFFERS + 1);
        index.leave(1);
        assert_eq!(count(&index), 1);
    }
}
