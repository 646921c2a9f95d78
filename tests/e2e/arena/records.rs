//! What `--records` keeps, for resuming and for `liget replay`.

use std::fs;

use serde_json::{Value, json};

use super::{Arena, ending_in, tally};
use crate::support::{Server, eventually};

const PAIR: &[&str] = &["Anna=random", "Béla=random"];

#[test]
fn seats_alternate_and_each_deal_is_played_from_both_sides() {
    let arena = Arena::new();
    arena.run("zsir --games 4 --seed 1 --records games", PAIR);
    let seats: Value = arena.games("games").iter().map(|entry| entry["game"]["seats"].clone()).collect();
    assert_eq!(seats, json!([[0, 1], [1, 0], [0, 1], [1, 0]]));
    let [first, second, third, fourth] = [1, 2, 3, 4].map(|number| {
        let replay = arena.replay(&format!("games {number} --seat 1"));
        replay.lines().skip_while(|line| !line.contains("Your hand")).take(5).collect::<String>()
    });
    assert!(first == second && third == fourth && first != third, "{first}\n{second}\n{third}");
}

#[test]
fn a_game_is_listed_and_replayed() {
    let arena = Arena::new();
    arena.run("nim --rows 2 --games 2 --records games", &["Anna=bot:3", "Béla=bot:3"]);
    assert_eq!(arena.replay("games"), "   1     2 moves  Anna  1–0  Béla\n   2     2 moves  Béla  1–0  Anna\n");
    let replay = arena.replay("games 2");
    assert!(replay.starts_with("Seat 1: Béla\nSeat 2: Anna\n") && replay.contains("Béla wins"), "{replay}");
    assert!(ending_in(1, &mut arena.liget("replay games 3")).1.contains("games has no game 3"));
    assert!(ending_in(2, &mut arena.liget("replay games 1 --seat 3")).1.contains("2 seats"));
}

#[test]
fn a_killed_run_resumes_and_ends_as_it_would_have() {
    let arena = Arena::new();
    let killed = Server::start(arena.command("nim --games 1000000 --records games", PAIR));
    eventually("games are recorded", || arena.read("games").lines().count() > 5);
    assert!(ending_in(1, &mut arena.command("nim --records games", PAIR)).1.contains("another arena is writing"));
    drop(killed);
    let kept = arena.read("games");
    fs::write(arena.path("games"), &kept.as_bytes()[..kept.len() - 9]).unwrap();

    let seed = kept.lines().next().unwrap().parse::<Value>().unwrap()["terms"]["seed"].take();
    let games = kept.lines().count() + 300;
    let (resumed, told) = arena.run(&format!("nim --games {games} --records games"), PAIR);
    assert!(told.contains(&format!("--seed {seed}; {} played already", kept.lines().count() - 2)), "{told}");
    let (straight, _) = arena.run(&format!("nim --games {games} --seed {seed} --records straight --jobs 1"), PAIR);
    assert!(resumed == straight && arena.games("games") == arena.games("straight"));
    assert_eq!(tally(&arena.run("nim --games 3 --records games", PAIR).0[0]).iter().sum::<u64>(), 3);
}

#[test]
fn a_file_of_anything_else_is_left_as_it_is() {
    let arena = Arena::new();
    ending_in(1, &mut arena.command("zsir --records games", &["random", "cmd:./mistyped"]));
    arena.run("zsir --games 2 --seed 1 --records games", PAIR);
    fs::write(arena.path("damaged"), arena.read("games").replace("\"seats\":[1,0]", "\"seats\":[7,0]")).unwrap();
    fs::write(arena.path("edited"), arena.read("games").replace("\"players\":2", "\"players\":0")).unwrap();
    fs::write(arena.path("twice"), arena.read("games") + arena.read("games").split_once('\n').unwrap().1).unwrap();
    for (file, words, cause) in [
        ("games", "zsir --seed 2", "another tournament, with seed 1"),
        ("games", "zsir --move-ms 7", "with move_ms 100"),
        ("games", "zsir --deck piros-asz", "fixed chance"),
        ("bot.py", "zsir", "bot.py:1: this is no arena record"),
        ("edited", "zsir", "edited:2: the game's record has been changed"),
        ("twice", "zsir", "is in the file twice"),
        ("damaged", "zsir", "players are not the tournament's"),
    ] {
        let before = arena.read(file);
        let (_, told) = ending_in(1, &mut arena.command(&format!("{words} --records {file}"), PAIR));
        assert!(told.contains(cause) && arena.read(file) == before, "{words}: {told}");
    }
}
