//! The ways in for `fuzz/`. Each panics where a promise is broken.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use futures_util::future::join_all;
use liget_engine::Lang;
use liget_hall::{Addresses, Hall};
use liget_net::{Codec, Connection, Received, TelnetCodec};
pub use liget_ssh::fuzzing::edit_lines;
use tokio::io::{join, sink};

use crate::{CancellationToken, Settings, Store, Terms};

/// However the bytes are cut into reads, they mean the same.
pub fn decode_telnet(bytes: &[u8], read_size: usize) {
    assert_eq!(decode([bytes]), decode(bytes.chunks(read_size)));
}

/// The events, and all that is sent when each line is written back, and every other one is a secret.
fn decode<'a>(reads: impl IntoIterator<Item = &'a [u8]>) -> (Vec<Received>, Vec<u8>) {
    let (mut codec, mut events, mut sent) = (TelnetCodec::default(), Vec::new(), Vec::new());
    for mut read in reads {
        while let Some(event) = codec.decode(&mut read, &mut sent) {
            if let Received::Line(line) = &event {
                assert_is_clean(line);
                codec.encode(line, &mut sent);
                codec.hide_input(events.len() % 2 == 0, &mut sent);
            }
            events.push(event);
        }
    }
    events.extend(codec.finish());
    (events, sent)
}

fn assert_is_clean(line: &str) {
    assert!(!line.trim().is_empty() && !line.contains(char::is_control), "{line:?}");
}

/// A hall that listens on no port.
pub struct OfflineHall(Arc<Hall>);

impl OfflineHall {
    pub async fn open(folder: &Path) -> Self {
        let settings = Settings { lang: Lang::Hu, rate: 0, stop: CancellationToken::new() };
        let store = Store::open(folder).expect("the folder is new");
        Self(
            Hall::open(Addresses::default(), Arc::new(store), settings, None, Vec::new(), Terms::default(), None)
                .await
                .expect("the database is new"),
        )
    }

    /// Runs a session for each of these inputs, all at once and to their ends.
    pub async fn serve(&self, inputs: impl Iterator<Item = &[u8]>) {
        let streams = inputs.map(|input| join(Cursor::new(input.to_vec()), sink()));
        join_all(
            streams.map(|stream| self.0.serve(Connection::new(stream, TelnetCodec::default()), [192, 0, 2, 1].into())),
        )
        .await;
    }
}
