use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};

use super::{FALLING, Holdem, Trial, bounds, call_down};

#[test]
fn of_two_the_button_posts_the_small_blind_and_speaks_first_only_before_the_flop() {
    let mut trial = Trial::<Holdem>::new("");
    assert_eq!((trial.scores(), trial.to_move()), (vec![198, 199], vec![2]));
    assert_eq!(trial.take_turns(["tartom", "passz"]).to_move(), [1]);
}

#[test]
fn the_usual_raises_are_listed_and_any_between_the_bounds_is_taken() {
    let mut trial = Trial::<Holdem>::new("--players 3 --blinds 5,10");
    assert_eq!(trial.legal(3), ["dobom", "tartom", "emelem 20", "emelem 22", "emelem 35", "emelem 200"]);
    assert_eq!((bounds(&trial, 3), bounds(&trial, 1)), (Some((20, 200)), None));
    assert_eq!(bounds(trial.play(3, "RAISE to 47"), 1), Some((84, 200)));
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = Trial::<Holdem>::new("");
    let illegal = ["passz", "emelem 3", "emelem 201", "emelem -4", "emelem 4294967300", "raise 99999999999999999999"];
    assert_eq!(illegal.map(|line| trial.refused(2, line)), [IllegalMove; 6]);
    assert_eq!(["emelem", "emelem sok", "emelem 4 5", "4"].map(|line| trial.refused(2, line)), [BadSyntax; 4]);
    assert_eq!(trial.refused(1, "dobom"), NotYourTurn);
}

#[test]
fn a_short_all_in_reopens_the_betting_only_when_several_add_up_to_a_raise() {
    let after = |stacks: &str| {
        let mut trial = Trial::<Holdem>::new(&format!("--stacks {stacks}"));
        trial.take_turns(["raise 12", "all in", "all in", "call", "fold"]);
        trial
    };
    let mut closed = after("200,200,200,16,21");
    assert_eq!(bounds(&closed, 3), None);
    assert!(closed.refusal(3, "raise 60").why.to_string().contains("less than a full raise"));
    assert_eq!(bounds(&after("200,200,200,16,22"), 3), Some((32, 200)));
}

#[test]
fn nobody_raises_what_no_opponent_could_match() {
    let mut trial = Trial::<Holdem>::new("--stacks 200,50");
    assert_eq!(trial.play(2, "mindent").legal(1), ["dobom", "tartom"]);
    assert!(trial.refusal(1, "raise 100").why.to_string().contains("no opponent"));
}

#[test]
fn each_side_pot_goes_to_its_best_hand_and_an_uncalled_bet_returns() {
    let mut trial = Trial::<Holdem>::new(&format!("--stacks 20,50,200 --hands 1 {FALLING}"));
    assert_eq!(trial.take_turns(["all in", "all in", "all in"]).scores(), [60, 60, 150]);
}

#[test]
fn odd_chips_go_one_each_from_the_left_of_the_button() {
    let mut trial = Trial::<Holdem>::new("--players 5 --hands 1 --deck 2c,2d,2h,3c,3d,4c,4d,4h,5c,5d,As,Ks,Qs,Js,Ts");
    call_down(trial.take_turns(["call", "call", "call", "call", "check", "raise 2", "call", "call", "call", "fold"]));
    assert_eq!(trial.scores(), [201, 201, 200, 200, 198]);
}

#[test]
fn pots_with_the_same_winners_are_shared_out_together() {
    let deck = "As,Ah,2c,2d,2h,Ks,Kh,3c,3d,3h,Ac,7d,9c,8s,Jd";
    let mut trial = Trial::<Holdem>::new(&format!("--stacks 20,20,5,6,9 --hands 1 --deck {deck}"));
    // The pots of 25 and 9 would each leave an odd chip.
    assert_eq!(trial.take_turns(["all in"; 5]).scores(), [30, 30, 0, 0, 0]);
}

#[test]
fn a_stack_below_its_blind_is_all_in_for_what_it_has() {
    let mut trial = Trial::<Holdem>::new(&format!("--stacks 3,7,100 --blinds 5,10 --hands 1 {FALLING}"));
    assert_eq!(trial.legal(3), ["dobom", "tartom"]);
    assert_eq!(trial.play(3, "call").scores(), [9, 8, 93]);
}
