//! Finds what is new in a state. Of what a viewer was sent only hashes are kept, as a scene is many kilobytes.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};

use foldhash::quality::RandomState;
use serde::Serializer;
use serde::ser::SerializeMap;
use serde_json::value::{RawValue, to_raw_value};

use crate::protocol::{Changes, NewWidget, State};
use crate::scene::{Form, Mark, Scene, Widget};

/// Random, so that nobody can choose two names with one hash.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);

/// What a viewer has been sent. Viewers with equal ones can be sent the same bytes.
#[derive(Clone, Default)]
pub struct Baseline(pub(crate) Option<Arc<Digest>>);

impl PartialEq for Baseline {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(|digest| digest.hash) == other.0.as_ref().map(|digest| digest.hash)
    }
}

pub(crate) struct Digest {
    /// Of all the rest.
    hash: u64,
    fields: [u64; FIELDS],
    scene: Arc<SceneDigest>,
    /// `None` if there are none.
    forms: Option<u64>,
    /// The last that were not empty.
    last_forms: Option<u64>,
}

/// Without the forms, which differ between those who see the same.
pub(crate) struct SceneDigest {
    hash: u64,
    sides: u64,
    widgets: Vec<WidgetDigest>,
}

#[derive(Hash)]
struct WidgetDigest {
    frame: u64,
    /// Each one's items, and its mark.
    cells: Vec<(u64, Option<Mark>)>,
}

impl SceneDigest {
    /// The scene must be in its reader's words.
    pub fn new(scene: &Scene) -> Arc<Self> {
        let digest = |widget: &Widget| {
            let mut frame = HASHER.build_hasher();
            widget.hash_frame(&mut frame);
            let cells = widget.cells().map(|cell| (HASHER.hash_one(&cell.items), cell.mark)).collect();
            WidgetDigest { frame: frame.finish(), cells }
        };
        let (sides, widgets) = (HASHER.hash_one(&scene.sides), Vec::from_iter(scene.widgets.iter().map(digest)));
        Arc::new(Self { hash: HASHER.hash_one((sides, &widgets)), sides, widgets })
    }
}

impl Digest {
    /// `before` is what the viewer has, unless they are to get the state whole.
    pub fn new(state: &State, scene: &Arc<SceneDigest>, forms: &[&Form], before: Option<&Self>) -> Self {
        let (fields, forms) = (hash_fields(state), (!forms.is_empty()).then(|| HASHER.hash_one(forms)));
        let last_forms = forms.or(before.and_then(|before| before.last_forms));
        let hash = HASHER.hash_one((fields, scene.hash, forms, last_forms));
        Self { hash, fields, scene: Arc::clone(scene), forms, last_forms }
    }

    pub fn version(&self) -> u32 {
        self.hash as u32
    }

    /// The other arguments are what `self` was made of.
    pub fn since<'a>(&self, before: &Self, state: &State, scene: &'a Scene, forms: Vec<&'a Form>) -> Changes<'a> {
        let are_forms_new = self.forms != before.forms;
        let forms_again = are_forms_new && self.forms.is_some() && self.forms == before.last_forms;
        let fields =
            ChangedFields { state, is_changed: std::array::from_fn(|it| self.fields[it] != before.fields[it]) };
        let mut changes = Changes {
            base: before.version(),
            version: self.version(),
            state: Some(to_raw_value(&fields).expect("a state is plain data")),
            sides: (self.scene.sides != before.scene.sides).then_some(&scene.sides),
            forms: (are_forms_new && !forms_again).then_some(forms),
            forms_again,
            ..Changes::default()
        };
        self.scene.add_widgets(&before.scene, &scene.widgets, &mut changes);
        changes
    }
}

impl SceneDigest {
    fn add_widgets<'a>(&self, before: &Self, widgets: &'a [Widget], changes: &mut Changes<'a>) {
        let mut list = Vec::with_capacity(widgets.len());
        for (widget, now) in widgets.iter().zip(&self.widgets) {
            let Some(index) = before.widgets.iter().position(|then| then.frame == now.frame) else {
                list.push(NewWidget::Whole(widget));
                continue;
            };
            list.push(NewWidget::Kept(index));
            for ((cell, now), then) in widget.cells().zip(&now.cells).zip(&before.widgets[index].cells) {
                if now.0 != then.0 {
                    changes.cells.push(cell);
                } else if now.1 != then.1 {
                    changes.marks.insert(&cell.id, cell.mark);
                }
            }
        }
        let is_same_list = self.widgets.iter().map(|it| it.frame).eq(before.widgets.iter().map(|it| it.frame));
        changes.widgets = (!is_same_list).then_some(list);
    }
}

struct ChangedFields<'a> {
    state: &'a State<'a>,
    is_changed: [bool; FIELDS],
}

/// The pattern names every field of a state, so a new one does not compile until it is listed.
macro_rules! fields {
    ($($field:ident),*) => {
        const FIELDS: usize = [$(stringify!($field),)* "view"].len();

        fn hash_fields(state: &State) -> [u64; FIELDS] {
            let State { $($field,)* view, scene: _, version: _ } = state;
            let view = view.as_ref().and_then(Option::as_deref).map(RawValue::get);
            [$(HASHER.hash_one($field),)* HASHER.hash_one(view)]
        }

        impl serde::Serialize for ChangedFields<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (mut map, mut is_changed) = (serializer.serialize_map(None)?, self.is_changed.into_iter());
                $(if is_changed.next() == Some(true) {
                    map.serialize_entry(stringify!($field), &self.state.$field)?;
                })*
                if is_changed.next() == Some(true) {
                    map.serialize_entry("view", &self.state.view)?;
                }
                map.end()
            }
        }
    };
}
fields!(
    table, game, seat, phase, seq, ask, to_move, players, legal, text, prompt, scores, result, clocks, offer,
    proposals, rated, seed_hash, seed
);
