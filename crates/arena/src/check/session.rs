//! One run of a server through some steps, with each line that it sends held against the engine.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use liget_engine::{AnyMatch, Departure, Line, Seat, SeatSet, Seed, Submitted, TerseLine, harmless};

use super::Checker;
use super::clients::{Clients, Heard, TIMEOUT};
use super::report::{Exchange, Failure};
use super::scenarios::Step;
use crate::Sandbox;
use crate::launch::{CommandLine, MAX_LINE, MAX_LINES_PER_ANSWER};

const PAUSE: Duration = Duration::from_millis(100);
/// For any line that follows the last expected one.
const LAST_PAUSE: Duration = Duration::from_millis(20);
const MAX_QUOTED_CHARS: usize = 200;

pub(super) fn run(
    checker: &Checker,
    steps: &[Step],
    command: &CommandLine,
    sandbox: Option<&Sandbox>,
    stop: &AtomicBool,
) -> (Vec<Exchange>, Option<Failure>) {
    let clients = match Clients::start(command, sandbox, stop) {
        Ok(clients) => clients,
        Err(error) => {
            let cause = format!("cannot start {:?}: {error}", command.words[0]);
            return (Vec::new(), Some(Failure { cause, output: String::new(), is_absence: true }));
        }
    };
    let mut session = Session {
        checker,
        clients,
        game: new_game(checker),
        client_in: [0, 1],
        sides: Seat::BOTH.map(Side::new),
        phase: Phase::Waiting,
        transcript: Vec::new(),
    };
    let outcome = steps.iter().try_for_each(|step| session.take(step)).and_then(|()| session.pause(LAST_PAUSE));
    let Session { clients, transcript, .. } = session;
    let failure =
        outcome.err().map(|cause| Failure { cause, output: clients.stop(), is_absence: transcript.is_empty() });
    (transcript, failure)
}

fn new_game(Checker { plan, setup, .. }: &Checker) -> Box<dyn AnyMatch> {
    plan.game.start(setup, 2, Seed::from_number(0), &mut Vec::new()).expect("the checker has started it before")
}

struct Session<'a> {
    checker: &'a Checker,
    clients: Clients<'a>,
    game: Box<dyn AnyMatch>,
    /// By the engine's seats.
    client_in: [usize; 2],
    /// By client.
    sides: [Side; 2],
    phase: Phase,
    transcript: Vec<Exchange>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Waiting,
    Playing,
    /// The server may go now. Whether it should is for the scenarios of the ending to say.
    Over,
    /// A rematch has been agreed, and the server may choose who begins.
    Restarting,
}

/// What one client has been told, and has yet to be.
struct Side {
    /// What the server calls it.
    number: Seat,
    expected: VecDeque<TerseLine>,
    /// The numbers of those whom it knows to be asked.
    asked: SeatSet,
    has_bye: bool,
    is_closed: bool,
    /// It has given up a game that goes on, and may be sent away.
    has_left: bool,
}

impl Side {
    fn new(number: Seat) -> Self {
        let (expected, asked) = Default::default();
        Self { number, expected, asked, has_bye: false, is_closed: false, has_left: false }
    }

    /// Returns whether it was due. `TURN`s, and `WINNER`s, may come in any order among themselves.
    fn tick_off(&mut self, line: &TerseLine) -> bool {
        let is_unordered = matches!(line, TerseLine::Turn(_) | TerseLine::Winner(_));
        let alike = self.expected.iter().take_while(|it| discriminant(*it) == discriminant(line));
        let mut candidates = alike.take(if is_unordered { usize::MAX } else { 1 });
        let place = candidates.position(|expected| expected == line || matches!(line, TerseLine::Error(_)));
        match place.and_then(|place| self.expected.remove(place)) {
            Some(TerseLine::Turn(number)) => self.asked = self.asked.with(number),
            Some(TerseLine::Move(number, _)) => self.asked = self.asked.without(number),
            Some(TerseLine::Start) => self.asked = SeatSet::NONE,
            Some(TerseLine::Bye) => self.has_bye = true,
            Some(_) => {}
            None => return false,
        }
        true
    }
}

impl Session<'_> {
    fn take(&mut self, step: &Step) -> Result<(), String> {
        match step {
            Step::Connect => self.connect()?,
            Step::Pause => self.pause(PAUSE)?,
            Step::Send(seat, lines) => {
                self.send(self.client_in[*seat], &lines.join("\n"), "\n");
                lines.iter().for_each(|line| self.judge(*seat, line));
            }
            Step::SendSplit(seat, line) => {
                let (head, tail) = line.split_at(line.ceil_char_boundary(line.len().div_ceil(2)));
                self.send(self.client_in[*seat], head, "");
                self.pause(PAUSE).map_err(|cause| format!("{cause}, while a line had not ended"))?;
                self.send(self.client_in[*seat], tail, "\n");
                self.judge(*seat, line);
            }
            Step::Rematch => self.rematch()?,
            Step::End(seat) => {
                self.require_staying()?;
                self.send(self.client_in[*seat], "vege", "\n");
            }
            Step::Exit => {
                self.sides
                    .iter_mut()
                    .filter(|side| !side.has_bye)
                    .for_each(|side| side.expected.push_back(TerseLine::Bye));
                return self.settle().and_then(|()| self.clients.await_exit());
            }
        }
        self.settle()
    }

    fn connect(&mut self) -> Result<(), String> {
        let client = self.clients.count();
        self.clients.connect()?;
        self.transcript.push(Exchange::Connects(client));
        self.sides[client].expected.push_back(TerseLine::Seat(Seat::from_index(client)));
        if client == 0 {
            self.sides[client].expected.push_back(TerseLine::Wait);
        } else {
            self.phase = Phase::Playing;
            self.expect_start();
        }
        Ok(())
    }

    fn rematch(&mut self) -> Result<(), String> {
        self.require_staying()?;
        self.send(0, "ujra", "\n");
        self.require_staying()?;
        self.send(1, "ujra", "\n");
        (self.game, self.phase) = (new_game(self.checker), Phase::Restarting);
        self.expect_start();
        Ok(())
    }

    fn require_staying(&mut self) -> Result<(), String> {
        self.pause(PAUSE)?;
        match self.sides.iter().any(|side| side.has_bye || side.is_closed) {
            true => Err(self.clients.crash().unwrap_or_else(|| "it closed".to_owned()) + " before anyone sent vege"),
            false => Ok(()),
        }
    }

    fn send(&mut self, client: usize, text: &str, ending: &str) {
        let text = [text, ending].concat();
        self.clients.send(client, text.as_bytes());
        self.transcript.push(Exchange::Sends(client, text));
    }

    fn number(&self, seat: Seat) -> Seat {
        self.sides[self.client_in[seat]].number
    }

    fn expect(&mut self, line: TerseLine) {
        self.sides.iter_mut().for_each(|side| side.expected.push_back(line.clone()));
    }

    fn expect_start(&mut self) {
        self.expect(TerseLine::Start);
        self.expect_turns(SeatSet::NONE);
    }

    fn expect_turns(&mut self, asked_already: SeatSet) {
        for seat in self.game.status().to_move().into_iter().filter(|seat| !asked_already.contains(*seat)) {
            self.expect(TerseLine::Turn(self.number(seat)));
        }
    }

    /// Notes what must come of a line.
    fn judge(&mut self, seat: Seat, line: &str) {
        let (asked, is_secret) =
            (self.game.status().to_move().without(seat), self.game.view(Some(seat)).is_secret(line));
        match self.game.submit(seat, &Line::new(line), &mut Vec::new()) {
            Err(refusal) => {
                return self.sides[self.client_in[seat]].expected.push_back(TerseLine::Error(refusal.to_string()));
            }
            Ok(Submitted::Move(text)) => {
                self.expect(TerseLine::Move(self.number(seat), if is_secret { String::new() } else { text }))
            }
            Ok(Submitted::Resignation(how)) => self.sides[self.client_in[seat]].has_left = how == Departure::WalksOut,
        }
        let Some(winners) = self.game.status().outcome().map(|outcome| outcome.winners) else {
            return self.expect_turns(asked);
        };
        self.phase = Phase::Over;
        winners.into_iter().for_each(|seat| self.expect(TerseLine::Winner(self.number(seat))));
        winners.is_empty().then(|| self.expect(TerseLine::Draw));
    }

    /// The first client that still waits for a line, and that line.
    fn awaited(&self) -> Option<(usize, &TerseLine)> {
        let present = self.sides.iter().enumerate().filter(|(_, side)| !side.has_left);
        present.filter_map(|(client, side)| Some((client, side.expected.front()?))).next()
    }

    fn settle(&mut self) -> Result<(), String> {
        self.listen(TIMEOUT, |session| session.awaited().is_some())?;
        let Some((client, line)) = self.awaited() else { return Ok(()) };
        let missing = format!("client {} expected {}", client + 1, describe(line));
        Err(match self.clients.crash() {
            Some(crash) => format!("{missing}, but {crash}"),
            None => format!("{missing}, but it hung: no such line, with its \\n, came in {} s", TIMEOUT.as_secs()),
        })
    }

    fn pause(&mut self, time: Duration) -> Result<(), String> {
        self.listen(time, |_| true)
    }

    fn listen(&mut self, time: Duration, goes_on: impl Fn(&Self) -> bool) -> Result<(), String> {
        let deadline = Instant::now() + time;
        for _ in 0..MAX_LINES_PER_ANSWER {
            match goes_on(self).then(|| self.clients.hear(deadline)).flatten() {
                None => return Ok(()),
                Some((client, _)) if self.sides[client].has_left => {}
                Some((client, Heard::Line(text))) => self.on_line(client, text.trim_end())?,
                Some((client, Heard::Closed)) => self.on_close(client)?,
                Some((_, Heard::TooLong)) => return Err(format!("it flooded: a line had over {MAX_LINE} bytes")),
            }
        }
        Err(format!("it flooded: {MAX_LINES_PER_ANSWER} lines came at one go"))
    }

    fn has_heard_the_end(&self, client: usize) -> bool {
        self.phase == Phase::Over && self.sides[client].expected.is_empty()
    }

    fn on_close(&mut self, client: usize) -> Result<(), String> {
        self.transcript.push(Exchange::Closes(client));
        self.sides[client].is_closed = true;
        if self.has_heard_the_end(client) {
            return Ok(());
        }
        let cause = self.clients.crash().unwrap_or_else(|| "it closed the connection".to_owned());
        Err(format!("{}, but {cause}", self.expectation(client)))
    }

    fn on_line(&mut self, client: usize, text: &str) -> Result<(), String> {
        let line = TerseLine::parse(text);
        if text.is_empty() || matches!(line, Some(TerseLine::Info(_))) {
            return Ok(());
        }
        let text = String::from_iter(harmless(text).chars().take(MAX_QUOTED_CHARS));
        self.transcript.push(Exchange::Receives(client, text.clone()));
        line.iter().for_each(|line| self.follow_restart(client, line));
        if line.is_some_and(|line| self.sides[client].tick_off(&line) || self.is_optional(client, &line)) {
            return Ok(());
        }
        Err(match self.awaited().filter(|_| self.sides[client].expected.is_empty()) {
            Some((other, _)) => format!("{}, but client {} got \"{text}\"", self.expectation(other), client + 1),
            None => format!("{}, but got \"{text}\"", self.expectation(client)),
        })
    }

    /// A rematch may give new numbers. Whoever is asked first has the engine's first seat to move.
    fn follow_restart(&mut self, client: usize, line: &TerseLine) {
        match *line {
            _ if self.phase != Phase::Restarting => {}
            TerseLine::Seat(number) if number.index() < 2 => {
                (self.sides[client].number, self.sides[1 - client].number) = (number, number.other());
            }
            TerseLine::Turn(number) if number.index() < 2 => {
                self.phase = Phase::Playing;
                if self.game.status().to_move().first().is_some_and(|first| self.number(first) != number) {
                    self.client_in.reverse();
                }
                self.sides.iter_mut().for_each(|side| side.expected.retain(|it| !matches!(it, TerseLine::Turn(_))));
                self.expect_turns(SeatSet::NONE);
            }
            _ => {}
        }
    }

    /// What the protocol neither asks for nor rules out.
    fn is_optional(&mut self, client: usize, line: &TerseLine) -> bool {
        let has_heard_the_end = self.has_heard_the_end(client);
        let side = &mut self.sides[client];
        let is_between_games = has_heard_the_end || side.expected.front() == Some(&TerseLine::Start);
        match line {
            TerseLine::Turn(number) => side.asked.contains(*number) && !is_between_games,
            TerseLine::Move(_, text) => text == self.checker.plan.game.resign_line(),
            TerseLine::Wait => is_between_games || self.phase == Phase::Waiting,
            TerseLine::Seat(number) => *number == side.number,
            TerseLine::Bye if has_heard_the_end => {
                side.has_bye = true;
                true
            }
            _ => false,
        }
    }

    fn expectation(&self, client: usize) -> String {
        let line = self.sides[client].expected.front().map_or_else(|| "nothing".to_owned(), describe);
        format!("client {} expected {line}", client + 1)
    }
}

fn describe(line: &TerseLine) -> String {
    match line {
        TerseLine::Error(why) => format!("an ERROR ({why})"),
        line => format!("\"{line}\""),
    }
}
