//! A terminal in raw mode: it sends each key, and shows only what we send back.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::task::{Context, Poll};
use std::time::Duration;

use futures_util::task::AtomicWaker;
use liget_net::{Codec, Received};

use crate::editor::Editor;

/// The terminal's width, which the client can change at any time.
#[derive(Default)]
pub(super) struct Width {
    columns: AtomicU32,
    reader: AtomicWaker,
}

impl Width {
    pub fn set(&self, columns: u32) {
        self.columns.store(columns, SeqCst);
        self.reader.wake();
    }
}

pub(super) struct TerminalCodec {
    editor: Editor,
    width: Arc<Width>,
    /// What the editor takes the width to be.
    columns: u32,
}

impl TerminalCodec {
    pub fn new(width: Arc<Width>) -> Self {
        let columns = width.columns.load(SeqCst);
        Self { editor: Editor::new(columns), width, columns }
    }

    fn follow_width(&mut self, out: &mut Vec<u8>) {
        let columns = self.width.columns.load(SeqCst);
        if std::mem::replace(&mut self.columns, columns) != columns {
            self.editor.resize(columns, out);
        }
    }
}

impl Codec for TerminalCodec {
    fn decode(&mut self, input: &mut &[u8], out: &mut Vec<u8>) -> Option<Received> {
        self.follow_width(out);
        self.editor.feed(input, out)
    }

    fn encode(&mut self, lines: &str, out: &mut Vec<u8>) {
        self.editor.print(lines, out);
    }

    fn poll_idle(&mut self, cx: &mut Context, out: &mut Vec<u8>) -> Poll<()> {
        self.width.reader.register(cx.waker());
        self.follow_width(out);
        Poll::Pending
    }

    /// The channel outlasts the codec, so there is no reset to wait out.
    fn close(&mut self, out: &mut Vec<u8>) -> Duration {
        self.editor.leave(out);
        Duration::ZERO
    }

    fn is_terminal(&self) -> bool {
        true
    }

    fn hide_input(&mut self, is_hidden: bool, _: &mut Vec<u8>) {
        self.editor.hide_input(is_hidden);
    }
}
