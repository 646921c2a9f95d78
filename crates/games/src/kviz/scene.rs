//! How the last round went, and the question in play.

use liget_engine::scene::{Entry, Form, Item, Mark, NoteSkin, Rows, Scene, Slot, Tone, Widget};
use liget_engine::{Seat, text};

use super::{Answered, View};

const MAX_TYPED_CHARS: usize = 40;
/// Longer misses would not fit a terminal beside a name and a guess.
const MAX_LISTED_CHARS: usize = 15;

pub fn draw(view: &View) -> Scene {
    let question =
        view.question.iter().flat_map(|question| [view.rounds.heading().into(), NoteSkin::Card.note(question.text())]);
    Scene::new()
        .with_all(view.last.iter().flat_map(recap))
        .with_all(question)
        .with_all(
            view.guesses
                .own
                .as_ref()
                .map(|guess| NoteSkin::RightBubble.note(text!("your-guess-is", guess = guess.text()))),
        )
        .ask(text!("what-is-your-guess"), text!("how-to-guess"))
        .form(Form::single(Slot::Words { label: text!("guess"), max_chars: MAX_TYPED_CHARS }).sent_by(text!("send")))
}

fn recap(last: &Answered) -> [Widget; 2] {
    let fits = |seat: Seat| {
        [&last.guesses[seat.index()], &last.miss(seat)].iter().all(|it| it.to_string().len() <= MAX_LISTED_CHARS)
    };
    let row = |seat: Seat| {
        let is_nearer = last.winner() == Some(seat);
        let guess = Item::caption(format!("guess-{}", seat.number()), last.guesses[seat.index()].text())
            .tone(if is_nearer { Tone::Green } else { Tone::Plain })
            .mark_if(is_nearer, Mark::Winning);
        vec![Entry::text(seat), Entry::Items(vec![guess]), Entry::Text(last.miss(seat).text())]
    };
    let rows = if Seat::BOTH.into_iter().all(fits) { Seat::BOTH.map(row).into() } else { Vec::new() };
    [
        // Only the question in play is on a card, so that this is not taken for it.
        text!("recap", question = last.question.wording.text(), answer = last.question.answer.text()).into(),
        Rows { title: None, header: vec![text!("player"), text!("guess"), text!("miss")], rows }.into(),
    ]
}
