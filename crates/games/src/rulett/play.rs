//! The spin, who goes on betting, and the end.

use liget_engine::{Cx, Rounds, Seat, SeatSet, Secrets, Text, text};

use super::bet::NUMBERS;
use super::{REMEMBERED_SPINS, Rulett, Spin};

/// The seats that have chips, and have neither stopped nor resigned. The game needs two of them.
pub fn bettors(rounds: Rounds, chips: &[u32], cashed_out: &[Seat]) -> SeatSet {
    let has_chips = |seat: &Seat| chips.get(seat.index()).is_some_and(|chips| *chips > 0);
    rounds.playing().into_iter().filter(|seat| has_chips(seat) && !cashed_out.contains(seat)).collect()
}

impl Rulett {
    fn bettors(&self) -> SeatSet {
        bettors(self.rounds, &self.chips, &self.cashed_out)
    }

    pub(super) fn spin_once_all_are_in(&mut self, cx: &mut Cx) {
        let bettors = self.bettors();
        if self.stopped_by.is_some() || bettors.len() < 2 {
            return;
        }
        let Some(bets) = self.bets.reveal(self.chips.len()) else { return };
        let spin = Spin { number: cx.chance.below(NUMBERS.into()) as u8, bets };
        cx.tell(|| text!("spun", number = spin.number));
        for (player, bet) in spin.bets() {
            let payout = bet.payout(spin.number);
            self.chips[player] = self.chips[player] - bet.chips + payout;
            cx.tell(|| text!("settled", player, bet = bet.describe(), payout));
        }
        self.rounds.record(spin.bets().filter(|(_, bet)| bet.payout(spin.number) > 0).map(|(seat, _)| seat));
        cx.tell(|| text!("standing", round = self.rounds.played(), holdings = self.holdings()));
        if self.history.len() == REMEMBERED_SPINS {
            self.history.remove(0);
        }
        self.history.push(spin);
        if self.ending().is_none() {
            self.bets = Secrets::among(self.bettors());
            for player in bettors.into_iter().filter(|&seat| self.chips[seat] == 0) {
                cx.tell(|| text!("is-out", player));
            }
        }
    }

    /// Ends the game if only one other is betting; otherwise the rest go on without this seat.
    pub(super) fn stop(&mut self, player: Seat, cx: &mut Cx) {
        let bettors = self.bettors();
        let is_returned = if bettors.len() > 2 {
            self.cashed_out.push(player);
            cx.tell(|| text!("cashed-out", player, chips = self.chips[player]));
            self.bets.excuse(player).is_some()
        } else {
            self.stopped_by = Some(player);
            std::mem::replace(&mut self.bets, Secrets::among(bettors)).awaited() != bettors
        };
        if is_returned {
            cx.tell(|| text!("bet-returned"));
        }
    }

    pub(super) fn holdings(&self) -> Text {
        let holding = |player: Seat| text!("holding", player, chips = self.chips[player]);
        Text::join(self.rounds.playing().into_iter().map(holding), ", ")
    }

    pub(super) fn ending(&self) -> Option<Text> {
        match (self.stopped_by, self.bettors().len()) {
            (Some(player), _) => Some(text!("stopped", player)),
            (None, 0 | 1) if self.chips.len() == 2 => {
                let broke: SeatSet = Seat::BOTH.into_iter().filter(|&seat| self.chips[seat] == 0).collect();
                Some(text!("broke", players = broke, count = broke.len()))
            }
            _ if self.rounds.is_over() => Some(text!("last-round-is-over")),
            (None, bettors) => (bettors < 2).then(|| text!("too-few-bettors")),
        }
    }
}
