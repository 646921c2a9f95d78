use liget_engine::ErrorCode::{Forbidden, IllegalMove};
use serde_json::json;

use crate::bench::Bench;

#[test]
fn a_draw_needs_both_and_a_move_declines_it() {
    let mut bench = Bench::new("negyes", 2);
    assert_eq!(bench.say(1, "/draw").try_line(1, "/draw"), Err(IllegalMove));
    assert_eq!(bench.say(1, "4").look(2)["offer"], json!({"kind": "draw", "agreed": [1]}));
    assert_eq!(bench.say(2, "4").say(2, "/draw").look(1)["phase"], "playing");
    assert_eq!(bench.say(1, "/döntetlen").look(1)["result"]["winners"], json!([]));
}

#[test]
fn an_undo_goes_back_to_the_askers_last_move_and_asks_anew() {
    let mut bench = Bench::new("sakk", 2);
    assert_eq!(bench.try_line(1, "/undo"), Err(IllegalMove));
    let before = bench.say(1, "e4").say(2, "e5").look(1);
    let after = bench.say(1, "Nf3").say(2, "Nc6").say(1, "/undo").say(2, "/undo").look(1);
    assert!(after["view"] == before["view"] && after["ask"] != before["ask"] && after["seq"] == 6);
}

#[test]
fn a_bot_allows_an_undo_but_no_draw() {
    let mut bench = Bench::new("negyes --bots 1", 1);
    let start = bench.look(1);
    bench.say(1, "4").let_bots_move();
    assert_eq!(bench.try_line(1, "/draw"), Err(IllegalMove));
    assert_eq!(bench.say(1, "/undo").look(1)["view"], start["view"]);
}

#[test]
fn chance_or_secrets_rule_out_an_undo() {
    for game in ["kinevet", "zsir"] {
        assert_eq!(Bench::new(game, 2).say(1, "1").try_line(1, "/undo"), Err(Forbidden), "{game}");
    }
}

#[test]
fn offers_cannot_displace_each_other_for_ever() {
    let mut bench = Bench::new("negyes", 2);
    bench.say(1, "4").say(2, "4").say(1, "/draw").say(2, "/undo");
    assert_eq!(bench.try_line(1, "/draw"), Err(IllegalMove));
    assert_eq!(bench.say(1, "3").say(1, "/draw").look(1)["offer"]["kind"], "draw");
}

#[test]
fn an_offer_can_be_declined_by_the_other_and_is_not_made_again_at_once() {
    for offer in ["/draw", "/undo"] {
        let mut bench = Bench::under_way("");
        assert_eq!(bench.say(1, offer).try_line(1, "/decline"), Err(IllegalMove));
        let mut bench = bench.say(2, "/elutasít").restarted();
        bench.enter(1).unwrap();
        assert!(bench.look(1).get("offer").is_none() && bench.log(1).pop().unwrap().starts_with("Player 2 d"));
        assert_eq!(bench.try_line(1, offer), Err(IllegalMove));
    }
}

#[test]
fn a_request_for_a_rematch_can_be_withdrawn() {
    let mut bench = Bench::new("negyes", 2);
    assert_eq!(bench.say(1, "/resign").try_line(1, "/cancel"), Err(IllegalMove));
    assert_eq!(bench.say(1, "again").say(1, "/cancel").say(2, "again").look(1)["phase"], "over");
}

#[test]
fn a_resignation_that_changes_the_question_ends_the_others_prompt() {
    for (game, is_renewed) in [("holdem", true), ("szolanc", false)] {
        let mut bench = Bench::new(&format!("{game} --players 3"), 3);
        let asked = bench.table.to_move().first().unwrap();
        let ask = bench.table.ask_of(asked);
        bench.say(2, "/resign");
        assert_eq!((bench.table.to_move(), bench.table.ask_of(asked) != ask), (asked.into(), is_renewed));
    }
}
