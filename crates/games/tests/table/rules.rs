//! What was stored under a game's rules replays for good.
//!
//! `pinned/ID.VERSION.jsonl` has stored tables, and what they came to. `PIN_NEW_RULES=1` writes the missing files; one
//! that exists is never changed. `pinned/variants/` has the same for rules and seats that are not a game's default.

use std::fs;
use std::path::Path;

use liget_engine::scene::Scene;
use liget_engine::table::{Plan, Policy};
use liget_engine::{
    AnyGame, Catalog, Catalogued, Chance, Cx, Effort, Game, Info, Lang, Line, Options, Refusal, Result, Seat, Seed,
    Status, Table, Text, Then,
};
use serde_json::{Value, json};

use crate::bench::{Bench, VARIANTS, as_json};

const PINNED_GAMES: u64 = 3;
const MAX_STEPS: usize = 200;

/// The first seat's view, whose fields are a public interface, and how the game stands.
fn outcome(table: &Table) -> Value {
    let state = as_json(&table.picture(Some(Seat::FIRST)));
    json!({"view": state["view"], "scores": state["scores"], "to_move": state["to_move"], "winners": state["result"]["winners"]})
}

fn pin(game: &'static dyn AnyGame, options: &str) -> String {
    let line = |seed| {
        let mut bench = Bench::against_bots(game, options, seed);
        bench.enter(1).unwrap();
        bench.play(MAX_STEPS);
        let (base, journal) = bench.stored.unwrap();
        json!({"base": base, "journal": journal, "outcome": outcome(&bench.table)}).to_string() + "\n"
    };
    (1..=PINNED_GAMES).map(line).collect()
}

/// A view may gain fields.
fn has_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(field, then)| has_all_of(&now[field], then)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| has_all_of(now, then))
        }
        _ => now == then,
    }
}

/// Replays `pinned/NAME.VERSION.jsonl` for each version of the game's rules.
fn assert_pinned(name: &str, game: &'static dyn AnyGame, options: &str) {
    const ADVICE: &str = "raise its `rules_version`, and keep the old rules in `EARLIER_RULES`";
    let rules_version = game.info().rules_version;
    for version in 1..=rules_version {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/table/pinned/{name}.{version}.jsonl"));
        if version == rules_version && !path.exists() && std::env::var_os("PIN_NEW_RULES").is_some() {
            fs::write(&path, pin(game, options)).unwrap();
        }
        let lines = fs::read_to_string(&path).unwrap_or_else(|_| panic!("pin {name} {version} with PIN_NEW_RULES=1"));
        assert_eq!(lines.lines().count() as u64, PINNED_GAMES);
        for pinned in lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            let journal: Vec<String> = serde_json::from_value(pinned["journal"].clone()).unwrap();
            let table = Table::restore("TEST", pinned["base"].as_str().unwrap(), &journal, liget_games::find);
            let now = outcome(&table.unwrap_or_else(|refusal| panic!("{name} {version}: {refusal}; {ADVICE}")));
            assert!(has_all_of(&now, &pinned["outcome"]), "{name} {version} now comes to {now}; {ADVICE}");
        }
    }
}

#[test]
fn pinned_logs_replay_under_every_version_of_the_rules() {
    liget_games::GAMES.iter().for_each(|game| assert_pinned(game.info().id, *game, ""));
}

#[test]
fn pinned_logs_of_other_rules_and_more_seats_replay() {
    for (id, options) in VARIANTS {
        let name = format!("variants/{id}-{}", options.replace("--", "").replace(' ', "-"));
        assert_pinned(&name, liget_games::find(id).unwrap(), options);
    }
}

/// One player counts up. Version N is won at 2N.
#[derive(Clone)]
struct Count<const VERSION: u32>(u32);

static MESSAGES: Catalog = Catalog::new("name = Számolás", "name = Counting");
static OLD: Catalogued<Count<1>> = Catalogued::ENTRY;
static NEW: Catalogued<Count<2>> = Catalogued::ENTRY;

impl<const VERSION: u32> Game for Count<VERSION> {
    const INFO: Info = Info {
        id: "count",
        aliases: &[],
        rules_version: VERSION,
        seats: &[1],
        options: &[],
        then: Then::Asks,
        has_secrets: false,
        messages: &MESSAGES,
        picture: "",
    };
    const EARLIER_RULES: &'static [&'static dyn AnyGame] = &[&OLD];

    type Setup = ();
    type Move = u32;
    type View = u32;

    fn prepare(_: &Options, _: &mut Chance) -> Result<()> {
        Ok(())
    }

    fn start((): &(), _: &mut Cx) -> Self {
        Self(0)
    }

    fn status(&self) -> Status {
        if self.0 == 2 * VERSION { Status::over(Seat::FIRST, "Done.".into()) } else { Status::turn(Seat::FIRST) }
    }

    fn view(&self, _: Option<Seat>) -> u32 {
        self.0
    }

    fn play(&mut self, _: Seat, number: &u32, _: &mut Cx) {
        self.0 = *number;
    }

    fn imagine(view: &u32, _: &mut Chance) -> Self {
        Self(*view)
    }

    fn parse(_: &u32, line: &Line) -> Result<u32> {
        line.content().parse().map_err(|_| Refusal::syntax("Type a number.".into()))
    }

    fn check(view: &u32, number: &u32) -> Result<()> {
        if *number == view + 1 { Ok(()) } else { Err(Refusal::illegal("Type the next one.".into())) }
    }

    fn legal(view: &u32) -> Option<Vec<u32>> {
        Some(vec![view + 1])
    }

    fn suggest(view: &u32, _: Effort, _: &mut Chance) -> Result<u32, Text> {
        Ok(view + 1)
    }

    fn scene(_: &u32) -> Scene {
        Scene::new()
    }
}

#[test]
fn a_stored_game_ends_by_its_own_rules_and_the_rematch_has_the_new_ones() {
    let mut old = Bench::around(Table::new("TEST", Plan::new(&OLD, Lang::En), Policy::Hall, Seed([0; 32])).unwrap());
    old.enter(1).unwrap();
    let (base, journal) = old.say(1, "1").stored.clone().unwrap();

    let mut upgraded = Bench::around(Table::restore("TEST", &base, &journal, |_| Some(&NEW)).unwrap());
    upgraded.stored = old.stored;
    upgraded.enter(1).unwrap();
    assert_eq!(upgraded.say(1, "2").look(1)["phase"], "over");
    let record = &upgraded.records[0];
    assert!(record.replays_in(&NEW));
    assert_eq!(as_json(&record.position(&NEW, 2, None).unwrap())["phase"], "over");
    assert_eq!(upgraded.say(1, "again").say(1, "1").say(1, "2").look(1)["phase"], "playing");
}
