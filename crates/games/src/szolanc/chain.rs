//! The words said so far. Only the latest are sent to anyone, however long the chain grows.

use std::collections::BTreeSet;
use std::sync::Arc;

use liget_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::words::Word;

const RECENT: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Chain {
    /// How many words have been said.
    pub length: usize,
    /// The last twelve words at most, oldest first.
    pub recent: Vec<Link>,
    /// What the next word must start with; null before the first.
    pub letter: Option<char>,
    /// Shared, as every view has it.
    #[serde(skip)]
    said: Arc<BTreeSet<Word>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Link {
    /// Who said it.
    pub seat: Seat,
    pub word: Word,
}

impl Chain {
    pub fn add(&mut self, seat: Seat, word: &Word) {
        if self.recent.len() == RECENT {
            self.recent.remove(0);
        }
        self.recent.push(Link { seat, word: word.clone() });
        self.length += 1;
        self.letter = Some(word.last());
        Arc::make_mut(&mut self.said).insert(word.clone());
    }

    /// A chain that has crossed the network knows only its recent words.
    pub fn contains(&self, word: &Word) -> bool {
        self.said.contains(word) || self.recent.iter().any(|link| link.word == *word)
    }
}
