//! Pairs strangers who ask for the same game with the same options.

use std::sync::Arc;

use liget_engine::room::PersonId;
use liget_engine::table::Plan;
use liget_engine::{Refusal, Result, text};
use liget_runtime::Mail;

use crate::index::Offer;
use crate::{Hall, Member};

/// Keeps a seat of a quick match for someone on their way to it, until it is dropped.
pub(crate) struct Pairing {
    hall: Arc<Hall>,
    who: PersonId,
    offer: Offer,
}

impl Pairing {
    pub fn code(&self) -> &str {
        &self.offer.code
    }
}

impl Drop for Pairing {
    fn drop(&mut self) {
        self.hall.tables.lock().withdraw(&self.offer, self.who);
        // It stays open if they are still at it.
        self.offer.instead_of.iter().for_each(|own| self.hall.rooms.send(own, Mail::Evict));
    }
}

impl Hall {
    pub(crate) async fn pair_up(self: &Arc<Self>, mut plan: Plan, member: &Member) -> Result<Pairing> {
        let (who, blocks) = (member.id, member.notifications.voice().blocks);
        if plan.private || plan.bots > 0 || plan.takes_any_number() || plan.wanted_list().is_some() {
            return Err(Refusal::syntax(text!("quick-is-for-strangers")));
        }
        let key = plan.make_quick_match();
        let _pairing = self.pairing.lock().await;
        let offer = self.tables.lock().take_offer(&key, who, &blocks);
        let offer = match offer {
            Some(offer) => offer,
            None => {
                let code = Arc::clone(self.open_for_anyone(plan, who).await?.code());
                self.tables.lock().expect(&code, who);
                Offer { code, instead_of: None }
            }
        };
        let pairing = Pairing { hall: Arc::clone(self), who, offer };
        self.require_seat_allowed_at(who, pairing.code()).map(|()| pairing)
    }

    /// For someone who waits alone at this table: a stranger's that waits for the same, if there still is one.
    pub(crate) fn pair_again(self: &Arc<Self>, code: &str, member: &Member) -> Option<Pairing> {
        let (who, blocks) = (member.id, member.notifications.voice().blocks);
        let mut tables = self.tables.lock();
        let key = tables.with_partner_elsewhere(code, &blocks).filter(|(_, waiter)| *waiter == who)?.0;
        tables.take_offer(&key, who, &blocks).map(|offer| Pairing { hall: Arc::clone(self), who, offer })
    }
}
