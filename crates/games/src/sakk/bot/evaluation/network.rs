//! What the counts of the terms are worth: each has a worth of its own, and is an input to one hidden layer, which
//! finds what they are worth together, such as several attackers of an open king.

use std::sync::{Arc, LazyLock};

use cozy_chess::Color;

use super::terms::{INPUTS, Tally};

/// Of the hidden layer, for each side.
const UNITS: usize = 32;
pub const LANES: usize = 2 * UNITS;
/// The sum at which a hidden unit is saturated. Below it, a unit gives the square of its share of that.
pub const SATURATION: i32 = 1 << 10;
pub const WEIGHTS: usize = INPUTS * (2 + LANES) + 2 * LANES;

/// Made by the example `sakk_weights`.
pub static TUNED: LazyLock<Arc<Network>> = LazyLock::new(|| Network::new(&Weights::from_bytes(TUNED_BYTES)));
pub const TUNED_BYTES: &[u8] = include_bytes!("weights.bin");

/// All the weights, end to end. A pair of them is for the middle game and for the ending.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights<T = i16>(pub Vec<T>);

pub struct Layers<Direct, Rows> {
    /// By input, in centipawns.
    pub direct: Direct,
    /// By input: to the units of the side that has it, and then to the opponent's.
    pub hidden: Rows,
    /// By stage, in centipawns: from the mover's units, and then from the opponent's.
    pub output: Rows,
}

impl<T> Weights<T> {
    pub fn layers(&self) -> Layers<&[[T; 2]], &[[T; LANES]]> {
        let (direct, rows) = self.0.split_at(2 * INPUTS);
        let (hidden, output) = rows.as_chunks().0.split_at(INPUTS);
        Layers { direct: direct.as_chunks().0, hidden, output }
    }

    pub fn layers_mut(&mut self) -> Layers<&mut [[T; 2]], &mut [[T; LANES]]> {
        let (direct, rows) = self.0.split_at_mut(2 * INPUTS);
        let (hidden, output) = rows.as_chunks_mut().0.split_at_mut(INPUTS);
        Layers { direct: direct.as_chunks_mut().0, hidden, output }
    }
}

impl Weights {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}

/// The same lanes as the other side has them.
#[inline(always)]
pub fn swapped<T: Copy>(lanes: &[T; LANES]) -> [T; LANES] {
    let mut swapped = *lanes;
    swapped[..UNITS].copy_from_slice(&lanes[UNITS..]);
    swapped[UNITS..].copy_from_slice(&lanes[..UNITS]);
    swapped
}

/// An ending's value above a middle game's, so that one addition does for both.
type Packed = i64;

/// Aligned, so that no vector lies across two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row([i16; LANES]);

/// The weights, laid out for speed.
pub struct Network {
    direct: [Packed; INPUTS],
    hidden: Box<[Row; INPUTS]>,
    /// By the colour to move and by stage, with White's units first.
    output: [[Row; 2]; Color::NUM],
}

/// Of inputs, each times its weights, as White has them.
#[derive(Clone, Copy)]
pub struct Sum {
    direct: Packed,
    /// They wrap only on absurd boards, and then too the layer's output is bounded.
    hidden: [i16; LANES],
}

impl Sum {
    pub const ZERO: Self = Self { direct: 0, hidden: [0; LANES] };
}

impl Network {
    pub fn new(weights: &Weights) -> Arc<Self> {
        let Layers { direct, hidden, output } = weights.layers();
        let hidden: Box<[Row]> = hidden.iter().copied().map(Row).collect();
        let for_black = |stage: usize| Row(swapped(&output[stage]).map(i16::saturating_neg));
        Arc::new(Self {
            direct: std::array::from_fn(|input| {
                Packed::from(direct[input][0]) + (Packed::from(direct[input][1]) << 32)
            }),
            hidden: hidden.try_into().ok().expect("there is a row for each input"),
            output: [[Row(output[0]), Row(output[1])], [for_black(0), for_black(1)]],
        })
    }

    #[inline(always)]
    pub fn add(&self, mut sum: Sum, [white, black]: &[Tally; 2]) -> Sum {
        for tally in [white, black] {
            for (input, count) in tally.iter() {
                sum.direct += self.direct[input] * Packed::from(count);
                for (lane, weight) in sum.hidden.iter_mut().zip(&self.hidden[input].0) {
                    *lane = lane.wrapping_add(weight.wrapping_mul(count));
                }
            }
            // Now it is as the other side has it.
            sum = Sum { direct: -sum.direct, hidden: swapped(&sum.hidden) };
        }
        sum
    }

    /// White's lead in the middle game and in the ending.
    #[inline(always)]
    pub fn leads(&self, sum: &Sum, mover: Color) -> [i32; 2] {
        let (mut outputs, [middle, ending]) = ([0; 2], &self.output[mover as usize]);
        for lane in 0..LANES {
            let level = i32::from(sum.hidden[lane].clamp(0, SATURATION as i16));
            let activation = i32::from(((level * level) >> SATURATION.ilog2()) as i16);
            outputs[0] += activation * i32::from(middle.0[lane]);
            outputs[1] += activation * i32::from(ending.0[lane]);
        }
        let direct = [sum.direct as i32, ((sum.direct + (1 << 31)) >> 32) as i32];
        [direct[0] + outputs[0] / SATURATION, direct[1] + outputs[1] / SATURATION]
    }
}
