use liget_engine::table::Plan;
use liget_engine::{Lang, Room};
use serde_json::json;

use crate::bench::Bench;

#[test]
fn it_has_the_moves_and_the_talk_in_their_order() {
    let mut bench = Bench::new("negyes", 1);
    bench.say(1, "/say before").enter(2).unwrap();
    bench
        .say(1, "4")
        .say(2, "/say /admin")
        .say(2, "/hint")
        .say(2, "5")
        .say(2, "/say muted")
        .table
        .unsay(&mut Default::default());
    let expected = ["Player 1: before", "begins", "column 4", "Player 2: /admin", "asked for a hint", "column 5"];
    let log = bench.log(1);
    assert!(log.len() == 6 && log.iter().zip(expected).all(|(entry, part)| entry.contains(part)), "{log:?}");
    assert_eq!(bench.say(1, "/resign").log(2), log);
}

#[test]
fn a_whisper_is_in_its_own_seats_alone() {
    let mut bench = Bench::planned(Plan::new(liget_games::find("kviz").unwrap(), Lang::Hu), 2);
    let mut bench = bench.say(1, "3,142").restarted();
    [1, 2].into_iter().for_each(|person| bench.enter(person).unwrap());
    assert_eq!([1, 2].map(|person| bench.log(person).concat().contains("Careful")), [true, false]);
}

#[test]
fn the_talk_that_is_kept_is_bounded() {
    let mut bench = Bench::new("negyes", 2);
    (0..100).for_each(|number| _ = bench.say(1, &format!("/say {number:500}x{}", "é".repeat(400))));
    let log = bench.log(2);
    assert!(log.concat().len() < 18 << 10 && log.last().unwrap().contains("99x"));
}

#[test]
fn a_speech_may_read_like_a_command_and_still_replays() {
    for words in ["/ 2 részre", "/resign", "feladom"] {
        let mut bench = Bench::new("tolmacs", 2);
        let mut bench = bench.say(1, "/move magyar").say(2, "magyar").say(1, &format!("/move {words}")).restarted();
        bench.enter(2).unwrap();
        assert_eq!(bench.look(2)["view"]["remarks"][0]["text"], json!(words));
        assert_eq!(Vec::from_iter(bench.table.moves()), ["magyar", "magyar", &format!("/move {words}")]);
    }
}
