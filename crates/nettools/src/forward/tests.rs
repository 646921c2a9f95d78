//! Every case runs on real loopback sockets, with `splice` and without.

use std::io::ErrorKind;
use std::net::SocketAddr;

use socket2::SockRef;
use tokio::io::{AsyncReadExt, AsyncWriteExt, Interest};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};

use super::*;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);
const BRIEF: Duration = Duration::from_millis(50);
const NO_LIMITS: Timeouts = Timeouts { connect: Duration::MAX, idle: Duration::MAX, half_closed: Duration::MAX };

struct Ends {
    front: SocketAddr,
    back: TcpListener,
}

impl Ends {
    async fn client_and_server(&self) -> (TcpStream, TcpStream) {
        (TcpStream::connect(self.front).await.unwrap(), self.back.accept().await.unwrap().0)
    }

    /// A connection that is known to carry bytes, for each choice of who comes first.
    async fn both_ways(&self) -> [(TcpStream, TcpStream); 2] {
        let (mut first, mut second) = (self.client_and_server().await, self.client_and_server().await);
        for (client, server) in [&mut first, &mut second] {
            server.write_u8(7).await.unwrap();
            assert_eq!(client.read_u8().await.unwrap(), 7);
        }
        [first, (second.1, second.0)]
    }
}

fn any_port() -> SocketAddr {
    SocketAddr::from(([127, 0, 0, 1], 0))
}

async fn check(timeouts: Timeouts, case: impl AsyncFn(Ends)) {
    for splice in [true, false] {
        let (listener, back) = (Listener::bind(any_port()).unwrap(), TcpListener::bind(any_port()).await.unwrap());
        let forwarder = Forwarder::new(Target::new("127.0.0.1", back.local_addr().unwrap().port()), timeouts, splice);
        let ends = Ends { front: listener.address(), back };
        tokio::select! {
            () = forwarder.serve(listener, CancellationToken::new()) => panic!("the forwarder has stopped"),
            outcome = timeout(TIMEOUT, case(ends)) => outcome.unwrap(),
        }
    }
}

/// The period is a prime, so a lost or repeated block shows.
fn pattern(size: usize) -> Vec<u8> {
    let mut bytes = (0..251).collect::<Vec<u8>>().repeat(size / 251 + 1);
    bytes.truncate(size);
    bytes
}

async fn rest(stream: &mut TcpStream) -> (Vec<u8>, Result<(), ErrorKind>) {
    let mut bytes = Vec::new();
    let end = stream.read_to_end(&mut bytes).await;
    (bytes, end.map(drop).map_err(|error| error.kind()))
}

async fn deliver(from: &mut TcpStream, to: &mut TcpStream, bytes: &[u8]) {
    let send = async {
        from.write_all(bytes).await.unwrap();
        from.shutdown().await.unwrap();
    };
    let ((), (received, end)) = tokio::join!(send, rest(to));
    assert_eq!((received.len(), end), (bytes.len(), Ok(())));
    assert!(received == bytes, "the bytes differ");
}

/// Writes until every buffer on the way is full.
async fn clog(stream: &mut TcpStream) {
    let block = vec![0xff; 1 << 20];
    while let Ok(written) = timeout(BRIEF, stream.write(&block)).await {
        written.unwrap();
    }
}

fn reset(stream: TcpStream) {
    stream.set_zero_linger().unwrap();
}

async fn is_reset(stream: &TcpStream) -> bool {
    stream.ready(Interest::ERROR).await.unwrap().is_error()
}

#[tokio::test]
async fn a_reply_arrives_after_a_half_close() {
    check(NO_LIMITS, async |ends| {
        for size in [0, 1, 16 << 10, (64 << 10) + 1, 12 << 20] {
            for (mut first, mut second) in ends.both_ways().await {
                deliver(&mut first, &mut second, &pattern(size)).await;
                deliver(&mut second, &mut first, &pattern(size + 3)).await;
            }
        }
    })
    .await;
}

#[tokio::test]
async fn a_reset_in_mid_stream_is_a_reset_after_the_bytes() {
    check(NO_LIMITS, async |ends| {
        for (mut first, mut second) in ends.both_ways().await {
            first.write_all(b"half").await.unwrap();
            reset(first);
            assert_eq!(rest(&mut second).await, (b"half".to_vec(), Err(ErrorKind::ConnectionReset)));
        }
    })
    .await;
}

#[tokio::test]
async fn a_refused_upload_gets_its_reason_and_then_the_reset() {
    check(NO_LIMITS, async |ends| {
        for (mut uploader, mut refuser) in ends.both_ways().await {
            clog(&mut uploader).await;
            refuser.write_all(b"too large").await.unwrap();
            reset(refuser);
            assert_eq!(rest(&mut uploader).await, (b"too large".to_vec(), Err(ErrorKind::ConnectionReset)));
        }
    })
    .await;
}

#[tokio::test]
async fn a_reset_after_a_half_close_is_passed_on() {
    check(NO_LIMITS, async |ends| {
        for (mut first, mut second) in ends.both_ways().await {
            deliver(&mut first, &mut second, b"all").await;
            reset(first);
            assert!(is_reset(&second).await);
        }
    })
    .await;
}

#[tokio::test]
async fn a_stalled_connection_holds_up_nobody_and_leaves_no_bytes_behind() {
    check(Timeouts { half_closed: BRIEF * 20, ..NO_LIMITS }, async |ends| {
        let (mut flooder, deaf) = ends.client_and_server().await;
        let [mut during, mut after] = ends.both_ways().await;
        clog(&mut flooder).await;
        deliver(&mut during.0, &mut during.1, &pattern(2 << 20)).await;
        reset(flooder);
        assert!(is_reset(&deaf).await);
        deliver(&mut after.0, &mut after.1, &pattern(2 << 20)).await;
    })
    .await;
}

#[tokio::test]
async fn an_urgent_byte_stays_in_its_place() {
    check(NO_LIMITS, async |ends| {
        for (mut first, mut second) in ends.both_ways().await {
            let bulk = pattern(32 << 10);
            first.write_all(&bulk).await.unwrap();
            SockRef::from(&first).send_out_of_band(b"!").unwrap();
            first.write_all(b"after").await.unwrap();
            drop(first);
            assert!(rest(&mut second).await == ([&bulk[..], b"!after"].concat(), Ok(())));
        }
    })
    .await;
}

#[tokio::test]
async fn a_silent_pair_is_reset() {
    check(Timeouts { idle: BRIEF, ..NO_LIMITS }, async |ends| {
        let (client, server) = ends.client_and_server().await;
        assert!(is_reset(&client).await && is_reset(&server).await);
    })
    .await;
}

#[tokio::test]
async fn a_pair_is_reaped_only_once_it_is_half_closed() {
    check(Timeouts { half_closed: BRIEF, ..NO_LIMITS }, async |ends| {
        for (mut first, mut second) in ends.both_ways().await {
            sleep(BRIEF * 2).await;
            first.write_all(b"all").await.unwrap();
            first.shutdown().await.unwrap();
            assert_eq!(rest(&mut first).await, (vec![], Err(ErrorKind::ConnectionReset)));
            assert_eq!(rest(&mut second).await, (b"all".to_vec(), Ok(())));
        }
    })
    .await;
}

#[tokio::test]
async fn bytes_in_one_direction_keep_a_pair_alive() {
    check(Timeouts { idle: BRIEF * 20, half_closed: BRIEF * 20, ..NO_LIMITS }, async |ends| {
        let (mut client, mut server) = ends.client_and_server().await;
        deliver(&mut client, &mut server, b"go on").await;
        for byte in 0..25 {
            sleep(BRIEF).await;
            server.write_u8(byte).await.unwrap();
            assert_eq!(client.read_u8().await.unwrap(), byte);
        }
    })
    .await;
}

/// A client whose kernel takes little ahead of it, and its server.
#[cfg(target_os = "linux")]
async fn slow_client_and_server(ends: &Ends) -> (TcpStream, TcpStream) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(8 << 10).unwrap();
    (socket.connect(ends.front).await.unwrap(), ends.back.accept().await.unwrap().0)
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_slow_reader_gets_all_that_came_before_a_reset() {
    check(NO_LIMITS, async |ends| {
        let ((mut client, mut server), bytes) = (slow_client_and_server(&ends).await, pattern(100 << 10));
        server.write_all(&bytes).await.unwrap();
        while system::unacknowledged(&server) > 0 {
            sleep(BRIEF).await;
        }
        reset(server);
        sleep(BRIEF * 25).await;
        let (received, end) = rest(&mut client).await;
        assert_eq!((received.len(), end), (bytes.len(), Err(ErrorKind::ConnectionReset)));
    })
    .await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_slow_reader_keeps_a_half_closed_pair_alive() {
    check(Timeouts { half_closed: BRIEF * 20, ..NO_LIMITS }, async |ends| {
        let (mut client, mut server) = slow_client_and_server(&ends).await;
        deliver(&mut client, &mut server, b"go on").await;
        let mut block = [0; 4 << 10];
        server.write_all(&pattern(50 * block.len())).await.unwrap();
        for _ in 0..50 {
            sleep(BRIEF).await;
            client.read_exact(&mut block).await.unwrap();
        }
        deliver(&mut server, &mut client, b"the end").await;
    })
    .await;
}

#[tokio::test]
async fn the_next_address_is_tried_after_a_refusal() {
    let (refusing, open) = (TcpSocket::new_v4().unwrap(), TcpListener::bind(any_port()).await.unwrap());
    refusing.bind(any_port()).unwrap();
    let addresses = [refusing.local_addr().unwrap(), open.local_addr().unwrap()];
    let client = TcpStream::connect(addresses[1]).await.unwrap();
    let server = target::connect_to_any(&addresses, &client, TIMEOUT).await.unwrap();
    assert_eq!(server.peer_addr().unwrap(), addresses[1]);
}

/// Linux does not answer while a listener's queue is full.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_server_that_does_not_answer_is_given_up() {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(any_port()).unwrap();
    let full = socket.listen(0).unwrap();
    let address = full.local_addr().unwrap();
    let queued = TcpStream::connect(address).await.unwrap();
    let error = Target::new("127.0.0.1", address.port()).connect(&queued, BRIEF).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TimedOut);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn acknowledgements_are_delayed_only_until_the_request_has_gone() {
    let listener = TcpListener::bind(any_port()).await.unwrap();
    let address = listener.local_addr().unwrap();
    let (mut client, from) = (TcpStream::connect(address).await.unwrap(), listener.accept().await.unwrap().0);
    let is_quick = |socket: &TcpStream| rustix::net::sockopt::tcp_quickack(socket).unwrap();
    assert!(is_quick(&target::connect_to_any(&[address], &from, TIMEOUT).await.unwrap()));

    client.write_all(b"request").await.unwrap();
    drop(client);
    from.readable().await.unwrap();
    let to = target::connect_to_any(&[address], &from, TIMEOUT).await.unwrap();
    let (progress, pool) = (flow::Progress::new(tokio::time::Instant::now()), BufferPool::new(true));
    assert!(flow::Flow { from: &from, to: &to, progress: &progress, pool: &pool }.run().await.is_ok());
    assert!(is_quick(&to));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_server_that_resets_at_once_is_still_heard() {
    check(NO_LIMITS, async |ends| {
        let mut client = TcpStream::connect(ends.front).await.unwrap();
        // The forwarder shares this thread, so it may see the handshake, the bytes and the reset together.
        let back = ends.back.into_std().unwrap();
        let server = loop {
            match back.accept() {
                Ok((server, _)) => break socket2::Socket::from(server),
                Err(_) => tokio::task::yield_now().await,
            }
        };
        server.send(b"busy").unwrap();
        server.set_linger(Some(Duration::ZERO)).unwrap();
        drop(server);
        assert_eq!(rest(&mut client).await, (b"busy".to_vec(), Err(ErrorKind::ConnectionReset)));
    })
    .await;
}

#[test]
fn a_loop_is_recognised() {
    for (host, listener, loops) in [
        ("127.0.0.1", "127.0.0.1:80", true),
        ("localhost", "0.0.0.0:80", true),
        ("::1", "[::]:80", true),
        ("127.0.0.1", "127.0.0.1:81", false),
        ("127.0.0.1", "[::1]:80", false),
        ("192.0.2.1", "0.0.0.0:80", false),
    ] {
        assert_eq!(Target::new(host, 80).is_served_by(listener.parse().unwrap()), loops, "{host} from {listener}");
    }
}
