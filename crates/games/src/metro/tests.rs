use liget_engine::ErrorCode::{BadSyntax, IllegalMove};
use liget_engine::{Chance, Coord, Cx, Game, Level, Seat, Seed};

use super::board::{Board, Placed, SIZE, Tile};
use super::{Metro, Move, Stage, Table};
use crate::testkit::{Trial, playthrough};

/// Each tile as its row, column, type and seat.
fn board(tiles: &[[u8; 4]]) -> Board {
    let mut board = Board::default();
    for &[row, column, number, seat] in tiles {
        let at = Coord::try_from([row, column].map(usize::from)).unwrap();
        board.put(at, Placed { tile: Tile(number), seat: seat.try_into().unwrap() });
    }
    board
}

#[test]
fn only_tiles_between_two_gates_score() {
    assert_eq!(board(&[[1, 1, 4, 2]]).scores(), [0, 1]);
    assert_eq!(board(&[[1, 2, 5, 1], [2, 2, 4, 2], [2, 1, 6, 1], [1, 5, 5, 2]]).scores(), [2, 1]);
    assert_eq!(board(&[[1, 2, 5, 1], [2, 2, 6, 2], [2, 1, 6, 1]]).scores(), [0, 0]);
    assert_eq!(board(&[[4, 4, 2, 1], [4, 5, 3, 1], [5, 5, 4, 1], [5, 4, 1, 1]]).scores(), [0, 0]);
}

#[test]
fn a_tile_connects_by_an_end_and_not_by_a_side() {
    let board = board(&[[1, 5, 5, 1]]);
    let fitting = |row, column| Vec::from_iter((1..=6).filter(|&it| board.connects(Coord::new(row, column), Tile(it))));
    assert_eq!([fitting(1, 4), fitting(4, 0), fitting(1, 5)], [vec![1, 4, 5], vec![3, 4, 6], vec![]]);
}

#[test]
fn bad_moves_are_told_apart() {
    let (mut full, mut simple) = (Trial::<Metro>::new(""), Trial::<Metro>::new("--rules simple"));
    let hand = full.view(1).hand;
    let (held, missing) = (hand[0].0, Tile::ALL.iter().find(|tile| !hand.contains(tile)).unwrap().0);
    assert_eq!(full.refused(1, &format!("5,5,{held}")), IllegalMove);
    assert_eq!(simple.refused(1, &format!("5,5,{missing}")), IllegalMove);
    assert_eq!(["0,1,1", "1,11,1", "1,1,7", "nem"].map(|line| full.refused(1, line)), [IllegalMove; 4]);
    assert_eq!(["1,1", "sín"].map(|line| full.refused(1, line)), [BadSyntax; 2]);
    simple.play(1, &format!("(5, 5, {held})"));
    assert_eq!(simple.refused(2, &format!("5,5,{}", simple.view(2).hand[0].0)), IllegalMove);
    assert_eq!(simple.view(1).hand.len(), 6);
}

#[test]
fn any_other_reply_only_declines_and_the_offerer_must_lay() {
    for reply in ["nem", "1,1,4", "még nem"] {
        let mut trial = Trial::<Metro>::new("");
        trial.play(1, "VÉGE").play(2, reply);
        assert_eq!((trial.view(1).table.board, trial.refused(1, "vege")), (Board::default(), IllegalMove));
        let line = trial.legal(1).remove(0);
        assert!(trial.play(1, &line).play(2, "vege").play(1, "end").winners().is_some());
    }
}

#[test]
fn whoever_cannot_lay_passes_and_it_ends_when_neither_can() {
    let mut board = Board::default();
    let gaps = [Coord::new(4, 4), Coord::new(7, 7)];
    Coord::all(SIZE)
        .filter(|at| !gaps.contains(at))
        .for_each(|at| board.put(at, Placed { tile: Tile(6), seat: Seat::SECOND }));
    let table = Table { must_connect: true, board, last: None, turn: Seat::FIRST, stage: Stage::Laying };
    let mut game = Metro { table, hands: [vec![Tile(6); 6], vec![Tile(5); 6]] };
    for at in gaps {
        assert_eq!(game.status().to_move(), Seat::FIRST.into());
        game.play(Seat::FIRST, &Move::Lay(at, Tile(6)), &mut Cx::silent(&mut Chance::new(Seed([0; 32]))));
    }
    assert_eq!((game.scores(), game.status().outcome().unwrap().winners), (Some(vec![2, 98]), Seat::SECOND.into()));
}

#[test]
fn the_hard_bot_outscores_the_easy_one_over_a_few_games() {
    let lead = |seed| {
        let (mut trial, mut chance) = (Trial::<Metro>::seeded("", seed), Chance::new(Seed::from_number(seed)));
        while let Some(&seat) = trial.to_move().first() {
            let line = trial.suggestion(seat, if seat == 2 { Level::Hard } else { Level::Easy }, &mut chance);
            trial.play(seat, &line);
        }
        trial.scores()[1] - trial.scores()[0]
    };
    let leads = [1, 2, 3, 4].map(lead);
    assert!(leads.iter().sum::<i64>() > 0, "{leads:?}");
}

#[test]
fn a_short_game() {
    insta::assert_snapshot!(playthrough::<Metro>(
        "",
        &["5,5,1", "1,2,5", "vege", "nem", "2,2,4", "2,1,6", "vege", "vege"]
    ));
}
