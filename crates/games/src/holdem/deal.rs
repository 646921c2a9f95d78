//! One hand as everyone sees it, and its betting.

use liget_engine::cards::French;
use liget_engine::{Cx, Seat, SeatSet, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::setup::Blinds;

pub type Hole = [French; 2];
pub const BOARD_SIZE: usize = 5;
pub const FLOP_SIZE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Deal {
    /// Of the hand, from 1.
    pub number: u32,
    pub button: Seat,
    pub blinds: Blinds,
    /// The shared cards so far.
    pub board: Vec<French>,
    /// One for each seat.
    pub players: Vec<Player>,
    /// Null once the hand has ended.
    pub turn: Option<Seat>,
    /// The seats that have yet to act in this round of betting.
    pub to_act: SeatSet,
    /// The largest bet or raise of this round, and at least the big blind.
    pub full_raise: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    pub standing: Standing,
    /// The chips that it has not bet. One that is playing with none is all in.
    pub stack: u32,
    /// Its total in this round of betting.
    pub bet: u32,
    /// What it put in the pot in earlier rounds.
    pub paid: u32,
    /// Its latest move in this round.
    pub action: Option<Action>,
    /// Its cards, if it was in the showdown.
    pub shown: Option<Hole>,
    /// What it took from the pots, which is in its stack too.
    pub won: u32,
    pub this_hand: Tally,
    pub this_game: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Playing,
    Folded,
    /// It had no chips for this hand, or has resigned.
    #[default]
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
}

/// How many moves of each kind a seat has made. A bet counts as a raise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Tally {
    pub folds: u32,
    pub checks: u32,
    pub calls: u32,
    pub raises: u32,
}

/// The totals that a seat may raise to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Bounds {
    pub min: u32,
    pub max: u32,
}

impl Tally {
    fn count(&mut self, action: Action) {
        *match action {
            Action::Fold => &mut self.folds,
            Action::Check => &mut self.checks,
            Action::Call => &mut self.calls,
            Action::Bet | Action::Raise => &mut self.raises,
        } += 1;
    }
}

impl Player {
    pub fn seated(stack: u32, this_game: Tally) -> Self {
        let standing = if stack > 0 { Standing::Playing } else { Standing::Out };
        Self { standing, stack, this_game, ..Self::default() }
    }

    pub fn is_playing(&self) -> bool {
        self.standing == Standing::Playing
    }

    pub fn is_all_in(&self) -> bool {
        self.is_playing() && self.stack == 0
    }

    /// The highest that its bet can go in this round.
    pub fn reach(&self) -> u32 {
        self.bet + self.stack
    }

    /// All that it has put in during this hand.
    pub fn staked(&self) -> u32 {
        self.paid + self.bet
    }

    /// Or as near to `total` as its stack allows.
    fn bet_to(&mut self, total: u32) {
        let bet = total.min(self.reach());
        (self.stack, self.bet) = (self.reach() - bet, bet);
    }
}

impl Deal {
    /// Posts the blinds. At least two of the players have chips, and the button is one of them.
    pub fn open(number: u32, button: Seat, blinds: Blinds, players: Vec<Player>, cx: &mut Cx) -> Self {
        let (board, to_act) = (Vec::new(), SeatSet::NONE);
        let mut deal = Self { number, button, blinds, board, players, turn: None, to_act, full_raise: blinds.big };
        let playing = deal.playing();
        let next = |seat| deal.first_after(seat, playing).unwrap_or(seat);
        let small = if playing.len() == 2 { button } else { next(button) };
        let big = next(small);
        deal.players[small].bet_to(blinds.small);
        deal.players[big].bet_to(blinds.big);
        let [small_bet, big_bet] = [small, big].map(|seat| deal.players[seat].bet);
        cx.tell(|| text!("hand-begins", number, button, small, small_bet, big, big_bet));
        deal.begin_round(big);
        deal
    }

    pub fn seats(&self, test: impl Fn(&Player) -> bool) -> SeatSet {
        Seat::all(self.players.len()).filter(|&seat| test(&self.players[seat])).collect()
    }

    pub fn playing(&self) -> SeatSet {
        self.seats(Player::is_playing)
    }

    /// Those of `seats` in the order of play, from the left of `seat`.
    pub fn left_of(&self, seat: Seat, seats: SeatSet) -> impl Iterator<Item = Seat> + use<> {
        let players = self.players.len();
        seat.next(players).round(players).filter(move |seat| seats.contains(*seat))
    }

    pub fn first_after(&self, seat: Seat, seats: SeatSet) -> Option<Seat> {
        self.left_of(seat, seats).next()
    }

    pub fn highest_bet(&self) -> u32 {
        self.players.iter().map(|player| player.bet).max().unwrap_or(0)
    }

    /// All the pots together, with the bets of this round.
    pub fn pot(&self) -> u32 {
        self.players.iter().map(Player::staked).sum()
    }

    pub fn to_call(&self, seat: Seat) -> u32 {
        let player = &self.players[seat];
        (self.highest_bet() - player.bet).min(player.stack)
    }

    /// The highest bet that an opponent could match.
    pub fn reach_against(&self, seat: Seat) -> u32 {
        self.playing().without(seat).into_iter().map(|other| self.players[other].reach()).max().unwrap_or(0)
    }

    /// Whoever has acted matched the bet of that time, so what they now face is all the raises since.
    pub fn is_open_to(&self, seat: Seat) -> bool {
        let player = &self.players[seat];
        player.action.is_none() || self.highest_bet() - player.bet >= self.full_raise
    }

    pub fn raise_bounds(&self, seat: Seat) -> Option<Bounds> {
        let (highest, max) = (self.highest_bet(), self.players[seat].reach());
        let may_raise = max > highest && self.reach_against(seat) > highest && self.is_open_to(seat);
        may_raise.then(|| Bounds { min: max.min(highest + self.full_raise), max })
    }

    /// The seat to the left of `last` speaks first. Nobody is asked whose bet already covers all the others.
    pub fn begin_round(&mut self, last: Seat) {
        self.to_act = self.with_a_say(self.playing());
        self.turn = self.first_after(last, self.to_act);
    }

    fn with_a_say(&self, seats: SeatSet) -> SeatSet {
        let has_a_say =
            |&seat: &Seat| self.players[seat].stack > 0 && self.reach_against(seat) > self.players[seat].bet;
        seats.into_iter().filter(has_a_say).collect()
    }

    pub fn act(&mut self, player: Seat, mv: Move, cx: &mut Cx) {
        let (highest, to_call) = (self.highest_bet(), self.to_call(player));
        let action = match mv {
            Move::Fold => {
                self.players[player].standing = Standing::Folded;
                Action::Fold
            }
            Move::Check => Action::Check,
            Move::Call => {
                self.players[player].bet_to(highest);
                Action::Call
            }
            Move::Raise(total) => {
                self.players[player].bet_to(total);
                self.full_raise = self.full_raise.max(total - highest);
                self.to_act = self.seats(|other| other.is_playing() && other.stack > 0);
                if highest == 0 { Action::Bet } else { Action::Raise }
            }
        };
        let mover = &mut self.players[player];
        mover.action = Some(action);
        mover.this_hand.count(action);
        mover.this_game.count(action);
        let (total, is_all_in) = (mover.bet, mover.is_all_in());
        cx.tell(|| match action {
            Action::Fold => text!("folded", player),
            Action::Check => text!("checked", player),
            Action::Call if is_all_in => text!("called-all-in", player, chips = to_call),
            Action::Call => text!("called", player, chips = to_call),
            _ if is_all_in => text!("went-all-in", player, total),
            Action::Bet => text!("bet", player, total),
            Action::Raise => text!("raised", player, total),
        });
        self.pass_over(player);
    }

    /// What the others match of its stake stays in, and the rest of its chips leave the game.
    pub fn withdraw(&mut self, seat: Seat) {
        (self.players[seat].standing, self.players[seat].stack) = (Standing::Out, 0);
        self.to_act = self.with_a_say(self.to_act);
        self.pass_over(seat);
    }

    fn pass_over(&mut self, seat: Seat) {
        self.to_act = if self.playing().len() > 1 { self.to_act.without(seat) } else { SeatSet::NONE };
        let waiting = self.turn.filter(|turn| self.to_act.contains(*turn));
        self.turn = waiting.or_else(|| self.first_after(seat, self.to_act));
    }

    /// Returns what nobody has called, and sweeps the rest into the pot.
    pub fn end_round(&mut self, cx: &mut Cx) {
        let mut bets = Vec::from_iter(self.players.iter().map(|player| player.bet));
        bets.sort_unstable();
        let called = bets[bets.len() - 2];
        for (seat, player) in Seat::all(bets.len()).zip(&mut self.players) {
            let chips = player.bet.saturating_sub(called);
            if chips > 0 && player.standing != Standing::Out {
                player.stack += chips;
                cx.tell(|| text!("uncalled", player = seat, chips));
            }
            (player.paid, player.bet, player.action) = (player.staked() - chips, 0, None);
        }
        self.full_raise = self.blinds.big;
    }
}
