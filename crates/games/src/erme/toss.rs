//! A toss that the server commits to before anyone guesses.

use std::fmt;

use liget_engine::{Chance, Text, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const SALT_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Side {
    #[serde(rename = "fej")]
    Heads,
    #[serde(rename = "iras")]
    Tails,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Heads, Self::Tails];

    pub fn random(chance: &mut Chance) -> Self {
        Self::BOTH[chance.below(2)]
    }

    pub fn keywords(self) -> [&'static str; 3] {
        match self {
            Self::Heads => ["fej", "heads", "head"],
            Self::Tails => ["iras", "tails", "tail"],
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Heads => text!("heads"),
            Self::Tails => text!("tails"),
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.keywords()[0])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Toss {
    pub side: Side,
    /// 32 hexadecimal digits.
    pub salt: String,
    /// The SHA-256, in lower-case hexadecimal, of the side, a colon and the salt, without a line break.
    pub commitment: String,
}

impl Toss {
    pub fn new(side: Side, salt: String) -> Self {
        let unsealed = Self { side, salt, commitment: String::new() };
        Self { commitment: hexadecimal(Sha256::digest(unsealed.opening())), ..unsealed }
    }

    pub fn random(chance: &mut Chance) -> Self {
        Self::new(Side::random(chance), hexadecimal((0..SALT_BYTES).map(|_| chance.below(256) as u8)))
    }

    /// The string that is hashed.
    pub fn opening(&self) -> String {
        format!("{}:{}", self.side, self.salt)
    }
}

fn hexadecimal(bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().map(|byte| format!("{byte:02x}")).collect()
}
