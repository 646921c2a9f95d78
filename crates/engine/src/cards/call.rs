//! The one decision of the games that count to 21.

use std::fmt;

use crate::scene::{Form, Scene};
use crate::{Line, Refusal, Result, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// One more card.
    Hit,
    Stand,
}

impl Call {
    pub const BOTH: [Self; 2] = [Self::Hit, Self::Stand];
    /// The best total, which stands by itself. Anything above it loses.
    pub const GOAL: u8 = 21;

    /// Folded, the usual one first.
    pub const fn keywords(self) -> &'static [&'static str] {
        match self {
            Self::Hit => &["lapot", "lap", "lapot kerek", "kerek", "huzok", "hit", "draw", "card"],
            Self::Stand => &["megallok", "megall", "eleg", "stand", "stay", "stick", "stop"],
        }
    }

    /// What it is as an answer to "Another card?".
    const fn answers(self) -> &'static [&'static str] {
        match self {
            Self::Hit => &["igen", "yes"],
            Self::Stand => &["nem", "no"],
        }
    }

    pub fn parse(line: &Line) -> Result<Self> {
        Self::BOTH
            .into_iter()
            .find(|call| line.is(call.keywords()) || line.is(call.answers()))
            .ok_or_else(|| Refusal::syntax(text!("not-a-call")))
    }

    pub fn name(self) -> Text {
        match self {
            Self::Hit => text!("hit"),
            Self::Stand => text!("stand"),
        }
    }

    /// Puts the question, with a button for each answer.
    pub fn ask(scene: Scene, question: Text) -> Scene {
        let buttons = Self::BOTH.map(|call| Form::button(call.name(), call));
        scene.ask(question, text!("how-to-call")).forms(buttons)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.keywords()[0])
    }
}
