//! Carries out what an event asks for, one request after another, so that no table is opened twice.

use std::sync::{Arc, Weak};

use liget_engine::room::{PersonId, Post};
use liget_engine::table::{Fixture, Plan, Record};
use liget_engine::{Result, Table};
use liget_events::{News, Request, SwissRound};
use liget_net::CancellationToken;
use liget_runtime::{Mail, Observer, not_stored};
use liget_session::fresh_seed;
use liget_store::TABLE_KIND;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::task::spawn_blocking;

use crate::notifications::Notification;
use crate::{Hall, not_read};

pub(super) struct EventObserver {
    hall: Weak<Hall>,
    code: Arc<str>,
    /// It needs no bound of its own: most requests are done without a wait, and each other one follows a commit.
    requests: UnboundedSender<Post>,
    /// Its next owner asks for all of them again.
    is_abandoned: CancellationToken,
}

impl EventObserver {
    pub fn start(hall: &Arc<Hall>, code: Arc<str>, plan: Option<Plan>) -> Self {
        let (requests, mut queue) = unbounded_channel::<Post>();
        let (hall, is_abandoned) = (Arc::downgrade(hall), CancellationToken::new());
        let observer =
            Self { hall: hall.clone(), code: Arc::clone(&code), requests, is_abandoned: is_abandoned.clone() };
        tokio::spawn(is_abandoned.run_until_cancelled_owned(async move {
            while let Some((post, hall)) = queue.recv().await.zip(hall.upgrade()) {
                if async { hall.serve_event(&code, plan.as_ref(), post.read()?).await }.await.is_err() {
                    hall.tell_event(&code, &News::Failed);
                }
            }
        }));
        observer
    }
}

impl Observer for EventObserver {
    fn on_post(&mut self, post: Post) {
        // It fails only while the hall shuts down.
        let _ = self.requests.send(post);
    }

    fn on_close(&mut self, has_panicked: bool) {
        let Some(hall) = self.hall.upgrade() else { return };
        hall.unlist_own_event(&self.code);
        // Or each node in turn would bring it back.
        if !has_panicked {
            hall.end_lease(&self.code);
        }
    }

    fn on_abandon(&mut self) {
        self.is_abandoned.cancel();
        self.on_close(false);
    }
}

impl Hall {
    async fn serve_event(self: &Arc<Self>, event: &Arc<str>, plan: Option<&Plan>, request: Request) -> Result<()> {
        match (request, plan) {
            (Request::Play { fixture, is_new, call }, Some(plan)) => self.play(fixture, plan, is_new, &call).await?,
            (Request::Play { .. }, None) => {}
            (Request::Gather(people), _) => {
                people.iter().for_each(|who| self.people.lock().notify(*who, &Notification::Gather(Arc::clone(event))));
            }
            (Request::Stop(table), _) => self.post(&table, TABLE_KIND, Mail::Shut),
            (Request::Pair(round), _) => drop(tokio::spawn(Arc::clone(self).pair_round(Arc::clone(event), round))),
            (Request::Erase(tables), _) => self.erase(event, &tables).await?,
        }
        Ok(())
    }

    async fn play(self: &Arc<Self>, fixture: Fixture, plan: &Plan, is_new: bool, call: &[PersonId]) -> Result<()> {
        let (event, table) = (Arc::clone(&fixture.event), Arc::clone(&fixture.table));
        // A table leaves the directory only once its record is stored, so in this order a finished game is never missed.
        let is_running = !is_new && self.table(&table).await?.is_some();
        if !is_new && let Some(archived) = self.store.record(&table, None).await.map_err(not_read)? {
            let winners = Record::from_json(&archived.json)?.winners;
            self.tell_event(&event, &News::GameOver { table, winners });
            return Ok(());
        } else if is_running {
            self.post(&table, TABLE_KIND, Mail::Post(Post::new(&fixture)));
        } else {
            self.require_room_for_table()?;
            let open = |epoch| Ok(self.run_table(Table::for_fixture(fixture, plan.clone(), fresh_seed()), epoch));
            self.open_new((&table, TABLE_KIND), open).await?;
        }
        let seat = Notification::Seat { event, table };
        call.iter().for_each(|who| self.people.lock().notify(*who, &seat));
        Ok(())
    }

    async fn pair_round(self: Arc<Self>, event: Arc<str>, round: SwissRound) {
        let _turn = self.pairing_round.lock().await;
        match spawn_blocking(move || round.pair()).await {
            Ok(news) => self.tell_event(&event, &news),
            Err(error) => {
                tracing::error!(%error, "cannot pair a round");
                self.tell_event(&event, &News::Failed);
            }
        }
    }

    async fn erase(&self, event: &str, tables: &[Arc<str>]) -> Result<()> {
        for table in tables.iter().filter_map(|code| self.running(code)) {
            table.shut().await?;
        }
        self.store.erase(event, tables.iter().map(ToString::to_string).collect()).await.map_err(not_stored)?;
        self.rooms.send(event, Mail::Shut);
        Ok(())
    }
}
