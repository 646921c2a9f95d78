//! One's own cards under the backs of the other's, until both are turned up.

use liget_engine::cards::{Call, widgets};
use liget_engine::scene::{Item, Scene, Tone};
use liget_engine::{Seat, text};

use super::{View, total};

pub fn draw(view: &View) -> Scene {
    let scene = Scene::new().sides([
        Item::new("side-1", "", "○", text!("player")),
        Item::new("side-2", "", "●", text!("banker")).tone(Tone::Yellow),
    ]);
    if let Some(showdown) = &view.showdown {
        let shown = |seat: Seat| {
            let hand = &showdown.hands[seat];
            widgets::counted(seat.into(), Some(seat), hand, total(hand))
        };
        return scene.with_all(view.seat.map_or(Seat::FIRST, Seat::other).round(2).map(shown));
    }
    let (own, limit) = (view.total, view.stand_from);
    let scene = scene
        .with_all(widgets::hidden_hands(view.seat, &view.hand_sizes))
        .with(text!("values"))
        .with_all(view.seat.map(|seat| widgets::counted(text!("your-hand"), Some(seat), &view.hand, own)));
    Call::ask(scene, if own < limit { text!("must-draw", limit) } else { text!("another", own) })
}
