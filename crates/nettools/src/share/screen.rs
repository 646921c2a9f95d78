//! What the user of a client sees.

use std::io::{self, ErrorKind, Write};

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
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
        let bar = ProgressBar::with_draw_target(Some(size), ProgressDrawTarget::hidden()).with_position(done);
        // What was there already says nothing about the speed: the tick counts it, and the reset forgets it.
        bar.tick();
        bar.reset_eta();
        self.bars.add(bar.with_style(style).with_finish(ProgressFinish::AndClear))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resumed_bytes_do_not_count_as_speed() {
        let bar = Screen::new(Lang::En).progress(1 << 30, 2 << 30);
        std::thread::sleep(std::time::Duration::from_millis(1));
        bar.tick();
        assert!(bar.per_sec() < 1.0);
    }
}
