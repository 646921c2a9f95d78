//! Who comes, under what name, and who goes.

use liget_engine::protocol::{EventFormat, EventPhase};
use liget_engine::room::{Effect, Effects, Person, PersonId, Role, To, Write};
use liget_engine::{Chance, ErrorCode, Message, Name, Result, Text, text};

use super::Event;
use crate::entrants::{Entrant, EntrantId, Status};
use crate::state::{Change, Switch};

/// Beside the entrants.
const MAX_WATCHERS: usize = 500;

impl Event {
    /// A player joins. A spectator is whatever they were before, and someone returning must have been something.
    pub(super) fn admit(&mut self, person: Person, role: Role, out: &mut Effects) -> Result<()> {
        let who = person.id;
        let belongs = self.is_hosted_by(who) || self.state.entrants.active_of_person(who).is_some();
        match role {
            _ if self.state.banned.contains(&who) => return Err(ErrorCode::Forbidden.because(text!("you-are-banned"))),
            Role::Player => self.join(person, out)?,
            Role::Returning if !belongs || self.state.gone.contains(&who) => {
                return Err(ErrorCode::NotFound.because(text!("not-an-entrant")));
            }
            _ if belongs => {}
            _ if self.present.len() >= self.state.entrants.len() + MAX_WATCHERS => {
                return Err(ErrorCode::Busy.because(text!("too-many-watchers")));
            }
            Role::Spectator | Role::Admin | Role::Returning => {}
        }
        if self.state.gone.contains(&who) {
            self.change(Change::Gone(who, false));
        }
        if !self.is_stored() && self.is_hosted_by(who) {
            out.push(Effect::Store(Write::Seat(who)));
        }
        self.arriving.extend(self.present.insert(who).then_some(who));
        let entrant = self.state.entrants.active_of_person(who);
        if let Some(id) = entrant {
            self.on_presence();
            self.countdown.expect(id, self.state.questions.last());
            self.call_to_table(id);
        }
        self.show(who, out);
        Ok(())
    }

    /// Why a newcomer cannot join now.
    pub(crate) fn bar_to_joining(&self) -> Option<(ErrorCode, Text)> {
        let has_fixed_field = matches!(self.setup.format, EventFormat::Knockout | EventFormat::RoundRobin);
        Some(match self.state.phase {
            EventPhase::Over => (ErrorCode::Forbidden, text!("is-over")),
            _ if self.state.is(Switch::Locked) => (ErrorCode::Forbidden, text!("is-locked")),
            EventPhase::Running if has_fixed_field => (ErrorCode::Forbidden, text!("too-late-to-join")),
            _ if self.state.entrants.len() >= self.setup.max_entrants() => {
                (ErrorCode::TableFull, text!("is-full", max = self.setup.max_entrants()))
            }
            _ => return None,
        })
    }

    fn join(&mut self, Person { id: who, name, .. }: Person, out: &mut Effects) -> Result<()> {
        let known = self.state.entrants.of_person(who).map(|id| &self.state.entrants[id]);
        let is_in = known.is_some_and(|entrant| entrant.status() == Status::In);
        if let Some((code, why)) = self.bar_to_joining().filter(|_| !is_in) {
            return Err(code.because(why));
        }
        let has_nicknames = self.state.is(Switch::Nicknames);
        let given = self.state.given_names.get(&who).filter(|given| self.require_free(given, who).is_ok());
        // Results are known by their name, unless that is what someone was removed for.
        let is_fixed = |entrant: &&Entrant| {
            has_nicknames || self.state.phase != EventPhase::Waiting && entrant.status() != Status::Removed
        };
        let name = match (known.filter(is_fixed).map(Entrant::name).or(given), name) {
            (Some(kept), _) => kept.clone(),
            (None, Some(name)) if !has_nicknames => self.require_free(&name, who).map(|()| name)?,
            (None, _) => self.made_up_name(who),
        };
        if known.is_none_or(|entrant| !is_in || *entrant.name() != name) {
            let hosts = To::Many(self.state.hosts.iter().copied().filter(|host| *host != who).collect());
            out.send(hosts, Message::Prompt(text!("has-joined", name = &name)));
            out.push(Effect::Store(Write::Seat(who)));
            self.change(Change::Joined(who, name));
        }
        Ok(())
    }

    pub(crate) fn require_free(&self, name: &Name, for_whom: PersonId) -> Result<()> {
        let holder = self.state.entrants.named(name).map(|id| self.state.entrants[id].person);
        let is_the_bots = self.setup.has_bots && name.key() == self.setup.bot_name().to_lowercase();
        match is_the_bots || holder.is_some_and(|holder| holder != for_whom) {
            true => Err(ErrorCode::NameTaken.because(text!("name-taken", name))),
            false => Ok(()),
        }
    }

    pub(crate) fn made_up_name(&self, who: PersonId) -> Name {
        const TRIES_WITHOUT_NUMBER: usize = 20;
        let mut chance = Chance::new(self.setup.seed.derive("name", who.0));
        let mut names = (0..).filter_map(|tries| match Name::made_up(self.setup.lang, &mut chance) {
            name if tries < TRIES_WITHOUT_NUMBER => Some(name),
            name => Name::new(&format!("{} {}", name.as_str(), 2 + chance.below(98))).ok(),
        });
        names.find(|name| self.require_free(name, who).is_ok()).expect("there are more names than entrants")
    }

    pub(super) fn on_away(&mut self, who: PersonId) {
        if self.present.remove(&who) && self.state.entrants.active_of_person(who).is_some() {
            self.on_presence();
        }
    }

    fn on_presence(&mut self) {
        self.publisher.note_presence();
        self.schedule.wake();
    }

    /// Their running game is lost.
    pub(crate) fn withdraw(&mut self, id: EntrantId, status: Status) {
        self.forfeit(id);
        self.countdown.excuse(id);
        self.change(Change::Withdrawn(id, status));
        self.schedule.wake();
    }

    pub(crate) fn dismiss(&mut self, who: PersonId, why: Text, out: &mut Effects) {
        out.notice(who, why);
        out.push(Effect::Dismiss(who));
        self.departed.extend(self.present.take(&who));
    }
}
