//! One game, from seating the players to its record.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Role, Write};
use liget_engine::table::{Policy, Record};
use liget_engine::{Line, Name, Refusal, Room, Seat, SeatSet, Seed, Table};

use crate::Tournament;
use crate::ledger::{Forfeit, Played};
use crate::player::{Fault, Player, Turn};
use crate::schedule::Fixture;

struct Referee {
    table: Table,
    record: Option<Box<Record>>,
}

pub(crate) fn play(tournament: &Tournament, fixture: &Fixture, stop: &AtomicBool) -> Result<(Played, Record)> {
    let Tournament { terms, plan, .. } = tournament;
    let seed = Seed::from_number(terms.seed);
    let table = Table::new("ARENA", plan.clone(), Policy::Hall, seed.derive("deal", fixture.deal))?;
    let mut referee = Referee { table, record: None };
    let mut players = Vec::new();
    for (seat, &entrant) in Seat::all(fixture.seats.len()).zip(&fixture.seats) {
        // Where a name is too long, or would not tell the seats apart, the seat's number stands for it.
        let entrant = &terms.players[entrant];
        let namesakes = fixture.seats.iter().filter(|other| terms.players[**other].name == entrant.name).count();
        let person = Person { id: person_in(seat), name: Name::new(&entrant.name).ok().filter(|_| namesakes == 1) };
        referee.handle(Input::Enter { person, role: Role::Player })?;
        let seed = seed.derive("game", fixture.number as u64).derive("seat", seat.number().into());
        players.push(entrant.start(terms, seed, stop)?);
    }

    let mut forfeits = Vec::new();
    while let Some(seat) = referee.table.to_move().first() {
        ensure!(!stop.load(Relaxed), "the tournament was stopped");
        if let Err(Fault(reason)) = referee.take_turn(seat, &mut players) {
            forfeits.push(Forfeit { seat, reason, stderr: players[seat].stop_and_read_stderr() });
            referee.say(seat, "/resign")?;
        }
    }
    Seat::all(players.len()).for_each(|seat| players[seat].finish(Turn { table: &referee.table, seat }));
    let record = *referee.record.with_context(|| format!("these options give no game {}", fixture.number))?;
    let winner = winner(&fixture.seats, record.winners, forfeits.first());
    Ok((Played { number: fixture.number, seats: fixture.seats.clone(), winner, forfeits }, record))
}

/// The first to forfeit loses, even where its other seats play on. Winners on both sides make a draw.
fn winner(seats: &[usize], winners: SeatSet, forfeit: Option<&Forfeit>) -> Option<usize> {
    if let Some(Forfeit { seat, .. }) = forfeit {
        return seats.iter().copied().find(|entrant| *entrant != seats[*seat]);
    }
    let first = seats[winners.first()?];
    winners.into_iter().all(|seat| seats[seat] == first).then_some(first)
}

fn person_in(seat: Seat) -> PersonId {
    PersonId(seat.number().into())
}

impl Referee {
    fn take_turn(&mut self, seat: Seat, players: &mut [Box<dyn Player + '_>]) -> Result<(), Fault> {
        // Another seat that is to move sees the table when it is asked, so that its time starts there.
        for other in Seat::all(players.len()).filter(|other| !self.table.to_move().contains(*other)) {
            players[other].watch(Turn { table: &self.table, seat: other });
        }
        let text = players[seat].choose(Turn { table: &self.table, seat })?;
        let line = Line::new(&text);
        let illegal = |why| Fault(format!("it played {:?}: {why}", line.excerpt()));
        if line.command().is_some_and(|(command, _)| command != "resign" && command != "feladom") {
            return Err(illegal("the arena takes no commands but /resign".to_owned()));
        }
        self.say(seat, &text).map_err(|refusal| illegal(refusal.to_string()))
    }

    fn say(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        self.handle(Input::Line { who: person_in(seat), text: text.to_owned(), ask: None })
    }

    fn handle(&mut self, input: Input) -> Result<(), Refusal> {
        let mut effects = Effects::default();
        self.table.handle(Duration::ZERO, input, &mut effects)?;
        for effect in effects.drain() {
            if let Effect::Store(Write::Archive(record)) = effect {
                self.record = Some(record);
            }
        }
        Ok(())
    }
}
