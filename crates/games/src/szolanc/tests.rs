use std::collections::HashSet;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Game, Lang, Level, Seed};

use super::Szolanc;
use crate::testkit::{Trial, playthrough};
use crate::words::{WORDS, Word, WordList};

fn after(options: &str, words: &str) -> Trial<Szolanc> {
    let mut trial = Trial::new(options);
    trial.take_turns(words.split_whitespace());
    trial
}

/// The words of a game that bots play to its end.
fn bots_game(level: Level, seed: u64) -> Vec<String> {
    let (mut trial, mut chance) = (after("--players 3", ""), Chance::new(Seed::from_number(seed)));
    let mut lines = Vec::new();
    while let Some(&seat) = trial.to_move().first() {
        let line = trial.suggestion(seat, level, &mut chance);
        trial.play(seat, &line);
        lines.extend((line != Szolanc::RESIGN).then_some(line));
    }
    assert_eq!(trial.winners().unwrap().len(), 1);
    lines
}

#[test]
fn accents_count_but_case_and_digraphs_do_not() {
    let mut trial = after("", "Busz ZÁSZLÓ");
    assert_eq!(["orr", "ősz", "alma"].map(|line| trial.refused(1, line)), [IllegalMove; 3]);
    assert_eq!(["ó ra", "óra1", "42"].map(|line| trial.refused(1, line)), [BadSyntax; 3]);
    assert_eq!(trial.refused(2, "óra"), NotYourTurn);
    trial.take_turns(["O\u{301}nkõ", "ősz"]);
    assert!(trial.heard(2).contains("1. játékos szava: ónkő"));
}

#[test]
fn only_the_hyphenated_word_gives_up() {
    let mut trial = after("", "golf feladom mar resign");
    assert_eq!(["-feladom", "(feladom)", "-feladom- most"].map(|line| trial.refused(1, line)), [BadSyntax; 3]);
    for line in ["-feladom-", " (-FELADOM-) "] {
        assert_eq!(trial.clone().play(1, line).winners(), Some(vec![2]));
    }
}

#[test]
fn those_who_are_out_are_skipped_but_hear_every_word() {
    let mut trial = after("--players 4", "alma");
    assert_eq!(trial.play(3, "-feladom-").to_move(), [2]);
    assert_eq!(trial.play(2, "ablak").to_move(), [4]);
    assert_eq!(trial.play(4, "-feladom-").play(1, "kő").to_move(), [2]);
    assert_eq!(trial.refused(3, "őz"), NotYourTurn);
    assert!(trial.heard(3).contains("kő"));
    assert_eq!(trial.play(1, "-feladom-").winners(), Some(vec![2]));
}

#[test]
fn repeats_are_refused_only_on_request_and_long_after_the_view_has_dropped_them() {
    assert_eq!(after("", "apa apa apa").to_move(), [2]);
    let mut trial = after("--no-repeats", "apa");
    let words: Vec<String> = ('b'..='z').flat_map(|one| ['x', 'y'].map(|two| format!("a{one}{two}a"))).collect();
    trial.take_turns(words.iter().map(String::as_str));
    let sent = serde_json::to_value(trial.view(2)).unwrap();
    assert_eq!((sent["length"].as_u64(), sent["recent"].as_array().unwrap().len()), (Some(51), 12));
    assert!(!sent.to_string().contains("apa"));
    assert_eq!(trial.refused(2, "APA"), IllegalMove);
}

#[test]
fn bots_never_repeat_and_their_games_end() {
    for level in Level::ALL {
        let words = bots_game(level, 1);
        assert!(words.len() > 2 && HashSet::<_>::from_iter(&words).len() == words.len(), "{words:?}");
    }
}

#[test]
fn a_weaker_bot_runs_out_sooner() {
    let answers = |level| {
        let (mut trial, mut chance) = (after("", "kerék"), Chance::new(Seed::from_number(1)));
        let answer = || {
            let word = Word::new(&trial.suggestion(2, level, &mut chance)).ok()?;
            trial.play(2, &word.to_string()).play(1, &format!("{}qk", word.last()));
            Some(())
        };
        std::iter::from_fn(answer).count()
    };
    let [easy, medium, hard] = Level::ALL.map(answers);
    assert!(0 < easy && easy < medium && medium < hard, "{easy} {medium} {hard}");
}

#[test]
fn hints_follow_the_language_of_the_chain() {
    for (words, lang) in [("", Lang::Hu), ("window water", Lang::En), ("tükörkép", Lang::Hu), ("dog goat tó", Lang::Hu)]
    {
        let mut trial = after("", words);
        let hint = trial.hint(trial.to_move()[0]);
        assert!(WordList::BuiltIn(lang).contains(&Word::new(&hint).unwrap()), "{words}: {hint}");
        trial.take_turns([hint.as_str()]);
    }
}

#[test]
fn a_file_is_all_that_bots_know_but_does_not_bind_people() {
    let mut trial = Trial::<Szolanc>::with_file("", WORDS, b"kakukk\n").unwrap();
    assert_eq!(trial.play(1, "ablak").hint(2), "kakukk");
    assert_eq!(trial.take_turns(["kakukk", "kuvik"]).hint(2), "-feladom-");
    assert!(Trial::<Szolanc>::with_file("", WORDS, b"1,2\n").is_err());
}

#[test]
fn a_whole_game() {
    let lines = ["golf", "feladom", "Mókus", "alma", "-feladom-", "sün", "-feladom-"];
    insta::assert_snapshot!(playthrough::<Szolanc>("--players 3 --no-repeats", &lines));
}
