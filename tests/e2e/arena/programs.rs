//! Other people's programs, well and badly behaved.

use std::process::Command;

use super::{Arena, ending_in, tally};
use crate::support::{Program, Server};

/// So that no busy machine makes a sound program late.
const UNHURRIED: &str = "--move-ms 30000";

#[test]
#[ignore = "needs python3"]
fn the_starter_plays_in_the_arena() {
    let arena = Arena::new();
    for game in ["negyes", "kopapirollo", "zsir --players 4"] {
        let (table, told) = arena.run(&format!("{game} --games 2 {UNHURRIED}"), &["cmd:python3 bot.py", "random"]);
        let [wins, draws, losses, forfeits] = tally(&table[0]);
        assert_eq!((wins + draws + losses, forfeits), (2, 0), "{game}: {told}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_starter_plays_in_a_hall() {
    let (arena, mut hall) = (Arena::new(), Server::hall());
    let mut anna = Program::named(hall.port("telnet"), "Anna");
    let mut starter = Command::new("python3");
    starter.arg(arena.path("bot.py")).arg(format!("127.0.0.1:{}", hall.port("telnet")));
    starter.arg(format!("/join {}", anna.open("nim --rows 1,1,1")));
    let mut starter = Server::start(starter);
    for seq in [0, 2] {
        anna.reach("phase", "playing");
        let only_choice = anna.reach("seq", seq)["legal"][0].as_str().unwrap().to_owned();
        anna.send(&only_choice);
    }
    assert_eq!(anna.reach("phase", "over")["result"]["winners"][0], 2);
    starter.exits_cleanly();
}

#[test]
#[ignore = "needs python3"]
fn a_program_is_answered_as_in_a_hall() {
    let (table, told) =
        Arena::new().run(&format!("negyes --games 1 {UNHURRIED}"), &["cmd:python3 player.py test", "random"]);
    assert_eq!(table[0]["forfeits"], 0, "{told}");
}

#[test]
#[ignore = "needs python3"]
fn a_program_may_leave_out_its_hello() {
    let (table, told) =
        Arena::new().run(&format!("nim --games 4 {UNHURRIED}"), &["cmd:python3 player.py sulk", "random"]);
    assert_eq!(table[0]["forfeits"], 0, "{told}");
}

#[test]
#[ignore = "needs python3"]
fn a_fault_forfeits_with_its_reason_and_the_end_of_stderr() {
    for (habit, time, reason) in [
        ("crash", UNHURRIED, "it ended (exit status: 3)"),
        ("stall", "--move-ms 1", "it gave no answer in 1001 ms"),
        ("flood", UNHURRIED, "it wrote 10000 lines and no answer"),
        ("ramble", UNHURRIED, "it wrote a line of over 8192 bytes"),
        ("chatter", UNHURRIED, "it wrote \"thinking...\", which is no message"),
        ("cheat", UNHURRIED, "it played \"/hint\": the arena takes no commands"),
        ("blunder", UNHURRIED, "it played \"9\": "),
    ] {
        let (arena, player) = (Arena::new(), format!("Anna=cmd:python3 player.py {habit}"));
        let (table, told) = arena.run(&format!("negyes --games 1 --records games {time}"), &["random", &player]);
        assert_eq!([tally(&table[0]), tally(&table[1])], [[1, 0, 0, 0], [0, 0, 1, 1]]);
        for report in [told, arena.replay("games 1")] {
            assert!(report.contains(&format!("Anna forfeits, as {reason}")), "{report}");
            assert!(report.ends_with(&format!("  | note 999\n  | [2Jabout to {habit}\n")), "{report}");
            assert!(!report.contains("note 980"));
        }
    }
}

#[cfg(target_os = "linux")]
mod processes {
    use std::path::Path;

    use super::*;
    use crate::support::eventually;

    #[track_caller]
    fn assert_all_have_ended(arena: &Arena, count: usize) {
        let ids = arena.read("ids");
        assert_eq!(ids.split_whitespace().count(), count);
        assert!(ids.split_whitespace().all(|id| !Path::new("/proc").join(id).exists()), "{ids}");
    }

    #[test]
    #[ignore = "needs python3"]
    fn none_outlives_the_run() {
        for (habit, forfeits) in [("behave", 0), ("crash", 2)] {
            let (arena, player) = (Arena::new(), format!("cmd:python3 player.py {habit} ids"));
            let (table, told) = arena.run(&format!("negyes --games 2 {UNHURRIED}"), &[&player, "random"]);
            assert!(table[0]["forfeits"] == forfeits && told.contains("(exit status: 3)") == (forfeits > 0), "{told}");
            assert_all_have_ended(&arena, 6);
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn none_outlives_a_signal_and_unfinished_games_do_not_count() {
        for signal in ["INT", "TERM"] {
            let (arena, words) = (Arena::new(), "negyes --jobs 2 --move-ms 600000 --records games");
            let mut run = Server::start(arena.command(words, &["cmd:python3 player.py stall ids", "random"]));
            eventually("both games are on", || arena.read("ids").lines().count() == 2);
            run.signal(signal);
            run.exits_cleanly();
            assert_all_have_ended(&arena, 6);
            assert!(arena.games("games").is_empty());
        }
    }
}

fn scripted(kind: &str, log: &str, script: &str) -> String {
    format!("{kind}:python3 scripted.py {log} {script}")
}

fn engine(log: &str, moves: &[&str]) -> String {
    let options = "option name Skill Level type spin default 9 min 0 max 20|option name Clear Hash type button";
    let reply = |chosen| format!(" 'go=info string bestmove a1a1|joho  bestmove\t{chosen} ponder a2a3'");
    let replies: String = moves.iter().map(reply).collect();
    scripted("uci", log, &format!("'uci=id name Script||{options}|uciok' isready=readyok{replies}"))
}

#[test]
#[ignore = "needs python3"]
fn uci_engines_hear_the_protocol_in_order() {
    let (arena, white, black) = (Arena::new(), engine("white", &["f2f3", "g2g4"]), engine("black", &["e7e5", "d8h4"]));
    let mut command = arena.command(&format!("sakk --games 1 --records games {UNHURRIED}"), &[&white, &black]);
    ending_in(0, command.args(["--uci-option", "skill level=3", "--uci-option", "Clear Hash="]));
    assert_eq!(
        arena.read("white"),
        "uci\nsetoption name Skill Level value 3\nsetoption name Clear Hash\nisready\nucinewgame\nisready\n\
         position startpos\ngo movetime 30000\nposition startpos moves f2f3 e7e5\ngo movetime 30000\nquit\n"
    );
    assert!(arena.replay("games 1").contains("Checkmate"));
}

#[test]
#[ignore = "needs python3"]
fn uci_engines_castle_and_promote_from_a_position() {
    let (arena, fen) = (Arena::new(), "4k3/8/8/8/8/8/p7/4K2R w K - 0 1");
    let (white, black) = (engine("white", &["e1g1", "0000"]), engine("black", &["a2a1n"]));
    let mut command = arena.command(&format!("sakk --games 1 {UNHURRIED}"), &[&white, &black]);
    assert!(ending_in(0, command.args(["--fen", fen])).1.contains("it played \"0000\""));
    assert!(arena.read("white").contains(&format!("position fen {fen} moves e1g1 a2a1n\n")));
}

#[test]
#[ignore = "needs python3"]
fn a_uci_option_that_would_be_ignored_forfeits() {
    for (option, reason) in [("Skill=3", "it has no option \"Skill\""), ("Skill Level=21", "runs from 0 to 20")] {
        let arena = Arena::new();
        let mut command = arena.command("sakk --games 1", &[&engine("log", &[]), "random"]);
        assert!(ending_in(0, command.args(["--uci-option", option])).1.contains(reason));
    }
}

#[test]
#[ignore = "needs stockfish"]
fn stockfish_beats_random_play() {
    let words = "sakk --games 2 --move-ms 10 --seed 1 --uci-option Hash=1";
    let (table, told) = Arena::new().run(words, &["uci:/usr/games/stockfish", "random"]);
    assert_eq!(tally(&table[0]), [2, 0, 0, 0], "{told}");
}

#[test]
#[ignore = "needs python3"]
fn gomocup_brains_hear_the_protocol_in_order() {
    let crosses = "'START=MESSAGE hi|OK' 'BEGIN=DEBUG x||0,1' 'TURN=SUGGEST 1,1' PLAY=1,1 TURN=2,1 TURN=3,1 TURN=4,1";
    let noughts = "'START=OK - everything is good' TURN=0,6 TURN=1,6 TURN=2,6 TURN=3,6";
    let (arena, crosses, noughts) =
        (Arena::new(), scripted("gomocup", "x", crosses), scripted("gomocup", "o", noughts));
    let (table, told) =
        arena.run(&format!("amoba --size 7 --games 1 --records games {UNHURRIED}"), &[&crosses, &noughts]);
    assert_eq!([tally(&table[0]), tally(&table[1])], [[1, 0, 0, 0], [0, 0, 1, 0]], "{told}");
    assert_eq!(
        arena.read("x").replace("INFO time_left 2147483647\r\n", "+").replace("\r\n", "|"),
        "START 7|INFO timeout_turn 30000|INFO timeout_match 0|INFO max_memory 0|INFO game_type 1|INFO rule 0|\
         +BEGIN|+TURN 0,6|PLAY 1,1|+TURN 1,6|+TURN 2,6|+TURN 3,6|END|"
    );
    assert!(!arena.read("o").contains("BEGIN"));
    assert_eq!(arena.games("games")[0]["record"]["script"]["log"][0]["line"], "2,1");
}

#[test]
#[ignore = "needs python3"]
fn a_brain_is_shown_an_opening_and_is_restarted_if_it_is_kept_alive() {
    let (arena, words) = (Arena::new(), "amoba --size 7 --openings 3 --games 2 --jobs 1 --seed 1 --keep-alive");
    let idle = ["x", "o"].map(|log| scripted("gomocup", log, "START=OK RESTART=OK DONE=9,9"));
    arena.run(&format!("{words} --records games {UNHURRIED}"), &[&idle[0], &idle[1]]);
    let log = &arena.games("games")[0]["record"]["script"]["log"];
    let mark = |(step, side): (usize, u8)| {
        let square =
            Vec::from_iter(log[step]["line"].as_str().unwrap().split(',').map(|it| it.parse::<u8>().unwrap() - 1));
        format!("{},{},{side}\r\n", square[1], square[0])
    };
    let board = format!("BOARD\r\n{}DONE\r\n", String::from_iter([(0, 2), (1, 1), (2, 2)].map(mark)));
    assert!(arena.read("o").contains(&board) && arena.read("x").contains(&board), "{}", arena.read("o"));

    let winner = scripted("gomocup", "kept", "START=OK RESTART=OK BEGIN=0,0 TURN=0,0");
    let loser = scripted("gomocup", "lost", "START=OK BEGIN=1,1 TURN=99,99");
    arena.run(&format!("amoba --games 2 --jobs 1 --keep-alive {UNHURRIED}"), &[&winner, &loser]);
    assert_eq!(["kept", "lost"].map(|log| arena.read(log).matches("RESTART").count()), [1, 0]);
}

#[test]
#[ignore = "needs python3"]
fn a_brain_that_cannot_play_forfeits() {
    for (script, reason) in [
        ("'START=ERROR only 20'", "it said \"ERROR only 20\""),
        ("START=OK BEGIN=centre", "\"centre\", which is no square"),
        ("START=OK BEGIN=15,-1", "it played \"0,16\""),
    ] {
        let (table, told) = Arena::new().run("amoba --games 1", &[&scripted("gomocup", "log", script), "random"]);
        assert!(table[0]["forfeits"] == 1 && told.contains(reason), "{told}");
    }
}
