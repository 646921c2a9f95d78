//! After a result: a rematch, or another game for the same people, who keep their wins.

use serde::{Deserialize, Serialize};

use super::plan::DAYS;
use super::seating::{Controller, Occupant, Presence};
use super::{Plan, Policy, Table};
use crate::protocol::Phase;
use crate::room::{Effects, To};
use crate::{ErrorCode, Line, Refusal, Result, Seat, SeatSet, Strength, Text, Then, text};

/// What someone would like to play in place of a rematch.
#[derive(Clone)]
pub(super) struct Proposed {
    pub plan: Plan,
    pub seats: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Seats {
    /// As many as the plan says.
    Given,
    /// As near to the present number as the game allows.
    Fitted,
    /// The table waits for `/start` again.
    Chosen,
}

impl Proposed {
    /// With the game's id, they propose just the same.
    pub fn words(&self) -> Vec<String> {
        let mut words = self.plan.words_but(&[]);
        if self.seats == Seats::Chosen {
            words.extend(["--players", "any"].map(String::from));
        }
        words
    }
}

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
        if self.proposed.is_some() {
            self.propose(None);
        }
        self.update(seat, |occupant| occupant.wants_rematch = true);
        out.notice(To::All, text!("wants-rematch", name = self.names[seat].clone()));
        // The lobby shows nothing of a wish alone.
        if self.people().all(|occupant| occupant.wants_rematch) {
            self.after_seat_change(out)
        } else {
            self.inform_all(out)
        }
    }

    /// Without `words`, it agrees to the game that has been proposed.
    pub(super) fn ask_for_next_game(&mut self, seat: Seat, words: &str, out: &mut Effects) -> Result<()> {
        if self.policy.follows_assignment() {
            return Err(ErrorCode::Forbidden.because(text!("only-this-game")));
        }
        if self.phase() != Phase::Over {
            return Err(Refusal::illegal(text!("only-after-result")));
        }
        let proposed = (!words.is_empty()).then(|| self.read_proposal(words)).transpose()?;
        let spelt = |it: &Proposed| (it.plan.game.info().id, it.words());
        let news = proposed.filter(|proposed| self.proposed.as_deref().map(spelt) != Some(spelt(proposed)));
        let is_new = news.is_some();
        if is_new {
            self.propose(news);
        }
        let Proposed { plan, .. } =
            self.proposed.as_deref().ok_or_else(|| Refusal::syntax(text!("which-next-game")))?;
        // It may have been proposed while they were away.
        require_room(plan, self.people().filter(|it| it.presence == Presence::Here || it.wants_rematch).count())?;
        let name = self.names[seat].clone();
        let game = Text::join([plan.game.info().name()].into_iter().chain(plan.describe_changes()), ". ");
        self.update(seat, |occupant| occupant.wants_rematch = true);
        if !self.people().all(|occupant| occupant.wants_rematch) {
            out.notice(To::All, if is_new { text!("wants-next-game", name, game) } else { text!("agrees", name) });
        }
        self.after_seat_change(out);
        Ok(())
    }

    /// Those who have not answered, once all who are present want a game that can do without them.
    pub(super) fn holding_up_next_game(&self) -> SeatSet {
        let is_ready = self.people().all(|it| it.wants_rematch || it.presence != Presence::Here);
        let has_company = self.people().filter(|it| it.presence == Presence::Here).count() > 1;
        let goes_on = is_ready && has_company && (self.proposed.is_some() || self.plan.takes_any_number);
        self.occupants().filter(|(_, occupant)| goes_on && !occupant.wants_rematch).map(|(seat, _)| seat).collect()
    }

    /// Everyone has to agree anew.
    fn propose(&mut self, proposed: Option<Proposed>) {
        self.note_plans();
        self.proposed = proposed.map(Box::new);
        self.seats_mut().iter_mut().flatten().for_each(|occupant| occupant.wants_rematch = false);
    }

    /// The table stays as private and as slow as it is.
    fn read_proposal(&self, words: &str) -> Result<Proposed> {
        let (name, options) = Plan::split_game(words);
        let unknown = || ErrorCode::NotFound.because(text!("no-such-next-game", name = Line::new(name).excerpt()));
        let game = (self.catalogue)(name).ok_or_else(unknown)?;
        let mut plan = Plan::from_hall_words(game, self.plan.options.lang, options)?.asked_by(false);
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
        let needed = self.people().filter(|it| it.presence == Presence::Here || self.plan.is_slow()).count();
        let seats = match (plan.takes_any_number, plan.options.has_given_players()) {
            (true, _) => Seats::Chosen,
            (false, true) => Seats::Given,
            (false, false) => Seats::Fitted,
        };
        if seats == Seats::Fitted {
            plan.widen_to(needed);
            self.fit_number(&mut plan);
        }
        require_room(&plan, needed)?;
        let bots =
            if seats == Seats::Chosen { 0 } else { plan.options.players().saturating_sub(self.people().count()) };
        Plan { bots, ..plan.clone() }.verify(self.seed)?;
        Ok(Proposed { plan, seats })
    }

    /// The number that seats all the people, and is nearest to the present one.
    fn fit_number(&self, plan: &mut Plan) {
        let (people, bots) = (self.people().count(), if plan.rated { 0 } else { self.bots().count() });
        let nearest = plan.player_counts().min_by_key(|&count| (count < people, count.abs_diff(people + bots)));
        nearest.into_iter().for_each(|count| plan.options.set_players(count));
    }

    fn bots(&self) -> impl Iterator<Item = Strength> {
        self.occupants()
            .filter_map(|(_, it)| if let Controller::Bot(strength) = it.controller { Some(strength) } else { None })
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
        if self.proposed.is_some() && !self.people().any(|occupant| occupant.wants_rematch) {
            self.propose(None);
        }
    }

    pub(super) fn start_next_game(&mut self, out: &mut Effects) {
        self.seats_mut().iter_mut().for_each(|seat| drop(seat.take_if(|occupant| occupant.presence == Presence::Gone)));
        self.seats_mut().iter_mut().flatten().for_each(|occupant| occupant.wants_rematch = false);
        let places = self.plan.game.rotates_seats().into();
        self.seats_mut().rotate_left(places);
        if self.proposed.is_some() {
            return self.change_game(out);
        }
        if self.plan.takes_any_number && (self.free_seats() > 0 || self.has_latecomers(&self.plan)) {
            return self.gather_again(out);
        }
        if self.free_seats() > 0 {
            self.seats_mut().iter_mut().flatten().for_each(|occupant| occupant.wins = 0);
        }
        self.update_names();
        self.start_if_full(out);
    }

    /// Whoever watches a private table was invited, and has most likely come too late for a seat.
    fn has_latecomers(&self, plan: &Plan) -> bool {
        let has_room = || plan.player_counts().next_back() > Some(self.people().count());
        self.plan.private && !self.spectators.is_empty() && has_room()
    }

    fn gather_again(&mut self, out: &mut Effects) {
        self.edit_plan().takes_any_number = true;
        self.plan.make_room_for_all();
        self.resize(self.plan.options.players());
        self.put_game_away();
        self.show_all(out);
    }

    fn change_game(&mut self, out: &mut Effects) {
        self.note_plans();
        let Some(Proposed { mut plan, seats }) = self.proposed.take().map(|proposed| *proposed) else { return };
        if seats == Seats::Fitted {
            // Someone may have left since it was proposed.
            self.fit_number(&mut plan);
        }
        let (people, players) = (self.people().count(), plan.options.players());
        let has_new_partners = plan.game.has_partners() && players == 4 && people > 1 && !self.plan.game.has_partners();
        let gathers = seats == Seats::Chosen || seats == Seats::Fitted && self.has_latecomers(&plan);
        let strength = self.bots().next().unwrap_or(plan.strength());
        self.plan = Plan { takes_any_number: self.plan.takes_any_number, ..plan };
        if gathers {
            return self.gather_again(out);
        }
        self.plan.rated &= players == people;
        self.resize(players);
        self.seat_bots(players, strength);
        if has_new_partners { self.gather_again(out) } else { self.start_if_full(out) }
    }

    /// People keep their order, and so do the bots that there is room for.
    fn resize(&mut self, players: usize) {
        let mut room_for_bots = if self.plan.rated { 0..0 } else { self.people().count()..players };
        let is_person = |it: &Occupant| it.holder().is_some();
        let staying = self.seats.iter().flatten().filter(|it| is_person(it) || room_for_bots.next().is_some());
        self.seats = staying.cloned().map(Some).chain(std::iter::repeat(None)).take(players).collect();
        self.update_names();
    }
}

fn require_room(plan: &Plan, people: usize) -> Result<()> {
    let too_many = || Refusal::illegal(text!("too-many-for-game", game = plan.game.info().name(), people));
    (people <= plan.options.players()).then_some(()).ok_or_else(too_many)
}
