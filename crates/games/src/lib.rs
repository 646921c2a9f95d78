//! The games. Each is a folder with its rules, scene, bot, messages, picture and tests, and a line in the catalogue.

mod absences;
mod algebraic;
pub mod chat;
mod heaps;
mod journal;
pub mod labirintus;
#[cfg(test)]
mod testkit;
#[doc(hidden)]
pub mod training;
mod words;

use liget_engine::encoding::{AnyEncoding, Encoding};
use liget_engine::{AnyGame, Catalogued, Info, Lang, fold};

// The benchmark plays these through the `Game` trait.
pub use amoba::Amoba;
pub use negyes::Negyes;

pub use kviz::guessing_questions;

/// Declares each game's module, lists the game, and runs the property tests that all games must pass.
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
    negyes::Negyes,
    sakk::Sakk,
    malom::Malom,
    metro::Metro,
    torpedo::Torpedo,
    nim::Nim,
    kupac::Kupac,
    kinevet::Kinevet,
    mastermind::Mastermind,
    zsir::Zsir,
    makao::Makao,
    macska::Macska,
    huszonegy::Huszonegy,
    blackjack::Blackjack,
    poker::Poker,
    holdem::Holdem,
    kopapirollo::Kopapirollo,
    erme::Erme,
    rulett::Rulett,
    szamkitalalo::Szamkitalalo,
    kviz::Kviz,
    akasztofa::Akasztofa,
    szolanc::Szolanc,
    tolmacs::Tolmacs,
    sudoku::Sudoku,
    folyo::Folyo,
}

/// Lists the games that implement `Encode`, and tests that they keep its promises.
macro_rules! encodings {
    ($($module:ident::$game:ident,)*) => {
        /// The games that have action numbers and observations.
        pub static ENCODINGS: &[&dyn AnyEncoding] = &[$(&Encoding::<$module::$game>::ENTRY),*];

        #[cfg(test)]
        mod encodings {
            $(#[test]
            fn $module() {
                crate::testkit::encodings::hold::<crate::$module::$game>();
            })*
        }
    };
}

encodings! {
    amoba::Amoba,
    negyes::Negyes,
    malom::Malom,
    zsir::Zsir,
    makao::Makao,
    macska::Macska,
    holdem::Holdem,
}

/// The game with this id, alias or name, however it is accented, cased or spaced.
pub fn find(name: &str) -> Option<&'static dyn AnyGame> {
    let find = |matches: &dyn Fn(&Info) -> bool| GAMES.iter().copied().find(|game| matches(game.info()));
    // Whatever is stored, or comes from another node, has the id as it is.
    if let exact @ Some(_) = find(&|info| info.id == name) {
        return exact;
    }
    let letters = |name: &str| fold(name).replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(name);
    let by_id = |info: &Info| info.aliases.iter().chain([&info.id]).any(|id| letters(id) == wanted);
    let by_name = |info: &Info| Lang::ALL.iter().any(|&lang| letters(&info.name().in_lang(lang)) == wanted);
    find(&by_id).or_else(|| find(&by_name))
}
