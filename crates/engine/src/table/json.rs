//! A snapshot as a `state`, or as `changes`.
//!
//! [`State`](crate::protocol::State) declares the fields, but is not built: every move would copy and escape all that
//! its viewers share once for each of them.

use serde::Serialize;

use super::snapshot::{Extent, SharedView, Snapshot};
use crate::cache::in_place_of;
use crate::changes::{Digest, FieldWriter, SceneDigest};
use crate::protocol::{NextGame, Player, Proposal};
use crate::scene::{Form, Item, Scene, Widget};
use crate::text::Reader;
use crate::{Baseline, Style, Text, Want};

/// A [`Scene`] with only the forms that its viewer may use.
#[derive(Serialize)]
struct Offered<'a> {
    widgets: &'a [Widget],
    sides: &'a [Item],
    forms: Vec<&'a Form>,
}

impl Snapshot {
    pub fn write_state(&self, want: Want, style: Style, out: &mut String) {
        let (mut view, mut fields) = (self.lock_view(), FieldWriter::plain());
        let scene = view.as_ref().filter(|_| want.scene || want.text).map(|view| view.scene(self.reader(style)));
        self.write_fields(want, style, view.as_deref_mut(), scene.as_deref(), &mut fields);
        fields.finish_state(None, out);
    }

    pub fn write_changes(&self, want: Want, style: Style, baseline: &mut Baseline, out: &mut String) {
        let before = baseline.0.take().filter(|_| self.extent != Extent::Board);
        let Some(mut view) = self.lock_view() else { return self.write_state(want, style, out) };
        before.iter().for_each(|digest| digest.prefetch_scene());
        let (scene, scene_digest) = view.scenes[style.lang as usize].take().unwrap_or_else(|| {
            let scene = view.scene(self.reader(style));
            before.iter().for_each(|digest| digest.prefetch_cells());
            let digest = SceneDigest::new(&scene);
            (Box::new(scene), digest)
        });
        let (mut fields, forms) = (FieldWriter::since(before.as_deref()), self.offered(&scene).forms);
        self.write_fields(want, style, Some(&mut view), Some(&scene), &mut fields);
        let digest = Digest::new(&fields, &scene_digest, &forms, before.as_deref());
        match &before {
            Some(before) => fields.finish_changes(&digest.since(before, &scene, forms), out),
            None => fields.finish_state(Some(digest.version()), out),
        }
        baseline.0 = Some(in_place_of(before, digest));
        view.scenes[style.lang as usize] = Some((scene, scene_digest));
    }

    fn offered<'a>(&self, Scene { widgets, sides, forms, .. }: &'a Scene) -> Offered<'a> {
        Offered { widgets, sides, forms: forms.iter().filter(|form| self.may_use(form)).collect() }
    }

    fn write_fields(
        &self,
        want: Want,
        style: Style,
        view: Option<&mut SharedView>,
        scene: Option<&Scene>,
        fields: &mut FieldWriter,
    ) {
        let (table, reader) = (&*self.table, self.reader(style));
        fields.value("table", &*table.code);
        fields.value("game", table.game);
        fields.value("seat", self.seat);
        fields.value("phase", table.phase);
        fields.value("seq", table.seq);
        fields.value("ask", self.ask);
        fields.value("to_move", table.to_move);
        fields.json("players", Some(table.roster.json[style.lang as usize].get_or_init(|| self.players_json(reader))));
        let (legal, view) = view.map_or((&b"[]"[..], &b"null"[..]), |view| view.json(want, self.is_to_move()));
        fields.json("legal", want.legal.then_some(legal));
        fields.json("view", want.view.then_some(view));
        if want.scene {
            fields.scene(|| scene.map(|scene| self.offered(scene)));
        }
        fields.optional("text", want.text.then(|| self.picture(scene, style)));
        fields.optional("prompt", (want.scene || want.text).then(|| self.prompt(scene, reader, want.text)));
        fields.value("scores", &table.scores);
        fields.value("result", self.result(reader));
        let clocks = table.clocks.as_ref().map(|clocks| clocks.iter().map(|left| left.as_millis() as u64));
        fields.optional("clocks", clocks.map(Vec::from_iter));
        fields.optional("clocks_stopped", table.are_clocks_stopped.then_some(true));
        fields.optional("offer", table.offer);
        fields.optional("slow", table.slow);
        fields.optional("awaits_start", table.awaits_start.then_some(true));
        fields.optional(
            "next_game",
            table.proposed.as_ref().map(|proposed| NextGame {
                game: proposed.plan.game.info().id,
                options: proposed.words(),
                terms: proposed.plan.describe_changes().iter().map(|term| reader.read(term)).collect(),
            }),
        );
        fields.optional("replaceable", Some(table.replaceable).filter(|seats| !seats.is_empty()));
        let proposals: &[Proposal] = match (table.allows_draw, table.allows_undo) {
            (true, true) => &[Proposal::Draw, Proposal::Undo],
            (true, false) => &[Proposal::Draw],
            (false, true) => &[Proposal::Undo],
            (false, false) => &[],
        };
        fields.optional("proposals", want.scene.then_some(proposals));
        fields.value("rated", table.is_rated);
        fields.optional("event", table.event.as_deref());
        fields.optional("chat_off", (!table.has_chat).then_some(true));
        fields.json("seed_hash", table.seed_hash.as_deref());
        fields.optional("seed", table.seed.map(|seed| seed.to_hex()));
    }

    fn players_json(&self, reader: Reader) -> Box<[u8]> {
        let named = |(it, name): (&Option<Player>, &Text)| Some(Player { name: reader.read(name), ..*it.as_ref()? });
        let players = Vec::from_iter(self.table.roster.players.iter().zip(reader.names).map(named));
        serde_json::to_vec(&players).expect("players are plain data").into()
    }
}

impl SharedView {
    /// The legal moves and the view, as far as they are wanted.
    fn json(&mut self, want: Want, is_to_move: bool) -> (&[u8], &[u8]) {
        let Self { view, json, view_bytes, .. } = self;
        if want.view && *view_bytes == 0 {
            json.clear();
            view.write_json(json);
            *view_bytes = json.len();
        }
        if want.legal && is_to_move && json.len() == *view_bytes {
            view.write_legal(json);
        }
        let (view, legal) = json.split_at(*view_bytes);
        (if is_to_move { legal } else { b"[]" }, view)
    }
}
