//! Calls players who are not looking, through the browsers that they have subscribed.

use std::io;
use std::sync::Arc;

use liget_engine::table::{Call, Reason, from_json, to_json};
use liget_engine::{Lang, Refusal, Result, text};
use liget_push::{BadSubscription, Origin, Push, Sender, Subscription};
use liget_session::fresh_seed;
use liget_store::{Credential, Store};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use crate::{Hall, not_read, not_stored};

/// Calls beyond it are dropped, as no move may wait for one.
const MAX_WAITING: usize = 4096;

pub(crate) struct Pushes {
    sender: Arc<Sender>,
    /// Each with its table's code.
    calls: mpsc::Sender<(Arc<str>, Call)>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    subscription: Subscription,
    lang: Lang,
    /// The hall's address, as far as it is known.
    contact: Option<String>,
}

/// What the service worker reads.
#[derive(Serialize)]
struct Payload<'a> {
    table: &'a str,
    title: String,
    body: String,
}

#[derive(Deserialize)]
struct Withdrawal {
    endpoint: String,
}

impl Pushes {
    pub async fn start(store: Arc<dyn Store>, origins: Vec<Origin>) -> io::Result<Self> {
        let sender = Sender::new(store.keep_secret("push_key", fresh_seed().0).await?, origins);
        let (calls, mut waiting) = mpsc::channel::<(Arc<str>, Call)>(MAX_WAITING);
        let pushes = Self { sender: Arc::clone(&sender), calls };
        tokio::spawn(async move {
            while let Some((table, call)) = waiting.recv().await {
                // The failure is logged, and the lobby still shows whose turn it is.
                let saved = store.subscriptions(call.who).await.map_err(not_read).unwrap_or_default();
                for saved in saved.iter().filter_map(|saved| from_json(saved).ok()) {
                    push(&sender, &store, &table, &call, saved);
                }
            }
        });
        Ok(pushes)
    }
}

fn push(sender: &Arc<Sender>, store: &Arc<dyn Store>, table: &str, call: &Call, saved: Saved) {
    let Saved { subscription, lang, contact } = saved;
    let payload = to_json(&Payload { table, title: call.title().in_lang(lang), body: call.body().in_lang(lang) });
    let (store, endpoint) = (Arc::clone(store), subscription.endpoint.clone());
    // If it fails, the next push finds the same.
    let forget = async move { _ = store.forget_endpoint(endpoint).await };
    sender.send(subscription, contact, Push { topic: table.to_owned(), payload }, forget);
}

impl Hall {
    pub(crate) fn push_key(&self) -> &str {
        self.pushes.sender.public_key()
    }

    /// `json` is a browser's `PushSubscription`, and `page` the origin of the page that sends it.
    pub async fn subscribe(&self, token: &str, json: &str, lang: Lang, page: Option<&str>) -> Result<()> {
        let subscription: Subscription = from_json(json).map_err(|_| Refusal::syntax(text!("not-a-subscription")))?;
        self.pushes.sender.check(&subscription).map_err(|fault| match fault {
            BadSubscription::Endpoint => Refusal::syntax(text!("unknown-push-service")),
            BadSubscription::Keys => Refusal::syntax(text!("bad-push-keys")),
        })?;
        let contact = self.addresses.public_url.as_deref().or(page).map(str::to_owned);
        let (endpoint, saved) = (subscription.endpoint.clone(), to_json(&Saved { subscription, lang, contact }));
        self.store.subscribe(Credential::token(token), endpoint, saved).await.map_err(not_stored)
    }

    /// With an empty `json`, it withdraws all that were made with this token.
    pub async fn unsubscribe(&self, token: &str, json: &str) -> Result<()> {
        let named = (!json.trim().is_empty()).then(|| from_json::<Withdrawal>(json)).transpose();
        let endpoint = named.map_err(|_| Refusal::syntax(text!("not-a-subscription")))?.map(|it| it.endpoint);
        let withdrawn = self.store.unsubscribe(Credential::token(token), endpoint).await.map_err(not_stored)?;
        withdrawn.iter().for_each(|endpoint| self.pushes.sender.cancel(endpoint));
        Ok(())
    }

    pub(crate) fn call(&self, table: &Arc<str>, call: Call) {
        // A page tells of a turn elsewhere, but not of its deadline.
        let is_shown = call.is_at_table || !matches!(call.reason, Reason::Deadline { .. });
        if !(is_shown && self.people.lock().sees(call.who, call.is_at_table)) {
            _ = self.pushes.calls.try_send((Arc::clone(table), call));
        }
    }
}
