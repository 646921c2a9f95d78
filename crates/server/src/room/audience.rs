//! The connections in a room, and the output that is gathered for each until the room has read its mail.

use std::collections::HashMap;
use std::mem;

use liget_engine::room::{PersonId, To};
use liget_engine::{Format, Message, Render, Style};

use super::Ticket;
use super::visit::{Delivery, Outbox};

/// In bytes: enough for most moves' events and state, so that gathering them seldom has to move them.
const USUAL_OUTPUT: usize = 1000;

#[derive(Default)]
pub(super) struct Audience {
    members: HashMap<PersonId, Member>,
    /// Those who have something gathered, so that a flush costs nothing for the others.
    addressed: Vec<PersonId>,
}

struct Member {
    ticket: Ticket,
    style: Style,
    outbox: Outbox,
    gathered: String,
    is_answered: bool,
}

impl Member {
    fn flush(&mut self) {
        let (lines, is_json) = (mem::take(&mut self.gathered), self.style.format != Format::Text);
        let output = (!lines.is_empty()).then_some(Delivery::Output { lines, is_json });
        let answered = mem::take(&mut self.is_answered).then_some(Delivery::Answered);
        if output.is_some() || answered.is_some() {
            self.outbox.deliver(output.into_iter().chain(answered));
        }
    }
}

impl Audience {
    pub fn admit(&mut self, ticket: Ticket, style: Style, outbox: Outbox) {
        self.members.insert(ticket.who, Member { ticket, style, outbox, gathered: String::new(), is_answered: false });
    }

    pub fn dismiss(&mut self, who: PersonId) {
        if let Some(mut member) = self.members.remove(&who) {
            member.flush();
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
            member.flush();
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
        let mut rendered: Vec<(Style, String)> = Vec::new();
        let mut gather = |member: &mut Member| {
            if member.gathered.is_empty() {
                self.addressed.push(member.ticket.who);
                member.gathered.reserve(USUAL_OUTPUT);
            }
            if let To::One(_) = to {
                return message.render(member.style, &mut member.gathered);
            }
            let index = rendered.iter().position(|(style, _)| *style == member.style).unwrap_or_else(|| {
                let mut lines = String::new();
                message.render(member.style, &mut lines);
                rendered.push((member.style, lines));
                rendered.len() - 1
            });
            member.gathered.push_str(&rendered[index].1);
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
            self.members.get_mut(&who).map(Member::flush);
        }
    }
}
