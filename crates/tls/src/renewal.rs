//! When to order a certificate, and when to try again.

use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use instant_acme::Account;
use rustls::pki_types::UnixTime;
use tokio::time::{sleep, timeout};

use crate::Domain;
use crate::authority::Unreachable;
use crate::certificate::Certificate;

const ORDER_TIMEOUT: Duration = Duration::from_secs(300);
/// Also how often the date is looked at, as a timer stands still while the machine sleeps.
const MAX_PAUSE: Duration = Duration::from_hours(1);
/// Let's Encrypt gives five certificates a week for one name.
const PAUSE_FOR_WRONG_CLOCK: Duration = Duration::from_hours(48);

impl Domain {
    /// Runs for ever. Whatever fails, the certificate that there is stays in use.
    pub async fn keep_certificate_fresh(&self) {
        let mut pauses = Pauses::FIRST;
        loop {
            let now = UnixTime::now();
            let held = self.resolver.certificate.read().as_ref().map(|it| (it.due_in(now), it.validity.not_after));
            liget_observe::certificate_lasts_until(held.map_or(0, |(_, until)| until.timestamp()));
            if let Some((wait, _)) = held.filter(|(wait, _)| !wait.is_zero()) {
                sleep(wait.min(MAX_PAUSE)).await;
                continue;
            }
            // Once an order is placed, even a lost reply may have spent one of the CA's few certificates a week.
            let (pause, error) = match timeout(ORDER_TIMEOUT, self.account()).await.map_err(Error::from).flatten() {
                Err(error) => (pauses.next(Unreachable::is_cause_of(&error)), error),
                Ok(account) => match self.renew(&account).await {
                    Err(error) => (pauses.next(false), error),
                    Ok(due_in) if due_in.is_zero() => (
                        PAUSE_FOR_WRONG_CLOCK,
                        anyhow!("the new certificate is due already; check this machine's clock"),
                    ),
                    Ok(_) => {
                        pauses = Pauses::FIRST;
                        continue;
                    }
                },
            };
            let cause = format!("{error:#}");
            tracing::warn!(domain = self.name, cause, retry_seconds = pause.as_secs(), "no certificate was obtained");
            sleep(pause).await;
        }
    }

    /// Returns how soon the new certificate is due.
    async fn renew(&self, account: &Account) -> Result<Duration> {
        let outcome = timeout(ORDER_TIMEOUT, self.order(account)).await;
        self.resolver.end_challenge();
        let pem = outcome.context("the CA has not finished the order in time")??;
        let certificate = Certificate::from_pem(pem.as_bytes()).context("the CA's certificate cannot be used")?;
        if let Err(error) = self.folder.keep_certificate(&self.name, &pem) {
            tracing::error!(cause = format!("{error:#}"), "the certificate will be lost in a restart");
        }
        let (due_in, until) = (certificate.due_in(UnixTime::now()), certificate.validity.not_after);
        *self.resolver.certificate.write() = Some(certificate);
        tracing::info!(domain = self.name, %until, "certificate obtained");
        Ok(due_in)
    }
}

/// The next pause after each kind of failure.
struct Pauses {
    unreachable: Duration,
    /// Longer, as a CA allows only a few failed checks an hour.
    refused: Duration,
}

impl Pauses {
    const FIRST: Self = Self { unreachable: Duration::from_secs(1), refused: Duration::from_mins(2) };

    fn next(&mut self, is_unreachable: bool) -> Duration {
        let pause = if is_unreachable { &mut self.unreachable } else { &mut self.refused };
        std::mem::replace(pause, (*pause * 2).min(MAX_PAUSE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ca_that_refuses_is_asked_five_times_in_the_first_hour_and_then_hourly() {
        let mut pauses = Pauses::FIRST;
        assert_eq!([true; 3].map(|it| pauses.next(it).as_secs()), [1, 2, 4]);
        assert_eq!([false; 7].map(|it| pauses.next(it).as_secs() / 60), [2, 4, 8, 16, 32, 60, 60]);
    }
}
