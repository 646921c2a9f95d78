//! Listeners, limits and connections: bytes to lines, and back.
//!
//! A [`Connection`] is a byte stream and a [`Codec`]. One task owns it and reads it, and anyone who holds its
//! [`Sender`] can write to it without waiting.

mod codec;
mod connection;
mod limits;
mod listener;
mod proxies;
mod rate;
mod reachable;
mod telnet;
mod websocket;

pub use codec::{Codec, MAX_LINE, Received};
pub use connection::{Connection, Sender, Stream};
pub use limits::{ConnectionLimiter, Forwarded, Limits, Socket, origin_of};
pub use listener::Listener;
pub use proxies::AddressRange;
pub use rate::RateLimiter;
pub use reachable::reachable_addresses;
pub use telnet::{Encoding, TelnetCodec, is_http_request};
pub use tokio_util::sync::CancellationToken;
pub use websocket::WebSocketCodec;

use liget_engine::Lang;

liget_engine::messages!();

/// What every kind of server is told.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The language of those who do not ask for one.
    pub lang: Lang,
    /// Lines a second for one connection; 0 is unlimited.
    pub rate: u32,
    /// Stops the server, which tells everyone.
    pub stop: CancellationToken,
}
