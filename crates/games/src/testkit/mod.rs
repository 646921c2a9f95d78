//! What the games' tests share.

mod duel;
pub mod encodings;
pub mod laws;
mod playthrough;
mod stored;
mod trial;
mod variants;

pub use duel::lead;
pub use playthrough::playthrough;
pub use stored::stored;
pub use trial::Trial;

use liget_engine::table::Plan;
use liget_engine::{Game, Lang};

/// Options as the command line would give them.
fn plan<G: Game>(words: &str, lang: Lang) -> Plan {
    Plan::from_words(crate::find(G::INFO.id).expect("the game is in the catalogue"), lang, words, |_| true).unwrap()
}
