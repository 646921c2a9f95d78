//! The hall: who is known, and which tables are open.
//!
//! Its locks guard the lobby's business only. A move goes from its connection straight to its table.

mod accounts;
mod address;
mod index;
mod pager;
mod passwords;
mod people;
mod places;
mod presence;
mod quick;
mod tables;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::{Arc, Mutex};

use liget_engine::{ErrorCode, Refusal, text};
use tokio_util::task::TaskTracker;

pub(crate) use accounts::Purpose;
pub(crate) use pager::Page;
pub(crate) use passwords::Password;
pub(crate) use people::Membership;
pub(crate) use places::Place;

use crate::limits::Porter;
use crate::observe::Transport;
use crate::room::BotPool;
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
    pub addresses: address::Addresses,
    pub porter: Porter,
    pub store: Store,
    /// What makes someone an operator. Without it, nobody can be one.
    pub admin_secret: Option<Secret>,
    /// Waited for at the end, so that everyone gets their goodbye.
    pub sessions: TaskTracker,
    places: places::Places,
    bots: Arc<BotPool>,
    people: Mutex<presence::Presence>,
    passwords: passwords::PasswordChecker,
    /// Held while a name changes or is registered, so that the store and `people` agree.
    naming: tokio::sync::Mutex<()>,
    pairing: tokio::sync::Mutex<()>,
    tables: Mutex<index::TableIndex>,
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
        let hall = Arc::new(Self {
            places: places::Places::default(),
            addresses: listeners.addresses(),
            porter: Porter::new(listeners.limits, settings.lang),
            sessions: TaskTracker::new(),
            bots: BotPool::new(),
            people: Mutex::default(),
            passwords: passwords::PasswordChecker::default(),
            naming: tokio::sync::Mutex::default(),
            pairing: tokio::sync::Mutex::default(),
            tables: Mutex::default(),
            fetching: tokio::sync::Mutex::default(),
            store,
            admin_secret,
            settings,
        });
        hall.place(Place::Labyrinth).await?;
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
    tracing::info!(max_connections = hall.porter.capacity(), url = hall.addresses.url_for_others(), "hall opened");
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
