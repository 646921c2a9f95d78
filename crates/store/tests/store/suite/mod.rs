//! Every method of every trait, on both stores.

/// Makes two tests of each case, which gets a store with three guests in it.
macro_rules! on_both_stores {
    ($($case:ident,)*) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $case() {
                super::$case(super::Subject::sqlite(tempfile::tempdir().unwrap()).with_people().await).await;
            })*
        }

        #[cfg(unix)]
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $case() {
                let url = crate::postgres::SERVER.new_schema();
                super::$case(super::Subject::postgres(&url).await.with_people().await).await;
            })*
        }
    };
}

mod lists;
mod moderation;
mod people;
mod personal_data;
mod results;
mod rooms;
mod secrets;
mod subscriptions;
mod text;
