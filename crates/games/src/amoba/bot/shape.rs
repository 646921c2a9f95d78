//! What a mark on an empty square would make.

use std::sync::LazyLock;

use crate::amoba::paper::WINNING_LENGTH;

/// How far a five can stretch to either side of one of its squares.
pub const REACH: usize = WINNING_LENGTH - 1;
pub const NEIGHBOURS: usize = 2 * REACH;
const PATTERNS: usize = 3_usize.pow(NEIGHBOURS as u32);

/// A square's neighbours along one line, from one end to the other, as one player sees them: the digits of a number
/// in base three, so that a new mark is one addition.
pub type Pattern = u16;
const EMPTY: Pattern = 0;
pub const OWN: Pattern = 1;
/// By the opponent or the edge.
pub const BLOCKED: Pattern = 2;
pub const PLACE_VALUES: [Pattern; NEIGHBOURS] = [1, 3, 9, 27, 81, 243, 729, 2187];

/// The shape of every pattern.
pub static SHAPES: LazyLock<[Shape; PATTERNS]> = LazyLock::new(|| {
    let mut shapes = [Shape::Dead; PATTERNS];
    // A shape is named for what one more mark makes of it, and that pattern is a larger number.
    for pattern in (0..PATTERNS).rev() {
        let digits = PLACE_VALUES.map(|place| pattern as Pattern / place % 3);
        let gaps = digits.iter().zip(PLACE_VALUES).filter(|(digit, _)| **digit == EMPTY);
        let grown = gaps.map(|(_, place)| shapes[pattern + usize::from(OWN * place)]);
        let is_five = digits.windows(REACH).any(|others| others == [OWN; REACH]);
        shapes[pattern] = if is_five { Shape::Five } else { Shape::growing_into(grown) };
    }
    shapes
});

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
    pub fn of(shapes: [Shape; 4]) -> Self {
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
