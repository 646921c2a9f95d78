//! A table's games, from the start through the result to the rematch.

use std::cell::Cell;
use std::time::Duration;

use super::Table;
use super::log::Remark;
use super::seating::Presence;
use super::sitting::{Grace, Script, Sitting, Step, is_move};
use crate::any_game::{AnyMatch, AnyView};
use crate::cache::recycle;
use crate::protocol::Phase;
use crate::room::{Effect, Effects, To, Write};
use crate::{Departure, ErrorCode, Event, Message, Result, Seat, SeatSet, Text, Then, text};

thread_local!(static SPARE_EVENTS: Cell<Vec<Event>> = const { Cell::new(Vec::new()) });

impl Table {
    pub fn to_move(&self) -> SeatSet {
        self.sitting.as_ref().map_or(SeatSet::NONE, Sitting::to_move)
    }

    /// The number of the prompt that the seat should answer, if it is to move.
    pub fn ask_of(&self, seat: Seat) -> Option<u64> {
        self.sitting.as_ref()?.asked_at[seat].map(|steps| self.earlier_asks + steps as u64 + 1)
    }

    /// The game's steps so far, each in its usual spelling.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.sitting.iter().flat_map(|sitting| &sitting.script.log).map(|step| step.line.as_str())
    }

    /// `None` until the game has begun.
    pub fn view_of(&self, seat: Seat) -> Option<Box<dyn AnyView>> {
        Some(self.sitting.as_ref()?.referee.view(Some(seat)))
    }

    /// To try moves on. `None` until the game has begun.
    pub fn copy_of_match(&self) -> Option<Box<dyn AnyMatch>> {
        Some(self.sitting.as_ref()?.referee.duplicate())
    }

    pub(super) fn put_game_away(&mut self) {
        if let Some(Sitting { script, is_called_off, .. }) = self.sitting.take() {
            self.games_called_off += u32::from(is_called_off);
            self.earlier_asks += script.log.len() as u64 + 1;
            self.checkpoint.ended = Some(Box::new(script));
        }
    }

    pub(super) fn start_if_full(&mut self, out: &mut Effects) {
        self.put_game_away();
        if self.free_seats() > 0 {
            return self.show_all(out);
        }
        self.games_started += 1;
        self.reserved = Vec::new();
        match self.start(out) {
            Ok(opening) => self.advance(opening, out),
            Err(refusal) => {
                out.send(To::All, Message::Error(refusal));
                self.close(out);
            }
        }
    }

    /// Announces the game, and returns its own opening events.
    fn start(&mut self, out: &mut Effects) -> Result<Vec<Event>> {
        let (game, seed) = (self.plan.game, self.seed.derive("game", self.games_started.into()));
        let script = Script {
            rules_version: game.info().rules_version,
            players: self.seats.len(),
            clock: self.plan.clock,
            setup: game.prepare(&self.plan.options, seed)?,
            seed,
            log: std::mem::take(&mut self.opening),
            had_hint: false,
            undo_takes_increments: true,
            grace: match self.plan.clock {
                _ if self.policy.follows_assignment() => Grace::Nothing,
                // A forfeit in an event is a result, though not a rated one.
                _ if self.plan.rated && self.event.is_none() => Grace::Rating,
                Some(_) => Grace::Clocks,
                None => Grace::Nothing,
            },
        };
        let (mut opening, is_new) = (Vec::new(), script.log.is_empty());
        let sitting = Sitting::replay(game, script, |events| opening = events)?;
        self.introduction(&sitting).for_each(|text| out.send(To::All, Message::Event(text.among(&self.names))));
        (self.sitting, self.last_step) = (Some(sitting), self.now);
        self.first_move_notice().into_iter().for_each(|notice| out.notice(To::All, notice));
        if !is_new {
            out.notice(To::All, text!("game-is-continued", moves = self.moves().count()));
        }
        if self.plan.rated && !self.can_be_rated() {
            out.notice(To::All, text!("mixed-game-is-unrated"));
        }
        self.plan.options.forget_rigging();
        Ok(opening)
    }

    /// What is said before the game's own opening.
    pub(super) fn introduction(&self, sitting: &Sitting) -> impl Iterator<Item = Text> + use<> {
        let (game, options) = (self.plan.game.info().name(), self.plan.describe());
        let text = match options.is_empty() {
            true => text!("game-starts", game),
            false => text!("game-starts-with", game, options = Text::join(options, ". ")),
        };
        let needs_trust = !self.policy.follows_assignment() && !sitting.referee.is_open_and_certain();
        [text].into_iter().chain(needs_trust.then(|| text!("seed-hash", hash = sitting.script.seed.fingerprint())))
    }

    /// Takes one step of the game: a move, or one of the log's own lines.
    pub(super) fn step(&mut self, seat: Seat, line: &str, out: &mut Effects) -> Result<()> {
        self.step_after(Duration::ZERO, seat, line, out)
    }

    /// The same for a bot, whose clock runs only for the time that it has `thought`.
    pub(super) fn step_after(&mut self, thought: Duration, seat: Seat, line: &str, out: &mut Effects) -> Result<()> {
        let ms = self.time_since_step().unwrap_or(self.now - self.last_step).as_millis() as u64;
        let charged = self.charges(seat, thought);
        let sitting = self.sitting.as_mut().ok_or_else(|| ErrorCode::NotYourTurn.because(text!("not-started")))?;
        let (mut events, offer) = (SPARE_EVENTS.take(), sitting.proposal);
        let departure = sitting.apply(Step { seat, line: line.into(), ms, charged }, &mut events)?;
        if let Some((proposal, _, agreed)) = offer
            && !(agreed.contains(seat) || departure.is_some() || self.policy.follows_assignment())
            && is_move(line)
        {
            let remark = Remark::Notice(proposal.declined_by(seat).among(&self.names));
            out.send(To::All, remark.to_message());
            self.note(remark);
        }
        self.last_step = self.now;
        self.advance(events, out);
        let walks_out = self.policy.follows_assignment() && departure == Some(Departure::WalksOut);
        if let Some(who) = self.seats[seat].as_ref().and_then(|occupant| occupant.holder()).filter(|_| walks_out) {
            self.update(seat, |occupant| occupant.presence = Presence::Gone);
            out.push(Effect::Dismiss(who));
        }
        Ok(())
    }

    /// Tells what happened, shows where it has led, and asks whoever is next.
    fn advance(&mut self, events: Vec<Event>, out: &mut Effects) {
        self.narrate(events, out);
        let Some(sitting) = &self.sitting else { return };
        if sitting.proposal.is_some() && sitting.script.log.last().is_some_and(|step| !is_move(&step.line)) {
            self.prompt_for_answer(|_| true, out);
        }
        self.prompt_bots(|seat| sitting.asked_at[seat] == Some(sitting.script.log.len()), out);
        self.call_players(out);
        let (winners, counts) = (sitting.outcome().map(|outcome| outcome.winners), !sitting.is_called_off);
        if let Some(winners) = winners {
            winners.into_iter().for_each(|seat| self.update(seat, |occupant| occupant.wins += 1));
            if self.policy.is_stored() && counts {
                self.archive(out);
            }
        }
        // Only those who are elsewhere need the lobby to know whose turn it is.
        if winners.is_some() || self.is_anyone_away() || self.plan.is_slow() {
            self.publish(out);
        }
        self.show_all(out);
        if winners.is_some() && !self.can_offer_rematch() {
            self.close(out);
        }
    }

    /// Tells how to answer the open proposal, to those who have yet to and whom `is_due` accepts.
    pub(super) fn prompt_for_answer(&self, is_due: impl Fn(Seat) -> bool, out: &mut Effects) {
        let open = self.sitting.as_ref().and_then(|sitting| sitting.proposal);
        let Some((proposal, _, agreed)) = open.filter(|_| !self.policy.follows_assignment()) else { return };
        let asked = self.occupants().filter(|(seat, _)| !agreed.contains(*seat) && is_due(*seat));
        for who in asked.filter_map(|(_, occupant)| occupant.holder()) {
            out.send(who, Message::Prompt(proposal.how_to_answer()));
        }
    }

    fn narrate(&self, mut events: Vec<Event>, out: &mut Effects) {
        for Event { only, text } in events.drain(..) {
            if let Some(to) = only.map_or(Some(To::All), |seat| self.seats[seat].as_ref()?.holder().map(To::One)) {
                out.send(to, Message::Event(self.policy.word(text).among(&self.names)));
            }
        }
        recycle(&SPARE_EVENTS, events);
    }

    /// Draws the consequences of someone leaving, or asking for a rematch.
    pub(super) fn after_seat_change(&mut self, out: &mut Effects) {
        self.drop_unwanted_plan();
        match self.phase() {
            Phase::Waiting if self.policy.keeps_seats() && self.people().next().is_none() => return self.close(out),
            Phase::Waiting => self.show_all(out),
            Phase::Over if !self.can_offer_rematch() => return self.close(out),
            Phase::Over if self.people().all(|occupant| occupant.wants_rematch) => self.start_next_game(out),
            Phase::Playing | Phase::Over => self.inform_all(out),
        }
        self.publish(out);
    }

    pub(super) fn close(&mut self, out: &mut Effects) {
        if self.phase() == Phase::Over && self.plan.game.info().then == Then::Asks && self.event.is_none() {
            out.notice(To::All, text!("final-standing", games = self.games_that_count(), standing = self.standing()));
        }
        self.is_closed = true;
        out.push(Effect::Store(Write::Forget));
        out.push(Effect::Close);
    }

    pub(super) fn games_that_count(&self) -> u32 {
        let is_called_off = self.sitting.as_ref().is_some_and(|sitting| sitting.is_called_off);
        self.games_started - self.games_called_off - u32::from(is_called_off)
    }

    /// "Anna 2, Béla 1".
    pub(super) fn standing(&self) -> Text {
        let entry = |name: &Text, wins: u32| Text::join([name.clone(), wins.into()], ": ");
        Text::join(self.occupants().map(|(seat, occupant)| entry(&self.names[seat], occupant.wins)), ", ")
    }
}
