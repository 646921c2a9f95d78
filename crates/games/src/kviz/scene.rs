//! How the last round went, and the question in play.

use liget_engine::scene::{Entry, Form, Item, Mark, NoteSkin, Roster, RosterEntry, Rows, Scene, Slot, Tone, Widget};
use liget_engine::{Seat, text};
use liget_lists::Number;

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
    [
        // Only the question in play is on a card, so that this is not taken for it.
        text!("recap", question = last.question.wording.text(), answer = last.question.answer.text()).into(),
        if last.guesses.len() > 2 { roster(last).into() } else { table(last).into() },
    ]
}

fn fits(number: &Number) -> bool {
    number.to_string().len() <= MAX_LISTED_CHARS
}

fn table(last: &Answered) -> Rows {
    let row = |(seat, guess): (Seat, &Number)| {
        let is_nearer = last.winners().contains(seat);
        let item = Item::caption(format!("guess-{}", seat.number()), guess.text())
            .tone(if is_nearer { Tone::Green } else { Tone::Plain })
            .mark_if(is_nearer, Mark::Winning);
        vec![Entry::text(seat), Entry::Items(vec![item]), Entry::Text(last.miss(guess).text())]
    };
    let all_fit = last.guesses().all(|(_, guess)| fits(guess) && fits(&last.miss(guess)));
    let rows = if all_fit { last.guesses().map(row).collect() } else { Vec::new() };
    Rows { title: None, header: vec![text!("player"), text!("guess"), text!("miss")], rows }
}

/// The nearest first.
fn roster(last: &Answered) -> Roster {
    let (mut guesses, winners) = (Vec::from_iter(last.guesses()), last.winners());
    guesses.sort_by_cached_key(|(_, guess)| last.miss(guess));
    let entry = |(seat, guess): (Seat, &Number)| RosterEntry {
        name: seat.into(),
        items: Vec::new(),
        outcome: if fits(guess) { guess.text() } else { "…".into() },
        has_won: winners.contains(seat),
    };
    Roster { title: None, entries: guesses.into_iter().map(entry).collect() }
}
