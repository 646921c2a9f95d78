//! One game at a table. All of it follows from its setup, its seed and its log, so playing and restoring are one path.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::TimeControl;
use super::saving::to_json;
use crate::any_game::AnyMatch;
use crate::cache::prefetch;
use crate::matches::AS_MOVE;
use crate::protocol::Proposal;
use crate::{
    AnyGame, Departure, Event, Forfeit, Line, Outcome, Refusal, Result, Seat, SeatSet, Seed, Submitted, Text, text,
};

/// Each one replays the game, so their number bounds the work of restoring it.
const MAX_UNDOS: usize = 50;

/// How the log spells what is not a move of the game. No move starts with a slash, unless [`AS_MOVE`] is before it.
pub(super) const RESIGN: &str = "/resign";
pub(super) const TIME_OUT: &str = "/timeout";
pub(super) const ABANDON: &str = "/absent";
pub(super) const DRAW: &str = "/draw";
pub(super) const UNDO: &str = "/undo";
pub(super) const DECLINE: &str = "/decline";
pub(super) const CALL_OFF: &str = "/call-off";
/// Everyone has missed the same deadline of a slow game.
pub(super) const EXPIRE: &str = "/expire";

static CALLED_OFF: LazyLock<Outcome> =
    LazyLock::new(|| Outcome { winners: SeatSet::NONE, reason: text!("called-off") });

static EXPIRED: LazyLock<Outcome> = LazyLock::new(|| Outcome { winners: SeatSet::NONE, reason: text!("expired") });

pub(super) fn is_move(line: &str) -> bool {
    !line.starts_with('/') || line.starts_with(AS_MOVE)
}

/// What is held back until every seat has made a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Grace {
    #[default]
    Nothing,
    Clocks,
    /// The clocks, and any result that the game's own rules have not given.
    Rating,
}

impl Grace {
    fn is_nothing(&self) -> bool {
        *self == Self::Nothing
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Step {
    pub seat: Seat,
    /// Inline, so that a log is one piece of memory.
    pub line: CompactString,
    /// Milliseconds since the step before, leaving out any time that the server was down.
    pub ms: u64,
    /// What each seat's clock lost, in milliseconds. If it is empty, all that were to move lost `ms`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub charged: Vec<u64>,
}

/// What is stored of a sitting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Script {
    pub rules_version: u32,
    pub players: usize,
    pub clock: Option<TimeControl>,
    /// The game's own `Setup`, as JSON.
    pub setup: String,
    pub seed: Seed,
    pub log: Vec<Step>,
    /// Whether a hint has been asked for. It is noted only in games that keep a score table.
    pub had_hint: bool,
    /// Games that were stored without this kept them, and must replay with the clocks that they had.
    #[serde(default)]
    pub undo_takes_increments: bool,
    #[serde(default, skip_serializing_if = "Grace::is_nothing")]
    pub grace: Grace,
}

/// What someone was told, each text with the number of steps that had been taken.
pub(super) type Story = Vec<(usize, Text)>;

fn heard_by(viewer: Option<Seat>, steps: usize, events: &[Event]) -> impl Iterator<Item = (usize, Text)> {
    let heard = events.iter().filter(move |event| event.only.is_none() || event.only == viewer);
    heard.map(move |event| (steps, event.text.clone()))
}

impl Script {
    pub fn story(&self, game: &'static dyn AnyGame, viewer: Option<Seat>) -> Result<Story> {
        let (mut story, mut steps) = (Story::new(), 0);
        Sitting::replay(game, self.clone(), |events| {
            story.extend(heard_by(viewer, steps, &events));
            steps += 1;
        })?;
        Ok(story)
    }
}

pub(super) struct Sitting {
    game: &'static dyn AnyGame,
    pub script: Script,
    /// As JSON, and kept ready, as every state carries it.
    pub seed_hash: Arc<[u8]>,
    pub referee: Box<dyn AnyMatch>,
    /// An open proposal, who made it, and who has agreed so far.
    pub proposal: Option<(Proposal, Seat, SeatSet)>,
    /// The time that each seat had at the last step; empty without a clock.
    pub clocks: Vec<Duration>,
    /// For each seat that is to move, the length of the log when it was asked.
    pub asked_at: Vec<Option<usize>>,
    /// The steps that the referee has been given and that stand, by their places in the log, each with the time that
    /// its maker had left before the increment.
    standing: Vec<(usize, Duration)>,
    undos: usize,
    /// Who has proposed something in this position. Once each, or the log could grow for ever.
    proposers: SeatSet,
    /// Who has made a move, or is out of the game.
    pub starters: SeatSet,
    pub is_called_off: bool,
    /// Kept up to date once it has been asked for, as a whole crowd may ask.
    public_story: Option<Story>,
}

impl Proposal {
    /// In the hall, [`how_to_answer`](Self::how_to_answer) is said apart, and only to those who type.
    pub(super) fn made_by(self, player: Seat) -> Text {
        match self {
            Self::Draw => Text::prescribed(text!("draw-proposed", player), text!("draw-offered", player)),
            Self::Undo => Text::prescribed(text!("undo-proposed", player), text!("undo-offered", player)),
        }
    }

    pub(super) fn how_to_answer(self) -> Text {
        match self {
            Self::Draw => text!("how-to-answer-draw"),
            Self::Undo => text!("how-to-answer-undo"),
        }
    }

    pub(super) fn declined_by(self, player: Seat) -> Text {
        match self {
            Self::Draw => text!("draw-declined", player),
            Self::Undo => text!("undo-declined", player),
        }
    }
}

impl Sitting {
    /// Plays the script from its start, by the rules that it began with. `on_events` gets the opening's events, and then each step's.
    pub fn replay(
        game: &'static dyn AnyGame,
        mut script: Script,
        mut on_events: impl FnMut(Vec<Event>),
    ) -> Result<Self> {
        let game = match script.rules_version {
            version if version == game.info().rules_version => game,
            version => game.earlier_rules(version).ok_or_else(|| Refusal::illegal(text!("rules-have-changed")))?,
        };
        let (log, mut events) = (std::mem::take(&mut script.log), Vec::new());
        let mut sitting = Self {
            game,
            seed_hash: to_json(&script.seed.fingerprint()).into_bytes().into(),
            referee: game.start(&script.setup, script.players, script.seed, &mut events)?,
            proposal: None,
            clocks: script.clock.map_or_else(Vec::new, |control| vec![control.initial(); script.players]),
            asked_at: vec![None; script.players],
            standing: Vec::new(),
            undos: 0,
            proposers: SeatSet::NONE,
            starters: SeatSet::NONE,
            is_called_off: false,
            public_story: None,
            script,
        };
        sitting.ask_those_to_move();
        on_events(events);
        for step in log {
            let mut events = Vec::new();
            sitting.apply(step, &mut events)?;
            on_events(events);
        }
        Ok(sitting)
    }

    pub fn prefetch(&self) {
        prefetch(&*self.referee);
        prefetch(&*self.asked_at);
        prefetch(&*self.seed_hash);
        self.script.log.last().inspect(|step| prefetch(*step));
        self.standing.last().inspect(|step| prefetch(*step));
    }

    /// The last `most` entries of the viewer's story.
    pub fn story(&mut self, viewer: Option<Seat>, most: usize) -> Story {
        // It has been played, so it replays.
        let replay = |viewer| self.script.story(self.game, viewer).unwrap_or_default();
        let end_of = |story: &Story| story[story.len().saturating_sub(most)..].to_vec();
        // Only a game with secrets whispers.
        match viewer.filter(|_| self.game.info().has_secrets) {
            Some(seat) => end_of(&replay(Some(seat))),
            None => end_of(self.public_story.get_or_insert_with(|| replay(None))),
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match self.script.log.last() {
            _ if !self.is_called_off => self.referee.status().outcome(),
            Some(step) if step.line == EXPIRE => Some(&EXPIRED),
            _ => Some(&CALLED_OFF),
        }
    }

    pub fn is_in_grace(&self) -> bool {
        !self.script.grace.is_nothing() && self.starters.len() < self.script.players && self.outcome().is_none()
    }

    pub fn have_all_moved(&self) -> bool {
        let moves = self.script.log.iter().filter(|step| is_move(&step.line));
        moves.map(|step| step.seat).collect::<SeatSet>().len() == self.script.players
    }

    /// The places in the log of the moves that have not been taken back.
    pub fn standing_moves(&self) -> impl Iterator<Item = usize> {
        self.standing.iter().map(|(index, _)| *index).filter(|index| is_move(&self.script.log[*index].line))
    }

    pub fn was_unaided(&self) -> bool {
        !self.script.had_hint && self.undos == 0
    }

    pub fn to_move(&self) -> SeatSet {
        if self.is_called_off { SeatSet::NONE } else { self.referee.status().to_move() }
    }

    /// Takes one step, and logs it in its usual spelling. A refused one changes nothing.
    pub fn apply(&mut self, step: Step, events: &mut Vec<Event>) -> Result<Option<Departure>> {
        let (seat, line, earlier) = (step.seat, Line::new(&step.line), events.len());
        if seat.index() >= self.script.players {
            return Err(Refusal::illegal(text!("no-seat-kept")));
        }
        if self.is_called_off {
            return Err(crate::ErrorCode::NotYourTurn.because(text!("game-is-over")));
        }
        let (is_in_grace, clocks_before) = (self.is_in_grace(), self.clocks.clone());
        let timed = if is_in_grace { SeatSet::NONE } else { self.to_move() };
        for seat in timed {
            if let Some(clock) = self.clocks.get_mut(seat.index()) {
                *clock =
                    clock.saturating_sub(Duration::from_millis(*step.charged.get(seat.index()).unwrap_or(&step.ms)));
            }
        }
        let taken = match line.content() {
            DRAW => self.consent(seat, Proposal::Draw, events).map(|()| (DRAW.to_owned(), None)),
            UNDO => self.consent(seat, Proposal::Undo, events).map(|()| (UNDO.to_owned(), None)),
            DECLINE => self.decline(seat, events).map(|()| (DECLINE.to_owned(), None)),
            ending @ (CALL_OFF | EXPIRE) => Ok((ending.to_owned(), None)),
            _ => self.play(seat, &line, events),
        };
        let (line, departure) = taken.inspect_err(|_| self.clocks = clocks_before)?;
        if let Some(control) = self.script.clock.filter(|_| is_move(&line) && timed.contains(seat)) {
            self.clocks[seat] += control.increment();
        }
        let calls_off = line == CALL_OFF || line == EXPIRE;
        if is_in_grace || calls_off {
            let is_cut_short = departure.is_some() || line == DRAW && self.outcome().is_some();
            self.is_called_off = calls_off || is_cut_short && self.script.grace == Grace::Rating;
            self.proposal.take_if(|_| self.is_called_off);
        }
        self.script.log.push(Step { line: line.into(), ..step });
        if let Some(story) = &mut self.public_story {
            story.extend(heard_by(None, self.script.log.len(), &events[earlier..]));
        }
        self.ask_those_to_move();
        Ok(departure)
    }

    /// Returns the line for the log.
    fn play(&mut self, seat: Seat, line: &Line, events: &mut Vec<Event>) -> Result<(String, Option<Departure>)> {
        let forfeits = [(RESIGN, Forfeit::Resignation), (TIME_OUT, Forfeit::Time), (ABANDON, Forfeit::Absence)];
        let played = match forfeits.into_iter().find(|(spelling, _)| *spelling == line.content()) {
            Some((spelling, why)) => (spelling.to_owned(), Some(self.referee.forfeit(seat, why, events)?)),
            None => match self.referee.submit(seat, line, events)? {
                Submitted::Move(line) => (line, None),
                Submitted::Resignation(departure) => (RESIGN.to_owned(), Some(departure)),
            },
        };
        // Moving declines a proposal. Only an offer of a draw outlasts its maker's own move.
        self.proposal.take_if(|(proposal, _, agreed)| *proposal == Proposal::Undo || !agreed.contains(seat));
        self.standing.push((self.script.log.len(), self.clocks.get(seat.index()).copied().unwrap_or_default()));
        if played.1.is_some() && self.game.resignation_asks_anew() {
            self.asked_at.fill(None);
        }
        (self.asked_at[seat], self.proposers) = (None, SeatSet::NONE);
        self.starters = self.starters.with(seat);
        Ok(played)
    }

    /// A seat that was already being waited for keeps its prompt.
    fn ask_those_to_move(&mut self) {
        let (to_move, now) = (self.to_move(), self.script.log.len());
        for (seat, asked_at) in Seat::all(self.script.players).zip(&mut self.asked_at) {
            *asked_at = to_move.contains(seat).then(|| asked_at.unwrap_or(now));
        }
    }

    /// Makes a proposal or agrees to it, and carries it out once everyone in the game has.
    fn consent(&mut self, seat: Seat, proposal: Proposal, events: &mut Vec<Event>) -> Result<()> {
        self.referee.require_in_play(seat)?;
        let open = self.proposal.filter(|(open, ..)| *open == proposal);
        let (maker, agreed) = open.map_or((seat, SeatSet::NONE), |(_, maker, agreed)| (maker, agreed));
        if agreed.contains(seat) || open.is_none() && self.proposers.contains(seat) {
            return Err(Refusal::illegal(text!("already-proposed")));
        }
        let undone_from = (proposal == Proposal::Undo).then(|| self.last_move_of(maker)).transpose()?;
        let (agreed, mut tell) = (agreed.with(seat), |text| events.push(Event { only: None, text }));
        (self.proposal, self.proposers) = (None, self.proposers.with(maker));
        match undone_from {
            _ if self.referee.seats_in_play() != agreed => {
                self.proposal = Some((proposal, maker, agreed));
                tell(proposal.made_by(seat));
            }
            Some(place) => {
                self.take_back(place)?;
                tell(text!("undone", player = maker));
            }
            None => self.referee.agree_on_draw(),
        }
        Ok(())
    }

    fn decline(&mut self, seat: Seat, events: &mut Vec<Event>) -> Result<()> {
        self.referee.require_in_play(seat)?;
        let open = self.proposal.take_if(|(.., agreed)| !agreed.contains(seat));
        let (proposal, ..) = open.ok_or_else(|| Refusal::illegal(text!("nothing-to-decline")))?;
        events.push(Event { only: None, text: proposal.declined_by(seat) });
        Ok(())
    }

    /// Its place in `standing`, if it may be taken back.
    fn last_move_of(&self, seat: Seat) -> Result<usize> {
        if !self.referee.is_open_and_certain() {
            return Err(crate::ErrorCode::Forbidden.because(text!("no-undo-here")));
        }
        let steps = self.standing.iter().map(|&(index, _)| &self.script.log[index]).enumerate().rev();
        let last = steps.take_while(|(_, step)| is_move(&step.line)).find(|(_, step)| step.seat == seat);
        match last {
            _ if self.undos >= MAX_UNDOS => Err(Refusal::illegal(text!("too-many-undos", max = MAX_UNDOS))),
            Some((place, _)) => Ok(place),
            None => Err(Refusal::illegal(text!("nothing-to-undo"))),
        }
    }

    fn take_back(&mut self, place: usize) -> Result<()> {
        let log = self.standing[..place].iter().map(|&(index, _)| self.script.log[index].clone()).collect();
        self.referee = Self::replay(self.game, Script { log, ..self.script.clone() }, drop)?.referee;
        // The increments go with the moves. Subtracting them instead could make a flag fall.
        for (index, time_left) in self.standing.drain(place..).filter(|_| self.script.undo_takes_increments) {
            if let Some(clock) = self.clocks.get_mut(self.script.log[index].seat.index()) {
                *clock = time_left.min(*clock);
            }
        }
        self.asked_at.fill(None);
        (self.undos, self.proposers) = (self.undos + 1, SeatSet::NONE);
        Ok(())
    }
}
