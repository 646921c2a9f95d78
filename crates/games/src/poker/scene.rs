//! The last showdown, and one's own cards to pick from.

use liget_engine::cards::{Card, Strength, widgets};
use liget_engine::scene::{Cards, Form, Item, Mark, Scene, Spread};
use liget_engine::{Seat, text};

use super::{Exchange, HAND_SIZE, Shown, View, winner};

pub fn draw(view: &View) -> Scene {
    if view.rounds.is_over() {
        return Scene::new().with_all(view.showdown.iter().flat_map(|shown| showdown(shown, true)));
    }
    let own = view.seat.zip(view.own_hand()).map(|(seat, hand)| Cards {
        title: text!("your-hand", combination = Strength::of(&hand).name()),
        ..widgets::own_hand(seat, &hand)
    });
    Scene::new()
        .with_all(view.showdown.iter().flat_map(|shown| showdown(shown, false)))
        .with(view.rounds.heading())
        .with_all(widgets::hidden_hands(view.seat, &[HAND_SIZE; 2]))
        .with_all(view.changed.map(|count| text!("changed", player = Seat::FIRST, count)))
        .with_all(own)
        .ask(text!("what-to-change"), text!("how-to-change"))
        .form(Form::new("csere {}", [widgets::tap_several(&view.hand, 1, HAND_SIZE)]).sent_by(text!("change")))
        .form(Form::button(text!("keep"), Exchange(Vec::new())))
}

fn showdown(shown: &[Shown; 2], is_final: bool) -> [Cards; 2] {
    let winner = winner(shown.map(|hand| hand.cards));
    Seat::BOTH.map(|player| {
        let (mut cards, combination) = (shown[player].cards, Strength::of(&shown[player].cards).name());
        cards.sort_by(|one, other| other.cmp(one));
        let (title, spread, items) = if is_final {
            let items = cards.map(|card| card.item().mark_if(winner == Some(player), Mark::Winning));
            (text!("final-hand", player, combination), Spread::Table, items)
        } else {
            // The same card may have been dealt again.
            let items = cards.map(|card| Item { id: format!("shown-{card}"), ..card.item() });
            (text!("last-hand", player, combination), Spread::Aside, items)
        };
        Cards { title, spread, seat: Some(player), cards: items.into() }
    })
}
