//! What the two clients do. What the server must answer follows from the engine as they do it.

use std::collections::{BTreeSet, HashSet};

use liget_engine::table::Plan;
use liget_engine::{AnyMatch, Chance, Line, OptKind, Seat, SeatSet, Seed, Then};

use super::playouts::{Playout, RANDOM_GAMES, after, kind_of};

/// It is no move in any game, and no keyword.
const NONSENSE: &str = "?!";
const MAX_MOVES_OF_RANDOM_GAMES: usize = 3_000;
const MAX_REFUSALS: usize = 16;
const TRIES_A_POSITION: usize = 20;

pub(super) struct Scenario {
    pub name: String,
    /// The server is started anew for each.
    pub sessions: Vec<Vec<Step>>,
}

#[derive(Clone)]
pub(super) enum Step {
    Connect,
    /// Nothing may come for a while.
    Pause,
    /// The lines go in one packet.
    Send(Seat, Vec<String>),
    /// The line goes in two, with a pause between.
    SendSplit(Seat, String),
    /// Both send `ujra`.
    Rematch,
    /// `vege`.
    End(Seat),
    /// The server says `BYE`, and exits.
    Exit,
}

type Moves = [(Seat, String)];

fn send(seat: Seat, line: &str) -> Step {
    Step::Send(seat, vec![line.to_owned()])
}

fn play(moves: &Moves) -> impl Iterator<Item = Step> {
    moves.iter().map(|(seat, line)| send(*seat, line))
}

fn session(steps: impl IntoIterator<Item = Step>) -> Vec<Step> {
    [Step::Connect, Step::Connect].into_iter().chain(steps).collect()
}

/// The game before each of the moves.
fn positions(start: &dyn AnyMatch, moves: &Moves) -> impl Iterator<Item = Box<dyn AnyMatch>> {
    moves.iter().scan(start.duplicate(), |game, (seat, line)| {
        let next = after(&**game, *seat, line)?;
        Some(std::mem::replace(game, next))
    })
}

pub(super) fn all(plan: &Plan, start: &dyn AnyMatch, playouts: &[Playout], seed: Seed) -> Vec<Scenario> {
    let finished = || playouts.iter().filter(|it| it.ending.is_some());
    let won_by = |winners| {
        let fitting = finished().filter(|it| it.ending.as_ref().is_some_and(|ending| ending.0 == winners));
        Vec::from_iter(fitting.min_by_key(|it| it.moves.len()).map(|it| session(play(&it.moves))))
    };
    let longest = &playouts.iter().max_by_key(|it| it.moves.len()).expect("there are playouts").moves;
    let (opening, resign) = (&longest[..longest.len().min(4)], plan.game.resign_line());
    let given_up = vec![send(Seat::FIRST, resign)];
    let to_the_end =
        finished().min_by_key(|it| it.moves.len()).map_or(given_up.clone(), |it| play(&it.moves).collect());
    let ended_by = |steps: &[Step]| session(to_the_end.iter().chain(steps).cloned());
    // A rematch forgets what fixed the first game's chance.
    let is_rigged =
        plan.game.info().options.iter().any(|it| matches!(it.kind, OptKind::Rigging) && plan.options.flag(*it));
    let rematch = [&[Step::Rematch][..], if is_rigged { &given_up } else { &to_the_end }].concat();
    let if_then = |then, sessions| if plan.game.info().then == then { sessions } else { Vec::new() };
    let resignation = |is_in_turn| {
        let by = |seat| {
            let made =
                positions(start, opening).position(|game| game.status().to_move().contains(seat) == is_in_turn)?;
            Some(session(play(&opening[..made]).chain([send(seat, resign)])))
        };
        Seat::BOTH.into_iter().filter_map(by).collect()
    };
    let together = |(seat, line): &(Seat, String)| Step::Send(*seat, vec![NONSENSE.to_owned(), line.clone()]);
    let split = |(seat, line): &(Seat, String)| Step::SendSplit(*seat, line.clone());

    let scenarios = [
        ("waiting", vec![vec![Step::Connect, Step::Pause, Step::Connect]]),
        ("refused moves", vec![refusals(start, longest, &mut Chance::new(seed.derive("refusals", 0)))]),
        ("out of turn", out_of_turn(start, opening)),
        ("seat 1 wins", won_by(Seat::FIRST.into())),
        ("seat 2 wins", won_by(Seat::SECOND.into())),
        ("both win", won_by(SeatSet::all(2))),
        ("draw", won_by(SeatSet::NONE)),
        ("more games", more_games(playouts)),
        ("feladom", resignation(true)),
        ("feladom out of turn", resignation(false)),
        ("ujra", if_then(Then::Asks, vec![ended_by(&rematch)])),
        ("vege", if_then(Then::Asks, Seat::BOTH.map(|seat| ended_by(&[Step::End(seat), Step::Exit])).into())),
        ("exit", if_then(Then::Exits, vec![ended_by(&[Step::Exit])])),
        ("split lines", vec![session(opening.iter().map(split))]),
        ("lines together", vec![session(opening.iter().map(together))]),
    ];
    let playable = scenarios.into_iter().filter(|(_, sessions)| !sessions.is_empty());
    playable.map(|(name, sessions)| Scenario { name: name.to_owned(), sessions }).collect()
}

/// One for each kind of ending, and then the random ones.
fn more_games(playouts: &[Playout]) -> Vec<Vec<Step>> {
    let (mut endings, mut moves) = (HashSet::new(), 0);
    let chosen = playouts.iter().enumerate().filter(|(index, playout)| {
        moves += playout.moves.len();
        let is_new = endings.insert(playout.ending.as_ref().map(|(winners, reason)| (Vec::from(*winners), reason)));
        is_new || *index < RANDOM_GAMES && moves <= MAX_MOVES_OF_RANDOM_GAMES && playout.ending.is_some()
    });
    chosen.map(|(_, playout)| session(play(&playout.moves))).collect()
}

/// Each seat sends the other's move, once.
fn out_of_turn(start: &dyn AnyMatch, moves: &Moves) -> Vec<Vec<Step>> {
    let by = |seat| {
        let is_refused = |game: &dyn AnyMatch, line: &str| {
            !game.status().to_move().contains(seat) && refusal(game, seat, line).is_some()
        };
        let made = positions(start, moves).zip(moves).position(|(game, (_, line))| is_refused(&*game, line))?;
        let (before, rest) = moves.split_at(made);
        Some(session(play(before).chain([send(seat, &rest[0].1)]).chain(play(rest))))
    };
    Seat::BOTH.into_iter().filter_map(by).collect()
}

/// Plays a game in which each kind of refusal that can be found is met once.
fn refusals(start: &dyn AnyMatch, moves: &Moves, chance: &mut Chance) -> Vec<Step> {
    let (mut steps, mut kinds, mut earlier, mut needed) = (Vec::new(), HashSet::new(), BTreeSet::new(), 0);
    for (game, (seat, line)) in positions(start, moves).zip(moves) {
        let listed = game.view(Some(*seat)).legal().unwrap_or_default();
        let outermost = listed.first().into_iter().chain(listed.last());
        let off_the_board = Vec::from_iter(outermost.flat_map(|line| off_by_one(line)));
        let mut bygone = Vec::from_iter(earlier.iter().filter(|line| !listed.contains(line)).cloned());
        chance.shuffle(&mut bygone);
        let first = steps.is_empty().then(|| NONSENSE.to_owned());
        for tried in first.into_iter().chain(off_the_board).chain(bygone.into_iter().take(TRIES_A_POSITION)) {
            // Below and above the range are one refusal to us, but two mistakes to make.
            let kind = refusal(&*game, *seat, &tried).map(|kind| (kind, tried.contains('0')));
            if kinds.len() < MAX_REFUSALS && kind.is_some_and(|kind| kinds.insert(kind)) {
                steps.push(send(*seat, &tried));
                // The two moves after it show that nothing has changed.
                needed = steps.len() + 2;
            }
        }
        steps.push(send(*seat, line));
        earlier.extend(listed.into_iter().chain([line.clone()]));
    }
    session(steps.into_iter().take(needed))
}

/// The line with its last number one lower, and one higher.
fn off_by_one(line: &str) -> Vec<String> {
    let stem = line.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = line[stem.len()..].parse::<u32>().ok();
    let beside = number.into_iter().flat_map(|number| [number.saturating_sub(1), number.saturating_add(1)]);
    beside.map(|number| format!("{stem}{number}")).collect()
}

/// The kind of it, if the line is refused.
fn refusal(game: &dyn AnyMatch, seat: Seat, line: &str) -> Option<String> {
    let refusal = game.duplicate().submit(seat, &Line::new(line), &mut Vec::new()).err()?;
    Some(kind_of(&refusal.to_string().replace(line, "")))
}
