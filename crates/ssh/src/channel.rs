//! A connection's one channel, from the request for a shell to the exit status.

use std::sync::Arc;
use std::time::Duration;

use liget_engine::{ErrorCode, Format, Lang, Message, Name, Render, Result, Style, text};
use liget_net::{Connection, TelnetCodec};
use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::io::{DuplexStream, join};
use tokio::time::timeout;

use crate::Login;
use crate::terminal::{TerminalCodec, Width};

const STDERR: u32 = 1;
/// A client that has stopped reading gets no exit status.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

/// As in a [`Login`].
#[derive(Clone, Default)]
pub(super) struct User {
    pub name: Option<Name>,
    pub key: Option<Vec<u8>>,
}

/// A channel that has asked for a shell or a command.
pub(super) struct Opening {
    pub user: User,
    pub lang: Lang,
    pub has_command: bool,
    /// If there is a terminal.
    pub width: Option<Arc<Width>>,
    pub input: DuplexStream,
    pub channel: ChannelWriteHalf<Msg>,
}

impl Opening {
    pub(super) async fn serve<F: Future<Output = Result<()>>>(self, shell: impl FnOnce(Login) -> F) {
        let Self { user: User { name, key }, lang, has_command, width, input, channel } = self;
        let (stream, mut complaint) = (join(input, channel.make_writer()), String::new());
        let connection = match width {
            Some(width) => Connection::new(stream, TerminalCodec::new(width)),
            None => Connection::new(stream, TelnetCodec::plain()),
        };
        let outcome = match has_command {
            true => Err(ErrorCode::Forbidden.because(text!("no-commands"))),
            false => Box::pin(shell(Login { name, key, lang, connection })).await,
        };
        if let Err(refusal) = outcome {
            Message::Error(refusal).render(Style { lang, format: Format::Text, color: false }, &mut complaint);
        }
        let _ = timeout(EXIT_TIMEOUT, exit(&channel, &complaint)).await;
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
