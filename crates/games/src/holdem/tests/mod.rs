mod betting;
mod bots;
mod game;

use liget_engine::Game;
use serde::Deserialize;

use super::Holdem;
use super::deal::Bounds;
use crate::testkit::{Trial, playthrough};

/// Seat 1 gets aces, seat 2 kings and seat 3 queens, and the board helps nobody.
const FALLING: &str = "--deck As,Ks,Qs,Ah,Kh,Qh,2c,7d,9c,3d,Jc";

fn bounds(trial: &Trial<Holdem>, seat: u8) -> Option<(u32, u32)> {
    trial.view(seat).raise.map(|Bounds { min, max }| (min, max))
}

/// Checks or calls until the hand is over.
fn call_down(trial: &mut Trial<Holdem>) {
    let number = trial.spectators_view().now.deal.number;
    while trial.winners().is_none() && trial.spectators_view().now.deal.number == number {
        trial.take_turns(["call"]);
    }
}

/// Random hands, with the turns, bounds and results that pokerkit 0.7.7 gave them. It is by Juho Kim, of the University
/// of Toronto Computer Poker Research Group.
#[test]
fn hands_go_as_in_pokerkit() {
    #[derive(Deserialize)]
    struct Case {
        stacks: Vec<u32>,
        blinds: Vec<u32>,
        hole: Vec<[String; 2]>,
        board: Vec<String>,
        steps: Vec<Step>,
        r#final: Vec<i64>,
    }
    #[derive(Deserialize)]
    struct Step {
        seat: u8,
        r#move: String,
        min_raise_to: Option<u32>,
        max_raise_to: Option<u32>,
    }
    let listed = |numbers: &[u32]| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let lines = Vec::from_iter(include_str!("pokerkit.jsonl").lines());
    assert_eq!(lines.len(), 200);
    for line in lines {
        let case: Case = serde_json::from_str(line).unwrap();
        let holes = (0..2).flat_map(|index| case.hole.iter().map(move |hole| &hole[index]));
        let deck = holes.chain(&case.board).cloned().collect::<Vec<_>>().join(",");
        let (stacks, blinds) = (listed(&case.stacks), listed(&case.blinds));
        let mut trial = Trial::<Holdem>::new(&format!("--hands 1 --stacks {stacks} --blinds {blinds} --deck {deck}"));
        for step in case.steps {
            let expected = (vec![step.seat], step.min_raise_to.zip(step.max_raise_to));
            assert_eq!((trial.to_move(), bounds(&trial, step.seat)), expected, "{line}");
            trial.play(step.seat, &step.r#move);
        }
        assert_eq!((trial.scores(), trial.winners().is_some()), (case.r#final, true), "{line}");
    }
}

#[test]
fn only_a_showdown_shows_cards_and_never_folded_ones() {
    let mut trial = Trial::<Holdem>::new(&format!("--players 3 {FALLING}"));
    let sent = |trial: &Trial<Holdem>, viewer: Option<u8>| {
        let view = viewer.map_or(trial.spectators_view(), |seat| trial.view(seat));
        // The next hand may deal the same cards again.
        let scene = Holdem::scene(&view).widgets.into_iter().next();
        serde_json::to_string(&(view.ended.first().unwrap_or(&view.now), scene)).unwrap()
    };
    let holds = |json: &str| ["As\"", "Ks\"", "Qs\""].map(|card| json.contains(card));
    trial.take_turns(["fold"]);
    assert_eq!([Some(1), None].map(|viewer| holds(&sent(&trial, viewer))), [[true, false, false], [false; 3]]);
    let mut folded = trial.clone();
    call_down(&mut trial);
    assert_eq!([Some(1), None].map(|viewer| holds(&sent(&trial, viewer))), [[true, true, false]; 2]);
    assert!(trial.heard(1).contains("K♠ K♥") && !trial.heard(1).contains("Q♠ Q♥"));
    assert_eq!(holds(&sent(folded.take_turns(["fold"]), None)), [false; 3]);
}

#[test]
fn a_whole_game() {
    let lines = ["emelem 3", "emelem 6", "tartom", "tartom", "passz", "emelem 20", "mindent", "tartom"];
    let lines = [&lines[..], &["emelem 34", "dobom", "passz", "dobom"]].concat();
    insta::assert_snapshot!(playthrough::<Holdem>(&format!("--stacks 100,60,20 --hands 2 {FALLING}"), &lines));
}
