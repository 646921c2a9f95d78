//! Berger tables.

use crate::entrants::EntrantId;

/// With an empty place if there is an odd number.
pub fn places(entrants: impl Iterator<Item = EntrantId>) -> Vec<Option<EntrantId>> {
    let mut places = Vec::from_iter(entrants.map(Some));
    places.resize(places.len().next_multiple_of(2), None);
    places
}

/// Who meets whom after `played` rounds, the first mover first. The last place stands still, and the others turn by
/// half the field each round.
pub fn round(places: &[Option<EntrantId>], played: u32) -> impl Iterator<Item = [Option<EntrantId>; 2]> {
    let (last, half) = (places.len() - 1, places.len() / 2);
    let top = played as usize * half % last;
    let tie = move |board| match board {
        0 if played.is_multiple_of(2) => [top, last],
        0 => [last, top],
        _ => [(top + board) % last, (top + last - board) % last],
    };
    (0..half).map(move |board| tie(board).map(|place| places[place]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_players_get_the_published_table() {
        let places = places(1..=6);
        let spell = |[first, second]: [Option<usize>; 2]| format!("{}-{}", first.unwrap(), second.unwrap());
        let rounds = Vec::from_iter((0..5).map(|played| Vec::from_iter(round(&places, played).map(spell)).join(" ")));
        assert_eq!(rounds, ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]);
    }
}
