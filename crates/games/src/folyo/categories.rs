//! The score table's categories, and their built-in entries, which are named after animals.

use liget_engine::high_scores::{Category, Entry, Solution};
use liget_engine::text;

use super::{BOAT, PEOPLE};

/// Each category with a setting of its own: the people of each kind, the boat, and the fewest crossings.
const SETTINGS: [(u8, u8, u32); 6] = [(2, 2, 5), (3, 2, 11), (4, 3, 9), (5, 3, 11), (6, 4, 9), (8, 5, 9)];

fn category_of(people: u8, boat: u8) -> &'static str {
    match (people, boat) {
        (2, 2) => "simple",
        (3, 2) => "classic",
        (4, 3) => "medium",
        (5, 3) => "hard",
        (_, 4) => "easy",
        _ => "custom",
    }
}

pub fn solution(people: u8, boat: u8, moves: u32, fewest: u32) -> Solution {
    Solution { category: category_of(people, boat).to_owned(), setting: format!("n={people}, k={boat}"), moves, fewest }
}

pub fn all() -> Vec<Category> {
    let category = |(people, boat, fewest)| {
        // The boat ends on the far bank, so crossings are wasted in pairs.
        let house = [(text!("otter"), 6), (text!("beaver"), 12), (text!("snail"), 20)];
        let entry =
            |(name, wasted)| Entry { name, solution: solution(people, boat, fewest + wasted, fewest), ms: None };
        let id = category_of(people, boat);
        Category {
            id,
            title: text!("category", id),
            options: format!("--{} {people} --{} {boat}", PEOPLE.name, BOAT.name),
            entries: house.map(entry).into(),
        }
    };
    SETTINGS.map(category).into()
}

#[cfg(test)]
mod tests {
    use liget_engine::high_scores::to_text;
    use liget_engine::{Lang, Text};

    use super::super::{Banks, bot};
    use super::*;

    #[test]
    fn the_house_knows_the_shortest_ways() {
        let found = SETTINGS.map(|(people, boat, _)| bot::way_across(Banks::new(people), boat).unwrap().crossings);
        assert_eq!(found, SETTINGS.map(|(.., fewest)| fewest as usize));
    }

    #[test]
    fn a_longer_puzzle_is_not_beaten_by_a_trivial_one() {
        let mut easy = all().remove(4);
        let entry = |name, people, moves, fewest| Entry {
            name: Text::from(name),
            solution: solution(people, 4, moves, fewest),
            ms: Some(61_500),
        };
        easy.admit([entry("Cili", 6, 15, 9), entry("Béla", 1, 1, 1), entry("Anna", 6, 9, 9)]);
        assert_eq!(
            to_text(&[easy]).in_lang(Lang::En).lines().take(5).collect::<Vec<_>>(),
            [
                "Easy (any number, boat for 4)",
                "   1. Anna: 9 moves (n=6, k=4), 1:01",
                "   2. Béla: 1 move (n=1, k=4), 1:01",
                "   3. Cili: 15 moves (n=6, k=4), 1:01",
                "   4. Otter: 15 moves (n=6, k=4), house entry",
            ]
        );
    }
}
