//! What the user of a client sees.

use std::io::{self, ErrorKind, Write};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use liget_engine::{Lang, Text, text};

const BAR: &str = "{wide_bar} {percent:>3}%  {bytes} / {total_bytes}  {bytes_per_sec}  {eta_precise}";

/// Lines go to standard output. Progress goes to standard error, if that is a terminal.
#[derive(Clone)]
pub struct Screen {
    lang: Lang,
    bars: MultiProgress,
}

impl Screen {
    pub fn new(lang: Lang) -> Self {
        Self { lang, bars: MultiProgress::new() }
    }

    pub fn say(&self, text: Text) {
        // Sharing goes on if nobody reads it.
        let _ = self.bars.suspend(|| writeln!(io::stdout(), "{}", text.in_lang(self.lang)));
    }

    pub fn warn(&self, why: Text) {
        self.say(text!("warning", why));
    }

    pub fn error(&self, why: Text) {
        self.say(text!("error", why));
    }

    /// It disappears when dropped.
    pub fn progress(&self, done: u64, size: u64) -> ProgressBar {
        let style = ProgressStyle::with_template(BAR).expect("the template is valid");
        let bar = ProgressBar::new(size).with_style(style).with_position(done).with_finish(ProgressFinish::AndClear);
        let bar = self.bars.add(bar);
        // What was there already says nothing about the speed.
        bar.reset_eta();
        bar
    }
}

/// The usual failures in the user's language, and the others in the system's words.
pub fn cause(error: &io::Error) -> Text {
    match error.kind() {
        ErrorKind::NotFound => text!("cause-missing"),
        ErrorKind::PermissionDenied => text!("cause-forbidden"),
        ErrorKind::StorageFull => text!("cause-disk-full"),
        ErrorKind::ConnectionRefused => text!("cause-refused"),
        ErrorKind::TimedOut | ErrorKind::WouldBlock => text!("cause-stalled"),
        ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::BrokenPipe => text!("cause-cut"),
        _ => error.to_string().into(),
    }
}
