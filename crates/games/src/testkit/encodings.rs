//! What holds for every game that has action numbers and observations, in seeded random play.

use liget_engine::encoding::{Encode, Rows};
use liget_engine::{AnyMatch, Chance, Lang, Line, Seat, Seed};

use super::variants::variants;

const MAX_MOVES: usize = 150;

pub fn hold<G: Encode>() {
    let encoding = *crate::ENCODINGS.iter().find(|it| it.id() == G::INFO.id).unwrap();
    for words in variants::<G>() {
        println!("{} {words}", G::INFO.id);
        let (plan, seed) = (super::plan::<G>(&words, Lang::En), Seed::from_number(1));
        let (players, mut chance) = (plan.options.players(), Chance::new(seed));
        // A batch of one deals this game first when it is reset.
        let setup = plan.game.prepare(&plan.options, seed).unwrap();
        let mut game = plan.game.start(&setup, players, seed.derive("game", 2), &mut Vec::new()).unwrap();
        let (count, shape) = (encoding.action_count(&*game), encoding.shape(&*game));
        let zeros = || (vec![0.0; shape.iter().product()], vec![false; count]);
        let observe = |game: &dyn AnyMatch, seat| {
            let mut values = zeros().0;
            encoding.observe(game, seat, &mut values);
            values
        };
        let (mut batch, (mut observations, mut masks)) = (encoding.batch(&plan.options, 1, seed).unwrap(), zeros());
        batch.reset(Rows { observations: &mut observations, masks: &mut masks });
        for step in 0..MAX_MOVES {
            let Some(seat) = game.status().to_move().first() else { break };
            assert_eq!((count, &shape), (encoding.action_count(&*game), &encoding.shape(&*game)));
            for viewer in Seat::all(players) {
                let (seen, imagined) =
                    (observe(&*game, viewer), game.imagine(Some(viewer), seed.derive("", step as u64)));
                assert!(seen.iter().all(|value| (0.0..=1.0).contains(value)), "{seen:?}");
                assert_eq!(seen, observe(&*imagined, viewer), "it tells a secret");
            }
            let (actions, listed) = (encoding.actions(&*game, seat), game.view(Some(seat)).legal().unwrap());
            let has_twins = G::INFO.id == "makao" && players > 4;
            assert!(actions.len() == listed.len() || has_twins, "{listed:?} share the numbers {actions:?}");
            assert_eq!((&observations, batch.seats()), (&observe(&*game, seat), vec![seat]));
            assert_eq!(actions, Vec::from_iter((0..count).filter(|action| masks[*action])));

            let action = *chance.pick(&actions).unwrap();
            let (mut typed, line) = (game.duplicate(), encoding.line(&*game, seat, action).unwrap());
            typed.submit(seat, &Line::new(&line), &mut Vec::new()).unwrap();
            assert!(!encoding.act(&mut *game, seat, count) && encoding.act(&mut *game, seat, action));
            assert!(typed.view(Some(seat)).is_same_as(&*game.view(Some(seat))));

            let (mut rewards, mut done) = (vec![0.0; players], [false]);
            (observations, masks) = zeros();
            let rows = Rows { observations: &mut observations, masks: &mut masks };
            batch.step(&[action as i64], rows, &mut rewards, &mut done).unwrap();
            let outcome = game.status().outcome();
            let earned = Seat::all(players).map(|seat| outcome.map_or(0.0, |outcome| outcome.reward(seat)));
            assert_eq!((done, rewards), ([outcome.is_some()], earned.collect()));
        }
    }
}
