//! Comparing a game's record with what was sent and seen.

use anyhow::{Context, Result};
use liget_engine::{Chance, Cx, Game, Seat, Seed};
use liget_games::Negyes;
use serde_json::{Value, json};

use super::journal::Problem;
use super::ledger::{Answer, Seen, position};

pub fn compare(seen: &Seen, record: &Value) -> Result<Vec<(Problem, String)>> {
    let moves = record["moves"].as_array().context("a record has no moves")?;
    let columns = Vec::from_iter(moves.iter().filter_map(|entry| entry["move"].as_str()));
    if columns.contains(&"/timeout") {
        return Ok(vec![(Problem::LostOnTime, format!("the record has {columns:?}"))]);
    }
    let mut problems = Vec::new();
    let positions = replay(&columns, &record["result"]["winners"])?;
    for (place, shown) in &seen.positions {
        let kept = positions.get(*place);
        if kept != Some(shown) {
            problems.push((Problem::FalseState, format!("after {place} moves, {shown} was shown and {kept:?} kept")));
        }
    }
    for attempt in &seen.attempts {
        if attempt.answer == Answer::Accepted && columns.get(attempt.place) != Some(&attempt.column.as_str()) {
            problems.push((Problem::LostMove, format!("{attempt:?} is not in {columns:?}")));
        }
    }
    for (place, column) in columns.iter().enumerate() {
        let sent = Vec::from_iter(seen.attempts.iter().filter(|it| it.place == place && it.column == *column));
        if sent.iter().all(|attempt| matches!(attempt.answer, Answer::Refused(_))) {
            let problem = if sent.is_empty() { Problem::UnsentMove } else { Problem::RefusedMove };
            problems.push((problem, format!("place {place} of {columns:?} was sent as {sent:?}")));
        }
    }
    Ok(problems)
}

/// The position before each move and after the last, by our own copy of the game. It stops at an illegal move.
fn replay(columns: &[&str], winners: &Value) -> Result<Vec<String>> {
    let mut chance = Chance::new(Seed::from_number(0));
    let (mut game, mut positions) = (Negyes::start(&(), &mut Cx::silent(&mut chance)), Vec::new());
    loop {
        let (view, seat) = (game.view(None), game.status().to_move().first());
        let to_move = json!(Vec::from_iter(seat.map(|seat: Seat| seat.index() + 1)));
        let winners = if seat.is_none() { winners } else { &Value::Null };
        let column = columns.get(positions.len());
        positions.push(position(&serde_json::to_value(&view)?, &to_move, winners));
        let legal = Negyes::legal(&view).into_iter().flatten().find(|it| Some(&it.to_string().as_str()) == column);
        let (Some(seat), Some(column)) = (seat, legal) else { return Ok(positions) };
        game.play(seat, &column, &mut Cx::silent(&mut chance));
    }
}

#[cfg(test)]
mod tests {
    use super::super::ledger::Attempt;
    use super::*;

    const GAME: [&str; 7] = ["1", "2", "1", "2", "1", "2", "1"];

    fn seen() -> Seen {
        let attempt =
            |(place, column): (usize, &str)| Attempt { place, column: column.into(), answer: Answer::Accepted };
        Seen {
            positions: replay(&GAME, &json!([1])).unwrap().into_iter().enumerate().collect(),
            attempts: GAME.into_iter().enumerate().map(attempt).collect(),
        }
    }

    fn problems(seen: &Seen, columns: &[&str], winner: u8) -> Vec<Problem> {
        let moves = Vec::from_iter(columns.iter().map(|column| json!({"move": column})));
        let found = compare(seen, &json!({"moves": moves, "result": {"winners": [winner]}})).unwrap();
        let mut kinds = Vec::from_iter(found.into_iter().map(|(problem, _)| problem));
        kinds.dedup();
        kinds
    }

    #[test]
    fn a_move_in_doubt_may_have_happened_or_not() {
        let mut seen = seen();
        seen.attempts[2].answer = Answer::InDoubt;
        seen.attempts.push(Attempt { place: 3, column: "7".into(), answer: Answer::InDoubt });
        assert_eq!(problems(&seen, &GAME, 1), []);
    }

    #[test]
    fn a_refused_move_must_not_have_happened() {
        let mut seen = seen();
        seen.attempts[2].answer = Answer::Refused("not_stored".into());
        assert_eq!(problems(&seen, &GAME, 1), [Problem::RefusedMove]);
    }

    #[test]
    fn a_record_that_differs_is_found_out() {
        assert_eq!(problems(&seen(), &GAME[..6], 1), [Problem::FalseState, Problem::LostMove]);
        assert_eq!(problems(&seen(), &GAME, 2), [Problem::FalseState]);
        assert_eq!(problems(&seen(), &["1", "2", "/timeout"], 2), [Problem::LostOnTime]);
        let doubled = ["1", "2", "2", "1", "2", "1", "2", "1"];
        assert_eq!(problems(&seen(), &doubled, 1), [Problem::FalseState, Problem::LostMove, Problem::UnsentMove]);
    }
}
