use std::time::Duration;

use liget_engine::ErrorCode::{BadSyntax, IllegalMove};
use liget_engine::cards::{Card, Hungarian};
use liget_engine::scene::{Spread, Widget};
use liget_engine::{Chance, Effort, Game, Level, Line, Seat, Seed};

use super::{Makao, View};
use crate::testkit::{Trial, laws, lead, playthrough};

/// Seat 1 gets piros-7, piros-asz, piros-felso, piros-also, makk-8; seat 2 tok-7, tok-felso, zold-felso, zold-9,
/// makk-kiraly. They start on piros-9.
const DUEL: &str = "--deck piros-7,tok-7,piros-asz,tok-felso,piros-felso,zold-felso,piros-also,zold-9,\
                    makk-8,makk-kiraly,piros-9,tok-8,tok-9,tok-10,makk-9";

fn duel(lines: &[&str]) -> Trial<Makao> {
    let mut trial = Trial::new(DUEL);
    trial.take_turns(lines.iter().copied());
    trial
}

#[test]
fn a_card_that_does_not_fit_is_refused_from_the_view_alone() {
    let view: View = serde_json::from_value(serde_json::to_value(duel(&[]).view(1)).unwrap()).unwrap();
    let refusal = Makao::check(&view, &Makao::parse(&view, &Line::new("5")).unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "The VIII of acorns does not fit. Play hearts or any IX.");
}

#[test]
fn bad_moves_are_told_apart() {
    let mut trial = duel(&[]);
    let illegal = ["0", "6", "3", "3 király", "4 piros", "1 piros", "tök VII"];
    assert_eq!(illegal.map(|line| trial.refused(1, line)), [IllegalMove; 7]);
    assert_eq!(["x", "3 lila", "1 2"].map(|line| trial.refused(1, line)), [BadSyntax; 3]);
}

#[test]
fn sevens_add_up_until_someone_draws() {
    assert_eq!(duel(&["1"]).legal(2), ["1", "lapot"]);
    let trial = duel(&["1", "1", "lapot"]);
    assert_eq!((trial.view(1).hand_sizes, trial.to_move()), (vec![8, 4], vec![2]));
    assert_eq!(trial.view(2).top.penalty, 0);
}

#[test]
fn an_ace_skips_the_next_player() {
    assert_eq!(duel(&["piros ász"]).to_move(), [1]);
}

#[test]
fn a_request_stands_until_it_is_met_and_cannot_be_countered() {
    assert_eq!(duel(&["3 makk"]).legal(2), ["5", "lapot"]);
    assert_eq!(duel(&["3 makk", "lapot"]).legal(1), ["4", "lapot"]);
    assert_eq!(duel(&["4 IX"]).legal(2), ["4", "lapot"]);
    assert_eq!(duel(&["4 IX", "4"]).view(1).top.request, None);
}

#[test]
fn the_asking_cards_can_be_swapped() {
    let legal = Trial::<Makao>::new(&format!("{DUEL} --suit-card also")).legal(1);
    assert!(["3 kiraly", "4 zold"].iter().all(|line| legal.contains(&line.to_string())));
}

#[test]
fn the_first_card_has_no_effect() {
    let trial = Trial::<Makao>::new(&DUEL.replace("piros-9", "makk-7"));
    assert_eq!(trial.legal(1), ["1", "5", "lapot"]);
}

#[test]
fn the_pile_is_reshuffled_and_with_nothing_to_draw_one_must_play() {
    let mut trial = duel(&["2"]);
    trial.take_turns(["lapot"; 22]);
    assert!(trial.heard(1).contains("újrakevertük"));
    assert_eq!(trial.view(1).hand_sizes.iter().sum::<usize>(), 31);
    assert_eq!(trial.refused(trial.to_move()[0], "lapot"), IllegalMove);
}

#[test]
fn whoever_can_neither_play_nor_draw_is_skipped() {
    let mut trial = Trial::<Makao>::new(&format!("{DUEL},zold-7,makk-7"));
    trial.play(1, "4 7").take_turns(["lapot"; 22]);
    assert_eq!(trial.to_move(), [2]);
    let deck = DUEL.replace("tok-7", "zold-8").replace("tok-8", "makk-10,tok-7,tok-8,zold-7,zold-10,makk-7");
    let mut trial = Trial::<Makao>::new(&deck);
    trial.play(1, "4 7").take_turns(["lapot"; 22]);
    assert_eq!(trial.to_move(), [1]);
}

#[test]
fn the_rest_play_on_after_a_resignation() {
    let mut trial = Trial::<Makao>::new("--players 3");
    let view = trial.play(1, "feladom").view(2);
    assert_eq!((view.hand_sizes, view.deck, trial.to_move()), (vec![0, 5, 5], 21, vec![2]));
    assert_eq!(trial.take_turns(["lapot"; 2]).to_move(), [2]);
    assert_eq!(trial.play(3, "feladom").winners(), Some(vec![2]));
}

#[test]
fn bots_play_to_an_empty_hand() {
    for seed in 0..20 {
        let mut trial = Trial::<Makao>::seeded(&format!("--players {}", 2 + seed % 5), seed);
        while let [seat] = trial.to_move()[..] {
            trial.play(seat, &trial.hint(seat));
        }
        assert_eq!(trial.view(trial.winners().unwrap()[0]).hand, []);
    }
}

#[test]
fn the_hard_bot_goes_out_through_an_ace() {
    let mut game = duel(&[]).referee.game().clone();
    game.hands[0] = ["piros-8", "piros-asz"].map(|card| Hungarian::parse(card).unwrap()).into();
    let (effort, mut chance) = (Effort::new(Level::Hard, Duration::from_secs(3600)), Chance::new(Seed::from_number(1)));
    assert_eq!(Makao::suggest(&game.view(Some(Seat::FIRST)), effort, &mut chance).unwrap().to_string(), "2");
}

#[test]
fn the_better_bots_beat_the_easy_one() {
    let medium = lead::<Makao>("", [Level::Medium, Level::Easy], 200);
    let hard = lead::<Makao>("", [Level::Hard, Level::Easy], 10);
    assert!(medium >= 40 && hard >= 2, "{medium} {hard}");
}

#[test]
fn a_few_turns() {
    let lines = ["5", "3", "2", "2 tök", "1", "1", "lapot", "1> feladom"];
    insta::assert_snapshot!(playthrough::<Makao>(DUEL, &lines));
}

/// Seat 1 gets piros-8, tok-9, piros-8, zold-10, makk-also, and seat 2 begins with piros-9. They start on piros-9.
const TWINS: &str = "--players 5 --deck piros-8,piros-9,tok-7,tok-7,tok-8,tok-9,tok-8,tok-10,tok-10,tok-asz,\
                     piros-8,zold-7,zold-7,zold-8,zold-8,zold-10,zold-9,zold-9,makk-7,makk-7,\
                     makk-also,makk-8,makk-8,makk-9,makk-9,piros-9";

#[test]
fn five_and_six_play_with_two_packs() {
    let deck = |players| Trial::<Makao>::new(&format!("--players {players}")).view(1).deck;
    assert_eq!([4, 5, 6].map(deck), [32 - 21, 64 - 26, 64 - 31]);
    assert!(Trial::<Makao>::rejection("--players 4 --deck tok-7,tok-7").ends_with("tok-7 is listed twice."));
    assert!(Trial::<Makao>::rejection("--players 5 --deck tok-7,tok-7,tok-7").ends_with("more than 2 times."));
}

#[test]
fn real_and_imagined_games_hold_every_card_twice() {
    let trial = Trial::<Makao>::new(TWINS);
    let imagined = Makao::imagine(&trial.view(1), &mut Chance::new(Seed::from_number(1)));
    for mut game in [trial.referee.game().clone(), imagined] {
        let all = [game.hands.concat(), game.deck.draw_several(64), vec![game.top.card]].concat();
        assert!(Hungarian::pack().all(|card| all.iter().filter(|it| **it == card).count() == 2));
    }
}

#[test]
fn a_position_picks_one_of_two_like_cards_and_a_name_the_first() {
    assert_eq!(Trial::<Makao>::new(TWINS).legal(1), ["1", "2", "3", "lapot"]);
    let first_left = |line| Trial::<Makao>::new(TWINS).play(1, line).view(1).hand[0].to_string();
    assert_eq!(["1", "3", "piros VIII"].map(first_left), ["tok-9", "piros-8", "tok-9"]);
}

#[test]
fn each_of_two_like_cards_keeps_its_id_on_the_way_to_the_pile() {
    let ids = |trial: &Trial<Makao>, spread| {
        let cards = Makao::scene(&trial.view(1)).widgets.into_iter().filter_map(|widget| match widget {
            Widget::Cards(cards) if cards.spread == spread => Some(cards.cards),
            _ => None,
        });
        Vec::from_iter(cards.flatten().map(|card| card.id))
    };
    for index in [0, 2] {
        let mut trial = Trial::<Makao>::new(TWINS);
        let mut hand = ids(&trial, Spread::Hand);
        trial.play(1, &(index + 1).to_string());
        assert_eq!(ids(&trial, Spread::Table), [hand.remove(index)]);
        assert_eq!(ids(&trial, Spread::Hand), hand);
    }
}

#[test]
fn the_laws_hold_with_two_packs() {
    laws::hold_with::<Makao>("--players 5", 4);
}

#[test]
fn a_few_turns_of_five() {
    insta::assert_snapshot!(playthrough::<Makao>(TWINS, &["3", "1", "lapot", "4> feladom", "lapot", "piros-8"]));
}
