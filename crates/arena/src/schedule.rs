//! Who meets whom, in which seats, and with which deal.

/// One game of a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    /// From 1.
    pub number: usize,
    /// The entrant in each seat. With more than two seats, the two take turns.
    pub seats: Vec<usize>,
    /// Every pair plays each deal twice, once from each side.
    pub deal: u64,
}

/// Round by round, so that an interrupted tournament is still fair.
pub(crate) fn fixtures(entrants: usize, seats: usize, games: usize) -> impl Iterator<Item = Fixture> {
    let pairs = move || (0..entrants).flat_map(move |one| (one + 1..entrants).map(move |other| [one, other]));
    let meetings = (0..games).flat_map(move |round| pairs().map(move |pair| (round, pair)));
    meetings.zip(1..).map(move |((round, pair), number)| Fixture {
        number,
        seats: (0..seats).map(|seat| pair[(seat + round) % 2]).collect(),
        deal: round as u64 / 2,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_deal_is_played_from_both_sides() {
        let games: Vec<_> = fixtures(2, 4, 3).map(|fixture| (fixture.deal, fixture.seats)).collect();
        assert_eq!(games, [(0, vec![0, 1, 0, 1]), (0, vec![1, 0, 1, 0]), (1, vec![0, 1, 0, 1])]);
        assert_eq!(fixtures(4, 2, 10).count(), 6 * 10);
    }
}
