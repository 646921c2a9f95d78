//! Where the pieces stand on the cross, and how they move.

use liget_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::kinevet::{FACES, Piece};

pub const CORNERS: usize = 4;
/// A piece's step counts from its own yard: the ring is 1 to 40, and the lane 41 to 44.
pub const YARD: u8 = 0;
pub const START: u8 = 1;
pub const RING: u8 = 40;
pub const LAST: u8 = 44;
/// How far apart the start fields of neighbouring corners are.
const QUARTER: u8 = 10;

/// Why a piece cannot take a roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    NeedsSix,
    PastTheLane,
    Own(Piece),
}

/// It is `Copy` for the bot's search, and is serialised as a list with four steps for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<[u8; 4]>", try_from = "Vec<[u8; 4]>")]
pub struct Board {
    steps: [[u8; 4]; CORNERS],
    players: usize,
}

/// The field of the ring, from 0, at this step from this corner.
pub fn ring_field(corner: usize, step: u8) -> Option<u8> {
    (START..=RING).contains(&step).then(|| (corner as u8 * QUARTER + step - START) % RING)
}

impl Board {
    pub fn new(players: usize) -> Self {
        Self { steps: [[YARD; 4]; CORNERS], players }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    /// Clockwise from the first seat's. Two players sit opposite each other.
    pub fn corner(&self, seat: Seat) -> usize {
        if self.players == 2 { 2 * seat.index() } else { seat.index() }
    }

    pub fn steps(&self, seat: Seat) -> [u8; 4] {
        self.steps.get(seat.index()).copied().unwrap_or_default()
    }

    pub fn step(&self, seat: Seat, piece: Piece) -> u8 {
        self.steps(seat)[piece.index()]
    }

    /// The step at which the seat's pieces pass a field of the ring.
    pub fn step_at(&self, seat: Seat, field: u8) -> u8 {
        (field + RING - self.corner(seat) as u8 * QUARTER) % RING + START
    }

    fn piece_at(&self, seat: Seat, step: u8) -> Option<Piece> {
        Piece::FOUR.into_iter().find(|&piece| self.step(seat, piece) == step)
    }

    pub fn landing(&self, seat: Seat, piece: Piece, roll: u8) -> Result<u8, Obstacle> {
        let landing = match self.step(seat, piece) {
            YARD if roll == FACES => START,
            YARD => return Err(Obstacle::NeedsSix),
            step => step.saturating_add(roll),
        };
        match self.piece_at(seat, landing) {
            _ if landing > LAST => Err(Obstacle::PastTheLane),
            Some(own) => Err(Obstacle::Own(own)),
            None => Ok(landing),
        }
    }

    /// The pieces that can take the roll, each with its landing.
    pub fn moves(self, seat: Seat, roll: u8) -> impl Iterator<Item = (Piece, u8)> {
        Piece::FOUR.into_iter().filter_map(move |piece| Some((piece, self.landing(seat, piece, roll).ok()?)))
    }

    /// The opponent's piece that the seat would send back by landing on this step.
    pub fn victim(&self, seat: Seat, landing: u8) -> Option<(Seat, Piece)> {
        let field = ring_field(self.corner(seat), landing)?;
        let mut others = Seat::all(self.players).filter(|&other| other != seat);
        others.find_map(|other| Some((other, self.piece_at(other, self.step_at(other, field))?)))
    }

    pub fn moved(mut self, seat: Seat, piece: Piece, landing: u8) -> Self {
        if let Some((owner, victim)) = self.victim(seat, landing) {
            self.steps[owner][victim.index()] = YARD;
        }
        self.steps[seat][piece.index()] = landing;
        self
    }

    pub fn clear(&mut self, seat: Seat) {
        self.steps[seat] = [YARD; 4];
    }

    /// How many of the seat's pieces are in its lane.
    pub fn home(&self, seat: Seat) -> usize {
        self.steps(seat).into_iter().filter(|&step| step > RING).count()
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        self.home(seat) == Piece::FOUR.len()
    }
}

impl From<Board> for Vec<[u8; 4]> {
    fn from(board: Board) -> Self {
        board.steps[..board.players].into()
    }
}

impl TryFrom<Vec<[u8; 4]>> for Board {
    type Error = &'static str;

    fn try_from(steps: Vec<[u8; 4]>) -> Result<Self, Self::Error> {
        let mut board = Self::new(steps.len());
        board.steps.get_mut(..steps.len()).ok_or("the board has four corners")?.copy_from_slice(&steps);
        Ok(board)
    }
}
