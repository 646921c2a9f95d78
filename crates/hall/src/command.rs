//! The hall's commands, and how they are typed.

use liget_engine::room::Role;
use liget_engine::table::Plan;
use liget_engine::{AnyGame, ErrorCode, Lang, Line, Name, Refusal, Result, fold, text};
use liget_session::fresh_seed;

use crate::Place;
use crate::governing::{Complaint, Order};
use crate::reviews::{Continuation, GameRef};

pub(crate) enum Command {
    Games,
    Rules(&'static dyn AnyGame),
    /// The options of `/new`.
    Options(&'static dyn AnyGame),
    Tables,
    Who,
    Top {
        game: &'static dyn AnyGame,
        is_of_programs: bool,
    },
    /// The games before the one with this id.
    History(Option<i64>),
    Review(Option<GameRef>),
    PlayOn(Continuation),
    New(Plan),
    Quick(Plan),
    Join(String, Role),
    Visit(Place),
    Events,
    NewEvent(Box<liget_events::Order>),
    /// With the name that they want in the event, if it is not their own.
    Follow(String, Role, Option<Name>),
    /// What follows `/event`, for the event that the connection follows.
    ForEvent(String),
    Lobby,
    /// Whether someone is looking at the page.
    Looking(bool),
    Resume(String),
    LogIn(Name, Arrival),
    /// Closes a table that only the caller sits at.
    Drop(String),
    /// The hall asks for the secret, and refuses one that came with the command.
    AskFor {
        secret: SecretKind,
        came_inline: bool,
    },
    LogOut,
    Invitation(String),
    Privacy,
    Complaint(Complaint),
    /// A mistake in it is told only to someone who may give orders.
    Order(Result<Order>),
}

/// What becomes of the guest who logs in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    Alone,
    /// Their seats and results go to the account.
    Merging,
}

#[derive(Clone, Copy)]
pub(crate) enum SecretKind {
    FirstPassword,
    AnotherPassword,
    RecoveryCode,
    Admin,
}

impl Command {
    /// `None` if it is not the hall's. A room has some commands of the same name, which win unless a game is named.
    pub fn parse(word: &str, rest: &str, lang: Lang, is_in_room: bool) -> Result<Option<Self>> {
        let is_for_room = is_in_room && rest.is_empty();
        let ask_for = |secret| Self::AskFor { secret, came_inline: !rest.is_empty() };
        Ok(Some(match word {
            "games" | "jatekok" => Self::Games,
            "rules" | "szabalyok" | "szabaly" if !is_for_room => Self::Rules(game_named(rest)?),
            "tables" | "asztalok" => Self::Tables,
            "who" | "kik" => Self::Who,
            "top" | "toplista" if !is_for_room => match game_and_options(rest)? {
                (game, "") => Self::Top { game, is_of_programs: false },
                (game, "--bots") if game.is_cooperative() || game.info().seats == [1] => {
                    return Err(Refusal::syntax(text!("not-contested", game = game.info().name())));
                }
                (game, "--bots") => Self::Top { game, is_of_programs: true },
                _ => return Err(Refusal::syntax(text!("which-top"))),
            },
            "history" | "elozmenyek" if rest.is_empty() => Self::History(None),
            "history" | "elozmenyek" => {
                Self::History(Some(Line::number(rest).ok_or_else(|| Refusal::syntax(text!("which-history")))?))
            }
            "review" | "elemzes" if rest.is_empty() => Self::Review(None),
            "review" | "elemzes" => Self::Review(Some(GameRef::parse(rest)?.0)),
            "playon" | "innen" => Self::PlayOn(Continuation::parse(rest)?),
            "new" | "uj" => match game_and_options(rest)? {
                (game, "--help" | "-h") => Self::Options(game),
                (game, options) => Self::New(Plan::from_hall_words(game, lang, options)?),
            },
            "quick" | "gyors" => {
                Self::Quick(game_and_options(rest).and_then(|(game, it)| Plan::from_hall_words(game, lang, it))?)
            }
            "join" | "beulok" | "csatlakozom" => Self::Join(code_in(rest), Role::Player),
            "watch" | "nez" | "nezem" => Self::Join(code_in(rest), Role::Spectator),
            "drop" | "eldob" => Self::Drop(code_in(rest)),
            "events" | "versenyek" => Self::Events,
            "event" | "verseny" => Self::about_event(rest, lang)?,
            "chat" | "csevego" => Self::Visit(Place::Chat),
            "labirintus" | "labyrinth" => Self::Visit(Place::Labyrinth),
            "lobby" | "eloter" => Self::Lobby,
            "leave" | "felallok" if !is_in_room => Self::Lobby,
            "looking" | "figyelek" => match &*fold(rest) {
                "on" | "be" => Self::Looking(true),
                "off" | "ki" => Self::Looking(false),
                _ => return Err(Refusal::syntax(text!("looking-or-not"))),
            },
            "resume" | "folytat" | "folytatom" => Self::Resume(rest.to_owned()),
            "login" | "belepes" | "belepek" | "merge" | "egyesit" if rest.is_empty() => {
                return Err(Refusal::syntax(text!("which-account")));
            }
            "login" | "belepes" | "belepek" => Self::LogIn(Name::new(rest)?, Arrival::Alone),
            "merge" | "egyesit" => Self::LogIn(Name::new(rest)?, Arrival::Merging),
            "register" | "regisztracio" => ask_for(SecretKind::FirstPassword),
            "password" | "jelszo" => ask_for(SecretKind::AnotherPassword),
            "admin" => ask_for(SecretKind::Admin),
            "logout" | "kijelentkezes" => Self::LogOut,
            "recover" | "helyreallit" => ask_for(SecretKind::RecoveryCode),
            "invitation" | "meghivo" => Self::Invitation(rest.to_owned()),
            "privacy" | "adatvedelem" => Self::Privacy,
            _ => match Complaint::parse(word, rest) {
                Some(complaint) => Self::Complaint(complaint),
                None => return Ok(Order::parse(word, rest).map(Self::Order)),
            },
        }))
    }

    fn about_event(words: &str, lang: Lang) -> Result<Self> {
        let line = Line::new(words);
        let (word, rest) = line.split();
        let (code, name) = rest.split_once(' ').map_or((rest, None), |(code, name)| (code, Some(name)));
        Ok(match word.as_str() {
            "new" | "uj" => {
                let read_plan =
                    |words: &str| game_and_options(words).and_then(|it| Plan::from_hall_words(it.0, lang, it.1));
                Self::NewEvent(Box::new(liget_events::Order::parse(rest, lang, fresh_seed(), read_plan)?))
            }
            "join" | "nevez" => Self::Follow(code_in(code), Role::Player, name.map(Name::new).transpose()?),
            "watch" | "nez" => Self::Follow(code_in(code), Role::Spectator, None),
            _ => Self::ForEvent(words.to_owned()),
        })
    }
}

fn game_named(name: &str) -> Result<&'static dyn AnyGame> {
    liget_games::find(name).ok_or_else(|| match name {
        "" => Refusal::syntax(text!("which-game")),
        _ => ErrorCode::NotFound.because(text!("no-such-game", name = Line::new(name).excerpt())),
    })
}

fn game_and_options(words: &str) -> Result<(&'static dyn AnyGame, &str)> {
    let (game, options) = Plan::split_game(words);
    Ok((game_named(game)?, options))
}

/// People paste whole invitation links too.
pub(crate) fn code_in(typed: &str) -> String {
    typed.trim_end_matches('/').rsplit('/').next().unwrap_or(typed).to_uppercase()
}
