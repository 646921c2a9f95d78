use std::time::Duration;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove, NotYourTurn};
use liget_engine::{Chance, Effort, Level, Seed};

use super::{Torpedo, bot};
use crate::testkit::{Trial, playthrough};

const SIMPLE: &str = "1,1;2,5;4,4;7,9;10,10";
const CLASSIC: &str = "1,1,h;2,1,h;3,1,v;3,2,v;9,10,v";

fn after<'a>(fleet: &str, lines: impl IntoIterator<Item = &'a str>) -> Trial<Torpedo> {
    Trial::new(&format!("--fleet {fleet}")).take_turns(lines).clone()
}

#[test]
fn ships_go_on_one_line_or_several_while_the_other_places_too() {
    let mut trial = after("simple", []);
    trial.play(2, "(1, 1)").play(1, SIMPLE).play(2, "(2,5); (4,4);");
    assert_eq!(trial.refused(1, "3,3"), NotYourTurn);
    trial.play(2, "7 9").play(2, "10;10");
    assert_eq!((trial.to_move(), trial.view(2).own()), (vec![1], trial.view(1).own()));
}

#[test]
fn a_bad_line_places_none_of_its_ships() {
    let mut trial = after("simple", ["1,1"]);
    for line in ["", "3", "2,2;3", "2,2,3;3", "2,2,h", "a,b", "0,0;x,1"] {
        assert_eq!(trial.refused(1, line), BadSyntax, "{line}");
    }
    for line in ["2,2;1,1", "2,2;2,2", "2,2;11,1", "2,1;2,2;2,3;2,4;2,5"] {
        assert_eq!(trial.refused(1, line), IllegalMove, "{line}");
    }
    assert_eq!(trial.view(1).own().placed, 1);
}

#[test]
fn chance_places_only_the_rest() {
    let first = after("classic", ["5,3,h"]).view(1).own().ships[0];
    let ships = after("classic", ["5,3,h", "VÉLETLEN"]).view(1).own().ships.clone();
    assert_eq!((ships[0], Vec::from_iter(ships.iter().map(|ship| ship.length))), (first, vec![5, 4, 3, 3, 2]));
}

#[test]
fn classic_ships_may_touch_but_not_cross_or_stick_out() {
    let mut trial = after("classic", []);
    assert_eq!(["1,7,h", "7,1,v", "2,1,h;1,3,v"].map(|line| trial.refused(1, line)), [IllegalMove; 3]);
    assert_eq!(["1,1", "1,1,x"].map(|line| trial.refused(1, line)), [BadSyntax; 2]);
    assert_eq!(trial.play(1, CLASSIC).play(2, "10,6,H").to_move(), [2]);
}

#[test]
fn turns_alternate_hit_or_miss_and_no_cell_is_fired_at_twice() {
    let mut trial = after("simple", [SIMPLE, SIMPLE, "1,1"]);
    assert_eq!(trial.refused(1, "2,5"), NotYourTurn);
    trial.play(2, "1,1").play(1, "3,3").play(2, "3,3");
    assert_eq!(["1,1", "3,3", "0,1", "veletlen"].map(|line| trial.refused(1, line)), [IllegalMove; 4]);
    assert_eq!(trial.legal(1).len(), 98);
}

#[test]
fn the_first_to_hit_every_ship_wins_and_the_fleets_are_shown() {
    let trial = after("simple", [SIMPLE, SIMPLE].into_iter().chain(SIMPLE.split(';').flat_map(|it| [it; 2]).take(9)));
    assert_eq!((trial.winners(), trial.view(2).enemy().ships.len()), (Some(vec![1]), 5));
}

#[test]
fn a_sinking_is_reported_and_shows_only_that_ship() {
    let mut trial = after("classic", [CLASSIC, CLASSIC, "9,10", "5,5"]);
    assert!(trial.view(1).enemy().ships.is_empty() && !trial.heard(1).contains("süllyedt"));
    trial.play(1, "10,10");
    assert!(trial.view(1).enemy().ships.len() == 1 && trial.heard(2).contains("süllyedt"));
}

#[test]
fn ships_are_secret() {
    let [one, other] =
        [SIMPLE, "1,1;9,1;9,2;9,3;9,4"].map(|ships| after("simple", [SIMPLE, ships, "1,1", "6,6", "5,5"]));
    assert_eq!((one.view(1), one.heard(1)), (other.view(1), other.heard(1)));
    assert_eq!(one.spectators_view(), other.spectators_view());
}

#[test]
fn a_better_bot_needs_fewer_shots() {
    let shots = |level, seed| {
        let mut trial = Trial::<Torpedo>::seeded("--fleet classic", seed);
        let game = trial.play(1, "random").referee.game();
        let (mut sea, mut chance) = (game.seas[0].clone(), Chance::new(Seed::from_number(seed + 100)));
        let effort = Effort::new(level, Duration::from_secs(3600));
        while !sea.is_defeated() {
            sea.shots.push(bot::aim(&sea.chart(false), game.fleet, effort, &mut chance).unwrap());
        }
        sea.shots.len()
    };
    let [easy, medium, hard] = Level::ALL.map(|level| (0..12).map(|seed| shots(level, seed)).sum::<usize>() / 12);
    assert!(easy > medium && medium > hard && hard <= 50, "{easy} {medium} {hard}");
}

#[test]
fn a_short_battle() {
    let lines = ["1,1,h", "2,8,h", "véletlen", CLASSIC, "9,10", "1,2", "10,10", "2> feladom"];
    insta::assert_snapshot!(playthrough::<Torpedo>("--fleet classic", &lines));
}
