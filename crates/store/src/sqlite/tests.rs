use std::collections::HashSet;
use std::sync::mpsc;
use std::thread;

use futures_util::FutureExt;
use futures_util::future::try_join_all;

use super::SqliteStore;

#[tokio::test]
async fn reads_that_wait_for_their_turn_share_one_thread() {
    let folder = tempfile::tempdir().unwrap();
    let store = SqliteStore::open(folder.path()).unwrap();
    let (release, released) = mpsc::channel();
    let mut slow = Box::pin(store.read(move |_| Ok(released.recv().is_ok())));
    let mut waiting = try_join_all((0..25).map(|_| store.read(|_| Ok(thread::current().id()))));
    assert!((&mut slow).now_or_never().is_none() && (&mut waiting).now_or_never().is_none());

    release.send(()).unwrap();
    assert_eq!(HashSet::<_>::from_iter(waiting.await.unwrap()).len(), 1);
    assert!(slow.await.unwrap());
}
