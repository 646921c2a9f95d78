//! The ways in for `fuzz/`. Each panics where a promise is broken.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use futures_util::future::join_all;
use liget_engine::Lang;
use tokio::io::{join, sink};

use crate::hall::Hall;
use crate::session::Session;
pub use crate::ssh::fuzzing::edit_lines;
use crate::telnet::{Codec, Received};
use crate::wire::StreamWire;
use crate::{CancellationToken, HallListeners, Limits, Settings, Store};

/// However the bytes are cut into reads, they mean the same.
pub fn decode_telnet(bytes: &[u8], read_size: usize) {
    assert_eq!(decode([bytes]), decode(bytes.chunks(read_size)));
}

/// The events, and all that is sent when each line is written back, and every other one is a secret.
fn decode<'a>(reads: impl IntoIterator<Item = &'a [u8]>) -> (Vec<Received>, Vec<u8>) {
    let (mut codec, mut events, mut sent) = (Codec::default(), Vec::new(), Vec::new());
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

pub(crate) fn assert_is_clean(line: &str) {
    assert!(!line.trim().is_empty() && !line.contains(char::is_control), "{line:?}");
}

/// A hall that listens on no port.
pub struct OfflineHall(Arc<Hall>);

impl OfflineHall {
    pub async fn open(folder: &Path) -> Self {
        let listeners =
            HallListeners { http: None, telnet: None, ssh: None, public_url: None, limits: Limits::DEFAULT };
        let settings = Settings { lang: Lang::Hu, rate: 0, stop: CancellationToken::new() };
        let store = Store::open(folder).expect("the folder is new");
        Self(Hall::open(&listeners, store, settings, None).await.expect("the database is new"))
    }

    /// Runs a session for each of these inputs, all at once and to their ends.
    pub async fn attend(&self, inputs: impl Iterator<Item = &[u8]>) {
        let wires = inputs.map(|input| StreamWire::new(join(Cursor::new(input.to_vec()), sink())));
        join_all(wires.map(|wire| Session::in_hall(wire, Arc::clone(&self.0)))).await;
    }
}
