//! Values that nobody can guess.

use std::sync::Arc;
use std::time::Duration;

use liget_engine::room::PersonId;
use liget_engine::{ErrorCode, Seed, harmless, text};
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use crate::{Client, Question, Step};

/// How long a wrong guess at a secret holds up the next one.
const PENALTY: Duration = Duration::from_secs(1);

pub fn fresh_seed() -> Seed {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system provides randomness");
    Seed(bytes)
}

pub fn fresh_code(length: usize) -> String {
    fresh_seed().to_code(length)
}

/// A shared secret. Only its hash is kept, so comparing takes no longer for a nearly right guess.
#[derive(Clone)]
pub struct Secret {
    hash: [u8; 32],
    /// Guesses take turns, so that many connections get no more of them than one does.
    turn: Arc<Mutex<()>>,
}

impl Secret {
    pub fn new(words: &str) -> Self {
        Self { hash: hash(words), turn: Arc::default() }
    }

    /// What the client is asked.
    pub fn question() -> Question {
        Question::Secret(text!("ask-admin-secret"))
    }

    /// A wrong answer ends the session.
    pub async fn require(&self, client: &mut Client, typed: &str) -> Step {
        client.hide_input(false);
        match self.matches(typed).await {
            true => Ok(()),
            false => client.dismiss(ErrorCode::Forbidden.because(text!("wrong-secret"))).await,
        }
    }

    /// With no penalty, which strangers could use to hold up a program that knows it.
    pub fn is(&self, given: &str) -> bool {
        self.hash == hash(given)
    }

    async fn matches(&self, typed: &str) -> bool {
        let (_turn, is_right) = (self.turn.lock().await, self.is(typed));
        if !is_right {
            tracing::warn!("a wrong admin secret was given");
            tokio::time::sleep(PENALTY).await;
        }
        is_right
    }
}

fn hash(words: &str) -> [u8; 32] {
    Sha256::digest(harmless(words).trim()).into()
}

pub fn fresh_id() -> PersonId {
    PersonId(getrandom::u64().expect("the operating system provides randomness"))
}
