//! After a result: a rematch, or another game for the same people, who keep their wins.

use super::plan::DAYS;
use super::seating::{Controller, Occupant, Presence};
use super::{Plan, Policy, Table};
use crate::protocol::Phase;
use crate::room::{Effects, To};
use crate::{ErrorCode, Level, Line, Refusal, Result, Seat, SeatSet, Text, Then, text};

impl Table {
    pub(super) fn can_offer_rematch(&self) -> bool {
        match self.policy {
            Policy::Hall => self.event.is_none() && self.people().next().is_some(),
            Policy::Host => {
                let everyone_stayed = self.occupants().all(|(_, occupant)| occupant.presence != Presence::Gone);
                self.plan.game.info().then == Then::Asks && everyone_stayed
            }
        }
    }

    pub(super) fn ask_for_rematch(&mut self, seat: Seat, out: &mut Effects) {
        if self.next_plan.is_some() {
            self.propose(None);
        }
        self.update(seat, |occupant| occupant.wants_rematch = true);
        out.notice(To::All, text!("wants-rematch", name = self.names[seat].clone()));
        self.after_seat_change(out);
    }

    /// Without `words`, it agrees to the game that has been proposed.
    pub(super) fn ask_for_next_game(&mut self, seat: Seat, words: &str, out: &mut Effects) -> Result<()> {
        if self.policy.follows_assignment() {
            return Err(ErrorCode::Forbidden.because(text!("only-this-game")));
        }
        if self.phase() != Phase::Over {
            return Err(Refusal::illegal(text!("only-after-result")));
        }
        if !words.is_empty() {
            let (plan, spelt) = (self.read_next_plan(words)?, |plan: &Plan| (plan.game.info().id, plan.to_words()));
            if self.next_plan.as_deref().map(spelt) != Some(spelt(&plan)) {
                self.propose(Some(plan));
            }
        }
        let plan = self.next_plan.as_ref().ok_or_else(|| Refusal::syntax(text!("which-next-game")))?;
        // It may have been proposed while they were away.
        require_room(plan, self.people().filter(|it| it.presence == Presence::Here || it.wants_rematch).count())?;
        let (name, game) =
            (self.names[seat].clone(), Text::join([plan.game.info().name()].into_iter().chain(plan.describe()), ". "));
        self.update(seat, |occupant| occupant.wants_rematch = true);
        if !self.people().all(|occupant| occupant.wants_rematch) {
            out.notice(To::All, text!("wants-next-game", name, game));
        }
        self.after_seat_change(out);
        Ok(())
    }

    /// Those who have not answered, once all who are present want a game that can do without them.
    pub(super) fn holding_up_next_game(&self) -> SeatSet {
        let is_ready = self.people().all(|it| it.wants_rematch || it.presence != Presence::Here);
        let has_company = self.people().filter(|it| it.presence == Presence::Here).count() > 1;
        let goes_on = is_ready && has_company && (self.next_plan.is_some() || self.plan.takes_any_number);
        self.occupants().filter(|(_, occupant)| goes_on && !occupant.wants_rematch).map(|(seat, _)| seat).collect()
    }

    /// Everyone has to agree anew.
    fn propose(&mut self, plan: Option<Plan>) {
        self.note_plans();
        self.next_plan = plan.map(Box::new);
        self.seats.iter_mut().flatten().for_each(|occupant| occupant.wants_rematch = false);
    }

    /// The table stays as private and as slow as it is.
    fn read_next_plan(&self, words: &str) -> Result<Plan> {
        let (name, options) = Plan::split_game(words);
        let unknown = || ErrorCode::NotFound.because(text!("no-such-next-game", name = Line::new(name).excerpt()));
        let mut plan =
            Plan::from_hall_words((self.catalogue)(name).ok_or_else(unknown)?, self.plan.options.lang, options)?;
        if plan.is_slow() && plan.days != self.plan.days {
            return Err(DAYS.refuse(text!("table-keeps-its-pace")));
        }
        if plan.private && !self.plan.private {
            return Err(Refusal::syntax(text!("table-stays-public")));
        }
        if plan.bots > 0 {
            return Err(Refusal::syntax(text!("bots-fill-next-game")));
        }
        (plan.private, plan.days) = (self.plan.private, self.plan.days);
        plan.takes_any_number |= !plan.options.has_given_players();
        self.fit_number(&mut plan);
        let needed = self.people().filter(|it| it.presence == Presence::Here || self.plan.is_slow()).count();
        require_room(&plan, needed)?;
        Plan { bots: plan.options.players().saturating_sub(self.people().count()), ..plan.clone() }
            .verify(self.seed)?;
        Ok(plan)
    }

    /// Unless a number was given: the one that seats all the people, and is nearest to the present one.
    fn fit_number(&self, plan: &mut Plan) {
        let (people, bots) = (self.people().count(), if plan.rated { 0 } else { self.bots().count() });
        let nearest = plan.player_counts().min_by_key(|&count| (count < people, count.abs_diff(people + bots)));
        nearest.filter(|_| plan.takes_any_number).into_iter().for_each(|count| plan.options.set_players(count));
    }

    fn bots(&self) -> impl Iterator<Item = Level> {
        self.occupants()
            .filter_map(|(_, it)| if let Controller::Bot(level) = it.controller { Some(level) } else { None })
    }

    pub(super) fn withdraw_rematch(&mut self, seat: Seat, out: &mut Effects) -> Result<()> {
        if !self.seats[seat].as_ref().is_some_and(|occupant| occupant.wants_rematch) {
            return Err(Refusal::illegal(text!("nothing-to-cancel")));
        }
        self.update(seat, |occupant| occupant.wants_rematch = false);
        self.drop_unwanted_plan();
        out.notice(To::All, text!("rematch-withdrawn", name = self.names[seat].clone()));
        self.inform_all(out);
        Ok(())
    }

    pub(super) fn drop_unwanted_plan(&mut self) {
        if self.next_plan.is_some() && !self.people().any(|occupant| occupant.wants_rematch) {
            self.propose(None);
        }
    }

    pub(super) fn start_next_game(&mut self, out: &mut Effects) {
        self.seats.iter_mut().for_each(|seat| drop(seat.take_if(|occupant| occupant.presence == Presence::Gone)));
        self.seats.iter_mut().flatten().for_each(|occupant| occupant.wants_rematch = false);
        self.seats.rotate_left(self.plan.game.rotates_seats().into());
        if self.next_plan.is_some() {
            self.change_game();
        } else if self.free_seats() > 0 {
            self.offer_free_seats();
        }
        self.update_names();
        self.start_if_full(out);
    }

    /// Those of people who have left go to others. A table for any number has room for all again.
    fn offer_free_seats(&mut self) {
        if self.plan.takes_any_number {
            self.edit_plan().make_room_for_all();
            self.seats.resize(self.plan.options.players(), None);
        } else {
            self.seats.iter_mut().flatten().for_each(|occupant| occupant.wins = 0);
        }
    }

    /// Bots come or go, so that the seats are as many as the game takes.
    fn change_game(&mut self) {
        self.note_plans();
        let Some(mut plan) = self.next_plan.take() else { return };
        // Someone may have left since it was proposed.
        self.fit_number(&mut plan);
        let people = self.people().count();
        plan.rated &= plan.options.players() == people;
        let (level, players) = (self.bots().next().unwrap_or(plan.level), plan.options.players());
        let mut room_for_bots = people..players;
        let stays = |it: &Occupant| it.holder().is_some();
        self.seats.retain(|seat| seat.as_ref().is_some_and(|it| stays(it) || room_for_bots.next().is_some()));
        self.seats.resize(players, None);
        self.plan = Plan { takes_any_number: self.plan.takes_any_number, ..*plan };
        self.seat_bots(players, level);
        self.renumber_seats();
    }
}

fn require_room(plan: &Plan, people: usize) -> Result<()> {
    let too_many = || Refusal::illegal(text!("too-many-for-game", game = plan.game.info().name(), people));
    (people <= plan.options.players()).then_some(()).ok_or_else(too_many)
}
