//! Looks ahead, and values pieces, lines that lack one piece, and room to move.

use liget_engine::review::{Assessment, Prospect};
use liget_engine::search::{Analysis, Budget, Position, WIN, analyse, best_move};
use liget_engine::{Chance, Effort, Level, Seat};

use super::board::{Board, End, LINES, Move, PIECES, Rules};
use super::{DRAWN_AFTER_HALF_MOVES, View};

const PIECE: i32 = 100;
const OPEN_LINE: i32 = 14;
const FREE_STEP: i32 = 6;
/// A single piece may be no more than a mill that the search sees before its answer.
const DECISIVE_LEAD: i32 = 2 * PIECE;
/// How often the middle level moves as the lowest.
const LAPSE_PERCENT: usize = 15;
const ASSESSED_POSITIONS: u32 = 1_000_000;

pub fn choose(view: &View, effort: Effort, chance: &mut Chance) -> Option<Move> {
    let depth = match effort.level {
        // At a depth of 1 it sees its own mills, but not what the opponent will do.
        Level::Easy => 1,
        Level::Medium if chance.percent(LAPSE_PERCENT) => 1,
        // A mill takes longer to prepare by sliding than by placing.
        Level::Medium if view.board().in_hand == [0; 2] => 3,
        Level::Medium => 2,
        Level::Hard => 2 * u32::from(PIECES),
    };
    let earlier: Vec<Board> = view.earlier().collect();
    let root = Node { board: view.board(), earlier: &earlier, repeats: false };
    best_move(&root, depth, effort, chance).map(|(mv, _)| mv)
}

pub fn assess(view: &View, chance: &mut Chance) -> Option<Assessment<Move>> {
    let (board, earlier) = (view.board(), Vec::from_iter(view.earlier()));
    let (root, budget) =
        (Node { board, earlier: &earlier, repeats: false }, Budget::new(Effort::unhurried(), ASSESSED_POSITIONS));
    let Analysis { best: (best, _), value, depth } = analyse(&root, 2 * u32::from(PIECES) + 1, budget, chance)?;
    // The search does not know of draws by repetition or by lack of mills, so it proves nothing where one is near.
    let has_repeated = earlier.iter().enumerate().any(|(index, it)| *it == board || earlier[..index].contains(it));
    let is_sound = !has_repeated && u32::from(view.since_mill) + depth < DRAWN_AFTER_HALF_MOVES.into();
    let turns_left = u32::from(board.in_hand[0] + board.in_hand[1]) + u32::from(board.must_take);
    let prospect = match value {
        WIN.. if is_sound => Prospect::WIN,
        _ if value <= -WIN && is_sound => Prospect::LOSS,
        0 if board.rules == Rules::Simple && depth >= turns_left => Prospect::DRAW,
        _ => Prospect::of_lead(value, DECISIVE_LEAD),
    };
    Some(Assessment { best, prospect })
}

struct Node<'a> {
    board: Board,
    /// Earlier positions. Only the bot's next move is compared with them, which is enough to avoid repetition.
    earlier: &'a [Board],
    repeats: bool,
}

impl Position for Node<'_> {
    /// A whole turn: a move, and the capture that it earns.
    type Move = (Move, Option<Move>);

    fn moves(&self) -> Vec<Self::Move> {
        let (mut mills, mut others) = (Vec::new(), Vec::new());
        for mv in if self.repeats { Vec::new() } else { self.board.moves() } {
            match self.board.after(mv) {
                next if next.must_take => mills.extend(next.moves().into_iter().map(|take| (mv, Some(take)))),
                _ => others.push((mv, None)),
            }
        }
        mills.append(&mut others);
        mills
    }

    fn after(&self, (mv, take): Self::Move) -> Self {
        let board = take.into_iter().fold(self.board.after(mv), Board::after);
        Self { board, earlier: &[], repeats: self.earlier.contains(&board) }
    }

    fn value(&self) -> i32 {
        let (board, mover) = (&self.board, self.board.turn);
        match board.end() {
            Some(End::Count) => WIN * board.pieces[mover].len().cmp(&board.pieces[mover.other()].len()) as i32,
            Some(End::TooFew | End::Blocked) => -WIN,
            None if self.repeats => 0,
            None => evaluate(board, mover) - evaluate(board, mover.other()),
        }
    }

    fn key(&self) -> Option<u64> {
        (!self.repeats).then(|| self.board.packed())
    }
}

fn evaluate(board: &Board, seat: Seat) -> i32 {
    let (own, empty) = (board.pieces[seat], board.empty_points());
    let open_lines = LINES.iter().filter(|line| line.among(own).len() == 2 && !line.among(empty).is_empty()).count();
    let steps: u8 = own.into_iter().map(|point| point.neighbours().among(empty).len()).sum();
    // Where nothing ever slides, free neighbours matter only as room for mills.
    let step = if board.rules == Rules::Full { FREE_STEP } else { FREE_STEP / 3 };
    PIECE * i32::from(own.len() + board.in_hand[seat]) + OPEN_LINE * open_lines as i32 + step * i32::from(steps)
}
