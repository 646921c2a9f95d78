//! The three squares, and the pieces still in hand. A tap places or takes a piece; two taps slide one.

use liget_engine::scene::{self, Cell, Entry, Form, Graph, Item, Mark, Rows, Scene, Slot, Tone};
use liget_engine::{Seat, text};

use super::View;
use super::board::{Board, LINES, Move, PIECES, Point, Points, SIZE};

pub fn draw(view: &View) -> Scene {
    let board = view.board();
    let scene = Scene::new()
        .sides(Seat::BOTH.map(|seat| disc(format!("side-{}", seat.number()), seat)))
        .with(graph(view, &board))
        .with_all((board.in_hand != [0, 0]).then(|| hands(view)));
    ask(scene, &board)
}

fn ask(scene: Scene, board: &Board) -> Scene {
    let Some(&example) = board.moves().first() else { return scene };
    let how = text!("how-to-move", example = example.to_string());
    let tap = |points: Points| Slot::tap(points.into_iter().map(|point| (point, point)));
    match example {
        Move::Place(_) => scene.ask(text!("where-to-place"), how).form(Form::single(tap(board.empty_points()))),
        Move::Take(_) => scene.ask(text!("which-to-take"), how).form(Form::new("x{}", [tap(board.capturable())])),
        Move::Slide(..) => {
            let movable = board.pieces[board.turn].into_iter().filter(|&from| !board.goals(from).is_empty());
            let form = |from| Form::new("{}-{}", [Slot::tap([(from, from)]), tap(board.goals(from))]);
            let question = if board.flies(board.turn) { text!("where-to-fly") } else { text!("where-to-slide") };
            scene.ask(question, how).forms(movable.map(form))
        }
    }
}

fn graph(view: &View, board: &Board) -> Graph {
    let mills = board.pieces[board.turn].in_mills();
    let new_mill = |point: Point| {
        let closes = |line: &Points| line.has(point) && view.last.last().is_some_and(|&to| line.has(to));
        board.must_take && LINES.iter().any(|line| closes(line) && line.without(mills).is_empty())
    };
    let point = |point: Point| {
        let number = |seat: Seat| view.pieces[seat].iter().position(|piece| *piece == Some(point));
        let occupant = Seat::BOTH.into_iter().find_map(|seat| Some(piece(seat, number(seat)?)));
        let cell = Cell::new(point, occupant).mark_if(view.last.contains(&point), Mark::Last);
        let (x, row) = point.place();
        scene::Point { x, y: SIZE - 1 - row, cell: cell.mark_if(new_mill(point), Mark::Winning) }
    };
    let links = |from: Point| from.neighbours().into_iter().map(move |to| [from.index(), to.index()]);
    Graph {
        column_labels: ('a'..).take(SIZE).map(String::from).collect(),
        row_labels: (1..=SIZE).rev().map(|row| row.to_string()).collect(),
        points: Points::ALL.into_iter().map(point).collect(),
        lines: Points::ALL.into_iter().flat_map(links).filter(|[from, to]| from < to).collect(),
    }
}

fn hands(view: &View) -> Rows {
    let hand = |seat: Seat| (view.pieces[seat].len()..PIECES.into()).map(|index| piece(seat, index)).collect();
    let [light, dark] = Seat::BOTH.map(|seat| Entry::Items(hand(seat)));
    Rows { title: None, header: Vec::new(), rows: vec![vec![Entry::text(text!("in-hand")), light, dark]] }
}

fn piece(seat: Seat, index: usize) -> Item {
    disc(format!("piece-{}-{index}", seat.number()), seat)
}

fn disc(id: String, seat: Seat) -> Item {
    match seat {
        Seat::FIRST => Item::new(id, "stone-light", "○", text!("light-piece")).tone(Tone::Yellow),
        _ => Item::new(id, "stone-dark", "●", text!("dark-piece")).tone(Tone::Red),
    }
}
