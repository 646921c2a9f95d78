//! How a snapshot is drawn for a terminal, and the words that all formats share.

use super::slow::time_left;
use super::snapshot::{Extent, SharedView, Snapshot};
use crate::message::render_as_info;
use crate::protocol::{GameResult, Phase};
use crate::scene::{Form, Recycled, Scene, Tone};
use crate::terminal::{self, Pen};
use crate::text::Reader;
use crate::{Baseline, Format, Render, Seat, Style, Text, text};

impl Render for Snapshot {
    fn render(&self, style: Style, out: &mut String) {
        let reader = self.reader(style);
        let scene = || self.lock_view().map(|view| view.scene(reader));
        match (style.format, self.extent) {
            (Format::Text, Extent::Board | Extent::Move) => out.push_str(&self.picture(scene().as_deref(), style)),
            (Format::Text, Extent::Prompt) => {
                Pen::new(style).line(&self.prompt(scene().as_deref(), reader, true), Tone::Strong, out);
            }
            (Format::Text, Extent::Nothing) | (Format::Json(_), Extent::Prompt) => {}
            (Format::Terse, _) => render_as_info(self, style, out),
            (Format::Json(want), _) => self.write_state(want, style, out),
        }
    }

    fn render_changes(&self, style: Style, baseline: &mut Baseline, out: &mut String) {
        match style.format {
            Format::Json(want) if want.scene && self.extent != Extent::Prompt => {
                self.write_changes(want, style, baseline, out);
            }
            _ => self.render(style, out),
        }
    }
}

impl SharedView {
    /// In the reader's words.
    pub fn scene(&self, reader: Reader) -> Recycled {
        let mut scene = self.view.scene();
        scene.each_text(&mut reader.resolver());
        Recycled(scene)
    }
}

impl Snapshot {
    pub fn is_to_move(&self) -> bool {
        self.ask.is_some()
    }

    pub fn may_use(&self, form: &Form) -> bool {
        self.is_to_move() || form.any_time && self.seat.is_some() && self.table.phase == Phase::Playing
    }

    pub fn reader(&self, style: Style) -> Reader<'_> {
        Reader { lang: style.lang, names: &self.table.roster.names }
    }

    pub fn result(&self, reader: Reader) -> Option<&GameResult> {
        let (table, outcome) = (&*self.table, self.table.outcome.as_ref()?);
        Some(table.results[reader.lang as usize].get_or_init(|| {
            let called_off = table.is_called_off.then_some(true);
            let verdict = called_off.map_or_else(|| outcome.verdict(table.has_opponents), |_| text!("verdict-void"));
            let (reason, verdict) = (reader.read(&outcome.reason), reader.read(&verdict));
            GameResult { winners: outcome.winners, reason, verdict, called_off }
        }))
    }

    /// Whose turn it is and what is asked, or how it ended; for someone who `types`, also what to type.
    pub fn prompt(&self, scene: Option<&Scene>, reader: Reader, types: bool) -> String {
        let table = &*self.table;
        let Some(scene) = scene else {
            let count = table.roster.players.iter().filter(|it| it.is_none()).count();
            return reader.read(&match (table.awaits_start, types) {
                (false, _) => text!("waiting", count),
                (true, false) => text!("waiting-for-start"),
                (true, true) if self.seat.is_none() => text!("type-to-sit", code = &*table.code),
                (true, true) => text!("type-to-start", seats = self.seat_list()),
            });
        };
        let mut parts = Vec::new();
        if let Some(result) = self.result(reader) {
            parts.extend([result.reason.clone(), result.verdict.clone()]);
            if let Some(standing) = table.standing.clone().filter(|_| types && self.seat.is_some()) {
                let other_game = table.offers_other_games.then(|| text!("other-game-offer"));
                let offer =
                    reader.read(&Text::join([text!("rematch-offer", standing)].into_iter().chain(other_game), " "));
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
        parts.extend(table.time_to_deadline.filter(|_| types).map(|seconds| reader.read(&time_left(seconds))));
        if types { terminal::flow(parts, " ").join("\n") } else { parts.join(" ") }
    }

    /// "1. Anna, 3. Béla".
    fn seat_list(&self) -> Text {
        let players = &self.table.roster.players;
        let taken = Seat::all(players.len()).filter(|&seat| players[seat].is_some());
        Text::join(taken.map(|seat| Text::join([Text::from(u32::from(seat.number())), seat.into()], ". ")), ", ")
    }

    /// The players, the board and the prompt.
    pub fn picture(&self, scene: Option<&Scene>, style: Style) -> String {
        let (reader, pen, mut lines) = (self.reader(style), Pen::new(style), Vec::new());
        if let Some(scene) = scene {
            let players = Seat::all(reader.names.len()).map(|seat| self.name_plate(seat, scene, reader, pen));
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
