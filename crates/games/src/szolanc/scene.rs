//! The end of the chain, and a field for the next.

use liget_engine::scene::{Form, Item, NoteSkin, Scene, Slot, Tone, Widget};
use liget_engine::{Seat, text};

use super::chain::Chain;
use super::{Szolanc, View};
use crate::words::Word;

pub fn draw(View { seat, game }: &View) -> Scene {
    let question = game.chain.letter.map_or_else(|| text!("ask-first"), |letter| text!("ask-next", letter));
    let scene = Scene::new()
        .sides(Seat::all(game.players).map(|seat| side(game, seat)))
        .with(tail(&game.chain))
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

fn tail(chain: &Chain) -> Widget {
    if chain.recent.is_empty() {
        return NoteSkin::Card.note(text!("chain-is-empty"));
    }
    let skipped = chain.length - chain.recent.len();
    let earlier = (skipped > 0).then(|| Item::caption("earlier", '…'));
    let recent = chain.recent.iter().enumerate();
    let recent = recent.map(|(index, link)| Item::caption(format!("word-{}", skipped + index), &link.word));
    Widget::Chain { title: text!("chain", length = chain.length), links: earlier.into_iter().chain(recent).collect() }
}
