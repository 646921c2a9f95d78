//! Waits for the server's end beside a session, without asking at each line whether it has come.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use liget_engine::cache::prefetch_to_read;
use liget_net::CancellationToken;

struct Alarm {
    has_rung: AtomicBool,
    task: Waker,
}

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        self.has_rung.store(true, Ordering::Release);
        self.task.wake_by_ref();
    }
}

/// As [`CancellationToken::run_until_cancelled`], which would take the token's locks whenever the work is woken.
pub(crate) async fn until_stopped<F: Future>(stop: &CancellationToken, mut work: Pin<&mut F>) -> Option<F::Output> {
    if stop.is_cancelled() {
        return None;
    }
    let (mut stopped, mut alarm) = (pin!(stop.cancelled()), None::<Arc<Alarm>>);
    poll_fn(|cx| {
        alarm.as_deref().inspect(|alarm| prefetch_to_read(*alarm));
        if let Poll::Ready(output) = work.as_mut().poll(cx) {
            return Poll::Ready(Some(output));
        }
        if alarm.as_ref().is_some_and(|it| !it.has_rung.load(Ordering::Acquire) && it.task.will_wake(cx.waker())) {
            return Poll::Pending;
        }
        let alarm = alarm.insert(Arc::new(Alarm { has_rung: false.into(), task: cx.waker().clone() }));
        stopped.as_mut().poll(&mut Context::from_waker(&Arc::clone(alarm).into())).map(|()| None)
    })
    .await
}

#[cfg(test)]
mod tests {
    use std::future::{pending, ready};

    use futures_util::FutureExt;
    use tokio::sync::Notify;
    use tokio::task::yield_now;

    use super::*;

    #[tokio::test]
    async fn work_ends_by_itself_or_with_the_server() {
        let stop = CancellationToken::new();
        assert_eq!(until_stopped(&stop, pin!(ready(1))).await, Some(1));
        stop.cancel();
        assert_eq!(until_stopped(&stop, pin!(ready(1))).await, None);
    }

    #[tokio::test(start_paused = true)]
    async fn the_end_is_heard_though_a_line_comes_with_it_or_the_work_has_changed_tasks() {
        let (stop, lines) = (CancellationToken::new(), Arc::new(Notify::new()));
        let (token, heard) = (stop.clone(), Arc::clone(&lines));
        let work = async move { heard.notified().then(|()| pending::<()>()).await };
        let mut session = Box::pin(async move { until_stopped(&token, pin!(work)).await });
        assert_eq!((&mut session).now_or_never(), None);
        let session = tokio::spawn(session);
        yield_now().await;
        lines.notify_one();
        stop.cancel();
        assert_eq!(tokio::time::timeout(std::time::Duration::from_secs(1), session).await.unwrap().unwrap(), None);
    }
}
