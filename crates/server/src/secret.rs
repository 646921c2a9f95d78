//! Values that nobody can guess.

use liget_engine::room::PersonId;
use liget_engine::{Chance, Seed, harmless};
use sha2::{Digest, Sha256};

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

/// A shared secret. Only its hash is kept, so comparing takes no longer for a nearly right guess.
#[derive(Clone)]
pub struct Secret([u8; 32]);

impl Secret {
    pub fn new(words: &str) -> Self {
        Self(Sha256::digest(harmless(words).trim()).into())
    }

    pub(crate) fn matches(&self, typed: &str) -> bool {
        self.0 == Self::new(typed).0
    }
}

pub(crate) fn fresh_id() -> PersonId {
    PersonId(getrandom::u64().expect("the operating system provides randomness"))
}
