use liget_engine::table::Plan;
use liget_engine::{Chance, Lang, Seed};

use super::{FALLING, Holdem, Trial, call_down};
use crate::holdem::deal::Standing;

#[test]
fn stacks_tell_the_number_of_players_and_must_agree_with_it() {
    assert_eq!(Trial::<Holdem>::new("--stacks \"30, 40, 50\"").scores(), [29, 38, 50]);
    assert!(Trial::<Holdem>::rejection("--players 2 --stacks 30,40,50").contains("3 stacks for 2 players"));
    for stacks in ["30", "30,0", "30,x", "30,1000001", "30,-1", "1,1,1,1,1,1,1,1,1"] {
        assert!(Trial::<Holdem>::rejection(&format!("--stacks {stacks}")).contains("from 2 to 8 numbers"), "{stacks}");
    }
    for blinds in ["2", "2,1", "0,2", "1,2,3", "1,99999999999"] {
        assert!(Trial::<Holdem>::rejection(&format!("--blinds {blinds}")).contains("small blind"), "{blinds}");
    }
    let rated = Plan::from_hall_words(crate::find("holdem").unwrap(), Lang::En, "--rated --stacks 900,1").unwrap();
    assert!(rated.verify(Seed::from_number(1)).is_err());
}

#[test]
fn the_button_moves_on_and_the_blinds_double() {
    let mut trial = Trial::<Holdem>::new("--players 3 --double-every 2");
    let hands = [(); 5].map(|()| {
        let deal = trial.spectators_view().now.deal;
        trial.take_turns(["fold", "fold"]);
        (deal.button.number(), deal.blinds.big)
    });
    assert_eq!(hands, [(3, 2), (1, 2), (2, 4), (3, 4), (1, 8)]);
}

#[test]
fn a_busted_seat_gets_no_cards_and_no_button() {
    let mut trial = Trial::<Holdem>::new("--stacks 10,100,100 --deck 2s,As,Ks,7h,Ah,Kh,3c,8d,9c,4d,Jc");
    call_down(trial.take_turns(["fold", "all in"]));
    let view = trial.view(1);
    assert_eq!((view.now.hand, view.now.deal.button.number()), (vec![], 2));
    assert_eq!((trial.scores(), trial.to_move()), (vec![0, 109, 98], vec![2]));
    assert_eq!(trial.play(1, "feladom").to_move(), [2]);
}

#[test]
fn the_rest_play_on_after_a_resignation() {
    let mut trial = Trial::<Holdem>::new(&format!("--players 3 {FALLING}"));
    assert_eq!(trial.take_turns(["raise 10", "call"]).play(1, "feladom").to_move(), [2]);
    call_down(&mut trial);
    assert_eq!((trial.scores(), trial.winners()), (vec![0, 219, 188], None));
    assert_eq!(trial.play(2, "feladom").winners(), Some(vec![3]));
}

#[test]
fn most_chips_win_after_the_last_hand() {
    assert_eq!(Trial::<Holdem>::new("--hands 1").take_turns(["fold"]).winners(), Some(vec![1]));
    assert_eq!(Trial::<Holdem>::new("--hands 2").take_turns(["fold", "fold"]).winners(), Some(vec![]));
}

#[test]
fn blinds_that_leave_nobody_a_move_play_the_game_out() {
    let trial = Trial::<Holdem>::new("--stacks 1,1000000 --blinds 1000000,1000000 --double-every 1");
    assert_eq!((trial.winners().map(|winners| winners.len()), trial.scores().iter().sum()), (Some(1), 1_000_001));
}

#[test]
fn chips_leave_only_with_a_resigner_and_every_game_ends() {
    for seed in 0..300 {
        let mut chance = Chance::new(Seed::from_number(seed));
        let (players, most) = (2 + chance.below(7), [5, 60, 1_000_000][chance.below(3)]);
        let stacks = Vec::from_iter((0..players).map(|_| (1 + chance.below(most)).to_string())).join(",");
        let mut trial = Trial::<Holdem>::seeded(&format!("--stacks {stacks} --blinds 2,4 --double-every 1"), seed);
        let chips = |trial: &Trial<Holdem>| {
            let deal = trial.spectators_view().now.deal;
            trial.scores().iter().sum::<i64>() + deal.turn.map_or(0, |_| deal.pot().into())
        };
        let mut seated = Vec::from_iter(1..=players as u8);
        while let Some(&seat) = trial.to_move().first() {
            let before = chips(&trial);
            if chance.percent(3) {
                let resigner = seated.swap_remove(chance.below(seated.len()));
                let player = trial.view(resigner).now.deal.players.swap_remove(usize::from(resigner) - 1);
                let gone = before - chips(trial.play(resigner, "feladom"));
                assert!(gone >= player.stack.into(), "seed {seed}");
            } else {
                // A resigner's bet leaves too, if nobody calls it.
                let players = trial.view(seat).now.deal.players;
                let has_dead_bet = players.iter().any(|player| player.bet > 0 && player.standing == Standing::Out);
                let line = chance.pick(&trial.legal(seat)).unwrap().clone();
                assert!(chips(trial.play(seat, &line)) == before || has_dead_bet, "seed {seed}");
            }
        }
        assert_eq!(trial.scores().iter().filter(|chips| **chips > 0).count(), 1, "seed {seed}");
    }
}

#[test]
fn nobody_is_asked_once_a_resignation_has_left_them_nobody_to_bet_against() {
    let mut trial = Trial::<Holdem>::new("--stacks 100,100,5 --hands 1");
    trial.take_turns(["all in", "raise 50", "call"]);
    let scores = trial.play(1, "feladom").scores();
    assert!(trial.to_move().is_empty() && scores[2] <= 15 && scores[1] + scores[2] == 155, "{scores:?}");
}
