//! liget's JSON protocol.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::next_number;
use crate::link::Link;

/// The rest of the browser client's `hello`.
pub const BROWSER_HELLO: &str = r#","lang":"hu","resume":false,"want":["scene","changes"],"color":false"#;

/// Returns the new guest's token.
pub async fn greet(link: &mut Link) -> Result<String> {
    greet_with(link, "").await
}

async fn greet_with(link: &mut Link, more: &str) -> Result<String> {
    link.send(&format!(r#"{{"type":"hello","protocol":1,"name":"Player {}"{more}}}"#, next_number())).await?;
    let welcome: Value = serde_json::from_str(&link.await_text(r#""type":"welcome""#).await?)?;
    Ok(welcome["token"].as_str().context("a welcome has no token")?.to_owned())
}

pub async fn say(link: &mut Link, text: &str) -> Result<()> {
    link.send(&format!(r#"{{"type":"line","text":"{text}"}}"#)).await
}

/// Says who this is, or with no token asks to be a new guest.
pub fn hello(token: Option<&str>) -> String {
    json!({"type": "hello", "protocol": 1, "token": token, "lang": "en"}).to_string()
}

/// Is answered by `pong` once all earlier lines have been.
pub async fn ping(link: &mut Link) -> Result<()> {
    link.send(r#"{"type":"ping"}"#).await
}

pub async fn next_message(link: &mut Link) -> Result<Value> {
    loop {
        // The greeting is text.
        if let Ok(message) = serde_json::from_slice(&link.receive().await?) {
            return Ok(message);
        }
    }
}

/// As a new guest.
pub async fn watch(link: &mut Link, code: &str) -> Result<()> {
    greet(link).await?;
    say(link, &format!("/watch {code}")).await?;
    await_state(link).await.map(drop)
}

/// Opens a table of Connect Four, and returns its code.
pub async fn open_table(link: &mut Link) -> Result<String> {
    say(link, "/new negyes").await?;
    Ok(await_state(link).await?["table"].as_str().context("a state has no table")?.to_owned())
}

pub async fn await_state(link: &mut Link) -> Result<Value> {
    Ok(serde_json::from_str(&link.await_text(r#""type":"state""#).await?)?)
}

pub async fn await_discs(link: &mut Link, discs: usize) -> Result<()> {
    link.await_text(&format!(r#""seq":{discs},"#)).await.map(drop)
}

pub(super) async fn take_seats(mut links: [Link; 2], more: &str) -> Result<([Link; 2], String)> {
    let [first, second] = &mut links;
    greet_with(first, more).await?;
    greet_with(second, more).await?;
    let code = open_table(first).await?;
    say(second, &format!("/join {code}")).await?;
    await_start(&mut links).await?;
    Ok((links, code))
}

pub(super) async fn rematch(links: &mut [Link; 2]) -> Result<()> {
    for link in links.iter_mut() {
        say(link, "again").await?;
    }
    links.reverse();
    await_start(links).await
}

pub async fn await_start(links: &mut [Link; 2]) -> Result<()> {
    for link in links {
        link.await_text(r#""phase":"playing""#).await?;
    }
    Ok(())
}
