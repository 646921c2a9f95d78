use liget_engine::{Chance, Game, Seed};

use super::Kinevet;
use crate::testkit::{Trial, playthrough};

#[test]
fn more_than_two_need_the_full_rules() {
    assert_eq!(Trial::<Kinevet>::rejection("--players 3"), "--players: more than two can only play with --rules full.");
}

#[test]
fn a_client_reads_each_view_back_as_its_own_rules() {
    for options in ["", "--rules full", "--rules full --players 4"] {
        let view = Trial::<Kinevet>::new(options).view(1);
        let json = serde_json::to_value(&view).unwrap();
        assert_eq!(json["rules"] == "full", !options.is_empty());
        assert_eq!(Kinevet::imagine(&serde_json::from_value(json).unwrap(), &mut Chance::new(Seed([0; 32]))), view);
    }
}

#[test]
fn an_opening() {
    insta::assert_snapshot!(playthrough::<Kinevet>("", &["1", "1", "3", "2", "2", "feladom"]));
}

#[test]
fn an_opening_on_the_cross() {
    let lines = ["1", "dobok", "roll", "dobok", "2", "dobok", "2", "3> feladom", "2> feladom"];
    insta::assert_snapshot!(playthrough::<Kinevet>("--rules full --players 3", &lines));
}
