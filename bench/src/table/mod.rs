//! Two connections that play random Connect Four, game after game, on any of the servers.

mod boardgame;
mod colyseus;
pub mod hall;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use liget_engine::{Chance, Cx, Game, Seed};
use liget_games::Negyes;

use crate::floor::REQUEST;
use crate::link::Link;
use crate::server::Server;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contender {
    Floor,
    HallOverTcp,
    HallOverWebSocket,
    /// Over a WebSocket, asking for just what the page asks for.
    HallToBrowser,
    Colyseus,
    BoardgameIo,
}

impl Contender {
    pub fn name(self) -> &'static str {
        match self {
            Self::Floor => "the floor",
            Self::HallOverTcp => "liget over TCP",
            Self::HallOverWebSocket => "liget over WebSocket",
            Self::HallToBrowser => "liget to a browser",
            Self::Colyseus => "Colyseus",
            Self::BoardgameIo => "boardgame.io",
        }
    }

    pub fn start(self) -> Result<Server> {
        match self {
            Self::Floor => Server::floor(2),
            Self::HallOverTcp | Self::HallOverWebSocket | Self::HallToBrowser => Server::hall(),
            Self::Colyseus => Server::peer("colyseus.js"),
            Self::BoardgameIo => Server::peer("boardgame.js"),
        }
    }

    pub async fn open_tables(self, server: &Server, count: usize) -> Result<Vec<Table>> {
        // The floor pairs connections as they come. The others are quicker to fill several at a time.
        let at_once = if self == Self::Floor { 1 } else { 50 };
        stream::iter(0..count).map(|_| Table::open(self, server)).buffer_unordered(at_once).try_collect().await
    }
}

pub struct Table {
    contender: Contender,
    /// By seat.
    links: [Link; 2],
    /// What the server calls it.
    pub code: String,
    /// Our own copy of the game, to pick legal moves from, and to know when it ends.
    game: Negyes,
    pub discs: usize,
    chance: Chance,
}

fn next_number() -> u64 {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    COUNT.fetch_add(1, Relaxed)
}

impl Table {
    pub async fn open(contender: Contender, server: &Server) -> Result<Self> {
        let tcp = || Link::tcp(server.address("telnet"));
        let websocket = || Link::websocket(server.address("http"), "/ws");
        let (links, code) = match contender {
            Contender::Floor => ([tcp().await?, tcp().await?], String::new()),
            Contender::HallOverTcp => hall::take_seats([tcp().await?, tcp().await?], "").await?,
            Contender::HallOverWebSocket => hall::take_seats([websocket().await?, websocket().await?], "").await?,
            Contender::HallToBrowser => {
                hall::take_seats([websocket().await?, websocket().await?], hall::BROWSER_HELLO).await?
            }
            Contender::Colyseus => colyseus::take_seats(server.address("http")).await?,
            Contender::BoardgameIo => boardgame::take_seats(server.address("http")).await?,
        };
        Ok(Self::new(contender, links, code))
    }

    /// Over TCP, with its players on these nodes. It lives on the first.
    pub async fn across(nodes: [&Server; 2]) -> Result<Self> {
        let [first, second] = nodes.map(|node| Link::tcp(node.address("telnet")));
        let (links, code) = hall::take_seats([first.await?, second.await?], "").await?;
        Ok(Self::new(Contender::HallOverTcp, links, code))
    }

    fn new(contender: Contender, links: [Link; 2], code: String) -> Self {
        let mut chance = Chance::new(Seed::from_number(next_number()));
        Self { contender, links, code, game: Negyes::start(&(), &mut Cx::silent(&mut chance)), discs: 0, chance }
    }

    pub fn is_over(&self) -> bool {
        self.game.status().outcome().is_some()
    }

    /// Makes one move, in the next game if this one is over, and returns how long it took to reach the opponent.
    pub async fn play(&mut self) -> Result<Duration> {
        if self.is_over() {
            self.start_next_game().await?;
        }
        let seat = self.game.status().to_move().first().context("nobody is to move")?;
        let mv = self.game.random_move(seat, &mut self.chance).context("there is no move")?;
        self.game.play(seat, &mv, &mut Cx::silent(&mut self.chance));
        let (column, mover, sent) = (mv.to_string().parse::<u8>()?, &mut self.links[seat.index()], Instant::now());
        match self.contender {
            Contender::Floor => mover.send(REQUEST).await?,
            Contender::HallOverTcp | Contender::HallOverWebSocket | Contender::HallToBrowser => {
                hall::say(mover, &column.to_string()).await?
            }
            Contender::Colyseus => colyseus::drop_disc(mover, column - 1).await?,
            Contender::BoardgameIo => boardgame::drop_disc(mover, &self.code, self.discs, column - 1).await?,
        }
        self.discs += 1;
        self.await_move(1 - seat.index()).await?;
        let latency = sent.elapsed();
        self.await_move(seat.index()).await?;
        Ok(latency)
    }

    async fn await_move(&mut self, seat: usize) -> Result<()> {
        let link = &mut self.links[seat];
        match self.contender {
            Contender::Floor => link.receive().await.map(drop),
            Contender::HallOverTcp | Contender::HallOverWebSocket | Contender::HallToBrowser => {
                hall::await_discs(link, self.discs).await
            }
            Contender::Colyseus => colyseus::await_patch(link).await,
            Contender::BoardgameIo => boardgame::await_event(link, "update").await,
        }
    }

    async fn start_next_game(&mut self) -> Result<()> {
        match self.contender {
            Contender::Floor | Contender::Colyseus => {}
            Contender::HallOverTcp | Contender::HallOverWebSocket | Contender::HallToBrowser => {
                hall::rematch(&mut self.links).await?
            }
            Contender::BoardgameIo => self.code = boardgame::start_match(&mut self.links).await?,
        }
        (self.game, self.discs) = (Negyes::start(&(), &mut Cx::silent(&mut self.chance)), 0);
        Ok(())
    }
}
