//! Packets between nodes, as core NATS messages. Each node has a subject of its own.

use std::io;
use std::str::FromStr;
use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, ServerAddr, Subscriber};
use bytes::{Buf, BufMut, Bytes, BytesMut};
use futures_util::StreamExt;
use liget_store::NodeId;
use percent_encoding::percent_decode_str;
use tokio::time::timeout;

use crate::stream::Packet;

const TIMEOUT: Duration = Duration::from_secs(3);
/// Well below the server's usual limit, so that a lost packet costs little.
const MAX_PACKET: usize = 128 << 10;
const HEADER_BYTES: usize = 3 * size_of::<u64>();
/// Further packets are dropped, and sent again.
const MAX_UNREAD: usize = 2048;

/// One server or several, with commas between them. It has no `Display`, as it may hold a password.
#[derive(Clone)]
pub struct NatsUrl(Vec<ServerAddr>);

impl FromStr for NatsUrl {
    type Err = &'static str;

    fn from_str(urls: &str) -> Result<Self, Self::Err> {
        let server = |url: &str| url.parse().ok().filter(|_| url.starts_with("nats://") || url.starts_with("tls://"));
        let servers: Option<_> = urls.split(',').map(str::trim).map(server).collect();
        servers.map(Self).ok_or("give an address such as nats://localhost:4222")
    }
}

impl NatsUrl {
    /// The client leaves it to us to pass on what the address says.
    fn credentials(&self) -> ConnectOptions {
        let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
        match self.0.iter().find_map(|server| Some((server.username()?, server.password()))) {
            Some((user, Some(password))) => ConnectOptions::with_user_and_password(decoded(user), decoded(password)),
            Some((token, None)) => ConnectOptions::with_token(decoded(token)),
            None => ConnectOptions::new(),
        }
    }
}

pub(crate) enum Message {
    Packet(Packet),
    /// The sender is no longer a member.
    Leave,
}

pub(crate) struct Bus {
    client: Client,
}

pub(crate) struct Inbox(Subscriber);

pub(crate) fn failure(cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("cannot reach NATS: {cause}"))
}

async fn in_time<T, E: std::fmt::Display>(call: impl Future<Output = Result<T, E>>) -> io::Result<T> {
    timeout(TIMEOUT, call).await.map_err(|_| failure("it does not answer"))?.map_err(failure)
}

fn subject(node: NodeId) -> String {
    format!("liget.{}", node.0)
}

impl Bus {
    pub async fn connect(url: &NatsUrl) -> io::Result<Self> {
        let options = url.credentials().name("liget").subscription_capacity(MAX_UNREAD).max_reconnects(1);
        Ok(Self { client: in_time(options.connection_timeout(TIMEOUT / 3).connect(&url.0)).await? })
    }

    pub async fn inbox(&self, node: NodeId) -> io::Result<Inbox> {
        in_time(self.client.subscribe(subject(node))).await.map(Inbox)
    }

    pub fn check(&self) -> io::Result<()> {
        (self.client.connection_state() == State::Connected)
            .then_some(())
            .ok_or_else(|| failure("the connection has ended"))
    }

    /// The most bytes of a stream that fit in one message.
    pub fn packet_size(&self) -> usize {
        self.client.max_payload().min(MAX_PACKET).saturating_sub(HEADER_BYTES).max(1)
    }

    pub async fn send(&self, from: NodeId, to: NodeId, message: Message) -> io::Result<()> {
        let mut payload = BytesMut::new();
        payload.put_i64(from.0);
        if let Message::Packet(Packet { received, offset, bytes }) = message {
            payload.reserve(HEADER_BYTES + bytes.len());
            payload.put_u64(received);
            payload.put_u64(offset);
            payload.put(bytes);
        }
        in_time(self.client.publish(subject(to), payload.freeze())).await
    }

    /// Waits until all has been written to the server's connection.
    pub async fn flush(&self) -> io::Result<()> {
        in_time(self.client.flush()).await
    }
}

impl Inbox {
    /// It loses nothing if it is cancelled.
    pub async fn next(&mut self) -> io::Result<(NodeId, Message)> {
        loop {
            let message = self.0.next().await.ok_or_else(|| failure("the connection has ended"))?;
            if let Some(read) = read(message.payload) {
                return Ok(read);
            }
        }
    }
}

fn read(mut bytes: Bytes) -> Option<(NodeId, Message)> {
    let from = NodeId(bytes.try_get_i64().ok()?);
    if bytes.is_empty() {
        return Some((from, Message::Leave));
    }
    let (received, offset) = (bytes.try_get_u64().ok()?, bytes.try_get_u64().ok()?);
    Some((from, Message::Packet(Packet { received, offset, bytes })))
}
