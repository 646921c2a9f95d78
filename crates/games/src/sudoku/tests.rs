use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Level, Seed};

use super::generator::generate;
use super::grid::{CELLS, Grid};
use super::solver::Reasoning::{Elimination, Scanning, Singles};
use super::solver::{is_solvable, solve};
use super::{PUZZLE, Sudoku};
use crate::testkit::{Trial, playthrough};

const SOLVED: &str = "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
/// Its first row is empty, as is the first cell of most others.
const ROWS: [&str; 9] = [
    ".........",
    ".56.89.23",
    "7.9.2.4.6",
    ".3456.89.",
    ".6.8.1.34",
    "8.12.45.7",
    ".45.7.91.",
    ".7.9.2.45",
    "9.23.56.8",
];

fn chance(seed: u64) -> Chance {
    Chance::new(Seed::from_number(seed))
}

fn from_file(content: &str) -> Result<Trial<Sudoku>, String> {
    Trial::with_file("", PUZZLE, content.as_bytes()).map_err(|refusal| refusal.to_string())
}

/// Only (1,1) = 1 and (2,1) = 2 are missing.
fn nearly_solved() -> Trial<Sudoku> {
    from_file(&format!("..{}", &SOLVED[2..])).unwrap()
}

fn saved(row: impl Fn(&str) -> String) -> String {
    ROWS.map(row).join("\n") + "\n"
}

fn spread(row: &str, separator: &str) -> String {
    Vec::from_iter(row.chars().map(String::from)).join(separator)
}

#[test]
fn a_full_but_wrong_grid_is_mended_and_both_win() {
    let mut trial = nearly_solved();
    trial.take_turns(["kitolt (2,1,2)", "KITÖLT(1, 1, 9)"]);
    assert!(trial.heard(1).contains("hibás") && trial.winners().is_none());
    assert_eq!(trial.hint(1), "torol (1,1)");
    trial.take_turns(["erase 1 1", "(passz)", "1,1,1"]);
    assert_eq!(trial.winners(), Some(vec![1, 2]));
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = nearly_solved();
    assert_eq!(trial.legal(1).len(), 2 * 9 + 1);
    trial.play(1, "kitolt (2,1,5)");
    let illegal = ["kitolt (1,2,4)", "kitolt (2,1,2)", "torol (3,1)", "torol (1,1)", "kitolt (1,1,0)", "torol (10,1)"];
    assert_eq!(illegal.map(|line| trial.refused(2, line)), [IllegalMove; 6]);
    assert_eq!(["kitolt (1,1)", "torol (1,1,1)", "1,1", "passz 1"].map(|line| trial.refused(2, line)), [BadSyntax; 4]);
    assert_eq!(trial.refused(1, "passz"), NotYourTurn);
}

#[test]
fn whoever_stays_goes_on_alone() {
    let mut trial = nearly_solved();
    trial.play(1, "feladom").play(2, "kitolt (1,1,1)");
    assert_eq!(trial.clone().play(2, "feladom").winners(), Some(vec![]));
    assert_eq!(trial.play(2, "kitolt (2,1,2)").winners(), Some(vec![2]));
}

#[test]
fn each_difficulty_needs_its_own_reasoning_and_has_one_solution() {
    for (seed, reasoning) in (0..6).zip([Scanning, Singles, Elimination].into_iter().cycle()) {
        let chance = &mut chance(seed);
        let puzzle = generate(reasoning, chance);
        assert_eq!([Scanning, Singles, Elimination].into_iter().find(|&it| is_solvable(&puzzle, it)), Some(reasoning));
        let solution = solve(&puzzle, chance).unwrap();
        assert!(solution.is_solved());
        for cell in puzzle.empty_cells() {
            let solvable = (1..=9).filter(|&digit| solve(&puzzle.with(cell, Some(digit)), chance).is_some());
            assert_eq!(solvable.count(), 1, "seed {seed}, cell {cell}");
        }
    }
}

#[test]
fn bots_finish_even_a_puzzle_with_many_solutions() {
    for level in Level::ALL {
        let (mut trial, mut chance) = (from_file(&format!("{:.<CELLS$}", &SOLVED[..30])).unwrap(), chance(1));
        trial.play(1, "kitolt (9,9,9)");
        while let Some(&seat) = trial.to_move().first() {
            let line = trial.suggestion(seat, level, &mut chance);
            trial.play(seat, &line);
        }
        assert_eq!(trial.winners(), Some(vec![1, 2]));
    }
}

#[test]
fn every_way_of_saving_gives_the_same_puzzle() {
    let expected = Grid(ROWS.map(|row| std::array::from_fn(|column| row[column..=column].parse().unwrap_or(0))));
    let sheet = |separator: &str| saved(|row| spread(row, separator).replace('.', ""));
    let boxed = saved(|row| format!("| {} | {} | {} |\n+-----+-----+-----+", &row[..3], &row[3..6], &row[6..]));
    let files = [
        format!("{} 7.2 # rated\n{SOLVED}", ROWS.concat()),
        format!("Puzzle 12\n2024.12.25.\n\n{}Solution\n{SOLVED}", saved(|row| row.replace('.', "0"))),
        saved(|row| spread(row, " ").replace('.', "_") + " // a note"),
        saved(|row| row.replace('.', "*")) + "\n" + &saved(|row| row.replace('.', "x")),
        saved(|row| format!("[{}],", spread(row, ", ").replace('.', "0"))),
        saved(|row| spread(row, " ").replace('.', "-")),
        format!("*-----------*\n{boxed}"),
        sheet(","),
        sheet("\t"),
        format!("Week 3;;;;;;;;\n;;;;;;;;\n{}", sheet(";")),
        saved(|row| format!(",{},,", spread(row, ",").replace('.', ""))),
    ];
    for file in files {
        assert_eq!(from_file(&file).map(|trial| trial.view(1).givens), Ok(expected), "{file}");
    }
}

#[test]
fn a_broken_file_is_refused_with_its_line_and_cause() {
    let with_fourth = |row: &str| saved(str::to_owned).replace(ROWS[3], row);
    let cases = [
        (with_fourth(".3456.89"), "test.txt:4: the number of cells on this line is 8"),
        (with_fourth(".34S6.89."), "test.txt:4: “S”"),
        (with_fourth(".3456.893"), "is repeated"),
        (saved(str::to_owned).replacen(ROWS[0], ",,3,n/a,,,,,", 1), "test.txt:1: “n/a”"),
        (with_fourth(""), "test.txt:9: the number of rows in the grid that ends here is 8"),
        (format!("title\n{}", &SOLVED[1..]), "test.txt:2: the number of cells on this line is 80"),
        (format!("\n{:.<CELLS$}", "12345678.........9"), "test.txt:2: the puzzle that starts here has no solution"),
        (SOLVED.to_owned(), "no empty cell"),
        ("# nothing\n".to_owned(), "test.txt: it holds no puzzle"),
    ];
    for (file, cause) in cases {
        let refusal = from_file(&file).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_few_moves() {
    insta::assert_snapshot!(playthrough::<Sudoku>(
        "",
        &["kitolt (1,1,3)", "kitolt (3,1,1)", "kitolt (2,1,7)", "torol (2,1)", "feladom"]
    ));
}
