//! The hall: who is known, and which tables are open.
//!
//! Its locks guard the lobby's business only. A move goes from its connection straight to its table.

mod accounts;
mod address;
mod labyrinth;
mod pager;
mod people;
mod presence;
mod quick;
mod tables;

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use liget_engine::protocol::HallInfo;
use liget_engine::table::Policy;
use liget_engine::{ErrorCode, Refusal, text};
use liget_games::chat::Chat;
use tokio_util::task::TaskTracker;

pub(crate) use accounts::{Password, Purpose};
pub(crate) use pager::Page;
pub(crate) use people::Membership;

use crate::limits::Porter;
use crate::observe::Transport;
use crate::room::{BotPool, Door};
use crate::session::Session;
use crate::ssh::SshServer;
use crate::wire::StreamWire;
use crate::{Limits, Listener, Secret, Settings, Store, http};

/// The ways into a hall. Each may be off.
pub struct HallListeners {
    pub http: Option<Listener>,
    pub telnet: Option<Listener>,
    pub ssh: Option<Listener>,
    /// Where others reach the HTTP listener, if a proxy or a name stands before it.
    pub public_url: Option<String>,
    /// For all of them together.
    pub limits: Limits,
}

pub(crate) struct Hall {
    pub settings: Settings,
    pub info: HallInfo,
    pub porter: Porter,
    pub store: Store,
    /// What makes someone an operator. Without it, nobody can be one.
    pub admin_secret: Option<Secret>,
    /// Waited for at the end, so that everyone gets their goodbye.
    pub sessions: TaskTracker,
    pub chat: Door,
    pub labyrinth: Door,
    http_address: Option<SocketAddr>,
    bots: Arc<BotPool>,
    people: Mutex<presence::Presence>,
    doorkeeper: accounts::Doorkeeper,
    offers: tokio::sync::Mutex<quick::Offers>,
    tables: Mutex<tables::Tables>,
    fetching: tokio::sync::Mutex<()>,
}

impl Hall {
    /// With all that is stored brought back.
    pub(crate) async fn open(
        listeners: &HallListeners,
        store: Store,
        settings: Settings,
        admin_secret: Option<Secret>,
    ) -> io::Result<Arc<Self>> {
        let bots = BotPool::new();
        let chat = Chat::new(Chat::DEFAULT_ROOMS, false, Policy::Hall).expect("the default rooms are valid");
        let labyrinth = Box::new(labyrinth::restore(&store).await?);
        let hall = Arc::new_cyclic(|hall| Self {
            chat: Door::open(Box::new(chat), (), &bots, &settings.stop),
            labyrinth: Door::open(labyrinth, labyrinth::LabyrinthKeeper(hall.clone()), &bots, &settings.stop),
            info: listeners.info(settings.lang),
            porter: Porter::new(listeners.limits, settings.lang),
            http_address: listeners.http.as_ref().map(Listener::address),
            sessions: TaskTracker::new(),
            bots,
            people: Mutex::default(),
            doorkeeper: accounts::Doorkeeper::default(),
            offers: tokio::sync::Mutex::default(),
            tables: Mutex::default(),
            fetching: tokio::sync::Mutex::default(),
            store,
            admin_secret,
            settings,
        });
        hall.restore_tables().await?;
        Ok(hall)
    }
}

/// Brings back what is stored, calls `ready`, and runs until `settings.stop` is cancelled.
pub async fn serve_hall(
    listeners: HallListeners,
    store: Store,
    settings: Settings,
    admin_secret: Option<Secret>,
    ready: impl FnOnce(&HallListeners),
) -> io::Result<()> {
    let hall = Hall::open(&listeners, store, settings, admin_secret).await?;
    let ssh_server = SshServer::new(&hall).await?;
    ready(&listeners);
    tracing::info!(max_connections = hall.porter.capacity(), url = hall.info.url, "hall opened");
    let ssh = async {
        if let Some(listener) = listeners.ssh {
            ssh_server.serve(listener).await;
        }
    };
    let web = async {
        if let Some(listener) = listeners.http {
            http::serve(listener, Arc::clone(&hall)).await;
        }
    };
    let telnet = async {
        while let Some(listener) = &listeners.telnet {
            let stream = hall.porter.next(listener, Transport::Telnet).await;
            hall.sessions.spawn(Session::in_hall(StreamWire::new(stream), Arc::clone(&hall)));
        }
    };
    hall.settings.stop.run_until_cancelled(async { tokio::join!(web, telnet, ssh) }).await;
    hall.sessions.close();
    hall.sessions.wait().await;
    tracing::info!("hall closed");
    Ok(())
}

pub(crate) fn unreadable(error: io::Error) -> Refusal {
    tracing::error!(%error, "cannot read the database");
    ErrorCode::Busy.because(text!("not-read", cause = error.to_string()))
}

pub(crate) fn unwritable(error: io::Error) -> Refusal {
    tracing::error!(%error, "cannot store a change");
    ErrorCode::NotStored.because(text!("not-stored", cause = error.to_string()))
}
