//! Games as numbers, for programs that learn: a fixed number for each move, and a view as an array.

mod batch;

use std::any::Any;
use std::marker::PhantomData;

use crate::cards::{Card, Facet};
use crate::{AnyMatch, Game, Match, Options, Result, Seat, Seed};
pub use batch::{Batch, IllegalAction, Rows};

/// The options fix the number of actions and the shape. All is made from the view, so it hides what that hides.
pub trait Encode: Game {
    fn action_count(view: &Self::View) -> usize;

    /// Of a legal move. Two moves share a number only if they do the same.
    fn action(view: &Self::View, mv: &Self::Move) -> usize;

    fn shape(view: &Self::View) -> Vec<usize>;

    /// Seats come in the order of play, from the viewer.
    fn observe(view: &Self::View, viewer: Seat, out: &mut Features);
}

/// The rest of an observation, which starts as zeros. Each value is from 0 to 1.
pub struct Features<'a>(&'a mut [f32]);

impl<'a> Features<'a> {
    /// The next `count` values.
    #[inline]
    pub fn take(&mut self, count: usize) -> &'a mut [f32] {
        self.0.split_off_mut(..count).expect("an observation fits its shape")
    }

    #[inline]
    pub fn flags(&mut self, count: usize, set: impl IntoIterator<Item = usize>) {
        let values = self.take(count);
        set.into_iter().for_each(|index| values[index] = 1.0);
    }

    pub fn flag(&mut self, is_set: bool) {
        self.flags(1, is_set.then_some(0));
    }

    /// One for each card of the pack.
    pub fn cards<C: Card>(&mut self, cards: impl IntoIterator<Item = C>) {
        self.flags(C::Suit::ALL.len() * C::Rank::ALL.len(), cards.into_iter().map(C::index));
    }

    /// One for each seat, from the viewer's.
    pub fn seat(&mut self, seat: Seat, viewer: Seat, players: usize) {
        self.flags(players, viewer.round(players).position(|it| it == seat));
    }

    pub fn share(&mut self, part: usize, whole: usize) {
        self.take(1)[0] = (part as f32 / whole.max(1) as f32).min(1.0);
    }
}

/// An [`Encode`] with its type erased. Each `game` must be a match of the game with this `id`.
pub trait AnyEncoding: Sync {
    fn id(&self) -> &'static str;

    fn action_count(&self, game: &dyn AnyMatch) -> usize;

    fn shape(&self, game: &dyn AnyMatch) -> Vec<usize>;

    /// `out` is as many zeros as the shape has values.
    fn observe(&self, game: &dyn AnyMatch, seat: Seat, out: &mut [f32]);

    /// The seat's legal actions; none unless it is to move.
    fn actions(&self, game: &dyn AnyMatch, seat: Seat) -> Vec<usize>;

    /// How a legal action is spelt.
    fn line(&self, game: &dyn AnyMatch, seat: Seat, action: usize) -> Option<String>;

    /// Returns false, and changes nothing, unless the action is legal.
    fn act(&self, game: &mut dyn AnyMatch, seat: Seat, action: usize) -> bool;

    fn batch(&self, options: &Options, size: usize, seed: Seed) -> Result<Box<dyn Batch>>;
}

/// `G` as an [`AnyEncoding`].
pub struct Encoding<G>(PhantomData<fn() -> G>);

impl<G: Encode> Encoding<G> {
    pub const ENTRY: Self = Self(PhantomData);

    fn typed(game: &dyn AnyMatch) -> &Match<G> {
        (game as &dyn Any).downcast_ref().expect("the match is of the encoding's game")
    }

    fn moves(game: &dyn AnyMatch, seat: Seat) -> impl Iterator<Item = (usize, G::Move)> + use<G> {
        let view = Self::typed(game).game().view(Some(seat));
        let moves = game.status().to_move().contains(seat).then(|| G::legal(&view)).flatten();
        moves.into_iter().flatten().map(move |mv| (G::action(&view, &mv), mv))
    }

    fn move_for(game: &dyn AnyMatch, seat: Seat, action: usize) -> Option<G::Move> {
        Self::moves(game, seat).find_map(|(number, mv)| (number == action).then_some(mv))
    }
}

fn observe<G: Encode>(view: &G::View, seat: Seat, out: &mut [f32]) {
    let mut features = Features(out);
    G::observe(view, seat, &mut features);
    assert!(features.0.is_empty(), "an observation fills its shape");
}

impl<G: Encode<Setup: Send, Move: Send>> AnyEncoding for Encoding<G> {
    fn id(&self) -> &'static str {
        G::INFO.id
    }

    fn action_count(&self, game: &dyn AnyMatch) -> usize {
        G::action_count(&Self::typed(game).game().view(None))
    }

    fn shape(&self, game: &dyn AnyMatch) -> Vec<usize> {
        G::shape(&Self::typed(game).game().view(None))
    }

    fn observe(&self, game: &dyn AnyMatch, seat: Seat, out: &mut [f32]) {
        observe::<G>(&Self::typed(game).game().view(Some(seat)), seat, out);
    }

    fn actions(&self, game: &dyn AnyMatch, seat: Seat) -> Vec<usize> {
        let mut actions = Vec::from_iter(Self::moves(game, seat).map(|(action, _)| action));
        actions.sort_unstable();
        actions.dedup();
        actions
    }

    fn line(&self, game: &dyn AnyMatch, seat: Seat, action: usize) -> Option<String> {
        Self::move_for(game, seat, action).map(|mv| mv.to_string())
    }

    fn act(&self, game: &mut dyn AnyMatch, seat: Seat, action: usize) -> bool {
        let (mv, game) = (Self::move_for(game, seat, action), (game as &mut dyn Any).downcast_mut::<Match<G>>());
        mv.zip(game).map(|(mv, game)| game.play(seat, &mv, None)).is_some()
    }

    fn batch(&self, options: &Options, size: usize, seed: Seed) -> Result<Box<dyn Batch>> {
        Ok(Box::new(batch::Games::<G>::new(options, size, seed)?))
    }
}
