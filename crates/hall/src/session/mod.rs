//! The hall as one connection's venue: it passes commands on, and acts on the replies.

mod awaited;
mod events;
mod passwords;
mod reports;

use std::net::IpAddr;
use std::sync::Arc;
use std::task::{Context, Poll};

use liget_engine::cache::prefetch;
use liget_engine::protocol::{Hello, MessageKind, ServerMessage};
use liget_engine::room::{Person, Role};
use liget_engine::{ErrorCode, Lang, Message, Name, Refusal, Result, Text, text};
use liget_net::{Connection, Settings};
use liget_runtime::{RoomHandle, Silence, Voice};
use liget_session::{Client, Question, Step, Stop, Venue};
use liget_store::Credential;

use crate::command::Command;
use crate::execute::{Caller, Destination, Prompt, Reply};
use crate::governing::{self, Newcomer};
use crate::notifications::Notification;
use crate::people::Proof;
use crate::{Hall, Member, not_read};

struct HallVenue {
    hall: Arc<Hall>,
    caller: Caller,
    /// Boxed, as it is rare.
    prompt: Option<Box<Prompt>>,
    /// A digest of the tables that the connection was last called back to.
    awaited: u64,
}

impl Hall {
    /// Runs a session to its end.
    pub fn serve(self: &Arc<Self>, connection: Connection, from: IpAddr) -> impl Future<Output = ()> + Send + use<> {
        let caller = Caller { address: Some(from), ..Caller::default() };
        liget_session::serve(connection, HallVenue::new(self, caller), &self.settings)
    }

    /// The same for a transport that brings a name, or a public key. That brings back whoever has come with it before.
    pub async fn serve_login(
        self: &Arc<Self>,
        connection: Connection,
        from: IpAddr,
        (name, key): (Option<Name>, Option<&[u8]>),
        lang: Lang,
    ) -> Result<()> {
        let (key, mut caller) = (key.map(Credential::public_key), Caller { address: Some(from), ..Caller::default() });
        if let Some(key) = key {
            caller.member = self.recognise(Proof::Key(key)).await?;
        }
        if caller.member.is_none() {
            caller.newcomer = Some(Box::new(Newcomer { name, key, is_invited: false }));
            caller.member = self.admit_newcomer(&mut caller, lang).await.ok();
        }
        liget_session::serve(connection, HallVenue::new(self, caller), &Settings { lang, ..self.settings.clone() })
            .await;
        Ok(())
    }
}

impl HallVenue {
    fn new(hall: &Arc<Hall>, caller: Caller) -> Self {
        Self { hall: Arc::clone(hall), caller, prompt: None, awaited: 0 }
    }

    async fn become_member(&mut self, client: &mut Client, member: Member) -> Step {
        client.leave_all();
        (self.caller.member, self.caller.newcomer) = (Some(member), None);
        self.welcome(client).await
    }

    async fn become_guest(&mut self, client: &mut Client) -> Step {
        let guest = self.hall.admit_newcomer(&mut self.caller, client.lang()).await;
        self.become_member(client, guest.map_err(|barrier| barrier.refusal())?).await
    }

    /// Tells the hall what only the connection knows of its member.
    fn note_connection(&self) {
        if let Some(member) = &self.caller.member {
            member.notifications.set_operator(self.caller.is_operator);
            self.hall.people.lock().update(member.id, |present| present.address = self.caller.address);
        }
    }

    /// In place of a welcome.
    async fn tell_not_admitted(&self, client: &mut Client) -> Step {
        let Some(barrier) = self.hall.barrier(&self.caller).await else { return Ok(()) };
        let (needs_invitation, why) = (barrier.needs_invitation(), barrier.refusal().why);
        let text = &why.in_lang(client.lang());
        client.report(&ServerMessage::NotAdmitted { needs_invitation, text }, Some(why)).await
    }

    async fn enter(&self, client: &mut Client, room: &RoomHandle, role: Role) -> Step {
        client.enter(room, self.person().ok_or(Stop::Broken)?, role).await
    }

    /// Returns false if the table has been shelved meanwhile, or a quick match's has filled up.
    async fn go_to(&self, client: &mut Client, destination: Destination) -> Step<bool> {
        let Destination { room, role, needs_invitation, pairing } = destination;
        if needs_invitation {
            client.notice(text!("table-opened", code = Arc::clone(room.code()))).await?;
            if let Some(link) = self.hall.addresses.link_to(&format!("t/{}", room.code())) {
                client.notice(text!("table-link", link)).await?;
            }
        }
        match self.enter(client, &room, role).await {
            Err(Stop::Refused(Refusal { code: ErrorCode::TableFull, .. })) if pairing.is_some() => Ok(false),
            Err(Stop::Refused(Refusal { code: ErrorCode::NotFound, .. })) if !self.hall.rooms.has(&room) => Ok(false),
            entered => entered.map(|()| true),
        }
    }

    async fn return_to_last_place(&self, client: &mut Client) -> Step {
        let is_back = self.return_to_event(client).await? || self.return_to_last_table(client, |_| true).await?;
        if is_back || client.room().is_some() { Ok(()) } else { return_to_lobby(client).await }
    }

    /// Returns whether there was one.
    async fn return_to_last_table(&self, client: &mut Client, may_take: impl Fn(&str) -> bool) -> Step<bool> {
        let Some(member) = &self.caller.member else { return Ok(false) };
        for code in self.hall.tables_of(member.id).await? {
            let Some(room) = self.hall.table(&code).await?.filter(|_| may_take(&code)) else { continue };
            match self.enter(client, &room, Role::Returning).await {
                Err(Stop::Refused(_)) => {}
                step => return step.map(|()| true),
            }
        }
        Ok(false)
    }
}

async fn return_to_lobby(client: &mut Client) -> Step {
    client.leave();
    client.report(&ServerMessage::Lobby, None).await?;
    prompt_in_lobby(client).await
}

async fn prompt_in_lobby(client: &mut Client) -> Step {
    if client.followed().is_some() {
        return Ok(());
    }
    client.tell(&Message::Prompt(text!("lobby-prompt"))).await
}

impl Venue for HallVenue {
    type Command = Command;
    type Notification = Notification;

    fn person(&self) -> Option<Person> {
        Some(Person { is_program: self.caller.is_program, ..self.caller.member.as_ref()?.person() })
    }

    fn is_stranger(&self) -> bool {
        self.caller.member.is_none()
    }

    fn is_admin(&self) -> bool {
        self.caller.is_operator || self.caller.member.as_ref().is_some_and(Member::is_moderator)
    }

    fn voice(&self) -> Voice {
        let voice = self.caller.member.as_ref().map(|member| member.notifications.voice()).unwrap_or_default();
        Voice { silence: self.hall.terms.is_chat_off.then_some(Silence::ChatIsOff).or(voice.silence), ..voice }
    }

    fn question(&self) -> Option<Question> {
        self.prompt.as_deref().map(Prompt::question).or_else(|| self.is_stranger().then_some(Question::Name))
    }

    async fn on_arrival(&mut self, client: &mut Client) -> Step {
        self.welcome(client).await?;
        self.return_to_last_place(client).await
    }

    async fn identify(&mut self, client: &mut Client, hello: &Hello, name: Option<Name>) -> Step {
        self.caller.is_program = hello.bot == Some(true);
        let known =
            if let Some(token) = &hello.token { self.hall.recognise(Proof::Token(token)).await } else { Ok(None) };
        match known {
            Ok(Some(known)) => {
                client.leave_all();
                self.caller.member = Some(known);
            }
            // Known by a public key.
            Ok(None) if self.caller.member.is_some() => {}
            Ok(None) => {
                self.caller.newcomer.get_or_insert_default().name = name;
                self.caller.member = self.hall.admit_newcomer(&mut self.caller, client.lang()).await.ok();
            }
            Err(refusal) => return client.dismiss(refusal).await,
        }
        Ok(())
    }

    async fn welcome(&mut self, client: &mut Client) -> Step {
        let Some(member) = &self.caller.member else { return self.tell_not_admitted(client).await };
        self.note_connection();
        // It is read once the connection has gone back to its table, if it does.
        member.notifications.send(Notification::Awaited);
        if self.is_admin() {
            member.notifications.send(Notification::Reports);
        }
        client.welcome(member.person().name, member.token(), member.has_account()).await
    }

    async fn on_hello(&mut self, client: &mut Client, hello: &Hello) -> Step {
        if self.is_stranger() {
            return Ok(());
        }
        if hello.resume != Some(false) && !self.return_to_event(client).await? {
            self.return_to_last_table(client, |_| true).await?;
        }
        if client.room().is_none() { prompt_in_lobby(client).await } else { Ok(()) }
    }

    async fn on_answer(&mut self, client: &mut Client, typed: &str) -> Step {
        if let Some(prompt) = self.prompt.take() {
            return self.on_secret(client, *prompt, typed).await.inspect_err(|_| client.hide_input(false));
        }
        let member = self.hall.admit_newcomer_as(&mut self.caller, Name::new(typed)?).await?;
        self.become_member(client, member).await?;
        prompt_in_lobby(client).await
    }

    fn cancel_question(&mut self) -> bool {
        self.prompt.take().is_some()
    }

    async fn rename(&mut self, typed: &str) -> Result<()> {
        let member = self.caller.member.as_ref().ok_or_else(|| Refusal::syntax(text!("name-first")))?;
        member.rename(Name::new(typed)?).await
    }

    fn help(&self) -> Vec<Text> {
        let for_all = [text!("hall-help"), text!("event-help"), text!("account-help"), governing::help()];
        for_all.into_iter().chain(self.is_admin().then(|| governing::orders_help(self.caller.is_operator))).collect()
    }

    fn farewell(&self) -> Option<Text> {
        (self.hall.peers.node_count() > 1).then(|| text!("node-stops"))
    }

    fn parse(client: &Client, word: &str, rest: &str) -> Result<Option<Command>> {
        Command::parse(word, rest, client.lang(), client.room().is_some())
    }

    async fn run_command(&mut self, client: &mut Client, command: Command) -> Step {
        loop {
            let room = client.room().map(|room| Arc::clone(room.code()));
            let reply = self.hall.execute(&mut self.caller, &command, (client.lang(), room.as_deref())).await;
            // A resumption that fails can leave the connection nobody.
            if self.is_stranger() {
                client.leave_all();
            }
            match reply? {
                Reply::NeedsIdentity => {
                    self.become_guest(client).await?;
                    continue;
                }
                // A person who has given no name yet is asked for it.
                Reply::Invited
                    if !client.is_json() && self.caller.newcomer.as_ref().is_none_or(|it| it.name.is_none()) => {}
                Reply::Invited => {
                    self.become_guest(client).await?;
                    prompt_in_lobby(client).await?;
                }
                Reply::Enter(destination) => {
                    if !self.go_to(client, destination).await? {
                        continue;
                    }
                }
                Reply::Follow { event, role, name, is_new } => self.follow(client, &event, role, name, is_new).await?,
                Reply::ForEvent(line) => events::forward(client, line)?,
                Reply::Report(report) => reports::show(client, report).await?,
                Reply::Lobby => return_to_lobby(client).await?,
                Reply::Resumed { is_someone_else } => {
                    if is_someone_else {
                        client.leave_all();
                        self.welcome(client).await?;
                    }
                    self.return_to_last_place(client).await?;
                }
                Reply::LoggedOut => {
                    client.leave_all();
                    client.notice(text!("logged-out")).await?;
                    self.caller.member = self.hall.admit_newcomer(&mut self.caller, client.lang()).await.ok();
                    self.welcome(client).await?;
                    if !self.is_stranger() {
                        return_to_lobby(client).await?;
                    }
                }
                Reply::Nothing => {}
                Reply::Ask(prompt) => self.prompt = Some(Box::new(prompt)),
            }
            return Ok(());
        }
    }

    async fn on_dismissal(&mut self, client: &mut Client) -> Step {
        return_to_lobby(client).await
    }

    async fn on_unfollowed(&mut self, client: &mut Client, event: &RoomHandle) -> Step {
        client.report(&ServerMessage::EventLeft { code: event.code() }, None).await?;
        if client.room().is_none() { return_to_lobby(client).await } else { Ok(()) }
    }

    fn prefetch(&self) {
        self.caller.member.as_ref().inspect(|member| prefetch(&*member.notifications));
    }

    fn poll_notification(&mut self, cx: &mut Context) -> Poll<Notification> {
        self.caller.member.as_ref().map_or(Poll::Pending, |member| member.notifications.poll_next(cx))
    }

    async fn on_notification(&mut self, client: &mut Client, news: Notification) -> Step {
        let Some(member) = &self.caller.member else { return Ok(()) };
        match news {
            Notification::Notice(text) => client.notice(text).await,
            Notification::Refusal(refusal) => Err(refusal.into()),
            Notification::Reports => {
                let reports = self.hall.store.reports().await.map_err(not_read)?.len();
                client.report(&ServerMessage::Moderator { reports }, None).await
            }
            Notification::Recheck => match member.recheck().await {
                Ok(()) => Ok(()),
                Err(refusal) => client.dismiss(refusal).await,
            },
            Notification::Renamed => {
                self.welcome(client).await?;
                client.refresh(self.person()).await
            }
            Notification::Announcement(words) => {
                let notice = text!("announcement", words = &*words);
                let (kind, text) = (MessageKind::Notice, &notice.in_lang(client.lang()));
                let message = ServerMessage::Message { kind, text, from: None, announcement: Some(&words) };
                client.report(&message, Some(notice)).await
            }
            Notification::Awaited => self.tell_awaited(client).await,
            Notification::Dismissal(why) => client.dismiss(ErrorCode::Forbidden.because(why)).await,
            Notification::Revoked(token) if member.token() == token => {
                client.dismiss(ErrorCode::Forbidden.because(text!("logged-out"))).await
            }
            Notification::PartnerFound(code) if client.room().is_some_and(|room| *room.code() == code) => {
                let Some(pairing) = self.hall.pair_again(&code, member).await else { return Ok(()) };
                client.notice(text!("partner-found")).await?;
                self.go_to(client, self.hall.paired_table(pairing).await?).await.map(drop)
            }
            Notification::Seat { event, table } => self.take_seat(client, &event, &table).await,
            Notification::Gather(event)
                if client.room().and(client.followed()).is_some_and(|it| *it.code() == event) =>
            {
                return_to_lobby(client).await
            }
            Notification::Revoked(_) | Notification::PartnerFound(_) | Notification::Gather(_) => Ok(()),
        }
    }
}
