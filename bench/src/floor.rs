//! The baseline: a server with no game in it, which answers each line with a 300-byte line to the sender's whole group.

use std::io;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};

/// The load generator's request: 30 bytes with its line ending.
pub const REQUEST: &str = r#"{"type":"line","text":"move"}"#;
const RESPONSE: [u8; 300] = {
    let mut line = [b'.'; 300];
    line[299] = b'\n';
    line
};

/// Connections form groups in the order that they come.
pub async fn serve(group_size: usize) -> Result<ExitCode> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("listening telnet {}", listener.local_addr()?);
    loop {
        let (mut readers, mut writers) = (Vec::new(), Vec::new());
        while writers.len() < group_size {
            let (stream, _) = listener.accept().await?;
            stream.set_nodelay(true)?;
            let (reader, writer) = stream.into_split();
            readers.push(reader);
            writers.push(writer);
        }
        let group: Arc<[_]> = writers.into();
        for reader in readers {
            tokio::spawn(answer(reader, Arc::clone(&group)));
        }
    }
}

async fn answer(mut reader: OwnedReadHalf, group: Arc<[OwnedWriteHalf]>) -> io::Result<()> {
    let mut buffer = [0; 512];
    while let count @ 1.. = reader.read(&mut buffer).await? {
        for _ in buffer[..count].iter().filter(|byte| **byte == b'\n') {
            for writer in group.iter() {
                writer.writable().await?;
                // Each client reads the response before its next request, so the send buffer always has room.
                writer.try_write(&RESPONSE)?;
            }
        }
    }
    Ok(())
}
