//! Side pots, the showdown, and who gets what.

use liget_engine::cards::{French, Strength};
use liget_engine::{Cx, Seat, SeatSet, Text, text};

use super::deal::{Deal, Hole, Player, Standing};

pub struct Pot {
    pub name: Text,
    pub chips: u32,
    contenders: SeatSet,
}

impl Deal {
    /// The main pot first. Each stake that someone is all in for closes one.
    pub fn pots(&self) -> Vec<Pot> {
        let playing = || self.players.iter().filter(|player| player.is_playing());
        let top = playing().map(Player::staked).max().unwrap_or(0);
        // Once the hand has ended its winners have chips again, but everyone below the top was all in.
        let closing = playing().filter(|player| player.stack == 0 || self.turn.is_none());
        let mut levels = Vec::from_iter(closing.map(Player::staked).chain([top]));
        levels.sort_unstable();
        levels.dedup();
        let up_to = |level: u32| self.players.iter().map(|player| player.staked().min(level)).sum::<u32>();
        let pot = |(index, &level): (usize, &u32)| {
            let name = match (index, levels.len()) {
                (0, 1) => text!("pot"),
                (0, _) => text!("main-pot"),
                (_, 2) => text!("side-pot"),
                (number, _) => text!("numbered-side-pot", number),
            };
            // The last also has whatever was left above it by those who gave up.
            let through = if level == top { self.pot() } else { up_to(level) };
            let chips = through - index.checked_sub(1).map_or(0, |below| up_to(levels[below]));
            Pot { name, chips, contenders: self.seats(|player| player.is_playing() && player.staked() >= level) }
        };
        levels.iter().enumerate().map(pot).collect()
    }

    /// The board, and then these.
    pub fn cards_with(&self, hole: &[French]) -> Vec<French> {
        [&self.board, hole].concat()
    }

    pub fn strength_of(&self, hole: &[French]) -> Strength {
        Strength::of(&self.cards_with(hole))
    }

    /// Shows the hands if more than one is left, and pays out the pots.
    pub fn settle(&mut self, holes: &[Option<Hole>], cx: &mut Cx) {
        let playing = self.playing();
        for player in self.left_of(self.button, playing).filter(|_| playing.len() > 1) {
            self.players[player].shown = holes[player];
            let hole = holes[player].as_slice().as_flattened();
            let cards = || Text::join(hole.iter().copied(), " ");
            cx.tell(|| text!("shows", player, cards = cards(), combination = self.strength_of(hole).name()));
        }
        // Pots with the same winners are shared out together, so that no seat gets the odd chip of each.
        let pots = Vec::from_iter(self.pots().into_iter().map(|pot| (self.best_of(pot.contenders), pot)));
        for run in pots.chunk_by(|one, next| one.0 == next.0) {
            let (winners, chips) = (run[0].0, run.iter().map(|(_, pot)| pot.chips).sum());
            self.share_out(chips, winners);
            let pot = || match run {
                _ if run.len() == pots.len() => text!("pot"),
                _ => Text::join(run.iter().map(|(_, pot)| pot.name.clone()), " + "),
            };
            cx.tell(|| text!("takes", pot = pot(), chips, winners, count = winners.len()));
        }
        for player in self.seats(|player| player.standing != Standing::Out && player.stack == 0) {
            cx.tell(|| text!("busted", player));
        }
    }

    fn best_of(&self, seats: SeatSet) -> SeatSet {
        let strength = |seat: Seat| self.players[seat].shown.map(|hole| self.strength_of(&hole));
        let best = seats.into_iter().map(strength).max();
        seats.into_iter().filter(|&seat| Some(strength(seat)) == best).collect()
    }

    fn share_out(&mut self, chips: u32, winners: SeatSet) {
        let count = winners.len() as u32;
        for (order, seat) in (0..).zip(self.left_of(self.button, winners)) {
            let share = chips / count + u32::from(order < chips % count);
            self.players[seat].stack += share;
            self.players[seat].won += share;
        }
    }
}
