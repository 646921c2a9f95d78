//! Positions in Forsyth–Edwards Notation.

use std::fmt;

use cozy_chess::{BitBoard, Color, File, Piece, Rank, Square};
use liget_engine::{Text, text};
use percent_encoding::percent_decode_str;

use super::moves::Rules;
use super::position::{Position, kings_home};

pub const USUAL: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CASTLING: [(char, Color, Square); 4] = [
    ('K', Color::White, Square::H1),
    ('Q', Color::White, Square::A1),
    ('k', Color::Black, Square::H8),
    ('q', Color::Black, Square::A8),
];

pub fn letter(color: Color, piece: Piece) -> char {
    if color == Color::White { char::from(piece).to_ascii_uppercase() } else { piece.into() }
}

pub fn lettered(letter: char) -> Option<(Color, Piece)> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    Piece::try_from(letter.to_ascii_lowercase()).ok().map(|piece| (color, piece))
}

/// A position that a game may begin in.
pub fn opening(fen: &str, rules: Rules) -> Result<Position, Text> {
    let position = read(&plain(fen))?;
    let either = |is_wrong: &dyn Fn(Color) -> bool| Color::ALL.into_iter().any(is_wrong);
    let has_moved = |&(_, color, rook): &(char, Color, Square)| {
        let are_home = position.of(color, Piece::Rook).has(rook) && position.king(color) == Some(kings_home(color));
        position.castling.has(rook) && !are_home
    };
    let was_passed_over = |square: Square| {
        let on = |rank: Rank| Square::new(square.file(), rank.relative_to(!position.turn));
        square == on(Rank::Third)
            && position.of(!position.turn, Piece::Pawn).has(on(Rank::Fourth))
            && position.piece_on(square).or(position.piece_on(on(Rank::Second))).is_none()
    };
    if either(&|color| position.of(color, Piece::King).len() != 1) {
        Err(text!("fen-kings"))
    } else if either(&|color| position.side(color).len() > 16 || position.of(color, Piece::Pawn).len() > 8) {
        Err(text!("fen-too-many"))
    } else if either(&|color| !position.all(Piece::Pawn).is_disjoint(Rank::First.relative_to(color).bitboard())) {
        Err(text!("fen-pawn-on-edge"))
    } else if rules == Rules::Full && position.is_in_check(!position.turn) {
        Err(text!("fen-wrong-check"))
    } else if rules == Rules::Full && CASTLING.iter().any(has_moved) {
        Err(text!("fen-castling"))
    } else if position.en_passant.is_some_and(|square| !was_passed_over(square)) {
        Err(text!("fen-en-passant"))
    } else {
        Ok(rules.without_idle_rights(position))
    }
}

/// The FEN in a link to lichess, which has underscores for spaces, or in a line of EPD, which has operations after it.
fn plain(given: &str) -> String {
    let is_link = given.contains("lichess.org/");
    let paths = ["?fen=", "/standard/", "/fromPosition/", "/analysis/", "/editor/"];
    let linked =
        paths.iter().filter(|_| is_link).find_map(|path| given.split_once(path)?.1.split(['?', '&', '#']).next());
    let spaced = percent_decode_str(linked.unwrap_or(given)).decode_utf8_lossy().replace(['_', '+'], " ");
    let mut operations = spaced.split(';').map(|operation| Vec::from_iter(operation.split_whitespace()));
    let mut fields = operations.next().unwrap_or_default();
    let is_opcode = |word: &&str| word.len() > 1 && word.starts_with(|c: char| c.is_ascii_alphabetic());
    let first = fields.iter().skip(4).position(is_opcode).map(|at| fields.split_off(4 + at)).unwrap_or_default();
    if fields.len() == 4 {
        let counter = |opcode, default| {
            let mut all = operations.clone().chain([first.clone()]);
            all.find(|words| words.len() == 2 && words[0] == opcode).map_or(default, |words| words[1])
        };
        fields.extend([counter("hmvc", "0"), counter("fmvn", "1")]);
    }
    fields.join(" ")
}

/// The two counters may be left off.
fn read(fen: &str) -> Result<Position, Text> {
    let mut fields: Vec<&str> = fen.split_whitespace().take(7).collect();
    if fields.len() == 4 {
        fields.extend(["0", "1"]);
    }
    let [placement, turn, castling, en_passant, half_moves, move_number] = fields[..] else {
        return Err(text!("fen-fields", example = USUAL));
    };
    let rook = |letter| CASTLING.iter().find(|right| right.0 == letter).map(|right| right.2);
    let castling = if castling == "-" { Some(BitBoard::EMPTY) } else { castling.chars().map(rook).collect() };
    let en_passant = (en_passant != "-").then(|| en_passant.parse());
    let mut position = Position {
        colors: [BitBoard::EMPTY; Color::NUM],
        pieces: [BitBoard::EMPTY; Piece::NUM],
        turn: turn.parse().map_err(|_| text!("fen-turn"))?,
        castling: castling.ok_or_else(|| text!("fen-castling"))?,
        en_passant: en_passant.transpose().map_err(|_| text!("fen-en-passant"))?,
        half_moves: half_moves.parse().map_err(|_| text!("fen-counters"))?,
        move_number: move_number.parse::<u16>().map_err(|_| text!("fen-counters"))?.max(1),
    };
    if placement.split('/').count() != Rank::NUM {
        return Err(text!("fen-ranks"));
    }
    for (row, rank) in placement.split('/').zip(Rank::ALL.into_iter().rev()) {
        let occupants = read_rank(row).ok_or_else(|| text!("fen-rank", rank = rank as u8 + 1))?;
        File::ALL.into_iter().zip(occupants).for_each(|(file, it)| position.put(Square::new(file, rank), it));
    }
    Ok(position)
}

fn read_rank(row: &str) -> Option<[Option<(Color, Piece)>; File::NUM]> {
    let mut occupants = Vec::new();
    for symbol in row.chars().take(File::NUM + 1) {
        match symbol.to_digit(10) {
            Some(empty @ 1..) => occupants.resize(occupants.len() + empty as usize, None),
            _ => occupants.push(Some(lettered(symbol)?)),
        }
    }
    occupants.try_into().ok()
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |&rank: &Rank| {
            let occupants = File::ALL.map(|file| self.occupant(Square::new(file, rank)));
            let runs = occupants.chunk_by(|one, next| one.is_none() && next.is_none());
            runs.map(|run| run[0].map_or(char::from(b'0' + run.len() as u8), |(color, piece)| letter(color, piece)))
                .collect::<String>()
        };
        let placement = Rank::ALL.iter().rev().map(row).collect::<Vec<_>>().join("/");
        let rights: String = CASTLING.iter().filter(|right| self.castling.has(right.2)).map(|right| right.0).collect();
        let castling = if rights.is_empty() { "-" } else { &rights };
        let en_passant = self.en_passant.map_or_else(|| "-".to_owned(), |square| square.to_string());
        write!(f, "{placement} {} {castling} {en_passant} {} {}", self.turn, self.half_moves, self.move_number)
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.to_string()
    }
}

impl TryFrom<String> for Position {
    type Error = Text;

    fn try_from(fen: String) -> Result<Self, Text> {
        read(&fen)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn epd_lines_and_links_give_their_position() {
        let start = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -";
        let linked = format!("{start} 3 7").replace(' ', "_");
        for (given, counters) in [
            (format!("{start} bm e5; id \"King's pawn; 1\";"), "0 1"),
            (format!("{start};"), "0 1"),
            (format!("{start} hmvc 3; c0 \"a b\"; fmvn 7;"), "3 7"),
            (format!("{start} 3 7 ;D1 20 ;D2 600"), "3 7"),
            (format!("https://lichess.org/analysis/standard/{linked}?color=black"), "3 7"),
            (format!("lichess.org/editor/{linked}"), "3 7"),
            (format!("lichess.org/editor?fen={}&a=b", linked.replace('_', "+").replace('/', "%2f")), "3 7"),
            (linked.replace('_', "%20"), "3 7"),
            (linked, "3 7"),
        ] {
            assert_eq!(opening(&given, Rules::Full).unwrap().to_string(), format!("{start} {counters}"), "{given}");
        }
    }
}
