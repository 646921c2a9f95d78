//! The other hands and the talon, the trick, and one's own cards to tap.

use liget_engine::cards::{Card, Facet, widgets};
use liget_engine::scene::{Cards, Form, Item, Mark, Scene, Spread, Tone};
use liget_engine::{Seat, Text, text};

use super::trick::{Trick, side};
use super::{Move, View};

pub fn draw(view: &View) -> Scene {
    let (players, trick) = (view.players(), &view.trick);
    let is_over = view.hand_sizes.iter().all(|size| *size == 0);
    let title = if trick.cards.is_empty() { text!("table") } else { text!("held-by", player = trick.holder(players)) };
    let last = |last: &Trick| face_up(last, text!("last-trick", player = last.holder(players)), Spread::Aside);
    let scene = Scene::new()
        .sides(Seat::all(players).filter(|_| players > 2).map(badge))
        .with_all(widgets::hidden_hands(view.seat, &view.hand_sizes).filter(|_| !is_over))
        .with_all((!is_over).then(|| widgets::stack(text!("talon"), view.talon)))
        .with_all(view.last_trick.as_ref().filter(|_| trick.cards.len() < players).map(last))
        .with_all((!is_over).then(|| face_up(trick, title, Spread::Table)))
        .with_all(view.seat.filter(|_| !is_over).map(|seat| widgets::own_hand(seat, &view.hand)));
    ask(scene, view)
}

fn ask(scene: Scene, view: &View) -> Scene {
    let (players, trick) = (view.players(), &view.trick);
    let playable =
        || (1_u8..).zip(view.hand.iter().copied()).filter(|(_, card)| trick.allows(Move::Play(*card), players));
    let may_pass = trick.allows(Move::Pass, players);
    let scene = scene.forms(may_pass.then(|| Form::button(text!("pass"), Move::Pass)));
    let Some((position, card)) = playable().next() else {
        return scene.ask(text!("cannot-go-on"), Move::Pass.to_string().into());
    };
    let how = text!("how-to-play", position, card);
    match trick.led() {
        None => scene.ask(text!("what-to-lead"), how),
        Some(led) if may_pass => scene.ask(text!("go-on", rank = led.name()), text!("how-to-go-on", position)),
        Some(_) => scene.ask(text!("what-to-play"), how),
    }
    .form(Form::single(widgets::tap(playable().map(|(_, card)| card))))
}

fn face_up(trick: &Trick, title: Text, spread: Spread) -> Cards {
    let cards = trick.cards.iter().enumerate();
    let cards = cards.map(|(index, card)| card.item().mark_if(trick.best() == Some(index), Mark::Winning));
    Cards { title, spread, seat: None, cards: cards.collect() }
}

fn badge(seat: Seat) -> Item {
    let (sprite, glyph, tone) = [("disc-light", "○", Tone::Yellow), ("disc-dark", "●", Tone::Red)][side(seat)];
    Item::new(format!("side-{}", seat.number()), sprite, glyph, text!("pair", number = side(seat) + 1)).tone(tone)
}
