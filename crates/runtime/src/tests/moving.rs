//! Rooms on another node, and rooms that move.

use std::sync::OnceLock;

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::*;

/// Keeps what it has carried.
struct Wire(UnboundedSender<Vec<u8>>, Arc<Mutex<Vec<String>>>);

impl Link for Wire {
    fn send(&self, frame: Frame) {
        let bytes = rmp_serde::to_vec_named(&frame).unwrap();
        self.1.lock().push(String::from_utf8_lossy(&bytes).into_owned());
        self.0.send(bytes).unwrap();
    }
}

/// Returns the owner as the visitor's node knows it, and what the owner has sent.
fn connect(visitor: &Directory, owner: &Directory) -> (Arc<Peer>, Arc<Mutex<Vec<String>>>) {
    let [(up, upwards), (down, downwards)] = [(); 2].map(|()| unbounded_channel());
    let sent = Arc::<Mutex<_>>::default();
    let ends = [visitor.peer(Wire(up, Arc::default())), owner.peer(Wire(down, Arc::clone(&sent)))];
    for (peer, mut frames) in ends.clone().into_iter().zip([downwards, upwards]) {
        tokio::spawn(async move {
            while let Some(frame) = frames.recv().await {
                peer.on_frame(rmp_serde::from_slice(&frame).unwrap());
            }
        });
    }
    (Arc::clone(&ends[0]), sent)
}

/// Finds the room once it has been set.
#[derive(Clone, Default)]
struct NextHome(Arc<OnceLock<RoomHandle>>);

#[async_trait]
impl Locator for NextHome {
    async fn locate(&self, _code: &str, _kind: &'static str) -> Result<Option<RoomHandle>> {
        self.0.get().cloned().map(Some).ok_or_else(|| ErrorCode::Busy.because("no database".into()))
    }

    fn on_misdirected(&self, _code: Arc<str>) {}
}

fn node(journal: Option<Arc<dyn Journal>>) -> (Directory, NextHome) {
    let (directory, next) = (directory(journal), NextHome::default());
    directory.let_rooms_move(next.clone());
    (directory, next)
}

fn echo(directory: &Directory) -> RoomHandle {
    directory.open(("A".into(), 0), "echo", Echo, ())
}

/// Fails each move in this way.
struct Failing(fn() -> CommitError);

#[async_trait]
impl Journal for Failing {
    async fn commit(&self, batch: Arc<[RoomWrites]>) -> Vec<Result<(), CommitError>> {
        batch
            .iter()
            .map(|it| if matches!(it.writes[..], [Write::Append(_)]) { Err(self.0()) } else { Ok(()) })
            .collect()
    }
}

#[tokio::test(start_paused = true)]
async fn a_crowd_on_another_node_costs_one_frame_with_the_words_in_it_once() {
    let ((here, _), (there, _)) = (node(None), node(None));
    let (owner, sent) = connect(&here, &there);
    let (mut talker, mut crowd) = (Guest::enter(&echo(&there), 0).await.unwrap(), Vec::new());
    for id in 1..=100 {
        crowd.push(Guest::enter(&RoomHandle::elsewhere("A".into(), "echo", Arc::clone(&owner)), id).await.unwrap());
    }
    sent.lock().clear();
    talker.ask("hello all").await;
    sleep(Duration::from_secs(1)).await;
    assert_eq!(Vec::from_iter(sent.lock().iter().map(|frame| frame.matches("hello all").count())), [1]);
    for guest in &mut crowd {
        assert_eq!(guest.look().await, "hello all\r\n");
    }
}

#[tokio::test(start_paused = true)]
async fn a_line_that_a_leaving_room_has_not_read_follows_it_and_is_said_once() {
    let ((here, next), (there, _)) = (node(None), node(None));
    echo(&there);
    let room = RoomHandle::elsewhere("A".into(), "echo", connect(&here, &there).0);
    let mut guest = Guest::enter(&room, 1).await.unwrap();
    there.abandon_all(Interruption::Moved);
    assert_eq!((guest.ask("one").await, guest.event().await), (String::new(), VisitEvent::Interrupted));
    next.0.get_or_init(|| echo(&here));
    guest.visit.resume().await.unwrap();
    guest.visit.answered().await;
    assert_eq!(guest.look().await, "one\r\n");
}

#[tokio::test(start_paused = true)]
async fn a_move_that_is_fenced_or_in_doubt_is_shown_to_nobody_and_never_made_again() {
    let (fenced, in_doubt) = (|| CommitError::Fenced, || CommitError::InDoubt(io::ErrorKind::TimedOut.into()));
    for (failure, code) in [(fenced as fn() -> _, ErrorCode::NotStored), (in_doubt, ErrorCode::Busy)] {
        let (here, next) = node(Some(Arc::new(Failing(failure))));
        let [mut mover, mut other] = pair_at(&table(&here, "A", "negyes", "")).await;
        other.look().await;
        assert_eq!([mover.ask("4").await, other.look().await], ["", ""]);
        assert!(here.is_empty());

        other.visit.resume().await.unwrap();
        other.ask("meanwhile").await;
        let refusal = other.visit.resume().await.unwrap_err();
        assert_eq!((refusal.code, refusal.to_string()), (ErrorCode::NotStored, "no database".into()));
        next.0.get_or_init(|| echo(&here));
        assert_eq!(other.event().await, VisitEvent::Interrupted);
        other.visit.resume().await.unwrap();
        assert_eq!(mover.visit.resume().await.unwrap_err().code, code);
        assert_eq!([mover.ask("again").await, other.look().await], ["again\r\n"; 2]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_was_cut_off_does_not_displace_a_later_one() {
    let ((here, next), (there, _)) = (node(None), node(None));
    echo(&there);
    let owner = connect(&here, &there).0;
    let mut earlier = Guest::enter(&RoomHandle::elsewhere("A".into(), "echo", Arc::clone(&owner)), 1).await.unwrap();
    owner.on_lost();
    let mut later = Guest::enter(next.0.get_or_init(|| echo(&here)), 1).await.unwrap();
    assert_eq!(earlier.visit.resume().await.unwrap_err().code, ErrorCode::Forbidden);
    assert_eq!((earlier.event().await, later.ask("mine").await), (VisitEvent::Dismissed, "mine\r\n".into()));
}
