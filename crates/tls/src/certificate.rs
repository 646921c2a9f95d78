//! A certificate with its key, and when it is to be renewed.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, UnixTime};
use rustls::sign::CertifiedKey;
use x509_parser::certificate::Validity;

pub(crate) struct Certificate {
    pub key: Arc<CertifiedKey>,
    pub validity: Validity,
}

impl Certificate {
    /// From the private key and the chain, in one text.
    pub fn from_pem(pem: &[u8]) -> Result<Self> {
        let private = PrivateKeyDer::from_pem_slice(pem).context("it has no private key")?;
        let chain = CertificateDer::pem_slice_iter(pem).collect::<Result<_, _>>()?;
        let key = CertifiedKey::from_der(chain, private, &crate::provider())?;
        let validity = x509_parser::parse_x509_certificate(key.end_entity_cert()?)?.1.validity().clone();
        Ok(Self { key: Arc::new(key), validity })
    }

    /// The time until two thirds of its life have passed, which leaves a third for a CA that is down.
    pub fn due_in(&self, now: UnixTime) -> Duration {
        let (start, end) = (self.validity.not_before.timestamp(), self.validity.not_after.timestamp());
        let due = u64::try_from(end - (end - start) / 3).unwrap_or(0);
        Duration::from_secs(due.saturating_sub(now.as_secs()))
    }
}

#[cfg(test)]
mod tests {
    use rcgen::{CertificateParams, KeyPair, date_time_ymd};

    use super::*;

    /// For the first 90 days of 1970.
    fn pem(key: &KeyPair) -> String {
        let mut params = CertificateParams::new(["hall.test".to_owned()]).unwrap();
        (params.not_before, params.not_after) = (date_time_ymd(1970, 1, 1), date_time_ymd(1970, 4, 1));
        params.self_signed(key).unwrap().pem()
    }

    #[test]
    fn it_is_due_when_a_third_of_its_life_is_left() {
        let (key, days) = (KeyPair::generate().unwrap(), |count: u64| Duration::from_hours(24 * count));
        let certificate = Certificate::from_pem((key.serialize_pem() + &pem(&key)).as_bytes()).unwrap();
        let due = [0, 59, 60, 100].map(|day| certificate.due_in(UnixTime::since_unix_epoch(days(day))));
        assert_eq!(due, [60, 1, 0, 0].map(days));
    }

    #[test]
    fn it_needs_both_a_chain_and_that_chains_own_key() {
        let (key, other) = (KeyPair::generate().unwrap(), KeyPair::generate().unwrap());
        for text in [String::new(), pem(&key), key.serialize_pem(), other.serialize_pem() + &pem(&key)] {
            assert!(Certificate::from_pem(text.as_bytes()).is_err(), "{text}");
        }
    }
}
