//! The minutes of the round, and whatever the stage asks for.

use liget_engine::scene::{Form, Item, NoteSkin, Scene, Slot, Tone, Widget};
use liget_engine::{Seat, text};

use super::language::Language;
use super::vote::Vote;
use super::{Move, REACTION_CHARS, Remark, SPEECH_CHARS, Stage, View};

pub fn draw(view: &View) -> Scene {
    let last_votes = view.last_votes.filter(|_| view.remarks.is_empty() || view.stage == Stage::Agreed);
    let scene = Scene::new()
        .sides(Seat::BOTH.map(|seat| badge(seat, view.languages[seat])))
        .with(match view.stage {
            Stage::Languages => NoteSkin::Card.note(text!("welcome")),
            _ => text!("minutes", round = view.round).into(),
        })
        .with_all(view.remarks.iter().map(bubble))
        .with_all(last_votes.map(Vote::summary))
        .with_all(view.votes.own.map(|vote| text!("own-vote", vote = vote.name())));
    match view.stage {
        Stage::Languages => {
            let choice = |language: Language| (Item::caption(format!("{language:?}"), language.to_string()), language);
            let form = Form::single(Slot::choose(text!("your-language"), Language::BOTH.map(choice)));
            scene.ask(text!("which-language"), text!("how-to-pick")).form(form)
        }
        Stage::Speech(player) => scene
            .ask(text!("ask-speech"), text!("how-to-speak", max = SPEECH_CHARS))
            .idle(text!("has-the-floor", player))
            .form(Form::single(Slot::Words { label: text!("your-speech"), max_chars: SPEECH_CHARS })),
        Stage::Reaction(_) => scene
            .ask(text!("ask-reaction"), text!("how-to-react", max = REACTION_CHARS))
            .form(Form::single(Slot::Words { label: text!("your-reaction"), max_chars: REACTION_CHARS }))
            .form(Form::button(text!("skip"), Move::Skip)),
        Stage::Vote => {
            let ballot = Vote::ALL.map(|vote| Form::button(text!("ballot", vote = vote.name()), vote));
            scene.ask(text!("ask-vote"), text!("how-to-vote")).forms(ballot)
        }
        Stage::Agreed => scene,
    }
}

fn bubble(remark: &Remark) -> Widget {
    [NoteSkin::LeftBubble, NoteSkin::RightBubble][remark.seat.index()].note(remark.quoted())
}

fn badge(seat: Seat, language: Option<Language>) -> Item {
    let id = format!("language-{}", seat.number());
    match language {
        Some(language) => Item::new(id, "", language.translate("aa"), language.to_string().into()).tone(Tone::Cyan),
        None => Item::new(id, "", "?", text!("no-language-yet")).tone(Tone::Dim),
    }
}
