//! The hall: who is known, which tables are open, and how finished games went.
//!
//! Its locks guard the lobby's business only. A move goes from its connection straight to its table.

mod address;
mod archive;
mod people;
mod tables;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use liget_engine::protocol::HallInfo;
use liget_engine::table::Policy;
use liget_games::chat::Chat;
use tokio_util::task::TaskTracker;

pub(crate) use people::Membership;

use crate::room::{BotPool, Door};
use crate::session::Session;
use crate::wire::StreamWire;
use crate::{Listener, Settings, http};

/// The ways into a hall. Each may be off.
pub struct HallListeners {
    pub http: Option<Listener>,
    pub telnet: Option<Listener>,
    /// Where others reach the HTTP listener, if a proxy or a name stands before it.
    pub public_url: Option<String>,
}

pub(crate) struct Hall {
    pub settings: Settings,
    pub info: HallInfo,
    /// Waited for at the end, so that everyone gets their goodbye.
    pub sessions: TaskTracker,
    pub chat: Door,
    http_address: Option<SocketAddr>,
    bots: Arc<BotPool>,
    people: Mutex<people::People>,
    tables: Mutex<tables::Tables>,
    archive: Mutex<archive::Archive>,
}

/// Runs until `settings.stop` is cancelled.
pub async fn serve_hall(listeners: HallListeners, settings: Settings) {
    let bots = BotPool::new();
    let chat = Chat::new(Chat::DEFAULT_ROOMS, false, Policy::Hall).expect("the default rooms are valid");
    let hall = Arc::new(Hall {
        chat: Door::open(Box::new(chat), (), &bots, &settings.stop),
        info: listeners.info(settings.lang),
        http_address: listeners.http.as_ref().map(Listener::address),
        sessions: TaskTracker::new(),
        bots,
        people: Mutex::default(),
        tables: Mutex::default(),
        archive: Mutex::default(),
        settings,
    });
    let web = async {
        if let Some(listener) = listeners.http {
            http::serve(listener, Arc::clone(&hall)).await;
        }
    };
    let telnet = async {
        while let Some(listener) = &listeners.telnet {
            let (stream, _) = listener.next().await;
            hall.sessions.spawn(Session::in_hall(StreamWire::new(stream), Arc::clone(&hall)));
        }
    };
    hall.settings.stop.run_until_cancelled(async { tokio::join!(web, telnet) }).await;
    hall.sessions.close();
    hall.sessions.wait().await;
}

/// A panic elsewhere must not close the lobby, and no update here can be left half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
