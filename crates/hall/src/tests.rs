use std::time::Duration;

use liget_engine::room::Role;
use liget_engine::table::Plan;
use liget_engine::{Format, Lang, Result, Seat, Style};
use liget_net::{CancellationToken, Connection, TelnetCodec};
use liget_runtime::{Mail, RoomHandle, Viewer, Visit, Voice};
use liget_store::SqliteStore;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream};

use super::*;

async fn hall() -> (Arc<Hall>, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let (store, stop) = (Arc::new(SqliteStore::open(folder.path()).unwrap()), CancellationToken::new());
    (
        Hall::open(
            Addresses::default(),
            store,
            Settings { lang: Lang::En, rate: 0, stop },
            Some(Secret::new("secret")),
            Vec::new(),
            Terms::default(),
            None,
        )
        .await
        .unwrap(),
        folder,
    )
}

async fn sit_down(room: &RoomHandle, member: &Member) -> Result<Visit> {
    let viewer = Viewer { style: Style { lang: Lang::En, format: Format::Text, color: false }, wants_changes: false };
    let sender = Connection::new(tokio::io::empty(), TelnetCodec::plain()).sender();
    Visit::begin(room, member.person(), Role::Player, viewer, sender).await
}

fn gomoku() -> Plan {
    Plan::new(liget_games::find("amoba").unwrap(), Lang::En)
}

async fn until_closed(hall: &Hall, code: &str) {
    while hall.rooms.find(code).is_some() {
        tokio::task::yield_now().await;
    }
}

#[tokio::test]
async fn seats_are_kept_for_given_people_and_the_result_is_announced() {
    let (hall, _folder) = hall().await;
    let guest = || hall.admit_as(None, Lang::En);
    let ((anna, bela, cili), mut finished) = (tokio::join!(guest(), guest(), guest()), hall.finished_games());
    let room = hall.open_table(gomoku(), &[anna.id, bela.id]).await.unwrap();
    assert_eq!(sit_down(&room, &cili).await.err().map(|refusal| refusal.code), Some(ErrorCode::TableFull));
    let (second, _first) = (sit_down(&room, &bela).await.unwrap(), sit_down(&room, &anna).await.unwrap());
    second.send_line("/resign".into(), None, Voice::default());

    let (table, people) = (room.code().to_string(), vec![(Seat::FIRST, anna.id), (Seat::SECOND, bela.id)]);
    let (game, winners) = ("amoba".into(), Seat::FIRST.into());
    assert_eq!(
        *finished.recv().await.unwrap(),
        GameFinished { table, number: 1, game, is_rated: false, has_programs: false, people, winners }
    );
    assert!(hall.open_table(gomoku(), &[anna.id, bela.id, cili.id]).await.is_err());
}

#[tokio::test]
async fn a_shelved_table_stays_its_connected_owners() {
    let (hall, _folder) = hall().await;
    let (anna, mut rooms) = (hall.admit_as(None, Lang::En).await, Vec::new());
    for _ in 0..10 {
        rooms.push(hall.open_table(gomoku(), &[anna.id]).await.unwrap());
        sit_down(&rooms[rooms.len() - 1], &anna).await.unwrap();
    }
    tokio::time::pause();
    tokio::time::sleep(Duration::from_mins(16)).await;
    tokio::time::resume();
    for room in rooms {
        until_closed(&hall, room.code()).await;
    }
    assert_eq!((hall.tables(Some(anna.id), Lang::En).len(), hall.tables(None, Lang::En).len()), (10, 0));
    assert_eq!(hall.open_table(gomoku(), &[anna.id]).await.err().map(|refusal| refusal.code), Some(ErrorCode::Busy));
    drop(anna);
    assert_eq!(hall.tables.lock().len(), 0);
}

#[tokio::test]
async fn a_stranger_who_never_sits_down_keeps_nobody_from_a_quick_match() {
    let (hall, _folder) = hall().await;
    let guest = || hall.admit_as(None, Lang::En);
    let (anna, bela, cili) = tokio::join!(guest(), guest(), guest());
    let waiting = hall.paired_table(hall.pair_up(gomoku(), &anna).await.unwrap()).await.unwrap();
    let _visit = sit_down(&waiting.room, &anna).await.unwrap();
    for stranger in [bela, cili] {
        assert_eq!(hall.pair_up(gomoku(), &stranger).await.unwrap().code, *waiting.room.code());
    }
}

#[tokio::test]
async fn a_place_that_has_closed_opens_again() {
    let (hall, _folder) = hall().await;
    let (anna, code) = (hall.admit_as(None, Lang::En).await, Place::Chat.code());
    let table =
        liget_engine::Table::new(code, gomoku(), liget_engine::table::Policy::Host, liget_session::fresh_seed());
    hall.rooms.open((code.into(), 0), "chat", table.unwrap(), ());
    hall.rooms.send(code, Mail::Shut);
    until_closed(&hall, code).await;
    assert!(sit_down(&hall.place(Place::Chat).await.unwrap(), &anna).await.is_ok());
}

/// A terminal that comes from this address.
struct Visitor(BufReader<DuplexStream>);

impl Visitor {
    fn from(address: &str, hall: &Arc<Hall>) -> Self {
        let (ours, theirs) = tokio::io::duplex(64 << 10);
        tokio::spawn(hall.serve(Connection::new(theirs, TelnetCodec::plain()), address.parse().unwrap()));
        Self(BufReader::new(ours))
    }

    /// Returns the first line that has `wanted`.
    async fn ask(&mut self, lines: &str, wanted: &str) -> String {
        self.0.write_all(format!("{lines}\n").as_bytes()).await.unwrap();
        let mut line = String::new();
        while !line.contains(wanted) {
            line.clear();
            let read = tokio::time::timeout(Duration::from_secs(30), self.0.read_line(&mut line)).await;
            assert!(read.expect(wanted).unwrap() > 0, "{wanted}");
        }
        line
    }
}

#[tokio::test]
async fn a_banned_address_brings_no_new_guest_until_the_ban_is_lifted() {
    let (hall, _folder) = hall().await;
    let from = |address| Visitor::from(address, &hall);
    let welcome = from("2001:db8::1").ask("Anna", "/resume").await;
    from("2001:db8::2").ask("Troll\n/quit", "Goodbye").await;
    from("::1").ask("Local", "Hello").await;
    let mut operator = from("192.0.2.1");
    operator.ask("/admin\nsecret\n/ban Local --address 1h", "--trusted-proxy").await;
    operator.ask("/ban Troll --address 2h", "Done").await;

    for first_line in ["Troll 2", "/new amoba", r#"{"type":"hello","protocol":1}"#] {
        from("2001:db8::3").ask(first_line, "from your network for 120 min").await;
    }
    from("2001:db8::3").ask(&welcome[welcome.find("/resume").unwrap()..], "Hello, Anna").await;
    from("2001:db8:0:1::3").ask("Béla", "Hello").await;
    operator.ask("/unban Troll", "Done").await;
    from("2001:db8::3").ask("Troll 2", "Hello").await;
}
