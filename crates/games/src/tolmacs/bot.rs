//! An agreeable delegate, who picks the other language so that there is something to interpret.

use liget_engine::{Chance, Seat, Text, text};

use super::language::Language;
use super::vote::Vote;
use super::{Move, Stage, View};

pub fn choose(view: &View, chance: &mut Chance) -> Move {
    let seat = view.votes.seat.unwrap_or(Seat::FIRST);
    let mut say = |lines: [Text; 3]| {
        let line = lines[chance.below(lines.len())].in_lang(view.bots_lang);
        Move::Say(view.languages[seat].unwrap_or_default().translate(&line))
    };
    match view.stage {
        Stage::Languages if view.languages[seat.other()] == Some(Language::Upper) => Move::Pick(Language::Lower),
        Stage::Languages => Move::Pick(Language::Upper),
        Stage::Speech(_) => say([text!("propose-break"), text!("propose-trees"), text!("propose-dictionary")]),
        Stage::Reaction(_) => say([text!("react-agree"), text!("react-praise"), text!("react-consider")]),
        Stage::Vote | Stage::Agreed => Move::Vote(Vote::Yes),
    }
}
