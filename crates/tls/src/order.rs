//! One order for a certificate (RFC 8555).

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Error, Identifier, Key, NewOrder, Order, OrderStatus, RetryPolicy,
};
use rcgen::{CertificateParams, DistinguishedName};
use rustls::pki_types::PrivatePkcs8KeyDer;

use crate::Domain;

const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(90));

impl Domain {
    /// A new private key and its chain, as PEM.
    pub(crate) async fn order(&self) -> Result<String> {
        let identifiers = [Identifier::Dns(self.name.clone())];
        let mut order = self.account().await?.new_order(&NewOrder::new(&identifiers)).await?;
        self.prove_name(&mut order).await?;
        let (key, mut params) = (crate::fresh_key()?, CertificateParams::new([self.name.clone()])?);
        params.distinguished_name = DistinguishedName::new();
        order.finalize_csr(params.serialize_request(&key)?.der()).await?;
        Ok(key.serialize_pem() + &order.poll_certificate(&POLLING).await?)
    }

    /// Registering a known key returns its account. It also agrees to the CA's terms.
    async fn account(&self) -> Result<Account> {
        let der = PrivatePkcs8KeyDer::from(self.folder.account_key()?.serialize_der());
        let key = (Key::from_pkcs8_der(der.clone_key())?, der.into());
        let builder = Account::builder_with_http(Box::new(self.authority.clone()));
        Ok(builder.create_from_key(key, self.authority.directory().to_owned()).await?.0)
    }

    async fn prove_name(&self, order: &mut Order) -> Result<()> {
        let mut authorizations = order.authorizations();
        while let Some(mut authorization) = authorizations.next().await.transpose()? {
            if authorization.status == AuthorizationStatus::Pending {
                let challenge = authorization.challenge(ChallengeType::TlsAlpn01);
                let mut challenge = challenge.context("the CA does not offer the challenge tls-alpn-01")?;
                self.resolver.answer_challenge(&self.name, challenge.key_authorization().digest().as_ref())?;
                challenge.set_ready().await?;
            }
        }
        let refusal = match order.poll_ready(&POLLING).await {
            Ok(OrderStatus::Ready) => return Ok(()),
            Ok(_) => anyhow!("the CA has refused the order"),
            Err(error @ Error::Api(_)) => error.into(),
            Err(error) => return Err(error.into()),
        };
        // The order may say only that it has failed, and its challenge says why.
        let mut authorizations = order.authorizations();
        while let Some(mut authorization) = authorizations.next().await.transpose()? {
            if let Some(problem) = authorization.refresh().await?.challenges.iter().find_map(|it| it.error.as_ref()) {
                bail!("the CA could not check the name: {problem}");
            }
        }
        Err(refusal)
    }
}
