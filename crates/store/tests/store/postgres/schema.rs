use futures_util::future::try_join_all;
use liget_store::{PostgresStore, Store};

use super::SERVER;

async fn refusal(url: &str) -> String {
    PostgresStore::open(url).await.err().unwrap().to_string()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nodes_that_start_at_once_migrate_once_and_agree_on_a_secret() {
    let url = SERVER.new_database();
    let stores = try_join_all((0..4).map(|_| PostgresStore::open(&url))).await.unwrap();
    assert_eq!(SERVER.sql(&url, "SELECT version FROM liget_versions"), "1");
    let secrets = stores.iter().zip(0..).map(|(store, fresh)| store.keep_secret("ssh", [fresh; 32]));
    let secrets = try_join_all(secrets).await.unwrap();
    assert_eq!(secrets, [secrets[0]; 4]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_newer_schema_is_refused() {
    let (url, file) = (SERVER.new_database(), tempfile::NamedTempFile::new().unwrap());
    PostgresStore::open(&url).await.unwrap();
    SERVER.sql(&url, "INSERT INTO liget_versions VALUES (99)");
    let expected = "the database is in version 99, from a newer liget; upgrade";
    assert_eq!(refusal(&url).await, expected);
    assert_eq!(PostgresStore::copy(&url, file.path()).await.unwrap_err().to_string(), expected);
    let restored = PostgresStore::restore(&url, super::transfer::FORMAT_1.as_ref()).await;
    assert_eq!(restored.unwrap_err().to_string(), expected);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_cannot_be_used_is_left_as_it_is() {
    let url = SERVER.new_database();
    SERVER.sql(&url, "CREATE TABLE rooms (beds int)");
    assert!(refusal(&url).await.contains("holds something else"));
    assert!(refusal(&format!("{url}?options=-csearch_path%3Dmissing")).await.contains("no schema"));
    assert_eq!(SERVER.sql(&url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"), "rooms");

    assert!(refusal(&SERVER.url_of("latin")).await.contains("does not exist"));
    SERVER.sql(&url, "CREATE DATABASE latin ENCODING 'LATIN2' TEMPLATE template0");
    assert!(refusal(&SERVER.url_of("latin")).await.contains("encoding is LATIN2"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn halls_of_plain_users_share_a_database_by_schemas() {
    let (url, mut halls) = (SERVER.new_database(), Vec::new());
    for (user, secret) in [("north", [1; 32]), ("south", [2; 32])] {
        SERVER.sql(&url, &format!("CREATE ROLE {user} LOGIN; CREATE SCHEMA AUTHORIZATION {user}"));
        let store = PostgresStore::open(&url.replace("liget@", &format!("{user}@"))).await.unwrap();
        assert_eq!(store.keep_secret("ssh", secret).await.unwrap(), secret);
        halls.push(store.join(true).await.unwrap());
    }
    for hall in &mut halls {
        assert_eq!(hall.renew().await.unwrap(), [hall.id()]);
    }
}
