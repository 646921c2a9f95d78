use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Level, Seed};

use super::{Akasztofa, MAX_LIVES, gallows};
use crate::testkit::{Trial, playthrough};
use crate::words::WORDS;

fn after(options: &str, lines: &str) -> Trial<Akasztofa> {
    let mut trial = Trial::new(options);
    trial.take_turns(lines.split_whitespace());
    trial
}

fn pattern(trial: &Trial<Akasztofa>) -> String {
    trial.view(2).pattern.iter().map(|found| found.unwrap_or('_')).collect()
}

fn guessed_by_bot(mut trial: Trial<Akasztofa>, level: Level) -> Trial<Akasztofa> {
    let mut chance = Chance::new(Seed::from_number(1));
    while trial.winners().is_none() {
        trial.play(2, &trial.suggestion(2, level, &mut chance));
    }
    trial
}

#[test]
fn the_word_has_two_to_thirty_letters_and_nothing_else() {
    let mut trial = after("", "");
    assert_eq!(["a", &"ő".repeat(31)].map(|word| trial.refused(1, word)), [IllegalMove; 2]);
    assert_eq!(["két szó", "r2d2", ""].map(|word| trial.refused(1, word)), [BadSyntax; 3]);
    assert_eq!(trial.refused(2, "alma"), NotYourTurn);
    assert_eq!(pattern(trial.play(1, &"ő".repeat(30))), "_".repeat(30));
}

#[test]
fn accents_count_but_case_and_old_encodings_do_not() {
    let trial = after("", "SZÕLÔSKÖR o O\u{308} õ S");
    assert_eq!((pattern(&trial).as_str(), Vec::from_iter(trial.view(2).misses())), ("s_ő_ős_ö_", vec!['o']));
}

#[test]
fn a_repeated_letter_is_refused_at_no_cost() {
    let mut trial = after("--lives 2", "alma a x");
    assert_eq!(["A", "x"].map(|letter| trial.refused(2, letter)), [IllegalMove; 2]);
    assert_eq!(trial.take_turns(["l", "m"]).winners(), Some(vec![2]));
}

#[test]
fn the_tenth_miss_hangs() {
    let mut trial = after("", "alma b c d e f g h i j");
    assert_eq!(trial.winners(), None);
    assert_eq!(trial.play(2, "k").winners(), Some(vec![1]));
}

#[test]
fn anything_longer_than_a_letter_decides_at_once() {
    for (solution, winner) in [("SZŐLŐ", 2), ("szolo", 1), ("sz", 1)] {
        assert_eq!(after("", &format!("szőlő {solution}")).winners(), Some(vec![winner]));
    }
}

#[test]
fn only_the_hungarian_word_resigns() {
    assert_eq!(after("", "resign resign").winners(), Some(vec![2]));
    assert_eq!(pattern(&after("", "féladom")), "_______");
    assert_eq!(after("", "Feladom").winners(), Some(vec![2]));
    assert_eq!(after("", "alma (FELADOM)").winners(), Some(vec![1]));
}

#[test]
fn the_word_is_secret_until_the_end() {
    let [mut one, other] = ["alma", "anya"].map(|word| after("", &format!("{word} a x")));
    assert_eq!((one.view(2), one.heard(2)), (other.view(2), other.heard(2)));
    assert_eq!(one.spectators_view(), other.spectators_view());
    assert_eq!(one.play(2, "feladom").view(2).word.unwrap().to_string(), "alma");
}

#[test]
fn the_gallows_grows_with_every_miss_and_is_complete_with_the_last() {
    for lives in 1..=MAX_LIVES as usize {
        let unbuilt: Vec<usize> = (0..=lives).map(|misses| gallows::draw(misses, lives).matches('·').count()).collect();
        assert!(unbuilt.is_sorted_by(|earlier, later| earlier > later) && unbuilt[lives] == 0, "{unbuilt:?}");
    }
}

#[test]
fn the_bot_uses_the_given_list_and_any_letter_in_it() {
    let list = "mañana\nstraße\nfeladom\n".as_bytes();
    let mut trial = Trial::<Akasztofa>::with_file("--lives 2", WORDS, list).unwrap();
    assert!(["mañana", "straße"].contains(&trial.hint(1).as_str()));
    trial.play(1, "mañana");
    assert_eq!(guessed_by_bot(trial, Level::Medium).winners(), Some(vec![2]));
}

#[test]
fn the_bot_goes_on_beyond_the_alphabet() {
    let trial = guessed_by_bot(after("--lives 30", "abcdefghijklmnopqrstuvwxyzä"), Level::Hard);
    assert_eq!(trial.winners(), Some(vec![2]));
}

#[test]
fn the_hard_bot_finds_most_words_that_are_not_on_its_list() {
    let words = "kerekesszékkel megmentette asztalokat társasjáték villanykörte elolvastam barátaimmal \
        kirándulások szemüvegtok hajnalban történelmi virágoskert";
    let is_found = |word: &&str| guessed_by_bot(after("", word), Level::Hard).winners() == Some(vec![2]);
    let (found, missed): (Vec<_>, Vec<_>) = words.split(' ').partition(is_found);
    assert!(found.len() > missed.len(), "{missed:?}");
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Akasztofa>("--lives 4", &["x", "Szőlő", "o", "ő", "e", "a", "szőlő"]));
}

#[test]
fn a_far_too_long_word_is_told_the_games_own_limit() {
    assert!(Trial::<Akasztofa>::new("").refusal(1, &"a".repeat(70)).to_string().contains("30"));
}
