//! The other hands and the deck, the card to play on, and one's own cards to tap.

use liget_engine::cards::{Hungarian, widgets};
use liget_engine::scene::{Cards, Form, Item, Scene, Slot};
use liget_engine::{Seat, Text, text};

use super::top::Request;
use super::{Move, View};

pub fn draw(view: &View) -> Scene {
    let is_over = view.playing.len() < 2 || view.playing.into_iter().any(|seat| view.hand_sizes[seat] == 0);
    let title = match view.top.request {
        _ if is_over => text!("table"),
        Some(request) => text!("table-with-request", request = request.name()),
        None if view.top.penalty > 0 => text!("table-with-penalty", penalty = view.top.penalty),
        None => text!("table"),
    };
    let scene = Scene::new()
        .with_all(widgets::hidden_hands(view.seat, &view.hand_sizes))
        .with(widgets::stack(text!("deck"), view.deck))
        .with(top(title, view))
        .with_all(view.seat.filter(|_| !view.hand.is_empty()).map(|seat| own_hand(seat, view)));
    ask(scene, view)
}

fn top(title: Text, view: &View) -> Cards {
    let mut top = widgets::face_up(title, &[view.top.card]);
    top.cards[0].id = view.tags.top_id(view.top.card);
    top
}

fn own_hand(seat: Seat, view: &View) -> Cards {
    let mut hand = widgets::own_hand(seat, &view.hand);
    hand.cards.iter_mut().enumerate().for_each(|(index, item)| item.id = view.tags.hand_id(index, view.hand[index]));
    hand
}

fn ask(scene: Scene, view: &View) -> Scene {
    let fitting = (1_usize..).zip(view.hand.iter().copied()).filter(|(_, card)| view.top.takes(*card));
    let draw = Form::button(text!("draw", count = view.top.penalty.max(1)), Move::Draw);
    let scene = scene
        .forms(fitting.map(|(position, card)| laying(position, card, view)))
        .forms(view.can_draw().then_some(draw));
    match view.top.plays(&view.hand).first() {
        Some(example) if view.can_draw() => {
            scene.ask(view.top.demand(), text!("how-to-play-or-draw", example = as_typed(example)))
        }
        Some(example) => scene.ask(view.top.demand(), text!("how-to-play", example = as_typed(example))),
        None => scene.ask(text!("nothing-fits", count = view.top.penalty.max(1)), text!("how-to-draw")),
    }
}

/// A rank goes by its name, as `1 7` would read as two positions.
fn as_typed(mv: &Move) -> Text {
    match mv {
        Move::Play { index, request: Some(request) } => Text::join([Text::from(index + 1), request.name()], " "),
        _ => mv.to_string().into(),
    }
}

fn laying(position: usize, card: Hungarian, view: &View) -> Form {
    let (tap, requests) = (Slot::tap([(view.tags.hand_id(position - 1, card), position)]), view.top.requests(card));
    if requests.is_empty() || view.hand.len() == 1 {
        return Form::single(tap);
    }
    let choice = |request: Request| {
        let item = Item::caption(format!("request-{request}"), request.name());
        match request {
            Request::Suit(suit) => (Item { sprite: format!("suit-{suit}"), ..item.tone(suit.tone()) }, request),
            Request::Rank(_) => (item, request),
        }
    };
    Form::new("{} {}", [tap, Slot::choose(text!("what-to-ask"), requests.into_iter().map(choice))])
}
