//! A table as one viewer sees it at one moment, and how that is drawn.

use std::sync::Arc;
use std::time::Duration;

use super::Table;
use super::seating::{Mind, Presence};
use crate::any_game::AnyView;
use crate::protocol::{GameResult, Offer, Phase, Player, Proposal, ServerMessage, State};
use crate::room::{Effects, PersonId, To};
use crate::scene::{Scene, Tone};
use crate::terminal::{self, Pen};
use crate::text::Reader;
use crate::{Format, Message, Outcome, Render, Seat, SeatSet, Seed, Style, Text, Want, text};

/// How much of a snapshot a terminal is shown. Programs get all of it, except for a bare prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    Board,
    Prompt,
    Nothing,
}

/// What is the same for every viewer.
struct Shared {
    code: Arc<str>,
    game: &'static str,
    phase: Phase,
    seq: u64,
    to_move: SeatSet,
    names: Arc<[Text]>,
    /// Their names are left empty, as they depend on the reader.
    players: Vec<Option<Player>>,
    scores: Option<Vec<i64>>,
    outcome: Option<Outcome>,
    clocks: Option<Vec<Duration>>,
    offer: Option<Offer>,
    allows_draw: bool,
    allows_undo: bool,
    is_rated: bool,
    has_opponents: bool,
    seed_hash: Option<Arc<str>>,
    /// Only once the game is over.
    seed: Option<Seed>,
    /// The games won so far, if the table offers another.
    standing: Option<Text>,
}

struct Snapshot {
    table: Arc<Shared>,
    seat: Option<Seat>,
    ask: Option<u64>,
    view: Option<Box<dyn AnyView>>,
    extent: Extent,
}

impl Table {
    pub(super) fn show(&self, who: PersonId, out: &mut Effects) {
        out.send(who, self.picture(self.seat_of(who)));
    }

    /// The state, as a seat or a spectator is sent it.
    pub fn picture(&self, viewer: Option<Seat>) -> Message {
        self.snapshot(self.shared(), viewer, Extent::Board)
    }

    pub(super) fn show_all(&self, out: &mut Effects) {
        self.broadcast(None, Extent::Board, out);
    }

    /// Tells programs of a change that terminals have already read about.
    pub(super) fn inform_all(&self, out: &mut Effects) {
        self.broadcast(None, Extent::Nothing, out);
    }

    pub(super) fn inform_all_but(&self, who: PersonId, out: &mut Effects) {
        self.broadcast(Some(who), Extent::Nothing, out);
    }

    /// Repeats the prompt to someone whose turn it is.
    pub(super) fn ask_again(&self, who: PersonId, out: &mut Effects) {
        if let Some(seat) = self.seat_of(who).filter(|&seat| self.to_move().contains(seat)) {
            out.send(who, self.snapshot(self.shared(), Some(seat), Extent::Prompt));
        }
    }

    fn broadcast(&self, except: Option<PersonId>, extent: Extent, out: &mut Effects) {
        let shared = self.shared();
        for (seat, occupant) in self.occupants().filter(|(_, occupant)| occupant.presence == Presence::Here) {
            if let Some(who) = occupant.holder().filter(|who| Some(*who) != except) {
                out.send(who, self.snapshot(Arc::clone(&shared), Some(seat), extent));
            }
        }
        if !self.spectators.is_empty() {
            let spectators = To::Many(self.spectators.iter().map(|(who, _)| *who).collect());
            out.send(spectators, self.snapshot(shared, None, extent));
        }
    }

    fn snapshot(&self, table: Arc<Shared>, seat: Option<Seat>, extent: Extent) -> Message {
        let view = self.sitting.as_ref().map(|sitting| sitting.referee.view(seat));
        Message::custom(Snapshot { table, seat, ask: seat.and_then(|seat| self.ask_of(seat)), view, extent })
    }

    fn shared(&self) -> Arc<Shared> {
        let (sitting, phase) = (self.sitting.as_ref(), self.phase());
        let players = self.seats.iter().map(|seat| {
            seat.as_ref().map(|occupant| Player {
                name: String::new(),
                bot: matches!(occupant.mind, Mind::Bot(_)),
                present: occupant.presence == Presence::Here,
                wins: occupant.wins,
                rematch: occupant.wants_rematch,
            })
        });
        Arc::new(Shared {
            code: Arc::clone(&self.code),
            game: self.plan.game.info().id,
            phase,
            seq: sitting.map_or(0, |sitting| sitting.script.log.len() as u64),
            to_move: self.to_move(),
            names: Arc::clone(&self.names),
            players: players.collect(),
            scores: sitting.and_then(|sitting| sitting.referee.scores()),
            outcome: sitting.and_then(|sitting| sitting.outcome().cloned()),
            clocks: self.clocks(),
            offer: sitting.and_then(|it| it.proposal).map(|(kind, _, agreed)| Offer { kind, agreed }),
            has_opponents: self.has_opponents(),
            allows_draw: self.has_opponents() && !self.occupants().any(|(_, occupant)| occupant.is_played_by_bot()),
            allows_undo: !self.plan.rated && sitting.is_some_and(|sitting| sitting.referee.is_open_and_certain()),
            is_rated: self.plan.rated,
            seed_hash: sitting.map(|sitting| Arc::clone(&sitting.seed_hash)),
            seed: sitting.filter(|_| phase == Phase::Over).map(|sitting| sitting.script.seed),
            standing: (phase == Phase::Over && self.can_offer_rematch()).then(|| self.standing()),
        })
    }
}

impl Render for Snapshot {
    fn render(&self, style: Style, out: &mut String) {
        let (reader, pen) = (Reader { lang: style.lang, names: &self.table.names }, Pen::new(style));
        match (style.format, self.extent) {
            (Format::Text, Extent::Board) => out.push_str(&self.picture(self.scene(reader).as_ref(), reader, pen)),
            (Format::Text, Extent::Prompt) => {
                pen.line(&self.prompt(self.scene(reader).as_ref(), reader, true), Tone::Strong, out)
            }
            (Format::Text, Extent::Nothing) | (Format::Json(_), Extent::Prompt) => {}
            (Format::Json(want), _) => {
                Message::write_json(&ServerMessage::State(Box::new(self.state(want, reader, pen))), out);
            }
        }
    }
}

impl Snapshot {
    fn is_to_move(&self) -> bool {
        self.ask.is_some()
    }

    fn state(&self, want: Want, reader: Reader, pen: Pen) -> State<'_> {
        let table = &*self.table;
        let is_drawn = want.scene || want.text;
        let scene = is_drawn.then(|| self.scene(reader)).flatten();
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
            legal: want.legal.then(|| match &self.view {
                Some(view) if self.is_to_move() => view.legal(),
                _ => Some(Vec::new()),
            }),
            view: want.view.then(|| self.view.as_ref().map(|view| view.json())),
            text: want.text.then(|| self.picture(scene.as_ref(), reader, pen)),
            prompt: is_drawn.then(|| self.prompt(scene.as_ref(), reader, want.text)),
            scene: want.scene.then_some(scene),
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
        }
    }

    fn result(&self, reader: Reader) -> Option<GameResult> {
        let outcome = self.table.outcome.as_ref()?;
        let (reason, verdict) = (reader.read(&outcome.reason), reader.read(&outcome.verdict(self.table.has_opponents)));
        Some(GameResult { winners: outcome.winners, reason, verdict })
    }

    /// The scene in the reader's words, with only the forms that they may use now.
    fn scene(&self, reader: Reader) -> Option<Scene> {
        let mut scene = self.view.as_ref()?.scene();
        let is_in_play = self.seat.is_some() && self.table.phase == Phase::Playing;
        scene.forms.retain(|form| self.is_to_move() || is_in_play && form.any_time);
        scene.each_text(&mut |text| *text = reader.read(text).into());
        Some(scene)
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
