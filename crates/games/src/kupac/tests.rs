use liget_engine::ErrorCode::{BadSyntax, IllegalMove};

use super::Kupac;
use crate::testkit::{Trial, playthrough};

#[test]
fn the_last_pebble_wins() {
    assert_eq!(Trial::<Kupac>::new("--stones 2").take_turns(["1,2", "2 2", "3,1", "3,1"]).winners(), Some(vec![2]));
}

#[test]
fn a_move_is_bounded_by_the_limit_and_by_the_heap() {
    let mut trial = Trial::<Kupac>::new("--stones 3 --max 2");
    trial.take_turns(["1,2", "1,1", "2,2"]);
    assert_eq!(trial.legal(2), ["2,1", "3,1", "3,2"]);
    assert_eq!(["1,1", "2,2", "3,3", "3,0", "4,1"].map(|line| trial.refused(2, line)), [IllegalMove; 5]);
    assert_eq!(["3", "kavics"].map(|line| trial.refused(2, line)), [BadSyntax; 2]);
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Kupac>("--stones 6 --max 6", &["1,7", "1,6", "2,6", "3,6"]));
}
