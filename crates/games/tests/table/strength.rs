use std::time::Duration;

use liget_engine::table::Plan;
use liget_engine::{ErrorCode, Lang, Seed};
use serde_json::Value;

use crate::bench::Bench;

fn refusal(game: &str, words: &str) -> Option<String> {
    let plan = Plan::from_hall_words(liget_games::find(game).unwrap(), Lang::En, words);
    plan.and_then(|plan| plan.verify(Seed::from_number(1))).err().map(|refusal| refusal.to_string())
}

/// What the bot answers to a few moves.
fn answers(mut bench: Bench) -> Value {
    for line in ["a3", "a4", "h3", "h4", "Ra2", "Rh2", "b3", "g3"] {
        _ = bench.try_line(1, line);
        // With all its time, or where its search stops would depend on the machine's load.
        if let Some(job) = bench.jobs.pop() {
            bench.take(job.run(Duration::ZERO));
        }
    }
    bench.look(1)["view"]["movetext"].take()
}

#[test]
fn only_a_game_with_ratings_takes_one_and_only_within_them() {
    assert_eq!(
        ["1", "3", "600", "1234", "2200"].map(|it| refusal("sakk", &format!("--level {it}"))),
        [const { None }; 5]
    );
    for wrong in ["0", "4", "599", "2201", "66136", "-600", "strong"] {
        let expected = "--level: give 1, 2 or 3, or a rating from 600 to 2200.";
        assert_eq!(refusal("sakk", &format!("--level {wrong}")).as_deref(), Some(expected));
    }
    assert_eq!(refusal("negyes", "--level 600").as_deref(), Some("--level: give a whole number from 1 to 3."));
}

#[test]
fn a_rated_game_takes_no_rating() {
    for words in ["--rated --level 900", "--level 900 --rated"] {
        assert_eq!(refusal("sakk", words).as_deref(), Some("--level: a rated game takes only 1, 2 or 3."));
    }
}

#[test]
fn a_bot_keeps_its_rating_over_a_restart_however_it_was_seated() {
    let called = |options: &str, line| {
        let mut bench = Bench::new(&format!("sakk {options}"), 1).say(1, line).restarted();
        bench.enter(1).unwrap();
        answers(bench)
    };
    assert_eq!(called("--level 600", "/bot"), called("", "/bot 600"));
    assert_ne!(called("", "/bot 600"), called("", "/bot"));
    assert_eq!(Bench::new("negyes", 1).try_line(1, "/bot 600"), Err(ErrorCode::BadSyntax));
}

#[test]
fn a_waiting_table_keeps_its_level_over_a_restart() {
    let called_later = |options: &str, line| {
        let mut bench = Bench::new(&format!("sakk {options}"), 1).restarted();
        bench.enter(1).unwrap();
        bench.say(1, line);
        answers(bench)
    };
    assert_eq!(called_later("--level 600", "/bot"), called_later("", "/bot 600"));
    assert_eq!(called_later("--level 1", "/bot"), called_later("", "/bot 1"));
}
