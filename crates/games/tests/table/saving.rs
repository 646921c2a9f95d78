use liget_engine::table::{Plan, Record};
use liget_engine::{ErrorCode, Lang, OptKind, Seat};
use serde_json::{Value, json};

use crate::bench::{Bench, MINUTE, as_json};

fn without_presence(mut state: Value) -> Value {
    state["players"].as_array_mut().unwrap().iter_mut().for_each(|player| player["present"] = json!(null));
    state
}

#[test]
fn every_game_comes_back_as_it_was() {
    for game in liget_games::GAMES {
        let (id, bots) = (game.info().id, game.info().seats.last().map_or(0, |most| (*most).min(2) - 1));
        let mut bench = Bench::new(&format!("{id} --bots {bots} --level 1 --clock 5+1"), 1);
        for _ in 0..3 {
            bench.let_bots_move();
            if let Some(line) = bench.look(1)["legal"][0].as_str() {
                bench.say(1, line).let_bots_move();
            }
            let mut restarted = bench.restarted();
            restarted.enter(1).unwrap();
            assert_eq!(restarted.look(1), bench.look(1), "{id}");
        }
    }
}

#[test]
fn a_table_keeps_its_own_file_for_games_that_start_after_a_restart() {
    let puzzle = format!("123456789{}", ".".repeat(72));
    for (id, options, file, in_setup) in [
        ("kviz", "--rounds 1", "Legs of a spider?;8", "Legs of a spider?"),
        ("szolanc", "", "zsiráf", "zsiráf"),
        ("akasztofa", "", "zsiráf", "zsiráf"),
        ("sudoku", "", &puzzle, "[[1,2,3,4,5,6,7,8,9],[0,0,0,"),
    ] {
        let game = liget_games::find(id).unwrap();
        let mut plan = Plan::from_hall_words(game, Lang::En, options).unwrap();
        let option = game.info().all_options().find(|option| matches!(option.kind, OptKind::File)).unwrap();
        plan.options.attach(option, game.import("own.txt", file.as_bytes()).unwrap().document);
        let mut bench = Bench::planned(plan, 1).restarted();
        [1, 2].into_iter().for_each(|person| bench.enter(person).unwrap());
        let base: Value = serde_json::from_str(&bench.stored.unwrap().0).unwrap();
        let setup = base["script"]["setup"].as_str().unwrap();
        assert!(setup.contains(in_setup), "{id}: {setup}");
    }
}

#[test]
fn a_restart_wakes_the_bots_and_charges_no_clock() {
    let mut bench = Bench::new("negyes --bots 1 --clock 5", 1);
    bench.say(1, "1").let_bots_move();
    let mut restarted = bench.wait(MINUTE).say(1, "4").wait(MINUTE).restarted();
    restarted.wait(MINUTE / 60).let_bots_move();
    restarted.enter(1).unwrap();
    let state = restarted.look(1);
    assert_eq!((&state["seq"], &state["clocks"][0]), (&json!(4), &json!(240_000)));
    assert!(state["clocks"][1].as_u64() > Some(299_000));
}

#[test]
fn what_cannot_be_stored_has_not_happened() {
    let mut bench = Bench::new("zsir", 2);
    for (person, line) in [(1, "1"), (2, "/draw"), (2, "feladom"), (1, "újra"), (2, "újra"), (2, "1"), (2, "/leave")]
    {
        let before = [1, 2].map(|person| bench.look(person));
        bench.is_disk_full = true;
        assert_eq!(bench.try_line(person, line), Err(ErrorCode::NotStored), "{line}");
        assert_eq!([1, 2].map(|person| bench.look(person)), before, "{line}");
        bench.is_disk_full = false;
        let mut restarted = bench.say(person, line).restarted();
        restarted.enter(1).unwrap();
        assert_eq!(without_presence(restarted.look(1)), without_presence(bench.look(1)), "{line}");
    }
}

#[test]
fn a_bot_tries_again_after_a_failed_write() {
    let mut bench = Bench::new("negyes --bots 1", 1);
    bench.say(1, "4").is_disk_full = true;
    bench.let_bots_move();
    bench.is_disk_full = false;
    bench.wait(MINUTE).let_bots_move();
    assert_eq!(bench.look(1)["seq"], 2);
}

#[test]
fn a_record_replays_and_holds_the_seed_whose_hash_was_shown() {
    let mut bench = Bench::new("zsir", 2);
    let (start, second) = (bench.look(1), bench.say(1, "1").look(2));
    assert!(second.get("seed").is_none());
    let end = bench.say(2, "feladom").look(1);
    let (record, game) = (&bench.records[0], liget_games::find("zsir").unwrap());
    let shown = record.in_lang(Lang::En);
    assert_eq!((json!(shown.seed), json!(shown.seed_hash)), (end["seed"].clone(), start["seed_hash"].clone()));
    assert!(shown.moves.len() == 2 && !shown.moves[0].events.is_empty());
    assert_eq!(as_json(&record.position(game, 1, Some(Seat::SECOND)).unwrap())["view"], second["view"]);
}

#[test]
fn a_game_that_was_stored_without_the_marks_replays_as_it_was_played() {
    let look = |bench: &Bench, mark: &str| {
        let mut stored = bench.restarted();
        let (base, _) = stored.stored.as_mut().unwrap();
        *base = base.replace(mark, "unknown");
        let mut restarted = stored.restarted();
        restarted.enter(1).unwrap();
        restarted.look(1)
    };
    let mut undone = Bench::under_way("--clock 1+30");
    undone.say(1, "4").say(2, "4").say(1, "/undo").say(2, "/undo");
    assert_eq!(look(&undone, "undo_takes_increments")["clocks"], json!([90_000, 90_000]));

    let mut begun = Bench::new("negyes --clock 1+5", 2);
    assert_eq!(look(begun.wait(MINUTE / 2).say(1, "4"), "grace")["clocks"], json!([35_000, 60_000]));

    let mut flagged = Bench::new("sakk --clock 1 --fen 7k/8/b7/8/8/8/R7/6K1_w_-_-_0_1", 2);
    flagged.say(1, "Kh1").say(2, "Kg8");
    assert_eq!(flagged.wait(MINUTE).look(1)["result"]["winners"], json!([]));
    assert_eq!(look(&flagged, "flag_needs_mate")["result"]["winners"], json!([2]));
}

#[test]
fn a_record_whose_narration_is_damaged_is_refused() {
    let mut bench = Bench::under_way("");
    let mut stored: Value = serde_json::from_str(&bench.say(1, "/resign").records[0].to_json()).unwrap();
    assert_eq!(Record::from_json(&stored.to_string()).unwrap().in_lang(Lang::En).moves.len(), 3);
    stored["narration"][1] = json!("no list");
    assert!(Record::from_json(&stored.to_string()).is_err());
}
