use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::thread;

use crate::support::{Server, Terminal, eventually, failure, liget};

/// A port on which each line comes back.
fn echo(ip: &str) -> u16 {
    let listener = TcpListener::bind((ip, 0)).unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            thread::spawn(move || std::io::copy(&mut &stream, &mut &stream));
        }
    });
    port
}

fn forwarder(words: &str) -> (Server, u16) {
    let mut server = Server::start(liget(&format!("forward 0 {words}")));
    let port = server.port("forward");
    (server, port)
}

fn is_reset(client: &mut Terminal) -> bool {
    client.0.read(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::ConnectionReset)
}

/// The reset may come so soon that connecting reports it.
fn is_turned_away(port: u16) -> bool {
    let outcome = TcpStream::connect(("127.0.0.1", port)).and_then(|mut client| client.read(&mut [0]));
    outcome.is_err_and(|error| error.kind() == ErrorKind::ConnectionReset)
}

#[test]
fn a_kill_resets_both_sides() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (forwarder, port) = forwarder(&format!("127.0.0.1 {}", listener.local_addr().unwrap().port()));
    let mut client = Terminal::connect(port);
    let mut server = Terminal(BufReader::new(listener.accept().unwrap().0));
    server.send("half");
    client.line();
    forwarder.signal("KILL");
    assert!(is_reset(&mut client) && is_reset(&mut server));
}

#[test]
fn many_clients_reach_an_address_or_a_name() {
    for host in ["127.0.0.1", "localhost"] {
        let (_server, port) = forwarder(&format!("{host} {}", echo("127.0.0.1")));
        let mut clients: Vec<_> = (0..50).map(|_| Terminal::connect(port)).collect();
        for (number, client) in clients.iter_mut().enumerate() {
            client.send(&number.to_string());
        }
        for (number, client) in clients.iter_mut().enumerate().rev() {
            assert_eq!(client.line(), format!("{number}\r\n"));
        }
    }
}

#[test]
#[ignore = "needs IPv6 on loopback"]
fn both_sides_may_be_ipv6() {
    let (_inner, port) = forwarder(&format!("[::1] {} --bind ::1", echo("::1")));
    let (_outer, port) = forwarder(&format!("::1 {port}"));
    assert_eq!(Terminal::connect(port).ask("szia", "\n"), "szia\r\n");
}

#[test]
fn wrong_usage_is_explained() {
    for (words, hint) in [
        ("0 localhost:80 80", "after a space"),
        ("0 localhost 0", "HOST_PORT"),
        ("0 localhost 80 --idle-timeout soon", "--idle-timeout"),
        ("0 localhost 80 --connect-timeout 1e99", "--connect-timeout"),
    ] {
        let (status, message) = failure(&format!("forward {words}"));
        assert!(status == Some(2) && message.contains(hint), "{words}: {status:?} {message}");
    }
}

#[test]
fn the_time_out_flags_take_effect() {
    let (_server, port) = forwarder(&format!("127.0.0.1 {} --idle-timeout 0.05", echo("127.0.0.1")));
    assert!(is_turned_away(port));

    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let silent_port = silent.local_addr().unwrap().port();
    let (_server, port) = forwarder(&format!("127.0.0.1 {silent_port} --idle-timeout 0 --half-closed-timeout 0.05"));
    let mut client = Terminal::connect(port);
    client.0.get_ref().shutdown(Shutdown::Write).unwrap();
    assert!(is_reset(&mut client));
}

#[cfg(unix)]
#[test]
fn each_connection_is_logged_and_a_server_that_is_down_costs_one_client() {
    let back = tokio::net::TcpSocket::new_v4().unwrap();
    back.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let log = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("forward-{}.log", std::process::id()));
    let mut command = Command::new("sh");
    let script = format!("exec \"$0\" forward 0 127.0.0.1 {} 2>\"$1\"", back.local_addr().unwrap().port());
    command.args(["-c", &script, env!("CARGO_BIN_EXE_liget")]).arg(&log);
    let logged = |text: &str| eventually(text, || std::fs::read_to_string(&log).unwrap().contains(text));
    let mut server = Server::start(command);
    let port = server.port("forward");
    assert!(is_turned_away(port));
    logged(&format!("cannot reach {}: Connection refused", back.local_addr().unwrap()));

    let runtime = tokio::runtime::Runtime::new().unwrap();
    let back = runtime.block_on(async { back.listen(8).unwrap().into_std().unwrap() });
    back.set_nonblocking(false).unwrap();
    let mut client = Terminal::connect(port);
    client.send("kérdés");
    client.0.get_ref().shutdown(Shutdown::Write).unwrap();
    let mut accepted = back.accept().unwrap().0;
    accepted.read_to_end(&mut Vec::new()).unwrap();
    accepted.write_all(b"42").unwrap();
    drop(accepted);
    assert_eq!(client.rest(), "42");
    logged(&format!("closed client={} up=10 down=2 ms=", client.0.get_ref().local_addr().unwrap()));

    let (mut client, _accepted) = (Terminal::connect(port), back.accept().unwrap());
    server.signal("TERM");
    logged("the forwarder stopped");
    assert!(is_reset(&mut client));
    server.exits_cleanly();
    std::fs::remove_file(log).unwrap();
}

#[cfg(target_os = "linux")]
mod descriptors {
    use std::fs;
    use std::time::Duration;

    use super::*;

    fn open(server: &Server, kind: &str) -> usize {
        let entries = fs::read_dir(format!("/proc/{}/fd", server.child.id())).unwrap().flatten();
        entries.filter(|fd| fs::read_link(fd.path()).is_ok_and(|to| to.to_string_lossy().starts_with(kind))).count()
    }

    /// User and system time, in hundredths of a second.
    fn ticks(server: &Server) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", server.child.id())).unwrap();
        stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    }

    /// Checks that the bytes come back, and then the end.
    fn exchange(client: &TcpStream, size: usize) {
        let (sent, mut received) = (vec![b'x'; size], Vec::new());
        thread::scope(|scope| {
            scope.spawn(|| {
                (&*client).write_all(&sent).unwrap();
                client.shutdown(Shutdown::Write).unwrap();
            });
            (&*client).read_to_end(&mut received).unwrap();
        });
        assert!(received == sent, "{} of {size} bytes came back", received.len());
    }

    #[test]
    fn bulk_is_spliced_unless_that_is_turned_off() {
        for (flag, splices) in [("", true), ("--no-splice", false)] {
            let (server, port) = forwarder(&format!("127.0.0.1 {} {flag}", echo("127.0.0.1")));
            let before = open(&server, "pipe:");
            exchange(Terminal::connect(port).0.get_ref(), 4 << 20);
            assert_eq!(open(&server, "pipe:") > before, splices);
        }
    }

    #[test]
    fn running_out_neither_kills_nor_spins() {
        let mut command = Command::new("sh");
        let script = format!("ulimit -n 40; exec \"$0\" forward 0 127.0.0.1 {}", echo("127.0.0.1"));
        command.args(["-c", &script, env!("CARGO_BIN_EXE_liget")]);
        let mut server = Server::start(command);
        let port = server.port("forward");
        let sockets = open(&server, "socket:");
        let mut early = Terminal::connect(port);
        early.ask("szia", "szia");

        let crowd: Vec<_> = (0..100).map(|_| TcpStream::connect(("127.0.0.1", port))).collect();
        eventually("the descriptors run out", || open(&server, "") >= 39);
        let before = ticks(&server);
        thread::sleep(Duration::from_secs(1));
        assert!(ticks(&server) - before < 20, "it spins");
        exchange(early.0.get_ref(), 1 << 20);

        drop(crowd);
        eventually("a new client is served", || {
            let answered = |mut client: TcpStream| client.write_all(b"?").and_then(|()| client.read_exact(&mut [0]));
            TcpStream::connect(("127.0.0.1", port)).and_then(answered).is_ok()
        });
        eventually("the sockets are closed", || open(&server, "socket:") == sockets);
    }

    #[test]
    #[ignore = "takes a minute or two"]
    fn none_leaks_over_a_hundred_thousand_connections() {
        let back = TcpListener::bind("127.0.0.1:0").unwrap();
        let (server, port) = forwarder(&format!("127.0.0.1 {}", back.local_addr().unwrap().port()));
        let (sockets, all) = (open(&server, "socket:"), open(&server, ""));
        let bytes = vec![b'x'; 40 << 10];
        for _ in 0..2_000 {
            let clients: Vec<_> = (0..50).map(|_| TcpStream::connect(("127.0.0.1", port)).unwrap()).collect();
            let mut accepted: Vec<_> = back.incoming().take(50).map(Result::unwrap).collect();
            accepted.pop();
            // Closing with bytes unread is a reset, which leaves no port waiting; one pair of fifty ends cleanly.
            for (number, mut stream) in accepted.iter().enumerate() {
                stream.write_all(if number == 0 { &bytes } else { b"x" }).unwrap();
            }
            for client in &clients {
                client.peek(&mut [0]).unwrap();
            }
            drop(clients);
        }
        eventually("the sockets are closed", || open(&server, "socket:") == sockets);
        assert!(open(&server, "") <= all + 8, "more than the four spare pipes are left");
    }
}

#[test]
#[ignore = "needs curl"]
fn curl_fetches_a_page() {
    let mut hall = Server::hall();
    let http = hall.port("http");
    let (_server, port) = forwarder(&format!("127.0.0.1 {http}"));
    let fetch = |port| {
        let url = format!("http://127.0.0.1:{port}/");
        let output = Command::new("curl").args(["-sSf", "--noproxy", "*", "-H", "Host: localhost", &url]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let page = fetch(port);
    assert!(page.contains("<html") && page == fetch(http), "{page}");
}

#[test]
#[ignore = "needs telnet"]
fn telnet_talks_and_sees_the_end() {
    let back = TcpListener::bind("127.0.0.1:0").unwrap();
    let (_server, port) = forwarder(&format!("127.0.0.1 {}", back.local_addr().unwrap().port()));
    let mut command = Command::new("telnet");
    command.args(["127.0.0.1", &port.to_string()]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut telnet = command.spawn().unwrap();
    let mut keyboard = telnet.stdin.take().unwrap();
    keyboard.write_all(b"szia\n").unwrap();

    let (mut accepted, mut heard) = (back.accept().unwrap().0, String::new());
    BufReader::new(&accepted).read_line(&mut heard).unwrap();
    assert_eq!(heard, "szia\r\n");
    accepted.write_all(b"szervusz\r\n").unwrap();
    drop(accepted);
    assert!(String::from_utf8_lossy(&telnet.wait_with_output().unwrap().stdout).contains("szervusz"));
}
