//! The table of `liget host --terse`, which adds the protocol's own lines to all that it says.

use std::time::Duration;

use super::Table;
use super::sitting::is_move;
use crate::matches::AS_MOVE;
use crate::room::{Effect, Effects, Input, PersonId, To};
use crate::{AnyView, Message, Result, Room, Seat, TerseLine, Text};

/// A seat keeps the number that it was told, though a rematch moves everyone on.
pub struct TerseTable(pub Table);

/// What is needed of the time before an input, to tell what came of it.
struct Before {
    games: u32,
    steps: usize,
    was_over: bool,
    asks: Vec<Option<u64>>,
    views: Vec<Option<Box<dyn AnyView>>>,
}

impl TerseTable {
    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.0.seats.len())
    }

    fn number(&self, seat: Seat) -> Seat {
        self.0.seats[seat].as_ref().map_or(seat, |occupant| occupant.first_seat)
    }

    fn before(&self) -> Before {
        let Self(table) = self;
        Before {
            games: table.games_started,
            steps: table.moves().count(),
            was_over: table.sitting.as_ref().is_some_and(|sitting| sitting.outcome().is_some()),
            asks: self.seats().map(|seat| table.ask_of(seat)).collect(),
            views: self.seats().map(|seat| table.view_of(seat)).collect(),
        }
    }

    /// The lines that go before the table's own words, and those that go after them.
    fn news(&self, before: &Before) -> (Vec<TerseLine>, Vec<TerseLine>) {
        let Some(sitting) = &self.0.sitting else { return Default::default() };
        let is_new = self.0.games_started != before.games;
        let steps = sitting.script.log.iter().skip(before.steps).filter(|step| !is_new && is_move(&step.line));
        let moves = steps.map(|step| {
            let text = step.line.strip_prefix(AS_MOVE).unwrap_or(&step.line);
            let is_secret = before.views[step.seat].as_ref().is_none_or(|view| view.is_secret(text));
            TerseLine::Move(self.number(step.seat), if is_secret { String::new() } else { text.to_owned() })
        });
        let asked = self.seats().filter(|&seat| self.0.ask_of(seat).is_some_and(|ask| Some(ask) != before.asks[seat]));
        let after = match sitting.outcome().map(|outcome| outcome.winners) {
            None => asked.map(|seat| TerseLine::Turn(self.number(seat))).collect(),
            Some(_) if before.was_over && !is_new => Vec::new(),
            Some(winners) if winners.is_empty() => vec![TerseLine::Draw],
            Some(winners) => winners.into_iter().map(|seat| TerseLine::Winner(self.number(seat))).collect(),
        };
        (is_new.then_some(TerseLine::Start).into_iter().chain(moves).collect(), after)
    }

    fn greet(&self, who: PersonId, out: &mut Effects) {
        let seat = self.0.seat_of(who).map(|seat| TerseLine::Seat(self.number(seat)));
        let wait = self.0.sitting.is_none().then_some(TerseLine::Wait);
        seat.into_iter().chain(wait).for_each(|line| out.send(who, Message::custom(line)));
    }
}

impl Room for TerseTable {
    fn handle(&mut self, now: Duration, input: Input, out: &mut Effects) -> Result<()> {
        let (before, mut own) = (self.before(), Effects::default());
        let newcomer = if let Input::Enter { person, .. } = &input { Some(person.id) } else { None };
        let answer = self.0.handle(now, input, &mut own);
        newcomer.into_iter().for_each(|who| self.greet(who, out));
        let (first, last) = self.news(&before);
        let (endings, words): (Vec<_>, Vec<_>) =
            own.drain().partition(|effect| matches!(effect, Effect::Dismiss(_) | Effect::Close));
        let to_all = |line| Effect::Send { to: To::All, message: Message::custom(line) };
        let effects = first.into_iter().map(to_all).chain(words).chain(last.into_iter().map(to_all)).chain(endings);
        effects.for_each(|effect| out.push(effect));
        answer
    }

    fn hint_in_words(&self, to: &To, line: &str) -> Text {
        self.0.hint_in_words(to, line)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.0.next_tick()
    }
}
