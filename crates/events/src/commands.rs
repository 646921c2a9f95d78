//! The lines that people send to an event.

use liget_engine::protocol::EventPhase;
use liget_engine::room::{Effect, Effects, PersonId, To, Write};
use liget_engine::{ErrorCode, Line, Name, Refusal, Result, fold, text};

use crate::Event;
use crate::entrants::{EntrantId, Status};
use crate::setup::Words;
use crate::state::{Change, Switch};

/// What only a host may do.
enum Order<'a> {
    Start,
    Next,
    /// Like `Next`, but it never asks the next question.
    Close,
    Stop,
    Switch(Switch, bool),
    /// With both names.
    Rename(&'a str),
    Remove(&'a str),
    Ban(&'a str),
    Delete,
}

impl<'a> Order<'a> {
    fn parse(word: &str, rest: &'a str) -> Result<Self> {
        let is_on = || match fold(rest).as_str() {
            "" | "on" | "be" => Ok(true),
            "off" | "ki" => Ok(false),
            _ => Err(Refusal::syntax(text!("on-or-off"))),
        };
        Ok(match word {
            "start" | "indit" => Self::Start,
            "next" | "tovabb" => Self::Next,
            "close" | "eleg" => Self::Close,
            "stop" | "leallit" => Self::Stop,
            "pause" | "szunet" => Self::Switch(Switch::Paused, is_on()?),
            "lock" | "lezar" => Self::Switch(Switch::Locked, is_on()?),
            "chat" | "csevego" => Self::Switch(Switch::Chat, is_on()?),
            "nicknames" | "becenevek" => Self::Switch(Switch::Nicknames, is_on()?),
            "rename" | "atnevez" => Self::Rename(rest),
            "remove" | "kivesz" => Self::Remove(rest),
            "ban" | "kitilt" => Self::Ban(rest),
            "delete" | "torol" => Self::Delete,
            _ => return Err(Refusal::syntax(text!("unknown-order", word = Line::new(word).excerpt()))),
        })
    }
}

impl Event {
    pub(crate) fn on_line(&mut self, who: PersonId, typed: &str, ask: Option<u64>, out: &mut Effects) -> Result<()> {
        if ask.is_some() && ask != self.ask_of(who) {
            return Err(Refusal::stale());
        }
        let line = Line::new(typed);
        match line.command().as_ref().map(|(command, rest)| (command.as_str(), *rest)) {
            None => self.answer(who, line.content(), out)?,
            Some(("move" | "lepes", answer)) => self.answer(who, answer, out)?,
            Some(("help" | "sugo", _)) => out.notice(who, text!("help")),
            Some(("board" | "tabla" | "event", "")) => self.show(who, out),
            Some(("event", words)) => {
                let (word, rest) = words.split_once(' ').unwrap_or((words, ""));
                self.run_command(who, &fold(word), rest.trim(), out)?;
            }
            Some((command, _)) => return Err(Refusal::unknown_command(command)),
        }
        Ok(())
    }

    fn run_command(&mut self, who: PersonId, word: &str, rest: &str, out: &mut Effects) -> Result<()> {
        match word {
            "leave" | "kilep" => self.leave(who, out),
            "host" | "hazigazda" => self.accept_host(who, rest, out)?,
            _ => match Order::parse(word, rest)? {
                order if self.is_hosted_by(who) => self.carry_out(order, who, out)?,
                _ => return Err(ErrorCode::Forbidden.because(text!("only-host"))),
            },
        }
        Ok(())
    }

    /// A host who has played along stays on as the host.
    fn leave(&mut self, who: PersonId, out: &mut Effects) {
        let entrant = self.state.entrants.active_of_person(who).filter(|_| self.state.phase != EventPhase::Over);
        entrant.inspect(|id| self.withdraw(*id, Status::Left));
        if entrant.is_none() || !self.is_hosted_by(who) {
            if self.is_hosted_by(who) || self.state.entrants.active_of_person(who).is_some() {
                self.change(Change::Gone(who, true));
            }
            self.dismiss(who, text!("you-have-left"), out);
        }
    }

    fn accept_host(&mut self, who: PersonId, key: &str, out: &mut Effects) -> Result<()> {
        let (given, right) = (key.to_uppercase(), self.setup.host_key());
        // Without stopping at the first difference, so that the time taken tells nothing.
        let difference = given.bytes().zip(right.bytes()).fold(0, |bits, (one, other)| bits | one ^ other);
        if difference != 0 || given.len() != right.len() {
            return Err(ErrorCode::Forbidden.because(text!("wrong-key")));
        }
        if !self.is_hosted_by(who) {
            self.change(Change::Hosted(who));
            out.push(Effect::Store(Write::Seat(who)));
        }
        self.show(who, out);
        Ok(())
    }

    fn carry_out(&mut self, order: Order, host: PersonId, out: &mut Effects) -> Result<()> {
        match (order, self.state.phase) {
            (Order::Start | Order::Next | Order::Stop | Order::Switch(Switch::Paused, _), EventPhase::Over) => {
                return Err(Refusal::illegal(text!("is-over")));
            }
            (Order::Next | Order::Switch(Switch::Paused, _), EventPhase::Waiting) => {
                return Err(Refusal::illegal(text!("not-started")));
            }
            (Order::Start | Order::Next, _) if self.state.is(Switch::Paused) => self.switch(Switch::Paused, false, out),
            (Order::Start, EventPhase::Running) => return Err(Refusal::illegal(text!("has-started"))),
            (Order::Start, _) if self.is_quiz() => self.start_quiz(out)?,
            (Order::Start, _) => self.start_tournament()?,
            (Order::Next, _) if self.is_quiz() => self.next_in_quiz(out),
            (Order::Next, _) => self.skip_pause()?,
            (Order::Close, _) => self.close_question(),
            (Order::Stop, _) => self.end(out),
            (Order::Switch(switch, is_on), _) => self.switch(switch, is_on, out),
            (Order::Rename(names), _) => self.rename(names, out)?,
            (Order::Remove(name), _) => self.remove(self.entrant_named(name)?, out),
            (Order::Ban(name), _) => {
                let id = self.entrant_named(name)?;
                let who = self.state.entrants[id].person;
                if self.is_hosted_by(who) {
                    return Err(ErrorCode::Forbidden.because(text!("host-stays")));
                }
                self.change(Change::Banned(who));
                self.remove(id, out);
            }
            (Order::Delete, _) => {
                self.cut_all_games();
                self.change(Change::Ended);
                self.change(Change::Switched(Switch::Deleted, true));
                self.request_all_again();
            }
        }
        self.publisher.confirm_to(host);
        Ok(())
    }

    fn switch(&mut self, switch: Switch, is_on: bool, out: &mut Effects) {
        if self.state.is(switch) == is_on {
            return;
        }
        self.change(Change::Switched(switch, is_on));
        match switch {
            Switch::Paused if is_on => out.notice(To::All, text!("is-paused")),
            Switch::Paused => {
                out.notice(To::All, text!("goes-on"));
                self.send_question_to_all(out);
            }
            Switch::Nicknames if is_on => {
                for id in 0..self.state.entrants.len() {
                    self.change(Change::Renamed(id, self.made_up_name(self.state.entrants[id].person)));
                }
                self.request_tables_again();
            }
            Switch::Chat => self.request_tables_again(),
            Switch::Nicknames | Switch::Locked | Switch::Deleted => {}
        }
    }

    fn entrant_named(&self, typed: &str) -> Result<EntrantId> {
        if typed.is_empty() {
            return Err(Refusal::syntax(text!("which-entrant")));
        }
        let find = |typed: &str| self.state.entrants.named(&Name::new(typed).ok()?);
        let found = find(typed).or_else(|| find(only_word(typed)?));
        found.ok_or_else(|| ErrorCode::NotFound.because(text!("nobody-called", name = Line::new(typed).excerpt())))
    }

    /// Both names may have spaces, so the old one is whichever start of the words is somebody's.
    fn rename(&mut self, names: &str, out: &mut Effects) -> Result<()> {
        let splits = names.match_indices(' ').map(|(index, _)| names.split_at(index));
        let readings = Vec::from_iter(splits.filter_map(|(old, new)| Some((self.entrant_named(old).ok()?, new))));
        let is_quoted = |new: &str| new.trim_start().starts_with('"');
        let (id, new) = match readings[..] {
            [] => {
                return self
                    .entrant_named(Words(names).next().unwrap_or(names))
                    .and(Err(Refusal::syntax(text!("rename-how"))));
            }
            [only] => only,
            [.., last] if is_quoted(last.1) => last,
            _ => return Err(Refusal::syntax(text!("rename-is-ambiguous"))),
        };
        let (name, who) = (Name::new(only_word(new).unwrap_or(new))?, self.state.entrants[id].person);
        self.require_free(&name, who)?;
        out.notice(who, text!("you-are-renamed", name = &name));
        self.change(Change::Renamed(id, name));
        self.amend_table_of(id);
        Ok(())
    }

    fn remove(&mut self, id: EntrantId, out: &mut Effects) {
        let who = self.state.entrants[id].person;
        self.withdraw(id, Status::Removed);
        if !self.is_hosted_by(who) {
            self.dismiss(who, text!("you-are-removed"), out);
        }
    }
}

/// Without its quotes, if it has any.
fn only_word(typed: &str) -> Option<&str> {
    let mut words = Words(typed);
    words.next().filter(|_| words.next().is_none())
}
