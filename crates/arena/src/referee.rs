//! One game, from seating the players to its record.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Role, Write};
use liget_engine::table::{Policy, Record};
use liget_engine::{Chance, Line, Name, Refusal, Room, Seat, SeatSet, Seed, Table};

use crate::Tournament;
use crate::ledger::{Forfeit, Played};
use crate::player::{Fault, Lineup, Seated, Turn};
use crate::schedule::Fixture;

struct Referee {
    table: Table,
    record: Option<Box<Record>>,
}

pub(crate) fn play(lineup: &mut Lineup, fixture: &Fixture) -> Result<(Played, Record)> {
    let (Tournament { terms, plan, .. }, seats) = (lineup.tournament, Seat::all(fixture.seats.len()));
    let seed = Seed::from_number(terms.seed);
    let table = Table::new("ARENA", plan.clone(), Policy::Hall, seed.derive("deal", fixture.deal))?;
    let mut referee = Referee { table, record: None };
    for (seat, &entrant) in seats.clone().zip(&fixture.seats) {
        // Where a name is too long, or would not tell the seats apart, the seat's number stands for it.
        let entrant = &terms.players[entrant];
        let namesakes = fixture.seats.iter().filter(|other| terms.players[**other].name == entrant.name).count();
        let person = Person::new(person_in(seat), Name::new(&entrant.name).ok().filter(|_| namesakes == 1));
        referee.handle(Input::Enter { person, role: Role::Player })?;
    }
    referee.open(terms.openings, &mut Chance::new(seed.derive("opening", fixture.deal)))?;
    let seed_of = |seat: Seat| seed.derive("game", fixture.number as u64).derive("seat", seat.number().into());
    let mut players = lineup.seat(seats.clone().map(|seat| (fixture.seats[seat], seed_of(seat))))?;

    let absence = |seat| Some(Forfeit { seat, reason: players[seat].absence()?, stderr: String::new() });
    let mut forfeits = Vec::from_iter(seats.clone().filter_map(absence));
    let is_deserted = forfeits.len() == players.len();
    // It is refused once the game is over.
    forfeits.iter().for_each(|forfeit| _ = referee.say(forfeit.seat, "/resign"));
    while let Some(seat) = referee.table.to_move().first() {
        ensure!(!lineup.stop.load(Relaxed), "the tournament was stopped");
        if let Err(Fault(reason)) = referee.take_turn(seat, lineup, &mut players) {
            forfeits.push(Forfeit { seat, reason, stderr: players[seat].forfeit() });
            referee.say(seat, "/resign")?;
        }
    }
    seats.zip(players).for_each(|(seat, player)| lineup.finish(player, Turn { table: &referee.table, seat }));
    let record = *referee.record.with_context(|| format!("these options give no game {}", fixture.number))?;
    let winner = winner(&fixture.seats, record.winners, forfeits.first()).filter(|_| !is_deserted);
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
    /// Makes random moves that do not end the game, for as long as there are any.
    fn open(&mut self, moves: u32, chance: &mut Chance) -> Result<()> {
        for made in 0..moves {
            let (Some(seat), Some(game)) = (self.table.to_move().first(), self.table.copy_of_match()) else { break };
            let listed = game.view(Some(seat)).legal();
            ensure!(listed.is_some() || made > 0, "this game's moves cannot be listed, so it has no --openings");
            let mut lines = listed.unwrap_or_default();
            chance.shuffle(&mut lines);
            let goes_on = |line: &String| {
                let mut game = game.duplicate();
                game.submit(seat, &Line::new(line), &mut Vec::new()).is_ok() && game.status().outcome().is_none()
            };
            let Some(line) = lines.into_iter().find(goes_on) else { break };
            self.say(seat, &line)?;
        }
        Ok(())
    }

    fn take_turn<'a>(&mut self, seat: Seat, lineup: &Lineup<'a>, players: &mut [Seated<'a>]) -> Result<(), Fault> {
        // Another seat that is to move sees the table when it is asked, so that its time starts there.
        for other in Seat::all(players.len()).filter(|other| !self.table.to_move().contains(*other)) {
            players[other].watch(Turn { table: &self.table, seat: other });
        }
        let text = lineup.choose(&mut players[seat], Turn { table: &self.table, seat })?;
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
