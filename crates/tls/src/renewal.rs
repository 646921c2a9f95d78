//! When to order a certificate, and when to try again.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rustls::pki_types::UnixTime;
use tokio::time::{sleep, timeout};

use crate::Domain;
use crate::authority::Unreachable;
use crate::certificate::Certificate;

const ORDER_TIMEOUT: Duration = Duration::from_secs(300);
/// Also how often the date is looked at, as a timer stands still while the machine sleeps.
const MAX_PAUSE: Duration = Duration::from_hours(1);

impl Domain {
    /// Runs for ever. Whatever fails, the certificate that there is stays in use.
    pub async fn keep_certificate_fresh(&self) {
        let mut pauses = Pauses::FIRST;
        loop {
            let due_in = self.resolver.certificate.read().as_ref().map(|it| it.due_in(UnixTime::now()));
            if let Some(wait) = due_in.filter(|wait| !wait.is_zero()) {
                sleep(wait.min(MAX_PAUSE)).await;
                continue;
            }
            let Err(error) = self.renew().await else {
                pauses = Pauses::FIRST;
                continue;
            };
            let (pause, cause) = (pauses.next(Unreachable::is_cause_of(&error)), format!("{error:#}"));
            tracing::warn!(domain = self.name, cause, retry_seconds = pause.as_secs(), "no certificate was obtained");
            sleep(pause).await;
        }
    }

    async fn renew(&self) -> Result<()> {
        let outcome = timeout(ORDER_TIMEOUT, self.order()).await;
        self.resolver.end_challenge();
        let pem = outcome.context("the CA has not finished the order in time")??;
        let certificate = Certificate::from_pem(pem.as_bytes()).context("the CA's certificate cannot be used")?;
        if let Err(error) = self.folder.keep_certificate(&self.name, &pem) {
            tracing::error!(cause = format!("{error:#}"), "the certificate will be lost in a restart");
        }
        let (due_in, until) = (certificate.due_in(UnixTime::now()), certificate.validity.not_after);
        *self.resolver.certificate.write() = Some(certificate);
        tracing::info!(domain = self.name, %until, "certificate obtained");
        // Without a pause, one order would follow another.
        ensure!(!due_in.is_zero(), "the new certificate is due already; check this machine's clock");
        Ok(())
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
