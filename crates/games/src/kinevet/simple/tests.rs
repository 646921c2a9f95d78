use std::collections::BTreeSet;
use std::time::Duration;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Cx, Effort, Level, Seat, Seed};

use super::Simple;
use super::race::{HOME, Race};
use crate::kinevet::{Kinevet, Piece};
use crate::testkit::{Trial, lead};

fn position(pieces: [[u8; 2]; 2], roll: u8) -> Simple {
    Simple { pieces: Race(pieces), turn: Seat::FIRST, roll, last: None }
}

fn after_first_piece(pieces: [[u8; 2]; 2], roll: u8) -> Simple {
    let mut game = position(pieces, roll);
    game.play(Seat::FIRST, Piece::BOTH[0], &mut Cx::silent(&mut Chance::new(Seed::from_number(1))));
    game
}

#[test]
fn landing_on_any_piece_sends_it_back_and_passing_it_does_not() {
    assert_eq!(after_first_piece([[10, 11], [13, 12]], 3).pieces, Race([[13, 11], [1, 12]]));
    assert_eq!(after_first_piece([[10, 13], [1, 1]], 3).pieces, Race([[13, 1], [1, 1]]));
    assert_eq!(after_first_piece([[45, 1], [1, 49]], 4).pieces, Race([[49, 1], [1, 1]]));
}

#[test]
fn a_piece_at_home_is_safe_and_cannot_be_picked() {
    assert_eq!(after_first_piece([[48, 1], [HOME, 7]], 2).pieces, Race([[HOME, 1], [HOME, 7]]));
    let view = position([[HOME, 3], [1, 1]], 2);
    assert_eq!(view.check(Piece::BOTH[0]).unwrap_err().code, IllegalMove);
    assert_eq!(view.legal(), [Piece::BOTH[1]]);
}

#[test]
fn both_pieces_must_pass_the_last_field_by_any_roll() {
    let winners = |roll| after_first_piece([[48, HOME], [1, 1]], roll).status().outcome().map(|it| it.winners);
    assert_eq!([1, 2, 6].map(winners), [None, Some(Seat::FIRST.into()), Some(Seat::FIRST.into())]);
}

#[test]
fn a_six_gives_no_extra_turn() {
    assert_eq!(after_first_piece([[1, 1], [1, 1]], 6).turn, Seat::SECOND);
}

#[test]
fn the_die_has_six_faces() {
    let first_roll = |seed| Simple::start(&mut Cx::silent(&mut Chance::new(Seed::from_number(seed)))).roll;
    let rolls: BTreeSet<u8> = (0..60).map(first_roll).collect();
    assert_eq!(Vec::from_iter(rolls), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = Trial::<Kinevet>::new("");
    assert_eq!(
        ["0", "3", "egy", "dobok"].map(|line| trial.refused(1, line)),
        [IllegalMove, IllegalMove, BadSyntax, BadSyntax]
    );
    assert_eq!(trial.refused(2, "1"), NotYourTurn);
}

fn piece_for_a_five(pieces: [[u8; 2]; 2], level: Level) -> usize {
    let (effort, mut chance) = (Effort::new(level, Duration::from_secs(3600)), Chance::new(Seed::from_number(1)));
    position(pieces, 5).suggest(effort, &mut chance).unwrap().number()
}

#[test]
fn the_bot_hits_the_opponent_and_spares_its_own() {
    for pieces in [[[5, 30], [35, 1]], [[25, 30], [1, 1]]] {
        assert_eq!([Level::Medium, Level::Hard].map(|level| piece_for_a_five(pieces, level)), [2, 2], "{pieces:?}");
    }
}

/// Fleeing would still lose the race; once overtaken, the piece can strike from behind.
#[test]
fn the_hard_bot_lies_in_wait_where_the_middling_one_flees() {
    assert_eq!([Level::Medium, Level::Hard].map(|level| piece_for_a_five([[10, 40], [36, 37]], level)), [2, 1]);
}

#[test]
fn each_level_beats_the_one_below() {
    let leads = [[Level::Medium, Level::Easy], [Level::Hard, Level::Medium]].map(|it| lead::<Kinevet>("", it, 60));
    assert!(leads.iter().all(|lead| *lead >= 12), "{leads:?}");
}
