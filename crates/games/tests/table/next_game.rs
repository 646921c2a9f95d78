use liget_engine::ErrorCode;
use serde_json::json;

use crate::bench::{Bench, MINUTE};
use crate::gathering::names;

#[test]
fn the_same_people_go_on_to_another_game_with_their_wins() {
    let mut bench = Bench::new("negyes --private --days 2", 2);
    assert_eq!(bench.try_line(1, "/next sakk"), Err(ErrorCode::IllegalMove));
    let mut bench = bench.say(2, "/resign").say(1, "/next amoba --size 9").restarted();
    [1, 2].into_iter().for_each(|person| bench.enter(person).unwrap());
    assert_eq!(bench.look(2)["next_game"]["terms"], json!(["Board size: 9"]));
    bench.is_disk_full = true;
    assert_eq!((bench.try_line(2, "/next"), &bench.look(2)["game"]), (Err(ErrorCode::NotStored), &json!("negyes")));
    bench.is_disk_full = false;
    let mut bench = bench.say(2, "/next gomoku --size 9 --days 2 --private").restarted();
    bench.enter(1).unwrap();
    let state = bench.look(1);
    assert_eq!((&state["game"], &state["seat"], &state["players"][1]["wins"]), (&json!("amoba"), &json!(2), &json!(1)));
    let record = bench.say(1, "/resign").records[0].in_lang(liget_engine::Lang::En);
    assert_eq!((record.number, record.options.join(" ")), (2, "--size 9 --days 2 --private".into()));
}

#[test]
fn nobody_is_taken_to_a_game_that_they_have_not_agreed_to() {
    let mut bench = Bench::new("negyes", 2);
    bench.say(2, "/resign").say(2, "again").say(1, "/next sakk").say(2, "/next nim").say(1, "again");
    assert_eq!((&bench.look(1)["phase"], bench.look(1).get("next_game")), (&json!("over"), None));
    assert_eq!(bench.say(1, "/next sakk").say(1, "/cancel").try_line(2, "/next"), Err(ErrorCode::BadSyntax));
    assert_eq!(bench.say(1, "again").say(2, "again").look(1)["game"], "negyes");
}

#[test]
fn bots_come_and_go_so_that_the_game_has_its_number() {
    let mut bench = Bench::new("szolanc --players 3", 3);
    bench.say(1, "/resign").say(2, "/resign");
    for refused in
        ["negyes", "zsir --players 2", "zsir --rated", "zsir --days 1", "zsir --bots 1", "zsir --list A", "go"]
    {
        assert!(bench.try_line(1, &format!("/next {refused}")).is_err(), "{refused}");
    }
    bench.say(1, "/next zsir").say(2, "/next").say(3, "/next");
    assert_eq!(bench.look(1)["awaits_start"], true, "partners are picked first");
    let mut bench = bench.restarted();
    (1..=3).for_each(|person| bench.enter(person).unwrap());
    assert_eq!(names(&bench.say(1, "/seat 1").say(1, "/start").look(1)), ["Player 1", "Player 3", "Player 2", "Bot 4"]);
    bench.say(3, "/leave").say(1, "/next negyes").say(2, "/next");
    assert_eq!((names(&bench.look(1)), &bench.look(1)["game"]), (vec!["Player 2", "Player 1"], &json!("negyes")));
}

#[test]
fn other_terms_are_another_proposal() {
    let mut bench = Bench::new("negyes", 2);
    let state = bench.say(2, "/resign").say(1, "/next nim --rated").say(2, "/next nim").look(1);
    assert_eq!((&state["phase"], &state["players"][0]["rematch"]), (&json!("over"), &json!(false)));
}

#[test]
fn someone_who_has_gone_home_holds_nobody_up_for_long() {
    for game in ["sakk", "szolanc"] {
        let mut bench = Bench::new("szolanc --players 3", 3);
        bench.say(1, "/resign").say(2, "/resign").lose(3);
        bench.say(1, &format!("/next {game}")).say(2, "/next").wait(MINUTE / 2).enter(3).unwrap();
        if game == "sakk" {
            assert_eq!(bench.try_line(3, "/next"), Err(ErrorCode::IllegalMove));
        }
        assert_eq!(bench.wait(2 * MINUTE).look(1)["phase"], "over");
        bench.lose(3);
        let state = bench.wait(MINUTE).look(1);
        assert_eq!((&state["game"], &state["phase"], names(&state).len()), (&json!(game), &json!("playing"), 2));
    }
}

#[test]
fn nor_does_someone_whom_a_bot_has_stood_in_for() {
    let mut bench = Bench::new("szolanc --players 3", 3);
    bench.lose(1);
    bench.wait(5 * MINUTE).say(2, "/resign").say(3, "/resign").say(2, "/next sakk").say(3, "/next");
    assert_eq!(bench.wait(MINUTE).look(2)["game"], "sakk");
}

#[test]
fn a_latecomer_gets_a_seat_between_two_games() {
    for (options, next) in [("--private", "/next makao"), ("", "/next makao --players any")] {
        let mut bench = Bench::new(&format!("negyes {options}"), 2);
        bench.watch(3).say(1, "/resign").say(1, next);
        let words = serde_json::from_value::<Vec<String>>(bench.look(2)["next_game"]["options"].take()).unwrap();
        bench.say(2, &format!("/next makao {}", words.join(" "))).enter(3).unwrap();
        let state = bench.say(3, "/start").look(3);
        assert_eq!(
            (&state["phase"], names(&state).len(), &state["players"][0]["wins"]),
            (&json!("playing"), 3, &json!(1))
        );
    }
}

#[test]
fn more_than_two_get_the_rules_that_have_room_for_them() {
    let mut bench = Bench::new("kinevet --players any", 3);
    bench.say(1, "/start").say(1, "/resign").say(2, "/resign");
    assert_eq!(bench.try_line(1, "/next kinevet --rules simple"), Err(ErrorCode::IllegalMove));
    assert_eq!(bench.say(1, "/next kinevet").look(1)["next_game"]["terms"], json!(["Rules: full"]));
}
