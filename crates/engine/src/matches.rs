//! One game in play: the referee between typed lines and the rules.

use crate::{Chance, Cx, Departure, ErrorCode, Event, Game, Line, Result, Seat, SeatSet, Seed, Status, text};

/// Ends games that nothing else would, such as passing for ever, and so bounds the log.
const MAX_MOVES: usize = 10_000;
/// What follows this is a move, even if it reads like a command or a resignation.
pub(crate) const AS_MOVE: &str = "/move ";

#[derive(Clone)]
pub struct Match<G: Game> {
    game: G,
    chance: Chance,
    players: usize,
    moves: usize,
    resigned: SeatSet,
    /// The game's own status, unless a resignation or the move limit has ended it.
    status: Status,
}

/// A line that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Submitted {
    /// A move, in its usual spelling.
    Move(String),
    Resignation(Departure),
}

/// Why a seat is out of the game before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Resignation,
    Time,
    Absence,
}

impl<G: Game> Match<G> {
    /// The same setup, seed and accepted lines always give the same match.
    pub fn start(setup: &G::Setup, players: usize, seed: Seed, events: &mut Vec<Event>) -> Self {
        let mut chance = Chance::new(seed.derive("play", 0));
        let game = G::start(setup, &mut Cx::new(&mut chance, events));
        Self { status: game.status(), game, chance, players, moves: 0, resigned: SeatSet::NONE }
    }

    pub(crate) fn from_view(view: &G::View, players: usize, seed: Seed) -> Self {
        let mut chance = Chance::new(seed.derive("imagine", 0));
        let game = G::imagine(view, &mut chance);
        Self { status: game.status(), game, chance, players, moves: 0, resigned: SeatSet::NONE }
    }

    /// All that the viewer may not know is drawn anew, and so is the chance to come.
    pub(crate) fn imagine(&self, viewer: Option<Seat>, seed: Seed) -> Self {
        let imagined = Self::from_view(&self.game.view(viewer), self.players, seed);
        Self { status: self.status.clone(), moves: self.moves, resigned: self.resigned, ..imagined }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// A refused line changes nothing.
    pub fn submit(&mut self, seat: Seat, line: &Line, events: &mut Vec<Event>) -> Result<Submitted> {
        let view = self.game.view(Some(seat));
        let quoted = line.content().strip_prefix(AS_MOVE).map(Line::new);
        let line = quoted.as_ref().unwrap_or(line);
        let means_resign = G::means_resign(&view, line);
        if means_resign && quoted.is_none() {
            return self.forfeit(seat, Forfeit::Resignation, events).map(Submitted::Resignation);
        }
        self.require_in_play(seat)?;
        let parsed = G::parse(&view, line);
        if !self.status.to_move().contains(seat) && !parsed.as_ref().is_ok_and(G::is_any_time) {
            return Err(ErrorCode::NotYourTurn.because(text!("not-your-turn", players = self.status.to_move())));
        }
        let mv = parsed?;
        G::check(&view, &mv)?;
        // A view may share large parts with the state, which would then have to copy them to change them.
        drop(view);
        self.play(seat, &mv, Some(events));
        let needs_quoting = means_resign || line.content().starts_with('/');
        Ok(Submitted::Move(if needs_quoting { format!("{AS_MOVE}{mv}") } else { mv.to_string() }))
    }

    /// Makes a move that is known to be allowed.
    pub(crate) fn play(&mut self, seat: Seat, mv: &G::Move, events: Option<&mut Vec<Event>>) {
        let mut cx = match events {
            Some(events) => Cx::new(&mut self.chance, events),
            None => Cx::silent(&mut self.chance),
        };
        self.game.play(seat, mv, &mut cx);
        self.moves += 1;
        self.status = match self.game.status() {
            Status::Awaiting(_) if self.moves >= MAX_MOVES => {
                Status::over(self.game.leaders(), text!("move-limit", moves = MAX_MOVES))
            }
            status => status,
        };
    }

    pub fn forfeit(&mut self, seat: Seat, why: Forfeit, events: &mut Vec<Event>) -> Result<Departure> {
        self.require_in_play(seat)?;
        self.resigned = self.resigned.with(seat);
        let reason = match why {
            Forfeit::Resignation => text!("resigned", player = seat),
            Forfeit::Time => text!("out-of-time", player = seat),
            Forfeit::Absence => text!("stayed-away", player = seat),
        };
        let could_win = |other: &Seat| why != Forfeit::Time || self.game.could_win(*other);
        let (others, before) = (self.seats_in_play().into_iter().filter(could_win).collect::<SeatSet>(), events.len());
        let departure = self.game.resign(seat, &mut Cx::new(&mut self.chance, events));
        self.status = match departure {
            Departure::Loses => Status::over(others, reason),
            Departure::Ends(winners) => Status::over(winners, reason),
            Departure::DropsOut | Departure::WalksOut => {
                events.insert(before, Event { only: None, text: reason });
                self.game.status()
            }
        };
        Ok(departure)
    }

    pub(crate) fn agree_on_draw(&mut self) {
        self.status = Status::over(SeatSet::NONE, text!("draw-agreed"));
    }

    /// Whether nothing is hidden and chance has had no part, so that taking a move back gives nothing away.
    pub(crate) fn is_open_and_certain(&self) -> bool {
        !G::INFO.has_secrets && !self.has_used_chance()
    }

    pub(crate) fn has_used_chance(&self) -> bool {
        !self.chance.is_untouched()
    }

    pub(crate) fn seats_in_play(&self) -> SeatSet {
        Seat::all(self.players).filter(|&seat| !self.resigned.contains(seat)).collect()
    }

    pub(crate) fn require_in_play(&self, seat: Seat) -> Result<()> {
        match self.status {
            Status::Over(_) => Err(ErrorCode::NotYourTurn.because(text!("game-is-over"))),
            _ if self.resigned.contains(seat) => Err(ErrorCode::NotYourTurn.because(text!("already-out"))),
            Status::Awaiting(_) => Ok(()),
        }
    }
}
