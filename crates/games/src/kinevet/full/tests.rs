use std::collections::HashSet;
use std::time::Duration;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Cx, Departure, Effort, Level, Seat, Seed};

use super::board::{Board, CORNERS, LAST, START};
use super::{Full, layout, scene};
use crate::kinevet::{Kinevet, Move, Piece};
use crate::testkit::{Trial, laws, lead};

const EMPTY: [u8; 4] = [0; 4];

fn silently<T>(act: impl FnOnce(&mut Cx) -> T) -> T {
    act(&mut Cx::silent(&mut Chance::new(Seed::from_number(1))))
}

/// Seat 1 has just rolled.
fn rolled(steps: &[[u8; 4]], roll: u8) -> Full {
    let mut game = Full { pieces: Board::try_from(steps.to_vec()).unwrap(), ..Full::new(steps.len()) };
    silently(|cx| game.take_roll(roll, cx));
    game
}

fn moved(steps: &[[u8; 4]], roll: u8, piece: usize) -> Full {
    let (mut game, mv) = (rolled(steps, roll), Move::Piece(Piece(piece)));
    assert!(game.check(mv).is_ok());
    silently(|cx| game.play(mv, cx));
    game
}

fn steps(game: &Full) -> Vec<[u8; 4]> {
    game.pieces.into()
}

fn legal(game: &Full) -> String {
    game.legal().iter().map(ToString::to_string).collect()
}

#[test]
fn only_a_six_brings_a_piece_out_and_it_rolls_again() {
    for roll in 1..=5 {
        let game = rolled(&[EMPTY; 2], roll);
        assert_eq!((game.turn, legal(&game)), (Seat::SECOND, "dobok".into()));
    }
    let game = moved(&[EMPTY; 2], 6, 3);
    assert_eq!((steps(&game)[0], game.turn, legal(&game)), ([0, 0, 1, 0], Seat::FIRST, "dobok".into()));
}

#[test]
fn a_six_may_move_a_piece_instead_and_other_rolls_end_the_turn() {
    let position = [[5, 0, 0, 0], EMPTY];
    assert_eq!([6, 5].map(|roll| legal(&rolled(&position, roll))), ["1234", "1"]);
    let after = [6, 5].map(|roll| moved(&position, roll, 1)).map(|game| (steps(&game)[0][0], game.turn));
    assert_eq!(after, [(11, Seat::FIRST), (10, Seat::SECOND)]);
}

#[test]
fn a_six_that_no_piece_can_take_passes_the_turn() {
    assert_eq!(rolled(&[[39, 42, 43, 44], EMPTY], 6).turn, Seat::SECOND);
}

#[test]
fn landing_on_an_opponent_sends_it_back_and_passing_it_does_not() {
    assert_eq!(steps(&moved(&[[20, 0, 0, 0], [3, 2, 0, 0]], 3, 1)), [[23, 0, 0, 0], [0, 2, 0, 0]]);
    let four = [[8, 0, 0, 0], [1, 0, 0, 0], [32, 0, 0, 0], [23, 0, 0, 0]];
    for (roll, victim) in [(3, 1), (4, 2), (5, 3)] {
        let in_the_yard = steps(&moved(&four, roll, 1)).iter().map(|it| *it == EMPTY).collect::<Vec<_>>();
        assert_eq!(in_the_yard, [0, 1, 2, 3].map(|seat| seat == victim));
    }
}

#[test]
fn coming_out_hits_too_and_the_lanes_are_safe() {
    assert_eq!(steps(&moved(&[EMPTY, [21, 0, 0, 0]], 6, 1))[1], EMPTY);
    assert_eq!(steps(&moved(&[[20, 0, 0, 0], [41, 0, 0, 0]], 1, 1))[1], [41, 0, 0, 0]);
    assert_eq!(steps(&moved(&[[40, 0, 0, 0], [21, 0, 0, 0]], 1, 1))[1], [21, 0, 0, 0]);
}

#[test]
fn no_piece_lands_on_its_own_or_past_the_lane_but_it_may_jump() {
    let game = rolled(&[[1, 7, 39, 0], EMPTY], 6);
    assert_eq!(legal(&game), "2");
    assert_eq!(
        [1, 3, 4].map(|piece| game.check(Move::Piece(Piece(piece))).unwrap_err().to_string()),
        [
            "Piece 1 would land on your own piece 2.",
            "Piece 3 would go past the end of your lane.",
            "Piece 4 would land on your own piece 1."
        ]
    );
    assert_eq!(steps(&moved(&[[40, 41, 42, 0], EMPTY], 4, 1))[0], [44, 41, 42, 0]);
}

#[test]
fn the_fourth_piece_in_the_lane_wins() {
    for roll in [1, 6] {
        let game = moved(&[[41 - roll, 42, 43, 44], EMPTY, [41, 0, 0, 0]], roll, 1);
        assert_eq!((game.status().outcome().unwrap().winners, game.scores()), (Seat::FIRST.into(), vec![4, 0, 1]));
        assert!(scene::draw(&game).forms.is_empty());
    }
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = Trial::<Kinevet>::new("--rules full");
    assert_eq!(["1", "5", "x"].map(|line| trial.refused(1, line)), [IllegalMove, IllegalMove, BadSyntax]);
    assert_eq!(trial.refused(2, "dobok"), NotYourTurn);
    while trial.legal(1) == ["dobok"] {
        trial.take_turns(["(Roll)"]);
    }
    assert_eq!(trial.refused(trial.to_move()[0], "dobok"), IllegalMove);
}

#[test]
fn a_resigner_leaves_the_board_and_the_rest_play_on() {
    let mut game = rolled(&[[5, 41, 0, 0], [1, 0, 0, 0], EMPTY], 2);
    assert_eq!(silently(|cx| game.resign(Seat::FIRST, cx)), Departure::DropsOut);
    assert_eq!((steps(&game)[0], game.turn, game.roll), (EMPTY, Seat::SECOND, None));

    let mut trial = Trial::<Kinevet>::new("--rules full --players 4");
    trial.play(2, "feladom");
    let mut movers = HashSet::new();
    for _ in 0..20 {
        let seat = trial.to_move()[0];
        movers.insert(seat);
        trial.play(seat, &trial.hint(seat));
    }
    assert_eq!(movers, [1, 3, 4].into());
    assert_eq!(trial.play(4, "feladom").play(1, "feladom").winners(), Some(vec![3]));
}

#[test]
fn every_route_goes_from_field_to_neighbouring_field() {
    let mut all = HashSet::new();
    for corner in 0..CORNERS {
        let route = Vec::from_iter((START..=LAST).map(|step| layout::on_route(corner, step)));
        assert!(route.windows(2).all(|it| it[0].0.abs_diff(it[1].0) + it[0].1.abs_diff(it[1].1) == 1), "{route:?}");
        all.extend(route);
    }
    assert_eq!(all.len(), 40 + 4 * 4);
}

#[test]
fn bots_play_until_four_are_home() {
    for seed in 0..12 {
        let mut trial = Trial::<Kinevet>::seeded(&format!("--rules full --players {}", 2 + seed % 3), seed);
        while let [seat] = trial.to_move()[..] {
            trial.play(seat, &trial.hint(seat));
        }
        assert_eq!(trial.scores()[usize::from(trial.winners().unwrap()[0]) - 1], 4);
    }
}

fn picks(steps: &[[u8; 4]], roll: u8) -> [String; 2] {
    [Level::Medium, Level::Hard].map(|level| {
        let effort = Effort::new(level, Duration::from_secs(3600));
        rolled(steps, roll).suggest(effort, &mut Chance::new(Seed::from_number(1))).to_string()
    })
}

#[test]
fn the_better_bots_hit_and_only_the_hard_one_minds_danger() {
    assert_eq!(picks(&[[30, 12, 0, 0], [35, 0, 0, 0]], 3), ["2", "2"]);
    // The leading piece would overtake the opponent's, and be its target.
    assert_eq!(picks(&[[28, 3, 0, 0], [10, 0, 0, 0]], 4), ["1", "2"]);
}

#[test]
fn each_level_beats_the_one_below() {
    let pairs = [[Level::Medium, Level::Easy], [Level::Hard, Level::Medium]];
    let leads = pairs.map(|levels| lead::<Kinevet>("--rules full", levels, 100));
    assert!(leads.iter().all(|lead| *lead >= 20), "{leads:?}");
}

#[test]
fn the_laws_hold_while_seats_resign() {
    laws::hold_with::<Kinevet>("--rules full --players 4", 4);
}
