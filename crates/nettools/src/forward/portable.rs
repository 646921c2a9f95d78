//! What stands for the `linux` module on other systems: there are no pipes to lend, so flows read and write.

use std::io;
use std::net::SocketAddr;

use tokio::io::Interest;
use tokio::net::TcpStream;

#[derive(Default)]
pub struct Pipes {}

impl Pipes {
    pub fn lend(&self) -> Option<Pipe> {
        None
    }
}

pub enum Pipe {}

impl Pipe {
    pub fn fill(&mut self, _from: &TcpStream) -> io::Result<usize> {
        match *self {}
    }

    pub async fn drain(&mut self, _to: &TcpStream) -> io::Result<usize> {
        match *self {}
    }
}

pub async fn send_some(to: &TcpStream, bytes: &[u8], _ending: bool) -> io::Result<usize> {
    to.async_io(Interest::WRITABLE, || to.try_write(bytes)).await
}

pub async fn connect(address: SocketAddr, _client: &TcpStream) -> io::Result<TcpStream> {
    let server = TcpStream::connect(address).await?;
    server.set_nodelay(true)?;
    Ok(server)
}

pub fn unacknowledged(_socket: &TcpStream) -> u64 {
    0
}

pub fn resume_acknowledgements(_socket: &TcpStream) {}

pub fn raise_descriptor_limit() {}
