//! What a mark on an empty square would make.

use liget_engine::{Coord, Seat};

use super::paper::{DIRECTIONS, Paper, WINNING_LENGTH};

/// How far a five can stretch to either side of one of its squares.
const REACH: usize = WINNING_LENGTH - 1;

/// Marks on one line that have room to become five. An open shape can grow into a four with both ends free.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Dead,
    One,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    fn along(paper: &Paper, square: Coord, seat: Seat, [down, right]: [isize; 2]) -> Self {
        // A bit for each square of the line, with `square` in the middle. `room` ends at an edge or an opposing mark.
        let (mut own, mut room) = (1_u16 << REACH, 1_u16 << REACH);
        for sign in [-1, 1] {
            for (distance, next) in (1..).zip(paper.ray(square, [sign * down, sign * right]).take(REACH)) {
                let bit = 1 << REACH.saturating_add_signed(sign * distance);
                match paper.owner(next) {
                    Some(owner) if owner != seat => break,
                    Some(_) => own |= bit,
                    None => {}
                }
                room |= bit;
            }
        }
        let closed = (0..=REACH).map(|shift| 0b1_1111 << shift).filter(|window| room & window == *window);
        let open = (0..REACH).filter(|shift| room >> shift & 0b11_1111 == 0b11_1111 && own >> shift & 0b10_0001 == 0);
        let closed = closed.map(|window: u16| (own & window).count_ones()).max();
        let open = open.map(|shift| (own >> shift & 0b01_1110).count_ones()).max();
        match (closed, open) {
            (Some(5), _) => Self::Five,
            (_, Some(4)) => Self::OpenFour,
            (Some(4), _) => Self::Four,
            (_, Some(3)) => Self::OpenThree,
            (Some(3), _) => Self::Three,
            (_, Some(2)) => Self::OpenTwo,
            (Some(2), _) => Self::Two,
            (Some(_), _) => Self::One,
            (None, _) => Self::Dead,
        }
    }

    fn worth(self) -> u32 {
        match self {
            Self::Dead => 0,
            Self::One => 1,
            Self::Two => 4,
            Self::OpenTwo => 14,
            Self::Three => 16,
            Self::Four => 36,
            Self::OpenThree => 40,
            Self::OpenFour | Self::Five => 200,
        }
    }
}

/// How near a mark brings its player to winning by force.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    TwoThrees,
    FourAndThree,
    /// An open four, or two fours: one mark cannot stop it.
    Unstoppable,
    Five,
}

/// The shapes in all four directions, best first.
pub struct Prospect([Shape; 4]);

impl Prospect {
    pub fn of(paper: &Paper, square: Coord, seat: Seat) -> Self {
        let mut shapes = DIRECTIONS.map(|direction| Shape::along(paper, square, seat, direction));
        shapes.sort_unstable_by(|one, another| another.cmp(one));
        Self(shapes)
    }

    pub fn threat(&self) -> Threat {
        match self.0 {
            [Shape::Five, ..] => Threat::Five,
            [Shape::OpenFour, ..] | [Shape::Four, Shape::Four, ..] => Threat::Unstoppable,
            [Shape::Four, Shape::OpenThree, ..] => Threat::FourAndThree,
            [Shape::OpenThree, Shape::OpenThree, ..] => Threat::TwoThrees,
            _ => Threat::None,
        }
    }

    /// Whether the opponent must answer at once.
    pub fn is_forcing(&self) -> bool {
        self.0[0] >= Shape::Four
    }

    pub fn worth(&self) -> u32 {
        self.0.iter().map(|shape| shape.worth()).sum()
    }
}
