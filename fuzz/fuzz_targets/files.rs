//! The first byte picks one of the games' options that name a file, and the rest is that file.

#![no_main]

use libfuzzer_sys::fuzz_target;
use liget_engine::room::Role;
use liget_engine::table::{Plan, Policy};
use liget_engine::{AnyGame, Lang, Opt, OptKind, Result, Seed, Table};
use liget_fuzz::{Harness, assert_readable, seed_corpus};
use liget_games::GAMES;

fuzz_target!(init: seed_corpus("files", seeds()), |input: &[u8]| {
    let Some((&choice, file)) = input.split_first() else { return };
    let Some((game, option)) = readers().cycle().nth(choice.into()) else { return };
    start(game, option, file).unwrap_or_else(|refusal| assert_readable(&refusal.why));
});

fn readers() -> impl Iterator<Item = (&'static dyn AnyGame, Opt)> + Clone {
    let options = GAMES.iter().flat_map(|&game| game.info().options.iter().map(move |&option| (game, option)));
    options.filter(|(_, option)| matches!(option.kind, OptKind::File))
}

fn start(game: &'static dyn AnyGame, option: Opt, file: &[u8]) -> Result<()> {
    let mut plan = Plan::new(game, Lang::Hu);
    let import = game.import("file", file)?;
    import.warnings.iter().for_each(assert_readable);
    plan.options.attach(option, import.document);
    let roles = vec![Role::Player; plan.options.players()];
    Harness::new(Table::new("FUZZ", plan, Policy::Host, Seed::from_number(1))?, roles).perform("a1\nb2");
    Ok(())
}

/// Each kind of file for each reader.
fn seeds() -> impl Iterator<Item = Vec<u8>> {
    let digit = |row: usize, column: usize| if row == column { 0 } else { (row * 3 + row / 3 + column) % 9 + 1 };
    let grid = |gap: &str, end: &str| -> String {
        (0..9)
            .map(|row| (0..9).map(|column| digit(row, column).to_string()).collect::<Vec<_>>().join(gap) + end)
            .collect()
    };
    let questions = |form: &str| (1..=5).map(|number| form.replace('N', &number.to_string())).collect();
    let files: [String; 7] = [
        grid("", ""),
        format!("Rejtvény\n+---+\n{}", grid(" ", " # sor\n").replace('0', ".")),
        grid(";", "\r\n").replace('0', ""),
        questions("N 000,5|Mennyi N?|How much is N?\n"),
        format!("kérdés;válasz\n{}", questions("\"Mi; \"\"N\"\"?\";-N.5\n")),
        "# szavak\nalma\nasztal\nlány\ndzsungel\n".to_owned(),
        "szó,darab\n\"alma\",1\nTűz\t2\n".to_owned(),
    ];
    (0..readers().count() as u8).flat_map(move |choice| files.clone().map(|file| [&[choice], file.as_bytes()].concat()))
}
