use std::collections::HashMap;
use std::time::Duration;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove};
use liget_engine::scene::Widget;
use liget_engine::{Chance, Effort, Game, Level, Seed};

use super::banks::Banks;
use super::{Folyo, REMEMBERED_CROSSINGS, bot};
use crate::testkit::{Trial, playthrough};

const CLASSIC: [&str; 11] = ["0,2", "0,1", "0,2", "0,1", "2,0", "1,1", "2,0", "0,1", "0,2", "0,1", "0,2"];

#[test]
fn each_refused_crossing_has_its_reason() {
    let mut trial = Trial::<Folyo>::new("--people 4 --boat 3");
    let refuses = |trial: &mut Trial<Folyo>, line, reason| {
        let refusal = trial.refusal(1, line);
        assert!(refusal.code == IllegalMove && refusal.to_string().contains(reason), "{line}: {refusal}");
    };
    refuses(&mut trial, "0,0", "rowing");
    refuses(&mut trial, "2,2", "holds only 3");
    refuses(&mut trial, "999,999", "holds only 3");
    refuses(&mut trial, "-1,2", "negative");
    refuses(&mut trial, "1,2", "in the boat either");
    refuses(&mut trial, "1,0", "left with 3 missionaries and 4 cannibals");
    refuses(trial.play(1, "0,3"), "1,0", "only 0 missionaries and 3 cannibals");
    refuses(trial.play(1, "0,1"), "1,0", "far bank would have 1 missionary and 2 cannibals");
    assert_eq!(["1", "1,1,1", "mx", "()"].map(|line| trial.refused(1, line)), [BadSyntax; 4]);
}

#[test]
fn passengers_may_be_given_by_their_letters() {
    for line in ["M K", "km", "c, m", "(1 1)"] {
        assert!(Trial::<Folyo>::new("").play(1, line).heard(1).contains("1 M & 1 K -->"), "{line}");
    }
}

#[test]
fn a_win_tells_the_fewest_crossings() {
    let reason = |detour: &[&str]| {
        let mut trial = Trial::<Folyo>::new("");
        trial.take_turns(detour.iter().copied()).take_turns(CLASSIC);
        assert_eq!(trial.winners(), Some(vec![1]));
        trial.referee.status().outcome().unwrap().reason.to_string()
    };
    assert!(reason(&[]).ends_with("11 crossings. It cannot be done in fewer."));
    assert!(reason(&["1,1", "1,1"]).ends_with("13 crossings. The shortest way takes 11."));
}

#[test]
fn an_impossible_setting_can_be_played_and_the_bot_says_why_it_gives_up() {
    let mut trial = Trial::<Folyo>::new("--people 4");
    let effort = Effort::new(Level::Hard, Duration::ZERO);
    let why =
        Folyo::suggest(&trial.play(1, "1,1").view(1), effort, &mut Chance::new(Seed::from_number(1))).unwrap_err();
    assert!(why.to_string().starts_with("There is no way"));
    assert_eq!(trial.play(1, "feladom").winners(), Some(vec![]));
}

#[test]
fn the_bot_takes_the_known_fewest_crossings() {
    for (people, boat, fewest) in [(1, 2, 1), (2, 2, 5), (3, 2, 11), (4, 3, 9), (5, 3, 11), (50, 4, 97)] {
        let mut trial = Trial::<Folyo>::new(&format!("--people {people} --boat {boat}"));
        for _ in 0..fewest {
            let line = trial.hint(1);
            trial.play(1, &line);
        }
        assert_eq!(trial.winners(), Some(vec![1]), "{people} with a boat for {boat}");
    }
}

/// Distances that are 0 at the goal, and elsewhere one more than the nearest neighbour's, are the true ones.
#[test]
fn the_bot_is_perfect_from_every_position() {
    for (people, boat) in (1..=7).flat_map(|people| (1..=5).map(move |boat| (people, boat))) {
        let (mut distances, mut open) = (HashMap::new(), vec![Banks::new(people)]);
        while let Some(banks) = open.pop() {
            distances.entry(banks).or_insert_with(|| {
                open.extend(banks.crossings(boat).map(|party| banks.after(party)));
                if banks.is_solved() { Some(0) } else { bot::way_across(banks, boat).map(|way| way.crossings) }
            });
        }
        for (&banks, &distance) in distances.iter().filter(|(banks, _)| !banks.is_solved()) {
            let nearest = banks.crossings(boat).filter_map(|party| distances[&banks.after(party)]).min();
            assert_eq!(distance, nearest.map(|crossings| crossings + 1), "{banks:?}");
            assert_eq!(bot::way_across(banks, boat).and_then(|way| distances[&banks.after(way.first)]), nearest);
        }
    }
}

#[test]
fn people_keep_their_ids_as_they_cross() {
    let scene = Folyo::scene(&Trial::<Folyo>::new("--people 2").play(1, "1,1").view(1));
    let Widget::River(river) = &scene.widgets[0] else { panic!("the river comes first") };
    let ids = [&river.left, &river.right].map(|bank| Vec::from_iter(bank.iter().map(|person| person.id.as_str())));
    assert_eq!(ids, [["missionary-1", "cannibal-1"], ["missionary-2", "cannibal-2"]]);
}

#[test]
fn the_history_forgets_whole_round_trips() {
    let view = Trial::<Folyo>::new("").take_turns(["0,1"; REMEMBERED_CROSSINGS + 1]).view(1);
    assert_eq!((view.crossings, view.history.len()), (REMEMBERED_CROSSINGS + 1, REMEMBERED_CROSSINGS - 1));
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Folyo>("--people 2", &["1,0", "1,1", "1,0", "2,0", "0,1", "K K"]));
}
