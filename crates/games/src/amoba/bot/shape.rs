//! What a mark on an empty square would make.

use std::sync::LazyLock;

use liget_engine::Seat;

use crate::amoba::paper::WINNING_LENGTH;

/// How far a five can stretch to either side of one of its squares.
pub const REACH: usize = WINNING_LENGTH - 1;
pub const NEIGHBOURS: usize = 2 * REACH;

/// A square's neighbours along one line, from one end to the other, in two bits each: a seat's bit is set where it
/// cannot go. So a new mark flips one bit, and the edge has both.
pub type Pattern = u16;
/// The shapes of a square's four directions, in three bits each.
pub type Crossing = u16;
pub const SHAPE_BITS: usize = 3;

pub struct Tables {
    /// By pattern, each seat's shape.
    pub shapes: Box<[[Shape; 2]; 1 << Pattern::BITS]>,
    pub evals: [SquareEval; 1 << (4 * SHAPE_BITS)],
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut shapes = vec![[Shape::Dead; 2]; 1 << Pattern::BITS];
    // A shape is named for what one more mark makes of it, and that pattern is a larger number.
    for pattern in (0..=Pattern::MAX).rev() {
        shapes[usize::from(pattern)] = Seat::BOTH.map(|seat| {
            let has = |place: usize, mark: Pattern| pattern >> (2 * place) & EDGE == mark;
            let gaps = (0..NEIGHBOURS).filter(|&place| has(place, 0));
            let grown = gaps.map(|place| shapes[usize::from(pattern | mark_of(seat) << (2 * place))][seat]);
            let is_five = (0..=REACH).any(|first| (first..first + REACH).all(|place| has(place, mark_of(seat))));
            if is_five { Shape::Five } else { Shape::growing_into(grown) }
        });
    }
    let shapes_in =
        |crossing: usize| [0, 1, 2, 3].map(|direction| Shape::ALL[crossing >> (SHAPE_BITS * direction) & 7]);
    let shapes = shapes.try_into().expect("there is one for each pattern");
    Tables { shapes, evals: std::array::from_fn(|crossing| SquareEval::of(shapes_in(crossing))) }
});

pub const EDGE: Pattern = 0b11;

pub fn mark_of(seat: Seat) -> Pattern {
    1 << seat.other().index()
}

/// Marks on one line that have room to become five. An open shape can grow into a four with two ways to finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// A lone mark counts as this too.
    #[default]
    Dead,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    const ALL: [Self; 8] =
        [Self::Dead, Self::Two, Self::OpenTwo, Self::Three, Self::OpenThree, Self::Four, Self::OpenFour, Self::Five];

    fn growing_into(grown: impl Iterator<Item = Self>) -> Self {
        match best_two(grown) {
            [Self::Five, Self::Five] => Self::OpenFour,
            [Self::Five, _] => Self::Four,
            [Self::OpenFour, _] => Self::OpenThree,
            [Self::Four, _] => Self::Three,
            [Self::OpenThree, _] => Self::OpenTwo,
            [Self::Three, _] => Self::Two,
            _ => Self::Dead,
        }
    }

    fn worth(self) -> i32 {
        [0, 1, 4, 5, 14, 14, 30, 30][self as usize]
    }
}

fn best_two(shapes: impl IntoIterator<Item = Shape>) -> [Shape; 2] {
    shapes.into_iter().fold([Shape::Dead; 2], |[best, second], shape| [best.max(shape), second.max(best.min(shape))])
}

/// How near a mark brings its player to winning by force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// An open three.
    Three,
    TwoThrees,
    Four,
    FourAndThree,
    /// An open four, or two fours: one mark cannot stop it.
    Unstoppable,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;
}

/// The shapes of all four directions, taken together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SquareEval {
    pub threat: Threat,
    pub worth: i16,
}

impl SquareEval {
    fn of(shapes: [Shape; 4]) -> Self {
        let threat = match best_two(shapes) {
            [Shape::Five, _] => Threat::Five,
            [Shape::OpenFour, _] | [Shape::Four, Shape::Four] => Threat::Unstoppable,
            [Shape::Four, Shape::OpenThree] => Threat::FourAndThree,
            [Shape::Four, _] => Threat::Four,
            [Shape::OpenThree, Shape::OpenThree] => Threat::TwoThrees,
            [Shape::OpenThree, _] => Threat::Three,
            _ => Threat::None,
        };
        // Crossing shapes win games, so each pair of directions adds the product of its values.
        let [a, b, c, d] = shapes.map(Shape::worth);
        let crossings = a * b + c * d + (a + b) * (c + d);
        Self { threat, worth: (2 * (a + b + c + d) + crossings / 2) as i16 }
    }
}
