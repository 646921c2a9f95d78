//! liget's JSON protocol, with its default fields.

use anyhow::{Context, Result};
use serde_json::Value;

use super::next_number;
use crate::link::Link;

/// Returns the new guest's token.
pub async fn greet(link: &mut Link) -> Result<String> {
    link.send(&format!(r#"{{"type":"hello","protocol":1,"name":"Player {}"}}"#, next_number())).await?;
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

pub(super) async fn sit_down(mut links: [Link; 2]) -> Result<([Link; 2], String)> {
    let [first, second] = &mut links;
    greet(first).await?;
    greet(second).await?;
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
