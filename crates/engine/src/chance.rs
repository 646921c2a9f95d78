//! Randomness that a stored game can repeat.
//!
//! Everything is built on raw ChaCha output and pinned by tests, as the helpers of `rand` change between versions.

use std::fmt;

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// 256 bits that decide all of a game's chance. `Debug` hides them, so that no log can show them.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// For `--seed N`.
    pub fn from_number(number: u64) -> Self {
        Self([0; 32]).derive("number", number)
    }

    /// Another seed, which tells nothing of this one or of its other children.
    pub fn derive(self, purpose: &str, index: u64) -> Self {
        Self(
            Sha256::new()
                .chain_update(self.0)
                .chain_update(purpose)
                .chain_update(index.to_le_bytes())
                .finalize()
                .into(),
        )
    }

    /// Its SHA-256 in hexadecimal, which can be shown while the seed is still secret.
    pub fn fingerprint(self) -> String {
        Self(Sha256::digest(self.0).into()).to_hex()
    }

    /// For people to type: nearly five bits a character, and none of those that are mistaken for each other.
    pub fn to_code(self, length: usize) -> String {
        const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
        let mut chance = Chance::new(self);
        (0..length).map(|_| char::from(ALPHABET[chance.below(ALPHABET.len())])).collect()
    }

    pub fn to_hex(self) -> String {
        let digits = self.0.into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
        digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_hex()
    }
}

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        let byte = |start: usize| u8::from_str_radix(hex.get(start..start + 2)?, 16).ok();
        let bytes: Option<Vec<u8>> = (0..hex.len()).step_by(2).map(byte).collect();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or("a seed is 64 hexadecimal digits")
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

#[derive(Clone)]
pub struct Chance(ChaCha12Rng);

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha12Rng::from_seed(seed.0))
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.0.get_word_pos() == 0
    }

    /// One of `0..bound`, each as likely. The bound must be from 1 to `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).ok().filter(|bound| *bound > 0).expect("the bound is from 1 to u32::MAX");
        // Lemire's method: multiply, and retry the few values that would favour some results.
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// The item with the highest key; one of them at random if several share it.
    pub fn best<T, K: Ord>(&mut self, items: impl IntoIterator<Item = T>, key: impl FnMut(&T) -> K) -> Option<T> {
        let mut items = Vec::from_iter(items);
        self.shuffle(&mut items);
        items.into_iter().max_by_key(key)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored games replay through these, so the numbers must never change.
    #[test]
    fn the_stream_is_pinned() {
        let seed = Seed::from_number(1);
        let mut chance = Chance::new(seed);
        let rolls = [6, 52, 1000, u32::MAX as usize].map(|bound| chance.below(bound));
        let mut items = [1, 2, 3, 4, 5, 6, 7, 8];
        chance.shuffle(&mut items);
        insta::assert_snapshot!(format!("{} {rolls:?} {items:?}", seed.to_hex()));
    }

    #[test]
    fn every_order_is_about_as_likely() {
        let mut chance = Chance::new(Seed::from_number(2));
        let mut counts = std::collections::HashMap::new();
        for _ in 0..6000 {
            let mut items = [1, 2, 3];
            chance.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert!(counts.len() == 6 && counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
