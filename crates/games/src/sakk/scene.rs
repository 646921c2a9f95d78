//! The board from the viewer's side, what has been taken, and the latest moves. A move is a tap on a piece and another
//! on its goal.

use std::cmp::Reverse;

use cozy_chess::{Color, File, Piece, Rank, Square};
use liget_engine::scene::{Cell, Entry, Form, Grid, Item, Mark, Rows, Scene, Skin, Slot, Tone};
use liget_engine::{Seat, Text, text};

use super::moves::{PROMOTIONS, Rules};
use super::notation::{Move, san};
use super::{View, fen, name};

const SHOWN_MOVES: usize = 4;

pub fn draw(view: &View) -> Scene {
    let moves: Vec<Move> = view.rules.moves(&view.fen).collect();
    let scene = Scene::new()
        .sides(Color::ALL.map(|color| figure(format!("side-{color}"), color, Piece::King)))
        .with(board(view))
        .with_all(captured(view))
        .with_all(latest_moves(&view.movetext))
        .forms(moves.chunk_by(|one, next| one.from == next.from).map(|moves| form(view, moves)));
    let usual = moves.iter().find(|mv| matches!((mv.from, mv.to), (Square::E2, Square::E4) | (Square::E7, Square::E5)));
    let Some(&example) = usual.or(moves.first()) else { return scene };
    let question = if is_checked(view) { text!("answer-check") } else { text!("which-move") };
    scene.ask(question, text!("how-to-move", uci = example.to_string(), san = san(view.rules, &view.fen, example)))
}

fn is_checked(view: &View) -> bool {
    view.rules == Rules::Full && view.fen.is_in_check(view.fen.turn)
}

fn board(view: &View) -> Grid {
    let (mut files, mut ranks) = (File::ALL, Rank::ALL);
    if view.seat == Some(Seat::SECOND) {
        files.reverse()
    } else {
        ranks.reverse()
    }
    let checked = view.fen.king(view.fen.turn).filter(|_| is_checked(view));
    let cell = |square: Square| {
        let id = square.to_string();
        let origin = view.origins.get(&id).unwrap_or(&id);
        let piece = view.fen.occupant(square).map(|(color, piece)| figure(format!("piece-{origin}"), color, piece));
        Cell::new(id, piece)
            .mark_if(view.last.is_some_and(|last| square == last.from || square == last.to), Mark::Last)
            .mark_if(checked == Some(square), Mark::Warning)
    };
    Grid {
        title: None,
        skin: Skin::Chequered,
        column_labels: files.iter().map(File::to_string).collect(),
        row_labels: ranks.iter().map(Rank::to_string).collect(),
        cells: ranks.into_iter().flat_map(|rank| files.map(|file| Square::new(file, rank))).map(cell).collect(),
    }
}

fn captured(view: &View) -> Option<Rows> {
    let mut taken: Vec<_> = view.captured.chars().filter_map(fen::lettered).enumerate().collect();
    taken.sort_by_key(|&(_, (color, piece))| (color as u8, Reverse(piece as u8)));
    let item = |&(index, (color, piece)): &(usize, (Color, Piece))| figure(format!("taken-{index}"), color, piece);
    let sides = taken.chunk_by(|(_, one), (_, next)| one.0 == next.0);
    let sides = sides.map(|side| Entry::Items(side.iter().map(item).collect()));
    let row = [Entry::text(text!("captured"))].into_iter().chain(sides).collect();
    (!taken.is_empty()).then(|| Rows { title: None, header: Vec::new(), rows: vec![row] })
}

fn latest_moves(movetext: &str) -> Option<Text> {
    let is_numbered = |at: &usize| movetext[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let cut = movetext.rmatch_indices(' ').map(|(at, _)| at).filter(is_numbered).nth(SHOWN_MOVES - 1);
    let moves = cut.map_or_else(|| movetext.to_owned(), |at| format!("…{}", &movetext[at..]));
    (!moves.is_empty()).then(|| text!("latest-moves", moves))
}

/// The form for the moves of one piece. If any move of a pawn promotes it, all do.
fn form(view: &View, moves: &[Move]) -> Form {
    let (from, promotes) = (moves[0].from, moves[0].promotion.is_some());
    let goals = moves.chunk_by(|one, next| one.to == next.to).map(|same| (same[0].to, same[0].to));
    let choice = |piece| (figure(format!("promotion-{piece}"), view.fen.turn, piece), piece);
    let picker = promotes.then(|| Slot::choose(text!("promote-to"), PROMOTIONS.map(choice)));
    let slots = [Slot::tap([(from, from)]), Slot::tap(goals)].into_iter().chain(picker);
    Form::new(if promotes { "{}{}{}" } else { "{}{}" }, slots)
}

fn figure(id: String, color: Color, piece: Piece) -> Item {
    let kind = ["pawn", "knight", "bishop", "rook", "queen", "king"][piece as usize];
    let (side, glyphs, label, tone) = match color {
        Color::White => ("white", ['♙', '♘', '♗', '♖', '♕', '♔'], text!("white", piece = name(piece)), Tone::Yellow),
        Color::Black => ("black", ['♟', '♞', '♝', '♜', '♛', '♚'], text!("black", piece = name(piece)), Tone::Cyan),
    };
    Item::new(id, format!("chess-{side}-{kind}"), glyphs[piece as usize], label).tone(tone)
}
