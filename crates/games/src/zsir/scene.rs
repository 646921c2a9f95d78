//! The other hands and the talon, the trick, and one's own cards to tap.

use liget_engine::cards::{Facet, widgets};
use liget_engine::scene::{Cards, Form, Item, Scene, Spread, Tone};
use liget_engine::{Seat, Text, text};

use super::trick::{Contest, Trick, side};
use super::{Move, View};

pub fn draw(view: &View) -> Scene {
    let (players, trick) = (view.players(), &view.trick);
    let is_over = view.hand_sizes.iter().all(|size| *size == 0);
    let title = if trick.cards.is_empty() { text!("table") } else { text!("held-by", player = trick.holder(players)) };
    let last = |last: &Trick| face_up(last, players, text!("last-trick", player = last.holder(players)), Spread::Aside);
    let scene = Scene::new()
        .sides(Seat::all(players).filter(|_| players > 2).map(|seat| badge(seat, view.seat)))
        .with_all(other_hands(view).filter(|_| !is_over))
        .with_all((!is_over).then(|| widgets::stack(text!("talon"), view.talon)))
        .with_all(view.last_trick.as_ref().filter(|_| trick.cards.len() < players).map(last))
        .with_all((!is_over).then(|| face_up(trick, players, title, Spread::Table)))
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

fn other_hands(view: &View) -> impl Iterator<Item = Cards> {
    widgets::hidden_hands(view.seat, &view.hand_sizes).map(|hand| match (hand.seat, view.seat) {
        (Some(player), Some(viewer)) if side(player) == side(viewer) => {
            Cards { title: text!("partners-hand", player), ..hand }
        }
        _ => hand,
    })
}

fn face_up(trick: &Trick, players: usize, title: Text, spread: Spread) -> Cards {
    widgets::trick(title, spread, trick, players, trick.best())
}

fn badge(seat: Seat, viewer: Option<Seat>) -> Item {
    let (glyph, tone) = [("○", Tone::Blue), ("●", Tone::Red)][side(seat)];
    let label = match viewer {
        Some(viewer) if side(viewer) != side(seat) => text!("opponent"),
        Some(viewer) if viewer != seat => text!("partner"),
        _ => text!("pair", number = side(seat) + 1),
    };
    Item::new(format!("side-{}", seat.number()), "", glyph, label).tone(tone)
}
