//! Missionaries and cannibals: a puzzle for one.

mod banks;
mod bot;
mod categories;
mod scene;
#[cfg(test)]
mod tests;

use liget_engine::high_scores::{Category, Solution};
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Seat, Shelf, Status, Text, Then,
    messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use banks::{Banks, Fault, Party};

messages!();

const PEOPLE: Opt = Opt::number("people", 3, 1..=50);
const BOAT: Opt = Opt::number("boat", 2, 1..=10);
/// Twice the longest of the shortest solutions. It is even, so that whole round trips are forgotten.
const REMEMBERED_CROSSINGS: usize = 200;

/// Nothing is hidden, so this is the view too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Folyo {
    /// How many missionaries there are, and as many cannibals.
    people: u8,
    /// How many the boat holds.
    boat: u8,
    banks: Banks,
    /// How many crossings have been made.
    crossings: usize,
    /// Who was in the boat in the last 200 crossings at most, oldest first. The first of them went to the right.
    history: Vec<Party>,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    people: u8,
    boat: u8,
}

impl Folyo {
    /// The fewest crossings that these settings allow, if they allow any.
    fn fewest(&self) -> Option<usize> {
        bot::way_across(Banks::new(self.people), self.boat).map(|way| way.crossings)
    }

    fn no_way(&self) -> Text {
        text!("no-way", people = self.people, boat = self.boat)
    }

    fn explain(&self, fault: Fault) -> Text {
        match fault {
            Fault::NoRower => text!("no-rower"),
            Fault::Overloaded => text!("overloaded", boat = self.boat),
            Fault::NotThere(there) => text!("not-there", there = there.described()),
            Fault::InTheBoat(party) => text!("outnumbered-in-boat", party = party.described()),
            Fault::LeftBehind(party) => text!("outnumbered-behind", party = party.described()),
            Fault::OnArrival(party) => text!("outnumbered-on-arrival", party = party.described()),
        }
    }
}

impl Game for Folyo {
    const INFO: Info = Info {
        id: "folyo",
        aliases: &["river"],
        rules_version: 1,
        seats: &[1],
        options: &[PEOPLE, BOAT],
        then: Then::Asks,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Puzzles;

    type Setup = Setup;
    type Move = Party;
    type View = Self;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { people: options.number(PEOPLE) as u8, boat: options.number(BOAT) as u8 })
    }

    fn start(&Setup { people, boat }: &Setup, _: &mut Cx) -> Self {
        Self { people, boat, banks: Banks::new(people), crossings: 0, history: Vec::new() }
    }

    fn status(&self) -> Status {
        if !self.banks.is_solved() {
            return Status::turn(Seat::FIRST);
        }
        let crossings = self.crossings;
        let reason = match self.fewest().filter(|&fewest| fewest < crossings) {
            Some(fewest) => text!("all-across", crossings, fewest),
            None => text!("all-across-in-fewest", crossings),
        };
        Status::over(Seat::FIRST, reason)
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn play(&mut self, _: Seat, &party: &Party, cx: &mut Cx) {
        if self.history.len() == REMEMBERED_CROSSINGS {
            self.history.drain(..2);
        }
        self.history.push(party);
        self.crossings += 1;
        self.banks = self.banks.after(party);
        cx.tell(|| text!("crossed", number = self.crossings, crossing = party.logged(self.crossings)));
    }

    fn resign(&mut self, _: Seat, cx: &mut Cx) -> Departure {
        cx.tell(|| self.fewest().map_or_else(|| self.no_way(), |fewest| text!("was-solvable", fewest)));
        Departure::Loses
    }

    fn imagine(view: &Self, _: &mut Chance) -> Self {
        view.clone()
    }

    /// Two counts, or a letter for each passenger, which is what tapping them sends.
    fn parse(_: &Self, line: &Line) -> Result<Party> {
        let spelled = || {
            let letters: String = line.words().collect();
            let count = |initials: &[char]| letters.matches(initials).count() as i64;
            let counts = [count(&['m']), count(&['k', 'c'])];
            (!letters.is_empty() && letters.chars().all(|letter| "mkc".contains(letter))).then_some(counts)
        };
        let counts = line.numbers().or_else(spelled).ok_or_else(|| Refusal::syntax(text!("not-a-crossing")))?;
        if counts.iter().any(|&count| count < 0) {
            return Err(Refusal::illegal(text!("negative-count")));
        }
        let [missionaries, cannibals] = counts.map(|count| u8::try_from(count).unwrap_or(u8::MAX));
        Ok(Party { missionaries, cannibals })
    }

    fn check(view: &Self, &party: &Party) -> Result<()> {
        view.banks.fault(party, view.boat).map_or(Ok(()), |fault| Err(Refusal::illegal(view.explain(fault))))
    }

    fn legal(view: &Self) -> Option<Vec<Party>> {
        Some(view.banks.crossings(view.boat).collect())
    }

    /// There is no opponent to go easy on, so every level takes the shortest way.
    fn suggest(view: &Self, _: Effort, _: &mut Chance) -> Result<Party, Text> {
        bot::way_across(view.banks, view.boat).map(|way| way.first).ok_or_else(|| view.no_way())
    }

    fn scene(view: &Self) -> Scene {
        scene::draw(view)
    }

    fn categories() -> Vec<Category> {
        categories::all()
    }

    fn solution(&self) -> Option<Solution> {
        let fewest = self.fewest().filter(|_| self.banks.is_solved())?;
        Some(categories::solution(self.people, self.boat, self.crossings as u32, fewest as u32))
    }
}
