//! What waits for each browser, and what becomes of a push that its service does not take.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::sleep;

use crate::Push;

const MAX_BROWSERS: usize = 2_000;
const MAX_WAITING_A_BROWSER: usize = 8;
/// Before each further try of a push.
const PAUSES: [Duration; 4] =
    [Duration::from_secs(2), Duration::from_secs(20), Duration::from_mins(2), Duration::from_mins(10)];
const LONGEST_PAUSE: Duration = Duration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Taken,
    /// Trying again would not help.
    Refused,
    /// The subscription has ended.
    Gone,
    /// With the least time that the service wants to be left alone.
    Later(Duration),
}

/// By endpoint. Each that is here has a task which empties it.
#[derive(Default)]
pub(crate) struct Queues(Mutex<HashMap<String, VecDeque<Push>>>);

impl Queues {
    /// Returns whether the queue is new, and so has to be [emptied](Self::empty).
    pub fn add(&self, endpoint: &str, push: Push) -> bool {
        let mut queues = self.0.lock();
        let is_new = !queues.contains_key(endpoint);
        if is_new && queues.len() >= MAX_BROWSERS {
            tracing::warn!("too many pushes are waiting, so one is dropped");
            return false;
        }
        let queue = queues.entry(endpoint.to_owned()).or_default();
        queue.retain(|older| older.topic != push.topic);
        queue.drain(..(queue.len() + 1).saturating_sub(MAX_WAITING_A_BROWSER));
        queue.push_back(push);
        is_new
    }

    /// Drops what has not been sent yet.
    pub fn clear(&self, endpoint: &str) {
        self.0.lock().get_mut(endpoint).map(VecDeque::clear);
    }

    fn first(&self, endpoint: &str) -> Option<Push> {
        let mut queues = self.0.lock();
        let first = queues.get(endpoint)?.front().cloned();
        first.or_else(|| queues.remove(endpoint).and(None))
    }

    /// Sends them one at a time. Returns false if the subscription has ended.
    pub async fn empty<Answered: Future<Output = Answer>>(
        &self,
        endpoint: &str,
        send: impl Fn(Push) -> Answered,
    ) -> bool {
        let mut pauses = PAUSES.iter();
        while let Some(push) = self.first(endpoint) {
            let pause = match send(push.clone()).await {
                Answer::Gone => {
                    self.0.lock().remove(endpoint);
                    return false;
                }
                Answer::Later(least) => Some(least.min(LONGEST_PAUSE)),
                Answer::Taken | Answer::Refused => None,
            };
            let retry_after = pause.and_then(|least| Some(least.max(*pauses.next()?)));
            if retry_after.is_none() {
                pauses = PAUSES.iter();
                // A newer one may have replaced it meanwhile.
                self.0.lock().get_mut(endpoint).map(|queue| queue.pop_front_if(|first| *first == push));
            }
            if let Some(pause) = retry_after.or(pause) {
                sleep(pause).await;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use std::future::ready;

    use tokio::time::Instant;

    use super::*;

    fn push(topic: &str, payload: &str) -> Push {
        Push { topic: topic.into(), payload: payload.into() }
    }

    /// Whether the subscription lasts, and each try as "payload second".
    async fn tries(queues: &Queues, answers: &[Answer]) -> (bool, Vec<String>) {
        let (began, tries) = (Instant::now(), Mutex::new(Vec::new()));
        let send = |push: Push| {
            let mut tries = tries.lock();
            tries.push(format!("{} {}", push.payload, began.elapsed().as_secs()));
            ready(answers.get(tries.len() - 1).copied().unwrap_or(Answer::Taken))
        };
        (queues.empty("phone", send).await, tries.into_inner())
    }

    #[tokio::test(start_paused = true)]
    async fn a_service_gets_the_time_that_it_asks_for_and_a_few_more_tries() {
        let queues = Queues::default();
        let added = [push("a", "old"), push("a", "new"), push("b", "other")].map(|push| queues.add("phone", push));
        assert_eq!(added, [true, false, false]);
        let answers = [100, 0, 0, 0, 50].map(|seconds| Answer::Later(Duration::from_secs(seconds)));
        let expected = ["new 0", "new 100", "new 120", "new 240", "new 840", "other 890"];
        assert_eq!(tries(&queues, &answers).await, (true, expected.map(String::from).into()));
        assert!(queues.0.lock().is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn a_refused_push_is_not_repeated_and_an_ended_subscription_gets_no_more() {
        let queues = Queues::default();
        (0..20).for_each(|number| _ = queues.add("phone", push(&number.to_string(), &number.to_string())));
        assert_eq!(tries(&queues, &[Answer::Refused, Answer::Gone]).await, (false, vec!["12 0".into(), "13 0".into()]));
        assert!(queues.0.lock().is_empty());
    }
}
