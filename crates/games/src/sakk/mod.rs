//! Chess, by the full rules or until a king is taken.

mod bot;
mod fen;
mod moves;
mod notation;
mod pgn;
mod position;
mod scene;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use cozy_chess::{Color, Piece};
use liget_engine::review::Assessment;
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Effort, FileType, Game, Info, Line, Opt, Options, Particulars, Refusal, Result, Seat, SeatSet, Shelf,
    Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use bot::{ROUNDS, tune};

use moves::Rules;
use notation::Move;
use position::Position;

messages!();

const RULES: Opt = Opt::choice("rules", "full", &["full", "simple"]);
const FEN: Opt = Opt::text("fen", "");
/// Fifty moves by each side.
const DRAWN_AFTER_HALF_MOVES: u16 = 100;

/// Nothing is hidden, so the state is what a spectator sees.
#[derive(Clone)]
pub struct Sakk {
    view: View,
    flag_needs_mate: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    rules: Rules,
    fen: Position,
    /// False in games stored before this field: there any piece won on time, and they must replay to the same result.
    #[serde(default)]
    flag_needs_mate: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// Seat 1 is White. A spectator has none.
    seat: Option<Seat>,
    rules: Rules,
    /// The position in FEN. It names an en passant square only if that capture may be made.
    #[schemars(with = "String")]
    fen: Position,
    /// The position in which the game began, in FEN.
    #[schemars(with = "String")]
    start_fen: Position,
    /// The game as PGN move text, on one line and without the result: `1. e4 e5 2. Nf3`. The table's limit of 10,000
    /// half-moves bounds it.
    movetext: String,
    /// The latest move, in UCI.
    #[schemars(with = "Option<String>")]
    last: Option<Move>,
    /// The moves since the last one that changed something for good, in UCI; at most 100. Taking them back one by one
    /// gives every position that could still be repeated.
    #[schemars(with = "Vec<String>")]
    reversible: Vec<Move>,
    /// The FEN letters of the pieces that were taken, in order.
    captured: String,
    /// For each piece that has moved, by its square: the square where it began.
    origins: BTreeMap<String, String>,
}

impl View {
    fn new(&Setup { rules, fen, .. }: &Setup) -> Self {
        Self {
            seat: None,
            rules,
            fen,
            start_fen: fen,
            movetext: String::new(),
            last: None,
            reversible: Vec::new(),
            captured: String::new(),
            origins: BTreeMap::new(),
        }
    }

    /// The positions that could still be repeated, the latest first.
    fn earlier(&self) -> impl Iterator<Item = Position> {
        self.reversible.iter().rev().scan(self.fen, |position, &mv| {
            *position = position.before(mv);
            Some(*position)
        })
    }

    fn status(&self) -> Status {
        let (position, is_full) = (&self.fen, self.rules == Rules::Full);
        let (mover, draw) = (seat_of(position.turn), |reason| Status::over(SeatSet::NONE, reason));
        if position.king(position.turn).is_none() {
            Status::over(mover.other(), text!("king-taken"))
        } else if self.rules.moves(position).next().is_none() {
            match is_full && position.is_in_check(position.turn) {
                true => Status::over(mover.other(), text!("checkmate")),
                false => draw(text!("stalemate")),
            }
        } else if is_full && !Color::ALL.into_iter().any(|color| position.could_mate(color)) {
            draw(text!("insufficient-material"))
        } else if self.earlier().filter(|earlier| earlier.repeats(position)).count() >= 2 {
            draw(text!("repetition"))
        } else if position.half_moves >= DRAWN_AFTER_HALF_MOVES {
            draw(text!("fifty-moves"))
        } else {
            Status::turn(mover)
        }
    }

    fn record(&mut self, mv: Move, san: &str) {
        let (before, after) = (self.fen, self.rules.after(&self.fen, mv));
        self.movetext += &match (before.turn, self.movetext.is_empty()) {
            (Color::White, true) => format!("{}. {san}", before.move_number),
            (Color::Black, true) => format!("{}... {san}", before.move_number),
            (Color::White, false) => format!(" {}. {san}", before.move_number),
            (Color::Black, false) => format!(" {san}"),
        };
        if let Some((square, piece)) = before.victim(mv) {
            self.captured.push(fen::letter(!before.turn, piece));
            self.origins.remove(&square.to_string());
        }
        for Move { from, to, .. } in before.castling_rook(mv).into_iter().chain([mv]) {
            let origin = self.origins.remove(&from.to_string()).unwrap_or_else(|| from.to_string());
            self.origins.insert(to.to_string(), origin);
        }
        if after.half_moves > 0 && after.castling == before.castling && before.en_passant.is_none() {
            self.reversible.push(mv);
        } else {
            self.reversible.clear();
        }
        (self.fen, self.last) = (after, Some(mv));
    }
}

impl Game for Sakk {
    const INFO: Info = Info {
        id: "sakk",
        aliases: &["chess"],
        rules_version: 1,
        seats: &[2],
        options: &[RULES, FEN],
        then: Then::Exits,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Boards;
    const BOT_RATINGS: Option<RangeInclusive<u16>> = Some(bot::RATINGS);
    const HAS_REVIEW: bool = true;
    const EXPORT: Option<FileType> = Some(pgn::FILE_TYPE);

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        let rules = if options.text(RULES) == "simple" { Rules::Simple } else { Rules::Full };
        let given = options.text(FEN);
        let fen = fen::opening(if given.is_empty() { fen::USUAL } else { &given }, rules);
        let setup =
            Setup { rules, fen: fen.map_err(|cause| FEN.refuse(cause))?, flag_needs_mate: rules == Rules::Full };
        match View::new(&setup).status() {
            Status::Over(outcome) => Err(FEN.refuse(text!("fen-is-over", reason = outcome.reason))),
            Status::Awaiting(_) => Ok(setup),
        }
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        Self { view: View::new(setup), flag_needs_mate: setup.flag_needs_mate }
    }

    fn status(&self) -> Status {
        self.view.status()
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View { seat, ..self.view.clone() }
    }

    fn play(&mut self, player: Seat, &mv: &Move, cx: &mut Cx) {
        let (rules, before) = (self.view.rules, self.view.fen);
        let san = notation::san(rules, &before, mv);
        self.view.record(mv, &san);
        cx.tell(|| narration(player, &before, mv, &san));
    }

    fn could_win(&self, seat: Seat) -> bool {
        let color = if seat == seat_of(Color::White) { Color::White } else { Color::Black };
        // By the simple rules, any piece can take a king that is left to it.
        if self.flag_needs_mate { self.view.fen.could_mate(color) } else { self.view.fen.side(color).len() > 1 }
    }

    fn imagine(view: &View, _: &mut Chance) -> Self {
        Self { view: View { seat: None, ..view.clone() }, flag_needs_mate: view.rules == Rules::Full }
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        notation::read(view.rules, &view.fen, line)
    }

    fn check(view: &View, &mv: &Move) -> Result<()> {
        view.rules.judge(&view.fen, mv).map_err(Refusal::illegal)
    }

    fn legal(view: &View) -> Option<Vec<Move>> {
        Some(view.rules.moves(&view.fen).collect())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        bot::choose(view, effort, chance).ok_or_else(|| text!("stalemate"))
    }

    fn in_words(view: &View, &mv: &Move) -> Text {
        notation::san(view.rules, &view.fen, mv).into()
    }

    fn assess(view: &View, chance: &mut Chance) -> Option<Assessment<Move>> {
        bot::assess(view, chance)
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }

    fn export(&self, particulars: &Particulars) -> Option<String> {
        Some(pgn::write(&self.view, particulars))
    }
}

fn seat_of(color: Color) -> Seat {
    Seat::from_index(color as usize)
}

fn name(piece: Piece) -> Text {
    text!("piece", piece = char::from(piece))
}

fn narration(player: Seat, before: &Position, mv: Move, san: &str) -> Text {
    let (from, to) = (mv.from.to_string(), mv.to.to_string());
    let piece = name(before.piece_on(mv.from).unwrap_or(Piece::Pawn));
    let moved = match before.castling_rook(mv) {
        Some(_) => text!("castled", player, san),
        None => text!("moved", player, san, piece, from, to),
    };
    let took = before.victim(mv).map(|(square, victim)| match square == mv.to {
        true => text!("took", piece = char::from(victim)),
        false => text!("took-en-passant"),
    });
    let promoted = mv.promotion.map(|piece| text!("promoted", piece = name(piece)));
    let check = san.ends_with('+').then(|| text!("check"));
    Text::join([Some(moved), took, promoted, check].into_iter().flatten(), " ")
}
