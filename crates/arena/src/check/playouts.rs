//! Whole games for the scenarios, found by seeded play.

use std::time::Duration;

use liget_engine::{AnyMatch, Chance, Effort, Level, Line, Seat, SeatSet, Seed, Submitted};

/// Enough that a server which misses one way to win, such as a diagonal, is likely to meet it.
pub(super) const RANDOM_GAMES: usize = 24;
const MAX_GAMES: usize = 600;
const MAX_MOVES: usize = 1_000;
/// A word game may go on for ever.
const MAX_UNLISTED_MOVES: usize = 60;
/// In listed moves, not in time, so that each machine finds the same games.
const BUDGET: usize = 12_000_000;
/// What making a move costs, in the same unit.
const MOVE_COST: usize = 100;

pub(super) struct Playout {
    pub moves: Vec<(Seat, String)>,
    /// The winners, and the kind of reason; `None` if it was cut short.
    pub ending: Option<(SeatSet, String)>,
}

#[derive(Clone, Copy)]
enum Manner {
    Random,
    /// Nobody wins while there is another move, which leads to draws.
    Peaceful,
    /// The bot plays these seats, and so finds what luck would not.
    Bot(SeatSet),
}

/// The random games come first. `None` if there is no way round chance.
pub(super) fn search(start: &dyn AnyMatch, seed: Seed) -> Option<Vec<Playout>> {
    let mut search = Search { start, chance: Chance::new(seed.derive("playouts", 0)), spent: 0 };
    let [first, second] = Seat::BOTH.map(SeatSet::from);
    let bots = [first, second, SeatSet::all(2)].map(Manner::Bot);
    let manners = [Manner::Random; RANDOM_GAMES].into_iter().chain(bots);
    let mut playouts = manners.map(|manner| search.play(manner)).collect::<Option<Vec<_>>>()?;
    search.spent = 0;
    while playouts.len() < MAX_GAMES && search.spent < BUDGET {
        let lacks = |winners| !playouts.iter().any(|it| it.ending.as_ref().is_some_and(|it| it.0 == winners));
        let manner = match (lacks(SeatSet::NONE), lacks(first) || lacks(second)) {
            (false, false) => break,
            (true, lacks_a_win) if !lacks_a_win || playouts.len() % 2 == 0 => Manner::Peaceful,
            _ => Manner::Random,
        };
        playouts.push(search.play(manner)?);
    }
    Some(playouts)
}

/// A sentence without its numbers and squares.
pub(super) fn kind_of(sentence: &str) -> String {
    sentence.split(' ').filter(|word| !word.contains(|c: char| c.is_ascii_digit())).collect()
}

/// The game after a move, unless that is refused, gives up, or takes chance.
pub(super) fn after(game: &dyn AnyMatch, seat: Seat, line: &str) -> Option<Box<dyn AnyMatch>> {
    let mut game = game.duplicate();
    let submitted = game.submit(seat, &Line::new(line), &mut Vec::new());
    (matches!(submitted, Ok(Submitted::Move(spelt)) if spelt == line) && !game.has_used_chance()).then_some(game)
}

fn is_won(game: &dyn AnyMatch) -> bool {
    game.status().outcome().is_some_and(|outcome| !outcome.winners.is_empty())
}

/// The game after a move, and that move.
type Made = (Box<dyn AnyMatch>, String);

struct Search<'a> {
    start: &'a dyn AnyMatch,
    chance: Chance,
    spent: usize,
}

impl Search<'_> {
    /// The last of `lines` that suits the manner. One move that takes chance can be done without, as placing ships at
    /// random can, but more are a part of the game.
    fn choose(&mut self, game: &dyn AnyMatch, seat: Seat, lines: Vec<String>, manner: Manner) -> Option<Made> {
        let make = |line: &String| Some((after(game, seat, line)?, line.clone()));
        let first = lines.iter().rev().take(2).find_map(make)?;
        let Manner::Peaceful = manner else { return Some(first) };
        let is_peaceful = |made: &Made| !is_won(&*made.0);
        let peaceful = lines.iter().rev().filter_map(make).find(is_peaceful).unwrap_or(first);
        // A square where the other would win is taken at once, before it becomes one where both would.
        let Some(other) = peaceful.0.status().to_move().first().filter(|other| *other != seat) else {
            return Some(peaceful);
        };
        let replies = peaceful.0.view(Some(other)).legal().unwrap_or_default();
        self.spent += replies.len() * MOVE_COST;
        let threats = replies.iter().filter(|reply| after(&*peaceful.0, other, reply).is_some_and(|it| is_won(&*it)));
        let block = threats.filter_map(make).find(is_peaceful);
        Some(block.unwrap_or(peaceful))
    }

    fn play(&mut self, manner: Manner) -> Option<Playout> {
        let (mut game, mut moves, mut unlisted) = (self.start.duplicate(), Vec::new(), 0);
        while let Some(&seat) = self.chance.pick(&Vec::from(game.status().to_move())) {
            let view = game.view(Some(seat));
            let listed = view.legal();
            unlisted += usize::from(listed.is_none());
            let asks_bot = listed.is_none() || matches!(manner, Manner::Bot(seats) if seats.contains(seat));
            let thought = asks_bot.then(|| view.suggest(Effort::new(Level::Easy, Duration::ZERO), &mut self.chance));
            let mut lines = listed.unwrap_or_default();
            self.chance.shuffle(&mut lines);
            lines.extend(thought.and_then(Result::ok));
            self.spent += MOVE_COST + lines.len();
            if lines.is_empty() || moves.len() == MAX_MOVES || unlisted > MAX_UNLISTED_MOVES {
                break;
            }
            let (next, line) = self.choose(&*game, seat, lines, manner)?;
            moves.push((seat, line));
            game = next;
        }
        let ending = game.status().outcome().map(|outcome| (outcome.winners, kind_of(&outcome.reason.to_string())));
        Some(Playout { moves, ending })
    }
}
