mod moving;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use async_trait::async_trait;
use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Post, Role, To, Write};
use liget_engine::table::{Plan, Policy};
use liget_engine::{ErrorCode, Format, Lang, Level, Result, Room, Seed, Style, Table};
use liget_net::{CancellationToken, Connection, TelnetCodec};
use parking_lot::Mutex;
use tokio::io::{AsyncReadExt, DuplexStream, duplex};
use tokio::time::{sleep, timeout};

use super::*;

const VIEWER: Viewer =
    Viewer { style: Style { lang: Lang::En, format: Format::Text, color: false }, wants_changes: false };

struct Guest {
    visit: Visit,
    screen: DuplexStream,
    _connection: Connection,
}

impl Guest {
    async fn enter(room: &RoomHandle, id: u64) -> Result<Self> {
        let (ours, screen) = duplex(1 << 20);
        let (connection, person) = (Connection::new(ours, TelnetCodec::plain()), Person::new(PersonId(id), None));
        let visit = Visit::begin(room, person, Role::Player, VIEWER, connection.sender()).await?;
        visit.unpause();
        Ok(Self { visit, screen, _connection: connection })
    }

    /// What has come since the last look.
    async fn look(&mut self) -> String {
        let mut bytes = Vec::with_capacity(1 << 20);
        let _ = timeout(Duration::ZERO, self.screen.read_buf(&mut bytes)).await;
        String::from_utf8(bytes).unwrap()
    }

    async fn ask(&mut self, line: &str) -> String {
        self.look().await;
        self.visit.send_line(line.into(), None, Voice::default());
        self.visit.answered().await;
        self.look().await
    }

    async fn event(&self) -> VisitEvent {
        std::future::poll_fn(|cx| self.visit.poll_event(cx)).await
    }
}

/// Repeats every line but one.
struct Echo;

impl Room for Echo {
    fn handle(&mut self, _now: Duration, input: Input, out: &mut Effects) -> Result<()> {
        if let Input::Line { text, .. } = input {
            assert_ne!(text, "break");
            out.notice(To::All, text.into());
        }
        Ok(())
    }
}

/// Takes a minute over each batch of moves.
#[derive(Default)]
struct SlowDisk {
    fails_next: AtomicBool,
    batches: Mutex<Vec<usize>>,
}

#[async_trait]
impl Journal for SlowDisk {
    async fn commit(&self, batch: Arc<[RoomWrites]>) -> Vec<Result<(), CommitError>> {
        let mut fails = false;
        if matches!(batch[0].writes[..], [Write::Append(_), ..]) {
            sleep(Duration::from_secs(60)).await;
            self.batches.lock().push(batch.len());
            fails = self.fails_next.swap(false, Relaxed);
        }
        batch
            .iter()
            .map(|_| if fails { Err(CommitError::Failed(io::ErrorKind::TimedOut.into())) } else { Ok(()) })
            .collect()
    }
}

fn directory(journal: Option<Arc<dyn Journal>>) -> Directory {
    Directory::new(journal, CancellationToken::new())
}

fn table(directory: &Directory, code: &str, game: &str, options: &str) -> RoomHandle {
    let plan = Plan::from_hall_words(liget_games::find(game).unwrap(), Lang::En, options).unwrap();
    directory.open((code.into(), 0), "table", Table::new(code, plan, Policy::Hall, Seed([0; 32])).unwrap(), ())
}

async fn pair_at(room: &RoomHandle) -> [Guest; 2] {
    [Guest::enter(room, 1).await.unwrap(), Guest::enter(room, 2).await.unwrap()]
}

#[tokio::test]
async fn a_panic_ends_its_room_alone_and_those_in_it_are_told() {
    let directory = directory(None);
    let [doomed, other] = ["A", "B"].map(|code| directory.open((code.into(), 0), "echo", Echo, ()));
    let (inside, mut elsewhere) = (pair_at(&doomed).await, Guest::enter(&other, 3).await.unwrap());

    inside[0].visit.send_line("break".into(), None, Voice::default());
    for mut guest in inside {
        assert_eq!(guest.event().await, VisitEvent::Dismissed);
        assert!(guest.look().await.contains("internal error"));
    }
    assert_eq!(Guest::enter(&doomed, 4).await.err().map(|refusal| refusal.code), Some(ErrorCode::NotFound));
    assert!(directory.find("A").is_none());
    assert_eq!(elsewhere.ask("hello").await, "hello\r\n");
    assert!(liget_observe::exposition(0, 0).contains("liget_room_panics_total 1"));
}

#[tokio::test(start_paused = true)]
async fn no_clock_runs_while_a_move_is_written_whether_or_not_that_fails() {
    let disk = Arc::new(SlowDisk::default());
    let directory = directory(Some(disk.clone()));
    let [mut first, mut second] = pair_at(&table(&directory, "A", "negyes", "--clock 5")).await;
    first.ask("1").await;
    second.ask("1").await;
    disk.fails_next.store(true, Relaxed);
    assert!(first.ask("4").await.contains("Error"));
    first.ask("4").await;
    assert_eq!(first.ask("/board").await.matches("[5:00]").count(), 2);
}

#[tokio::test(start_paused = true)]
async fn rooms_share_a_commit_and_nobody_sees_a_move_or_is_answered_before_it() {
    let disk = Arc::new(SlowDisk::default());
    let (directory, mut pairs) = (directory(Some(disk.clone())), Vec::new());
    for code in ["A", "B", "C"] {
        pairs.push(pair_at(&table(&directory, code, "negyes", "")).await);
    }
    for [first, second] in &mut pairs {
        second.look().await;
        first.visit.send_line("4".into(), None, Voice::default());
        second.visit.send_line("/board".into(), None, Voice::default());
    }
    sleep(Duration::from_secs(59)).await;
    assert_eq!(pairs[2][1].look().await, "");
    pairs[2][1].visit.answered().await;
    assert!(pairs[2][1].look().await.contains("column 4"));
    assert_eq!(*disk.batches.lock(), [3]);
}

#[tokio::test]
async fn gathered_output_reaches_the_right_people_while_others_come_and_go() {
    /// Tells each their id, sends away whoever the line names, and then answers its sender.
    struct Usher;

    impl Room for Usher {
        fn handle(&mut self, _now: Duration, input: Input, out: &mut Effects) -> Result<()> {
            if let Input::Line { who, text, .. } = input {
                (1..=4).for_each(|id| out.notice(PersonId(id), id.into()));
                out.push(Effect::Dismiss(PersonId(text.parse().unwrap())));
                out.notice(who, "done".into());
            }
            Ok(())
        }
    }

    let directory = directory(None);
    let (room, mut guests) = (directory.open(("A".into(), 0), "usher", Usher, ()), Vec::new());
    for id in [3, 1, 4, 2] {
        guests.push(Guest::enter(&room, id).await.unwrap());
    }
    assert_eq!(guests[0].ask("2").await, "3\r\ndone\r\n");
    for (guest, heard) in guests[1..].iter_mut().zip(["1\r\n", "4\r\n", "2\r\n"]) {
        assert_eq!(guest.look().await, heard);
    }
    assert_eq!(guests[3].event().await, VisitEvent::Dismissed);
}

#[tokio::test(start_paused = true)]
async fn a_flag_falls_on_time_though_the_alarm_was_set_for_an_earlier_one() {
    let directory = directory(None);
    let [mut first, mut second] = pair_at(&table(&directory, "A", "negyes", "--clock 1")).await;
    first.ask("1").await;
    second.ask("1").await;
    sleep(Duration::from_secs(30)).await;
    first.ask("4").await;
    second.look().await;
    sleep(Duration::from_secs(59)).await;
    assert_eq!(second.look().await, "");
    sleep(Duration::from_secs(2)).await;
    assert!(second.look().await.contains("time"));
}

#[tokio::test]
async fn a_reader_that_stalls_misses_output_and_holds_nobody_up() {
    let directory = directory(None);
    let [mut talker, stalled] = pair_at(&directory.open(("A".into(), 0), "echo", Echo, ())).await;
    let line = "x".repeat(8000);
    for _ in 0..200 {
        assert_eq!(talker.ask(&line).await.len(), 8002);
    }
    assert_eq!(stalled.event().await, VisitEvent::Missed);
}

#[tokio::test]
async fn an_easy_bot_answers_while_all_the_stronger_ones_threads_are_taken() {
    let directory = directory(None);
    let room = table(&directory, "A", "negyes", "--bots 1 --level 1");
    [Level::Medium, Level::Hard].into_iter().for_each(|level| directory.services.bots.occupy(level));
    let (mut guest, mut screen) = (Guest::enter(&room, 1).await.unwrap(), Vec::new());
    guest.visit.send_line("4".into(), None, Voice::default());
    while !String::from_utf8_lossy(&screen).contains("Bot dropped") {
        guest.screen.read_buf(&mut screen).await.unwrap();
    }
}

#[tokio::test]
async fn mail_that_has_been_serialised_reaches_its_room_by_code() {
    let directory = directory(None);
    let room = table(&directory, "A", "negyes", "");
    let guest = Guest::enter(&room, 1).await.unwrap();
    let copy = |mail: Mail| serde_json::from_slice(&serde_json::to_vec(&mail).unwrap()).unwrap();
    directory.send("A", copy(Mail::Evict));
    let mut second = Guest::enter(&room, 2).await.unwrap();
    directory.send("A", copy(Mail::Shut));
    assert_eq!(guest.event().await, VisitEvent::Dismissed);
    assert!(second.look().await.contains("moderator"));
}

/// Stores each line, and tells its sender how many it has.
#[derive(Default)]
struct Tally {
    lines: usize,
    settled: usize,
    serves_crowd: bool,
}

impl Room for Tally {
    fn handle(&mut self, _now: Duration, input: Input, out: &mut Effects) -> Result<()> {
        if let Input::Line { who, text, .. } = input {
            self.lines += 1;
            out.push(Effect::Store(Write::Append(text)));
            out.notice(who, self.lines.into());
        }
        Ok(())
    }

    fn settle(&mut self) -> Vec<Post> {
        self.settled = self.lines;
        Vec::new()
    }

    fn serves_crowd(&self) -> bool {
        self.serves_crowd
    }

    fn revert(&mut self) {
        self.lines = self.settled;
    }
}

#[tokio::test(start_paused = true)]
async fn a_crowds_waiting_lines_share_one_commit_and_fail_together() {
    let disk = Arc::new(SlowDisk::default());
    let (directory, mut guests) = (directory(Some(disk.clone())), Vec::new());
    let room = directory.open(("A".into(), 0), "tally", Tally { serves_crowd: true, ..Tally::default() }, ());
    for id in 0..4 {
        guests.push(Guest::enter(&room, id).await.unwrap());
    }
    for (fails, answers) in [(true, ["1", "Error", "Error", "Error"]), (false, ["2", "3", "4", "5"])] {
        guests.iter().for_each(|guest| guest.visit.send_line("line".into(), None, Voice::default()));
        sleep(Duration::from_secs(119)).await;
        assert_eq!(guests[3].look().await, "");
        disk.fails_next.store(fails, Relaxed);
        for (guest, answer) in guests.iter_mut().zip(answers) {
            guest.visit.answered().await;
            assert!(guest.look().await.starts_with(answer), "{answer}");
        }
    }
    assert_eq!(disk.batches.lock().len(), 4);
}

#[tokio::test(start_paused = true)]
async fn stored_output_waits_for_one_further_commit_at_most_and_outlasts_its_failure() {
    let disk = Arc::new(SlowDisk::default());
    let directory = directory(Some(disk.clone()));
    let room = directory.open(("A".into(), 0), "tally", Tally::default(), ());
    let ([mut first, mut second], mut third) = (pair_at(&room).await, Guest::enter(&room, 3).await.unwrap());
    for guest in [&first, &second, &third] {
        guest.visit.send_line("line".into(), None, Voice::default());
    }
    sleep(Duration::from_secs(119)).await;
    assert_eq!(first.look().await, "");
    disk.fails_next.store(true, Relaxed);
    sleep(Duration::from_secs(2)).await;
    assert_eq!(first.look().await, "1\r\n");
    assert!(second.look().await.starts_with("Error"));
    sleep(Duration::from_secs(60)).await;
    assert_eq!(third.look().await, "2\r\n");
}

/// It gives these answers, the last first, and then succeeds.
struct QuickDisk(Mutex<Vec<Result<(), CommitError>>>);

#[async_trait]
impl Journal for QuickDisk {
    async fn commit(&self, batch: Arc<[RoomWrites]>) -> Vec<Result<(), CommitError>> {
        batch.iter().map(|_| self.0.lock().pop().unwrap_or(Ok(()))).collect()
    }
}

#[tokio::test]
async fn held_output_arrives_though_the_next_commit_takes_the_room_away() {
    for error in [CommitError::Fenced, CommitError::InDoubt(io::ErrorKind::TimedOut.into())] {
        let directory = directory(Some(Arc::new(QuickDisk(Mutex::new(vec![Err(error), Ok(())])))));
        let mut guests = pair_at(&directory.open(("A".into(), 0), "tally", Tally::default(), ())).await;
        guests.iter().for_each(|guest| guest.visit.send_line("line".into(), None, Voice::default()));
        guests[1].visit.answered().await;
        assert_eq!([guests[0].look().await, guests[1].look().await], ["1\r\n", ""]);
    }
}

#[tokio::test(start_paused = true)]
async fn workers_nap_only_between_a_large_commit_and_the_next() {
    let (directory, mut guests) = (directory(Some(Arc::new(QuickDisk(Mutex::default())))), Vec::new());
    for code in 0..100 {
        let room = directory.open((code.to_string().into(), 0), "tally", Tally::default(), ());
        guests.push(Guest::enter(&room, 1).await.unwrap());
    }
    for (rooms, naps) in [(100, true), (30, false)] {
        guests[..rooms].iter().for_each(|guest| guest.visit.send_line("line".into(), None, Voice::default()));
        guests[0].visit.answered().await;
        assert_eq!(workers::is_napping(), naps);
        sleep(Duration::from_secs(1)).await;
        assert!(!workers::is_napping());
    }
}
