//! Guesses a code that fits the answers; at its best by Knuth's method, which never needs more than five guesses.

use liget_engine::{Chance, Effort, Level};

use super::code::{Code, PEGS};
use super::{Guess, candidates, fits};

const KNUTHS_OPENING: Code = Code([1, 1, 2, 2]);
/// How many of the latest answers the easy bot keeps in mind.
const SHORT_MEMORY: usize = 2;
/// The endgame is solved exactly once this few codes are left.
const ENDGAME: usize = 24;

pub fn choose(history: &[Guess], effort: Effort, chance: &mut Chance) -> Option<Code> {
    let remembered = match effort.level {
        Level::Easy => &history[history.len().saturating_sub(SHORT_MEMORY)..],
        Level::Medium | Level::Hard => history,
    };
    let mut codes = candidates(remembered);
    codes.retain(|&code| history.iter().all(|guess| guess.code != code));
    match history.last() {
        _ if effort.level < Level::Hard || effort.is_spent() => chance.pick(&codes).copied(),
        None => Some(KNUTHS_OPENING),
        // The most informative guess would give the code away to an opponent whose guesses fit the answers.
        Some(_) if codes.len() <= ENDGAME && has_a_rival(history) => {
            chance.best(codes.iter().copied(), |&guess| (!effort.is_spent()).then(|| races_won(guess, &codes)))
        }
        Some(_) => minimax_guess(&codes, effort),
    }
}

/// Whether the latest guess was the other seat's, and could have been the code.
fn has_a_rival(history: &[Guess]) -> bool {
    matches!(history, [.., own, last] if own.seat != last.seat && fits(last.code, &history[..history.len() - 1]))
}

/// Knuth's rule: the guess whose worst answer leaves the fewest codes; among equals one that may hit, then the lowest.
fn minimax_guess(codes: &[Code], effort: Effort) -> Option<Code> {
    let (mut best, mut fewest) = (*codes.first()?, codes.len());
    for guess in codes.iter().copied().chain(Code::all()) {
        if fewest == 1 || effort.is_spent() {
            break;
        }
        if let Some(left) = worst_case(guess, codes, fewest) {
            (best, fewest) = (guess, left);
        }
    }
    Some(best)
}

/// The most codes that an answer to the guess can leave, if that is below `to_beat`.
fn worst_case(guess: Code, codes: &[Code], to_beat: usize) -> Option<usize> {
    let mut tally = [[0; PEGS + 1]; PEGS + 1];
    codes.iter().try_fold(0, |most: usize, code| {
        let answer = code.answer(guess);
        let count = &mut tally[answer.in_place][answer.misplaced];
        *count += 1;
        (*count < to_beat).then_some(most.max(*count))
    })
}

/// For how many of the codes the guess leads to a win, if both go on with the best of the codes that fit.
fn races_won(guess: Code, codes: &[Code]) -> usize {
    let mut others: Vec<Code> = codes.iter().copied().filter(|&code| code != guess).collect();
    others.sort_by_key(|code| code.answer(guess));
    let lost = |left: &[Code]| left.iter().map(|&reply| races_won(reply, left)).max();
    codes.len() - others.chunk_by(|one, next| one.answer(guess) == next.answer(guess)).filter_map(lost).sum::<usize>()
}
