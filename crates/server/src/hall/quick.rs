//! Pairs strangers who ask for the same game with the same options.

use std::collections::HashMap;
use std::sync::Arc;

use liget_engine::room::PersonId;
use liget_engine::table::Plan;
use liget_engine::{Refusal, Ruling, text};

use super::Hall;

/// A walk over all offers now and then keeps those that nobody asks for again from piling up.
const SWEEP_FROM: usize = 256;

/// By game and options.
#[derive(Default)]
pub(super) struct Offers(HashMap<(&'static str, Vec<String>), Offer>);

struct Offer {
    code: String,
    /// Counted here, not at the table, so that a whole class can ask at once.
    sent_there: Vec<PersonId>,
}

impl Hall {
    /// The code of the table that the person should sit down at.
    pub(crate) async fn pair_up(self: &Arc<Self>, plan: Plan, who: PersonId) -> Ruling<String> {
        if plan.private || plan.bots > 0 {
            return Err(Refusal::syntax(text!("quick-is-for-strangers")));
        }
        let (wish, seats) = ((plan.game.info().id, plan.to_words()), plan.options.players());
        let offers = &mut self.offers.lock().await.0;
        if offers.len() >= SWEEP_FROM && offers.len().is_power_of_two() {
            offers.retain(|_, offer| self.is_inviting(&offer.code, who));
        }
        let mut offer = match offers.remove(&wish).filter(|offer| self.is_inviting(&offer.code, who)) {
            Some(offer) => offer,
            None => Offer { code: self.open_table(plan, who).await?, sent_there: Vec::new() },
        };
        if !offer.sent_there.contains(&who) {
            offer.sent_there.push(who);
        }
        let code = offer.code.clone();
        if offer.sent_there.len() < seats {
            offers.insert(wish, offer);
        }
        Ok(code)
    }
}
