//! Choices that seats make at the same time, and that stay secret until all are in.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Cx, Seat, SeatSet, messages, text};

messages!();

/// The choices so far. It cannot be serialised, so only its [`view`](Self::view) can reach a player.
#[derive(Clone)]
pub struct Secrets<T> {
    choosers: SeatSet,
    choices: BTreeMap<Seat, T>,
}

/// What one viewer may know of the choices that are being made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SecretsView<T> {
    /// The viewer's seat; none for a spectator.
    pub seat: Option<Seat>,
    /// The viewer's own choice, once it is made.
    pub own: Option<T>,
    /// The seats that have yet to choose.
    pub awaited: SeatSet,
}

/// For two seats.
impl<T> Default for Secrets<T> {
    fn default() -> Self {
        Self::among(SeatSet::all(2))
    }
}

impl<T> Secrets<T> {
    pub fn among(choosers: SeatSet) -> Self {
        Self { choosers, choices: BTreeMap::new() }
    }
}

impl<T: Clone> Secrets<T> {
    pub fn awaited(&self) -> SeatSet {
        self.choosers.into_iter().filter(|seat| !self.choices.contains_key(seat)).collect()
    }

    /// For two seats. It keeps the first choice; the second gives both back, and all starts afresh.
    pub fn choose(&mut self, seat: Seat, choice: T, cx: &mut Cx) -> Option<[T; 2]> {
        self.keep(seat, choice, cx);
        Vec::from_iter(self.reveal(2)?.into_iter().flatten()).try_into().ok()
    }

    /// Tells only that the choice was made, and not even that of the last one.
    pub fn keep(&mut self, seat: Seat, choice: T, cx: &mut Cx) {
        self.choices.insert(seat, choice);
        if !self.awaited().is_empty() {
            cx.tell(|| text!("has-chosen", player = seat));
        }
    }

    /// The seat is asked no more. Returns the choice that it had made, which no longer counts.
    pub fn excuse(&mut self, seat: Seat) -> Option<T> {
        self.choosers = self.choosers.without(seat);
        self.choices.remove(&seat)
    }

    /// Once nobody is awaited: the choice of each seat at a table for `players`, and all starts afresh.
    pub fn reveal(&mut self, players: usize) -> Option<Vec<Option<T>>> {
        self.awaited().is_empty().then(|| Seat::all(players).map(|seat| self.choices.remove(&seat)).collect())
    }

    pub fn view(&self, viewer: Option<Seat>) -> SecretsView<T> {
        let own = viewer.and_then(|seat| self.choices.get(&seat)).cloned();
        SecretsView { seat: viewer, own, awaited: self.awaited() }
    }
}

impl<T: Clone> SecretsView<T> {
    /// Two seats' choices that would give this view; `invent` makes up the ones that it hides.
    pub fn imagine(&self, invent: impl FnMut(Seat) -> T) -> Secrets<T> {
        self.imagine_among(SeatSet::all(2), invent)
    }

    /// The same for any seats.
    pub fn imagine_among(&self, choosers: SeatSet, mut invent: impl FnMut(Seat) -> T) -> Secrets<T> {
        let mut choice = |seat| match self.seat {
            Some(viewer) if viewer == seat => self.own.clone(),
            _ => (!self.awaited.contains(seat)).then(|| invent(seat)),
        };
        Secrets { choosers, choices: choosers.into_iter().filter_map(|seat| Some((seat, choice(seat)?))).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Chance, Seed};

    fn choose(secrets: &mut Secrets<char>, seat: Seat, choice: char) -> Option<[char; 2]> {
        secrets.choose(seat, choice, &mut Cx::silent(&mut Chance::new(Seed([0; 32]))))
    }

    #[test]
    fn the_choices_come_out_in_seat_order_whoever_was_first() {
        let mut secrets = Secrets::default();
        for (seat, both) in [(Seat::FIRST, ['a', 'b']), (Seat::SECOND, ['b', 'a'])] {
            assert_eq!(choose(&mut secrets, seat, 'a'), None);
            assert_eq!(choose(&mut secrets, seat.other(), 'b'), Some(both));
            assert_eq!(secrets.awaited(), SeatSet::all(2));
        }
    }

    #[test]
    fn only_the_chooser_knows_a_choice() {
        let mut secrets = Secrets::default();
        choose(&mut secrets, Seat::SECOND, 'a');
        let imagined = [Some(Seat::FIRST), Some(Seat::SECOND), None].map(|it| secrets.view(it).imagine(|_| '?'));
        assert_eq!(imagined.map(|it| Vec::from_iter(it.choices)), ['?', 'a', '?'].map(|it| [(Seat::SECOND, it)]));
    }

    #[test]
    fn an_excused_seat_is_not_awaited_and_its_choice_is_dropped() {
        let (mut secrets, mut chance) = (Secrets::among(SeatSet::all(3)), Chance::new(Seed([0; 32])));
        Seat::BOTH.into_iter().for_each(|seat| secrets.keep(seat, seat.number(), &mut Cx::silent(&mut chance)));
        assert_eq!((secrets.excuse(Seat::FIRST), secrets.reveal(3)), (Some(1), None));
        secrets.excuse(Seat::from_index(2));
        assert_eq!((secrets.reveal(3), secrets.awaited()), (Some(vec![None, Some(2), None]), Seat::SECOND.into()));
    }
}
