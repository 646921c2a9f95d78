use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};

use super::Nim;
use crate::testkit::{Trial, playthrough};

#[test]
fn the_last_match_loses() {
    assert_eq!(Trial::<Nim>::new("--rows 2,3").take_turns(["2,3", "(1, 2)"]).winners(), Some(vec![1]));
    assert_eq!(Trial::<Nim>::new("--rows 1").play(1, "1,1").winners(), Some(vec![2]));
}

#[test]
fn a_row_alone_takes_one() {
    assert_eq!(Trial::<Nim>::new("--rows 1,3").play(1, "2").legal(2), ["1,1", "2,1", "2,2"]);
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = Trial::<Nim>::new("");
    trial.play(1, "1");
    assert_eq!(["1", "0,1", "5", "2,0", "2,-1", "2,4", "4,8"].map(|line| trial.refused(2, line)), [IllegalMove; 7]);
    assert_eq!(["sor", "1,2,3", "2,x"].map(|line| trial.refused(2, line)), [BadSyntax; 3]);
    assert_eq!(trial.refused(1, "2"), NotYourTurn);
}

#[test]
fn bad_rows_are_refused_by_name() {
    for rows in [",", "0", "3,x", "3,101", "1,1,1,1,1,1,1,1,1,1,1,1,1"] {
        assert!(Trial::<Nim>::rejection(&format!("--rows {rows}")).contains("--rows"), "{rows}");
    }
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Nim>("", &["4,7", "3,5", "2,4", "2,3", "1"]));
}
