//! As much of boardgame.io's protocol as a game needs, in Socket.IO's frames.

use std::net::SocketAddr;

use anyhow::Result;
use serde_json::{Value, json};

use super::next_number;
use crate::link::Link;

const PING: &[u8] = b"2";
const PONG: &str = "3";
const CONNECT: &str = "40/table,";
const EVENT: &str = "42/table,";

pub async fn take_seats(address: SocketAddr) -> Result<([Link; 2], String)> {
    let mut links = [connect(address).await?, connect(address).await?];
    let code = start_match(&mut links).await?;
    Ok((links, code))
}

async fn connect(address: SocketAddr) -> Result<Link> {
    let mut link = Link::websocket(address, "/socket.io/?EIO=4&transport=websocket").await?;
    link.receive().await?;
    link.send(CONNECT).await?;
    link.await_text(CONNECT).await?;
    Ok(link)
}

/// The server makes a match when it is first asked for it.
pub async fn start_match(links: &mut [Link; 2]) -> Result<String> {
    let code = next_number().to_string();
    for (player, link) in links.iter_mut().enumerate() {
        emit(link, json!(["sync", code, player.to_string(), null, 2])).await?;
        await_event(link, "sync").await?;
    }
    Ok(code)
}

pub async fn drop_disc(link: &mut Link, code: &str, discs: usize, column: u8) -> Result<()> {
    let player = (discs % 2).to_string();
    let action = json!({ "type": "MAKE_MOVE", "payload": { "type": "drop", "args": [column], "playerID": player } });
    emit(link, json!(["update", action, discs, code, player])).await
}

async fn emit(link: &mut Link, event: Value) -> Result<()> {
    link.send(&format!("{EVENT}{event}")).await
}

pub async fn await_event(link: &mut Link, name: &str) -> Result<()> {
    let start = format!("{EVENT}[\"{name}\"");
    loop {
        match link.receive().await? {
            frame if frame == PING => link.send(PONG).await?,
            frame if frame.starts_with(start.as_bytes()) => return Ok(()),
            _ => {}
        }
    }
}
