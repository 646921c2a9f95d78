//! Numbers for the memberships, leases and holds that calls take.
//!
//! A call that fails or is cancelled may have taken something all the same. Its ticket is then abandoned, and the next
//! renewals give back whatever bears it.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;

use parking_lot::Mutex;

/// The call may still be on its way, so one renewal is not enough.
const RENEWALS: u32 = 20;
/// So many fail only when the membership does too, and that ends all that they took.
const MAX_ABANDONED: usize = 10_000;

/// The abandoned ones, each with the renewals that it has yet to be in.
#[derive(Default)]
pub struct Tickets(Mutex<VecDeque<(i64, u32)>>);

/// It is abandoned when it is dropped, unless it has been redeemed.
pub struct Ticket {
    pub number: i64,
    tickets: Option<Arc<Tickets>>,
}

/// It is positive.
pub fn random_id() -> io::Result<i64> {
    let bits = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
    Ok((bits >> 1).max(1).cast_signed())
}

impl Tickets {
    pub fn draw(self: &Arc<Self>) -> io::Result<Ticket> {
        Ok(self.resume(random_id()?))
    }

    pub fn resume(self: &Arc<Self>, number: i64) -> Ticket {
        Ticket { number, tickets: Some(Arc::clone(self)) }
    }

    /// As an SQL array.
    pub fn abandoned(&self) -> String {
        let numbers = Vec::from_iter(self.0.lock().iter().map(|(number, _)| number.to_string()));
        format!("'{{{}}}'", numbers.join(","))
    }

    pub fn note_renewal(&self) {
        self.0.lock().retain_mut(|(_, renewals)| {
            *renewals -= 1;
            *renewals > 0
        });
    }
}

impl Ticket {
    pub fn redeem(mut self) -> i64 {
        self.tickets = None;
        self.number
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some(tickets) = &self.tickets {
            let mut abandoned = tickets.0.lock();
            (abandoned.len() >= MAX_ABANDONED).then(|| abandoned.pop_front());
            abandoned.push_back((self.number, RENEWALS));
        }
    }
}
