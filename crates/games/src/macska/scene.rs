//! The points of the deal, the trick, and one's own cards to tap.

use liget_engine::cards::{Facet, widgets};
use liget_engine::scene::{Cards, Form, Scene, Spread};
use liget_engine::{Seat, Text, text};

use super::deal::receiver;
use super::tricks::{Duty, Trick, best, holder};
use super::{PassView, View};

pub fn draw(view: &View) -> Scene {
    let is_over = view.hand_sizes.iter().all(|size| *size == 0);
    let scene = Scene::new()
        .with(text!("heading", deal = view.deal, target = view.target))
        .with_all(widgets::hidden_hands(view.seat, &view.hand_sizes).filter(|_| !is_over));
    match &view.pass {
        Some(pass) => passing(scene, view, pass),
        None if is_over => scene.with(points(view)).with_all(last_trick(view)),
        None => playing(scene, view),
    }
}

fn passing(scene: Scene, view: &View, pass: &PassView) -> Scene {
    let Some(seat) = view.seat else { return scene };
    let player = receiver(seat, pass.by, view.players());
    scene
        .with_all(pass.own.map(|gift| text!("your-gift", player, cards = Text::list(gift))))
        .with(widgets::own_hand(seat, &view.hand))
        .ask(text!("what-to-pass", player), text!("how-to-pass"))
        .form(Form::single(widgets::tap_several(&view.hand, 3, 3)).sent_by(text!("pass")))
}

fn playing(scene: Scene, view: &View) -> Scene {
    let trick = &view.tricks.current;
    let title = if trick.cards.is_empty() { text!("table") } else { text!("led-by", player = trick.leader) };
    let scene = scene
        .with(points(view))
        .with_all(last_trick(view))
        .with(widgets::trick(title, Spread::Table, trick, view.players(), best(trick)))
        .with_all(view.seat.map(|seat| widgets::own_hand(seat, &view.hand)));
    let Some(card) = view.tricks.playable(&view.hand).next() else { return scene };
    let question = match view.tricks.duty(&view.hand) {
        Some(Duty::Open) => text!("open"),
        Some(Duty::Follow(suit)) => text!("follow", suit = suit.name()),
        _ if trick.cards.is_empty() => text!("what-to-lead"),
        _ => text!("what-to-discard"),
    };
    let position = view.hand.iter().take_while(|held| **held != card).count() + 1;
    scene
        .ask(question, text!("how-to-play", position, card = card.to_string()))
        .form(Form::single(widgets::tap(view.tricks.playable(&view.hand))))
}

fn points(view: &View) -> Text {
    let entry = |seat: Seat| Text::join([Text::from(seat), view.points[seat].into()], ": ");
    text!("points", points = Text::join(Seat::all(view.players()).map(entry), ", "))
}

fn last_trick(view: &View) -> Option<Cards> {
    let aside = |trick: &Trick| {
        let title = text!("last-trick", player = holder(trick, view.players()));
        widgets::trick(title, Spread::Aside, trick, view.players(), best(trick))
    };
    view.tricks.taken.last().map(aside)
}
