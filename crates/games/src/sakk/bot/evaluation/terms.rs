//! What the evaluation counts. Each term is a table of inputs, and all the tables lie end to end.

pub const INPUTS: usize = STARTS[Term::ALL.len()];
pub const MOST_MOBILITY: usize = 27;

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $length:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Term {
            $($(#[$doc])* $name,)*
        }

        impl Term {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        const LENGTHS: &[usize] = &[$($length),*];
    };
}

// "By piece" is in the order pawn, knight, bishop, rook, queen, king. Ranks count from the owner's side.
terms! {
    /// By piece.
    Material: 6,
    /// By piece from the knight, rank, and distance from the nearer side of the board.
    Placement: 5 * 8 * 4,
    /// By piece from the knight, rank, and file, which counts towards the wing of the opponent's king.
    PlacementByKing: 4 * 8 * 8,
    Tempo: 1,
    /// For each piece and pawn of one side, by piece.
    PawnCompany: 5,
    /// For each square, by piece.
    Mobility: 5,
    /// What that leaves unexplained, by piece from the knight and by the number of squares.
    MobilityCurve: 4 * (MOST_MOBILITY + 1),
    /// By piece, for each step.
    OwnKingDistance: 5,
    /// By piece from the knight, and by the files and the ranks in between, up to 4 each.
    TheirKingDistance: 4 * 5 * 5,
    BishopPair: 1,
    /// For each pawn on a bishop's colour: its own, its own that are blocked, and the opponent's.
    BishopPawns: 3,
    /// For a knight and a bishop.
    Outpost: 2,
    MinorBehindPawn: 1,
    /// With no pawn of its own, and with none at all.
    RookFile: 2,
    CastlingRight: 1,
    Space: 1,
    /// For each square that the opponent attacks, but could not safely go to.
    Restriction: 1,
    /// By whether the attacker is to move, the least attacker, the victim, and whether it is defended.
    Threat: 2 * 6 * 5 * 2,
    PawnPushThreat: 1,
    Pinned: 1,

    /// By whose king, the rank from the second, and the file, which counts towards that king's wing.
    PawnByKing: 2 * 6 * 8,
    /// A pawn in the opponent's half that a pawn blocks.
    Ram: 1,
    Doubled: 1,
    /// By whether no pawn opposes it.
    Isolated: 2,
    Backward: 2,
    /// By rank, as are the following.
    Phalanx: 8,
    Supported: 8,
    Candidate: 8,
    Passed: 8,
    PassedBlocked: 8,
    PassedSafeStep: 8,
    PassedSafePath: 8,
    PassedSupported: 8,
    PassedOwnKingDistance: 8,
    PassedTheirKingDistance: 8,
    /// By distance from the nearer side.
    PassedFile: 4,
    PassedRookBehind: 1,
    Unstoppable: 1,

    /// By whether it is the king's own file, and by the rank of the nearest pawn on it, or 0.
    Shelter: 2 * 8,
    /// By whether a pawn blocks it, and by rank.
    Storm: 2 * 8,
    /// For each step from a king to the nearest pawn: its own, and an unguarded one of the opponent's.
    KingToPawn: 2,

    /// These make up the attack on a king. By piece.
    Attacker: 5,
    AttackedSquare: 5,
    SafeCheck: 5,
    UnsafeCheck: 5,
    WeakSquare: 1,
    /// For each square by the king that a knight or a bishop defends.
    DefendedSquare: 1,
    /// For each square that is attacked before the king.
    FrontSquare: 1,
    /// For each square from which a queen could check.
    Exposure: 1,
    /// By whether the attacker has a queen.
    AttackBase: 2,
}

const STARTS: [usize; LENGTHS.len() + 1] = {
    let (mut starts, mut index) = ([0; LENGTHS.len() + 1], 0);
    while index < LENGTHS.len() {
        starts[index + 1] = starts[index] + LENGTHS[index];
        index += 1;
    }
    starts
};

impl Term {
    /// Where its inputs are.
    pub const fn range(self) -> std::ops::Range<usize> {
        STARTS[self as usize]..STARTS[self as usize + 1]
    }
}

/// The inputs that one side has, and how many times. Sixteen men cannot fill it.
pub struct Tally {
    counts: [(u16, i16); 1 << u8::BITS],
    length: u8,
}

impl Tally {
    pub const EMPTY: Self = Self { counts: [(0, 0); _], length: 0 };

    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Counts the input at `index` in the term's table so many times. It has no branch, as none could be predicted.
    #[inline(always)]
    pub fn add(&mut self, term: Term, index: usize, count: i32) {
        debug_assert!(index < term.range().len(), "{term:?} has no input {index}");
        let length = self.length;
        self.counts[usize::from(length)] = ((term.range().start + index) as u16, count as i16);
        self.length = length + u8::from(count != 0);
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, i16)> {
        self.counts[..self.length.into()].iter().map(|&(input, count)| (input.into(), count))
    }
}
