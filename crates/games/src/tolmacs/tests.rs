use liget_engine::ErrorCode::{BadSyntax, NotYourTurn, TooLong};

use super::Tolmacs;
use super::language::Language;
use super::vote::Vote;
use crate::testkit::{Trial, playthrough};

const DEBATE: [&str; 4] = ["Legyen szünet.", "Jó.", "Legyen hosszú.", "-"];

fn seated() -> Trial<Tolmacs> {
    Trial::new("").play(2, "(MAGYAR)").play(1, "magyar").clone()
}

#[test]
fn case_picks_the_language() {
    let mut trial = Trial::<Tolmacs>::new("");
    assert_eq!(["Magyar", "angol", ""].map(|line| trial.refused(1, line)), [BadSyntax; 3]);
    assert_eq!(seated().view(1).languages, Language::BOTH.map(Some));
}

#[test]
fn each_reads_everything_in_their_own_case() {
    let trial = seated().take_turns(["Árvíztűrő Tükörfúrógép", "ŐSZI fű"]).clone();
    for (seat, texts) in [(1, ["árvíztűrő tükörfúrógép", "őszi fű"]), (2, ["ÁRVÍZTŰRŐ TÜKÖRFÚRÓGÉP", "ŐSZI FŰ"])]
    {
        assert_eq!(Vec::from_iter(trial.view(seat).remarks.into_iter().filter_map(|remark| remark.text)), texts);
        assert!(texts.iter().all(|text| !trial.heard(seat).contains(text)), "the minutes alone quote them");
    }
    assert!(!trial.heard(1).contains("ŐSZI") && !trial.heard(2).contains("fű"));
}

#[test]
fn a_translation_is_as_long_as_its_original() {
    assert_eq!(Language::BOTH.map(|language| language.translate("Straße İ")), ["straße İ", "STRAßE İ"]);
}

#[test]
fn the_limits_count_characters() {
    let mut trial = seated();
    for (seat, most) in [(1, 1023), (2, 255), (2, 1023), (1, 255)] {
        assert_eq!(trial.refused(3 - seat, "közbeszólás"), NotYourTurn);
        assert_eq!([trial.refused(seat, &"ő".repeat(most + 1)), trial.refused(seat, " ")], [TooLong, BadSyntax]);
        trial.play(seat, &"o\u{30b}".repeat(most));
    }
    assert_eq!(trial.to_move(), [1, 2]);
}

#[test]
fn only_two_votes_of_yes_end_it() {
    let mut trial = seated();
    for (vote, counted) in [("nem", Vote::No), ("tartózkodom", Vote::Abstain), ("talán", Vote::Abstain)] {
        trial.take_turns(DEBATE).take_turns(["igen", vote]);
        assert_eq!((trial.to_move(), trial.view(1).last_votes), (vec![1], Some([Vote::Yes, counted])));
    }
    assert_eq!(trial.take_turns(DEBATE).take_turns(["yes", "IGEN"]).winners(), Some(vec![1, 2]));
}

#[test]
fn a_vote_is_secret() {
    let [yes, no] = ["igen", "nem"].map(|vote| seated().take_turns(DEBATE).play(2, vote).clone());
    assert_eq!((yes.view(1), yes.heard(1)), (no.view(1), no.heard(1)));
}

#[test]
fn in_a_speech_only_the_whole_hungarian_word_resigns_and_nobody_wins() {
    let mut trial = seated();
    assert_eq!(trial.take_turns(["resign", "Nem, nem feladom", "vége"]).winners(), None);
    assert_eq!(trial.play(2, "(FELADOM)").winners(), Some(vec![]));
}

#[test]
fn two_bots_agree_in_one_round() {
    let mut trial = Trial::<Tolmacs>::new("");
    while let Some(&seat) = trial.to_move().first() {
        trial.play(seat, &trial.hint(seat));
    }
    assert_eq!((trial.winners(), trial.view(1).round), (Some(vec![1, 2]), 1));
}

#[test]
fn a_whole_game() {
    let lines = [&["MAGYAR", "magyar"][..], &DEBATE, &["igen", "talán"], &DEBATE, &["igen", "igen"]].concat();
    insta::assert_snapshot!(playthrough::<Tolmacs>("", &lines));
}
