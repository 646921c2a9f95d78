use std::collections::HashSet;
use std::sync::mpsc;
use std::thread;

use futures_util::FutureExt;
use futures_util::future::try_join_all;
use liget_engine::room::Write;
use liget_runtime::{Journal, RoomWrites};

use super::SqliteStore;
use crate::Rooms;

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

#[tokio::test]
async fn a_room_that_breaks_a_constraint_takes_no_other_of_its_batch_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = SqliteStore::open(folder.path()).unwrap();
    store.write(|db| db.execute_batch("CREATE UNIQUE INDEX one_each ON rooms (base)")).await.unwrap();
    let room = |(code, base): (&str, &str)| RoomWrites {
        code: code.into(),
        kind: "chat",
        epoch: 0,
        wakes_on: None,
        writes: vec![Write::Replace(base.into())],
    };
    let results = store.commit([("A", "x"), ("B", "x"), ("C", "y")].map(room).into()).await;
    assert_eq!(Vec::from_iter(results.iter().map(Result::is_ok)), [true, false, true]);
    let stored = store.rooms_in_use().await.unwrap().into_iter().map(|room| room.code + " " + &room.kind);
    assert_eq!(Vec::from_iter(stored), ["A chat", "C chat"]);
}
