//! A table's games, from the start through the result to the rematch.

use super::seating::{Mind, Presence};
use super::{Policy, Table};
use crate::any_game::AnyMatch;
use crate::protocol::{Phase, RecordedMove};
use crate::room::{Effect, Effects, To};
use crate::{
    Departure, ErrorCode, Event, Line, Message, Outcome, Ruling, Seat, SeatSet, Seed, Submitted, Text, Then, text,
};

/// How the log spells a resignation, whatever the game's own word for it is.
const RESIGNATION: &str = "/resign";

/// One game at a table.
pub(super) struct Sitting {
    pub game: Box<dyn AnyMatch>,
    pub seed: Seed,
    pub log: Vec<RecordedMove>,
}

impl Sitting {
    pub fn outcome(&self) -> Option<&Outcome> {
        self.game.status().outcome()
    }
}

impl Table {
    pub(super) fn to_move(&self) -> SeatSet {
        self.sitting.as_ref().map_or(SeatSet::NONE, |sitting| sitting.game.status().to_move())
    }

    pub(super) fn start_if_full(&mut self, out: &mut Effects) {
        self.sitting = None;
        if self.free_seats() > 0 {
            return self.show_all(out);
        }
        self.games_started += 1;
        let seed = self.seed.derive("game", self.games_started.into());
        let (game, options) = (self.plan.game.info().name(), self.plan.options.describe());
        let text = match options.is_empty() {
            true => text!("game-starts", game),
            false => text!("game-starts-with", game, options = Text::join(options, ". ")),
        };
        let mut events = vec![Event { only: None, text }];
        match self.plan.game.start(&self.plan.options, seed, &mut events) {
            Ok(game) => {
                self.sitting = Some(Sitting { game, seed, log: Vec::new() });
                self.plan.options.forget_rigging();
                self.advance(events, out);
            }
            Err(refusal) => {
                out.send(To::All, Message::Error(refusal));
                out.push(Effect::Close);
            }
        }
    }

    pub(super) fn submit(&mut self, seat: Seat, line: &Line, out: &mut Effects) -> Ruling<()> {
        self.act(seat, out, |game, events| game.submit(seat, line, events))
    }

    pub(super) fn resign(&mut self, seat: Seat, out: &mut Effects) -> Ruling<()> {
        self.act(seat, out, |game, events| game.resign(seat, events).map(Submitted::Resignation))
    }

    fn act(
        &mut self,
        seat: Seat,
        out: &mut Effects,
        action: impl FnOnce(&mut dyn AnyMatch, &mut Vec<Event>) -> Ruling<Submitted>,
    ) -> Ruling<()> {
        let sitting = self.sitting.as_mut().ok_or_else(|| ErrorCode::NotYourTurn.because(text!("not-started")))?;
        let mut events = Vec::new();
        let submitted = action(sitting.game.as_mut(), &mut events)?;
        let walks_out = self.policy == Policy::Host && submitted == Submitted::Resignation(Departure::WalksOut);
        let line = if let Submitted::Move(line) = submitted { line } else { RESIGNATION.to_owned() };
        sitting.log.push(RecordedMove { seat, line });
        self.update(seat, |occupant| occupant.ask = None);
        self.advance(events, out);
        if let Some(who) = self.seats[seat].as_ref().and_then(|occupant| occupant.holder()).filter(|_| walks_out) {
            self.update(seat, |occupant| occupant.presence = Presence::Gone);
            out.push(Effect::Dismiss(who));
        }
        Ok(())
    }

    /// Tells what happened, shows where it has led, and asks whoever is next.
    fn advance(&mut self, events: Vec<Event>, out: &mut Effects) {
        for Event { only, text } in events {
            let to = only.map_or(Some(To::All), |seat| self.seats[seat].as_ref()?.holder().map(To::One));
            if let Some(to) = to {
                out.send(to, Message::Event(text.among(&self.names)));
            }
        }
        self.renew_asks(out);
        let winners = self.sitting.as_ref().and_then(Sitting::outcome).map(|outcome| outcome.winners);
        if let Some(winners) = winners {
            winners.into_iter().for_each(|seat| self.update(seat, |occupant| occupant.wins += 1));
            self.archive(out);
            self.publish(out);
        }
        self.show_all(out);
        if winners.is_some() && !self.can_offer_rematch() {
            self.close(out);
        }
    }

    /// A seat that was already being waited for keeps its prompt.
    fn renew_asks(&mut self, out: &mut Effects) {
        let to_move = self.to_move();
        for seat in Seat::all(self.seats.len()) {
            let Some(occupant) = &mut self.seats[seat] else { continue };
            if !to_move.contains(seat) {
                occupant.ask = None;
            } else if occupant.ask.is_none() {
                self.last_ask += 1;
                occupant.ask = Some(self.last_ask);
                if let Mind::Bot(level) = occupant.mind {
                    self.think(seat, level, None, out);
                }
            }
        }
    }

    pub(super) fn can_offer_rematch(&self) -> bool {
        match self.policy {
            Policy::Hall => self.people().next().is_some(),
            Policy::Host => {
                let everyone_stayed = self.occupants().all(|(_, occupant)| occupant.presence != Presence::Gone);
                self.plan.game.info().then == Then::Asks && everyone_stayed
            }
        }
    }

    pub(super) fn ask_for_rematch(&mut self, seat: Seat, out: &mut Effects) {
        self.update(seat, |occupant| occupant.wants_rematch = true);
        out.notice(To::All, text!("wants-rematch", name = self.names[seat].clone()));
        self.carry_on(out);
    }

    /// Draws the consequences of someone leaving, or asking for a rematch.
    pub(super) fn carry_on(&mut self, out: &mut Effects) {
        match self.phase() {
            Phase::Waiting if self.policy == Policy::Hall && self.people().next().is_none() => return self.close(out),
            Phase::Waiting => self.show_all(out),
            Phase::Over if !self.can_offer_rematch() => return self.close(out),
            Phase::Over if self.people().all(|occupant| occupant.wants_rematch) => self.start_rematch(out),
            Phase::Playing | Phase::Over => self.inform_all(out),
        }
        self.publish(out);
    }

    /// Everyone moves on by one seat, so that the first move and any roles go round. Seats of those who left are freed.
    fn start_rematch(&mut self, out: &mut Effects) {
        self.seats.iter_mut().for_each(|seat| drop(seat.take_if(|occupant| occupant.presence == Presence::Gone)));
        let has_new_company = self.free_seats() > 0;
        for occupant in self.seats.iter_mut().flatten() {
            occupant.wants_rematch = false;
            occupant.wins = if has_new_company { 0 } else { occupant.wins };
        }
        self.seats.rotate_left(1);
        self.gather_names();
        self.start_if_full(out);
    }

    pub(super) fn close(&self, out: &mut Effects) {
        if self.phase() == Phase::Over && self.plan.game.info().then == Then::Asks {
            out.notice(To::All, text!("final-standing", games = self.games_started, standing = self.standing()));
        }
        out.push(Effect::Close);
    }

    /// "Anna 2, Béla 1".
    pub(super) fn standing(&self) -> Text {
        let entry = |name: &Text, wins: u32| Text::join([name.clone(), wins.into()], ": ");
        Text::join(self.occupants().map(|(_, occupant)| entry(&occupant.name, occupant.wins)), ", ")
    }
}
