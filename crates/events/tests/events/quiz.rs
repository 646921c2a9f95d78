use liget_engine::ErrorCode;
use liget_engine::room::{Input, PersonId, Role};
use serde_json::json;

use crate::hall::{HOST, Hall};

const LIST: &str = "Question;A;B;C;Correct answer
Which are mammals?;whale;shark;bat;A,C
Capital of Slovenia?;;;;Ljubljana
Pi, roughly?;;;;3,14
The Danube is a river.;;;;true";

fn quiz(options: &str, list: &str, entrants: u64) -> Hall {
    let mut hall = Hall::seeded(&format!("quiz {options}"), Some(list), entrants, 1);
    hall.order("start");
    hall
}

fn answer(hall: &mut Hall, answers: &[&str]) {
    (0..).zip(answers).for_each(|(who, answer)| hall.say(who, answer).unwrap());
}

#[test]
fn each_kind_of_question_is_marked_by_its_rule() {
    let mut hall = quiz("--no-speed", LIST, 3);
    for answers in
        [["1", "3", "2"], [" LJUBLJANA ", "Ljubljaná", "Maribor"], ["3.140", "3,14", "3"], ["1", "false", "2"]]
    {
        answer(&mut hall, &answers);
        assert!(hall.last(2, "event")["question"]["result"].is_object());
        hall.order("next");
    }
    assert_eq!((&hall.report()["phase"], hall.standings()), (&json!("over"), "1 P0 4000, 2 P1 2000, 3 P2 0".into()));
}

#[test]
fn points_fall_from_1000_to_500_and_a_late_answer_gets_none() {
    let mut hall = quiz("--seconds 10", LIST, 4);
    for (who, wait) in [(0, 0.0), (1, 5.0), (2, 4.999)] {
        hall.wait(wait);
        hall.say(who, "1").unwrap();
    }
    assert_eq!(hall.refused(0, "3"), ErrorCode::NotYourTurn);
    hall.wait(0.001);
    assert_eq!(hall.refused(3, "1"), ErrorCode::NotYourTurn);
    assert_eq!(hall.standings(), "1 P0 1000, 2 P1 750, 3 P2 501, 4 P3 0");
    let spread = &hall.last(3, "event")["question"]["result"]["spread"];
    assert_eq!(spread[0], json!({"answer": "whale", "count": 3, "right": true}));
}

#[test]
fn nothing_tells_the_right_answer_or_who_has_it_while_the_question_is_open() {
    let heard = |list: &str| {
        let mut hall = quiz("", list, 2);
        hall.say(0, "Paris").unwrap();
        hall.say(0, "/event").unwrap();
        hall.wait(5.0);
        (hall.inboxes.clone(), hall.report(), hall.event.csv(liget_events::Sheet::Answers, liget_engine::Lang::En))
    };
    assert_eq!(heard("Question;Answer\nCapital?;Paris"), heard("Question;Answer\nCapital?;Rome"));
}

#[test]
fn the_nearest_guess_wins_and_a_tolerance_counts() {
    let mut hall = quiz("--nearest --no-speed", "Question;Answer\nHow many?;1500", 4);
    assert_eq!(hall.refused(0, "many"), ErrorCode::BadSyntax);
    answer(&mut hall, &["1490", "1,510", "1 600", "2"]);
    assert_eq!(hall.standings(), "1 P0 1000, 1 P1 1000, 3 P2 0, 3 P3 0");
    let mut hall = quiz("--no-speed", "Pi? {#3.14:0.01}", 2);
    answer(&mut hall, &["3,15", "3.16"]);
    assert_eq!(hall.standings(), "1 P0 1000, 2 P1 0");
}

#[test]
fn choices_that_differ_only_in_case_are_told_apart() {
    let mut hall = quiz("--no-speed", "Question;A;B;Correct answer\nCobalt?;CO;Co;B", 2);
    answer(&mut hall, &["1", "2"]);
    assert_eq!(hall.standings(), "1 P1 1000, 2 P0 0");
}

#[test]
fn built_in_questions_are_guessed() {
    let mut hall = Hall::new("quiz", 1);
    hall.order("start");
    assert_eq!([&hall.last(0, "question")["kind"], &hall.report()["rounds"]], [&json!("nearest"), &json!(10)]);
    hall.say(0, "1").unwrap();
    assert_eq!(hall.standings(), "1 P0 1000");
}

#[test]
fn whoever_comes_back_or_comes_late_gets_the_open_question() {
    let mut hall = quiz("", LIST, 2);
    hall.drop_out(1);
    hall.say(0, "1").unwrap();
    hall.wait(8.0);
    hall.enter(1, "", Role::Returning).unwrap();
    hall.join(2).unwrap();
    for who in [1, 2] {
        assert_eq!([&hall.last(who, "question")["seconds"], &hall.last(who, "question")["ask"]], [12, 1]);
    }
    hall.restart();
    (0..3).for_each(|who| hall.enter(who, "", Role::Returning).unwrap());
    assert_eq!(hall.last(1, "question")["seconds"], 20);
    let again = Input::Line { who: PersonId(0), text: "1".into(), ask: Some(1) };
    assert_eq!(hall.input(again).unwrap_err().code, ErrorCode::Stale);
    (1..3).for_each(|who| hall.say(who, "2").unwrap());
    assert_eq!(hall.standings(), "1 P0 1000, 2 P1 0, 2 P2 0");
}

#[test]
fn a_pause_stops_the_countdown() {
    let mut hall = quiz("", LIST, 1);
    hall.wait(10.0);
    hall.order("pause");
    hall.wait(100.0);
    assert_eq!(hall.refused(0, "1"), ErrorCode::NotYourTurn);
    hall.order("next");
    assert_eq!(hall.last(0, "question")["seconds"], 10);
    hall.say(0, "1").unwrap();
    hall.order("close");
    assert_eq!((hall.standings(), &hall.last(HOST, "event")["round"]), ("1 P0 750".into(), &json!(1)));
}

#[test]
fn an_answer_that_cannot_be_stored_may_be_given_again() {
    let mut hall = quiz("", LIST, 1);
    hall.wait(10.0);
    hall.is_disk_full = true;
    assert_eq!(hall.refused(0, "2"), ErrorCode::NotStored);
    hall.is_disk_full = false;
    hall.say(0, "1").unwrap();
    assert_eq!(hall.standings(), "1 P0 750");
}
