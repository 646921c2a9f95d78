//! A heap a line; a tap takes that piece and all after it.

use liget_engine::scene::{Form, Heap, Scene, Slot, Widget};

use super::{Phrase, Take, Variant, View};

pub fn draw<V: Variant>(view: &View) -> Scene {
    let id = |heap: usize, place: usize| format!("piece-{heap}-{place}");
    let heap = |(heap, &left): (usize, &usize)| Heap {
        label: V::say(Phrase::Heap { heap }),
        items: (1..=left).map(|place| V::piece(id(heap, place))).collect(),
    };
    let scene = Scene::new().with(Widget::Heaps { heaps: (1..).zip(&view.heaps).map(heap).collect() });
    let Some(example) = view.takes().filter(|take| take.count <= 2).last() else { return scene };
    let target = |take: Take| (id(take.heap, view.left_in(take.heap) - take.count + 1), take);
    scene
        .with(V::say(Phrase::Goal { max: view.max }))
        .ask(V::say(Phrase::Question), V::say(Phrase::HowToType { example }))
        .form(Form::single(Slot::tap(view.takes().map(target))))
}
