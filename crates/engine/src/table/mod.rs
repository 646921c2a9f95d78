//! What all games share around their rules: seats, waiting, resigning, rematches and the log.

mod bots;
mod calls;
mod clock;
mod commands;
mod fixture;
mod gathering;
mod json;
mod listing;
mod log;
mod next_game;
mod personal;
mod plan;
mod play;
mod record;
mod rendering;
mod reviewing;
mod saving;
mod seating;
mod sitting;
mod slow;
mod snapshot;
mod stand_ins;
mod terse;
mod timing;
mod worded;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

pub use bots::{Job, Thought};
pub use calls::{Call, Reason};
pub use clock::TimeControl;
pub use fixture::Fixture;
pub use listing::Listing;
pub use plan::{Plan, StoredPlan};
pub use record::Record;
pub use reviewing::Opening;
pub use saving::{from_json, to_json};
pub use terse::TerseTable;

use crate::cache::prefetch;
use crate::protocol::Phase;
use crate::room::{Blocks, Date, Effects, Input, Person, PersonId, Post, Renaming, To};
use crate::{AnyGame, Result, Room, Seed, Text, text};
use fixture::Terms;
use log::Remarks;
use next_game::Proposed;
use saving::Checkpoint;
use seating::Occupant;
use sitting::{Sitting, Step};
use slow::Calendar;
use snapshot::Roster;

/// Finds a game by any of its names.
type Catalogue = fn(&str) -> Option<&'static dyn AnyGame>;

/// Whether a table belongs to `liget host` or to a hall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// The only table of a `liget host`: a lost connection resigns, and the game's `then` says what follows it.
    Host,
    /// One of a hall's: a seat outlasts its connection, and every game offers a rematch.
    Hall,
}

impl Policy {
    /// Whether a seat outlasts its connection, and the table its game.
    fn keeps_seats(self) -> bool {
        self == Self::Hall
    }

    /// Whether the table, its records and its scores are stored.
    fn is_stored(self) -> bool {
        self == Self::Hall
    }

    /// Whether it keeps to the assignment's own words and endings, and adds none.
    fn follows_assignment(self) -> bool {
        self == Self::Host
    }

    fn word(self, event: Text) -> Text {
        if self.follows_assignment() { event } else { event.for_hall() }
    }
}

/// The room that games are played in.
///
/// ```
/// # use std::time::Duration;
/// use liget_engine::room::{Effects, Input, Person, PersonId, Role};
/// use liget_engine::table::{Plan, Policy};
/// use liget_engine::{ErrorCode, Lang, Room, Seat, Seed, Table};
///
/// let plan = Plan::new(liget_games::find("connect4").unwrap(), Lang::En);
/// let mut table = Table::new("DEMO", plan, Policy::Hall, Seed::from_number(1))?;
/// let mut handle = |input| table.handle(Duration::ZERO, input, &mut Effects::default());
/// for id in [1, 2] {
///     handle(Input::Enter { person: Person::new(PersonId(id), None), role: Role::Player })?;
/// }
/// let drop_disc = || Input::Line { who: PersonId(1), text: "4".into(), ask: None };
/// handle(drop_disc())?;
/// assert_eq!(handle(drop_disc()).unwrap_err().code, ErrorCode::NotYourTurn);
/// assert_eq!(table.to_move(), Seat::SECOND.into());
/// # Ok::<(), liget_engine::Refusal>(())
/// ```
pub struct Table {
    code: Arc<str>,
    plan: Plan,
    proposed: Option<Box<Proposed>>,
    catalogue: Catalogue,
    policy: Policy,
    /// Set for a slow game.
    calendar: Option<Box<Calendar>>,
    /// Set if its one game is part of an event.
    event: Option<Box<Terms>>,
    /// Each game's seed derives from this one, which is never shown.
    seed: Seed,
    /// Shared with the checkpoint, until they change.
    seats: Arc<[Option<Occupant>]>,
    /// Whom the first seats are kept for. It counts only while the seat is free, and only until the first game.
    reserved: Vec<Option<PersonId>>,
    spectators: Vec<(PersonId, Text)>,
    /// What each seat is called, kept ready as every message needs it.
    names: Arc<[Text]>,
    /// That of the last snapshot.
    roster: RefCell<Option<Arc<Roster>>>,
    /// The running or just finished game; `None` while waiting.
    sitting: Option<Sitting>,
    /// Another game's moves, which its first one begins with.
    opening: Vec<Step>,
    has_short_records: bool,
    /// Boxed, as most tables have none.
    remarks: Option<Box<Remarks>>,
    games_started: u32,
    /// Those before the present one.
    games_called_off: u32,
    /// How many prompts the earlier games have used, so that a prompt's number never repeats.
    earlier_asks: u64,
    is_closed: bool,
    checkpoint: Checkpoint,
    /// The time of the input in hand.
    now: Duration,
    date: Date,
    last_step: Duration,
    unattended_since: Option<Duration>,
    /// When to prompt the bots again, after a restart or a failed write has lost their moves.
    wakes_at: Option<Duration>,
}

impl Table {
    /// Fails where the plan cannot give a game, so that nobody waits at a table that could never start.
    pub fn new(code: &str, plan: Plan, policy: Policy, seed: Seed) -> Result<Self> {
        plan.verify(seed)?;
        let mut table = Self::empty(code, plan, policy, seed);
        table.seat_bots(table.plan.bots, table.plan.strength());
        Ok(table)
    }

    /// Lets its players go on to any of these games.
    pub fn with_catalogue(self, catalogue: Catalogue) -> Self {
        Self { catalogue, ..self }
    }

    /// Leaves the narration out of its records, which is most of their length. [`Record::narrate`] gives it back.
    pub fn with_short_records(self) -> Self {
        Self { has_short_records: true, ..self }
    }

    fn empty(code: &str, plan: Plan, policy: Policy, seed: Seed) -> Self {
        Self {
            code: code.into(),
            seats: vec![None; plan.options.players()].into(),
            reserved: Vec::new(),
            proposed: None,
            catalogue: |_| None,
            calendar: plan.is_slow().then(Box::default),
            event: None,
            spectators: Vec::new(),
            names: Arc::new([]),
            roster: RefCell::default(),
            sitting: None,
            opening: Vec::new(),
            has_short_records: false,
            remarks: None,
            games_started: 0,
            games_called_off: 0,
            earlier_asks: 0,
            is_closed: false,
            checkpoint: Checkpoint::default(),
            now: Duration::ZERO,
            date: 0,
            last_step: Duration::ZERO,
            unattended_since: Some(Duration::ZERO),
            wakes_at: None,
            plan,
            policy,
            seed,
        }
    }

    fn phase(&self) -> Phase {
        match &self.sitting {
            None => Phase::Waiting,
            Some(sitting) if sitting.outcome().is_some() => Phase::Over,
            Some(_) => Phase::Playing,
        }
    }

    fn has_opponents(&self) -> bool {
        self.seats.len() > 1 && !self.plan.game.is_cooperative()
    }

    fn dispatch(&mut self, input: Input, out: &mut Effects) -> Result<()> {
        // A move that comes after its flag has fallen is too late, even if it comes before the tick.
        if matches!(input, Input::Line { .. } | Input::Thought(_) | Input::Tick) {
            self.on_time(out);
        }
        match input {
            Input::Enter { person, role } => self.admit(&person, role, out)?,
            Input::Line { who, text, ask } => {
                self.on_line(who, &text, ask, out).inspect_err(|_| self.ask_again(who, out))?
            }
            Input::Refresh { person } => self.refresh(&person, out),
            Input::Away { who } => self.on_away(who, out),
            Input::Thought(thought) => self.on_thought(thought, out),
            // The hall is only making room, a little before the table would have closed by itself.
            Input::Shut if self.phase() == Phase::Over && !self.is_attended() => self.close(out),
            Input::Shut if self.event.is_some() => {
                out.notice(To::All, text!("fixture-stopped"));
                self.close(out);
            }
            Input::Shut => {
                // Such a table may also be dropped by its player.
                let is_deserted = !self.is_attended() && self.people().count() == 1;
                out.notice(To::All, if is_deserted { text!("table-dropped") } else { text!("table-shut") });
                self.close(out);
            }
            Input::Tick if self.wakes_at.take().is_some() => self.prompt_bots(|_| true, out),
            Input::Tick | Input::Interrupt { .. } => {}
        }
        Ok(())
    }

    /// The main parts that a move reads.
    fn prefetch(&self) {
        prefetch(&*self.seats);
        prefetch(&*self.names);
        prefetch(&*self.code);
        let roster = self.roster.borrow();
        roster.as_deref().inspect(|roster| prefetch(*roster));
        self.sitting.iter().for_each(Sitting::prefetch);
        // Last, as these have to wait for the first.
        self.names.iter().for_each(Text::prefetch);
        roster.iter().for_each(|roster| roster.prefetch());
    }

    /// All that goes with a change: it can be reverted, and is stored.
    fn transact(
        &mut self,
        now: Duration,
        out: &mut Effects,
        change: impl FnOnce(&mut Self, &mut Effects) -> Result<()>,
    ) -> Result<()> {
        self.prefetch();
        self.now = now.max(self.now);
        self.set_checkpoint();
        self.start_fixture(out);
        let answer = change(self, out);
        self.note_absences();
        self.note_dates();
        if self.policy.is_stored() && !self.is_closed {
            self.save(out);
        }
        answer.map_err(|refusal| refusal.code.because(refusal.why.among(&self.names)))
    }
}

impl Room for Table {
    fn handle(&mut self, now: Duration, input: Input, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |table, out| table.dispatch(input, out))
    }

    fn hand_over(&mut self, now: Duration, guest: PersonId, heir: Person, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |table, out| table.pass_seat(guest, &heir, out))
    }

    fn replace_name(&mut self, now: Duration, renaming: &Renaming, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |table, out| {
            table.rename(renaming, out);
            Ok(())
        })?;
        if !self.is_closed {
            self.save_whole(out);
        }
        Ok(())
    }

    fn expel(&mut self, now: Duration, who: PersonId, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |table, out| {
            table.leave(who, out);
            Ok(())
        })
    }

    fn data_of(&self, who: PersonId) -> serde_json::Value {
        self.personal_data(who)
    }

    fn set_blocks(&mut self, blocks: &Blocks) {
        self.remarks.iter_mut().for_each(|remarks| remarks.blocks.clone_from(blocks));
    }

    fn on_post(&mut self, now: Duration, post: &Post, out: &mut Effects) -> Result<()> {
        self.transact(now, out, |table, out| post.read().map(|fixture| table.amend(fixture, out)))
    }

    fn hint_in_words(&self, to: &To, line: &str) -> Text {
        self.move_in_words(to, line)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.wakes_at.or_else(|| self.next_deadline())
    }

    fn set_date(&mut self, date: Date) {
        self.date = date;
    }

    fn wake_date(&self) -> Option<Date> {
        self.next_date().map(|(date, _)| date)
    }

    fn revert(&mut self) {
        self.return_to_checkpoint();
    }

    fn unsay(&mut self, out: &mut Effects) {
        self.remarks.iter_mut().for_each(|remarks| remarks.forget_last());
        if self.plan.is_slow() {
            self.save_whole(out);
        }
    }
}
