//! Carries out the hall's commands.

use std::net::IpAddr;
use std::sync::Arc;

use liget_engine::high_scores::Category;
use liget_engine::protocol::{Console, EventListing, PlayedGame, Rating, Standing, TableListing};
use liget_engine::room::{PersonId, Role};
use liget_engine::table::{Listing, Plan};
use liget_engine::{AnyGame, ErrorCode, Lang, Line, Name, Refusal, Result, Text, rating, text};
use liget_runtime::{RoomHandle, Silence};
use liget_session::Secret;
use liget_store::Credential;

use crate::accounts::Purpose;
use crate::command::{Arrival, Command, SecretKind};
use crate::events::no_such_event;
use crate::governing::{Code, Newcomer, privacy_in_words};
use crate::people::Proof;
use crate::quick::Pairing;
use crate::{Hall, Member, Password, Place, not_read};

/// Who gives a command.
#[derive(Default)]
pub(crate) struct Caller {
    /// `None` until they have said who they are.
    pub member: Option<Member>,
    pub is_operator: bool,
    pub is_program: bool,
    pub address: Option<IpAddr>,
    /// Boxed, as it is soon gone.
    pub newcomer: Option<Box<Newcomer>>,
}

impl Caller {
    /// The public key that the connection came with.
    pub fn key(&self) -> Option<Credential> {
        self.member.as_ref().map_or_else(|| self.newcomer.as_ref()?.key, |member| member.key)
    }
}

pub(crate) enum Reply {
    Report(Report),
    /// The connection should go there.
    Enter(Destination),
    /// The connection should follow this event, under this name if there is one.
    Follow {
        event: RoomHandle,
        role: Role,
        name: Option<Name>,
        is_new: bool,
    },
    /// The line is for the event that the connection follows.
    ForEvent(String),
    Lobby,
    /// The connection should go back to its last table. It may have become someone else.
    Resumed {
        is_someone_else: bool,
    },
    /// The connection is nobody.
    LoggedOut,
    Ask(Prompt),
    /// The stranger may now become a guest.
    Invited,
    Nothing,
    /// Nothing was done, as it takes a member.
    NeedsIdentity,
}

/// What is only to be shown.
pub(crate) enum Report {
    Games,
    Rules(&'static dyn AnyGame),
    Options(&'static dyn AnyGame),
    Tables(Vec<TableListing>),
    Events(Vec<EventListing>),
    People { count: usize, names: Vec<Name> },
    HighScores(Vec<Category>),
    Top(&'static dyn AnyGame, Vec<Standing>),
    History(Vec<Rating>, Vec<PlayedGame>),
    Console(Box<Console>),
    Code(Code),
    Blocks(Vec<String>),
    Notice(Text),
    Done,
}

pub(crate) struct Destination {
    pub room: RoomHandle,
    pub role: Role,
    /// Whether it is a new table that others have to be invited to.
    pub needs_invitation: bool,
    /// To be held until the seat is taken. If the table is full by then, the same command finds another.
    pub pairing: Option<Pairing>,
}

/// Which secret the next line is.
#[derive(Clone)]
pub(crate) enum Prompt {
    Admin(Secret),
    ToLogIn(Name, Arrival),
    OldPassword(Name),
    RecoveryCode,
    NewPassword(Purpose),
    Again(Purpose, Password),
}

impl Destination {
    fn new(room: RoomHandle, role: Role) -> Self {
        Self { room, role, needs_invitation: false, pairing: None }
    }
}

impl Hall {
    /// `room` is the code of the one that the caller is in.
    pub(crate) async fn execute(
        self: &Arc<Self>,
        caller: &mut Caller,
        command: &Command,
        (lang, room): (Lang, Option<&str>),
    ) -> Result<Reply> {
        let who = caller.member.as_ref().map(|member| member.id);
        if who.is_none() && matches!(command, Command::Tables | Command::Who | Command::Top { .. } | Command::Join(..))
        {
            self.require_public()?;
        }
        Ok(match (command, &mut caller.member) {
            (Command::Games, _) => Reply::Report(Report::Games),
            (Command::Rules(game), _) => Reply::Report(Report::Rules(*game)),
            (Command::Options(game), _) => Reply::Report(Report::Options(*game)),
            (Command::Tables, _) => Reply::Report(Report::Tables(self.tables(who, lang))),
            (Command::Who, _) => {
                let (count, names) = self.present();
                Reply::Report(Report::People { count, names })
            }
            (&Command::Top { game, is_of_programs }, _) => {
                Reply::Report(self.top(game, is_of_programs).await.map_err(not_read)?)
            }
            (Command::History(before), Some(member)) => {
                let games = self.store.history(member.id, *before).await.map_err(not_read)?;
                Reply::Report(Report::History(self.store.ratings(member.id).await.map_err(not_read)?, games))
            }
            (Command::Review(game), Some(member)) => {
                Reply::Report(Report::Notice(self.review_for(member.id, game.as_ref(), room).await?))
            }
            (Command::PlayOn(from), Some(member)) => {
                member.require_stored().await?;
                Reply::Enter(Destination::new(self.play_on(from, member.id, lang).await?, Role::Player))
            }
            (Command::New(plan), Some(member)) => {
                Reply::Enter(self.new_table(member, plan.asked_by(caller.is_program)).await?)
            }
            (Command::Quick(plan), Some(member)) => {
                member.require_stored().await?;
                Reply::Enter(self.paired_table(self.pair_up(plan.asked_by(caller.is_program), member).await?).await?)
            }
            (Command::Join(code, role), member) => self.join(member.as_mut(), code, *role).await?,
            (Command::Visit(Place::Chat), _) if self.terms.is_chat_off => return Err(Silence::ChatIsOff.refusal()),
            (Command::Visit(place), Some(_)) => self.visit(*place, Role::Player).await?,
            (Command::Events, Some(member)) => {
                Reply::Report(Report::Events(self.events_of(member.id).await.map_err(not_read)?))
            }
            (Command::NewEvent(order), Some(host)) => {
                host.require_unmuted()?;
                host.require_stored().await?;
                let event = self.open_event((**order).clone(), host.id).await?;
                Reply::Follow { event, role: Role::Spectator, name: None, is_new: true }
            }
            (Command::Follow(code, role, name), Some(member)) => {
                let event = self.event(code).await?.ok_or_else(|| no_such_event(code))?;
                member.require_stored().await?;
                name.iter().try_for_each(|name| self.terms.refused_names.require_allowed(name))?;
                let name = name.clone().filter(|name| member.require_may_be_called(name).is_ok());
                Reply::Follow { event, role: *role, name, is_new: false }
            }
            (Command::ForEvent(words), member) => {
                let is_renaming = ["rename", "atnevez"].contains(&&*Line::new(words).split().0);
                member.iter().filter(|_| is_renaming).try_for_each(Member::require_unmuted)?;
                Reply::ForEvent(format!("/event {words}"))
            }
            (Command::Lobby, _) => Reply::Lobby,
            (Command::Looking(is_looking), member) => {
                if let Some(member) = member {
                    member.notifications.set_looking(*is_looking);
                    self.people.lock().publish(member.id);
                }
                Reply::Nothing
            }
            (Command::Resume(token), member) => self.resume(member, token).await?,
            (Command::LogIn(name, arrival), _) => {
                Reply::Ask(Prompt::ToLogIn(self.account(name).await?.identity.name, *arrival))
            }
            (Command::Drop(code), _) => {
                self.drop_table(who, code).await?;
                Reply::Report(Report::Tables(self.tables(who, lang)))
            }
            (Command::AskFor { secret, came_inline }, _) => self.ask_for(*secret, *came_inline, caller).await?,
            (Command::Invitation(_), Some(_)) => Reply::Report(Report::Done),
            (Command::Invitation(code), None) => self.accept_invitation(caller, code).await.map(|()| Reply::Invited)?,
            (Command::Privacy, _) => Reply::Report(Report::Notice(privacy_in_words(&self.terms.privacy))),
            (Command::Complaint(complaint), Some(member)) => {
                member.require_stored().await?;
                Reply::Report(self.complain(member.id, complaint, room).await?)
            }
            (Command::LogOut, Some(member)) if member.has_account() => {
                member.log_out().await?;
                *caller = Caller { address: caller.address, is_program: caller.is_program, ..Caller::default() };
                Reply::LoggedOut
            }
            (Command::LogOut, _) => return Err(ErrorCode::Forbidden.because(text!("not-logged-in"))),
            (Command::Order(order), member) => {
                self.carry_out(order, (member.as_ref(), caller.is_operator), lang).await?
            }
            (Command::History(_) | Command::New(_) | Command::Quick(_) | Command::Visit(_), None)
            | (Command::Review(_) | Command::PlayOn(_), None)
            | (Command::Events | Command::NewEvent(_) | Command::Follow(..) | Command::Complaint(_), None) => {
                Reply::NeedsIdentity
            }
        })
    }

    async fn top(&self, game: &'static dyn AnyGame, is_of_programs: bool) -> std::io::Result<Report> {
        let ladder = rating::ladder(game.info().id, is_of_programs);
        Ok(match self.store.high_scores(game).await? {
            categories if categories.is_empty() => Report::Top(game, self.store.top(&ladder).await?),
            categories => Report::HighScores(categories),
        })
    }

    async fn new_table(self: &Arc<Self>, opener: &mut Member, mut plan: Plan) -> Result<Destination> {
        opener.require_stored().await?;
        let needs_invitation = plan.bots + 1 < plan.options.players();
        self.attach_list(&mut plan, opener.id).await?;
        let room = self.open_for_anyone(plan, opener.id).await?;
        Ok(Destination { needs_invitation, ..Destination::new(room, Role::Player) })
    }

    pub(crate) async fn paired_table(self: &Arc<Self>, pairing: Pairing) -> Result<Destination> {
        let room = self.table_named(&pairing.code).await?;
        Ok(Destination { pairing: Some(pairing), ..Destination::new(room, Role::Player) })
    }

    async fn join(self: &Arc<Self>, member: Option<&mut Member>, code: &str, role: Role) -> Result<Reply> {
        let room = self.table_named(code).await?;
        let Some(member) = member else { return Ok(Reply::NeedsIdentity) };
        if role == Role::Player {
            self.require_seat_allowed_at(member.id, code)?;
            self.require_no_block_at(member, code)?;
            member.require_stored().await?;
        }
        Ok(Reply::Enter(Destination::new(room, role)))
    }

    async fn drop_table(self: &Arc<Self>, who: Option<PersonId>, code: &str) -> Result<()> {
        let room = self.table_named(code).await?;
        let is_theirs_alone = |listing: &Listing| {
            who.is_some_and(|who| listing.seated == [who]) && !listing.is_attended && !listing.is_in_event()
        };
        if !self.tables.lock().listing(code).is_some_and(is_theirs_alone) {
            return Err(ErrorCode::Forbidden.because(text!("not-yours-to-drop")));
        }
        room.shut().await
    }

    pub(crate) async fn table_named(self: &Arc<Self>, code: &str) -> Result<RoomHandle> {
        self.table(code).await?.ok_or_else(|| {
            ErrorCode::NotFound.because(match code {
                "" => text!("which-table"),
                _ if self.events.lock().contains_key(code) => text!("that-is-an-event", code),
                _ => text!("no-such-table", code = Line::new(code).excerpt()),
            })
        })
    }

    pub(crate) async fn visit(self: &Arc<Self>, place: Place, role: Role) -> Result<Reply> {
        Ok(Reply::Enter(Destination::new(self.place(place).await?, role)))
    }

    async fn resume(self: &Arc<Self>, member: &mut Option<Member>, token: &str) -> Result<Reply> {
        let recognise = async || {
            self.recognise(Proof::Token(token))
                .await?
                .ok_or_else(|| ErrorCode::NotFound.because(text!("unknown-token")))
        };
        let who = recognise().await?.id;
        let is_someone_else = member.as_ref().is_none_or(|member| member.id != who);
        if is_someone_else {
            // People give their usual name before they resume, so it must be free again first.
            *member = None;
            *member = Some(recognise().await?);
        }
        Ok(Reply::Resumed { is_someone_else })
    }

    async fn ask_for(&self, secret: SecretKind, came_inline: bool, caller: &Caller) -> Result<Reply> {
        let (refuse, member) = (|why| Err(ErrorCode::Forbidden.because(why)), caller.member.as_ref());
        let account = member.filter(|member| member.has_account()).and_then(|member| member.person().name);
        Ok(Reply::Ask(match (secret, &self.admin_secret, account) {
            (SecretKind::Admin, None, _) => return refuse(text!("no-operator")),
            _ if came_inline => return Err(Refusal::syntax(text!("password-is-asked-for"))),
            // Where no new guest is let in, the secret comes first.
            (SecretKind::Admin, ..) if member.is_none() && self.barrier(caller).await.is_none() => {
                return Ok(Reply::NeedsIdentity);
            }
            (SecretKind::RecoveryCode, ..) => Prompt::RecoveryCode,
            (SecretKind::Admin, Some(secret), _) => Prompt::Admin(secret.clone()),
            (SecretKind::FirstPassword, ..) if member.is_none() => return refuse(text!("name-first")),
            (SecretKind::FirstPassword, _, Some(_)) => return refuse(text!("registered-already")),
            (SecretKind::FirstPassword, _, None) => Prompt::NewPassword(Purpose::Register),
            (SecretKind::AnotherPassword, _, Some(name)) => Prompt::OldPassword(name),
            (SecretKind::AnotherPassword, _, None) => return refuse(text!("not-logged-in")),
        }))
    }
}
