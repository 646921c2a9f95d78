//! As much of Colyseus's protocol as a game needs. Each frame starts with its kind.

use std::net::SocketAddr;

use anyhow::{Context, Result};

use crate::link::{Link, post};

const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
const ROOM_STATE: u8 = 14;
const ROOM_STATE_PATCH: u8 = 15;

pub async fn take_seats(address: SocketAddr) -> Result<([Link; 2], String)> {
    let (first, code) = join(address, "create/table").await?;
    let (second, _) = join(address, &format!("joinById/{code}")).await?;
    Ok(([first, second], code))
}

async fn join(address: SocketAddr, request: &str) -> Result<(Link, String)> {
    let seat = post(address, &format!("/matchmake/{request}")).await?;
    let field = |path| seat.pointer(path).and_then(|value| value.as_str()).with_context(|| format!("no seat: {seat}"));
    let (process, room, session) = (field("/room/processId")?, field("/room/roomId")?, field("/sessionId")?);
    let mut link = Link::websocket(address, &format!("/{process}/{room}?sessionId={session}")).await?;
    await_kind(&mut link, JOIN_ROOM).await?;
    link.send_bytes(vec![JOIN_ROOM]).await?;
    await_kind(&mut link, ROOM_STATE).await?;
    Ok((link, room.to_owned()))
}

pub async fn drop_disc(link: &mut Link, column: u8) -> Result<()> {
    // In MessagePack, 0xA4 starts a string of four bytes, and a small number is itself.
    link.send_bytes([&[ROOM_DATA, 0xA4][..], b"move", &[column]].concat()).await
}

pub async fn await_patch(link: &mut Link) -> Result<()> {
    await_kind(link, ROOM_STATE_PATCH).await
}

async fn await_kind(link: &mut Link, kind: u8) -> Result<()> {
    while link.receive().await?.first() != Some(&kind) {}
    Ok(())
}
