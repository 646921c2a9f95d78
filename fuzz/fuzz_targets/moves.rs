//! The first line is what follows `/new`, and the rest is a script for that table.

#![no_main]

use std::iter;

use libfuzzer_sys::fuzz_target;
use liget_engine::room::Role;
use liget_engine::table::{Plan, Policy};
use liget_engine::{AnyGame, Lang, Line, Opt, OptKind, Seed, Table};
use liget_fuzz::{Harness, assert_readable, seed_corpus};
use liget_games::GAMES;

const ENDING: &str = "a/undo\nb/undo\na/say szia\nb/draw\na/resign\naujra\nbujra\nb/board\nb/leave\na/bot 1\navege\n";

fuzz_target!(init: seed_corpus("moves", GAMES.iter().copied().flat_map(seeds)), |bytes: &[u8]| {
    let input = String::from_utf8_lossy(bytes);
    let (words, script) = input.split_once('\n').unwrap_or((&input, ""));
    let Some(mut harness) = open(words) else { return };
    harness.perform(script);
    if let Some((base, journal)) = harness.stored {
        Table::restore("FUZZ", &base, &journal, liget_games::find).expect("what is stored comes back");
    }
});

/// With every seat taken, and a spectator.
fn open(words: &str) -> Option<Harness<Table>> {
    let words = Line::new(words);
    let (game, options) = words.split();
    let game = GAMES.iter().find(|it| it.info().id == game)?;
    let opening = Plan::from_words(*game, Lang::Hu, options, |_| true).and_then(|plan| {
        let players = iter::repeat_n(Role::Player, plan.options.players().saturating_sub(plan.bots));
        let table = Table::new("FUZZ", plan, Policy::Hall, Seed::from_number(1))?;
        Ok(Harness::new(table, players.chain([Role::Spectator]).collect()))
    });
    opening.map_err(|refusal| assert_readable(&refusal.why)).ok()
}

/// A long game between bots, and a short one for each extreme of each option.
fn seeds(game: &'static dyn AnyGame) -> impl Iterator<Item = String> {
    let variants = game.info().all_options().flat_map(extremes).chain(["--clock 1+1".to_owned()]);
    iter::once((String::new(), 60)).chain(variants.map(|option| (option, 6))).map(move |(option, moves)| {
        let words = format!("{} {option}", game.info().id);
        let mut harness = open(&words);
        let script: String = iter::from_fn(|| harness.as_mut()?.follow_hint()).take(moves).collect();
        format!("{words}\n{script}{ENDING}")
    })
}

fn extremes(option: Opt) -> Vec<String> {
    let values = match option.kind {
        OptKind::Number { min, max, .. } => vec![min.to_string(), max.to_string()],
        OptKind::Players(_) => Vec::from_iter(option.choices().pop()),
        OptKind::Choice { .. } => option.choices(),
        OptKind::Flag => vec![String::new()],
        OptKind::Text { default: "" } => vec!["\"4k3/P7/8/3pP3/8/8/8/R3K2R w KQ d6 0 9\"".to_owned(), "1,2".to_owned()],
        OptKind::Text { default } => vec![format!("\"{default}\"")],
        OptKind::Rigging => ["\"As Kd\"", "\"piros-asz tok-7\"", "1,2"].map(String::from).into(),
        OptKind::File => Vec::new(),
    };
    values.iter().map(|value| format!("--{} {value}", option.name)).collect()
}
