//! The options that the laws are tried with.

use liget_engine::{Chance, Game, Lang, OptKind, Seed};

/// The defaults, and then one option changed at a time. A change that the game refuses alone, as ludo does four
/// players by its simple rules, is made together with another.
pub fn variants<G: Game>() -> Vec<String> {
    let changes = changes::<G>();
    let playable = |change: &String| {
        // Of two values for one option, the later counts.
        let together = changes.iter().map(|other| format!("{other} {change}"));
        let mut tries = [change.clone()].into_iter().chain(together);
        tries.find(|words| is_playable::<G>(words)).unwrap_or_else(|| panic!("{change} is refused"))
    };
    [String::new()].into_iter().chain(changes.iter().map(playable)).collect()
}

fn changes<G: Game>() -> Vec<String> {
    let changes = G::INFO.all_options().flat_map(|option| {
        let mut values = match option.kind {
            OptKind::Number { min, max, .. } => vec![min.to_string(), max.to_string()],
            OptKind::Flag => vec![String::new()],
            _ => option.choices(),
        };
        values.retain(|value| Some(value) != option.default().as_ref());
        if values.len() > 3 {
            values.drain(2..values.len() - 1);
        }
        values.into_iter().map(move |value| format!("--{} {value}", option.name))
    });
    changes.collect()
}

fn is_playable<G: Game>(words: &str) -> bool {
    G::prepare(&super::plan::<G>(words, Lang::Hu).options, &mut Chance::new(Seed::from_number(0))).is_ok()
}
