//! How a snapshot is drawn for a terminal, a program or a browser.

use std::sync::Arc;

use super::snapshot::{Extent, SharedView, Snapshot};
use crate::changes::{Digest, SceneDigest};
use crate::protocol::{GameResult, Phase, Player, Proposal, ServerMessage, State};
use crate::scene::{Form, Scene, Tone};
use crate::terminal::{self, Pen};
use crate::text::Reader;
use crate::{Baseline, Format, Message, Render, Seat, Seed, Style, Text, Want, text};

impl Render for Snapshot {
    fn render(&self, style: Style, out: &mut String) {
        let (reader, pen) = (Reader { lang: style.lang, names: &self.table.names }, Pen::new(style));
        let mut shared = self.lock_view();
        let mut view = shared.as_deref_mut();
        let scene = |view: &Option<&mut SharedView>| view.as_ref().map(|view| view.scene(reader));
        match (style.format, self.extent) {
            (Format::Text, Extent::Board | Extent::Move) => {
                out.push_str(&self.picture(scene(&view).as_ref(), reader, pen));
            }
            (Format::Text, Extent::Prompt) => {
                pen.line(&self.prompt(scene(&view).as_ref(), reader, true), Tone::Strong, out);
            }
            (Format::Text, Extent::Nothing) | (Format::Json(_), Extent::Prompt) => {}
            (Format::Json(want), _) => {
                let scene = (want.scene || want.text).then(|| scene(&view)).flatten();
                let state = self.state(want, view.take(), scene.as_ref(), reader, pen);
                self.write_whole(State { scene: want.scene.then_some(scene), ..state }, out);
            }
        }
    }

    fn render_changes(&self, style: Style, baseline: &mut Baseline, out: &mut String) {
        let (reader, pen) = (Reader { lang: style.lang, names: &self.table.names }, Pen::new(style));
        let (Format::Json(want @ Want { scene: true, .. }), false) = (style.format, self.extent == Extent::Prompt)
        else {
            return self.render(style, out);
        };
        let before = baseline.0.take().filter(|_| self.extent != Extent::Board);
        let Some(mut view) = self.lock_view() else { return self.render(style, out) };
        let (scene, scene_digest) = view.scenes[style.lang as usize].take().unwrap_or_else(|| {
            let scene = view.scene(reader);
            let digest = SceneDigest::new(&scene);
            (Box::new(scene), digest)
        });
        let state = self.state(want, Some(&mut view), Some(&scene), reader, pen);
        let forms = Vec::from_iter(scene.forms.iter().filter(|form| self.may_use(form)));
        let digest = Digest::new(&state, &scene_digest, &forms, before.as_deref());
        match before {
            Some(before) => {
                Message::write_json(&ServerMessage::Changes(digest.since(&before, &state, &scene, forms)), out)
            }
            None => {
                let scene = Some(Some(Scene::clone(&scene)));
                self.write_whole(State { scene, version: Some(digest.version()), ..state }, out);
            }
        }
        baseline.0 = Some(Arc::new(digest));
        view.scenes[style.lang as usize] = Some((scene, scene_digest));
    }
}

impl SharedView {
    /// In the reader's words.
    fn scene(&self, reader: Reader) -> Scene {
        let mut scene = self.view.scene();
        scene.each_text(&mut |text| reader.resolve(text));
        scene
    }
}

impl Snapshot {
    fn is_to_move(&self) -> bool {
        self.ask.is_some()
    }

    fn may_use(&self, form: &Form) -> bool {
        self.is_to_move() || form.any_time && self.seat.is_some() && self.table.phase == Phase::Playing
    }

    fn write_whole(&self, mut state: State, out: &mut String) {
        state.scene.iter_mut().flatten().for_each(|scene| scene.forms.retain(|form| self.may_use(form)));
        Message::write_json(&ServerMessage::State(Box::new(state)), out);
    }

    /// Without its scene, which it needs only for the text and the prompt.
    fn state(
        &self,
        want: Want,
        view: Option<&mut SharedView>,
        scene: Option<&Scene>,
        reader: Reader,
        pen: Pen,
    ) -> State<'_> {
        let table = &*self.table;
        let named =
            |(player, name): (&Option<Player>, &Text)| Some(Player { name: reader.read(name), ..*player.as_ref()? });
        State {
            table: &table.code,
            game: table.game,
            seat: self.seat,
            phase: table.phase,
            seq: table.seq,
            ask: self.ask,
            to_move: table.to_move,
            players: table.players.iter().zip(table.names.iter()).map(named).collect(),
            legal: want.legal.then(|| match &view {
                Some(shared) if self.is_to_move() => shared.view.legal(),
                _ => Some(Vec::new()),
            }),
            view: want.view.then(|| view.map(|it| it.json.get_or_insert_with(|| it.view.json()).clone())),
            text: want.text.then(|| self.picture(scene, reader, pen)),
            prompt: (want.scene || want.text).then(|| self.prompt(scene, reader, want.text)),
            scene: None,
            scores: table.scores.as_deref(),
            result: self.result(reader),
            clocks: table.clocks.as_ref().map(|clocks| clocks.iter().map(|left| left.as_millis() as u64).collect()),
            offer: table.offer,
            proposals: want.scene.then(|| {
                let proposals = [(Proposal::Draw, table.allows_draw), (Proposal::Undo, table.allows_undo)];
                proposals.into_iter().filter_map(|(proposal, is_allowed)| is_allowed.then_some(proposal)).collect()
            }),
            rated: table.is_rated,
            seed_hash: table.seed_hash.as_deref(),
            seed: table.seed.map(Seed::to_hex),
            version: None,
        }
    }

    fn result(&self, reader: Reader) -> Option<GameResult> {
        let outcome = self.table.outcome.as_ref()?;
        let (reason, verdict) = (reader.read(&outcome.reason), reader.read(&outcome.verdict(self.table.has_opponents)));
        Some(GameResult { winners: outcome.winners, reason, verdict })
    }

    /// Whose turn it is and what is asked, or how it ended; for someone who `types`, also what to type.
    fn prompt(&self, scene: Option<&Scene>, reader: Reader, types: bool) -> String {
        let table = &*self.table;
        let Some(scene) = scene else {
            return reader.read(&text!("waiting", count = table.players.iter().filter(|it| it.is_none()).count()));
        };
        let mut parts = Vec::new();
        if let Some(result) = self.result(reader) {
            parts.extend([result.reason, result.verdict]);
            if let Some(standing) = table.standing.clone().filter(|_| types && self.seat.is_some()) {
                let offer = reader.read(&text!("rematch-offer", standing));
                return format!("{}\n{offer}", terminal::flow(parts, " ").join("\n"));
            }
        } else if self.is_to_move() {
            parts.push(reader.read(&text!("your-turn")));
            if let Some(question) = &scene.question {
                parts.push(reader.read(&question.text));
                parts.extend(types.then(|| format!("({})", reader.read(&question.how_to_type))));
            }
        } else {
            let waiting_for = || text!("waiting-for", players = table.to_move);
            parts.push(reader.read(&scene.idle.clone().unwrap_or_else(waiting_for)));
        }
        if types { terminal::flow(parts, " ").join("\n") } else { parts.join(" ") }
    }

    /// The players, the board and the prompt.
    fn picture(&self, scene: Option<&Scene>, reader: Reader, pen: Pen) -> String {
        let mut lines = Vec::new();
        if let Some(scene) = scene {
            let players = Seat::all(self.table.names.len()).map(|seat| self.name_plate(seat, scene, reader, pen));
            lines.push(String::new());
            lines.extend(terminal::flow(players, "    ").into_iter().map(|line| format!("  {line}")));
            lines.push(String::new());
            lines.extend(terminal::draw(&scene.widgets, pen));
        }
        let is_for_viewer = self.is_to_move() || self.table.outcome.is_some();
        lines.push(pen.paint(&self.prompt(scene, reader, true), if is_for_viewer { Tone::Strong } else { Tone::Dim }));
        lines.join("\n") + "\n"
    }

    /// "X Anna (you): 3 [4:59]".
    fn name_plate(&self, seat: Seat, scene: &Scene, reader: Reader, pen: Pen) -> String {
        let name = reader.read(&if self.seat == Some(seat) { text!("you", player = seat) } else { seat.into() });
        let side = scene.sides.get(seat.index()).map(|side| pen.item(side) + " ");
        let score = self.table.scores.as_ref().and_then(|scores| scores.get(seat.index()));
        let score = score.map(|score| format!(": {score}"));
        let seconds = self.table.clocks.as_ref().map(|clocks| clocks[seat].as_secs());
        let clock = seconds.map(|seconds| format!(" [{}:{:02}]", seconds / 60, seconds % 60));
        side.into_iter().chain([name]).chain(score).chain(clock).collect()
    }
}
