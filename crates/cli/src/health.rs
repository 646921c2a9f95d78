//! `liget health`, for an image that has no curl.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_REPLY_BYTES: u64 = 8 << 10;

/// Ask a running hall whether it is well; exit with 1 if not
#[derive(Args)]
#[command(after_help = "Example:\n  liget health 127.0.0.1:8000")]
pub struct Health {
    /// The hall's address and its port for plain HTTP
    #[arg(default_value = "127.0.0.1:8080")]
    address: SocketAddr,
}

impl Health {
    pub async fn run(self) -> Result<()> {
        let Self { address } = self;
        let reply = timeout(TIMEOUT, ask(address)).await.unwrap_or_else(|elapsed| Err(elapsed.into()));
        let reply = reply.with_context(|| format!("no hall answers at {address}"))?;
        let (head, body) = reply.split_once("\r\n\r\n").unwrap_or_default();
        match (head.split(' ').nth(1), body.trim()) {
            (Some("200"), "ok") => println!("ok"),
            (Some("503"), cause) => bail!("the hall is not well: {cause}"),
            _ => bail!("what answers at {address} is not a hall's port for plain HTTP"),
        }
        Ok(())
    }
}

async fn ask(address: SocketAddr) -> Result<String> {
    let (mut stream, mut reply) = (TcpStream::connect(address).await?, Vec::new());
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").await?;
    stream.take(MAX_REPLY_BYTES).read_to_end(&mut reply).await?;
    Ok(String::from_utf8_lossy(&reply).into_owned())
}
