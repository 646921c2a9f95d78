use std::time::Duration;

use liget_engine::room::Role;
use liget_engine::table::Plan;
use liget_engine::{Format, Lang, Style};

use super::*;
use crate::CancellationToken;

const STYLE: Style = Style { lang: Lang::En, format: Format::Text, color: false };

async fn hall(folder: &tempfile::TempDir) -> Arc<Hall> {
    let listeners = HallListeners { http: None, telnet: None, ssh: None, public_url: None, limits: Limits::DEFAULT };
    let settings = Settings { lang: Lang::En, rate: 0, stop: CancellationToken::new() };
    Hall::open(&listeners, Store::open(folder.path()).unwrap(), settings, None).await.unwrap()
}

#[tokio::test]
async fn a_shelved_table_stays_its_connected_owners() {
    let folder = tempfile::tempdir().unwrap();
    let hall = hall(&folder).await;
    let anna = hall.admit_as(None, Lang::En).await;
    let plan = Plan::new(liget_games::find("amoba").unwrap(), Lang::En);
    let mut doors = Vec::new();
    for _ in 0..10 {
        let door = hall.door_of(&hall.open_table(plan.clone(), anna.id).await.unwrap()).await.unwrap().unwrap();
        door.enter(anna.person(), Role::Player, STYLE).await.unwrap();
        doors.push(door);
    }
    tokio::time::pause();
    tokio::time::sleep(Duration::from_mins(16)).await;
    for door in doors {
        door.closed().await;
    }
    assert_eq!((hall.tables(Some(anna.id), Lang::En).len(), hall.tables(None, Lang::En).len()), (10, 0));
    assert_eq!(hall.open_table(plan, anna.id).await.unwrap_err().code, ErrorCode::Busy);
    drop(anna);
    assert_eq!(crate::lock(&hall.tables).len(), 0);
}

#[tokio::test]
async fn a_place_that_has_closed_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let hall = hall(&folder).await;
    let anna = hall.admit_as(None, Lang::En).await;
    // Only a panic closes a place, so a closed table's door stands in for its own.
    let code = hall.open_table(Plan::new(liget_games::find("amoba").unwrap(), Lang::En), anna.id).await.unwrap();
    let door = hall.door_of(&code).await.unwrap().unwrap();
    door.shut().await.unwrap();
    door.closed().await;
    for place in [places::Place::Chat, places::Place::Labyrinth] {
        *hall.places.0[place as usize].lock().await = Some(door.clone());
        hall.place(place).await.unwrap().enter(anna.person(), Role::Player, STYLE).await.unwrap();
    }
}
