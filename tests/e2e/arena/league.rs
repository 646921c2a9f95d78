//! Leagues, programs that are kept alive, openings and pages.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;

use super::{Arena, ending_in, tally};

const LEAGUE: &str = "nim --league league --games 4 --move-ms 30000";

/// The starter, which notes each of its starts outside the league.
fn counted(name: &str) -> String {
    format!("sh -c 'echo {name} >>../../starts; exec python3 bot.py'")
}

fn games_of(standing: &Value) -> u64 {
    tally(standing)[..3].iter().sum()
}

#[test]
#[ignore = "needs python3"]
fn a_league_plays_only_what_is_new_or_changed() {
    let arena = Arena::new();
    let run = || {
        fs::write(arena.path("starts"), "").unwrap();
        let (table, told) = arena.run(LEAGUE, &["bot:1"]);
        (["b", "c", "a"].map(|name| arena.read("starts").matches(name).count()), table, told)
    };
    ["b", "c"].iter().for_each(|name| arena.enter(name, counted(name)));
    let (starts, first, _) = run();
    assert_eq!(starts, [8, 8, 0]);
    fs::create_dir(arena.path("league/b/__pycache__")).unwrap();
    let (starts, again, _) = run();
    assert_eq!((starts, again), ([0, 0, 0], first));

    let record_of_first_game = arena.games("league/nim.jsonl")[0]["record"].clone();
    arena.enter("a", counted("a"));
    let (starts, table, _) = run();
    assert_eq!((starts, games_of(&table[0])), ([4, 4, 12], 12));
    assert_eq!(arena.games("league/nim.jsonl")[1]["record"], record_of_first_game);

    fs::write(arena.path("league/c/bot.py"), arena.read("bot.py") + "# mended\n").unwrap();
    let (starts, _, told) = run();
    assert!(starts == [4, 12, 4] && told.contains("Dropped 12 games"), "{starts:?} {told}");
    fs::remove_dir_all(arena.path("league/b")).unwrap();
    let (starts, table, _) = run();
    assert_eq!((starts, games_of(&table[2]), &table[2]["name"]), ([0, 0, 0], 8, &Value::from("c")));
    let (_, told) = ending_in(1, &mut arena.command(LEAGUE, &["bot:2"]));
    assert!(told.contains("with players bot:1, a, c"), "{told}");
    assert_eq!(["", ".bak"].map(|end| arena.replay(&format!("league/nim.jsonl{end}")).lines().count()), [12, 24]);
}

#[test]
#[ignore = "needs python3"]
fn an_entry_that_cannot_start_forfeits_and_each_error_is_shown_once() {
    let arena = Arena::new();
    arena.enter("absent", "./nothing");
    arena.enter("crashing", "python3 -c 'raise KeyError(7)'");
    arena.enter("engine", "uci:stockfish");
    arena.enter("wordy", "cd src\npython3 bot.py");
    fs::create_dir(arena.path("league/empty")).unwrap();
    fs::write(arena.path("league/late.zip"), "").unwrap();
    let (table, told) = arena.run(LEAGUE, &["random"]);
    let tallies = [0, 1, 2, 3].map(|place| tally(&table[place]));
    assert_eq!(tallies, [[20, 0, 0, 0], [0, 0, 20, 20], [16, 0, 4, 4], [0, 0, 20, 20]]);
    for cause in ["start \"./nothing\"", "KeyError: 7", "only play sakk", "has 2 lines", "no file named", "late.zip"] {
        assert_eq!(told.matches(cause).count(), 1, "{cause}: {told}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_command_is_read_as_people_save_it() {
    let arena = Arena::new();
    arena.enter("marked", "\u{feff}# My bot\r\n\r\n  cmd:python3 bot.py \r\n");
    arena.enter("wide", Vec::from_iter("\u{feff}python3 bot.py\r\n".encode_utf16().flat_map(u16::to_le_bytes)));
    fs::rename(arena.path("league/wide/command"), arena.path("league/wide/Command.txt")).unwrap();
    let (table, told) = arena.run(LEAGUE, &[]);
    assert_eq!([tally(&table[0])[3], tally(&table[1])[3], games_of(&table[0])], [0, 0, 4], "{told}");
}

#[test]
#[ignore = "needs python3"]
fn a_program_is_kept_alive_unless_it_leaves_after_a_game() {
    let arena = Arena::new();
    ["a", "b"].iter().for_each(|name| arena.enter(name, counted(name)));
    fs::write(arena.path("league/b/bot.py"), arena.read("bot.py").replace("is_in_hall=False", "is_in_hall=True"))
        .unwrap();
    let (table, told) = arena.run("nim --league league --games 10 --jobs 1 --move-ms 30000 --keep-alive", &[]);
    assert_eq!([tally(&table[0])[3], tally(&table[1])[3], games_of(&table[0])], [0, 0, 10], "{told}");
    assert_eq!(["a", "b"].map(|name| arena.read("starts").matches(name).count()), [1, 10]);
}

#[test]
fn each_opening_is_played_from_both_sides() {
    let arena = Arena::new();
    arena.run("negyes --openings 6 --games 8 --seed 1 --move-ms 1 --records games", &["bot:1", "random"]);
    let opening =
        |game: &Value| Vec::from_iter((0..6).map(|step| game["record"]["script"]["log"][step]["line"].to_string()));
    let openings = Vec::from_iter(arena.games("games").iter().map(opening));
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]) && HashSet::<_>::from_iter(&openings).len() == 4);

    let (_, told) =
        ending_in(1, &mut arena.command("negyes --games 8 --move-ms 1 --records games", &["bot:1", "random"]));
    assert!(told.contains("with openings 6"), "{told}");
    let (_, told) = ending_in(1, &mut arena.command("szolanc --openings 2", &["bot:1", "random"]));
    assert!(told.contains("cannot be listed"), "{told}");
    // An opening leaves the last move to the players.
    assert_eq!(games_of(&arena.run("nim --openings 1000 --games 2", &["bot:1", "random"]).0[0]), 2);
}

#[test]
fn pages_hold_every_game_and_names_stay_text() {
    let arena = Arena::new();
    arena.run("negyes --games 3 --move-ms 1 --html pages", &["<script>&=bot:1", "random"]);
    let (index, game) = (arena.read("pages/index.html"), arena.read("pages/game-3.html"));
    assert!(index.contains("&lt;script&gt;&amp;") && index.matches("href=\"game-").count() == 3, "{index}");
    assert!(
        game.matches("<pre>").count() > 7 && !(index + &game).contains("<script>") && !game.contains('\x1b'),
        "{game}"
    );
    assert_eq!(fs::read_dir(arena.path("pages")).unwrap().count(), 6);
    arena.run("negyes --games 1 --move-ms 1 --html pages", &["bot:1", "random"]);
    assert_eq!(fs::read_dir(arena.path("pages")).unwrap().count(), 4);
    let (_, told) = ending_in(1, &mut arena.command("negyes --league .", &["bot:1"]));
    assert!(told.contains("has no subfolders"), "{told}");
}
