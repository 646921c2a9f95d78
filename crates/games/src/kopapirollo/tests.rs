use liget_engine::ErrorCode::{BadSyntax, NotYourTurn};
use liget_engine::{Chance, Level, Seed};

use super::sign::Sign;
use super::{Kopapirollo, REMEMBERED_ROUNDS};
use crate::testkit::{Trial, playthrough};

fn after(rounds: u32, signs: &str) -> Trial<Kopapirollo> {
    let mut trial = Trial::new(&format!("--rounds {rounds}"));
    trial.take_turns(signs.split_whitespace());
    trial
}

#[test]
fn each_sign_beats_one_other_however_it_is_spelt() {
    for (stronger, weaker) in [("KŐ", "ollo"), ("(olló)", "paper"), ("papír", "rock"), ("scissors", "papir")] {
        assert_eq!(after(1, &format!("{stronger} {weaker}")).winners(), Some(vec![1]));
        assert_eq!(after(1, &format!("{weaker} {stronger}")).winners(), Some(vec![2]));
        assert_eq!(after(1, &format!("{weaker} {weaker}")).winners(), Some(vec![]));
    }
}

#[test]
fn every_round_is_played_even_once_the_winner_is_certain() {
    let mut trial = after(3, "ko ollo ko ollo");
    assert_eq!(trial.to_move(), [1, 2]);
    trial.take_turns(["ko", "papir"]);
    assert_eq!((trial.winners(), trial.scores()), (Some(vec![1]), vec![2, 1]));
}

#[test]
fn a_choice_is_secret_and_final() {
    let [mut rock, paper] = ["ko", "papir"].map(|sign| after(5, "").play(2, sign).clone());
    assert_eq!((rock.view(1), rock.heard(1)), (paper.view(1), paper.heard(1)));
    assert_eq!(rock.spectators_view(), paper.spectators_view());
    assert_eq!(rock.view(2).choices.own, Some(Sign::Rock));
    assert_eq!([rock.refused(2, "ollo"), rock.refused(1, "kút")], [NotYourTurn, BadSyntax]);
}

#[test]
fn the_history_is_bounded() {
    let history = after(50, &("ko ko ".repeat(30) + "ollo papir")).view(1).history;
    assert_eq!((history.len(), history.last()), (REMEMBERED_ROUNDS, Some(&[Sign::Scissors, Sign::Paper])));
}

#[test]
fn the_better_bots_punish_a_habit() {
    for (level, habit) in [(Level::Medium, ["ko"; 3]), (Level::Hard, ["ko", "ollo", "papir"])] {
        let (mut trial, mut chance) = (after(30, ""), Chance::new(Seed::from_number(1)));
        for sign in habit.repeat(10) {
            trial.take_turns([sign, &trial.suggestion(2, level, &mut chance)]);
        }
        assert!(trial.scores()[1] >= 25, "{:?}", trial.scores());
    }
}

#[test]
fn a_whole_game() {
    let lines = ["ko", "ollo", "2> papir", "kút", "papír", "2> ko", "papir"];
    insta::assert_snapshot!(playthrough::<Kopapirollo>("--rounds 3", &lines));
}
