use liget_engine::ErrorCode::{BadSyntax, NotYourTurn};

use super::toss::{Side, Toss};
use super::{Erme, REMEMBERED_ROUNDS};
use crate::testkit::{Trial, laws, playthrough};

/// Plays a round in which each seat guesses right or wrong, as asked.
fn guess<const SEATS: usize>(trial: &mut Trial<Erme>, are_right: [bool; SEATS]) {
    let side = trial.referee.game().toss.as_ref().unwrap().side;
    trial.take_turns(are_right.map(|is_right| if is_right == (side == Side::Heads) { "FEJ" } else { "(írás)" }));
}

#[test]
fn the_commitment_is_what_sha256sum_prints() {
    let toss = Toss::new(Side::Heads, "00112233445566778899aabbccddeeff".into());
    assert_eq!(toss.commitment, "9acd9474b3ccf4c42d18f3b9e90cfe3a7b8fbfb637b39b6e5e1240b69f919c31");
}

#[test]
fn the_commitment_comes_before_the_guesses_and_its_opening_after() {
    let mut trial = Trial::<Erme>::new("");
    let commitment = trial.view(1).commitment.unwrap();
    let before = trial.play(1, "heads").heard(2) + &serde_json::to_string(&trial.view(2)).unwrap();
    let toss = trial.play(2, "tails").view(1).history[0].toss.clone();
    assert!(before.contains(&commitment) && !before.contains(&toss.salt));
    assert!(trial.heard(2).contains(&toss.opening()));
    assert_eq!(Toss::new(toss.side, toss.salt).commitment, commitment);
    assert_ne!(trial.view(1).commitment, Some(commitment));
}

#[test]
fn each_right_guess_counts_and_the_standing_reads_as_assigned() {
    let mut trial = Trial::new("--rounds 4");
    for are_right in [[true, true], [true, false], [false, false], [true, false]] {
        guess(&mut trial, are_right);
    }
    assert!(trial.heard(1).ends_with("játékos1:3/4 ; játékos2:1/4\n"));
    assert_eq!((trial.winners(), trial.scores(), trial.view(1).commitment), (Some(vec![1]), vec![3, 1], None));
}

#[test]
fn ten_tosses_guessed_alike_are_a_draw() {
    let mut trial = Trial::<Erme>::new("");
    assert_eq!(trial.take_turns(["fej"; 20]).winners(), Some(vec![]));
}

#[test]
fn a_guess_is_secret_and_final() {
    let [mut heads, tails] = ["fej", "iras"].map(|side| Trial::<Erme>::new("").play(2, side).clone());
    assert_eq!((heads.view(1), heads.heard(1)), (tails.view(1), tails.heard(1)));
    assert_eq!([heads.refused(2, "iras"), heads.refused(1, "éle")], [NotYourTurn, BadSyntax]);
}

#[test]
fn the_history_is_bounded() {
    let mut trial = Trial::<Erme>::new("--rounds 20");
    assert_eq!(trial.take_turns(["fej"; 30]).view(1).history.len(), REMEMBERED_ROUNDS);
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Erme>("--rounds 2", &["fej", "írás", "éle", "2> fej", "fej"]));
}

#[test]
fn of_many_the_leaders_share_the_win_and_the_standing_lists_all() {
    let mut trial = Trial::new("--players 3 --rounds 2");
    guess(&mut trial, [true, true, true]);
    guess(&mut trial, [true, false, true]);
    assert!(trial.heard(1).contains("Mindenki eltalálta.") && trial.heard(1).contains("és 3. játékos találta el."));
    assert!(trial.heard(1).ends_with("játékos1:2/2 ; játékos2:1/2 ; játékos3:2/2\n"));
    assert_eq!(trial.winners(), Some(vec![1, 3]));
}

#[test]
fn the_coin_is_shown_when_the_last_one_awaited_resigns_and_their_lead_is_lost() {
    let mut trial = Trial::new("--players 3 --rounds 2");
    guess(&mut trial, [false, false, true]);
    guess(&mut trial, [true, false]);
    assert_eq!(trial.play(3, "feladom").view(1).history[1].guesses[2], None);
    assert_eq!((trial.winners(), trial.scores()), (Some(vec![1]), vec![1, 0, 1]));
}

#[test]
fn the_laws_hold_at_a_full_table() {
    laws::hold_with::<Erme>("--players 8 --rounds 4", 6);
}

#[test]
fn a_game_of_four() {
    let lines = ["fej", "írás", "fej", "fej", "írás", "2> feladom", "fej", "írás"];
    insta::assert_snapshot!(playthrough::<Erme>("--players 4 --rounds 2", &lines));
}
