//! The games. Each is a folder with its rules, scene, bot, messages, picture and tests, and a line in the catalogue.

#[cfg(test)]
mod testkit;
mod words;

use liget_engine::{AnyGame, Catalogued, fold};

/// Declares each game's module, lists the game, and holds it to the laws that all games obey.
macro_rules! catalogue {
    ($($module:ident::$game:ident,)*) => {
        $(mod $module;)*

        /// Every game, in the lobby's order.
        pub static GAMES: &[&dyn AnyGame] = &[$(&Catalogued::<$module::$game>::ENTRY),*];

        #[cfg(test)]
        mod laws {
            $(#[test]
            fn $module() {
                crate::testkit::laws::hold::<crate::$module::$game>();
            })*
        }
    };
}

catalogue! {
    amoba::Amoba,
    zsir::Zsir,
    negyes::Negyes,
    kopapirollo::Kopapirollo,
    szolanc::Szolanc,
}

/// The game with this id or alias, however it is accented or cased.
pub fn find(name: &str) -> Option<&'static dyn AnyGame> {
    let name = fold(name);
    GAMES.iter().copied().find(|game| game.info().id == name || game.info().aliases.contains(&name.as_str()))
}
