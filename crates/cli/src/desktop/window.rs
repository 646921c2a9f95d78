//! The console window of someone who may never have seen one.

use std::io::{self, BufRead, Write};

use liget_engine::{Lang, Text, text};

/// Whether Windows has made a console for this process alone. A shell or a script shares its own.
#[cfg(windows)]
pub fn is_double_click() -> bool {
    use std::io::IsTerminal;

    // The list is padded with zeros.
    let is_alone = |processes: Vec<u32>| processes.into_iter().filter(|id| *id != 0).eq([std::process::id()]);
    std::env::args_os().len() == 1
        && io::stdin().is_terminal()
        && win32console::console::WinConsole::get_process_list().is_ok_and(is_alone)
}

#[cfg(not(windows))]
pub fn is_double_click() -> bool {
    false
}

/// The window goes with the process, and would take an error's words with it.
pub fn keep_open() {
    say(&text!("press-enter"), &[]);
    read_line();
}

/// Nobody has chosen a language yet.
pub(super) fn in_both_languages(text: &Text) -> String {
    [Lang::Hu, Lang::En].map(|lang| text.in_lang(lang)).join("\n")
}

/// Each of the `values` gets a line of its own, to be read out or copied.
pub(super) fn say(text: &Text, values: &[&str]) {
    let values: String = values.iter().map(|value| format!("    {value}\n")).collect();
    let _ = write!(io::stderr(), "\n{}\n{values}", in_both_languages(text));
}

/// `None` at the end of input.
pub(super) fn read_line() -> Option<String> {
    io::stdin().lock().split(b'\n').next()?.ok().map(|line| String::from_utf8_lossy(&line).into_owned())
}
