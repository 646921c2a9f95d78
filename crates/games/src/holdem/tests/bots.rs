use liget_engine::{Chance, Level, Seed};

use super::{Holdem, Trial};

#[derive(Clone, Copy, Debug)]
enum Rival {
    Bot(Level),
    Random,
    AlwaysCalls,
    AlwaysRaisesLeast,
    AlwaysRaisesPot,
    AlwaysAllIn,
}

impl Rival {
    fn line(self, trial: &Trial<Holdem>, seat: u8, chance: &mut Chance) -> String {
        let raise = |index: usize| {
            trial.view(seat).usual_raises().map_or("call".to_owned(), |totals| format!("raise {}", totals[index]))
        };
        match self {
            Self::Bot(level) => trial.suggestion(seat, level, chance),
            Self::Random => chance.pick(&trial.legal(seat)).unwrap().clone(),
            Self::AlwaysCalls => "call".to_owned(),
            Self::AlwaysRaisesLeast => raise(0),
            Self::AlwaysRaisesPot => raise(2),
            Self::AlwaysAllIn => raise(3),
        }
    }
}

/// How many of the games one bot wins among its rivals. It takes each seat in turn.
fn wins(level: Level, rival: Rival, players: u64, games: u64) -> u64 {
    let is_won = |game: &u64| {
        let (seed, own_seat) = (game / players, (game % players) as u8 + 1);
        let mut trial = Trial::<Holdem>::seeded(&format!("--players {players}"), seed);
        let mut chance = Chance::new(Seed::from_number(seed).derive("bot", 0));
        while let Some(&seat) = trial.to_move().first() {
            let player = if seat == own_seat { Rival::Bot(level) } else { rival };
            trial.play(seat, &player.line(&trial, seat, &mut chance));
        }
        trial.winners() == Some(vec![own_seat])
    };
    (0..games).filter(is_won).count() as u64
}

const SIMPLE: [Rival; 5] =
    [Rival::Random, Rival::AlwaysCalls, Rival::AlwaysRaisesLeast, Rival::AlwaysRaisesPot, Rival::AlwaysAllIn];

#[test]
fn the_hard_bot_beats_the_easy_one_and_every_simple_habit() {
    let easy = wins(Level::Hard, Rival::Bot(Level::Easy), 2, 30);
    assert!(easy >= 21, "{easy}");
    // A game that is all in at once is short, and chance has a larger part in it.
    for (rival, games) in SIMPLE.into_iter().zip([20, 10, 10, 30, 100]) {
        let won = wins(Level::Hard, rival, 2, games);
        assert!(won * 2 > games, "{rival:?}: {won}");
    }
}

#[test]
fn the_better_bots_raise_aces_and_fold_rubbish_at_a_full_table() {
    let mut chance = Chance::new(Seed::from_number(1));
    let mut trial = Trial::<Holdem>::new("--players 8 --deck 3c,3d,As,7h,4c,4d,5c,5d,6c,6d,Ah,2s");
    for level in [Level::Medium, Level::Hard] {
        assert!(trial.suggestion(3, level, &mut chance).starts_with("emelem"), "{level:?}");
    }
    trial.play(3, "raise 8");
    assert_eq!([Level::Medium, Level::Hard].map(|level| trial.suggestion(4, level, &mut chance)), ["dobom"; 2]);
}

#[test]
#[ignore = "measures the figures in docs/strength.md, which takes minutes"]
fn holdem_strength() {
    let [easy, medium] = [Level::Easy, Level::Medium].map(Rival::Bot);
    let heads_up = [easy, medium].into_iter().chain(SIMPLE).map(|rival| (Level::Hard, rival, 2, 1000));
    let others = [(Level::Medium, easy, 2, 1000), (Level::Hard, easy, 6, 300), (Level::Hard, medium, 6, 300)];
    for (level, rival, players, games) in heads_up.chain(others) {
        let won = wins(level, rival, players, games);
        println!("{level:?} against {rival:?}, {players} seats: {won} of {games}");
        assert!(won * players > games);
    }
}
