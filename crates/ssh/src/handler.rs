//! Answers a client's requests. Whatever has no method here, such as every kind of forwarding, russh refuses.

use std::sync::Arc;

use futures_util::FutureExt;
use liget_engine::{Lang, Name};
use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, ChannelWriteHalf, Disconnect, Error, Pty};
use tokio::io::{AsyncWriteExt, DuplexStream, duplex};
use tokio::sync::oneshot;
use tokio::task::unconstrained;

use crate::channel::{Opening, User};
use crate::terminal::Width;

/// russh cannot tell a client to pause, and waiting for room would also stop the output that makes room. So input
/// queues up to this many bytes, and then the connection ends.
const MAX_WAITING_INPUT: usize = 1 << 20;
/// In their order of precedence.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

pub(super) struct Client {
    user: User,
    locales: [Option<Lang>; LOCALE_VARIABLES.len()],
    server_lang: Lang,
    /// If there is a terminal.
    width: Option<Arc<Width>>,
    /// Taken by the first channel, so that there is no second.
    unopened: Option<oneshot::Sender<Opening>>,
    /// The channel, until it asks for a shell or a command.
    unstarted: Option<(ChannelWriteHalf<Msg>, oneshot::Sender<Opening>)>,
    input: Option<DuplexStream>,
}

impl Client {
    pub(super) fn new(server_lang: Lang) -> (Self, oneshot::Receiver<Opening>) {
        let (unopened, opening) = oneshot::channel();
        let client = Self {
            user: User::default(),
            locales: Default::default(),
            server_lang,
            width: None,
            unopened: Some(unopened),
            unstarted: None,
            input: None,
        };
        (client, opening)
    }

    fn admit(&mut self, user: &str, key: Option<Vec<u8>>) -> Auth {
        self.user = User { name: Name::new(user).ok(), key };
        Auth::Accept
    }

    fn lang(&self) -> Lang {
        self.locales.into_iter().flatten().next().unwrap_or(self.server_lang)
    }

    fn start(&mut self, has_command: bool, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        let Some((channel, opening)) = self.unstarted.take() else { return session.channel_failure(id) };
        let (writer, input) = duplex(MAX_WAITING_INPUT);
        self.input = Some(writer);
        let (user, width) = (self.user.clone(), self.width.clone());
        let _ = opening.send(Opening { user, lang: self.lang(), has_command, width, input, channel });
        session.channel_success(id)
    }
}

impl Handler for Client {
    type Error = Error;

    /// Called only once the signature has been verified; a key that is merely offered does not get here.
    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        Ok(self.admit(user, Some(key.public_key.to_bytes()?)))
    }

    /// Where a client without a key ends up. It is asked nothing.
    async fn auth_keyboard_interactive(&mut self, user: &str, _: &str, _: Option<Response<'_>>) -> Result<Auth, Error> {
        Ok(self.admit(user, None))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if let Some(opening) = self.unopened.take() {
            // The reading half would only repeat what this handler is told.
            self.unstarted = Some((channel.split().1, opening));
            reply.accept().await;
        }
        Ok(())
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some(rank) = LOCALE_VARIABLES.iter().position(|variable| *variable == name) else {
            return session.channel_failure(id);
        };
        self.locales[rank] = value.parse().ok();
        session.channel_success(id)
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        _term: &str,
        columns: u32,
        _rows: u32,
        _pixel_width: u32,
        _pixel_height: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        if self.unstarted.is_none() {
            return session.channel_failure(id);
        }
        self.width.get_or_insert_default().set(columns);
        session.channel_success(id)
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        _rows: u32,
        _pixel_width: u32,
        _pixel_height: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some(width) = &self.width else { return session.channel_failure(id) };
        width.set(columns);
        session.channel_success(id)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        self.start(false, id, session)
    }

    /// Accepted only so that the refusal can be explained.
    async fn exec_request(&mut self, id: ChannelId, _command: &[u8], session: &mut Session) -> Result<(), Error> {
        self.start(true, id, session)
    }

    /// russh would leave this and the next unanswered.
    async fn subsystem_request(&mut self, id: ChannelId, _name: &str, session: &mut Session) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _is_single: bool,
        _protocol: &str,
        _cookie: &str,
        _screen: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn data(&mut self, _: ChannelId, data: &[u8], session: &mut Session) -> Result<(), Error> {
        let Some(input) = &mut self.input else { return Ok(()) };
        // Unconstrained, so that only a full queue leaves the write unfinished.
        if unconstrained(input.write_all(data)).now_or_never().is_some() {
            return Ok(());
        }
        let why = format!("Over {} KiB of input is waiting. Send less at once.", MAX_WAITING_INPUT / 1024);
        session.disconnect(Disconnect::ByApplication, &why, "")
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.input = None;
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        self.channel_eof(id, session).await
    }
}
