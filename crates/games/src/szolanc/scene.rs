//! The end of the chain, its last word in large letters, and a field for the next.

use liget_engine::scene::{Form, Item, Mark, Scene, Slot, Tone, Widget};
use liget_engine::{Seat, Text, text};

use super::chain::Chain;
use super::{Szolanc, View};
use crate::words::Word;

pub fn draw(View { seat, game }: &View) -> Scene {
    let question = game.chain.letter.map_or_else(|| text!("ask-first"), |letter| text!("ask-next", letter));
    let scene = Scene::new()
        .sides(Seat::all(game.players).map(|seat| side(game, seat)))
        .with(tail(&game.chain))
        .with_all(last_word(&game.chain))
        .ask(question, text!("how-to-give-up"))
        .form(Form::single(Slot::Words { label: text!("your-word"), max_chars: Word::MAX_LETTERS }));
    match seat {
        Some(seat) if game.standing.contains(*seat) => scene.idle(text!("not-you")),
        Some(_) => scene.idle(text!("you-are-out")),
        None => scene,
    }
}

fn side(game: &Szolanc, seat: Seat) -> Item {
    let id = format!("side-{}", seat.number());
    if !game.standing.contains(seat) {
        Item::new(id, "", "×", text!("side-out")).tone(Tone::Red)
    } else if game.turn == seat && game.standing.len() > 1 {
        Item::new(id, "", "►", text!("side-next")).tone(Tone::Green)
    } else {
        Item::new(id, "", "·", text!("side-in")).tone(Tone::Dim)
    }
}

fn tail(chain: &Chain) -> Text {
    if chain.recent.is_empty() {
        return text!("chain-is-empty");
    }
    let earlier = (chain.length > chain.recent.len()).then(|| Text::from('…'));
    let words = earlier.into_iter().chain(chain.recent.iter().map(|link| Text::from(&link.word)));
    text!("chain", length = chain.length, words = Text::join(words, " → "))
}

fn last_word(chain: &Chain) -> Option<Widget> {
    let word = &chain.recent.last()?.word;
    let count = word.letters().count();
    let letters = (1..).zip(word.letters()).map(|(place, letter)| {
        Item::caption(format!("letter-{}-{place}", chain.length), letter).mark_if(place == count, Mark::Last)
    });
    Some(Widget::Word { letters: letters.collect() })
}
