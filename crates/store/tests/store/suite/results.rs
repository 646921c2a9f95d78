use liget_engine::protocol::{SanctionKind, Verdict};
use liget_engine::room::{PersonId, Write};
use liget_runtime::today;
use liget_store::HISTORY_PAGE;

use crate::samples::*;
use crate::subject::Subject;

async fn rating(store: &Subject, who: PersonId) -> Vec<(i32, u32)> {
    store.ratings(who).await.unwrap().iter().map(|it| (it.value, it.games)).collect()
}

async fn top(store: &Subject) -> Vec<String> {
    store.top("sakk").await.unwrap().into_iter().map(|it| it.name).collect()
}

async fn a_finished_game_is_kept_for_good(store: Subject) {
    let games = [win("T", 1, [ANNA, BELA]), draw("T", 2, [BELA, ANNA])];
    store.write("T", [games.to_vec(), vec![Write::Forget]].concat()).await;
    assert!(store.knows_code("T").await.unwrap());
    for (number, game) in [Some(1), None].into_iter().zip(games) {
        let found = store.record("t", number).await.unwrap().unwrap();
        assert!(matches!(game, Write::Archive(record) if record.to_json() == found.json) && found.games == 2);
    }
    assert!(store.record("T", Some(3)).await.unwrap().is_none() && store.record("U", None).await.unwrap().is_none());

    let [drawn, lost] = store.history(BELA, None).await.unwrap().try_into().unwrap();
    assert_eq!((drawn.number, drawn.verdict, drawn.rating_change), (2, Verdict::Drew, None));
    assert_eq!((&*lost.table, &*lost.game, lost.verdict, lost.rating_change), ("T", "sakk", Verdict::Lost, Some(-162)));
    assert_eq!(lost.others, [Some("Anna".to_owned())]);
    assert!(today().abs_diff(lost.finished_at.cast_unsigned()) < 60);
    let calendar = rusqlite::Connection::open_in_memory().unwrap();
    let day: String = calendar.query_row("SELECT date(?, 'unixepoch')", [lost.finished_at], |row| row.get(0)).unwrap();
    assert_eq!([lost.date, store.record("T", Some(1)).await.unwrap().unwrap().date], [&*day; 2]);
}

async fn a_review_is_kept_with_its_game(store: Subject) {
    store.write("T", vec![win("T", 1, [ANNA, BELA]), draw("T", 2, [BELA, ANNA])]).await;
    store.keep_review("T", 1, "{}".to_owned()).await.unwrap();
    for (number, review) in [(1, Some("{}")), (2, None)] {
        assert_eq!(store.record("T", Some(number)).await.unwrap().unwrap().review.as_deref(), review);
    }
}

async fn a_history_comes_in_pages(store: Subject) {
    store.write("T", Vec::from_iter((1..=HISTORY_PAGE + 2).map(|number| draw("T", number, [ANNA, BELA])))).await;
    let first = store.history(ANNA, None).await.unwrap();
    assert!(first.iter().map(|it| it.number).eq((3..=HISTORY_PAGE + 2).rev()));
    let second = store.history(ANNA, first.last().map(|it| it.id)).await.unwrap();
    assert_eq!(Vec::from_iter(second.iter().map(|it| it.number)), [2, 1]);
}

async fn games_of_one_batch_are_rated_one_after_the_other(store: Subject) {
    store.write("A", [win("A", 1, [ANNA, BELA])]).await;
    assert_eq!([rating(&store, ANNA).await, rating(&store, BELA).await], [[(1662, 1)], [(1338, 1)]]);
    store.write("A", [win("A", 2, [BELA, ANNA])]).await;
    let batch = [table("B", 0, [win("B", 1, [CILI, NOBODY])]), table("C", 0, [win("C", 1, [NOBODY, CILI])])];
    assert_eq!(store.commit_batch(batch).await, ["written"; 2]);
    assert_eq!(rating(&store, CILI).await, rating(&store, ANNA).await);
    assert_eq!(rating(&store, NOBODY).await, rating(&store, BELA).await);
    assert_eq!(rating(&store, CILI).await[0].1, 2);
}

async fn the_top_list_has_accounts_that_are_not_banned(store: Subject) {
    store.register(BELA, "Béla").await;
    store.write("T", [win("T", 1, [ANNA, BELA])]).await;
    assert_eq!(top(&store).await, ["Béla"]);
    store.register(ANNA, "Anna").await;
    assert_eq!(top(&store).await, ["Anna", "Béla"]);
    store.add_sanction(sanction(ANNA, SanctionKind::Ban)).await.unwrap();
    assert_eq!(top(&store).await, ["Béla"]);
    assert!(store.top("amoba").await.unwrap().is_empty());
}

async fn each_name_keeps_its_best_score(store: Subject) {
    store.write("A", [solution("A", 1, ANNA, 13), solution("A", 2, ANNA, 17), solution("A", 3, ANNA, 19)]).await;
    store.write("B", [solution("B", 1, BELA, 15), solution("B", 2, NOBODY, 11)]).await;
    assert_eq!(store.scores().await, ["Anna 13", "Béla 15"]);
    store.rename(ANNA, name("Panni")).await.unwrap();
    assert_eq!(store.scores().await, ["Anna 13", "Béla 15", "Panni 19"]);
    store.impose_name(ANNA, name("Vendég")).await.unwrap();
    store.add_sanction(sanction(BELA, SanctionKind::Ban)).await.unwrap();
    assert_eq!(store.scores().await, ["Vendég 13"]);
    assert!(store.high_scores(liget_games::find("sakk").unwrap()).await.unwrap().is_empty());
}

async fn an_account_takes_over_what_a_guest_has(store: Subject) {
    store.register(ANNA, "Anna").await;
    store.write("T", [win("T", 1, [BELA, CILI]), draw("T", 2, [BELA, ANNA]), solution("T", 3, BELA, 11)]).await;
    store.write_event("E", [Write::Seat(BELA)]).await;
    assert!(store.put_list(BELA, list("l", "x"), QUOTA).await.unwrap());
    for (who, other) in [(BELA, CILI), (BELA, ANNA), (CILI, BELA)] {
        assert!(store.block(who, other, name("Seen")).await.unwrap());
    }
    store.merge(BELA, ANNA).await.unwrap();
    assert_eq!(store.history(ANNA, None).await.unwrap().len(), 3);
    assert_eq!((rating(&store, ANNA).await, top(&store).await), (vec![(1662, 1)], vec!["Anna".to_owned()]));
    assert_eq!(store.rooms_of(ANNA).await.unwrap(), ["E"]);
    assert_eq!(store.lists(ANNA).await.unwrap()[0].id, "l");
    assert_eq!(store.export(ANNA).await.unwrap()["scores"][0]["moves"], 11);
    assert_eq!(store.blocked_by(ANNA).await.unwrap(), [(CILI, name("Seen"))]);
    assert!(store.blocked_by(CILI).await.unwrap().contains(&(ANNA, name("Seen"))));

    store.merge(CILI, ANNA).await.unwrap();
    assert_eq!(rating(&store, ANNA).await, [(1662, 1)]);
}

on_both_stores! {
    a_finished_game_is_kept_for_good,
    a_review_is_kept_with_its_game,
    a_history_comes_in_pages,
    games_of_one_batch_are_rated_one_after_the_other,
    the_top_list_has_accounts_that_are_not_banned,
    each_name_keeps_its_best_score,
    an_account_takes_over_what_a_guest_has,
}
