//! Choices that two seats make at the same time, and that stay secret until both are in.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Cx, Seat, SeatSet, messages, text};

messages!();

/// The choices so far. It cannot be serialised, so only its [`view`](Self::view) can reach a player.
#[derive(Clone)]
pub struct Secrets<T>([Option<T>; 2]);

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

impl<T> Default for Secrets<T> {
    fn default() -> Self {
        Self([None, None])
    }
}

impl<T: Clone> Secrets<T> {
    pub fn awaited(&self) -> SeatSet {
        Seat::BOTH.into_iter().filter(|&seat| self.0[seat].is_none()).collect()
    }

    /// Keeps the first choice, telling only that it was made. The second gives both back, and all starts afresh.
    pub fn choose(&mut self, seat: Seat, choice: T, cx: &mut Cx) -> Option<[T; 2]> {
        let Some(earlier) = self.0[seat.other()].take() else {
            self.0[seat] = Some(choice);
            cx.tell(|| text!("has-chosen", player = seat));
            return None;
        };
        Some(if seat == Seat::FIRST { [choice, earlier] } else { [earlier, choice] })
    }

    pub fn view(&self, viewer: Option<Seat>) -> SecretsView<T> {
        SecretsView { seat: viewer, own: viewer.and_then(|seat| self.0[seat].clone()), awaited: self.awaited() }
    }
}

impl<T: Clone> SecretsView<T> {
    /// Choices that would give this view; `invent` makes up the ones that it hides.
    pub fn imagine(&self, mut invent: impl FnMut(Seat) -> T) -> Secrets<T> {
        Secrets(Seat::BOTH.map(|seat| match self.seat {
            Some(viewer) if viewer == seat => self.own.clone(),
            _ => (!self.awaited.contains(seat)).then(|| invent(seat)),
        }))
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
        let imagined = [Some(Seat::FIRST), Some(Seat::SECOND), None].map(|it| secrets.view(it).imagine(|_| '?').0);
        assert_eq!(imagined, [[None, Some('?')], [None, Some('a')], [None, Some('?')]]);
    }
}
