use std::time::Duration;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Cx, Effort, Game, Level, Line, Seat, Seed};

use super::board::{LINES, Points, Rules};
use super::{Malom, View};
use crate::testkit::{Trial, playthrough};

/// Sixteen placements that make no mill; g1 would then make one for dark.
const SIXTEEN: &str = "d2 a1 b4 d1 f4 b2 d6 f2 c3 b6 e3 f6 c5 d3 e5 d5";

fn after(options: &str, moves: &str) -> Trial<Malom> {
    let mut trial = Trial::new(options);
    trial.take_turns(moves.split_whitespace());
    trial
}

/// A game by the full rules with everything placed, and light to move.
fn sliding(light: &str, dark: &str) -> Malom {
    let placed = |names: &str| {
        let points = names.split(' ').map(|name| Some(name.to_owned().try_into().unwrap()));
        points.chain([None; 9]).take(9).collect()
    };
    Malom(View { rules: Rules::Full, pieces: [light, dark].map(placed), ..after("", "").view(1) })
}

fn play(game: &mut Malom, moves: &str) {
    for line in moves.split(' ') {
        let mv = Malom::parse(&game.0, &Line::new(line)).unwrap();
        Malom::check(&game.0, &mv).unwrap();
        game.play(game.0.turn, &mv, &mut Cx::silent(&mut Chance::new(Seed([0; 32]))));
    }
}

fn winners(game: &Malom) -> Option<Vec<Seat>> {
    game.status().outcome().map(|outcome| outcome.winners.into())
}

#[test]
fn lines_are_straight_and_hold_all_the_neighbours() {
    for line in LINES {
        let (columns, rows): (Vec<_>, Vec<_>) = line.into_iter().map(|point| point.place()).unzip();
        assert!(columns == [columns[0]; 3] || rows == [rows[0]; 3]);
        assert_eq!(line.into_iter().map(|point| point.neighbours().among(line).len()).sum::<u8>(), 4);
    }
    assert_eq!(Points::ALL.into_iter().map(|point| point.neighbours().len()).sum::<u8>(), 64);
}

#[test]
fn a_mill_on_the_last_placement_takes_before_the_count() {
    let mut trial = after("", &format!("{SIXTEEN} a7 g1"));
    assert_eq!(trial.to_move(), [2]);
    assert_eq!(trial.play(2, "xa7").winners(), Some(vec![2]));
    assert_eq!(trial.scores(), [8, 9]);
    assert_eq!(after("", &format!("{SIXTEEN} g1 a7")).winners(), Some(vec![]));
}

#[test]
fn only_the_full_rules_protect_a_mill() {
    let moves = "a1 b2 d1 d2 g1 xb2 b2 a7 f2";
    assert_eq!(after("", moves).legal(2).len(), 4);
    assert_eq!(after("--rules full", moves).legal(2), ["xa7"]);
    let mut all_in_a_mill = sliding("b2 d2 f4 c5", "a1 d1 g1");
    play(&mut all_in_a_mill, "f4-f2 xd1");
    assert_eq!(winners(&all_in_a_mill), Some(vec![Seat::FIRST]));
}

#[test]
fn two_mills_at_once_take_one_piece() {
    assert_eq!(after("", "d1 b2 g1 d2 a4 f6 a7 c5 a1 xb2").to_move(), [2]);
}

#[test]
fn three_pieces_fly_and_a_blocked_player_loses() {
    assert_eq!(Malom::legal(&sliding("a1 d2 g7", "c3 c5 e3 e5").0).unwrap().len(), 3 * 17);
    let mut game = sliding("d1 a4 g4 d6", "a1 g1 a7 g7");
    play(&mut game, "d6-d7");
    assert_eq!(winners(&game), Some(vec![Seat::FIRST]));
}

#[test]
fn the_third_repetition_and_a_hundred_half_moves_draw() {
    let start = sliding("a1 b2 c3 e5", "g7 f6 e3 c5");
    let mut game = start.clone();
    play(&mut game, "a1-d1 g7-d7 d1-a1 d7-g7 a1-d1 g7-d7 d1-a1");
    assert_eq!(winners(&game), None);
    play(&mut game, "d7-g7");
    assert_eq!(winners(&game), Some(vec![]));

    let mut game = Malom(View { since_mill: 98, ..start.0 });
    play(&mut game, "a1-d1");
    assert_eq!(winners(&game), None);
    play(&mut game, "g7-d7");
    assert_eq!(winners(&game), Some(vec![]));
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = after("--rules full", "(A1) d,2");
    assert_eq!(["a1", "d4", "h1", "a0", "xd2", "a1-d1"].map(|line| trial.refused(1, line)), [IllegalMove; 6]);
    assert_eq!(["a", "1,1", "xa1-d1", "a1-d1-g1"].map(|line| trial.refused(1, line)), [BadSyntax; 4]);
    assert_eq!(trial.refused(2, "g7"), NotYourTurn);

    let mut trial = after("--rules full", &format!("{SIXTEEN} g1 a7"));
    assert_eq!(["g7", "g1-g7", "a1-a4", "d2-d1"].map(|line| trial.refused(1, line)), [IllegalMove; 4]);
    assert_eq!(trial.play(1, "g1 g4").to_move(), [2]);
}

#[test]
fn the_bot_makes_mills_and_blocks_them() {
    assert_eq!(after("", "a1 b4 d1").hint(2), "g1");
    assert_eq!(after("", &format!("{SIXTEEN} a7")).hint(2), "g1");
}

#[test]
fn the_best_bot_forces_a_win_by_threatening_two_mills() {
    let (mut game, mut chance) = (sliding("a1 g7 d2", "c3 e5 b6"), Chance::new(Seed::from_number(1)));
    for _ in 0..4 {
        let mv = Malom::suggest(&game.0, Effort::new(Level::Hard, Duration::from_secs(3600)), &mut chance).unwrap();
        play(&mut game, &mv.to_string());
    }
    assert_eq!(winners(&game), Some(vec![Seat::FIRST]));
}

#[test]
fn a_first_mill() {
    insta::assert_snapshot!(playthrough::<Malom>("", &["a1", "d2", "d4", "a4", "f4", "a7", "xa1", "f4", "feladom"]));
}
