use std::collections::HashMap;
use std::iter;
use std::time::{Duration, Instant};

use liget_engine::{Chance, Effort, Game, Level, Seat, Seed};

use super::solver::{Goal, Solver, Value};
use super::table::{Key, Table};
use super::{book, book_maker, choose, follow_up, tree};
use crate::negyes::Negyes;
use crate::negyes::cells::{self, Cells};
use crate::negyes::rack::{Column, Rack};

fn unhurried(level: Level) -> Effort {
    Effort::new(level, Duration::from_secs(3600))
}

fn after(columns: &str) -> Rack {
    columns.bytes().fold(Rack::default(), |rack, digit| rack.dropped(Column::numbered(usize::from(digit - b'0'))))
}

/// Racks of so many discs, from games of random safe moves, in which the mover has a choice of safe moves.
fn racks(discs: usize) -> impl Iterator<Item = Rack> {
    let mut chance = Chance::new(Seed::from_number(discs as u64));
    let mut step = move |rack: Rack, _| Some(rack.with(tree::pick(rack.safe_landings(), &mut chance)?));
    let games = iter::repeat_with(move || (0..discs).try_fold(Rack::default(), &mut step));
    games.flatten().filter(|rack| cells::are_several(rack.safe_landings()))
}

/// Finds values by trying everything, with none of the solver's rules.
#[derive(Default)]
struct Oracle(HashMap<Rack, Value>);

impl Oracle {
    fn for_waiter(&mut self, rack: Rack) -> Value {
        if rack.winner().is_some() {
            return Value::Win;
        }
        if let Some(&value) = self.0.get(&rack) {
            return value;
        }
        let mut value = if rack.is_full() { Value::Draw } else { Value::Win };
        for column in rack.open_columns() {
            value = match self.for_waiter(rack.dropped(column)) {
                Value::Win => Value::Loss,
                Value::Draw => Value::Draw,
                Value::Loss => value,
            };
            if value == Value::Loss {
                break;
            }
        }
        self.0.insert(rack, value);
        value
    }
}

fn solved(solver: &mut Solver, rack: Rack, landing: Cells) -> Value {
    let mut goals = [(Goal::Win, Value::Win), (Goal::Draw, Value::Draw)].into_iter();
    goals.find(|&(goal, _)| solver.reaches(goal, rack, landing, u64::MAX).unwrap()).map_or(Value::Loss, |(_, it)| it)
}

#[test]
fn the_solver_agrees_with_trying_everything() {
    let (mut solver, mut oracle) = (Solver::new(unhurried(Level::Hard)), Oracle::default());
    for rack in (26..=40).flat_map(|discs| racks(discs).take(15)) {
        for landing in cells::each(rack.safe_landings()) {
            assert_eq!(solved(&mut solver, rack, landing), oracle.for_waiter(rack.with(landing)), "{rack:x?}");
        }
    }
}

#[test]
fn following_up_never_promises_too_much() {
    let mut oracle = Oracle::default();
    for discs in 28..=35 {
        let promises = racks(discs).map(|rack| (rack, follow_up::secured(rack, rack.turn().other())));
        for (rack, promised) in promises.filter(|&(_, promised)| promised > Value::Loss).take(100) {
            assert!(promised <= oracle.for_waiter(rack), "{rack:x?}");
        }
    }
}

#[test]
fn a_proof_that_runs_out_of_budget_can_be_taken_up_again() {
    let rack = racks(12).next().unwrap();
    let landing = cells::each(rack.safe_landings()).next().unwrap();
    let mut solver = Solver::new(unhurried(Level::Hard));
    assert_eq!(solver.reaches(Goal::Win, rack, landing, 5), None);
    let in_slices = (0..10_000).find_map(|_| solver.reaches(Goal::Win, rack, landing, 100));
    assert_eq!(in_slices, Solver::new(unhurried(Level::Hard)).reaches(Goal::Win, rack, landing, u64::MAX));
}

#[test]
fn the_table_knows_mirror_images_and_what_follows_from_a_fact() {
    let mut table = Table::for_search_of(Duration::ZERO);
    table.put(Key::of(after("123")), Goal::Win, true, 1);
    table.put(Key::of(after("124")), Goal::Win, false, 1);
    let known = |columns| [Goal::Draw, Goal::Win].map(|goal| table.get(Key::of(after(columns)), goal));
    assert_eq!(["765", "124", "132"].map(known), [[Some(true); 2], [None, Some(false)], [None; 2]]);
}

#[test]
fn the_hard_bot_keeps_the_value_of_the_position() {
    let (mut solver, mut chance) = (Solver::new(unhurried(Level::Hard)), Chance::new(Seed::from_number(1)));
    for rack in (12..=36).flat_map(|discs| racks(discs).take(2)) {
        let chosen = choose(rack, unhurried(Level::Hard), &mut chance).unwrap().cells() & rack.safe_landings();
        let best = cells::each(rack.safe_landings()).map(|landing| solved(&mut solver, rack, landing)).max();
        assert!(chosen != 0 && Some(solved(&mut solver, rack, chosen)) == best, "{rack:x?}");
    }
}

#[test]
fn with_no_time_the_hard_bot_still_wins_blocks_and_plays_safe() {
    let (effort, mut chance) = (Effort::new(Level::Hard, Duration::ZERO), Chance::new(Seed::from_number(1)));
    let mut chosen = |rack| choose(rack, effort, &mut chance).unwrap();
    assert_eq!(["121212", "12121"].map(|columns| chosen(after(columns)).number()), [1, 1]);
    assert!(racks(20).take(50).all(|rack| chosen(rack).cells() & rack.safe_landings() != 0));
}

#[test]
fn the_easy_bot_takes_its_wins_and_overlooks_a_slanting_three_most() {
    let mut chance = Chance::new(Seed::from_number(1));
    let mut times_in = |column, columns| {
        let moves = iter::repeat_with(|| choose(after(columns), unhurried(Level::Easy), &mut chance));
        moves.take(200).filter(|&chosen| chosen == Some(Column::numbered(column))).count()
    };
    assert_eq!(times_in(1, "121212"), 200);
    assert!((150..190).contains(&times_in(1, "12121")));
    assert!((60..140).contains(&times_in(7, "455667677")));
}

#[test]
fn the_book_has_the_known_values_of_the_first_moves() {
    let values = ["1", "2", "3", "4", "5", "6", "7"].map(|column| book::value(after(column)).unwrap().opposed());
    assert_eq!(values, [Value::Loss, Value::Loss, Value::Draw, Value::Win, Value::Draw, Value::Loss, Value::Loss]);
    assert_eq!([book::value(Rack::default()), book::value(after("444444333333"))], [Some(Value::Win), None]);
    assert!(include_bytes!("book.bin").len() <= 1 << 20);
}

#[test]
fn the_book_agrees_with_the_solver() {
    let mut solver = Solver::new(unhurried(Level::Hard));
    for rack in (9..=11).flat_map(|discs| racks(discs).take(20)) {
        assert_eq!(book::value(rack), solver.value(rack), "{rack:x?}");
    }
}

#[test]
fn a_part_of_the_book_is_made_again_the_same() {
    let start = racks(9).next().unwrap();
    let made = book_maker::make(start, book::DISCS, |_, _| {});
    let next = cells::each(start.safe_landings()).map(|landing| start.with(landing));
    for rack in next.chain([start]) {
        assert_eq!(made.get(rack), Some(book::value(rack).unwrap()));
    }
}

#[test]
fn the_hard_bot_wins_every_game_that_it_begins() {
    let mut chance = Chance::new(Seed::from_number(1));
    for rival in [Level::Easy, Level::Medium, Level::Hard].repeat(3) {
        let mut rack = Rack::default();
        for level in [Level::Hard, rival].into_iter().cycle() {
            if rack.winner().is_some() {
                break;
            }
            rack = rack.dropped(choose(rack, unhurried(level), &mut chance).unwrap());
        }
        assert_eq!(rack.winner(), Some(Seat::FIRST));
    }
}

#[test]
#[ignore = "a measurement, which takes minutes and depends on the machine"]
fn strength_in_the_time_of_a_table() {
    let (mut solver, mut chance) = (Solver::new(unhurried(Level::Hard)), Chance::new(Seed::from_number(1)));
    for (stage, racks_of_each) in [(4..=10, 20), (11..=14, 1000), (15..=30, 100)] {
        let mut times = Vec::new();
        for rack in stage.clone().flat_map(|discs| racks(discs).take(racks_of_each)) {
            let start = Instant::now();
            let chosen = choose(rack, Effort::new(Level::Hard, Negyes::THINKING_TIME), &mut chance).unwrap();
            times.push(start.elapsed());
            let kept = solved(&mut solver, rack, chosen.cells() & rack.safe_landings());
            assert_eq!(Some(kept), solver.value(rack), "{rack:x?}");
        }
        times.sort();
        let (count, late) = (times.len(), times.iter().filter(|time| time.as_millis() > 200).count());
        let [median, slowest] = [count / 2, count - 1].map(|index| times[index]);
        println!(
            "{stage:?} discs: {count} values kept; median {median:.0?}, {late} over 200 ms, slowest {slowest:.0?}"
        );
    }
}

#[test]
fn what_a_review_calls_proved_is_what_trying_everything_gives() {
    let (mut oracle, mut chance) = (Oracle::default(), Chance::new(Seed::from_number(1)));
    for rack in racks(26).take(60) {
        let assessment = super::assess(rack, &mut chance).unwrap();
        let best = rack.open_columns().map(|column| oracle.for_waiter(rack.dropped(column))).max().unwrap();
        assert_eq!((assessment.prospect.is_proved, assessment.prospect.score), (true, best as u8 as f32 / 2.0));
        assert_eq!(oracle.for_waiter(rack.dropped(assessment.best)), best);
    }
}
