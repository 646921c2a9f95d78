//! A terminal in raw mode: it sends each key, and shows only what we send back.

use std::io;
use std::ops::Range;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::watch;
use tokio::time::timeout;

use super::editor::Editor;
use crate::telnet::Received;
use crate::wire::{Wire, flush};

/// The row is drawn once for each this many bytes of a paste.
const READ_BUFFER: usize = 1024;
/// A client that has stopped reading is not waited for.
const LINGER: Duration = Duration::from_millis(200);

pub(super) struct TerminalWire<S> {
    stream: S,
    columns: watch::Receiver<u32>,
    editor: Editor,
    buffer: Box<[u8; READ_BUFFER]>,
    untyped: Range<usize>,
    unsent: Vec<u8>,
}

impl<S> TerminalWire<S> {
    pub(super) fn new(stream: S, mut columns: watch::Receiver<u32>) -> Self {
        let editor = Editor::new(*columns.borrow_and_update());
        Self { stream, columns, editor, buffer: Box::new([0; READ_BUFFER]), untyped: 0..0, unsent: Vec::new() }
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Wire for TerminalWire<S> {
    const IS_JSON_ONLY: bool = false;

    async fn receive(&mut self) -> Option<Received> {
        loop {
            let mut keys = &self.buffer[self.untyped.clone()];
            let received = self.editor.feed(&mut keys, &mut self.unsent);
            self.untyped.start = self.untyped.end - keys.len();
            if received.is_some() {
                return received;
            }
            flush(&mut self.stream, &mut self.unsent).await.ok()?;
            tokio::select! {
                read = self.stream.read(&mut *self.buffer) => self.untyped = 0..read.ok().filter(|&count| count > 0)?,
                Ok(()) = self.columns.changed() => self.editor.resize(*self.columns.borrow(), &mut self.unsent),
            }
        }
    }

    async fn send(&mut self, lines: &str) -> io::Result<()> {
        self.editor.print(lines, &mut self.unsent);
        flush(&mut self.stream, &mut self.unsent).await
    }

    async fn close(mut self) {
        self.editor.leave(&mut self.unsent);
        let last_words = async {
            flush(&mut self.stream, &mut self.unsent).await?;
            self.stream.shutdown().await
        };
        let _ = timeout(LINGER, last_words).await;
    }

    fn is_terminal(&self) -> bool {
        true
    }

    fn hide_input(&mut self, is_hidden: bool) {
        self.editor.hide_input(is_hidden);
    }
}
