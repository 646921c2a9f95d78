use liget_engine::ErrorCode;

use crate::bench::Bench;

#[test]
fn a_rematch_offers_the_seat_of_someone_who_left() {
    let mut bench = Bench::new("negyes", 2);
    assert_eq!(bench.say(2, "/leave").enter(3), Err(ErrorCode::TableFull));
    bench.say(1, "újra").enter(3).unwrap();
    assert_eq!([3, 1].map(|person| bench.look(person)["seat"].clone()), [1, 2]);
}

#[test]
fn a_bots_move_for_an_earlier_game_is_dropped() {
    let mut bench = Bench::new("negyes --bots 1", 1);
    bench.say(1, "4").say(1, "feladom").say(1, "újra").jobs.truncate(1);
    bench.let_bots_move();
    assert_eq!(bench.look(1)["seq"], 0);
}

#[test]
fn a_rated_game_has_no_help() {
    let mut bench = Bench::new("negyes --rated", 2);
    bench.say(1, "4").say(2, "4");
    assert_eq!(["/hint", "/undo"].map(|line| bench.try_line(1, line)), [Err(ErrorCode::Forbidden); 2]);
}

#[test]
fn a_reserved_seat_goes_to_no_stranger_or_bot_even_after_a_restart() {
    let mut bench = Bench::new("negyes", 0);
    bench.table.reserve(&[2, 1].map(liget_engine::room::PersonId)).unwrap();
    bench.enter(1).unwrap();
    let mut restarted = bench.say(1, "/bot").restarted();
    assert_eq!(restarted.enter(3), Err(liget_engine::ErrorCode::TableFull));
    restarted.enter(2).unwrap();
    assert_eq!((&restarted.look(2)["seat"], &restarted.look(2)["phase"]), (&1.into(), &"playing".into()));
}

#[test]
fn against_a_bot_hangman_starts_with_guessing() {
    let seats = ["akasztofa --bots 1 --best-seat", "akasztofa --bots 1"]
        .map(|words| Bench::new(words, 1).look(1)["seat"].as_u64());
    assert_eq!(seats, [Some(2), Some(1)]);
}

#[test]
fn friends_can_be_partners() {
    for words in ["zsir --players 4 --partners", "zsir --players 4 --partners --bots 2"] {
        let mut bench = Bench::new(words, 2);
        assert_eq!([1, 2].map(|person| bench.look(person)["seat"].as_u64()), [Some(1), Some(3)]);
    }
}

#[test]
fn the_lobby_hears_of_a_move_only_while_someone_is_away() {
    let mut bench = Bench::under_way("");
    bench.listing = None;
    assert!(bench.say(1, "2").say(2, "2").listing.is_none());
    bench.lose(2);
    assert!(bench.listing.take().unwrap().awaited.is_empty());
    assert_eq!(bench.say(1, "3").listing.take().unwrap().awaited.len(), 1);
}
