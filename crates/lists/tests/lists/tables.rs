use liget_lists::Problems;

use crate::{assert_lines, read};

#[track_caller]
fn check(content: &str, expected: &[&str]) {
    assert_lines(&read("q.csv", content), expected);
}

#[test]
fn columns_are_known_by_their_headings() {
    for content in [
        "Question #,Question Text,Answer\n1,Legs?,8",
        "#,Question,Answer (a number),Answer explanation\n1,Legs?,8,4 pairs",
        "Kérdés száma;Válasz;Kérdés szövege - röviden\n1;8;Legs?",
        "question_type\tquestion_text\tcorrect_answer\nnumber\tLegs?\t8",
        "A kérdés;A válasz\nLegs?;8",
        "| Question | Answer |\n|---|---|\n| Legs? | 8 |",
    ] {
        check(content, &["Legs? = 8"]);
    }
    check("Kérdés;Helyes válasz;Rossz válasz\nLegs?;8;6", &["Legs? [6|8] = 8"]);
    check("Question,Incorrect Answer 1,Correct Answer,Incorrect Answer 2\nLegs?,10,8,6", &["Legs? [6|8|10] = 8"]);
    check("Quiz question,Points,Expected answer\nLegs?,2,8", &["Legs? = 8", "1? “Quiz question” is read as the…"]);
    check("Frage;Antwort\nLegs?;8", &["Legs? = 8", "1? “Frage | Antwort” is left out…"]);
}

#[test]
fn a_header_with_two_readings_is_refused_with_both() {
    check("Question,Answer,Solution\nA?,8,6", &["q.csv:1: the right answer could be in “Answer” or in “Solution”…"]);
    check("Kérdés;Question;Answer\nA?;B?;6", &["q.csv:1: the question could be in “Kérdés” or in “Question”…"]);
    check("Quiz\nQuestion,Answer 1,Answer 2\nA?,8,6", &["q.csv:2: no column says which answer is right…"]);
}

#[test]
fn a_right_choice_is_named_by_number_letter_or_text() {
    for key in ["2", "B", "b)", "Option B", "2.0", "Pest", "PEST"] {
        check(&format!("Kérdés;A;B;C;Megoldás\nCity?;Buda;Pest;Vác;{key}"), &["City? [Buda|Pest|Vác] = Pest"]);
    }
    for key in ["1,3", "A, C", "1.3", "Buda, Vác"] {
        check(&format!("Kérdés;A;B;C;Megoldás\nCity?;Buda;Pest;Vác;{key}"), &["City? [Buda|Pest|Vác] = Buda|Vác"]);
    }
    check("Question,Option 2,Option 1,Option 3,Correct\nLegs?,8,,10,2", &["Legs? [8|10] = 8"]);
    check("Question,A,B,C,Correct\nLegs?,6,8,,C", &["2! the right answer “C” is not…"]);
    check("Question,A,B,Correct\nLegs?,,,8", &["Legs? = 8"]);
}

#[test]
fn a_key_that_is_both_a_place_and_a_text_needs_the_other_rows() {
    let table = "Question,A,B,C,Correct\n1+1?,2,3,4,2\n";
    check(table, &["2! “2” may mean “3” by its place, or “2” by its text…"]);
    check(&format!("{table}Legs?,6,8,10,8"), &["1+1? [2|3|4] = 2", "Legs? [6|8|10] = 8", "2? “2” is read like…"]);
    check(&format!("{table}Legs?,6,8,10,2"), &["1+1? [2|3|4] = 3", "Legs? [6|8|10] = 8", "2? “2” is read like…"]);
}

#[test]
fn the_quiz_sites_count_their_choices_from_one() {
    let blooket = "\"Blooket\nImport Template\",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\
        \"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\
        \"Correct Answer(s)\n(Only include Answer #)\"\n1,1+2?,2,3,,,20,2\n2,,,,,,,\n3,,,,,,20,\n";
    check(blooket, &["1+2? [2|3] = 3"]);
    let quizizz = "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds\n\
        \"Text of the question\n\n(required)\",Question Type (default is Multiple Choice),Text,Text,Text,Which one,30\n\
        1+2?,Multiple Choice,2,3,4,2,20\nEven?,Checkbox,2,3,4,\"1,3\",20\nLegs?,Fill-in-the-Blank,8,,,,20\n\
        Fun?,Poll,yes,no,,,20\n";
    check(quizizz, &["1+2? [2|3|4] = 3", "Even? [2|3|4] = 2|4", "Legs? = 8", "8? this question is left out…"]);
}

#[test]
fn what_is_skipped_or_merged_is_told() {
    check(
        "\"Hamlet” acts?\t5\nWhen was \"Jaws\"?\t1975",
        &["\"Hamlet” acts? = 5", "When was \"Jaws\"? = 1975", "1? a cell…"],
    );
    check("\"Acts?\t5\nHalf of 12\"\t6", &["Acts? 5 Half of 12 = 6", "1? a quote that opens here closes in line 2…"]);
    check(
        "A?,1\n# a remark\n# of days?,366\n\"# of legs?\",8",
        &["A? = 1", "# of legs? = 8", "3? “# of days? | 366”…"],
    );
    check("Kérdés;Válasz\nA?;1\nÖsszesen:;1", &["A? = 1", "3? “Összesen: | 1” is left out as a total"]);
    check("No.,Question,Answer\n1,A?,1\nTotal,,1", &["A? = 1", "3? “Total | 1” is left out as a total"]);
    check("Early?,3\nQuestion,Answer\nA?,1", &["A? = 1", "1? “Early? | 3” is left out…"]);
    check("A?,1\na?,1.0", &["A? = 1", "2? line 1 has the same question…"]);
    check("8;Legs?;2", &["Legs? = 2", "1? “8” is read as the row's number…"]);
    check("Question,Answer,Topic\nPi?,3,14,maths", &["2! there are too many cells…"]);
    check("Question,A,B,Correct\nIn 1848, where?,Buda,2,1", &["2! there are too many cells…"]);
}

#[test]
fn a_full_stop_is_no_decimal_point() {
    check("Mikor?;1526.\nHány méter?;42.195", &["Mikor? = 1526", "2! “42.195” may be a whole number or a decimal…"]);
    check("Mikor?,1526.\nHány méter?,42.195", &["Mikor? = 1526", "2! “42.195” may be…"]);
    check("Mikor?;1526.\nHány méter?;42.195\nPí?;3,14", &["Mikor? = 1526", "Hány méter? = 42195", "Pí? = 3.14"]);
    check("e?;2,718", &["e? = 2.718", "1? “2,718” is read as a decimal…"]);
}

#[test]
fn an_answer_may_be_text() {
    check(
        "Capital of France?;Paris\nAnd of Peru, then?;Lima",
        &["Capital of France? = Paris", "And of Peru, then? = Lima"],
    );
}

#[test]
fn cells_and_problems_are_bounded() {
    check(&format!("A?{}1", ";".repeat(5000)), &["q.csv:1: a file can have at most…"]);
    let problems = liget_lists::questions("q.csv", "A?;\n".repeat(2000).as_bytes()).unwrap().problems;
    assert_eq!((problems.all().len(), problems.count()), (Problems::MAX, 2000));
}

#[test]
fn choices_are_known_by_their_usual_headings() {
    for choices in [
        "Első válasz;Második válasz",
        "First option;Second option",
        "Answer #1;Answer #2",
        "Option-1;Option-2",
        "Option (A);Option (B)",
        "Opt1;Opt2",
        "Ans1;Ans2",
        "A1;A2",
        "Response 1;Response 2",
    ] {
        check(&format!("Kérdés;{choices};Helyes válasz\nLegs?;6;8;2"), &["Legs? [6|8] = 8"]);
    }
    check("Question,A,B,Answer(s)\nLegs?,6,8,2", &["Legs? [6|8] = 8"]);
    check("Question,Answer (g)\nEgg?,60", &["Egg? = 60"]);
}

#[test]
fn an_answer_that_could_name_a_choice_under_another_heading_is_refused() {
    for table in [
        "Question;Red;Blue;Correct\nLegs?;6;8;2",
        "Question;Options;Correct\nLegs?;6, 8, 10;2",
        "Question;Options;Answer\nLegs?;6 8 10;2",
        "Kérdés;Válaszok;;;Helyes válasz\nLegs?;6;8;10;2",
    ] {
        check(table, &["q.csv:2: “2” may be the answer itself, or mean “8” by its place…"]);
    }
    check("Question;Red;Blue;Correct\nLegs?;6;8;8\n1+1?;2;3;2", &["Legs? = 8", "1+1? = 2"]);
    check("Question,Topic,Points,Answer\n1+1?,maths,5,2", &["1+1? = 2"]);
}

#[test]
fn a_number_is_no_place_where_other_rows_give_the_answer_itself() {
    let table = "Question,A,B,C,Correct\nLegs?,6,8,10,8\nSides of a triangle?,4,5,6,3";
    check(table, &["Legs? [6|8|10] = 8", "3! “3” may mean “6” by its place, or be an answer…"]);
    check("Question,A,B,Correct\nLegs?,6,8,B\n1+1?,2,3,2", &["Legs? [6|8] = 8", "3! “2” may mean “3”…"]);
}

#[test]
fn one_column_does_not_make_a_quiz_sites_sheet() {
    for (heading, cell) in [("Time limit", "20"), ("Question type", "choice")] {
        check(&format!("Question,A,B,C,Correct,{heading}\n1+1?,2,3,4,2,{cell}"), &["2! “2” may mean “3” by its…"]);
    }
}

#[test]
fn a_questions_number_is_neither_the_question_nor_the_answer() {
    check("Question,Text,Answer\n1,Legs?,8", &["2! the question could be “1” or “Legs?”…"]);
    check("Feladat;Szöveg;Megoldás\n1.;A pók lábai;8", &["2! the question could be “1.” or “A pók lábai”…"]);
    check("Feladat;Szöveg;Megoldás\n2. feladat;Számolj!;8", &["2! the question could be “2. feladat” or…"]);
    check("Question,Source,Answer\n6*7,book,42", &["6*7 = 42"]);
    check("1;Legs?;\n2;Days?;", &["1! “1” may be the answer, or the number…", "2! “2” may be…"]);
    check("8;Legs?\n366;Days?", &["Legs? = 8", "Days? = 366"]);
}

#[test]
fn a_date_is_no_decimal() {
    check("Mikor?;03.15.\nMéter?;42.195", &["Mikor? = 03.15.", "2! “42.195” may be…"]);
    check("A?;10.23.\nB?;03.15\nC?;0.15", &["A? = 10.23.", "B? = 03.15", "C? = 0.15"]);
}

#[test]
fn totals_and_titles_are_left_out_and_told() {
    for label in ["Total (points)", "Összes pont", "Összesen (db)", "Össz.", "Grand total:"] {
        check(&format!("A?;1\n{label};25"), &["A? = 1", &format!("2? “{label} | 25” is left out as a total")]);
    }
    check("Sum (2+3);5\nTotal legs of two cats;8", &["Sum (2+3) = 5", "Total legs of two cats = 8"]);
    check("A?;1\nThe number of legs of a spider:;", &["A? = 1", "2? “The number of legs of a…"]);
    check("Legs of a spider 8\nA?;1", &["A? = 1", "1? “Legs of a spider 8” is left out…"]);
    check("Question;Answer\n# of days?;\nA?;1", &["A? = 1", "2? “# of days?” is left out…"]);
}

#[test]
fn a_right_answer_before_the_second_choice_is_the_first() {
    let got = read("q.csv", "Kérdés;Helyes válasz;Válasz 2;Válasz 3\nHány lába van a madárnak?;2;4;6");
    assert_lines(&got, &["Hány lába van a madárnak? [2|4|6] = 2", "1? “Kérdés” is read as the question…"]);
}

#[test]
fn a_comma_that_may_belong_to_a_number_is_reported() {
    assert_lines(&read("q.txt", "Pi? 3,14"), &["1! the answer may be “14” or “3,14”…"]);
    let got = read("q.csv", "Question,Answer,Notes\nPi?,3,14\nMohács?,1526,");
    assert_lines(&got, &["Pi? = 3", "Mohács? = 1526", "2? the answer is read as 3; if it is 3,14…"]);
    assert_lines(&read("q.csv", "Question,Answer,Points\nLegs?,8,1"), &["Legs? = 8"]);
}

#[test]
fn a_first_row_that_alone_asks_nothing_is_reported() {
    let got = read("q.csv", "Töri kvíz,2026\nMohács?,1526\nAranybulla?,1222");
    assert_lines(&got, &["Töri kvíz = 2026", "Mohács? = 1526", "Aranybulla? = 1222", "1? “Töri kvíz…"]);
}
