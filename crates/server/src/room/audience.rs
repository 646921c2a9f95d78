//! The connections in a room, and the output that is gathered for each until the room has read its mail.

use std::collections::HashMap;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use liget_engine::room::{PersonId, To};
use liget_engine::{Format, Message, Render, Style};

use super::Ticket;
use super::visit::{Delivery, Outbox};

#[derive(Default)]
pub(super) struct Audience {
    members: HashMap<PersonId, Member>,
    /// Those who have something gathered, so that a flush costs nothing for the others.
    addressed: Vec<PersonId>,
    sheet: Sheet,
}

/// All that has been rendered since the last flush. A crowd shares its bytes, as it shares their rendering.
#[derive(Default)]
struct Sheet {
    text: String,
    /// The parts that were last cut out, and the outcome.
    last_cut: (Vec<Range<usize>>, Arc<str>),
}

impl Sheet {
    /// Enough for most answers, and still quick to allocate.
    const USUAL_BYTES: usize = 1000;

    fn add(&mut self, message: &Message, style: Style) -> Range<usize> {
        let start = self.text.len();
        self.text.reserve(Self::USUAL_BYTES.saturating_sub(start));
        message.render(style, &mut self.text);
        start..self.text.len()
    }

    /// `None` if there are no parts.
    fn cut(&mut self, parts: &[Range<usize>]) -> Option<Arc<str>> {
        let text_of = |part: &Range<usize>| &self.text[part.clone()];
        match parts {
            [] => return None,
            _ if self.last_cut.0 == parts => {}
            [only] => self.last_cut = (parts.to_vec(), text_of(only).into()),
            _ => self.last_cut = (parts.to_vec(), Vec::from_iter(parts.iter().map(text_of)).concat().into()),
        }
        Some(Arc::clone(&self.last_cut.1))
    }
}

struct Member {
    ticket: Ticket,
    style: Style,
    outbox: Outbox,
    /// Parts of the sheet.
    gathered: Vec<Range<usize>>,
    is_answered: bool,
}

impl Member {
    fn flush(&mut self, sheet: &mut Sheet) {
        let is_json = self.style.format != Format::Text;
        let output = sheet.cut(&self.gathered).map(|lines| Delivery::Output { lines, is_json });
        self.gathered.clear();
        let answered = mem::take(&mut self.is_answered).then_some(Delivery::Answered);
        if output.is_some() || answered.is_some() {
            self.outbox.deliver(output.into_iter().chain(answered));
        }
    }
}

impl Audience {
    pub fn admit(&mut self, ticket: Ticket, style: Style, outbox: Outbox) {
        self.members.insert(ticket.who, Member { ticket, style, outbox, gathered: Vec::new(), is_answered: false });
    }

    pub fn dismiss(&mut self, who: PersonId) {
        if let Some(mut member) = self.members.remove(&who) {
            member.flush(&mut self.sheet);
        }
    }

    pub fn ticket_of(&self, who: PersonId) -> Option<Ticket> {
        self.members.get(&who).map(|member| member.ticket)
    }

    pub fn is_valid(&self, ticket: Ticket) -> bool {
        self.ticket_of(ticket.who) == Some(ticket)
    }

    pub fn restyle(&mut self, who: PersonId, style: Style) {
        if let Some(member) = self.members.get_mut(&who) {
            member.flush(&mut self.sheet);
            member.style = style;
        }
    }

    pub fn set_verbatim(&self, who: PersonId, is_on: bool) {
        self.members.get(&who).inspect(|member| member.outbox.deliver([Delivery::Verbatim(is_on)]));
    }

    pub fn mark_answered(&mut self, ticket: Ticket) {
        if let Some(member) = self.members.get_mut(&ticket.who).filter(|member| member.ticket == ticket) {
            member.is_answered = true;
            self.addressed.push(ticket.who);
        }
    }

    /// Renders the message once for each style among those who get it.
    pub fn send(&mut self, to: &To, message: &Message) {
        let mut rendered: Vec<(Style, Range<usize>)> = Vec::new();
        let mut gather = |member: &mut Member| {
            if member.gathered.is_empty() {
                self.addressed.push(member.ticket.who);
            }
            let index = rendered.iter().position(|(style, _)| *style == member.style).unwrap_or_else(|| {
                rendered.push((member.style, self.sheet.add(message, member.style)));
                rendered.len() - 1
            });
            member.gathered.extend(Some(rendered[index].1.clone()).filter(|part| !part.is_empty()));
        };
        match to {
            To::One(who) => self.members.get_mut(who).into_iter().for_each(gather),
            To::Many(people) => {
                people.iter().for_each(|who| self.members.get_mut(who).into_iter().for_each(&mut gather))
            }
            To::All | To::AllBut(_) => {
                self.members.values_mut().filter(|member| to.includes(member.ticket.who)).for_each(gather);
            }
        }
    }

    /// Hands each connection all that it has been sent, to go out in one write.
    pub fn flush(&mut self) {
        for who in self.addressed.drain(..) {
            self.members.get_mut(&who).into_iter().for_each(|member| member.flush(&mut self.sheet));
        }
        self.sheet = Sheet::default();
    }
}
