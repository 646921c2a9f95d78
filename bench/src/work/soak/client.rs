//! One person or program that connects, plays a little, and disconnects badly. It holds one seat at most.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use liget_engine::{Chance, Seed};
use liget_games::GAMES;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use super::ledger::Ledger;
use super::ssh;
use crate::link::Link;
use crate::server::Server;
use crate::table::hall::{next_message, ping, say};

/// A visit takes seconds, unless the hall has stopped answering.
const VISIT_TIMEOUT: Duration = Duration::from_secs(90);
/// Our SSH client sends nothing more once too many replies are unread.
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const MISC_COMMANDS: [&str; 9] = ["/board", "/rules", "/say szia", "/undo", "/draw", "/who", "/tables", "nez", "eszak"];

#[derive(Clone, Copy)]
pub struct Ports {
    http: SocketAddr,
    telnet: SocketAddr,
    ssh: SocketAddr,
}

impl Ports {
    pub fn of(hall: &Server) -> Self {
        Self { http: hall.address("http"), telnet: hall.address("telnet"), ssh: hall.address("ssh") }
    }
}

pub struct Client {
    /// Whether it types into a terminal. It then cannot read states, and plays alone by guessing.
    is_person: bool,
    chance: Chance,
    ledger: Arc<Ledger>,
    token: Option<String>,
    /// The latest state received on this connection.
    state: Value,
    pub visits: u32,
}

impl Client {
    pub fn new(number: u64, seed: Seed, ledger: Arc<Ledger>) -> Self {
        let chance = Chance::new(seed.derive("client", number));
        Self { is_person: number.is_multiple_of(5), chance, ledger, token: None, state: Value::Null, visits: 0 }
    }

    pub async fn run_until(mut self, ports: Ports, end: Instant) -> Result<Self> {
        self.pause(2000).await;
        while Instant::now() < end {
            self.visits += 1;
            // A connection may break: the hall is killed, or closes it for sending garbage.
            let _ = timeout(VISIT_TIMEOUT, self.visit(ports)).await.context("the hall has stopped answering")?;
            self.pause(500).await;
        }
        Ok(self)
    }

    pub async fn leave_for_good(&mut self, ports: Ports) -> Result<()> {
        let mut link = Link::tcp(ports.telnet).await?;
        self.greet(&mut link).await?;
        self.leave(&mut link).await
    }

    async fn visit(&mut self, ports: Ports) -> Result<()> {
        let is_typing = self.is_person && self.token.is_some();
        let mut link = match self.chance.below(5) {
            0 => ssh::open(ports.ssh, is_typing).await?,
            1 | 2 if !is_typing => Link::websocket(ports.http, "/ws").await?,
            _ => Link::tcp(ports.telnet).await?,
        };
        let stay = Duration::from_millis(1000 + self.chance.below(5000) as u64);
        if is_typing {
            self.type_at_random(&mut link, stay).await?;
        } else {
            self.greet(&mut link).await?;
            if self.is_person {
                return Ok(());
            }
            self.choose_activity(&mut link).await?;
            timeout(stay, self.play(&mut link)).await.unwrap_or(Ok(()))?;
        }
        timeout(DISCONNECT_TIMEOUT, self.disconnect(link, is_typing)).await.unwrap_or(Ok(()))
    }

    async fn greet(&mut self, link: &mut Link) -> Result<()> {
        let want = if self.chance.percent(50) { &["legal", "view"][..] } else { &["legal", "scene", "text"] };
        let lang = if self.chance.percent(50) { "hu" } else { "en" };
        let hello = json!({"type": "hello", "protocol": 1, "token": self.token, "want": want, "lang": lang});
        self.state = Value::Null;
        link.send(&hello.to_string()).await?;
        self.catch_up(link).await
    }

    async fn leave(&mut self, link: &mut Link) -> Result<()> {
        self.state["table"].as_str().inspect(|table| self.ledger.note_leaving(table));
        say(link, "/leave").await?;
        self.catch_up(link).await?;
        self.state = Value::Null;
        Ok(())
    }

    async fn choose_activity(&mut self, link: &mut Link) -> Result<()> {
        if self.state["phase"] == "playing" && self.chance.percent(60) {
            return Ok(());
        }
        self.leave(link).await?;
        let command = match self.chance.below(10) {
            0 => "/chat".to_owned(),
            1 => "/labirintus".to_owned(),
            2 => {
                say(link, "/tables").await?;
                let list = self.read_until(link, "tables").await?;
                let table = list["tables"].as_array().and_then(|tables| self.chance.pick(tables));
                format!("/watch {}", table.and_then(|table| table["table"].as_str()).unwrap_or("NOWHERE"))
            }
            3..6 => format!("/quick {}", GAMES[self.chance.below(GAMES.len())].info().id),
            _ => self.table_with_bots(),
        };
        say(link, &command).await?;
        // Otherwise a busy hall might seat it only after its next visit has taken another seat.
        self.catch_up(link).await
    }

    fn table_with_bots(&mut self) -> String {
        let game = GAMES[self.chance.below(GAMES.len())].info();
        let players = game.seats[self.chance.below(game.seats.len().min(4))];
        let count = if game.seats.len() > 1 { format!(" --players {players}") } else { String::new() };
        let rules = if game.id == "kinevet" && players > 2 { " --rules full" } else { "" };
        format!("/new {}{count}{rules} --bots {} --level 1", game.id, players - 1)
    }

    async fn play(&mut self, link: &mut Link) -> Result<()> {
        loop {
            self.pause(300).await;
            let legal = self.state["legal"].as_array().and_then(|legal| self.chance.pick(legal)).cloned();
            let line = match legal {
                Some(line) => line,
                None if self.state["ask"].is_u64() => {
                    say(link, "/hint").await?;
                    self.read_until(link, "hint").await?["move"].take()
                }
                None if self.state["phase"] == "over" => "again".into(),
                None => MISC_COMMANDS[self.chance.below(MISC_COMMANDS.len())].into(),
            };
            link.send(&json!({"type": "line", "text": line, "ask": self.state["ask"]}).to_string()).await?;
            self.catch_up(link).await?;
        }
    }

    async fn type_at_random(&mut self, link: &mut Link, stay: Duration) -> Result<()> {
        let (table, token) = (self.table_with_bots(), self.token.as_deref().unwrap_or_default());
        link.send(&format!("/resume {token}\r\n/leave\r\n{table} --private\r")).await?;
        let end = Instant::now() + stay;
        while Instant::now() < end {
            let guess = (1 + self.chance.below(9)).to_string();
            let line =
                if self.chance.percent(20) { MISC_COMMANDS[self.chance.below(MISC_COMMANDS.len())] } else { &guess };
            link.send(&format!("{line}\r")).await?;
            while let Ok(line) = timeout(Duration::from_millis(200), link.receive()).await {
                line?;
            }
        }
        Ok(())
    }

    /// Resigns, sends rubbish, asks for much and reads none of it, or just vanishes.
    async fn disconnect(&mut self, mut link: Link, is_typing: bool) -> Result<()> {
        let line =
            |text: &str| if is_typing { text.to_owned() } else { json!({"type": "line", "text": text}).to_string() };
        match self.chance.below(10) {
            0..3 => link.send(&line("/resign")).await?,
            3 | 4 => {
                let length = 1 << self.chance.below(18);
                link.send_bytes((0..length).map(|_| self.chance.below(256) as u8).collect()).await?;
            }
            5 => {
                for _ in 0..100 {
                    link.send(&line("/rules")).await?;
                }
                self.pause(3000).await;
            }
            _ => return Ok(()),
        }
        self.pause(200).await;
        Ok(())
    }

    /// Reads the answers to all that has been sent.
    async fn catch_up(&mut self, link: &mut Link) -> Result<()> {
        ping(link).await?;
        self.read_until(link, "pong").await.map(drop)
    }

    async fn read_until(&mut self, link: &mut Link, kind: &str) -> Result<Value> {
        loop {
            let message = next_message(link).await?;
            match message["type"].as_str() {
                Some(found) if found == kind => return Ok(message),
                Some("welcome") => self.token = message["token"].as_str().map(str::to_owned),
                Some("state") => {
                    self.ledger.note_state(&message);
                    self.state = message;
                }
                _ => {}
            }
        }
    }

    async fn pause(&mut self, most_ms: usize) {
        sleep(Duration::from_millis(self.chance.below(most_ms) as u64)).await;
    }
}
