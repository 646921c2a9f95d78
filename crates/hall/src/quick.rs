//! Pairs strangers who ask for the same game with the same options.

use std::sync::Arc;

use liget_engine::room::{Blocks, PersonId};
use liget_engine::table::{Plan, StoredPlan};
use liget_engine::{Refusal, Result, text};
use liget_runtime::Mail;
use liget_store::TABLE_KIND;
use serde::{Deserialize, Serialize};

use crate::index::Offer;
use crate::notifications::Notification;
use crate::{Hall, Member};

/// Keeps a seat of a quick match for someone on their way to it, until it is dropped.
pub(crate) struct Pairing {
    pub code: Arc<str>,
    _reservation: Box<dyn Send + Sync>,
}

impl Pairing {
    pub fn new(code: Arc<str>, reservation: impl Send + Sync + 'static) -> Self {
        Self { code, _reservation: Box::new(reservation) }
    }
}

struct Reservation {
    hall: Arc<Hall>,
    who: PersonId,
    offer: Offer,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.hall.tables.lock().withdraw(&self.offer, self.who);
        // It stays open if they are still at it.
        self.offer.instead_of.iter().for_each(|own| self.hall.post(own, TABLE_KIND, Mail::Evict));
    }
}

/// One node decides all requests with the same key, so that no seat is promised twice.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PairingRequest {
    pub key: Arc<str>,
    who: PersonId,
    blocks: Blocks,
    wish: Wish,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wish {
    /// With what to open, if nobody waits.
    Seat(StoredPlan),
    /// In place of this table, where they wait alone.
    Partner(Arc<str>),
}

impl Hall {
    pub(crate) async fn pair_up(self: &Arc<Self>, mut plan: Plan, member: &Member) -> Result<Pairing> {
        if plan.private || plan.bots > 0 || plan.takes_any_number() || plan.wanted_list().is_some() {
            return Err(Refusal::syntax(text!("quick-is-for-strangers")));
        }
        let wish = Wish::Seat((&plan).into());
        let pairing = self.request_pairing(plan.make_quick_match(), member, wish).await?;
        let pairing = pairing.ok_or_else(crate::cluster::silent_node)?;
        self.require_seat_allowed_at(member.id, &pairing.code).map(|()| pairing)
    }

    /// For someone who waits alone at this table: a stranger's that waits for the same, if there still is one.
    pub(crate) async fn pair_again(self: &Arc<Self>, code: &Arc<str>, member: &Member) -> Option<Pairing> {
        let key = self.tables.lock().listing(code)?.quick_match.clone()?;
        self.request_pairing(key, member, Wish::Partner(Arc::clone(code))).await.ok()?
    }

    async fn request_pairing(self: &Arc<Self>, key: Arc<str>, member: &Member, wish: Wish) -> Result<Option<Pairing>> {
        let request = PairingRequest { key, who: member.id, blocks: member.notifications.voice().blocks, wish };
        self.peers.handovers_ended().await;
        if let Some(node) = self.matchmaker(&request.key)? {
            match self.ask_for_pairing(node, request.clone()).await {
                Err(_) if !self.peers.is_staying(node) => self.peers.handovers_ended().await,
                decision => return decision,
            }
        }
        match self.matchmaker(&request.key)? {
            Some(node) => self.ask_for_pairing(node, request).await,
            None => self.decide_pairing(request).await,
        }
    }

    pub(crate) async fn decide_pairing(self: &Arc<Self>, request: PairingRequest) -> Result<Option<Pairing>> {
        let PairingRequest { key, who, blocks, wish } = request;
        let offer = match wish {
            Wish::Seat(plan) => Some(self.find_or_open(&key, plan, who, &blocks).await?),
            Wish::Partner(code) => {
                let mut tables = self.tables.lock();
                let waiter = tables.with_partner_elsewhere(&code, &blocks);
                waiter.filter(|waiter| *waiter == who).and_then(|_| tables.take_offer(&key, who, &blocks))
            }
        };
        Ok(offer.map(|offer| Pairing::new(Arc::clone(&offer.code), Reservation { hall: Arc::clone(self), who, offer })))
    }

    async fn find_or_open(
        self: &Arc<Self>,
        key: &Arc<str>,
        plan: StoredPlan,
        who: PersonId,
        blocks: &Blocks,
    ) -> Result<Offer> {
        let _pairing = self.pairing.lock().await;
        if let Some(offer) = self.tables.lock().take_offer(key, who, blocks) {
            return Ok(offer);
        }
        let mut plan = plan.restore(liget_games::find)?;
        plan.make_quick_match();
        let code = Arc::clone(self.open_for_anyone(plan, who).await?.code());
        self.tables.lock().expect(&code, who);
        Ok(Offer { code, instead_of: None })
    }

    /// If someone waits alone at this table, while a stranger waits for the same at another.
    pub(crate) fn tell_of_partner(&self, code: &Arc<str>) {
        // Their connection knows their blocks, and looks again.
        let waiter = self.tables.lock().with_partner_elsewhere(code, &Blocks::default());
        waiter.inspect(|who| self.people.lock().notify_here(*who, &Notification::PartnerFound(Arc::clone(code))));
    }
}
