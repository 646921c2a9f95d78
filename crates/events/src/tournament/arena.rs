//! Whoever is free plays again.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::time::Duration;

use liget_engine::room::Effects;

use super::Pairing;
use crate::Event;
use crate::entrants::EntrantId;

/// It ends there, so that programs cannot make it grow without bound.
const MAX_GAMES: usize = 100_000;
/// How long the odd one out waits for a person, before a bot plays them.
const WAIT_BEFORE_BOT: Duration = Duration::from_secs(3);

impl Event {
    /// Returns when someone's wait ends next.
    pub(super) fn pair_arena(&mut self, out: &mut Effects) -> Option<Duration> {
        if self.state.games.len() >= MAX_GAMES {
            self.state.running.is_empty().then(|| self.end(out));
            return None;
        }
        let (clock, pause) = (self.clock, self.setup.pause);
        let here = Vec::from_iter(self.state.entrants.active().filter(|&id| self.is_present(id)));
        let idle = here.iter().copied().filter(|&id| self.state.running_game_of(id).is_none());
        let (mut free, resting): (Vec<_>, Vec<_>) = idle.partition(|&id| self.free_from(id) <= clock);
        let mut wakes = Vec::from_iter(resting.into_iter().map(|id| self.free_from(id)));
        free.sort_by_key(|&id| (Reverse(self.state.entrants[id].score), self.state.entrants[id].games.len()));
        // If one has to wait, it is whoever has waited least.
        let latest = (0..free.len()).max_by_key(|&index| self.free_from(free[index])).filter(|_| free.len() % 2 == 1);
        latest.inspect(|&index| free[index..].rotate_left(1));
        let last_opponent = |id| self.state.games_of(id).next_back().and_then(|game| game.pairing.opponent_of(id));
        let (mut pairs, left) =
            pair_neighbours(&free, |one, other| last_opponent(one) != Some(other) && last_opponent(other) != Some(one));
        let mut has_waited = |id, time: Duration| {
            let due = self.free_from(id) + time;
            wakes.extend((due > clock).then_some(due));
            due <= clock
        };
        let mut odd_one = None;
        match left[..] {
            // Another game may end soon, and give each of them someone new.
            [one, other] if pairs.is_empty() && (here.len() == 2 || has_waited(one, pause)) => pairs.push([one, other]),
            [only] if self.has_bots() && has_waited(only, WAIT_BEFORE_BOT.min(pause)) => odd_one = Some(only),
            [_, _, ..] if !pairs.is_empty() => wakes.push(clock),
            _ => {}
        }
        for mut pair in pairs {
            pair.sort_by_key(|&id| self.state.first_moves_of(id));
            self.begin_arena_game(Pairing::between(pair[0], pair[1]));
        }
        odd_one.inspect(|&id| self.begin_arena_game(Pairing::bye(id)));
        wakes.into_iter().min()
    }

    fn free_from(&self, id: EntrantId) -> Duration {
        self.schedule.finished_at.get(&id).map_or(Duration::ZERO, |time| *time + self.setup.pause)
    }

    fn begin_arena_game(&mut self, pairing: Pairing) {
        let last_rounds = pairing.entrants().filter_map(|id| self.state.games_of(id).next_back()).map(|it| it.round);
        self.begin_game(last_rounds.max().unwrap_or(0) + 1, pairing);
    }
}

/// Pairs each with the nearest below whom they may meet. Also returns those who are left over.
fn pair_neighbours(
    order: &[EntrantId],
    may_meet: impl Fn(EntrantId, EntrantId) -> bool,
) -> (Vec<[EntrantId; 2]>, Vec<EntrantId>) {
    let (mut waiting, mut pairs, mut left) = (VecDeque::from_iter(order.iter().copied()), Vec::new(), Vec::new());
    while let Some(one) = waiting.pop_front() {
        match waiting.iter().position(|&other| may_meet(one, other)).and_then(|index| waiting.remove(index)) {
            Some(other) => pairs.push([one, other]),
            None => left.push(one),
        }
    }
    // Two who may not meet each other swap partners with the nearest pair that allows it.
    if let [one, other, ..] = left[..] {
        let swaps = (0..pairs.len()).rev().flat_map(|index| [(index, one, other), (index, other, one)]);
        let mut swaps =
            swaps.filter(|&(index, one, other)| may_meet(pairs[index][0], one) && may_meet(pairs[index][1], other));
        if let Some((index, one, other)) = swaps.next() {
            let former = std::mem::replace(&mut pairs[index][1], one);
            pairs.push([former, other]);
            left.drain(..2);
        }
    }
    (pairs, left)
}
