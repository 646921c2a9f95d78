//! Opening a page for the person at this machine.

use std::{io, thread};

/// On a thread of its own, as some launchers return only when the browser is closed.
pub fn open(url: String, on_failure: impl FnOnce(io::Error) + Send + 'static) {
    thread::spawn(move || open::that(url).unwrap_or_else(on_failure));
}
