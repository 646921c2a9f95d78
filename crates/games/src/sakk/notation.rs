//! Moves as they are typed and written: by their two squares (UCI), or in Standard Algebraic Notation.

use std::fmt;

use cozy_chess::{BitBoard, File, Piece, Rank, Square};
use liget_engine::{Line, Refusal, Result, Text, text};
use serde::{Deserialize, Serialize};

use super::moves::Rules;
use super::name;
use super::position::{Position, kings_home};
use crate::algebraic::{Place, run_together};

/// Signs that comment on a move and do not change it.
const ANNOTATIONS: [char; 4] = ['+', '#', '!', '?'];

/// Castling is the king's step of two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Piece>,
}

impl Move {
    pub fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        cozy_chess::Move { from: self.from, to: self.to, promotion: self.promotion }.fmt(f)
    }
}

impl From<Move> for String {
    fn from(mv: Move) -> Self {
        mv.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = Refusal;

    fn try_from(uci: String) -> Result<Self> {
        by_squares(&uci).unwrap_or_else(|| Err(Refusal::syntax(text!("not-a-move"))))
    }
}

pub fn read(rules: Rules, position: &Position, line: &Line) -> Result<Move> {
    let plain = run_together(line).replace(ANNOTATIONS, "");
    let typed = line.content().replace([' ', '(', ')'], "").replace(ANNOTATIONS, "");
    let mv = match (plain.as_str(), by_squares(&plain), San::read(&typed)) {
        ("oo" | "00", ..) => castling(position, File::G),
        ("ooo" | "000", ..) => castling(position, File::C),
        // `B1d3` is a bishop's move if there is such a move, and else starts from b1.
        (_, Some(Ok(mv)), Some(san)) if san.piece == Piece::Bishop => {
            Ok(san.find(rules, position).ok().filter(|&found| rules.judge(position, found).is_ok()).unwrap_or(mv))
        }
        (_, Some(Ok(mv)), _) => Ok(mv),
        (_, _, Some(san)) => san.find(rules, position),
        (_, Some(Err(refusal)), None) => Err(refusal),
        (_, None, None) => Err(Refusal::syntax(text!("not-a-move"))),
    }?;
    Ok(Move { promotion: mv.promotion.or(position.promotes(mv).then_some(Piece::Queen)), ..mv })
}

fn square(place: Place) -> Result<Square> {
    let (file, rank) = place.on_board(File::NUM).ok_or_else(|| Refusal::illegal(text!("off-the-board")))?;
    Ok(Square::new(File::index(file), Rank::index(rank)))
}

/// What may follow the last square: nothing, or a piece as in `q` and `=Q`.
fn promotion(rest: &str) -> Option<Option<Piece>> {
    if rest.is_empty() {
        return Some(None);
    }
    rest.strip_prefix('=').unwrap_or(rest).to_ascii_lowercase().parse().ok().map(Some)
}

/// `None` if the text does not have that shape.
fn by_squares(text: &str) -> Option<Result<Move>> {
    let (from, rest) = Place::leading(text)?;
    let (to, rest) = Place::leading(rest).or_else(|| Place::leading(rest.strip_prefix('x')?))?;
    let promotion = promotion(rest)?;
    Some(square(from).and_then(|from| Ok(Move { from, to: square(to)?, promotion })))
}

fn castling(position: &Position, file: File) -> Result<Move> {
    let home = kings_home(position.turn);
    let mv = Move::new(home, Square::new(file, home.rank()));
    position.castling_rook(mv).map(|_| mv).ok_or_else(|| Refusal::illegal(text!("castling-right-lost")))
}

/// A move in SAN, not yet matched with a position.
struct San {
    piece: Piece,
    file: Option<File>,
    rank: Option<Rank>,
    to: Place,
    promotion: Option<Piece>,
}

impl San {
    fn read(text: &str) -> Option<Self> {
        let mut letters = text.rmatch_indices(|c: char| c.is_ascii_lowercase());
        let (start, (to, rest)) = letters.find_map(|(at, _)| Some((at, Place::leading(&text[at..])?)))?;
        let before = &text[..start];
        let mut symbols = before.strip_suffix(['x', '-']).unwrap_or(before).chars().peekable();
        let piece = match symbols.next_if(char::is_ascii_uppercase) {
            Some(letter) => letter.to_ascii_lowercase().try_into().ok()?,
            None => Piece::Pawn,
        };
        let file = symbols.next_if(|c| ('a'..='h').contains(c)).and_then(|c| c.try_into().ok());
        let rank = symbols.next_if(|c| ('1'..='8').contains(c)).and_then(|c| c.try_into().ok());
        symbols.next().is_none().then_some(Self { piece, file, rank, to, promotion: promotion(rest)? })
    }

    /// The legal move that is meant; failing that, an illegal one that is clearly meant, so the refusal can say why.
    fn find(&self, rules: Rules, position: &Position) -> Result<Move> {
        let to = square(self.to)?;
        let file = self.file.or((self.piece == Piece::Pawn).then_some(to.file()));
        let named = position.of(position.turn, self.piece)
            & file.map_or(BitBoard::FULL, File::bitboard)
            & self.rank.map_or(BitBoard::FULL, Rank::bitboard);
        let legal = able_to_go(rules, position, named, to);
        if legal.len() > 1 {
            let moves = legal.into_iter().map(|from| Move::new(from, to).to_string());
            return Err(Refusal::illegal(text!("ambiguous", moves = Text::join(moves, ", "))));
        }
        let reaching = || named.into_iter().find(|&from| position.reach(from).has(to));
        let from = legal.next_square().or_else(reaching).or(named.next_square().filter(|_| named.len() == 1));
        from.map(|from| Move { from, to, promotion: self.promotion })
            .ok_or_else(|| Refusal::illegal(text!("none-can-go", piece = name(self.piece), square = to.to_string())))
    }
}

fn able_to_go(rules: Rules, position: &Position, among: BitBoard, to: Square) -> BitBoard {
    among.into_iter().filter(|&from| rules.judge(position, Move::new(from, to)).is_ok()).collect()
}

/// A legal move in SAN. The simple rules know no check, so they mark none.
pub fn san(rules: Rules, position: &Position, mv: Move) -> String {
    let capital = |piece: Piece| char::from(piece).to_ascii_uppercase();
    let (Move { from, to, .. }, takes) = (mv, if position.victim(mv).is_some() { "x" } else { "" });
    let mut san = match position.piece_on(from) {
        _ if position.castling_rook(mv).is_some() => if to.file() == File::G { "O-O" } else { "O-O-O" }.to_owned(),
        Some(Piece::Pawn) | None if takes.is_empty() => to.to_string(),
        Some(Piece::Pawn) | None => format!("{}x{to}", from.file()),
        Some(piece) => {
            let rivals = able_to_go(rules, position, position.of(position.turn, piece) - from.bitboard(), to);
            let which = match rivals {
                BitBoard::EMPTY => String::new(),
                _ if rivals.is_disjoint(from.file().bitboard()) => from.file().to_string(),
                _ if rivals.is_disjoint(from.rank().bitboard()) => from.rank().to_string(),
                _ => from.to_string(),
            };
            format!("{}{which}{takes}{to}", capital(piece))
        }
    };
    san.extend(mv.promotion.into_iter().flat_map(|piece| ['=', capital(piece)]));
    let after = position.after(mv);
    if rules == Rules::Full && after.is_in_check(after.turn) {
        san.push(if rules.moves(&after).next().is_some() { '+' } else { '#' });
    }
    san
}
