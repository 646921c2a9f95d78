//! The connections in a room, and the output that is gathered for each until the room has read its mail.

use std::mem;
use std::ops::Range;

use liget_engine::cache::prefetch;
use liget_engine::room::{PersonId, To};
use liget_engine::{Baseline, Message, Render};
use smallvec::SmallVec;

use crate::outbox::Outbox;
use crate::peer::{Event, OutputBatch};
use crate::{Interruption, Ticket, Viewer, buffers};

const CROWD: usize = 16;
/// How many connections ahead of the one that is being written to.
const PREFETCHED: usize = 2;
const MAX_HELD_BYTES: usize = 8 << 10;
/// Renderings of one message that are remembered. Newcomers may each have another baseline.
const MAX_SHARED: usize = 32;

/// Places among the members.
type Addressed = SmallVec<[usize; 2]>;

#[derive(Default)]
pub(crate) struct Audience {
    /// By their ids. They are inline for a table for two, as each allocation that a move visits is a cache miss.
    members: SmallVec<[Member; 2]>,
    /// Those who have something gathered, so that a flush costs nothing for the others.
    addressed: Addressed,
    /// All that has been rendered since the last flush.
    rendered: String,
    /// Whether some of it has been held through a later input's commit.
    was_held: bool,
}

struct Member {
    ticket: Ticket,
    viewer: Viewer,
    baseline: Baseline,
    outbox: Outbox,
    /// Parts of `rendered`.
    gathered: SmallVec<[Range<usize>; 2]>,
    is_answered: bool,
}

type Renderings = SmallVec<[Rendering; 2]>;

/// One message, as it was rendered for a viewer.
struct Rendering {
    viewer: Viewer,
    /// Theirs before and after. Plain words do not depend on it.
    baselines: Option<[Baseline; 2]>,
    part: Range<usize>,
}

impl Member {
    fn flush(&mut self, rendered: &str, batches: &mut Vec<OutputBatch>) {
        if self.is_addressed() {
            let (is_json, is_answer) = (self.viewer.is_json(), mem::take(&mut self.is_answered));
            match self.outbox.peer() {
                None => self.outbox.deliver(self.gathered.iter().map(|it| &rendered[it.clone()]), is_json, is_answer),
                Some((peer, serial)) => {
                    OutputBatch::for_peer(batches, peer).add(serial, &self.gathered, is_json, is_answer)
                }
            }
            self.gathered.clear();
        }
    }

    fn flush_alone(&mut self, rendered: &str) {
        let mut batches = Vec::new();
        self.flush(rendered, &mut batches);
        batches.into_iter().for_each(|batch| batch.send(rendered));
    }

    fn render(&mut self, message: &Message, rendered: &mut String) -> Range<usize> {
        let start = rendered.len();
        if rendered.capacity() == 0 {
            *rendered = buffers::take();
        }
        match self.viewer.wants_changes {
            true => message.render_changes(self.viewer.style, &mut self.baseline, rendered),
            false => message.render(self.viewer.style, rendered),
        }
        start..rendered.len()
    }

    fn is_addressed(&self) -> bool {
        self.is_answered || !self.gathered.is_empty()
    }
}

impl Audience {
    /// Where someone is among the members, or else would be.
    fn place_of(&self, who: PersonId) -> Result<usize, usize> {
        self.members.binary_search_by_key(&who, |member| member.ticket.who)
    }

    fn member(&self, who: PersonId) -> Option<&Member> {
        self.place_of(who).ok().map(|place| &self.members[place])
    }

    /// Any earlier visit of theirs is dismissed.
    pub fn admit(&mut self, ticket: Ticket, viewer: Viewer, outbox: Outbox) {
        self.dismiss(ticket.who);
        let (Ok(place) | Err(place), (baseline, gathered)) = (self.place_of(ticket.who), Default::default());
        self.members.insert(place, Member { ticket, viewer, baseline, outbox, gathered, is_answered: false });
        self.addressed.iter_mut().filter(|other| **other >= place).for_each(|other| *other += 1);
    }

    pub fn dismiss(&mut self, who: PersonId) {
        let Ok(place) = self.place_of(who) else { return };
        self.members.remove(place).flush_alone(&self.rendered);
        self.addressed.retain(|other| *other != place);
        self.addressed.iter_mut().filter(|other| **other > place).for_each(|other| *other -= 1);
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Whether a crowd is to get little enough that more should join it.
    pub fn is_worth_holding(&self) -> bool {
        self.addressed.len() > CROWD && self.rendered.len() < MAX_HELD_BYTES
    }

    /// Whether the output may be held through one more commit, so as to share its packets with what comes of that.
    pub fn may_hold_once(&self) -> bool {
        !self.was_held && self.rendered.len() < MAX_HELD_BYTES
    }

    /// Before a commit: what earlier mail has caused goes out, unless it is better held.
    pub fn flush_or_hold(&mut self) {
        match self.is_worth_holding() || self.may_hold_once() {
            true => self.was_held = !self.addressed.is_empty(),
            false => self.flush(),
        }
    }

    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.members.iter().map(|member| member.ticket.who)
    }

    pub fn ticket_of(&self, who: PersonId) -> Option<Ticket> {
        self.member(who).map(|member| member.ticket)
    }

    pub fn set_viewer(&mut self, who: PersonId, viewer: Viewer) {
        if let Ok(place) = self.place_of(who) {
            let member = &mut self.members[place];
            member.flush_alone(&self.rendered);
            member.viewer = viewer;
        }
    }

    pub fn set_verbatim(&self, who: PersonId, is_on: bool) {
        self.member(who).inspect(|member| member.outbox.tell(Event::Verbatim(is_on)));
    }

    pub fn mark_answered(&mut self, ticket: Ticket) {
        if let Some(place) = self.place_of(ticket.who).ok().filter(|place| self.members[*place].ticket == ticket) {
            self.address(place).is_answered = true;
        }
    }

    fn address(&mut self, place: usize) -> &mut Member {
        let member = &mut self.members[place];
        if !member.is_addressed() {
            self.addressed.push(place);
        }
        member
    }

    fn gather(&mut self, place: usize, part: Range<usize>) {
        if !part.is_empty() {
            self.address(place).gathered.push(part);
        }
    }

    /// Renders the message once for all who would get the same bytes.
    pub fn send(&mut self, to: &To, message: &Message) {
        let mut shared = Renderings::new();
        match to {
            To::One(who) => {
                let Ok(place) = self.place_of(*who) else { return };
                let part = self.members[place].render(message, &mut self.rendered);
                self.gather(place, part);
            }
            To::Many(people) => {
                for who in &**people {
                    self.place_of(*who).into_iter().for_each(|place| self.share(place, message, &mut shared));
                }
            }
            To::All | To::AllBut(_) => {
                for place in 0..self.members.len() {
                    if to.includes(self.members[place].ticket.who) {
                        self.share(place, message, &mut shared);
                    }
                }
            }
        }
    }

    fn share(&mut self, place: usize, message: &Message, shared: &mut Renderings) {
        let member = &mut self.members[place];
        let fits = |it: &&Rendering| {
            it.viewer == member.viewer && it.baselines.as_ref().is_none_or(|[before, _]| *before == member.baseline)
        };
        let part = match shared.iter().find(fits) {
            Some(Rendering { baselines, part, .. }) => {
                baselines.iter().for_each(|[_, after]| member.baseline.clone_from(after));
                part.clone()
            }
            None => {
                let before = matches!(message, Message::Custom(_)).then(|| member.baseline.clone());
                let part = member.render(message, &mut self.rendered);
                let baselines = before.map(|before| [before, member.baseline.clone()]);
                shared.truncate(MAX_SHARED - 1);
                shared.push(Rendering { viewer: member.viewer, baselines, part: part.clone() });
                part
            }
        };
        self.gather(place, part);
    }

    /// For [`discard_since`](Self::discard_since), if there is no flush between.
    pub fn mark(&self) -> usize {
        self.rendered.len()
    }

    pub fn discard_since(&mut self, mark: usize) {
        for member in &mut self.members {
            member.gathered.retain(|part| part.end <= mark);
            member.baseline = Baseline::default();
        }
    }

    /// What rendering reads, at a table for two.
    pub fn prefetch_baselines(&self) {
        self.members.iter().take(PREFETCHED).for_each(|member| member.baseline.prefetch());
    }

    /// What a flush reads first.
    pub fn prefetch(&self) {
        prefetch(&*self.rendered);
        self.addressed.iter().take(PREFETCHED).for_each(|place| self.members[*place].outbox.prefetch());
    }

    /// Writes to each connection, and to each other node, at one go, all that it has been sent.
    pub fn flush(&mut self) {
        let (rendered, mut batches) = (mem::take(&mut self.rendered), Vec::new());
        for (index, place) in self.addressed.iter().enumerate() {
            self.addressed.get(index + PREFETCHED).inspect(|later| self.members[**later].outbox.prefetch());
            self.members[*place].flush(&rendered, &mut batches);
        }
        self.addressed.clear();
        self.was_held = false;
        batches.into_iter().for_each(|batch| batch.send(&rendered));
        buffers::give_back(rendered);
    }

    pub fn interrupt(&mut self, interruption: Interruption) {
        self.flush();
        self.members.drain(..).for_each(|member| member.outbox.interrupt(interruption));
    }
}
