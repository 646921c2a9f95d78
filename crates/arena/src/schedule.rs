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

/// Each pair meets once a round, and the games are numbered round by round.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub entrants: usize,
}

impl Schedule {
    pub fn pair_count(self) -> usize {
        self.entrants * (self.entrants - 1) / 2
    }

    fn pairs(self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.entrants).flat_map(move |one| (one + 1..self.entrants).map(move |other| [one, other]))
    }

    /// Of the game with this deal in which `first` has the first seat.
    pub fn number(self, [first, second]: [usize; 2], deal: u64) -> usize {
        let (one, other) = (first.min(second), first.max(second));
        let pair = one * (2 * self.entrants - one - 1) / 2 + other - one - 1;
        (2 * deal as usize + usize::from(first > second)) * self.pair_count() + pair + 1
    }

    pub fn deal_of(self, number: usize) -> u64 {
        (number.saturating_sub(1) / self.pair_count() / 2) as u64
    }

    /// A pair plays `streak` games in a row. The fewer, the fairer is an interrupted tournament.
    pub fn fixtures(self, seats: usize, games: usize, streak: usize) -> impl Iterator<Item = Fixture> {
        let fixture = move |pair: [usize; 2], round: usize| {
            let (seats, deal) = (Vec::from_iter((0..seats).map(|seat| pair[(seat + round) % 2])), round as u64 / 2);
            Fixture { number: self.number([seats[0], seats[1]], deal), seats, deal }
        };
        (0..games).step_by(streak).flat_map(move |start| {
            self.pairs().flat_map(move |pair| (start..games.min(start + streak)).map(move |round| fixture(pair, round)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_deal_is_played_from_both_sides() {
        let games: Vec<_> =
            Schedule { entrants: 2 }.fixtures(4, 3, 1).map(|fixture| (fixture.deal, fixture.seats)).collect();
        assert_eq!(games, [(0, vec![0, 1, 0, 1]), (0, vec![1, 0, 1, 0]), (1, vec![0, 1, 0, 1])]);
    }

    #[test]
    fn games_keep_their_numbers_in_any_order() {
        let schedule = Schedule { entrants: 5 };
        let by_round = Vec::from_iter(schedule.fixtures(2, 7, 1));
        assert!(
            by_round.iter().zip(1..=70).all(|(it, number)| it.number == number && schedule.deal_of(number) == it.deal)
        );
        let mut by_pair = Vec::from_iter(schedule.fixtures(2, 7, 3));
        assert_eq!(Vec::from_iter(by_pair[..4].iter().map(|it| it.number)), [1, 11, 21, 2]);
        by_pair.sort_by_key(|it| it.number);
        assert_eq!(by_pair, by_round);
    }
}
