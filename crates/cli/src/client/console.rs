//! The user's side: a terminal with line editing, or plain standard input and output.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use crossterm::event::{self, KeyCode, KeyModifiers};
use rustyline_async::{Readline, ReadlineEvent, SharedWriter};
use tokio::sync::mpsc;

use super::sanitize::sanitize;

/// In bytes. It only bounds memory: the server has a lower limit of its own.
const MAX_LINE: usize = 1 << 16;
const KEY_POLL: Duration = Duration::from_millis(20);
const PROMPT: Style = AnsiColor::Green.on_default().bold();

pub enum Input {
    Line(Vec<u8>),
    TooLong,
    /// The end of piped input, or Ctrl-D.
    End,
    /// Ctrl-C, as a key or as a signal.
    Interrupt,
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no such signal"))]
    Terminate,
}

enum Device {
    Terminal(Box<Readline>, SharedWriter),
    Plain(mpsc::Receiver<io::Result<Input>>),
}

/// Dropping it restores the terminal.
pub struct Console {
    device: Device,
    signals: Signals,
    color: bool,
    /// What has been typed of a password, while one is being asked for.
    secret: Option<String>,
}

impl Console {
    pub fn open() -> Result<Self> {
        // Signals come first, so that none can end the process while the terminal is raw.
        let signals = Signals::catch().context("cannot catch signals")?;
        let color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let device = if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
            let prompt = sanitize(&format!("{PROMPT}>{PROMPT:#} "), color);
            let (mut editor, writer) = Readline::new(prompt).context("cannot set up the terminal")?;
            editor.should_print_line_on(true, false);
            Device::Terminal(Box::new(editor), writer)
        } else {
            Device::Plain(read_stdin_in_background())
        };
        Ok(Self { device, signals, color, secret: None })
    }

    pub fn has_color(&self) -> bool {
        self.color
    }

    /// How wide the terminal is now, if the output goes to one that knows.
    pub fn columns(&self) -> Option<usize> {
        let (columns, _) = io::stdout().is_terminal().then(crossterm::terminal::size)?.ok()?;
        (columns > 0).then_some(columns.into())
    }

    /// Whether the lines come from a file or a program, which cannot see whose turn it is.
    pub fn is_scripted(&self) -> bool {
        !io::stdin().is_terminal()
    }

    pub fn hide_input(&mut self, is_hidden: bool) {
        self.secret = is_hidden.then(|| self.secret.take().unwrap_or_default());
    }

    /// Shows `text`, less anything that could take control of the terminal.
    pub fn print(&mut self, text: &str) -> io::Result<()> {
        let text = sanitize(text, self.color);
        match &mut self.device {
            _ if text.is_empty() => Ok(()),
            // The line being typed stays below the text, so an unfinished line gets a row of its own.
            Device::Terminal(_, writer) => writeln!(writer, "{}", text.strip_suffix('\n').unwrap_or(&text)),
            Device::Plain(_) => {
                let mut stdout = anstream::stdout().lock();
                stdout.write_all(text.as_bytes())?;
                stdout.flush()
            }
        }
    }

    /// Waits for the user, and meanwhile keeps the terminal drawn. Cancelling it loses nothing.
    ///
    /// Piped lines stay in the pipe unless `wants_line`; a person is never held back.
    pub async fn read(&mut self, wants_line: bool) -> Result<Input> {
        tokio::select! {
            input = self.signals.next() => Ok(input),
            input = self.device.read(wants_line, self.secret.as_mut()) => input.context("cannot read standard input"),
        }
    }
}

impl Device {
    async fn read(&mut self, wants_line: bool, secret: Option<&mut String>) -> Result<Input> {
        if let (Self::Terminal(editor, writer), Some(secret)) = (&mut *self, secret) {
            writer.flush()?;
            editor.flush()?;
            return read_password(secret).await;
        }
        match self {
            Self::Terminal(editor, _) => Ok(match editor.readline().await? {
                ReadlineEvent::Line(line) => {
                    editor.add_history_entry(line.clone());
                    Input::Line(line.into_bytes())
                }
                ReadlineEvent::Eof => Input::End,
                ReadlineEvent::Interrupted => Input::Interrupt,
            }),
            Self::Plain(lines) if wants_line => Ok(lines.recv().await.unwrap_or(Ok(Input::End))?),
            Self::Plain(_) => std::future::pending().await,
        }
    }
}

/// Takes the keys past the line editor, which would show them and remember them.
async fn read_password(secret: &mut String) -> Result<Input> {
    loop {
        while event::poll(Duration::ZERO)? {
            let Some(key) = event::read()?.as_key_press_event() else { continue };
            match key.code {
                KeyCode::Enter => return Ok(Input::Line(std::mem::take(secret).into_bytes())),
                KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => return Ok(Input::Interrupt),
                KeyCode::Char(typed) if secret.len() < MAX_LINE => secret.push(typed),
                KeyCode::Backspace => drop(secret.pop()),
                _ => {}
            }
        }
        tokio::time::sleep(KEY_POLL).await;
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        if let Self::Terminal(editor, _) = self {
            // Shows the last text and takes the prompt away. If that fails, there is nowhere to say so.
            let _ = editor.flush();
        }
    }
}

/// A read of standard input cannot be cancelled, and the runtime would wait for its own threads at exit.
fn read_stdin_in_background() -> mpsc::Receiver<io::Result<Input>> {
    let (sender, receiver) = mpsc::channel(1);
    std::thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        while let Some(input) = read_line(&mut stdin).transpose() {
            if sender.blocking_send(input).is_err() {
                break;
            }
        }
    });
    receiver
}

fn read_line(reader: &mut impl BufRead) -> io::Result<Option<Input>> {
    let mut line = Vec::new();
    if reader.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    line.pop_if(|last| *last == b'\n');
    if line.len() > MAX_LINE {
        reader.skip_until(b'\n')?;
        return Ok(Some(Input::TooLong));
    }
    Ok(Some(Input::Line(line)))
}

#[cfg(unix)]
struct Signals {
    interrupt: tokio::signal::unix::Signal,
    terminate: tokio::signal::unix::Signal,
}

#[cfg(unix)]
impl Signals {
    fn catch() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self { interrupt: signal(SignalKind::interrupt())?, terminate: signal(SignalKind::terminate())? })
    }

    async fn next(&mut self) -> Input {
        tokio::select! {
            _ = self.interrupt.recv() => Input::Interrupt,
            _ = self.terminate.recv() => Input::Terminate,
        }
    }
}

#[cfg(windows)]
struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    fn catch() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn next(&mut self) -> Input {
        self.0.recv().await;
        Input::Interrupt
    }
}
