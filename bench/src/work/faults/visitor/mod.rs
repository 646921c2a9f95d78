//! A player or a spectator, who goes to another node when theirs is gone or sick.
//!
//! Nobody leaves a healthy node or asks it for the board, so a table that the hall does not bring back stays stuck.

mod connection;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use liget_engine::Chance;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use super::World;
use super::ledger::{Answer, Attempt, moves_made};
use super::plan::{between, one_of};
use super::pulse::Pulse;
use crate::link::Link;
use crate::records::GameKey;
use crate::table::hall;

const TIME_TO_LEAVE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum Goal<'a> {
    /// Get a table by this command.
    Open(&'a str),
    /// See this many games end there.
    Follow { table: &'a str, games: u64 },
}

pub struct Visitor {
    world: Rc<World>,
    /// Which of its party's players it is. None for a spectator.
    player: Option<(usize, Rc<RefCell<Pulse>>)>,
    chance: Chance,
    token: Option<String>,
    pub node: Option<usize>,
    link: Option<Link>,
    /// The latest on this connection.
    state: Value,
    /// The sum of the clocks when the latest move was shown.
    time_left: Option<u64>,
}

impl Visitor {
    pub fn new(world: Rc<World>, player: Option<(usize, Rc<RefCell<Pulse>>)>, chance: Chance) -> Self {
        Self { world, player, chance, token: None, node: None, link: None, state: Value::Null, time_left: None }
    }

    pub fn table(&self) -> String {
        self.state["table"].as_str().unwrap_or_default().to_owned()
    }

    pub fn hang_up(&mut self) {
        (self.link, self.state, self.time_left) = (None, Value::Null, None);
    }

    /// If it fails, the table closes by itself later.
    pub async fn leave(&mut self) {
        let _ = timeout(TIME_TO_LEAVE, self.say("/leave")).await;
    }

    pub async fn pursue(&mut self, goal: Goal<'_>) {
        let world = Rc::clone(&self.world);
        loop {
            let kept = self.node.filter(|_| self.link.is_some());
            let node = kept.unwrap_or_else(|| world.balancer.pick(self.node, &mut self.chance));
            self.node = Some(node);
            if let Some((index, pulse)) = &self.player {
                pulse.borrow_mut().nodes[*index] = Some(node);
            }
            // Some stay through a long fault, to see what their node shows when it comes back.
            let patience = between(1000, 10_000, &mut self.chance);
            let outcome = tokio::select! {
                outcome = self.visit(node, goal) => outcome,
                () = world.balancer.lose_patience(node, patience) => Err(anyhow!("the node is not well")),
            };
            let Err(error) = outcome else { return };
            self.write(format_args!("hangs up: {error:#}"));
            self.hang_up();
            sleep(between(10, 100, &mut self.chance)).await;
        }
    }

    async fn visit(&mut self, node: usize, goal: Goal<'_>) -> Result<()> {
        if self.link.is_none() {
            self.link = Some(Link::tcp(self.world.balancer.ports(node)?.telnet).await?);
            let refusal = self.exchange(&hall::hello(self.token.as_deref())).await?;
            ensure!(refusal.is_none(), "its hello was refused");
        }
        loop {
            let refusal = match goal {
                Goal::Open(_) if !self.state.is_null() => return Ok(()),
                Goal::Open(command) => self.say(command).await?,
                Goal::Follow { table, .. } if self.state["table"] != table => {
                    self.say(&format!("{} {table}", if self.player.is_some() { "/join" } else { "/watch" })).await?
                }
                Goal::Follow { games, .. } if self.has_seen_the_end(games) => return Ok(()),
                Goal::Follow { .. } if self.state["ask"].is_u64() => self.make_move().await?,
                Goal::Follow { .. } if self.owes_a_rematch() => self.say("again").await?,
                Goal::Follow { .. } => self.read().await.map(|_| None)?,
            };
            if refusal.is_some() {
                sleep(between(50, 150, &mut self.chance)).await;
            }
        }
    }

    /// A visitor who was away may have missed a game, so they are counted by the wins. A draw is the last one.
    fn has_seen_the_end(&self, games: u64) -> bool {
        let wins = self.state["players"].as_array().into_iter().flatten().filter_map(|player| player["wins"].as_u64());
        self.state["phase"] == "over" && (wins.sum::<u64>() >= games || self.state["result"]["winners"] == json!([]))
    }

    fn owes_a_rematch(&self) -> bool {
        let me = self.state["seat"].as_u64().map(|seat| &self.state["players"][seat as usize - 1]);
        self.state["phase"] == "over" && me.is_some_and(|me| me["rematch"] == false)
    }

    async fn make_move(&mut self) -> Result<Option<String>> {
        sleep(between(20, 200, &mut self.chance)).await;
        let (game, place) = (GameKey::of(&self.state).context("an ask has no game")?, moves_made(&self.state));
        let (column, index) = self.note_attempt(&game, place)?;
        let sent = Instant::now();
        let refusal =
            self.exchange(&json!({"type": "line", "text": column, "ask": self.state["ask"]}).to_string()).await?;
        self.world.ledger.borrow_mut().of(&game).attempts[index].answer = match refusal.as_deref() {
            None => Answer::Accepted,
            Some("busy") => Answer::InDoubt,
            Some(code) => Answer::Refused(code.to_owned()),
        };
        if let (None, Some((_, pulse))) = (&refusal, &self.player) {
            pulse.borrow_mut().note_move(sent);
        }
        Ok(refusal)
    }

    /// Picks a column that was tried here least, so that the record tells which attempt has counted.
    fn note_attempt(&mut self, game: &GameKey, place: usize) -> Result<(String, usize)> {
        let mut ledger = self.world.ledger.borrow_mut();
        let attempts = &mut ledger.of(game).attempts;
        let tries = |column: &str| attempts.iter().filter(|it| it.place == place && it.column == column).count();
        let legal = self.state["legal"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let fewest = legal.clone().map(tries).min().context("an ask has no legal move")?;
        let column = one_of(&Vec::from_iter(legal.filter(|it| tries(it) == fewest)), &mut self.chance).to_owned();
        attempts.push(Attempt { place, column: column.clone(), answer: Answer::InDoubt });
        Ok((column, attempts.len() - 1))
    }
}
