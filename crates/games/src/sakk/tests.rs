use std::time::Duration;

use cozy_chess::Board;
use cozy_chess::util::{display_san_move, display_uci_move, parse_uci_move};
use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Effort, Forfeit, Game, Level, Line, Seat, Seed, Strength};

use super::moves::Rules;
use super::{Sakk, View, fen, notation};
use crate::testkit::{Trial, playthrough};

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

fn after(options: &str, moves: &str) -> Trial<Sakk> {
    let mut trial = Trial::new(options);
    trial.take_turns(moves.split_whitespace());
    trial
}

fn from(fen: &str, moves: &str) -> Trial<Sakk> {
    after(&format!("--fen \"{fen}\""), moves)
}

fn ending(trial: &Trial<Sakk>) -> String {
    trial.referee.status().outcome().expect("the game is over").reason.to_string()
}

#[test]
fn moves_and_their_names_agree_with_the_library() {
    let mut chance = Chance::new(Seed::from_number(1));
    for start in [fen::USUAL, CASTLES, "r3k2r/pPp2ppp/2n2n2/3pP3/1b4q1/2N2N2/PpP2PPP/R2QK2R w KQkq d6 0 9"].repeat(2) {
        let (mut position, mut board) = (fen::opening(start, Rules::Full).unwrap(), start.parse::<Board>().unwrap());
        for _ in 0..80 {
            let mut expected = Vec::new();
            board.generate_moves(|moves| {
                expected.extend(moves.into_iter().map(|mv| display_uci_move(&board, mv).to_string()));
                false
            });
            let moves: Vec<_> = Rules::Full.moves(&position).collect();
            assert!(moves.len() == expected.len() && moves.iter().all(|mv| expected.contains(&mv.to_string())));
            let Some(&mv) = chance.pick(&moves) else { break };
            let theirs = parse_uci_move(&board, &mv.to_string()).unwrap();
            let san = notation::san(Rules::Full, &position, mv);
            assert_eq!(san, display_san_move(&board, theirs).to_string(), "{position}");
            assert_eq!(notation::read(Rules::Full, &position, &Line::new(&san)).unwrap(), mv);
            board.play(theirs);
            position = Rules::Full.after(&position, mv);
        }
    }
}

#[test]
fn a_move_has_many_spellings() {
    let read = |fen: &str, line: &str| Sakk::parse(&from(fen, "").view(1), &Line::new(line)).unwrap().to_string();
    for line in ["e2e4", "E2E4", "e2-e4", "e2 e4", "e,2;e,4", "(E, 2; E, 4)", "e4", "(e4)", "e4!"] {
        assert_eq!(read(fen::USUAL, line), "e2e4", "{line}");
    }
    assert_eq!(["Nc3", "Nb1-c3", "N1c3", "B1c3"].map(|line| read(fen::USUAL, line)), ["b1c3"; 4]);
    assert_eq!(["O-O", "0-0", "o-o-o"].map(|line| read(CASTLES, line)), ["e1g1", "e1g1", "e1c1"]);
    let promoting = "7k/4P3/8/8/8/2n5/1P6/4B2K w - -";
    assert_eq!(["e7e8", "e8", "e,7;e,8", "e8=Q+"].map(|line| read(promoting, line)), ["e7e8q"; 4]);
    assert_eq!(["e7e8N", "e8=N", "e8N"].map(|line| read(promoting, line)), ["e7e8n"; 3]);
    assert_eq!(["bxc3", "Bxc3", "B1c3"].map(|line| read(promoting, line)), ["b2c3", "e1c3", "e1c3"]);
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = after("", "");
    assert_eq!(["nf3", "NF3", "Hf3", "e2e", "4", "é4é"].map(|line| trial.refused(1, line)), [BadSyntax; 6]);
    assert_eq!(["e2e9", "i2i4", "e,2;e,10", "e9", "Nf4", "e2e4q"].map(|line| trial.refused(1, line)), [IllegalMove; 6]);
    assert_eq!(trial.refused(2, "e5"), NotYourTurn);
}

#[test]
fn errors_say_why() {
    for (fen, line, cause) in [
        (fen::USUAL, "e3e4", "no piece on e3"),
        (fen::USUAL, "e7e5", "opponent's"),
        (fen::USUAL, "a1a2", "own piece"),
        (fen::USUAL, "a1a4", "a2 is in the way"),
        (fen::USUAL, "e2d3", "only to capture"),
        (fen::USUAL, "O-O", "must be empty"),
        ("4k3/8/8/3p4/4P3/8/8/4K3 w - -", "d5", "no such pawn"),
        ("4r2k/8/8/8/8/8/4N3/4K3 w - -", "Nc3", "pinned"),
        ("4r2k/8/8/8/8/8/P7/4K3 w - -", "a3", "still be in check"),
        ("3r3k/8/8/8/8/8/8/4K3 w - -", "Kd1", "in check on d1"),
        ("k3r3/8/8/8/8/8/8/4K2R w K -", "O-O", "out of check"),
        ("k4r2/8/8/8/8/8/8/4K2R w K -", "O-O", "f1 is attacked"),
        ("4k3/8/8/3b4/8/8/P7/4K2R b K -", "Bxh1 e1g1", "no longer castle"),
        ("k7/8/8/8/8/8/4K3/1R5R w - -", "Rd1", "b1d1, h1d1"),
        ("7k/P7/8/8/8/8/8/K7 w - -", "a7a8k", "is promoted"),
    ] {
        let (before, line) = line.rsplit_once(' ').unwrap_or(("", line));
        let why = from(fen, before).refusal(1, line).to_string();
        assert!(why.contains(cause), "{line}: {why}");
    }
}

#[test]
fn the_game_ends_by_itself() {
    assert_eq!(after("", "f3 e5 g4 Qh4").winners(), Some(vec![2]));
    assert!(ending(&from("7k/8/8/6Q1/8/8/8/K7 w - -", "Qg6")).starts_with("Stalemate"));
    assert!(ending(&from("7k/8/8/8/8/2b5/r7/KN6 w - -", "Kxa2 Kg8 Nxc3")).starts_with("Too little"));
    assert!(ending(&from("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2")).starts_with("Fifty"));
    assert_eq!(from("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8").winners(), Some(vec![1]));
}

#[test]
fn only_rights_that_can_be_used_tell_positions_apart() {
    let twice = "Nf6 Nf3 Ng8 Ng1 ".repeat(2);
    assert!(ending(&after("", &format!("e4 {twice}"))).contains("three times"));
    assert_eq!(after("", &format!("a3 d5 a4 d4 e4 {twice}")).winners(), None);
    assert_eq!(from(CASTLES, &"Rb1 Rb8 Ra1 Ra8 ".repeat(2)).winners(), None);
}

#[test]
fn the_simple_rules_end_when_the_king_is_taken() {
    let mut trial = after("--rules simple", "f3 e5 g4 Qh4 a3");
    assert_eq!(trial.hint(2), "h4e1");
    assert_eq!(trial.play(2, "Qxe1").winners(), Some(vec![2]));
    assert_eq!(after(&format!("--rules simple --fen \"{CASTLES}\""), "").refused(1, "e1g1"), IllegalMove);
    assert_eq!(after("--rules simple --fen \"8/8/8/8/8/k7/8/K7 w - -\"", "Ka2 Kxa2").winners(), Some(vec![2]));
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("8/8", "six fields"),
        ("8/8 w - -", "eight ranks"),
        ("k7/8/8/9/8/8/8/KR6 w - -", "rank 5"),
        ("k7/8/8/8/8/8/8/K6R x - -", "w or b"),
        ("k7/8/8/8/8/8/8/K6R w K -", "castling"),
        ("k7/8/8/8/8/8/8/K6R w - e6", "en passant"),
        ("k7/8/8/8/8/8/8/K6R w - - -1 1", "whole numbers"),
        ("8/8/8/8/8/8/8/K6R w - -", "one king"),
        ("k7/8/8/8/8/8/8/K6P w - -", "no pawn"),
        ("8/8/8/8/8/8/k7/K6R w - -", "not to move"),
        ("R6k/8/6K1/8/8/8/8/8 b - -", "Checkmate"),
        ("k7/8/8/8/8/8/8/KB6 w - -", "Too little"),
    ] {
        let why = Trial::<Sakk>::rejection(&format!("--fen \"{fen}\""));
        assert!(why.starts_with("--fen") && why.contains(cause), "{fen}: {why}");
    }
}

#[test]
fn the_view_holds_the_record() {
    let start = "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 12";
    let view = from(start, "e8c8 e1g1 h8h1 g1h1").view(1);
    assert_eq!(view.start_fen.to_string(), start);
    assert_eq!(view.movetext, "12... O-O-O 13. O-O Rh1+ 14. Kxh1");
    assert_eq!([&view.origins["f1"], &view.origins["h1"], &view.captured], ["h1", "e1", "r"]);
}

#[test]
fn black_sees_the_board_turned_round() {
    let corner =
        |seat| serde_json::to_value(Sakk::scene(&after("", "").view(seat))).unwrap()["widgets"][0]["cells"][0].take();
    assert_eq!([&corner(1)["id"], &corner(2)["id"]], ["a8", "h1"]);
}

#[test]
fn the_bot_finds_tactics() {
    let found = |fen| tries(from(fen, "").view(1), Strength::Rating(2200)).next().unwrap();
    assert_eq!(found("r3k3/8/8/3N4/8/8/7P/4K3 w - -"), "d5c7");
    assert_eq!(found("3r3k/6pp/7N/3Q4/8/8/8/K7 w - -"), "d5d8");
    assert_eq!(found("r6k/6pp/7N/8/8/1Q6/8/1K6 w - -"), "b3g8");
}

#[test]
fn the_best_bot_stops_thinking_at_a_mate_or_an_only_move() {
    let best = |fen| from(fen, "").suggestion(1, Level::Hard, &mut Chance::new(Seed::from_number(1)));
    assert_eq!(best("kbK5/pp6/1P6/8/8/8/8/R7 w - -"), "a1a6");
    assert_eq!(best("r6k/6pp/8/6N1/2Q5/8/8/1K6 w - -"), "g5f7");
    assert_eq!(best("1r5k/8/8/8/8/8/8/K6r w - -"), "a1a2");
}

#[test]
fn with_no_time_the_bot_still_mates_and_does_not_stalemate() {
    let hurried = |fen| {
        let (view, mut chance) = (from(fen, "").view(1), Chance::new(Seed::from_number(1)));
        from(fen, &Sakk::suggest(&view, Effort::new(Level::Hard, Duration::ZERO), &mut chance).unwrap().to_string())
    };
    assert_eq!(hurried("7k/8/6K1/8/8/8/8/R7 w - -").winners(), Some(vec![1]));
    assert_eq!(hurried("7k/8/6n1/6Q1/8/8/8/K7 w - -").winners(), None);
}

/// What the bot plays there, try after try.
fn tries(view: View, strength: Strength) -> impl Iterator<Item = String> {
    let (effort, mut chance) = (Effort::new(strength, Duration::from_hours(1)), Chance::new(Seed::from_number(1)));
    std::iter::repeat_with(move || Sakk::suggest(&view, effort, &mut chance).unwrap().to_string())
}

/// In how many of 100 tries the queen takes a guarded pawn.
fn queen_blunders(fen: &str, strength: Strength) -> usize {
    tries(from(fen, "").view(1), strength).take(100).filter(|mv| mv == "d1d5").count()
}

const A_QUEEN_AHEAD: &str = "1r4k1/5pp1/4p2p/3p4/8/6P1/5P1P/R2Q2K1 w - -";

#[test]
fn the_weaker_the_bot_the_more_often_it_takes_a_guarded_pawn_with_its_queen() {
    let strengths = [Level::Easy.into(), Strength::Rating(1200), Strength::Rating(2200)];
    let [easy, medium, strong] = strengths.map(|strength| queen_blunders(A_QUEEN_AHEAD, strength));
    assert!(easy > medium && medium > 0 && strong == 0, "{easy} {medium} {strong}");
    // It is careless 3 times in 1,000, so it is given fewer tries.
    assert!(tries(from(A_QUEEN_AHEAD, "").view(1), Strength::Rating(2000)).take(40).all(|mv| mv != "d1d5"));
}

#[test]
fn level_2_is_careless_only_when_it_is_well_ahead() {
    let even = "q5k1/5pp1/4p2p/3p4/8/6P1/5P1P/3Q2K1 w - -";
    assert!(queen_blunders(A_QUEEN_AHEAD, Level::Medium.into()) > 25);
    assert!(queen_blunders(even, Level::Easy.into()) > 0);
    assert_eq!(queen_blunders(even, Level::Medium.into()), 0);
}

#[test]
fn level_2_does_not_let_go_of_a_mate() {
    let smothering = from("r6k/6pp/7N/8/8/1Q6/8/1K6 w - -", "").view(1);
    assert!(tries(smothering, Level::Medium.into()).take(20).all(|mv| mv == "b3g8"));
}

#[test]
fn the_bot_repeats_only_when_it_is_behind() {
    let (fen, shuffle) = ("6nk/8/8/8/8/8/2q5/K5N1 w - -", "Nf3 Nf6 Ng1 Ng8");
    let best = |moves: &str, seat| tries(from(fen, moves).view(seat), Strength::Rating(2200)).next().unwrap();
    assert_eq!(best(shuffle, 1), "g1f3");
    assert_ne!(best(&format!("{shuffle} Nf3"), 2), "g8f6");
}

#[test]
fn a_weak_bot_too_mates_a_lone_king() {
    for pieces in ["Q3K3", "R3K3", "2B1KB2"] {
        let mut trial = from(&format!("8/8/8/3k4/8/8/8/{pieces} w - -"), "");
        while let [seat] = trial.to_move()[..] {
            trial.play(seat, &tries(trial.view(seat), Strength::Rating(1200)).next().unwrap());
        }
        assert_eq!(trial.winners(), Some(vec![1]), "{}", trial.view(1).movetext);
    }
}

#[test]
fn a_whole_game() {
    let lines = ["e2e4", "d5", "e,4;d,5", "e5", "dxe6", "Ke7", "Ke3", "Qh5", "Kxe6", "Bc4", "feladom"];
    insta::assert_snapshot!(playthrough::<Sakk>("", &lines));
}

/// The verdicts are those of python-chess's `has_insufficient_material`.
#[test]
fn a_flag_loses_only_to_material_that_could_mate() {
    for (black, white, loses) in [
        ("b7", "R7", false),
        ("b7", "Q7", false),
        ("n7", "Q7", false),
        ("n7", "QQ6", false),
        ("b1b5", "R1B5", false),
        ("b7", "RB6", true),
        ("bb6", "R7", true),
        ("b7", "N7", true),
        ("b7", "P7", true),
        ("n7", "R7", true),
        ("n7", "QP6", true),
        ("n7", "B7", true),
        ("nn6", "8", true),
        ("nb6", "8", true),
        ("p7", "Q7", true),
    ] {
        let mut trial = from(&format!("8/8/{black}/7k/8/8/{white}/6K1 w - - 0 1"), "");
        trial.referee.forfeit(Seat::FIRST, Forfeit::Time, &mut Vec::new()).unwrap();
        assert_eq!(trial.winners(), Some(if loses { vec![2] } else { vec![] }), "{white} against {black}");
    }
}

#[test]
fn a_flag_that_falls_against_a_bare_king_is_a_draw() {
    for (late, winners) in [(Seat::FIRST, vec![]), (Seat::SECOND, vec![1])] {
        let mut trial = from("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "");
        trial.referee.forfeit(late, Forfeit::Time, &mut Vec::new()).unwrap();
        assert_eq!(trial.winners(), Some(winners));
    }
}
