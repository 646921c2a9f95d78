//! A short record, as a hall stores it, has all the words of a whole one.

use std::cell::RefCell;
use std::rc::Rc;

use liget_engine::room::{PersonId, To};
use liget_engine::table::Record;
use liget_engine::{AnyGame, Lang, Message, Name};

use crate::bench::{Bench, VARIANTS};

const STEPS: usize = 40;

fn shortened(bench: Bench) -> Bench {
    Bench { table: bench.table.with_short_records(), ..bench }
}

/// Also returns all that everyone was told.
fn record_of(mut bench: Bench) -> (Record, Vec<String>) {
    let told = Rc::new(RefCell::new(Vec::new()));
    let heard = Rc::clone(&told);
    bench.on_send = Box::new(move |to, message| {
        if let (To::All, Message::Event(text)) = (to, message) {
            heard.borrow_mut().push(text.in_lang(Lang::Hu));
        }
    });
    bench.enter(1).unwrap();
    if !bench.play(STEPS) {
        bench.say(1, "/resign").let_bots_move();
    }
    (bench.records.pop().expect("the game has ended"), told.take())
}

fn words(record: &Record) -> Vec<String> {
    let shown = record.in_lang(Lang::Hu);
    shown.opening.into_iter().chain(shown.moves.into_iter().flat_map(|step| step.events)).collect()
}

fn assert_told_again(game: &'static dyn AnyGame, options: &str) {
    let (mut record, told) = record_of(shortened(Bench::against_bots(game, options, 1)));
    assert!(!record.to_json().contains("narration") && words(&record).is_empty());
    assert_eq!(record.in_lang(Lang::Hu).moves.len(), record.steps());
    record.narrate(game).unwrap();
    let again = words(&record);
    // The table's own introduction is one or two sentences.
    assert!(told.ends_with(&again) && told.len() <= again.len() + 2, "{}: {told:?} {again:?}", game.info().id);
}

#[test]
fn every_game_is_told_again_as_it_was_told() {
    liget_games::GAMES.iter().for_each(|game| assert_told_again(*game, ""));
    VARIANTS.iter().for_each(|(id, options)| assert_told_again(liget_games::find(id).unwrap(), options));
}

#[test]
fn narrating_makes_a_short_record_whole() {
    let end = |mut bench: Bench| bench.say(1, "/undo").say(2, "/undo").say(1, "/resign").records.remove(0);
    let (whole, mut short) = (end(Bench::under_way("")), end(shortened(Bench::under_way(""))));
    assert_ne!(short, whole);
    short.narrate(liget_games::find("negyes").unwrap()).unwrap();
    assert_eq!(short, whole);
}

#[test]
fn a_new_name_leaves_none_of_the_old_words() {
    let (game, name) = (liget_games::find("negyes"), Name::new("Zita").unwrap());
    let whole = Bench::under_way("").say(2, "/resign").records.remove(0);
    assert!(whole.to_json().contains("Player 1"));
    for rules in [None, game] {
        let mut record = whole.clone();
        record.rename(&[PersonId(1)], &name, rules);
        assert!(!record.to_json().contains("Player 1"));
        assert_eq!(record.in_lang(Lang::En).result.verdict, if rules.is_some() { "Zita wins!" } else { "" });
        record.narrate(game.unwrap()).unwrap();
        assert_eq!(record.in_lang(Lang::En).moves[0].events, ["Zita dropped a disc into column 1."]);
    }
}

#[test]
fn the_log_that_has_been_asked_for_follows_the_game_and_a_failed_write() {
    let mut bench = Bench::under_way("");
    let before = bench.log(1).len();
    bench.is_disk_full = true;
    assert!(bench.try_line(1, "7").is_err());
    bench.is_disk_full = false;
    assert_eq!(bench.log(1).len(), before);
    let log = bench.say(1, "2").log(1);
    assert_eq!(log[before..], ["Player 1 dropped a disc into column 2."]);
}

#[test]
fn a_log_that_was_asked_for_early_is_the_same_as_one_that_was_not() {
    let [mut asked, mut unasked] = [(); 2].map(|()| Bench::under_way(""));
    asked.log(1);
    let stages = [[(1, "/undo"), (2, "/undo"), (1, "/resign")], [(1, "again"), (2, "again"), (2, "3")]];
    for lines in stages {
        for (person, line) in lines {
            asked.say(person, line).log(person);
            unasked.say(person, line);
        }
        assert_eq!(asked.log(1), unasked.log(1));
    }
}

#[test]
fn a_record_whose_moves_stop_halfway_is_not_narrated() {
    let short = shortened(Bench::under_way("")).say(1, "7").say(2, "/resign").records.remove(0);
    let mut spoilt = Record::from_json(&short.to_json().replace(r#""line":"7""#, r#""line":"99""#)).unwrap();
    assert!(spoilt.narrate(liget_games::find("negyes").unwrap()).is_err());
    assert!(words(&spoilt).is_empty());
}
