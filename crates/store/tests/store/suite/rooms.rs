use liget_engine::room::Write::{Forget, Seat, Shelve};
use liget_runtime::RoomWrites;

use crate::samples::*;
use crate::subject::Subject;

async fn a_room_is_its_last_base_and_the_lines_since(store: Subject) {
    store.write("A", [base("one"), line("a")]).await;
    store.write("A", [line("b"), line("a")]).await;
    assert_eq!(store.stored("A").await, ["one", "a", "b", "a"]);
    store.write("A", [line("c"), base("two"), line("d"), base("three"), line("e")]).await;
    assert_eq!(store.stored("A").await, ["three", "e"]);
    assert_eq!(store.base("A").await.unwrap().unwrap(), "three");
    assert!(store.knows_code("A").await.unwrap());

    store.write("A", [line("f"), Forget]).await;
    assert!(store.room("A").await.unwrap().is_none() && store.base("A").await.unwrap().is_none());
    assert!(!store.knows_code("A").await.unwrap());
    store.write("A", [base("four"), Shelve(vec![]), Forget, base("five"), line("g")]).await;
    store.write_event("B", [base("six")]).await;
    let rooms = store.rooms_in_use().await.unwrap().into_iter();
    let rooms = rooms.map(|it| format!("{} {} {} {}", it.code, it.kind, it.base, it.journal.concat()));
    assert_eq!(Vec::from_iter(rooms), ["A table five g", "B event six "]);
}

async fn a_room_that_cannot_be_written_takes_no_other_with_it(store: Subject) {
    store.write("B", [base("old"), draw("B", 1, [ANNA, BELA])]).await;
    let same_game_again = table("B", 0, [line("lost"), draw("B", 1, [ANNA, BELA])]);
    let batch = [table("A", 0, [base("a")]), same_game_again, table("C", 0, [base("c")])];
    assert_eq!(store.commit_batch(batch).await, ["written", "failed", "written"]);
    assert_eq!([store.stored("A").await, store.stored("B").await, store.stored("C").await], [["a"], ["old"], ["c"]]);
    store.check_health().await.unwrap();
}

async fn a_shelved_room_is_found_by_its_people_and_its_date(store: Subject) {
    for (code, wakes_on) in [("A", Some(200)), ("B", Some(100)), ("C", None)] {
        let writes = [base("x"), line("y"), Shelve(vec![ANNA, ANNA])];
        store.write_room(RoomWrites { wakes_on, ..table(code, 0, writes) }).await;
    }
    assert!(store.rooms_in_use().await.unwrap().is_empty());
    assert_eq!(store.stored("A").await, ["x", "y"]);
    assert_eq!(store.shelved_tables(ANNA).await.unwrap(), ["A", "B", "C"]);
    assert!(store.shelved_tables(BELA).await.unwrap().is_empty());
    assert_eq!(store.rooms_due(199).await.unwrap(), ["B"]);
    assert_eq!(store.rooms_due(200).await.unwrap(), ["B", "A"]);

    store.unshelve("B").await.unwrap();
    assert_eq!(store.shelved_tables(ANNA).await.unwrap(), ["A", "C"]);
    assert_eq!(store.rooms_due(200).await.unwrap(), ["A"]);
    store.write("C", [Shelve(vec![]), base("z")]).await;
    assert_eq!(Vec::from_iter(store.rooms_in_use().await.unwrap().into_iter().map(|it| it.code)), ["B", "C"]);
}

async fn people_are_brought_back_to_their_places(store: Subject) {
    assert_eq!(store.last_table(ANNA).await.unwrap(), None);
    store.write_event("E", [Seat(ANNA), Seat(ANNA), Seat(NOBODY)]).await;
    store.write_event("F", [Seat(ANNA)]).await;
    assert_eq!(store.rooms_of(ANNA).await.unwrap(), ["F", "E"]);
    store.write_event("E", [Seat(ANNA)]).await;
    assert_eq!(store.commit_batch(["T", "S"].map(|code| table(code, 0, [Seat(ANNA)]))).await, ["written"; 2]);
    assert_eq!(store.rooms_of(ANNA).await.unwrap(), ["E", "F"]);
    assert_eq!(store.last_table(ANNA).await.unwrap().unwrap(), "S");
    assert_eq!(store.last_table(NOBODY).await.unwrap(), None);
}

async fn erasing_an_event_takes_its_tables_and_games(store: Subject) {
    store.write_event("E", [base("e"), line("e"), Seat(ANNA), Seat(BELA)]).await;
    for code in ["OWN", "OTHER"] {
        store.write(code, [base("t"), line("t"), draw(code, 1, [ANNA, BELA])]).await;
    }
    store.erase("E", vec!["OWN".into()]).await.unwrap();
    assert!(!store.knows_code("E").await.unwrap() && !store.knows_code("OWN").await.unwrap());
    assert!(store.rooms_of(ANNA).await.unwrap().is_empty());
    assert_eq!(Vec::from_iter(store.history(BELA, None).await.unwrap().into_iter().map(|it| it.table)), ["OTHER"]);
    assert_eq!(store.stored("OTHER").await, ["t", "t"]);
}

on_both_stores! {
    a_room_is_its_last_base_and_the_lines_since,
    a_room_that_cannot_be_written_takes_no_other_with_it,
    a_shelved_room_is_found_by_its_people_and_its_date,
    people_are_brought_back_to_their_places,
    erasing_an_event_takes_its_tables_and_games,
}
