//! How the two ends prove to each other that they know the secret.

use std::time::Duration;

use liget_engine::{ErrorCode, Format, Lang, Message, Render, Style, text};
use snow::Builder;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;

use super::{LINGER, LinkError, LinkKey, SecureLink, read_frame, seal, write_frame};

/// With `psk0` the server says nothing that depends on the secret until the client has shown that it knows it.
const PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// The banner's first line, and the Noise prologue.
const PROTOCOL: &[u8] = b"liget-noise/1\r\n";
const MAX_BANNER: usize = 1024;
/// An ephemeral key and a tag.
const OPENING_BYTES: usize = 48;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);

impl<S: AsyncRead + AsyncWrite + Unpin> SecureLink<S> {
    /// The client's side.
    pub async fn connect(mut stream: S, key: &LinkKey) -> Result<Self, LinkError> {
        with_timeout(async {
            skip_banner(&mut stream).await?;
            let mut noise = builder(key)?.build_initiator()?;
            let mut opening = [0; OPENING_BYTES];
            noise.write_message(&[], &mut opening)?;
            write_frame(&mut stream, &opening).await?;
            noise.read_message(&read_frame(&mut stream).await?, &mut []).map_err(|_| LinkError::WrongSecret)?;
            Self { stream, cipher: noise.into_stateless_transport_mode()? }.confirm().await
        })
        .await
    }

    /// The server's side. `lang` is for those who come without a secret.
    pub(in crate::netadmin) async fn accept(mut stream: S, key: &LinkKey, lang: Lang) -> Result<Self, LinkError> {
        with_timeout(async {
            stream.write_all(&banner(lang)).await?;
            if usize::from(stream.read_u16().await?) != OPENING_BYTES {
                hang_up(stream).await;
                return Err(LinkError::NotSecured);
            }
            let mut noise = builder(key)?.build_responder()?;
            let mut opening = [0; OPENING_BYTES];
            stream.read_exact(&mut opening).await?;
            if noise.read_message(&opening, &mut []).is_err() {
                write_frame(&mut stream, &[]).await?;
                return Err(LinkError::WrongSecret);
            }
            noise.write_message(&[], &mut opening)?;
            write_frame(&mut stream, &opening).await?;
            Self { stream, cipher: noise.into_stateless_transport_mode()? }.confirm().await
        })
        .await
    }

    /// Guards against replay: a recorded first message can be resent, but not one under this connection's keys.
    async fn confirm(mut self) -> Result<Self, LinkError> {
        write_frame(&mut self.stream, &seal(&self.cipher, 0, &[])?).await?;
        self.cipher.read_message(0, &read_frame(&mut self.stream).await?, &mut [])?;
        Ok(self)
    }
}

async fn with_timeout<T>(handshake: impl Future<Output = Result<T, LinkError>>) -> Result<T, LinkError> {
    timeout(HANDSHAKE_TIMEOUT, handshake).await.unwrap_or(Err(LinkError::TimedOut))
}

fn builder(key: &LinkKey) -> Result<Builder<'_>, snow::Error> {
    Builder::new(PATTERN.parse()?).prologue(PROTOCOL)?.psk(0, &key.0)
}

/// Telnet says nothing first, so everyone is sent the refusal that it needs, and our client skips it.
fn banner(lang: Lang) -> Vec<u8> {
    let refusal = Message::Error(ErrorCode::Forbidden.because(text!("needs-secret")));
    let mut lines = String::new();
    for lang in Lang::ALL.into_iter().filter(|shown| [lang, Lang::En].contains(shown)) {
        refusal.render(Style { lang, format: Format::Text, color: false }, &mut lines);
    }
    [PROTOCOL, lines.replace('\n', "\r\n").as_bytes(), b"\r\n"].concat()
}

/// Byte by byte, so that nothing beyond it is read.
async fn skip_banner(stream: &mut (impl AsyncRead + Unpin)) -> Result<(), LinkError> {
    let mut banner = Vec::new();
    while !banner.ends_with(b"\r\n\r\n") {
        banner.push(stream.read_u8().await?);
        if banner.len() > MAX_BANNER || banner.iter().zip(PROTOCOL).any(|(read, expected)| read != expected) {
            return Err(LinkError::NotSecured);
        }
    }
    Ok(())
}

/// Closing with unread input would reset the connection, which can destroy the banner before it is read.
async fn hang_up(mut stream: impl AsyncRead + AsyncWrite + Unpin) {
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
