//! Finds what is new in a state. Of what a viewer was sent only hashes are kept, as a scene is many kilobytes.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use foldhash::quality::RandomState;
use serde::Serialize;
use smallvec::SmallVec;

use crate::cache::{prefetch, recycle};
use crate::message::{SPARE_JSON, as_text};
use crate::protocol::{Changes, NewWidget};
use crate::scene::{Cell, Form, Mark, Scene, Widget};

/// Those of a state, other than its `scene` and `version`.
const FIELDS: usize = 27;

/// Random, so that nobody can choose two names with one hash.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);

/// What a viewer has been sent. Viewers with equal ones can be sent the same bytes.
#[derive(Clone, Default)]
pub struct Baseline(pub(crate) Option<Arc<Digest>>);

impl Baseline {
    pub fn prefetch(&self) {
        self.0.as_deref().inspect(|digest| prefetch(*digest));
    }
}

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
    widgets: SmallVec<[WidgetDigest; 2]>,
    /// Those of all the widgets.
    cells: Vec<CellDigest>,
}

#[derive(Hash)]
struct WidgetDigest {
    frame: u64,
    cells: Range<usize>,
}

/// The hash of its items, with its mark in the lowest bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CellDigest(u64);

impl CellDigest {
    const MARK_BITS: u32 = 8 * size_of::<Option<Mark>>() as u32;

    fn new(Cell { id: _, items, mark }: &Cell) -> Self {
        let items = if items.is_empty() { 0 } else { HASHER.hash_one(items) };
        Self(items << Self::MARK_BITS | mark.map_or(0, |mark| mark as u64 + 1))
    }

    fn items(self) -> u64 {
        self.0 >> Self::MARK_BITS
    }
}

impl SceneDigest {
    /// The scene must be in its reader's words.
    pub fn new(scene: &Scene) -> Arc<Self> {
        let mut cells = Vec::new();
        let digest = |widget: &Widget| {
            let (mut frame, start) = (HASHER.build_hasher(), cells.len());
            widget.hash_frame(&mut frame);
            cells.reserve(widget.cells().size_hint().0);
            widget.cells().for_each(|cell| cells.push(CellDigest::new(cell)));
            WidgetDigest { frame: frame.finish(), cells: start..cells.len() }
        };
        let (sides, widgets) = (HASHER.hash_one(&scene.sides), scene.widgets.iter().map(digest).collect());
        Arc::new(Self { hash: HASHER.hash_one((sides, &widgets, &cells)), sides, widgets, cells })
    }

    fn cells_of(&self, widget: &WidgetDigest) -> &[CellDigest] {
        &self.cells[widget.cells.clone()]
    }
}

impl Digest {
    /// `before` is what the viewer has, unless they are to get the state whole.
    pub fn new(fields: &FieldWriter, scene: &Arc<SceneDigest>, forms: &[&Form], before: Option<&Self>) -> Self {
        let (fields, forms) = (fields.hashes, (!forms.is_empty()).then(|| HASHER.hash_one(forms)));
        let last_forms = forms.or(before.and_then(|before| before.last_forms));
        let hash = HASHER.hash_one((fields, scene.hash, forms, last_forms));
        Self { hash, fields, scene: Arc::clone(scene), forms, last_forms }
    }

    pub fn prefetch_scene(&self) {
        prefetch(&*self.scene);
    }

    /// Call it after [`prefetch_scene`](Self::prefetch_scene), as it reads what that fetches.
    pub fn prefetch_cells(&self) {
        prefetch(&*self.scene.cells);
    }

    pub fn version(&self) -> u32 {
        self.hash as u32
    }

    /// All but the state's fields. The other arguments are what `self` was made of.
    pub fn since<'a>(&self, before: &Self, scene: &'a Scene, forms: Vec<&'a Form>) -> Changes<'a> {
        let are_forms_new = self.forms != before.forms;
        let forms_again = are_forms_new && self.forms.is_some() && self.forms == before.last_forms;
        let mut changes = Changes {
            base: before.version(),
            version: self.version(),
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
            let then = before.cells_of(&before.widgets[index]);
            for ((cell, now), then) in widget.cells().zip(self.cells_of(now)).zip(then) {
                if now.items() != then.items() {
                    changes.cells.push(cell);
                } else if now != then {
                    changes.marks.insert(&cell.id, cell.mark);
                }
            }
        }
        let is_same_list = self.widgets.iter().map(|it| it.frame).eq(before.widgets.iter().map(|it| it.frame));
        changes.widgets = (!is_same_list).then_some(list);
    }
}

/// Writes a state's fields as JSON: all of them, or those that differ from a digest. Each is given, always in one order.
pub(crate) struct FieldWriter<'a> {
    /// Each field has a comma before it.
    json: Vec<u8>,
    is_hashed: bool,
    before: Option<&'a [u64; FIELDS]>,
    /// 0 for one that is left out.
    hashes: [u64; FIELDS],
    count: usize,
}

impl<'a> FieldWriter<'a> {
    /// For a viewer who has no use for a digest.
    pub fn plain() -> Self {
        Self { is_hashed: false, ..Self::since(None) }
    }

    pub fn since(before: Option<&'a Digest>) -> Self {
        let (json, before) = (SPARE_JSON.take(), before.map(|digest| &digest.fields));
        Self { json, is_hashed: true, before, hashes: [0; FIELDS], count: 0 }
    }

    /// An unchanged value is only hashed.
    #[inline]
    fn write<T: Hash>(&mut self, key: &'static str, value: Option<T>, write_value: impl FnOnce(&T, &mut Vec<u8>)) {
        let index = self.count;
        self.count += 1;
        if let Some(value) = value.as_ref().filter(|_| self.is_hashed) {
            self.hashes[index] = HASHER.hash_one(value);
        }
        match (self.before, value) {
            (Some(before), _) if before[index] == self.hashes[index] => {}
            (_, Some(value)) => {
                self.key(key);
                write_value(&value, &mut self.json);
            }
            (Some(_), None) => {
                self.key(key);
                self.json.extend_from_slice(b"null");
            }
            (None, None) => {}
        }
    }

    #[inline]
    pub fn value(&mut self, key: &'static str, value: impl Serialize + Hash) {
        self.write(key, Some(value), serialize);
    }

    #[inline]
    pub fn optional(&mut self, key: &'static str, value: Option<impl Serialize + Hash>) {
        self.write(key, value, serialize);
    }

    #[inline]
    pub fn json(&mut self, key: &'static str, value: Option<&[u8]>) {
        self.write(key, value, |value, json| json.extend_from_slice(value));
    }

    /// Only a whole state has it. Its changes are told apart.
    pub fn scene<S: Serialize>(&mut self, scene: impl FnOnce() -> S) {
        if self.before.is_none() {
            self.key("scene");
            serialize(&scene(), &mut self.json);
        }
    }

    #[inline]
    fn key(&mut self, key: &'static str) {
        self.json.extend_from_slice(b",\"");
        self.json.extend_from_slice(key.as_bytes());
        self.json.extend_from_slice(b"\":");
    }

    pub fn finish_state(mut self, version: Option<u32>, out: &mut String) {
        if let Some(version) = version {
            self.key("version");
            serialize(&version, &mut self.json);
        }
        out.extend([r#"{"type":"state""#, as_text(&self.json), "}\n"]);
        recycle(&SPARE_JSON, self.json);
    }

    /// The fields go in as they are, as a `RawValue` would parse them again.
    pub fn finish_changes(mut self, others: &Changes, out: &mut String) {
        let end_of_fields = self.json.len();
        serialize(others, &mut self.json);
        let (fields, others) = as_text(&self.json).split_at(end_of_fields);
        out.extend([r#"{"type":"changes","state":{"#, fields.get(1..).unwrap_or_default(), "},", &others[1..], "\n"]);
        recycle(&SPARE_JSON, self.json);
    }
}

fn serialize(value: &(impl Serialize + ?Sized), json: &mut Vec<u8>) {
    serde_json::to_writer(json, value).expect("a state is plain data");
}
