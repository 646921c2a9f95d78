//! The opening book: the value of every rack of up to [`DISCS`] discs, in two bits each.
//!
//! It holds no keys. Racks are numbered by which cells are filled, and then by which of those are the mover's.
//! Mirror images share a number.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::solver::Value;
use crate::negyes::cells::{self, Cells};
use crate::negyes::rack::Rack;

pub const DISCS: u32 = 11;
const PER_BYTE: usize = 4;
/// By their bits. A number that no game reaches, or a rack whose mover can win at once, has none.
const VALUES: [Option<Value>; 4] = [None, Some(Value::Loss), Some(Value::Draw), Some(Value::Win)];

static BOOK: LazyLock<Book<&[u8]>> =
    LazyLock::new(|| Book { numbering: Numbering::new(DISCS), bytes: include_bytes!("book.bin") });

/// The mover's value, if the book has it.
pub fn value(rack: Rack) -> Option<Value> {
    BOOK.get(rack)
}

/// The one of a rack and its mirror image that stands for both.
pub fn canonical(rack: Rack) -> Rack {
    let mirrored = Rack { mover: cells::mirrored(rack.mover), waiter: cells::mirrored(rack.waiter) };
    std::cmp::min_by_key(rack, mirrored, |rack| (rack.filled(), rack.mover))
}

pub struct Book<Bytes> {
    numbering: Numbering,
    pub bytes: Bytes,
}

impl<Bytes: AsRef<[u8]>> Book<Bytes> {
    pub fn get(&self, rack: Rack) -> Option<Value> {
        let number = self.numbering.of(rack)?;
        VALUES[usize::from(self.bytes.as_ref().get(number / PER_BYTE)? >> (number % PER_BYTE * 2) & 0b11)]
    }
}

impl Book<Vec<u8>> {
    pub fn empty(discs: u32) -> Self {
        let numbering = Numbering::new(discs);
        Self { bytes: vec![0; numbering.count.div_ceil(PER_BYTE)], numbering }
    }

    pub fn insert(&mut self, rack: Rack, value: Value) {
        if let Some(number) = self.numbering.of(rack) {
            self.bytes[number / PER_BYTE] |= (value as u8 + 1) << (number % PER_BYTE * 2);
        }
    }
}

struct Numbering {
    /// For each set of filled cells, the number of its first rack.
    firsts: BTreeMap<Cells, usize>,
    count: usize,
}

impl Numbering {
    fn new(most_discs: u32) -> Self {
        let (mut firsts, mut count, mut shapes) = (BTreeMap::new(), 0, BTreeSet::from([0]));
        for discs in 0..=most_discs as usize {
            for &filled in &shapes {
                firsts.insert(filled, count);
                count += binomial(discs, discs / 2);
            }
            let racks = shapes.into_iter().map(|filled| Rack { mover: 0, waiter: filled });
            let grown = racks.flat_map(|rack| cells::each(rack.landings()).map(move |landing| rack.with(landing)));
            shapes = grown.map(|rack| canonical(rack).filled()).collect();
        }
        Self { firsts, count }
    }

    /// The mover's discs are ranked in the combinatorial number system.
    fn of(&self, rack: Rack) -> Option<usize> {
        let rack = canonical(rack);
        let first = self.firsts.get(&rack.filled())?;
        let places = cells::each(rack.mover).map(|disc| (rack.filled() & (disc - 1)).count_ones() as usize);
        Some(first + places.zip(1..).map(|(place, nth)| binomial(place, nth)).sum::<usize>())
    }
}

fn binomial(all: usize, chosen: usize) -> usize {
    (0..chosen).fold(1, |ways, taken| ways * all.saturating_sub(taken) / (taken + 1))
}
