//! The secured link: Noise with a pre-shared key.
//!
//! The server opens with a banner that ends in a blank line. All that follows is in frames: two bytes of length, then
//! a Noise message. An empty message ends a direction; any other end is a truncation.

mod handshake;
#[cfg(test)]
mod tests;

use std::io;
use std::pin::pin;
use std::time::Duration;

use argon2::{Algorithm, Argon2, Params, Version};
use liget_engine::harmless;
use snow::StatelessTransportState;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream};
use tokio::time::timeout;

const MIN_SECRET_CHARS: usize = 16;
/// Fixed, as both ends need the key before they have exchanged anything.
const SALT: &[u8] = b"liget-noise/1";
const KDF_MEMORY_KIB: u32 = 19 << 10;
const KDF_PASSES: u32 = 2;
const MAX_PAYLOAD: usize = 16 << 10;
const TAG_BYTES: usize = 16;
/// How long the last output gets to reach the other end.
const LINGER: Duration = Duration::from_secs(1);

pub struct LinkKey([u8; 32]);

#[derive(Debug, thiserror::Error)]
#[error("the secret must have at least {MIN_SECRET_CHARS} characters; `openssl rand -hex 32` prints a good one")]
pub struct ShortSecret;

impl LinkKey {
    /// Stretches the secret, which makes each guess against a recorded handshake costly.
    pub fn new(secret: &str) -> Result<Self, ShortSecret> {
        let secret = harmless(secret);
        if secret.chars().count() < MIN_SECRET_CHARS {
            return Err(ShortSecret);
        }
        let mut key = [0; 32];
        Params::new(KDF_MEMORY_KIB, KDF_PASSES, 1, None)
            .map(|cost| Argon2::new(Algorithm::Argon2id, Version::V0x13, cost))
            .and_then(|argon| argon.hash_password_into(secret.as_bytes(), SALT, &mut key))
            .expect("the cost and the salt are valid");
        Ok(Self(key))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("wrong secret: the two ends do not have the same one")]
    WrongSecret,
    #[error("the other end does not use a secret; both need --secret-file, or neither")]
    NotSecured,
    #[error("the other end did not finish the handshake in time")]
    TimedOut,
    #[error("the connection ended during the handshake")]
    Cut(#[from] io::Error),
    #[error("the link was cut")]
    Unfinished,
    #[error("a message was damaged or forged on the way")]
    Forged(#[from] snow::Error),
}

/// A connection whose other end has proved that it knows the secret.
pub struct SecureLink<S> {
    stream: S,
    cipher: StatelessTransportState,
}

impl<S: AsyncRead + AsyncWrite + Unpin> SecureLink<S> {
    /// Runs `talk` on the plain side of the link.
    pub async fn carry<F: Future>(self, talk: impl FnOnce(DuplexStream) -> F) -> Result<F::Output, LinkError> {
        let (ours, theirs) = tokio::io::duplex(MAX_PAYLOAD);
        let ((from_peer, to_peer), (from_talk, to_talk)) = (tokio::io::split(self.stream), tokio::io::split(ours));
        let cipher = &self.cipher;
        let mut relay =
            pin!(async { tokio::try_join!(decrypt(cipher, from_peer, to_talk), encrypt(cipher, from_talk, to_peer)) });
        let mut talk = pin!(talk(theirs));
        tokio::select! {
            output = &mut talk => {
                let _ = timeout(LINGER, relay).await;
                Ok(output)
            }
            relayed = &mut relay => {
                // What came before a truncation is authenticated, and is still to be read.
                let output = talk.await;
                relayed.map(|_| output)
            }
        }
    }
}

/// Either direction counts its frames from 1, as the handshake ends with a frame 0.
async fn encrypt(
    cipher: &StatelessTransportState,
    mut plain: impl AsyncRead + Unpin,
    mut peer: impl AsyncWrite + Unpin,
) -> Result<(), LinkError> {
    let mut payload = vec![0; MAX_PAYLOAD];
    for nonce in 1.. {
        let Ok(length) = plain.read(&mut payload).await else { break };
        if write_frame(&mut peer, &seal(cipher, nonce, &payload[..length])?).await.is_err() || length == 0 {
            break;
        }
    }
    // This fails only if the other end has gone, which reading reports.
    let _ = peer.shutdown().await;
    Ok(())
}

/// Holds back partial lines, so that `route del default gw 10.0.0.1` cannot be truncated to `route del default`.
async fn decrypt(
    cipher: &StatelessTransportState,
    mut peer: impl AsyncRead + Unpin,
    mut plain: impl AsyncWrite + Unpin,
) -> Result<(), LinkError> {
    let mut held = Vec::new();
    for nonce in 1.. {
        let frame = read_frame(&mut peer).await.map_err(|_| LinkError::Unfinished)?;
        let mut payload = vec![0; frame.len()];
        let length = cipher.read_message(nonce, &frame, &mut payload)?;
        held.extend_from_slice(&payload[..length]);
        let whole_lines = held.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        // A line of this length is too long to be run, whole or not.
        let ready = if length == 0 || held.len() - whole_lines > MAX_PAYLOAD { held.len() } else { whole_lines };
        if plain.write_all(&held[..ready]).await.is_err() || length == 0 {
            break;
        }
        held.drain(..ready);
    }
    let _ = plain.shutdown().await;
    Ok(())
}

fn seal(cipher: &StatelessTransportState, nonce: u64, payload: &[u8]) -> Result<Vec<u8>, snow::Error> {
    let mut message = vec![0; payload.len() + TAG_BYTES];
    cipher.write_message(nonce, payload, &mut message)?;
    Ok(message)
}

async fn write_frame(stream: &mut (impl AsyncWrite + Unpin), message: &[u8]) -> io::Result<()> {
    let length = u16::try_from(message.len()).map_err(io::Error::other)?;
    stream.write_all(&[&length.to_be_bytes(), message].concat()).await
}

async fn read_frame(stream: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let mut message = vec![0; stream.read_u16().await?.into()];
    stream.read_exact(&mut message).await?;
    Ok(message)
}
