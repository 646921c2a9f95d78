//! The pairing rules, for 2 to 64 entrants with drop-outs, latecomers, restarts and failed writes.

use std::collections::{BTreeMap, BTreeSet};

use liget_engine::room::{Input, Role};
use liget_engine::{Chance, Seed};
use serde_json::Value;

use crate::hall::{HOST, Hall};

#[derive(Clone, Debug)]
struct Game {
    round: u64,
    players: Vec<u64>,
    /// Places in `players`, from 1.
    winners: Option<Vec<u64>>,
}

fn games(report: &Value) -> Vec<Game> {
    let number = |name: &Value| name.as_str().unwrap()[1..].parse().unwrap();
    let game = |it: &Value| Game {
        round: it["round"].as_u64().unwrap(),
        players: it["players"].as_array().unwrap().iter().map(number).collect(),
        winners: serde_json::from_value(it["winners"].clone()).unwrap(),
    };
    report["games"].as_array().unwrap().iter().map(game).collect()
}

fn half_points(games: &[Game], who: u64) -> i64 {
    let of = |game: &Game| {
        let (place, winners) = (game.players.iter().position(|it| *it == who)? as u64 + 1, game.winners.as_ref()?);
        Some(if winners.is_empty() { 1 } else { 2 * i64::from(winners.contains(&place)) })
    };
    games.iter().filter_map(of).sum()
}

fn have_met(games: &[Game], players: &[u64]) -> bool {
    games.iter().any(|game| game.players.len() == players.len() && players.iter().all(|it| game.players.contains(it)))
}

/// Plays a whole tournament. `check` gets the games before each new batch, the batch, and who was connected.
fn play(format: &str, entrants: u64, is_calm: bool, mut check: impl FnMut(&[Game], &[Game], &[u64])) -> Hall {
    let mut hall = Hall::seeded(&format!("{format} --pause 2 amoba"), None, 0, entrants);
    hall.is_deaf = true;
    (0..entrants).for_each(|who| hall.join(who).unwrap());
    let (mut chance, mut everyone, mut seen) = (Chance::new(Seed::from_number(entrants)), entrants, 0);
    hall.order("start");
    for _ in 0..1000 {
        let (report, connected) =
            (hall.report(), Vec::from_iter(hall.inboxes.keys().copied().filter(|it| *it != HOST)));
        let (all, progress) = (games(&report), hall.progress());
        // An arena's end drops its unfinished games from the list.
        if all.len() > seen && !(format.starts_with("arena") && report["phase"] == "over") {
            check(&all[..seen], &all[seen..], &connected);
        }
        seen = all.len();
        if report["phase"] == "over" {
            let points =
                |row: &Value| (row["name"].as_str().unwrap()[1..].parse().unwrap(), row["points"].as_f64().unwrap());
            for (who, points) in report["standings"].as_array().unwrap().iter().map(points) {
                assert_eq!(points * 2.0, half_points(&all, who) as f64, "{format}, {entrants}: P{who}");
            }
            return hall;
        }
        let all_tables = BTreeSet::from_iter(hall.tables.keys().cloned());
        let trouble = if is_calm { 0 } else { chance.below(8) };
        let someone = chance.below(everyone as usize) as u64;
        // Or a retry that is overdue could pair someone in the very input that they go with.
        let _ = hall.input(Input::Tick);
        match trouble {
            _ if hall.progress() != progress => {}
            3 | 4 if connected.len() > 2 => hall.drop_out(someone),
            5 if connected.len() > 2 && connected.contains(&someone) => hall.say(someone, "/event leave").unwrap(),
            6 => _ = hall.enter(someone, "", Role::Returning),
            7 => everyone += u64::from(hall.join(everyone).is_ok()),
            _ => {}
        }
        for table in Vec::from_iter(hall.tables.keys().cloned()) {
            let winner = [Some(0), Some(1), None][chance.below(3)];
            match trouble {
                // Its players must not be seen in two games of one batch.
                _ if !all_tables.contains(&table) => {}
                _ if format.starts_with("arena") && chance.percent(40) => {}
                1 if chance.percent(50) => _ = hall.finish_unheard(&table, winner),
                _ => {
                    hall.is_disk_full = trouble == 2 && chance.percent(50);
                    hall.finish(&table, winner);
                }
            }
        }
        hall.is_disk_full = false;
        if trouble == 1 {
            hall.restart();
            connected.iter().for_each(|who| _ = hall.enter(*who, "", Role::Returning));
        }
        // Up to the next batch, and no further.
        for _ in 0..if format.starts_with("arena") { 1 } else { 60 } {
            if hall.progress() == progress || format.starts_with("arena") {
                hall.wait(0.5);
            }
        }
    }
    panic!("{format} with {entrants} has not ended: {}", hall.report());
}

/// Each of those who are connected plays once, and nobody else.
fn assert_all_play_once(round: &[Game], connected: &[u64]) {
    let mut players = Vec::from_iter(round.iter().flat_map(|game| game.players.iter().copied()));
    players.sort_unstable();
    assert_eq!(players, connected);
}

/// The bye's points, the squared gaps, and the squared balances of first moves afterwards.
fn cost(before: &[Game], round: &[Vec<u64>]) -> [i64; 3] {
    let balance = |who| {
        let played = before.iter().map(|game| &game.players).chain(round).filter(|players| players.len() == 2);
        played.map(|players| i64::from(players[0] == who) - i64::from(players[1] == who)).sum::<i64>()
    };
    round.iter().fold([0; 3], |[bye, gaps, balances], players| {
        let balances = balances + players.iter().map(|who| balance(*who).pow(2)).sum::<i64>();
        match players[..] {
            [one, other] => [bye, gaps + (half_points(before, one) - half_points(before, other)).pow(2), balances],
            _ => [half_points(before, players[0]), gaps, balances],
        }
    })
}

/// Over every way to pair and seat the rest.
fn least_cost(before: &[Game], rest: &[u64], round: &mut Vec<Vec<u64>>) -> Option<[i64; 3]> {
    let [first, others @ ..] = rest else { return Some(cost(before, round)) };
    let games = others.iter().flat_map(|other| [vec![*first, *other], vec![*other, *first]]);
    let games = games.chain((rest.len() % 2 == 1).then(|| vec![*first])).filter(|game| !have_met(before, game));
    let costs = games.filter_map(|game| {
        let rest = Vec::from_iter(others.iter().copied().filter(|other| !game.contains(other)));
        round.push(game);
        (least_cost(before, &rest, round), round.pop()).0
    });
    costs.min()
}

#[test]
fn swiss_rounds_have_no_repeats_and_are_the_best_possible() {
    let mut compared = 0;
    for entrants in 2..=64 {
        let hall = play("swiss", entrants, false, |before, round, connected| {
            assert_all_play_once(round, connected);
            assert!(round.iter().all(|game| game.round == before.last().map_or(1, |last| last.round + 1)));
            assert!(!round.iter().any(|game| have_met(before, &game.players)), "{entrants}: {round:?}");
            if connected.len() <= 8 {
                let made = cost(before, &Vec::from_iter(round.iter().map(|game| game.players.clone())));
                assert_eq!(Some(made), least_cost(before, connected, &mut Vec::new()), "{entrants}: {round:?}");
                compared += 1;
            }
        });
        let (report, rounds) = (hall.report(), u64::from(entrants.next_power_of_two().ilog2()) + 1);
        assert!(report["round"] == rounds || entrants < 10, "{entrants}: {}", report["round"]);
    }
    assert!(compared > 15, "{compared}");
}

#[test]
fn in_a_round_robin_all_meet_once() {
    for (entrants, is_calm) in
        (2..=16).flat_map(|entrants| [(entrants, true), (entrants, false)]).chain([(33, true), (64, false)])
    {
        let hall = play("round-robin", entrants, is_calm, |before, new, connected| {
            for round in new.chunk_by(|one, other| one.round == other.round) {
                assert_all_play_once(round, connected);
                assert!(!round.iter().any(|game| game.players.len() == 2 && have_met(before, &game.players)));
            }
        });
        let played = Vec::from_iter(games(&hall.report()).into_iter().filter(|game| game.players.len() == 2));
        if is_calm {
            assert_eq!(played.len() as u64, entrants * (entrants - 1) / 2);
            let first_moves = |who| played.iter().filter(|game| game.players[0] == who).count() as u64;
            assert!((0..entrants).all(|who| ((entrants - 1) / 2..=entrants / 2).contains(&first_moves(who))));
        }
    }
}

#[test]
fn in_a_knockout_no_loser_plays_again_and_one_is_left() {
    for (entrants, is_calm) in (2..=64).map(|entrants| (entrants, entrants % 2 == 0 || entrants < 8)) {
        let hall = play("knockout", entrants, is_calm, |before, new, _| {
            let has_lost = |who| {
                before.iter().any(|game| {
                    game.players.contains(&who)
                        && half_points(std::slice::from_ref(game), who) == 0
                        && game.winners.is_some()
                })
            };
            assert!(!new.iter().flat_map(|game| &game.players).any(|who| has_lost(*who)), "{entrants}: {new:?}");
            for game in new {
                let earlier = Vec::from_iter(
                    before.iter().filter(|it| it.round == game.round && it.players.contains(&game.players[0])),
                );
                let is_replay =
                    |it: &&Game| it.winners == Some(Vec::new()) && it.players.iter().rev().eq(&game.players);
                assert!(earlier.len() <= 1 && earlier.iter().all(is_replay), "{entrants}: {game:?}");
            }
        });
        let (all, report) = (games(&hall.report()), hall.report());
        let byes = all.iter().filter(|game| game.players.len() == 1);
        if is_calm {
            let top_seeds = BTreeSet::from_iter((0..entrants.next_power_of_two() - entrants).map(|who| (1, who)));
            assert_eq!(BTreeSet::from_iter(byes.map(|game| (game.round, game.players[0]))), top_seeds);
            assert_eq!([&report["standings"][0]["rank"], &report["standings"][1]["rank"]], [1, 2], "{entrants}");
        }
    }
}

#[test]
fn in_an_arena_nobody_plays_twice_at_once_or_their_last_opponent_while_another_is_free() {
    for entrants in 2..=64 {
        let hall = play("arena --minutes 0.15", entrants, false, |before, new, connected| {
            let mut last = BTreeMap::new();
            for game in before {
                last.extend([(game.players[0], game), (game.players[1], game)]);
            }
            let players = Vec::from_iter(new.iter().flat_map(|game| game.players.iter().copied()));
            assert_eq!(BTreeSet::from_iter(&players).len(), players.len());
            assert!(
                players
                    .iter()
                    .all(|who| connected.contains(who) && last.get(who).is_none_or(|it| it.winners.is_some())),
                "{entrants}: {new:?}"
            );
            let is_rematch = |game: &Game| {
                game.players.iter().all(|who| last.get(who).is_some_and(|it| have_met(&[(*it).clone()], &game.players)))
            };
            // Two who have waited in vain may be paired in the same half second as others who come free after them.
            assert!(!new.iter().skip(1).any(is_rematch) || new.len() <= 2, "{entrants}: {new:?}");
        });
        assert!(games(&hall.report()).iter().all(|game| game.winners.is_some()) && hall.tables.is_empty());
        assert!(games(&hall.report()).len() as u64 > entrants / 2, "{entrants}");
    }
}
