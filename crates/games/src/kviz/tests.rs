use std::collections::HashSet;

use liget_engine::ErrorCode::{BadSyntax, NotYourTurn};
use liget_engine::{Chance, Cx, Document, Game, Lang, Level, Line, Options, Seat, Seed};
use liget_lists::Number;

use super::question::BUILT_IN;
use super::{Kviz, QUESTIONS, bot, file};
use crate::testkit::{Trial, laws, playthrough};

/// "question=answer" for each, or the refusal.
fn read(content: &str) -> String {
    match file::import("q.csv", content.as_bytes()).and_then(|import| file::questions(&import.document)) {
        Ok(all) => Vec::from_iter(all.iter().map(|it| format!("{}={}", it.wording.hu, it.answer))).join(" "),
        Err(refusal) => refusal.to_string(),
    }
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let typed = ["1 848", "3,14", "3.140", "−0,5", "+7", ",5", "1,234,567", "1.234,5", "1,848", "-0", "100"];
    let meant = ["1848", "3.14", "3.14", "-0.5", "7", "0.5", "1234567", "1234.5", "1.848", "0", "100"];
    assert_eq!(typed.map(|text| Number::typed(text).unwrap().to_string()), meant);
    for text in ["", "-", ".", "1 2", "1,2,3", "1e9", "NaN", "12 km", "--1", &"9".repeat(31), &"111 ".repeat(40)] {
        assert_eq!(Number::typed(text), None, "{text}");
    }
    assert_eq!(Number::typed("-123456.5").unwrap().text().in_lang(Lang::Hu), "-123 456,5");
}

#[test]
fn the_nearer_guess_wins_without_rounding() {
    let cases = [
        ("0.2", ["0.1", "0,3"], vec![]),
        ("9007199254740993", ["9007199254740992", "9007199254740993"], vec![2]),
        ("-1", ["-1.00000000000000000001", "-0.99999999999999999998"], vec![1]),
    ];
    for (answer, guesses, winners) in cases {
        let mut trial =
            Trial::<Kviz>::with_file("--rounds 1", QUESTIONS, format!("Mennyi?;{answer}").as_bytes()).unwrap();
        assert_eq!(trial.take_turns(guesses).winners(), Some(winners));
    }
}

#[test]
fn a_guess_is_final_and_it_and_the_answer_stay_secret() {
    let mut trial = Trial::<Kviz>::with_file("--rounds 1", QUESTIONS, b"Mennyi?;777").unwrap();
    assert_eq!(trial.refused(2, "sok"), BadSyntax);
    assert_eq!(trial.play(2, "555").refused(2, "556"), NotYourTurn);
    let known = serde_json::to_string(&trial.view(1)).unwrap() + &trial.heard(1);
    assert!(known.contains("Mennyi?") && !known.contains("777") && !known.contains("555"), "{known}");
}

#[test]
fn only_the_guesser_is_told_how_a_mark_that_could_set_off_thousands_was_read() {
    let heard = |guess, seat| Trial::<Kviz>::new("").play(1, guess).heard(seat);
    for guess in ["1,000", "1.000"] {
        assert!(heard(guess, 1).contains("a tipped 1, nem pedig 1000") && !heard(guess, 2).contains("1000"));
    }
    assert!(heard("3,142", 1).contains("a tipped 3,142, nem pedig 3142"));
    assert!(
        ["3,14", "0,125", "1 848", "1,000,000", "1848,125"].iter().all(|guess| !heard(guess, 1).contains("Figyelem"))
    );
}

#[test]
fn an_english_table_asks_again_for_a_comma_that_could_set_off_thousands() {
    let mut chance = Chance::new(Seed::from_number(1));
    let setup = Kviz::prepare(&Options::new(&Kviz::INFO, Lang::En), &mut chance).unwrap();
    let view = Kviz::start(&setup, &mut Cx::silent(&mut chance)).view(Some(Seat::FIRST));
    let read = |typed| Kviz::parse(&view, &Line::new(typed)).map(|it| it.to_string()).map_err(|it| it.to_string());
    assert!(read("1,500").unwrap_err().contains("1500 or 1.5"));
    assert_eq!(["1.500", "3,14", "1,500,000"].map(|typed| read(typed).unwrap()), ["1.5", "3.14", "1500000"]);
}

#[test]
fn no_question_is_asked_twice() {
    let (mut trial, mut asked) = (Trial::<Kviz>::new("--rounds 150"), HashSet::new());
    while let Some(question) = trial.view(1).question {
        asked.insert(question.en);
        trial.take_turns(["1", "2"]);
    }
    assert_eq!(asked.len(), 150);
    assert_eq!(HashSet::<_>::from_iter(BUILT_IN.iter().map(|it| &it.wording.hu)).len(), BUILT_IN.len());
    let refusal = Trial::<Kviz>::with_file("--rounds 2", QUESTIONS, b"A?,1\na?,1.0").err().unwrap();
    assert!(refusal.to_string().starts_with("--rounds: "), "{refusal}");
}

#[test]
fn every_way_of_saving_gives_the_same_questions() {
    for content in [
        "question,answer\nA?,42195\n\"B, C?\",3.14",
        "A?,\"42,195\"\n\"B, C?\",3.14\nA?,42195",
        "Kvíz;2024\n;\nKérdés;Helyes válasz\nA?;42\u{a0}195\n\nB, C?;3,14\n;\n",
        "sep=;\nA?;42.195\n# \"a remark\nB, C?;3,14",
        "7. b\n\n\tA?\t42195\t\nMatek:\n\t\"B,\nC?\"\t3,14\t",
        "A?;4,2195E+04\nB, C?;314e-2",
        "1.;A?;42195\n2.;B, C?;3,14",
        "answer,source,question\n42195,x,A?\n3.14,,\"B, C?\"",
        "Frage|Antwort\nA? | 42195\nB, C? | 3.14",
    ] {
        assert_eq!(read(content), "A?=42195 B, C?=3.14", "{content}");
    }
    assert_eq!(["A?;2,718", "A?,2.718"].map(read), ["A?=2.718"; 2]);
}

#[test]
fn an_import_keeps_what_was_read() {
    assert_eq!(read("Mennyi?;5,000\nPí?;3,14\nA?;42,1950\nB?;-1,250"), "Mennyi?=5 Pí?=3.14 A?=42.195 B?=-1.25");
    let import = file::import("q.gift", b"Total {#5}").unwrap();
    assert_eq!(&*file::questions(&import.document).unwrap()[0].wording.hu, "Total");
    let decoded = Document::decode("q.csv", b"Legs?;8").unwrap();
    assert_eq!(file::questions(&decoded).unwrap()[0].answer, Number::from(8));
}

#[test]
fn questions_without_one_number_for_an_answer_are_counted() {
    let gift = b"Who? {=Anna}\n\n\\# of \"legs\"; all? {~6 =8}\n\nEven? {=2 =4}\n\nRun? {#42.195}";
    let import = file::import("q.gift", gift).unwrap();
    let kept =
        file::questions(&import.document).unwrap().into_iter().map(|it| format!("{}={}", it.wording.hu, it.answer));
    assert_eq!(Vec::from_iter(kept), ["# of \"legs\"; all?=8", "Run?=42.195"]);
    let told = Vec::from_iter(import.warnings.iter().map(ToString::to_string));
    assert_eq!(told, ["q.gift: 2 questions are left out, as their answers are not one number (lines 1, 5)"]);
}

#[test]
fn a_bad_or_ambiguous_row_is_refused_with_its_line() {
    for (content, start) in [
        ("A?;1\n\n# remark\nB?;", "q.csv:4: the question or the answer is missing"),
        ("A?;sok", "q.csv: it holds no question whose answer is a number"),
        ("Question;A;B;Correct\nA?;42.195;7;A", "q.csv:2: “42.195” may be"),
        ("A?\t1,234", "q.csv:1: “1,234” may be"),
        ("A?;1,5\nB?;2.5\nC?;1.234", "q.csv:3: “1.234” may be"),
        ("A?,1\nB?,3,14", "q.csv:2: there are too many cells"),
        ("question,answer\nB?,3,14", "q.csv:2: there are too many cells"),
        ("A?;\nB?;2", "q.csv:1: the question or the answer is missing"),
        ("A?;1\nA?;2", "q.csv:2: line 1 has the same question"),
        ("question;answer\n", "q.csv: it holds no question"),
    ] {
        assert!(read(content).starts_with(start), "{content}: {}", read(content));
    }
}

#[test]
fn the_hard_bot_is_usually_nearer_but_not_all_knowing() {
    let mut chance = Chance::new(Seed::from_number(1));
    let misses = Vec::from_iter(BUILT_IN.iter().map(|question| {
        [Level::Easy, Level::Hard]
            .map(|level| bot::guess(&question.wording, level, &mut chance).distance(&question.answer))
    }));
    assert!(misses.iter().filter(|[easy, hard]| hard < easy).count() > BUILT_IN.len() * 2 / 3);
    assert!(misses.iter().filter(|[_, hard]| *hard == Number::from(0)).count() < BUILT_IN.len() / 3);
}

#[test]
fn a_whole_game() {
    insta::assert_snapshot!(playthrough::<Kviz>("--rounds 2", &["sok", "1 848", "1900", "2> 12,5", "42195"]));
}

fn three_guessing_ten() -> Trial<Kviz> {
    Trial::with_file("--players 3 --rounds 1", QUESTIONS, b"Mennyi?;10").unwrap()
}

#[test]
fn of_many_all_the_nearest_win_the_round_unless_that_is_everyone() {
    for (guesses, scores) in [(["1", "12", "9"], [0, 0, 1]), (["8", "12", "1"], [1, 1, 0]), (["8", "12", "8"], [0; 3])]
    {
        assert_eq!(three_guessing_ten().take_turns(guesses).scores(), scores);
    }
}

#[test]
fn a_resigners_guess_is_dropped_unseen_and_nobody_waits_for_them() {
    let mut trial = three_guessing_ten();
    trial.play(1, "10,125").play(1, "feladom").take_turns(["5", "7"]);
    assert!(trial.winners() == Some(vec![3]) && !trial.heard(2).contains("125"));
    assert_eq!(three_guessing_ten().take_turns(["5", "7", "feladom"]).winners(), Some(vec![2]));
}

#[test]
fn the_laws_hold_at_a_full_table() {
    laws::hold_with::<Kviz>("--players 8 --rounds 3", 6);
}

#[test]
fn a_game_of_four() {
    let lines = ["1848", "1900", "5", "1900", "12", "3> feladom", "100", &"9".repeat(30)];
    insta::assert_snapshot!(playthrough::<Kviz>("--players 4 --rounds 2", &lines));
}
