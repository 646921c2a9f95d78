//! A throw-away NATS server on loopback, and a way to it that loses and repeats messages.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread};

use liget_engine::{Chance, Seed};
use tempfile::TempDir;

pub struct Nats {
    server: Child,
    pub port: u16,
    folder: TempDir,
}

impl Nats {
    /// With these lines in its config file.
    pub fn start(settings: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("nats.conf"), settings).unwrap();
        let (server, port) = launch(&folder, "-1");
        Self { server, port, folder }
    }

    pub fn stop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }

    /// On the same port.
    pub fn restart(&mut self) {
        self.stop();
        self.server = launch(&self.folder, &self.port.to_string()).0;
    }

    /// Returns the port of a proxy that drops one message in ten, and sends another twice.
    pub fn unreliable_port(&self) -> u16 {
        let (listener, port) = (TcpListener::bind("127.0.0.1:0").unwrap(), self.port);
        let own_port = listener.local_addr().unwrap().port();
        thread::spawn(move || {
            for (client, seed) in listener.incoming().flatten().zip(0..) {
                let server = TcpStream::connect(("127.0.0.1", port)).unwrap();
                let (mut from, mut to) = (client.try_clone().unwrap(), server.try_clone().unwrap());
                thread::spawn(move || (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both)));
                thread::spawn(move || pass_unreliably(server, client, Chance::new(Seed::from_number(seed))));
            }
        });
        own_port
    }
}

impl Drop for Nats {
    fn drop(&mut self) {
        self.stop();
    }
}

fn launch(folder: &TempDir, port: &str) -> (Child, u16) {
    let mut command = Command::new("nats-server");
    // Debian has it there.
    command.env("PATH", env::var("PATH").unwrap_or_default() + ":/usr/sbin").current_dir(folder);
    command.args(["-c", "nats.conf", "-a", "127.0.0.1", "-p", port]).stderr(Stdio::piped());
    let mut server = command.spawn().expect("nats-server");
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap);
    let port = log.find_map(|line| line.split_once("client connections on 127.0.0.1:")?.1.parse().ok());
    thread::spawn(move || log.count());
    (server, port.expect("a port for clients"))
}

fn pass_unreliably(server: TcpStream, mut client: TcpStream, mut chance: Chance) -> io::Result<()> {
    let (mut server, mut head) = (BufReader::new(server), String::new());
    client.set_nodelay(true)?;
    while server.read_line(&mut head)? > 0 {
        let size = head.strip_prefix("MSG ").and_then(|it| it.split_whitespace().last()?.parse::<usize>().ok());
        let mut payload = vec![0; size.map_or(0, |size| size + "\r\n".len())];
        server.read_exact(&mut payload)?;
        let times = size.map_or(1, |_| [0, 2].get(chance.below(10)).copied().unwrap_or(1));
        client.write_all(&[head.as_bytes(), &payload].concat().repeat(times))?;
        head.clear();
    }
    Ok(())
}
