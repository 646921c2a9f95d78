//! The connections in a room, and the output that is gathered for each until the room has read its mail.

use std::mem;
use std::ops::Range;

use foldhash::HashMap;
use liget_engine::room::{PersonId, To};
use liget_engine::{Baseline, Message, Render};
use smallvec::SmallVec;

use crate::outbox::Outbox;
use crate::peer::{Event, OutputBatch};
use crate::{Interruption, Ticket, Viewer};

/// Enough for what most moves cause.
const USUAL_BYTES: usize = 1500;
const CROWD: usize = 16;
const MAX_HELD_BYTES: usize = 8 << 10;
/// Renderings of one message that are remembered. Newcomers may each have another baseline.
const MAX_SHARED: usize = 32;

/// Inline for a table for two, as each allocation that a move visits is a cache miss.
type Addressed = SmallVec<[PersonId; 4]>;

#[derive(Default)]
pub(crate) struct Audience {
    members: HashMap<PersonId, Member>,
    /// Those who have something gathered, so that a flush costs nothing for the others.
    addressed: Addressed,
    /// All that has been rendered since the last flush.
    rendered: String,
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

/// One message, as it was rendered for a viewer with this baseline.
struct Rendering {
    viewer: Viewer,
    before: Baseline,
    after: Baseline,
    part: Range<usize>,
}

impl Member {
    fn flush(&mut self, rendered: &str, batches: &mut Vec<OutputBatch>) {
        if self.is_answered || !self.gathered.is_empty() {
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
        rendered.reserve(USUAL_BYTES.saturating_sub(start));
        match self.viewer.wants_changes {
            true => message.render_changes(self.viewer.style, &mut self.baseline, rendered),
            false => message.render(self.viewer.style, rendered),
        }
        start..rendered.len()
    }

    fn gather(&mut self, part: Range<usize>, addressed: &mut Addressed) {
        if self.gathered.is_empty() {
            addressed.push(self.ticket.who);
        }
        self.gathered.extend(Some(part).filter(|part| !part.is_empty()));
    }
}

impl Audience {
    pub fn admit(&mut self, ticket: Ticket, viewer: Viewer, outbox: Outbox) {
        let (baseline, gathered) = Default::default();
        self.members.insert(ticket.who, Member { ticket, viewer, baseline, outbox, gathered, is_answered: false });
    }

    pub fn dismiss(&mut self, who: PersonId) {
        if let Some(mut member) = self.members.remove(&who) {
            member.flush_alone(&self.rendered);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Whether a crowd is to get little enough that more should join it.
    pub fn is_worth_holding(&self) -> bool {
        self.addressed.len() > CROWD && self.rendered.len() < MAX_HELD_BYTES
    }

    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.members.keys().copied()
    }

    pub fn ticket_of(&self, who: PersonId) -> Option<Ticket> {
        self.members.get(&who).map(|member| member.ticket)
    }

    pub fn set_viewer(&mut self, who: PersonId, viewer: Viewer) {
        if let Some(member) = self.members.get_mut(&who) {
            member.flush_alone(&self.rendered);
            member.viewer = viewer;
        }
    }

    pub fn set_verbatim(&self, who: PersonId, is_on: bool) {
        self.members.get(&who).inspect(|member| member.outbox.tell(Event::Verbatim(is_on)));
    }

    pub fn mark_answered(&mut self, ticket: Ticket) {
        if let Some(member) = self.members.get_mut(&ticket.who).filter(|member| member.ticket == ticket) {
            member.is_answered = true;
            self.addressed.extend(member.gathered.is_empty().then_some(ticket.who));
        }
    }

    /// Renders the message once for all who would get the same bytes.
    pub fn send(&mut self, to: &To, message: &Message) {
        let Self { members, addressed, rendered } = self;
        let mut shared = SmallVec::<[Rendering; 2]>::new();
        let mut gather = |member: &mut Member| {
            let part = match shared.iter().find(|it| it.viewer == member.viewer && it.before == member.baseline) {
                Some(Rendering { after, part, .. }) => {
                    member.baseline.clone_from(after);
                    part.clone()
                }
                None => {
                    let (before, part) = (member.baseline.clone(), member.render(message, rendered));
                    shared.truncate(MAX_SHARED - 1);
                    let (viewer, after) = (member.viewer, member.baseline.clone());
                    shared.push(Rendering { viewer, before, after, part: part.clone() });
                    part
                }
            };
            member.gather(part, addressed);
        };
        match to {
            To::One(who) => {
                let Some(member) = members.get_mut(who) else { return };
                let part = member.render(message, rendered);
                member.gather(part, addressed);
            }
            To::Many(people) => people.iter().for_each(|who| members.get_mut(who).into_iter().for_each(&mut gather)),
            To::All | To::AllBut(_) => members.values_mut().filter(|it| to.includes(it.ticket.who)).for_each(gather),
        }
    }

    /// For [`discard_since`](Self::discard_since), if there is no flush between.
    pub fn mark(&self) -> usize {
        self.rendered.len()
    }

    pub fn discard_since(&mut self, mark: usize) {
        for member in self.members.values_mut() {
            member.gathered.retain(|part| part.end <= mark);
            member.baseline = Baseline::default();
        }
    }

    /// Writes to each connection, and to each other node, at one go, all that it has been sent.
    pub fn flush(&mut self) {
        let (rendered, mut batches) = (mem::take(&mut self.rendered), Vec::new());
        for who in self.addressed.drain(..) {
            self.members.get_mut(&who).into_iter().for_each(|member| member.flush(&rendered, &mut batches));
        }
        batches.into_iter().for_each(|batch| batch.send(&rendered));
    }

    pub fn interrupt(&mut self, interruption: Interruption) {
        self.flush();
        self.members.drain().for_each(|(_, member)| member.outbox.interrupt(interruption));
    }
}
