//! Reviews of finished games, and playing on from them.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::records::fetch;
use crate::support::{PATIENCE, Program, Server, Terminal, pair, within};

/// Plays the lines in turn, and returns the table's code.
fn play(server: &mut Server, game: &str, lines: &str) -> String {
    let (first, second, code) = pair(server.port("telnet"), game);
    let mut players = [first, second];
    for (seq, line) in lines.split(' ').enumerate() {
        let to_move = players[0].reach("seq", seq)["to_move"][0].as_u64().unwrap();
        players[to_move as usize - 1].reach("seq", seq);
        players[to_move as usize - 1].play(line);
    }
    players[0].reach("phase", "over");
    code
}

fn review(server: &mut Server, code: &str) -> Value {
    let path = format!("/api/matches/{code}/review");
    // At the lowest priority, it gets a hundredth of a core while other tests keep all of them busy.
    within(10 * PATIENCE, "the review is made", || !fetch(server, &path)["review"].is_null());
    fetch(server, &path)["review"].take()
}

/// Each one's step, what it has thrown away, and whether that is proved.
fn mistakes(review: &Value) -> Value {
    review["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["step"], it["squandered"], it["proved"]]))
        .collect()
}

#[test]
fn a_review_marks_each_thrown_away_win_and_is_kept() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "");
    let code = play(&mut server, "nim --rows 1,3", "2,1 2,1 1,1 2,1");
    let made = review(&mut server, &code);
    assert_eq!(mistakes(&made), json!([[1, "win", true], [2, "win", true]]));
    assert_eq!([&made["mistakes"][0]["better"], &made["mistakes"][1]["better"]], ["2,3", "2,2"]);
    assert_eq!(
        Vec::from_iter(made["points"].as_array().unwrap().iter().map(|it| &it["percent"])),
        [100, 0, 100, 100, 100]
    );
    let better = fetch(&mut server, &format!("/api/matches/{code}/positions/0?then=2,3"));
    assert_eq!(better["view"]["heaps"], json!([1, 0]));
    for line in ["9,9", "/undo"] {
        assert_eq!(server.get(&format!("/api/matches/{code}/positions/0?then={line}"), "").0 / 100, 4);
    }
    drop(server);
    assert_eq!(fetch(&mut Server::hall_in(data.path(), ""), &format!("/api/matches/{code}/review"))["review"], made);
}

#[test]
fn each_game_finds_its_plain_blunder_and_proves_no_more_than_it_knows() {
    let mut server = Server::hall();
    for (game, lines, step, better) in [
        ("sakk", "f2f3 e7e5 g2g4 d8h4", 3, None),
        ("amoba", "8,8 1,1 8,9 1,15 8,10 15,1 8,11 8,12 8,7", 0, None),
        ("kupac --stones 1", "1,1 2,1 3,1", 0, None),
        ("negyes", "4 1 4 1 4 1 7 1", 7, Some("4")),
        ("sakk --fen \"6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w - - 0 1\"", "d1d7 a2a1 d7d1 a1d1", 1, Some("Rd8#")),
    ] {
        let code = play(&mut server, game, lines);
        let review = review(&mut server, &code);
        let (points, found) = (review["points"].as_array().unwrap(), review["mistakes"].as_array().unwrap());
        assert!(points.len() == lines.split(' ').count() + 1 && points.last().unwrap()["proved"] == true);
        assert!(points.iter().all(|it| it["proved"] == false || it["percent"].as_u64().unwrap() % 50 == 0), "{review}");
        let blunder = found.iter().find(|it| step == 0 || it["step"] == step);
        assert_eq!(blunder.is_some(), !game.starts_with("kupac"), "{review}");
        assert!(blunder.is_none_or(
            |it| it["proved"] == better.is_some() && better.is_none_or(|better| it["better_text"] == better)
        ));
    }
}

#[test]
fn a_pgn_carries_the_marks_if_it_is_asked_to() {
    let mut server = Server::hall();
    let code = play(&mut server, "sakk", "f2f3 e7e5 g2g4 d8h4");
    review(&mut server, &code);
    let [plain, marked] =
        ["", "&marks=true"].map(|it| server.get(&format!("/api/matches/{code}/export?lang=en{it}"), "").2);
    assert!(plain.contains("2. g4 Qh4#") && !plain.contains('$'), "{plain}");
    let marked = marked.replace('\n', " ");
    assert!(marked.contains("2. g4 $2 {It loses by force.") && marked.contains("} 2... Qh4#"), "{marked}");
}

#[test]
fn a_terminal_gets_the_review_and_plays_on_from_a_mistake() {
    let data = TempDir::new().unwrap();
    let mut server = Server::hall_in(data.path(), "--lang en");
    let code = play(&mut server, "nim --rows 1,3 --clock 5+0", "2,1 2,1 1,1 2,1");
    let mut terminal = Terminal::connect(server.port("telnet"));
    terminal.ask("Cili", "Cili");
    let words = terminal.ask(&format!("/review {}", code.to_lowercase()), &format!("/playon {code} #1 1"));
    assert!(
        words.contains("Step 2, Béla: 2,1? It turned a win into a loss (proved). The winning move: 2,2")
            && words.contains("│─??──"),
        "{words}"
    );

    let mut cili = Program::named(server.port("telnet"), "Dani");
    for (line, code) in [(format!("/playon {code} 4"), "illegal_move"), (format!("/playon {code}"), "bad_syntax")] {
        assert_eq!(cili.refused(&line), code);
    }
    assert_eq!(cili.refused(&format!("/playon {code} 1 900")), "bad_syntax");
    cili.send(&format!("/playon {code} #1 1 3"));
    let state = cili.reach("phase", "playing");
    assert_eq!([&state["seat"], &state["view"]["heaps"], &state["clocks"]], [&json!(2), &json!([1, 2]), &Value::Null]);
    drop(server);
    let mut server = Server::hall_in(data.path(), "--lang en");
    let mut cili = Program::connect(server.port("telnet"), json!({ "token": cili.welcome["token"] }));
    cili.reach("phase", "playing");
    cili.play("2,2");
    let state = cili.reach("phase", "over");
    assert_eq!(state["result"]["winners"], json!([2]));
    let record = fetch(&mut server, &format!("/api/matches/{}", state["table"].as_str().unwrap()));
    assert_eq!(record["moves"].as_array().unwrap().iter().filter(|it| it["events"] != json!([])).count(), 3);
}

#[test]
fn a_game_with_secrets_has_no_review() {
    let mut server = Server::hall();
    let code = play(&mut server, "zsir", "feladom");
    assert_eq!(fetch(&mut server, &format!("/api/matches/{code}"))["reviewable"], false);
    assert_eq!(server.get(&format!("/api/matches/{code}/review"), "").0, 404);
    assert_eq!(Program::named(server.port("telnet"), "Cili").refused(&format!("/playon {code} 0")), "not_found");
}

#[test]
fn a_first_repetition_is_no_draw_and_no_mistake() {
    let mut server = Server::hall();
    let game = "sakk --fen \"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"";
    let code = play(&mut server, game, "g1f3 g8f6 f3g1 e7e5 feladom");
    assert_eq!(mistakes(&review(&mut server, &code)), json!([]));
}
