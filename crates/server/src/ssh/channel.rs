//! What runs on a connection's one channel, from finding out who it is to the exit status.

use std::sync::Arc;
use std::time::Duration;

use liget_engine::{ErrorCode, Format, Lang, Message, Name, Render, Ruling, Style, text};
use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::io::{DuplexStream, join};
use tokio::sync::watch;
use tokio::time::timeout;

use super::terminal::TerminalWire;
use crate::hall::{Hall, Membership};
use crate::session::Session;
use crate::wire::StreamWire;

const STDERR: u32 = 1;
/// A client that has stopped reading gets no exit status.
const EXIT_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub(super) struct Caller {
    /// The user name, if it will do as a nickname.
    pub name: Option<Name>,
    /// A public key that they have signed with.
    pub key: Option<Vec<u8>>,
}

/// A channel that has asked for a shell or a command.
pub(super) struct Opening {
    pub caller: Caller,
    pub lang: Lang,
    pub has_command: bool,
    /// The terminal's width, if there is a terminal.
    pub columns: Option<watch::Receiver<u32>>,
    pub input: DuplexStream,
    pub channel: ChannelWriteHalf<Msg>,
}

impl Opening {
    pub(super) async fn serve(self, hall: &Arc<Hall>) {
        let admission = self.admit(hall).await;
        let Self { lang, columns, input, channel, .. } = self;
        let (stream, hall) = (join(input, channel.make_writer()), Arc::clone(hall));
        let mut complaint = String::new();
        match (admission, columns) {
            (Ok(member), Some(columns)) => {
                Box::pin(Session::in_hall_as(TerminalWire::new(stream, columns), hall, member, lang)).await;
            }
            (Ok(member), None) => Box::pin(Session::in_hall_as(StreamWire::plain(stream), hall, member, lang)).await,
            (Err(refusal), _) => {
                Message::Error(refusal).render(Style { lang, format: Format::Text, color: false }, &mut complaint);
            }
        }
        let _ = timeout(EXIT_PATIENCE, exit(&channel, &complaint)).await;
    }

    async fn admit(&self, hall: &Arc<Hall>) -> Ruling<Membership> {
        let name = self.caller.name.clone();
        match &self.caller.key {
            _ if self.has_command => Err(ErrorCode::Forbidden.because(text!("no-commands"))),
            Some(key) => hall.admit_by_key(key, name, self.lang).await,
            None => Ok(hall.admit_as(name, self.lang).await),
        }
    }
}

/// With success, unless there is a complaint.
async fn exit(channel: &ChannelWriteHalf<Msg>, complaint: &str) -> Result<(), russh::Error> {
    let has_failed = !complaint.is_empty();
    if has_failed {
        channel.extended_data_bytes(STDERR, complaint.replace('\n', "\r\n")).await?;
    }
    channel.exit_status(has_failed.into()).await?;
    channel.close().await
}
