//! liget's JSON protocol.

use anyhow::{Context, Result};
use serde_json::Value;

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
    say(first, "/new negyes").await?;
    let code = await_state(first).await?["table"].as_str().context("a state has no table")?.to_owned();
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

async fn await_start(links: &mut [Link; 2]) -> Result<()> {
    for link in links {
        link.await_text(r#""phase":"playing""#).await?;
    }
    Ok(())
}
