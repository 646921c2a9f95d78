//! Pairs strangers who ask for the same game with the same options.

use std::sync::Arc;

use liget_engine::room::PersonId;
use liget_engine::table::Plan;
use liget_engine::{Refusal, Ruling, text};

use super::Hall;
use crate::lock;

impl Hall {
    /// The code of the table that the person should sit down at.
    pub(crate) async fn pair_up(self: &Arc<Self>, mut plan: Plan, who: PersonId) -> Ruling<String> {
        if plan.private || plan.bots > 0 {
            return Err(Refusal::syntax(text!("quick-is-for-strangers")));
        }
        let wish = plan.make_quick_match();
        let _pairing = self.pairing.lock().await;
        let offer = lock(&self.tables).offer(&wish, who);
        let code = match offer {
            Some(code) => code.to_string(),
            None => self.open_table(plan, who).await?,
        };
        self.require_seat_allowed(who, &code)?;
        lock(&self.tables).expect(&code, who);
        Ok(code)
    }
}
