//! Threat-space search: every move makes a threat, so the opponent has few answers, and all can be searched.
//!
//! Every method that searches returns `None` once the budget is spent.

use liget_engine::search::Budget;

use super::field::{Field, Spot};
use super::shape::Threat;

pub struct ThreatSearch<'a> {
    pub field: &'a mut Field,
    pub budget: &'a mut Budget,
    /// The least that a move must threaten: fours alone, or threes too.
    pub weakest: Threat,
}

impl ThreatSearch<'_> {
    /// Where the player to move, who faces no four, starts a win that takes at most so many threats before the last.
    pub fn start(&mut self, threats: u32) -> Option<Option<Spot>> {
        let spots = match self.weakest {
            Threat::Four => self.threatening(self.field.fours(self.field.turn())),
            _ => self.threatening(self.field.free_spots()),
        };
        self.first_that_wins(spots, threats)
    }

    /// The strongest first.
    fn threatening(&self, spots: impl Iterator<Item = Spot>) -> Vec<Spot> {
        let eval = |spot| self.field.eval(spot, self.field.turn());
        let mut spots = Vec::from_iter(spots.filter(|&spot| eval(spot).threat >= self.weakest));
        spots.sort_unstable_by_key(|&spot| -eval(spot).worth);
        spots
    }

    fn first_that_wins(&mut self, spots: Vec<Spot>, threats: u32) -> Option<Option<Spot>> {
        for spot in spots {
            if self.after(spot, |attack| attack.defender_loses(spot, threats - 1))? {
                return Some(Some(spot));
            }
        }
        Some(None)
    }

    /// The attacker is to move. Each threat must build on the `latest`, which keeps the tree narrow.
    fn attacker_wins(&mut self, latest: Spot, threats: u32) -> Option<bool> {
        let attacker = self.field.turn();
        if self.field.count(attacker, Threat::Five) > 0 {
            Some(true)
        } else if let Some(block) = self.field.find(attacker.other(), Threat::Five) {
            let builds = self.field.eval(block, attacker).threat >= self.weakest;
            self.after(block, |attack| attack.defender_loses(if builds { block } else { latest }, threats))
        } else if self.field.count(attacker, Threat::Unstoppable) > 0 {
            Some(true)
        } else if threats == 0 {
            Some(false)
        } else {
            let spots = self.threatening(self.field.lines(latest).into_iter().flatten());
            Some(self.first_that_wins(spots, threats)?.is_some())
        }
    }

    /// The defender is to move.
    fn defender_loses(&mut self, latest: Spot, threats: u32) -> Option<bool> {
        let (defender, attacker) = (self.field.turn(), self.field.turn().other());
        if self.field.count(defender, Threat::Five) > 0 {
            return Some(false);
        }
        if let Some(block) = self.field.find(attacker, Threat::Five) {
            return self.after(block, |attack| attack.attacker_wins(latest, threats));
        }
        if self.weakest >= Threat::Four || self.field.count(attacker, Threat::Unstoppable) == 0 {
            return Some(false);
        }
        let mut answers = Vec::from_iter(self.field.answers_to_three());
        answers.sort_unstable_by_key(|&spot| -self.field.eval(spot, attacker).worth);
        for answer in answers {
            if !self.after(answer, |attack| attack.attacker_wins(latest, threats))? {
                return Some(false);
            }
        }
        Some(true)
    }

    fn after(&mut self, spot: Spot, read: impl FnOnce(&mut Self) -> Option<bool>) -> Option<bool> {
        self.budget.visit()?;
        self.field.mark(spot);
        let wins = read(self);
        self.field.erase(spot);
        wins
    }
}
