//! A table as one viewer sees it at one moment.

use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::Table;
use super::next_game::Proposed;
use super::seating::{Controller, Presence};
use crate::any_game::AnyView;
use crate::cache::{prefetch, recycle, share};
use crate::changes::SceneDigest;
use crate::protocol::{GameResult, Offer, Phase, Player, SlowGame};
use crate::room::{Effects, PersonId, To};
use crate::scene::Recycled;
use crate::{Message, Outcome, Seat, SeatSet, Seed, Text};

/// How much of a snapshot a terminal is shown. Programs get all of it, except for a bare prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    /// The board, for someone who may have seen nothing of it.
    Board,
    /// The board, for someone who has seen the one before.
    Move,
    Prompt,
    Nothing,
}

/// What is the same for every viewer.
pub(super) struct Shared {
    pub code: Arc<str>,
    pub game: &'static str,
    pub phase: Phase,
    pub seq: u64,
    pub to_move: SeatSet,
    pub roster: Arc<Roster>,
    pub scores: Option<Vec<i64>>,
    pub outcome: Option<Outcome>,
    /// The outcome in words, by language.
    pub results: [OnceLock<GameResult>; 2],
    pub clocks: Option<Vec<Duration>>,
    pub are_clocks_stopped: bool,
    pub is_called_off: bool,
    pub offer: Option<Offer>,
    pub slow: Option<SlowGame>,
    /// In seconds.
    pub time_to_deadline: Option<u64>,
    pub awaits_start: bool,
    pub offers_other_games: bool,
    pub proposed: Option<Box<Proposed>>,
    pub replaceable: SeatSet,
    pub allows_draw: bool,
    pub allows_undo: bool,
    pub is_rated: bool,
    pub event: Option<Arc<str>>,
    pub has_chat: bool,
    pub has_opponents: bool,
    /// As JSON.
    pub seed_hash: Option<Arc<[u8]>>,
    /// Only once the game is over.
    pub seed: Option<Seed>,
    /// The games won so far, if the table offers another.
    pub standing: Option<Text>,
}

/// Who is at the table. It outlasts a move, so that it is not written anew for each.
pub(super) struct Roster {
    pub names: Arc<[Text]>,
    /// Their names are left empty, as they depend on the reader.
    pub players: Vec<Option<Player>>,
    /// By language.
    pub json: [OnceLock<Box<[u8]>>; 2],
}

impl Roster {
    pub fn prefetch(&self) {
        prefetch(&*self.players);
        self.json.iter().filter_map(OnceLock::get).for_each(|json| prefetch(&**json));
    }
}

pub(super) struct Snapshot {
    pub table: Arc<Shared>,
    pub seat: Option<Seat>,
    pub ask: Option<u64>,
    pub view: Option<Arc<Mutex<SharedView>>>,
    pub extent: Extent,
}

/// A view and what has been drawn of it, for all who see the same. It is behind a lock, as a view need not be `Sync`.
pub(super) struct SharedView {
    pub view: Box<dyn AnyView>,
    /// The view and then its legal moves, each once it is needed.
    pub json: Vec<u8>,
    pub view_bytes: usize,
    /// By language.
    pub scenes: [Option<(Box<Recycled>, Arc<SceneDigest>)>; 2],
}

fn lock(view: &Mutex<SharedView>) -> MutexGuard<'_, SharedView> {
    view.lock().unwrap_or_else(PoisonError::into_inner)
}

thread_local!(static SPARE_SHARED: Cell<Option<Arc<Shared>>> = const { Cell::new(None) });
thread_local!(static SPARE_VIEW_JSON: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });

impl SharedView {
    fn new(view: Box<dyn AnyView>) -> Self {
        Self { view, json: SPARE_VIEW_JSON.take(), view_bytes: 0, scenes: [None, None] }
    }
}

impl Drop for SharedView {
    fn drop(&mut self) {
        recycle(&SPARE_VIEW_JSON, std::mem::take(&mut self.json));
    }
}

impl Snapshot {
    /// `None` before the start.
    pub fn lock_view(&self) -> Option<MutexGuard<'_, SharedView>> {
        self.view.as_deref().map(lock)
    }
}

impl Table {
    pub(super) fn show(&self, who: PersonId, out: &mut Effects) {
        out.send(who, self.picture(self.seat_of(who)));
    }

    /// The state, as this person is sent it if they have a seat.
    pub fn picture_for(&self, who: PersonId) -> Option<Message> {
        Some(self.picture(Some(self.seat_of(who)?)))
    }

    /// The state, as a seat or a spectator is sent it.
    pub fn picture(&self, viewer: Option<Seat>) -> Message {
        self.snapshot(self.shared(), viewer, Extent::Board, &mut None)
    }

    pub(super) fn show_all(&self, out: &mut Effects) {
        self.broadcast(None, Extent::Move, out);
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
            out.send(who, self.snapshot(self.shared(), Some(seat), Extent::Prompt, &mut None));
        }
    }

    fn broadcast(&self, except: Option<PersonId>, extent: Extent, out: &mut Effects) {
        let (shared, mut last_view) = (self.shared(), None);
        for (seat, occupant) in self.occupants().filter(|(_, occupant)| occupant.presence == Presence::Here) {
            if let Some(who) = occupant.holder().filter(|who| Some(*who) != except) {
                out.send(who, self.snapshot(Arc::clone(&shared), Some(seat), extent, &mut last_view));
            }
        }
        if !self.spectators.is_empty() {
            let spectators = To::Many(self.spectators.iter().map(|(who, _)| *who).collect());
            out.send(spectators, self.snapshot(shared, None, extent, &mut last_view));
        }
    }

    /// It shares `last_view` if this viewer sees the same.
    fn snapshot(
        &self,
        table: Arc<Shared>,
        seat: Option<Seat>,
        extent: Extent,
        last_view: &mut Option<Arc<Mutex<SharedView>>>,
    ) -> Message {
        let view = self.sitting.as_ref().map(|sitting| {
            let view = sitting.referee.view(seat);
            last_view.take_if(|last| !lock(last).view.is_same_as(&*view));
            Arc::clone(last_view.get_or_insert_with(|| Arc::new(Mutex::new(SharedView::new(view)))))
        });
        Message::custom(Snapshot { table, seat, ask: seat.and_then(|seat| self.ask_of(seat)), view, extent })
    }

    fn roster(&self) -> Arc<Roster> {
        let players = Seat::all(self.seats.len()).map(|seat| {
            self.seats[seat].as_ref().map(|occupant| Player {
                name: String::new(),
                bot: matches!(occupant.controller, Controller::Bot(_)) || occupant.is_program,
                program: occupant.is_program.then_some(true),
                present: occupant.presence == Presence::Here || self.is_new_to_fixture(seat),
                wins: occupant.wins,
                rematch: occupant.wants_rematch,
            })
        });
        let is_current = |roster: &Arc<Roster>| {
            Arc::ptr_eq(&roster.names, &self.names)
                && players.clone().zip(&roster.players).all(|(now, then)| now == *then)
        };
        let mut roster = self.roster.borrow_mut();
        roster.take_if(|roster| !is_current(roster));
        Arc::clone(roster.get_or_insert_with(|| {
            Arc::new(Roster { names: Arc::clone(&self.names), players: players.collect(), json: Default::default() })
        }))
    }

    fn shared(&self) -> Arc<Shared> {
        let (sitting, phase) = (self.sitting.as_ref(), self.phase());
        let shared = Shared {
            code: Arc::clone(&self.code),
            game: self.plan.game.info().id,
            phase,
            seq: sitting.map_or(0, |sitting| sitting.script.log.len() as u64),
            to_move: self.to_move(),
            roster: self.roster(),
            scores: sitting.and_then(|sitting| sitting.referee.scores()),
            outcome: sitting.and_then(|sitting| sitting.outcome().cloned()),
            results: Default::default(),
            clocks: self.clocks(),
            are_clocks_stopped: sitting.is_some_and(|sitting| !sitting.clocks.is_empty() && sitting.is_in_grace()),
            is_called_off: sitting.is_some_and(|sitting| sitting.is_called_off),
            offer: sitting.and_then(|it| it.proposal).map(|(kind, _, agreed)| Offer { kind, agreed }),
            slow: self.slow_game(),
            time_to_deadline: self.time_to_deadline(),
            awaits_start: self.awaits_start(),
            offers_other_games: !self.policy.follows_assignment(),
            proposed: self.proposed.clone(),
            replaceable: self.replaceable(),
            has_opponents: self.has_opponents(),
            allows_draw: self.has_opponents() && !self.occupants().any(|(_, occupant)| occupant.is_played_by_bot()),
            allows_undo: !self.plan.rated
                && self.event.is_none()
                && sitting.is_some_and(|sitting| sitting.referee.is_open_and_certain()),
            is_rated: self.plan.rated,
            event: self.event().cloned(),
            has_chat: self.has_chat(),
            seed_hash: sitting.map(|sitting| Arc::clone(&sitting.seed_hash)),
            seed: sitting.filter(|_| phase == Phase::Over).map(|sitting| sitting.script.seed),
            standing: (phase == Phase::Over && self.can_offer_rematch()).then(|| self.standing()),
        };
        share(&SPARE_SHARED, shared)
    }
}
