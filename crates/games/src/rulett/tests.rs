use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Level, Seed};

use super::{REMEMBERED_SPINS, Rulett};
use crate::testkit::{Trial, laws, playthrough};

/// Plays a round. In the bets `W` stands for the number that will come up, and `X`, `Y` and `Z` for others.
fn spin<const SEATS: usize>(trial: &mut Trial<Rulett>, bets: [&str; SEATS]) {
    let number = trial.clone().take_turns(["1;0"; SEATS]).view(1).history.pop().unwrap().number;
    let fill = |bet: String, (step, letter): (u8, char)| bet.replace(letter, &((number + step) % 10).to_string());
    let bets = bets.map(|bet| (0..).zip(['W', 'X', 'Y', 'Z']).fold(bet.to_owned(), fill));
    trial.take_turns(bets.iter().map(String::as_str));
}

#[test]
fn a_hit_returns_six_three_or_two_times_the_stake_in_all() {
    for (bet, chips) in [("1;W", 15), ("3;W", 25), ("(2; X, W)", 14), ("3;X Y W", 13), ("3;X,Y,Z", 7)] {
        let mut trial = Trial::new("");
        spin(&mut trial, [bet, "1;X"]);
        assert_eq!(trial.scores(), [chips, 9], "{bet}");
    }
}

#[test]
fn the_malformed_is_told_from_the_forbidden() {
    let mut trial = Trial::<Rulett>::new("--chips 2");
    for line in ["2", "3,5", "2;", ";3", "1,2;3", "x;1", "1;x"] {
        assert_eq!(trial.refused(1, line), BadSyntax, "{line}");
    }
    for line in ["0;1", "4;1", "3;1", "1;10", "1;-1", "1;2,2", "1;1,2,3,4", "99999999999999999999;1"] {
        assert_eq!(trial.refused(1, line), IllegalMove, "{line}");
    }
    assert_eq!(trial.legal(1).len(), 2 * (10 + 45 + 120) + 1);
}

#[test]
fn it_ends_after_the_rounds_or_when_someone_has_no_chips() {
    for (options, bets, winners) in [
        ("--rounds 1", ["2;X", "1;X"], vec![2]),
        ("--rounds 1", ["1;W", "1;W"], vec![]),
        ("--chips 3", ["2;X", "3;X"], vec![1]),
        ("--chips 1", ["1;X", "1;Y"], vec![]),
    ] {
        let mut trial = Trial::new(options);
        spin(&mut trial, bets);
        assert_eq!(trial.winners(), Some(winners));
    }
}

#[test]
fn either_may_stop_at_any_time_and_an_open_bet_returns() {
    for stopper in [1, 2] {
        let mut trial = Trial::new("");
        spin(&mut trial, ["1;X", "2;X"]);
        assert_eq!(trial.play(1, "3;4").refused(1, "1;4"), NotYourTurn);
        trial.play(stopper, "(Befejezem)");
        assert_eq!((trial.winners(), trial.scores()), (Some(vec![1]), vec![9, 8]));
    }
}

#[test]
fn an_open_bet_shows_nowhere() {
    let [small, large] = ["1;0", "3;4,5"].map(|bet| Trial::<Rulett>::new("").play(2, bet).clone());
    assert_eq!((small.view(1), small.heard(1), small.scores()), (large.view(1), large.heard(1), large.scores()));
}

#[test]
fn the_history_is_bounded() {
    let mut trial = Trial::<Rulett>::new("--rounds 20 --chips 20");
    assert_eq!(trial.take_turns(["1;0"; 30]).view(1).history.len(), REMEMBERED_SPINS);
}

#[test]
fn in_the_last_round_the_bot_guards_a_lead_and_chases_a_deficit() {
    let mut trial = Trial::new("--rounds 2");
    spin(&mut trial, ["1;W", "1;X"]);
    let shape = |seat| {
        let bet = trial.suggestion(seat, Level::Hard, &mut Chance::new(Seed::from_number(1)));
        (bet[..1].to_owned(), bet.split(',').count())
    };
    assert_eq!([shape(1), shape(2)], [("1".into(), 3), ("2".into(), 1)]);
}

#[test]
fn a_whole_game() {
    let lines = ["2;3,5", "1;0,1,2", "4;1", "2> 3;7", "3;4,6,8", "1;9", "2> befejezem"];
    insta::assert_snapshot!(playthrough::<Rulett>("", &lines));
}

#[test]
fn of_many_the_rest_go_on_without_someone_who_has_no_chips() {
    let mut trial = Trial::new("--players 3 --chips 3");
    spin(&mut trial, ["1;X", "3;X", "1;X"]);
    assert_eq!(trial.to_move(), [1, 3]);
    assert_eq!([trial.refused(2, "1;1"), trial.refused(2, "befejezem")], [NotYourTurn, IllegalMove]);
    spin(&mut trial, ["2;X", "1;X"]);
    assert_eq!((trial.winners(), trial.scores()), (Some(vec![3]), vec![0, 0, 1]));
}

#[test]
fn of_many_whoever_stops_keeps_their_chips_and_can_still_win() {
    let mut trial = Trial::new("--players 4");
    assert_eq!(trial.play(1, "3;4").play(1, "befejezem").refused(1, "befejezem"), IllegalMove);
    spin(&mut trial, ["1;X", "2;X", "3;X"]);
    assert_eq!(trial.play(1, "feladom").play(2, "befejezem").to_move(), [3, 4]);
    assert_eq!((trial.play(3, "befejezem").winners(), trial.scores()), (Some(vec![1]), vec![10, 9, 8, 7]));
}

#[test]
fn the_wheel_spins_when_the_last_one_awaited_leaves() {
    for line in ["befejezem", "feladom"] {
        let view = Trial::<Rulett>::new("--players 3").take_turns(["1;0", "1;0", line]).view(1);
        assert_eq!((view.history[0].bets().count(), view.chips[2], view.bets.awaited.len()), (2, 10, 2));
    }
}

#[test]
fn a_resigner_cannot_win_and_nobody_bets_alone() {
    let mut trial = Trial::new("--players 3 --chips 3");
    spin(&mut trial, ["1;W", "3;X", "1;X"]);
    trial.play(3, "1;0").play(1, "feladom");
    assert_eq!((trial.winners(), trial.scores()), (Some(vec![3]), vec![8, 0, 2]));
}

#[test]
fn the_laws_hold_at_a_full_table() {
    laws::hold_with::<Rulett>("--players 8 --chips 4", 6);
}

#[test]
fn a_game_of_four() {
    let lines = ["1;3,5", "3;0", "1;0,1,2", "1;4,6,8", "3> befejezem", "1;9", "1;1,2,3", "1> befejezem"];
    insta::assert_snapshot!(playthrough::<Rulett>("--players 4 --chips 3", &lines));
}
