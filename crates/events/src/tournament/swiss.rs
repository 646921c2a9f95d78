//! A Swiss round, as a maximum-weight matching.

use integer_blossom::max_weight_matching;
use liget_engine::Chance;
use serde::{Deserialize, Serialize};

use super::Pairing;
use super::standings::standings;
use crate::entrants::EntrantId;
use crate::{Event, News};

/// All that pairing a round needs. It takes time by the cube of the players, so it can be done elsewhere.
#[derive(Debug, Serialize, Deserialize)]
pub struct SwissRound {
    serial: u64,
    /// Best first.
    players: Vec<Player>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Player {
    id: EntrantId,
    half_points: u32,
    /// How many more times they have moved first than second, and whether they did so last.
    first_moves: (i32, bool),
    /// Their opponents so far, with `None` for a bye or a bot.
    met: Vec<Option<EntrantId>>,
}

pub fn usual_rounds(entrants: usize) -> u32 {
    entrants.next_power_of_two().ilog2() + 1
}

impl SwissRound {
    pub(super) fn new(Event { setup, state, .. }: &Event, ready: &[EntrantId], serial: u64) -> Self {
        let mut ranks = vec![0; state.entrants.len()];
        standings(setup.format, state).into_iter().for_each(|row| ranks[row.id] = row.rank);
        let mut order = ready.to_vec();
        // Otherwise a class that joins in the same order would always get the same first round.
        Chance::new(setup.seed.derive("order", state.round.into())).shuffle(&mut order);
        order.sort_by_key(|&id| ranks[id]);
        let player = |id| Player {
            id,
            half_points: state.entrants[id].score,
            first_moves: state.first_moves_of(id),
            met: state.games_of(id).map(|game| game.pairing.opponent_of(id)).collect(),
        };
        Self { serial, players: order.into_iter().map(player).collect() }
    }

    pub fn pair(&self) -> News {
        News::Paired { serial: self.serial, pairings: self.pairings() }
    }

    /// Top board first. `None` if someone would have to meet an opponent, or have a bye, for the second time.
    pub(super) fn pairings(&self) -> Option<Vec<Pairing>> {
        // With an odd number, one more place stands for the bye.
        let (players, places) = (&self.players, self.players.len().next_multiple_of(2));
        let partners = max_weight_matching(&self.weights(places), places);
        let mut pairings = Vec::new();
        for (place, player) in players.iter().enumerate() {
            let partner = partners[place]?;
            pairings.extend(match players.get(partner) {
                _ if partner < place => None,
                None => Some(Pairing::bye(player.id)),
                Some(other) if other.first_moves < player.first_moves => Some(Pairing::between(other.id, player.id)),
                Some(other) => Some(Pairing::between(player.id, other.id)),
            });
        }
        pairings.sort_by_key(|pairing| pairing.second.is_none());
        Some(pairings)
    }

    /// Each aim is worth more than all those after it can add up to: that everyone is paired, the points of the bye,
    /// the squares of the score gaps, even first moves, and the rank of the bye. A weight of 0 forbids a pair.
    fn weights(&self, places: usize) -> Vec<i64> {
        let most = |measure: fn(&Player) -> u32| i64::from(self.players.iter().map(measure).max().unwrap_or(0));
        let (top_score, widest) = (most(|it| it.half_points), 2 * most(|it| it.first_moves.0.unsigned_abs()));
        let (boards, seats_unit) = (places as i64 / 2, places as i64);
        let gap_unit = seats_unit * (boards * widest + 1);
        let bye_unit = gap_unit * (boards * top_score.pow(2) + 1);
        let paired = bye_unit * (top_score + 1);
        let cost = |place: usize, one: &Player, other: Option<&Player>| match other {
            None => i64::from(one.half_points) * bye_unit + (places - 1 - place) as i64,
            Some(other) => {
                let gap = i64::from(one.half_points.abs_diff(other.half_points));
                // The further apart their balances are, the more one game evens them out.
                let evening = i64::from(one.first_moves.0.abs_diff(other.first_moves.0));
                gap.pow(2) * gap_unit + (widest - evening) * seats_unit
            }
        };
        let mut weights = vec![0; places * places];
        for (place, one) in self.players.iter().enumerate() {
            for (column, other) in (place + 1..places).map(|column| (column, self.players.get(column))) {
                if !one.met.contains(&other.map(|other| other.id)) {
                    let weight = paired - cost(place, one, other);
                    (weights[place * places + column], weights[column * places + place]) = (weight, weight);
                }
            }
        }
        weights
    }
}
