//! Games where two take turns to take from one of several heaps. A [`Variant`] makes one game of it.

mod bot;
mod scene;
#[cfg(test)]
mod tests;

use std::fmt;
use std::marker::PhantomData;

use liget_engine::review::Assessment;
use liget_engine::scene::{Item, Scene};
use liget_engine::{Chance, Cx, Effort, Game, Info, Line, Options, Refusal, Result, Seat, Shelf, Status, Text, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The rules and words in which the games differ.
pub trait Variant: Clone + Send + 'static {
    const INFO: Info;
    const TAKING_THE_LAST_WINS: bool;
    /// How many a move takes if it names only the heap; `None` if it must say.
    const IMPLIED_COUNT: Option<i64>;

    fn prepare(options: &Options) -> Result<Setup>;

    /// One of the things in a heap.
    fn piece(id: String) -> Item;

    fn say(phrase: Phrase) -> Text;
}

/// What each variant says in its own words. Heaps count from 1.
#[derive(Clone, Copy)]
pub enum Phrase {
    Heap { heap: usize },
    Goal { max: usize },
    Question,
    HowToType { example: Take },
    Took { player: Seat, heap: usize, count: usize },
    TookTheLast { player: Seat },
    NotAMove,
    NoSuchHeap { heaps: usize },
    BadCount { max: usize },
    TooFewLeft { heap: usize, left: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Take {
    /// The row or heap, from 1.
    heap: usize,
    count: usize,
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.heap, self.count)
    }
}

#[derive(Clone)]
pub struct Heaps<V> {
    /// Nothing is hidden, so the view is the whole state.
    view: View,
    variant: PhantomData<V>,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub heaps: Vec<usize>,
    pub max: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// How many are left in each row or heap.
    heaps: Vec<usize>,
    /// The most that one move may take. In nim it is the longest row at the start.
    max: usize,
    turn: Seat,
    /// The latest move.
    last: Option<Take>,
}

impl View {
    fn takes(&self) -> impl Iterator<Item = Take> {
        (1..).zip(&self.heaps).flat_map(|(heap, &left)| (1..=left.min(self.max)).map(move |count| Take { heap, count }))
    }

    fn left_in(&self, heap: usize) -> usize {
        self.heaps[heap - 1]
    }

    fn total(&self) -> usize {
        self.heaps.iter().sum()
    }

    fn after(&self, take: Take) -> Self {
        let mut heaps = self.heaps.clone();
        heaps[take.heap - 1] -= take.count;
        Self { heaps, max: self.max, turn: self.turn.other(), last: Some(take) }
    }
}

impl<V> From<View> for Heaps<V> {
    fn from(view: View) -> Self {
        Self { view, variant: PhantomData }
    }
}

impl<V: Variant> Game for Heaps<V> {
    const INFO: Info = V::INFO;
    const SHELF: Shelf = Shelf::Puzzles;
    const HAS_REVIEW: bool = true;

    type Setup = Setup;
    type Move = Take;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        V::prepare(options)
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        View { heaps: setup.heaps.clone(), max: setup.max, turn: Seat::FIRST, last: None }.into()
    }

    fn status(&self) -> Status {
        if self.view.total() > 0 {
            return Status::turn(self.view.turn);
        }
        let player = self.view.turn.other();
        let winner = if V::TAKING_THE_LAST_WINS { player } else { player.other() };
        Status::over(winner, V::say(Phrase::TookTheLast { player }))
    }

    fn view(&self, _: Option<Seat>) -> View {
        self.view.clone()
    }

    fn play(&mut self, player: Seat, &take: &Take, cx: &mut Cx) {
        self.view = self.view.after(take);
        cx.tell(|| V::say(Phrase::Took { player, heap: take.heap, count: take.count }));
    }

    fn imagine(view: &View, _: &mut Chance) -> Self {
        view.clone().into()
    }

    fn parse(view: &View, line: &Line) -> Result<Take> {
        let implied = || line.numbers().zip(V::IMPLIED_COUNT).map(|([heap], count)| [heap, count]);
        let [heap, count] = line.numbers().or_else(implied).ok_or_else(|| Refusal::syntax(V::say(Phrase::NotAMove)))?;
        let (heaps, refuse) = (view.heaps.len(), |phrase| Refusal::illegal(V::say(phrase)));
        Ok(Take {
            heap: within(heap, 1..=heaps).ok_or_else(|| refuse(Phrase::NoSuchHeap { heaps }))?,
            count: within(count, 1..=view.max).ok_or_else(|| refuse(Phrase::BadCount { max: view.max }))?,
        })
    }

    fn check(view: &View, &Take { heap, count }: &Take) -> Result<()> {
        let left = view.left_in(heap);
        if count > left {
            return Err(Refusal::illegal(V::say(Phrase::TooFewLeft { heap, left })));
        }
        Ok(())
    }

    fn legal(view: &View) -> Option<Vec<Take>> {
        Some(view.takes().collect())
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Take, Text> {
        bot::choose::<V>(view, effort.level, chance)
            .ok_or_else(|| V::say(Phrase::TookTheLast { player: view.turn.other() }))
    }

    fn assess(view: &View, chance: &mut Chance) -> Option<Assessment<Take>> {
        bot::assess::<V>(view, chance)
    }

    fn scene(view: &View) -> Scene {
        scene::draw::<V>(view)
    }
}
