use liget_engine::protocol::SanctionKind;
use liget_engine::room::PersonId;
use liget_runtime::today;
use liget_store::{Credential, NewPassword, Occasion};

use crate::samples::*;
use crate::subject::Subject;

async fn holder(store: &Subject, credential: Credential) -> Option<PersonId> {
    store.identify(credential).await.unwrap().map(|it| it.id)
}

async fn owner(store: &Subject, code: &str) -> Option<PersonId> {
    store.owner_of_code(Credential::recovery_code(code)).await.unwrap().map(|it| it.id)
}

/// The new hash is also the new recovery code.
fn password(hash: &str, occasion: Occasion) -> NewPassword {
    NewPassword { hash: hash.into(), recovery_code: Credential::recovery_code(hash), occasion }
}

async fn a_credential_brings_back_its_person_until_it_is_revoked(store: Subject) {
    let key = Credential::public_key(b"key");
    store.add_credential(ANNA, name("Other"), key).await.unwrap();
    let found = store.identify(key).await.unwrap().unwrap();
    assert_eq!((found.id, found.name.as_str(), found.has_account), (ANNA, "Anna", false));
    store.add_credential(BELA, name("Béla"), key).await.unwrap();
    assert_eq!(holder(&store, key).await, Some(BELA));
    store.revoke(vec![key, token(ANNA)]).await.unwrap();
    assert_eq!([holder(&store, key).await, holder(&store, token(ANNA)).await], [None, None]);
    assert_eq!(holder(&store, token(BELA)).await, Some(BELA));
    assert!(store.person(NOBODY).await.unwrap().is_none());
}

async fn an_account_keeps_its_name_and_has_it_alone(store: Subject) {
    store.rename(ANNA, name("Panni")).await.unwrap();
    assert_eq!(store.person(ANNA).await.unwrap().unwrap().name, name("Panni"));
    assert!(store.account(&name("Panni")).await.unwrap().is_none());
    store.register(ANNA, "Ánna").await;
    store.rename(ANNA, name("Panni")).await.unwrap();
    let account = store.account(&name("ánnA")).await.unwrap().unwrap();
    assert_eq!((account.identity.id, account.identity.name.as_str(), &*account.password_hash), (ANNA, "Ánna", "first"));
    assert!(store.person(ANNA).await.unwrap().unwrap().has_account);

    assert!(!store.set_password(ANNA, password("x", Occasion::Registration(name("New")))).await.unwrap());
    assert!(store.set_password(BELA, password("x", Occasion::Registration(name("ÁNNA")))).await.is_err());
    assert_eq!([owner(&store, "x").await, owner(&store, "Ánna").await], [None, Some(ANNA)]);
    store.register(NOBODY, "Dani").await;
    assert!(store.person(NOBODY).await.unwrap().unwrap().has_account);
}

async fn a_change_of_password_keeps_only_the_given_credentials(store: Subject) {
    let (other, new) = (Credential::token("other"), Credential::token("new"));
    store.register(ANNA, "Anna").await;
    store.add_credential(ANNA, name("Anna"), other).await.unwrap();
    store.subscribe(token(ANNA), "endpoint".into(), "kept".into()).await.unwrap();
    assert!(!store.set_password(ANNA, password("x", Occasion::Change(vec![token(BELA)]))).await.unwrap());
    assert_eq!([holder(&store, other).await, holder(&store, token(BELA)).await], [Some(ANNA), Some(BELA)]);

    assert!(store.set_password(ANNA, password("second", Occasion::Change(vec![token(ANNA), new, new]))).await.unwrap());
    assert_eq!([holder(&store, other).await, holder(&store, new).await], [None, Some(ANNA)]);
    assert_eq!([owner(&store, "Anna").await, owner(&store, "second").await], [None, Some(ANNA)]);
    assert_eq!(store.account(&name("Anna")).await.unwrap().unwrap().password_hash, "second");
    assert_eq!(store.subscriptions(ANNA).await.unwrap(), ["kept"]);
}

async fn a_recovery_code_works_once_and_revokes_all(store: Subject) {
    store.register(ANNA, "Anna").await;
    let recovery = |hash| password(hash, Occasion::Recovery(Credential::recovery_code("an-na")));
    assert!(!store.set_password(BELA, recovery("x")).await.unwrap());
    assert!(store.set_password(ANNA, recovery("second")).await.unwrap());
    assert!(!store.set_password(ANNA, recovery("third")).await.unwrap());
    assert_eq!(holder(&store, token(ANNA)).await, None);
    assert_eq!(store.account(&name("Anna")).await.unwrap().unwrap().password_hash, "second");
}

async fn a_reset_code_ends_with_its_time_its_successor_or_its_giver(store: Subject) {
    store.register(ANNA, "Anna").await;
    let give = async |code, ends_at| store.add_reset_code(ANNA, Credential::recovery_code(code), ends_at, BELA).await;
    give("late", today() - 10).await.unwrap();
    assert_eq!(owner(&store, "late").await, None);
    let too_late = password("x", Occasion::Recovery(Credential::recovery_code("late")));
    assert!(!store.set_password(ANNA, too_late).await.unwrap());
    give("one", today() + 100).await.unwrap();
    give("two", today() + 100).await.unwrap();
    assert_eq!([owner(&store, "one").await, owner(&store, "two").await], [None, Some(ANNA)]);
    store.set_moderator(BELA, false).await.unwrap();
    assert_eq!(owner(&store, "two").await, None);

    give("three", today() + 100).await.unwrap();
    store.add_sanction(sanction(BELA, SanctionKind::Mute)).await.unwrap();
    assert_eq!(owner(&store, "three").await, Some(ANNA));
    store.add_sanction(sanction(BELA, SanctionKind::Ban)).await.unwrap();
    assert_eq!([owner(&store, "three").await, owner(&store, "Anna").await], [None, Some(ANNA)]);
}

async fn a_search_finds_exact_names_first_and_those_of_scores_too(store: Subject) {
    store.rename(ANNA, name("Izabella Bélafi")).await.unwrap();
    store.write("P", [solution("P", 1, CILI, 11)]).await;
    store.rename(CILI, name("Morzsa")).await.unwrap();
    store.rename(CILI, name("Cili")).await.unwrap();
    let search = async |words| Vec::from_iter(store.search(words).await.unwrap().into_iter().map(|it| it.id));
    assert_eq!(search("BELA").await, [BELA, ANNA]);
    assert_eq!(search("morzs").await, [CILI]);
    assert_eq!(search("%").await, []);
}

on_both_stores! {
    a_credential_brings_back_its_person_until_it_is_revoked,
    an_account_keeps_its_name_and_has_it_alone,
    a_change_of_password_keeps_only_the_given_credentials,
    a_recovery_code_works_once_and_revokes_all,
    a_reset_code_ends_with_its_time_its_successor_or_its_giver,
    a_search_finds_exact_names_first_and_those_of_scores_too,
}
