//! One client's connection.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const READ_BUFFER: usize = 4 << 10;

/// Total bytes of the frames received on all links.
pub static FRAME_BYTES: AtomicUsize = AtomicUsize::new(0);

/// A message is a line or a frame.
pub enum Link {
    Lines(BufReader<Box<dyn Stream>>),
    Frames(Box<WebSocketStream<TcpStream>>),
}

pub trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<S: AsyncRead + AsyncWrite + Send + Unpin> Stream for S {}

pub async fn connect(address: SocketAddr) -> Result<TcpStream> {
    let stream = TcpStream::connect(address).await.with_context(|| format!("cannot connect to {address}"))?;
    stream.set_nodelay(true)?;
    // Otherwise closed connections would hold their ports for a minute, and a run would use them all up.
    stream.set_zero_linger()?;
    Ok(stream)
}

impl Link {
    pub async fn tcp(address: SocketAddr) -> Result<Self> {
        Ok(Self::over(connect(address).await?))
    }

    pub fn over(stream: impl Stream + 'static) -> Self {
        Self::Lines(BufReader::with_capacity(READ_BUFFER, Box::new(stream)))
    }

    pub async fn websocket(address: SocketAddr, path: &str) -> Result<Self> {
        let config = Some(WebSocketConfig::default().read_buffer_size(READ_BUFFER));
        let (socket, _) =
            client_async_with_config(format!("ws://{address}{path}"), connect(address).await?, config).await?;
        Ok(Self::Frames(Box::new(socket)))
    }

    pub async fn send(&mut self, text: &str) -> Result<()> {
        match self {
            Self::Lines(stream) => Ok(stream.write_all(format!("{text}\n").as_bytes()).await?),
            Self::Frames(socket) => Ok(socket.send(Message::text(text)).await?),
        }
    }

    pub async fn send_bytes(&mut self, bytes: Vec<u8>) -> Result<()> {
        match self {
            Self::Lines(stream) => Ok(stream.write_all(&bytes).await?),
            Self::Frames(socket) => Ok(socket.send(Message::binary(bytes)).await?),
        }
    }

    pub async fn receive(&mut self) -> Result<Vec<u8>> {
        match self {
            Self::Lines(stream) => {
                let mut line = Vec::new();
                ensure!(stream.read_until(b'\n', &mut line).await? > 0, "the server has closed the connection");
                Ok(line)
            }
            Self::Frames(socket) => {
                let payload = socket.next().await.context("the server has closed the socket")??.into_data();
                FRAME_BYTES.fetch_add(payload.len() + if payload.len() < 126 { 2 } else { 4 }, Relaxed);
                Ok(payload.into())
            }
        }
    }

    /// Skips messages up to the first that has this text in it. One of liget's errors is a failure.
    pub async fn await_text(&mut self, wanted: &str) -> Result<String> {
        loop {
            let text = String::from_utf8(self.receive().await?)?;
            ensure!(!text.starts_with(r#"{"type":"error""#), "the server said {text}");
            if text.contains(wanted) {
                return Ok(text);
            }
        }
    }
}

pub async fn get(address: SocketAddr, path: &str) -> Result<String> {
    request(address, &format!("GET {path}"), "").await
}

/// Posts an empty JSON object, and returns the one that comes back.
pub async fn post(address: SocketAddr, path: &str) -> Result<serde_json::Value> {
    Ok(serde_json::from_str(&request(address, &format!("POST {path}"), "{}").await?)?)
}

/// Returns the reply's body, whatever its status.
async fn request(address: SocketAddr, action: &str, body: &str) -> Result<String> {
    let (mut stream, mut reply) = (connect(address).await?, String::new());
    let headers = format!("Host: {address}\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{action} HTTP/1.0\r\n{headers}\r\n\r\n{body}").as_bytes()).await?;
    stream.read_to_string(&mut reply).await?;
    Ok(reply.split_once("\r\n\r\n").context("the reply has no body")?.1.to_owned())
}
