//! Finding the best of several moves from noisy payoffs, without spending long on the bad ones.

/// Moves that trail are dropped once in this many rounds.
const ELIMINATION_INTERVAL: usize = 48;
/// A move that trails by this many standard errors is dropped.
const ELIMINATION_Z: f64 = 3.0;
/// Another move must lead the favourite by this many standard errors to be chosen.
const OVERRIDE_Z: f64 = 1.0;

pub struct Contest<M> {
    candidates: Vec<Candidate<M>>,
    rounds: usize,
}

struct Candidate<M> {
    mv: M,
    is_favourite: bool,
    /// One for each round.
    payoffs: Vec<f64>,
}

impl<M: PartialEq> Contest<M> {
    pub fn new(moves: Vec<M>, favourite: Option<&M>) -> Self {
        let enter = |mv| Candidate { is_favourite: Some(&mv) == favourite, mv, payoffs: Vec::new() };
        Self { candidates: moves.into_iter().map(enter).collect(), rounds: 0 }
    }

    pub fn is_decided(&self) -> bool {
        self.candidates.len() <= 1
    }

    /// Tries each move that is still in, all under the same conditions.
    pub fn run_round(&mut self, mut payoff: impl FnMut(&M) -> f64) {
        self.candidates.iter_mut().for_each(|candidate| candidate.payoffs.push(payoff(&candidate.mv)));
        self.rounds += 1;
        if self.rounds.is_multiple_of(ELIMINATION_INTERVAL) {
            let Some(leader) = self.leader().map(|index| self.candidates[index].payoffs.clone()) else { return };
            self.candidates.retain(|candidate| !leads(&leader, &candidate.payoffs, ELIMINATION_Z));
        }
    }

    pub fn winner(mut self) -> Option<M> {
        let leader = self.leader()?;
        let holds_out = |candidate: &Candidate<M>| {
            candidate.is_favourite && !leads(&self.candidates[leader].payoffs, &candidate.payoffs, OVERRIDE_Z)
        };
        let winner = self.candidates.iter().position(holds_out).unwrap_or(leader);
        Some(self.candidates.swap_remove(winner).mv)
    }

    fn leader(&self) -> Option<usize> {
        let totals = self.candidates.iter().map(|candidate| candidate.payoffs.iter().sum::<f64>());
        totals.enumerate().max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(index, _)| index)
    }
}

/// Whether `one` is ahead by more than so many standard errors of the round-by-round difference.
fn leads(one: &[f64], other: &[f64], errors: f64) -> bool {
    let differences = || one.iter().zip(other).map(|(one, other)| one - other);
    // The spread is taken round zero, as it would be between equals, so that a lucky round or two proves nothing.
    let spread = differences().map(|difference| difference * difference).sum::<f64>().sqrt();
    differences().sum::<f64>() > errors * spread
}
