//! Finding the best of several moves from noisy payoffs, without spending long on the bad ones.

/// Moves that trail are dropped after every so many rounds.
const HEAT: usize = 48;
/// A move that trails by so many standard errors is dropped.
const HOPELESS: f64 = 3.0;
/// The favourite gives way only to a move that leads it by so many.
const CONVINCING: f64 = 1.0;

pub struct Contest<M> {
    entrants: Vec<Entrant<M>>,
    rounds: usize,
}

struct Entrant<M> {
    mv: M,
    is_favourite: bool,
    /// One for each round.
    payoffs: Vec<f64>,
}

impl<M: PartialEq> Contest<M> {
    pub fn new(moves: Vec<M>, favourite: Option<&M>) -> Self {
        let enter = |mv| Entrant { is_favourite: Some(&mv) == favourite, mv, payoffs: Vec::new() };
        Self { entrants: moves.into_iter().map(enter).collect(), rounds: 0 }
    }

    pub fn is_decided(&self) -> bool {
        self.entrants.len() <= 1
    }

    /// Tries each move that is still in, all under the same conditions.
    pub fn hold_round(&mut self, mut payoff: impl FnMut(&M) -> f64) {
        self.entrants.iter_mut().for_each(|entrant| entrant.payoffs.push(payoff(&entrant.mv)));
        self.rounds += 1;
        if self.rounds.is_multiple_of(HEAT) {
            let Some(leader) = self.leader().map(|index| self.entrants[index].payoffs.clone()) else { return };
            self.entrants.retain(|entrant| !leads(&leader, &entrant.payoffs, HOPELESS));
        }
    }

    pub fn winner(mut self) -> Option<M> {
        let leader = self.leader()?;
        let holds_out = |entrant: &Entrant<M>| {
            entrant.is_favourite && !leads(&self.entrants[leader].payoffs, &entrant.payoffs, CONVINCING)
        };
        let winner = self.entrants.iter().position(holds_out).unwrap_or(leader);
        Some(self.entrants.swap_remove(winner).mv)
    }

    fn leader(&self) -> Option<usize> {
        let totals = self.entrants.iter().map(|entrant| entrant.payoffs.iter().sum::<f64>());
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
