//! The contract between a game's rules and everything else.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::high_scores::{Category, Solution};
use crate::protocol::ListKind;
use crate::review::Assessment;
use crate::scene::Scene;
use crate::{
    AnyGame, Catalog, Chance, Document, Effort, FileType, Import, Line, Opt, Options, Particulars, Result, Seat,
    SeatSet, Text, text,
};

/// The rules of one game, and its whole state.
///
/// Only the methods with `self` see the state. Parsing, checking, drawing and the bot get a [`View`](Game::View), so
/// none of them can leak or cheat.
///
/// ```
/// use liget_engine::{Chance, Cx, Game, Line, Seat, Seed};
/// use liget_games::Negyes as ConnectFour;
///
/// let mut chance = Chance::new(Seed::from_number(1));
/// let mut game = ConnectFour::start(&(), &mut Cx::silent(&mut chance));
/// for typed in ["4", "1", "4", "2", "4", "3", "4"] {
///     let seat = game.status().to_move().first().unwrap();
///     let view = game.view(Some(seat));
///     let mv = ConnectFour::parse(&view, &Line::new(typed))?;
///     ConnectFour::check(&view, &mv)?;
///     game.play(seat, &mv, &mut Cx::silent(&mut chance));
/// }
/// assert_eq!(game.status().outcome().unwrap().winners, Seat::FIRST.into());
/// # Ok::<(), liget_engine::Refusal>(())
/// ```
pub trait Game: Clone + Send + 'static {
    const INFO: Info;
    /// Where the lobby shows it.
    const SHELF: Shelf = Shelf::Luck;
    /// The game as it was at each earlier [`Info::rules_version`], for the tables and records that were stored then.
    const EARLIER_RULES: &'static [&'static dyn AnyGame] = &[];
    /// The line that gives up.
    const RESIGN: &'static str = "feladom";
    /// Whether the players win or fail together, so that no winner is no draw.
    const IS_COOPERATIVE: bool = false;
    /// Whether everyone moves on by one seat in a rematch, so that the first move and any roles go round.
    const ROTATES_SEATS: bool = true;
    /// How long its bot may think at a table. The default leaves part of a second for delivering the move.
    const THINKING_TIME: Duration = Duration::from_millis(800);
    /// The ratings that its bot can play at, besides the three levels. It is told one as [`Effort::rating`].
    const BOT_RATINGS: Option<RangeInclusive<u16>> = None;
    /// What kind of file [`export`](Game::export) writes, if it writes any.
    const EXPORT: Option<FileType> = None;
    /// What its file option holds, if a list that the hall keeps can stand for it.
    const LIST: Option<ListKind> = None;
    /// The choices that give the game as people know it, where the defaults give the assignment's. A page starts from them.
    const FAMILIAR: &'static [(Opt, &'static str)] = &[];
    /// The names of the options that it has gained since it was released. They are announced and recorded only when
    /// they are changed, so that its usual game reads as before.
    const LATER_OPTIONS: &'static [&'static str] = &[];
    /// Whether one seat's resignation changes what another is asked, so that an answer under way must not count.
    const RESIGNATION_ASKS_ANEW: bool = false;
    /// Whether, of four players, those who sit opposite play together.
    const HAS_PARTNERS: bool = false;

    /// Whether it has an [`assess`](Game::assess). That takes two seats, and neither secrets nor chance.
    const HAS_REVIEW: bool = false;

    /// What is fixed before the first move: the options, and generated content such as a puzzle.
    type Setup: Serialize + DeserializeOwned;
    /// `Display` gives the spelling that programs are shown and the log keeps; it must parse back.
    type Move: Clone + Debug + Display + PartialEq;
    /// All that one seat, or a spectator, may know. Programs receive it, so its fields are a public interface.
    type View: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send;

    /// Reads the file of its file option, once, into the text that `prepare` gets and that is stored with the table.
    fn import(name: &str, bytes: &[u8]) -> Result<Import> {
        Document::decode(name, bytes).map(Import::from)
    }

    /// The indices of the seats in the order that people take them, if it is not the usual one. Bots take the last.
    /// `is_against_bots` is set only with `--best-seat`.
    fn seating(_options: &Options, _is_against_bots: bool) -> Option<&'static [usize]> {
        None
    }

    fn prepare(options: &Options, chance: &mut Chance) -> Result<Self::Setup>;

    fn start(setup: &Self::Setup, cx: &mut Cx) -> Self;

    fn status(&self) -> Status;

    /// A number for each seat, where the game keeps any.
    fn scores(&self) -> Option<Vec<i64>> {
        None
    }

    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// Makes a move that has passed [`check`](Game::check), and all that follows by itself.
    fn play(&mut self, seat: Seat, mv: &Self::Move, cx: &mut Cx);

    /// A seat gives up, in or out of turn. The table says so; the game may add what follows.
    fn resign(&mut self, _seat: Seat, _cx: &mut Cx) -> Departure {
        Departure::Loses
    }

    /// Whether the seat could still win by any moves. If nobody else could, running out of time is a draw.
    fn could_win(&self, _seat: Seat) -> bool {
        true
    }

    /// Who wins if the game is cut off at the limit on moves.
    fn leaders(&self) -> SeatSet {
        SeatSet::NONE
    }

    /// A state that would give this view, with all that it hides drawn at random.
    fn imagine(view: &Self::View, chance: &mut Chance) -> Self;

    /// Whether the line gives up. Games whose moves are free text accept fewer spellings.
    fn means_resign(_view: &Self::View, line: &Line) -> bool {
        line.is(&["feladom", "-feladom-", "resign"])
    }

    /// Must not panic on any line or for any view, as it also sees lines that come out of turn.
    fn parse(view: &Self::View, line: &Line) -> Result<Self::Move>;

    /// Whether the move may also be made out of turn.
    fn is_any_time(_mv: &Self::Move) -> bool {
        false
    }

    /// Whether the others may not know what the viewer's move is.
    fn is_secret(_view: &Self::View, _mv: &Self::Move) -> bool {
        false
    }

    /// Whether the viewer, whose turn it is, may make this move. A refusal should teach the rule.
    fn check(view: &Self::View, mv: &Self::Move) -> Result<()>;

    /// The moves of the viewer, whose turn it is; `None` where they cannot be listed.
    fn legal(view: &Self::View) -> Option<Vec<Self::Move>>;

    /// One of the seat's [`legal`](Game::legal) moves, all equally likely. A game may know a quicker way to pick it.
    fn random_move(&self, seat: Seat, chance: &mut Chance) -> Option<Self::Move> {
        chance.pick(&Self::legal(&self.view(Some(seat)))?).cloned()
    }

    /// The bot's move for the viewer, whose turn it is, or the reason why it would give up.
    fn suggest(view: &Self::View, effort: Effort, chance: &mut Chance) -> Result<Self::Move, Text>;

    /// How the viewer, whose turn it is, stands. It should search a number of positions that takes about a tenth of a
    /// second, and not until a time, as a review gets only what the tables leave of a core.
    fn assess(_view: &Self::View, _chance: &mut Chance) -> Option<Assessment<Self::Move>> {
        None
    }

    /// The move as a person would type it, in each language; it must parse back. Bare numbers need no translation.
    fn in_words(_view: &Self::View, mv: &Self::Move) -> Text {
        mv.to_string().into()
    }

    fn scene(view: &Self::View) -> Scene;

    /// The finished game, in the notation that other programs read.
    fn export(&self, _particulars: &Particulars) -> Option<String> {
        None
    }

    /// The categories of its score table, if it is a puzzle for one that keeps any.
    fn categories() -> Vec<Category> {
        Vec::new()
    }

    /// What goes on that table, once the puzzle is solved.
    fn solution(&self) -> Option<Solution> {
        None
    }
}

/// What is known about a game before it is played.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    /// Goes up whenever an old log would no longer replay to the same game. See [`Game::EARLIER_RULES`].
    pub rules_version: u32,
    /// The numbers of players that it can have. More than one gives it a `--players` option.
    pub seats: &'static [u8],
    pub options: &'static [Opt],
    pub then: Then,
    /// Whether any seat ever knows something that another does not, or the table something that none does.
    pub has_secrets: bool,
    /// Must have `name`, `summary`, `rules`, and `option-NAME` and `option-NAME-CHOICE` for its own options.
    /// What only those who type need of the rules goes in `terminal-notes`.
    pub messages: &'static Catalog,
    /// The lobby's SVG picture.
    pub picture: &'static str,
}

impl Info {
    pub fn name(&self) -> Text {
        self.message("name")
    }

    pub fn summary(&self) -> Text {
        self.message("summary")
    }

    /// With the notes for those who type.
    pub fn rules(&self) -> Text {
        Text::join([self.message("rules")].into_iter().chain(self.messages.find("terminal-notes")), "\n")
    }

    /// How many can play: "2", "2, 4" or "2–16".
    pub fn seat_counts(&self) -> String {
        match self.seats {
            [first, _, .., last] => format!("{first}–{last}"),
            counts => counts.iter().map(u8::to_string).collect::<Vec<_>>().join(", "),
        }
    }

    /// The game's own message, else the one that all games share, else the key.
    pub(crate) fn message(&self, key: &str) -> Text {
        self.messages.find(key).or_else(|| crate::MESSAGES.find(key)).unwrap_or_else(|| key.into())
    }
}

/// A group of games in the lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Boards,
    Cards,
    Puzzles,
    Words,
    Luck,
}

/// What follows the result under `liget host`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    /// Another game, if everyone wants one.
    Asks,
    Exits,
}

#[derive(Clone, Debug)]
pub enum Status {
    /// Several seats, where they move at the same time.
    Awaiting(SeatSet),
    Over(Outcome),
}

impl Status {
    pub fn turn(seats: impl Into<SeatSet>) -> Self {
        Self::Awaiting(seats.into())
    }

    /// `reason` is a sentence on why it ended; the table adds who won.
    pub fn over(winners: impl Into<SeatSet>, reason: Text) -> Self {
        Self::Over(Outcome { winners: winners.into(), reason })
    }

    pub fn to_move(&self) -> SeatSet {
        match self {
            Self::Awaiting(seats) => *seats,
            Self::Over(_) => SeatSet::NONE,
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match self {
            Self::Awaiting(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Outcome {
    /// Nobody in a draw or a lost solo game; everyone in a shared success.
    pub winners: SeatSet,
    pub reason: Text,
}

impl Outcome {
    /// 1 for a winner, −1 for a loser, and 0 in a draw.
    pub fn reward(&self, seat: Seat) -> f32 {
        match self.winners {
            SeatSet::NONE => 0.0,
            winners if winners.contains(seat) => 1.0,
            _ => -1.0,
        }
    }

    /// Who won, as a sentence.
    pub(crate) fn verdict(&self, has_opponents: bool) -> Text {
        match (self.winners.len(), has_opponents) {
            (0, false) => text!("verdict-not-won"),
            (0, _) => text!("verdict-draw"),
            (count, _) => text!("verdict-won", winners = self.winners, count),
        }
    }
}

/// What a resignation does to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// It ends, and all the others win.
    Loses,
    /// It ends with these winners.
    Ends(SeatSet),
    /// The game has taken the seat out, and its status tells what comes next. The player stays to watch.
    DropsOut,
    /// The same, but under `liget host` the player's connection ends.
    WalksOut,
}

/// What the rules may use while they move: chance, and a way to say what happened.
pub struct Cx<'a> {
    pub chance: &'a mut Chance,
    events: Option<&'a mut Vec<Event>>,
}

/// A sentence on what happened.
#[derive(Clone, Debug)]
pub struct Event {
    /// The only seat that hears it; everyone, spectators too, if `None`.
    pub only: Option<Seat>,
    pub text: Text,
}

impl<'a> Cx<'a> {
    pub fn new(chance: &'a mut Chance, events: &'a mut Vec<Event>) -> Self {
        Self { chance, events: Some(events) }
    }

    /// For a search, which has no use for narration and should not pay for it.
    pub fn silent(chance: &'a mut Chance) -> Self {
        Self { chance, events: None }
    }

    pub fn tell(&mut self, text: impl FnOnce() -> Text) {
        self.narrate(None, text);
    }

    pub fn whisper(&mut self, seat: Seat, text: impl FnOnce() -> Text) {
        self.narrate(Some(seat), text);
    }

    fn narrate(&mut self, only: Option<Seat>, text: impl FnOnce() -> Text) {
        if let Some(events) = &mut self.events {
            events.push(Event { only, text: text() });
        }
    }
}
