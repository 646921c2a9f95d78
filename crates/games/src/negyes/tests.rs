use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Game, Seat, Seed};

use super::Negyes;
use crate::testkit::{Trial, playthrough};

fn after(columns: &str) -> Trial<Negyes> {
    let mut trial = Trial::new("");
    trial.take_turns(columns.split_terminator("").skip(1));
    trial
}

#[test]
fn four_win_in_every_direction() {
    for (columns, winner) in [("1212121", 1), ("1122334", 1), ("12233434474", 1), ("176655454414", 2)] {
        assert_eq!(after(columns).winners(), Some(vec![winner]), "{columns}");
    }
}

#[test]
fn a_line_does_not_run_on_into_the_next_column() {
    assert_eq!(after("211117171").winners(), None);
}

#[test]
fn a_full_rack_is_a_draw() {
    assert_eq!(after("121212212121343434434343565656656565777777").winners(), Some(vec![]));
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = after("444444");
    assert_eq!(["4", "0", "8"].map(|line| trial.refused(1, line)), [IllegalMove; 3]);
    assert_eq!(["négy", "1,2"].map(|line| trial.refused(1, line)), [BadSyntax; 2]);
    assert_eq!(trial.refused(2, "1"), NotYourTurn);
}

#[test]
fn the_bot_wins_when_it_can_and_blocks_when_it_must() {
    assert_eq!(after("121212").hint(1), "1");
    assert_eq!(after("12121").hint(2), "1");
}

#[test]
fn random_moves_fall_evenly_on_the_open_columns() {
    let (trial, mut chance, mut counts) = (after("444444"), Chance::new(Seed::from_number(1)), [0; 7]);
    for _ in 0..6000 {
        counts[trial.referee.game().random_move(Seat::FIRST, &mut chance).unwrap().number() - 1] += 1;
    }
    assert_eq!(counts.map(|count| (count + 100) / 200 * 200), [1000, 1000, 1000, 0, 1000, 1000, 1000], "{counts:?}");
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Negyes>("", &["4", "4", "9", "5", "5", "3", "2", "6"]));
}
