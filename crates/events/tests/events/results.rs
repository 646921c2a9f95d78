use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use liget_engine::Lang;
use liget_engine::room::Role;
use liget_events::{Sheet, list_template};

use crate::hall::Hall;

const NAMES: [&str; 3] = ["=1+1", "007", "Kő, \"Pál\""];

fn with_names(mut hall: Hall) -> Hall {
    (0..).zip(NAMES).for_each(|(who, name)| hall.enter(who, name, Role::Player).unwrap());
    hall.order("start");
    hall
}

fn csv(hall: &Hall, sheet: Sheet) -> String {
    String::from_utf8(hall.event.csv(sheet, Lang::En)).unwrap().strip_prefix('\u{feff}').unwrap().to_owned()
}

#[test]
fn a_tournaments_files_keep_names_as_text() {
    let mut hall = with_names(Hall::new("round-robin amoba", 0));
    hall.finish_all(|_| None);
    let standings =
        "Rank,Name,Points,Games,Sonneborn–Berger\n1,'=1+1,1,1,0\n2,007,0.5,1,0.25\n2,\"Kő, \"\"Pál\"\"\",0.5,1,0.25\n";
    assert_eq!(csv(&hall, Sheet::Standings), standings);
    assert!(csv(&hall, Sheet::Games).contains("\n1,'=1+1,,bye,\n1,007,\"Kő, \"\"Pál\"\"\",½–½,"));
    let mut workbook = Xlsx::new(Cursor::new(hall.event.workbook(Lang::En))).unwrap();
    assert_eq!(workbook.sheet_names(), ["Standings", "Games"]);
    let names = Vec::from_iter(workbook.worksheet_range("Standings").unwrap().rows().skip(1).map(|row| row[1].clone()));
    assert_eq!(names, NAMES.map(|name| Data::String(name.into())));
    assert!(workbook.worksheet_formula("Standings").unwrap().is_empty());
}

#[test]
fn a_quiz_has_a_row_for_each_entrant() {
    let mut hall =
        with_names(Hall::seeded("quiz --no-speed", Some("Question;Answer\nCapital?;Paris\nNever asked?;No"), 0, 1));
    hall.say(0, "@SUM(A1)").unwrap();
    hall.say(1, "paris").unwrap();
    hall.order("stop");
    let answers = "Name,Points,1. Capital? (Paris),1. Points\n007,1000,paris,1000\n'=1+1,0,'@SUM(A1),0\n\"Kő, \"\"Pál\"\"\",0,,0\n";
    assert_eq!(csv(&hall, Sheet::Answers), answers);
}

#[test]
fn the_template_reads_without_a_problem() {
    for lang in Lang::ALL {
        let list = liget_lists::questions("liget.xlsx", &list_template(lang)).unwrap();
        assert_eq!(Vec::from_iter(list.items.iter().map(|it| it.answers.len())), [1, 2, 1, 1, 1]);
        assert!(list.problems.all().is_empty(), "{:?}", list.problems);
    }
}
