//! Values that nobody can guess.

use liget_engine::{Chance, Seed};

/// Without the letters and digits that are mistaken for each other.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

pub fn fresh_seed() -> Seed {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system provides randomness");
    Seed(bytes)
}

/// Nearly five bits a character.
pub(crate) fn fresh_code(length: usize) -> String {
    let mut chance = Chance::new(fresh_seed());
    (0..length).map(|_| char::from(ALPHABET[chance.below(ALPHABET.len())])).collect()
}
