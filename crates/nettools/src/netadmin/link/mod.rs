//! The secured link: Noise with a pre-shared key.
//!
//! The server opens with a banner that ends in a blank line. All that follows is in frames: two bytes of length, then
//! a Noise message.

mod handshake;
#[cfg(test)]
mod tests;

use std::io;
use std::pin::pin;
use std::time::Duration;

use liget_engine::harmless;
use sha2::{Digest, Sha256};
use snow::StatelessTransportState;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream};
use tokio::time::timeout;

const MIN_SECRET_CHARS: usize = 16;
const MAX_PAYLOAD: usize = 16 << 10;
const TAG_BYTES: usize = 16;
/// How long our last words get to reach the other end.
const LINGER: Duration = Duration::from_secs(1);

pub struct LinkKey([u8; 32]);

#[derive(Debug, thiserror::Error)]
#[error("the secret must have at least {MIN_SECRET_CHARS} characters; `openssl rand -hex 32` prints a good one")]
pub struct ShortSecret;

impl LinkKey {
    /// From the first line of `text` that is not blank.
    pub fn new(text: &str) -> Result<Self, ShortSecret> {
        let secret = harmless(text.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default());
        (secret.chars().count() >= MIN_SECRET_CHARS).then(|| Self(Sha256::digest(secret).into())).ok_or(ShortSecret)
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
                relayed?;
                Ok(talk.await)
            }
        }
    }
}

/// Either direction counts its frames from 1, as the handshake ends with a frame 0.
async fn encrypt(
    cipher: &StatelessTransportState,
    mut plain: impl AsyncRead + Unpin,
    mut peer: impl AsyncWrite + Unpin,
) -> Result<(), snow::Error> {
    let mut payload = vec![0; MAX_PAYLOAD];
    for nonce in 1.. {
        let Ok(length @ 1..) = plain.read(&mut payload).await else { break };
        if write_frame(&mut peer, &seal(cipher, nonce, &payload[..length])?).await.is_err() {
            break;
        }
    }
    // This fails only if the other end has gone, which reading reports.
    let _ = peer.shutdown().await;
    Ok(())
}

async fn decrypt(
    cipher: &StatelessTransportState,
    mut peer: impl AsyncRead + Unpin,
    mut plain: impl AsyncWrite + Unpin,
) -> Result<(), snow::Error> {
    for nonce in 1.. {
        let Ok(frame) = read_frame(&mut peer).await else { break };
        let mut payload = vec![0; frame.len()];
        let length = cipher.read_message(nonce, &frame, &mut payload)?;
        if plain.write_all(&payload[..length]).await.is_err() {
            break;
        }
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
