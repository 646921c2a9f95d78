//! One's own cards under the backs of the others', until all are turned up.

use liget_engine::cards::{Call, Card, widgets};
use liget_engine::scene::{Cards, Item, Roster, RosterEntry, Scene, Tone};
use liget_engine::{Seat, text};

use super::{Showdown, View, total};

pub fn draw(view: &View) -> Scene {
    let scene = Scene::new().sides(Seat::all(view.hand_sizes.len()).map(|seat| side(view, seat)));
    if let Some(showdown) = &view.showdown {
        if showdown.hands.len() > 2 {
            return scene.with(roster(showdown));
        }
        let shown = |seat: Seat| {
            let hand = &showdown.hands[seat];
            widgets::counted(seat.into(), Some(seat), hand, total(hand))
        };
        return scene.with_all(view.seat.map_or(Seat::FIRST, Seat::other).round(2).map(shown));
    }
    let (own, limit) = (view.total, view.stand_from);
    let turned_up = |hand: Cards| match view.out.iter().find(|out| Some(out.seat) == hand.seat) {
        Some(out) => Cards { cards: out.hand.iter().map(|card| card.item()).collect(), ..hand },
        None => hand,
    };
    let scene = scene
        .with_all(widgets::hidden_hands(view.seat, &view.hand_sizes).map(turned_up))
        .with(text!("values"))
        .with_all(view.seat.map(|seat| widgets::counted(text!("your-hand"), Some(seat), &view.hand, own)));
    Call::ask(scene, if own < limit { text!("must-draw", limit) } else { text!("another", own) })
}

fn side(view: &View, seat: Seat) -> Item {
    let id = format!("side-{}", seat.number());
    if seat.index() + 1 == view.hand_sizes.len() {
        Item::new(id, "", "●", text!("banker")).tone(Tone::Yellow)
    } else if view.out.iter().any(|out| out.seat == seat) {
        Item::new(id, "", "x", text!("out")).tone(Tone::Dim)
    } else {
        Item::new(id, "", "○", text!("player"))
    }
}

fn roster(Showdown { hands, scores }: &Showdown) -> Roster {
    let entry = |seat: Seat| RosterEntry {
        name: if seat.index() + 1 == hands.len() { text!("as-banker", player = seat) } else { seat.into() },
        items: hands[seat].iter().map(|card| card.item()).collect(),
        outcome: match scores[seat] {
            0 => text!("outcome", total = total(&hands[seat]), gain = 0),
            gain => text!("outcome", total = total(&hands[seat]), gain = format!("{gain:+}")),
        },
        has_won: scores[seat] > 0,
    };
    Roster { title: None, entries: Seat::all(hands.len()).map(entry).collect() }
}
