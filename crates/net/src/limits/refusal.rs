//! Telling a connection that there is no room for it, in a form that its client will show.

use std::io;
use std::time::Duration;

use liget_engine::protocol::ServerMessage;
use liget_engine::{ErrorCode, Lang, Message, text};
use socket2::SockRef;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::net::TcpStream;
use tokio::time::timeout;

use liget_observe::{Limit, Transport};

/// How long a program has to show that it wants JSON.
const FIRST_BYTE: Duration = Duration::from_millis(500);
const TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) struct Refusal {
    pub limit: Limit,
    pub transport: Transport,
    pub lang: Lang,
}

impl Refusal {
    pub async fn deliver(self, mut stream: TcpStream) {
        let exchange = async {
            let is_json = matches!(timeout(FIRST_BYTE, stream.read_u8()).await, Ok(Ok(b'{')));
            stream.write_all(&self.bytes(is_json)).await?;
            stream.shutdown().await?;
            // Closing with unread input would reset the connection, and could destroy the answer.
            copy(&mut stream, &mut sink()).await?;
            io::Result::Ok(())
        };
        let _ = timeout(TIMEOUT, exchange).await;
    }

    pub fn deliver_at_once(self, stream: &TcpStream) {
        let _ = SockRef::from(stream).send(&self.bytes(false));
    }

    fn bytes(self, is_json: bool) -> Vec<u8> {
        let (status, why) = match self.limit {
            Limit::Address => ("429 Too Many Requests", text!("too-many-from-address")),
            _ => ("503 Service Unavailable", text!("too-many-connections")),
        };
        let mut words = why.in_lang(self.lang);
        match self.transport {
            // OpenSSH would show accented letters as octal numbers.
            Transport::Ssh => return ssh_disconnect(&why.in_lang(Lang::En)),
            Transport::Telnet if is_json => {
                let text = std::mem::take(&mut words);
                Message::write_json(&ServerMessage::Error { code: ErrorCode::Busy, text: &text }, &mut words);
                Message::write_json(&ServerMessage::Bye, &mut words);
            }
            Transport::Telnet => words += "\r\n",
            Transport::Http | Transport::WebSocket => {
                words = format!(
                    "HTTP/1.1 {status}\r\nRetry-After: 10\r\nConnection: close\r\n\
                     Content-Type: text/plain; charset=utf-8\r\nContent-Length: {}\r\n\r\n{words}\n",
                    words.len() + 1
                );
            }
        }
        words.into_bytes()
    }
}

/// A version line and `SSH_MSG_DISCONNECT`, which needs no keys (RFC 4253, sections 6 and 11.1).
fn ssh_disconnect(why: &str) -> Vec<u8> {
    const DISCONNECT: u8 = 1;
    const TOO_MANY_CONNECTIONS: usize = 12;
    let number = |value: usize| (value as u32).to_be_bytes();
    let payload = [&[DISCONNECT][..], &number(TOO_MANY_CONNECTIONS), &number(why.len()), why.as_bytes(), &number(0)];
    let payload = payload.concat();
    // With its five bytes of lengths and at least four of padding, a packet is a multiple of eight.
    let size = (5 + payload.len() + 4).next_multiple_of(8);
    let padding = vec![0; size - 5 - payload.len()];
    [&b"SSH-2.0-liget\r\n"[..], &number(size - 4), &[padding.len() as u8], &payload, &padding].concat()
}
