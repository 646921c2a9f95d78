//! The client's half of the JSON protocol: what to show, what to send, and when.

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};
use liget_engine::protocol::{ClientMessage, Hello, Phase, VERSION};
use liget_engine::{Lang, Line, Text, Vetting, text, wrap_hanging};

use super::Settings;
use super::incoming::{Incoming, State};
use super::sanitize::sanitize;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const SPEAKER: Style = AnsiColor::Cyan.on_default();
const EMPHASIS: Style = Style::new().bold();

#[derive(Default)]
pub struct Output {
    pub shown: String,
    pub sent: Vec<u8>,
}

#[derive(Default)]
pub struct Session {
    lang: Lang,
    output: Output,
    /// The terminal's width, to which sentences are wrapped.
    columns: Option<usize>,
    state: Option<State>,
    /// The state's text that is on the screen, unless the user has typed since.
    last_board: Option<String>,
    /// Present when the lines come from a pipe.
    script: Option<Script>,
    /// Every line is followed by a ping, so at zero all that we sent has had its effect on `state`.
    unanswered_pings: usize,
    welcomed: bool,
    wants_secret: bool,
    /// What the server last said before its welcome, which explains a refusal.
    greeting: String,
    quitting: bool,
    ending: Option<Result<()>>,
}

/// Paces piped lines as a person would.
#[derive(Default)]
struct Script {
    next_line: Option<String>,
    has_ended: bool,
    /// Whether the script's last act in the game was a move, whose answer is worth waiting for.
    has_moved: bool,
}

impl Session {
    pub fn new(settings: Settings, color: bool, scripted: bool) -> Self {
        let mut session = Self { lang: settings.lang, script: scripted.then(Script::default), ..Self::default() };
        session.request(&ClientMessage::Hello(Hello {
            protocol: VERSION,
            name: settings.name,
            lang: Some(settings.lang.to_string()),
            want: Some(vec!["text".into(), "view".into()]),
            color: Some(color),
            ..Hello::default()
        }));
        session
    }

    pub fn resize(&mut self, columns: Option<usize>) {
        self.columns = columns;
    }

    pub fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.output)
    }

    pub fn is_welcomed(&self) -> bool {
        self.welcomed
    }

    pub fn wants_secret(&self) -> bool {
        self.wants_secret
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn wants_line(&self) -> bool {
        let is_ready = |script: &Script| self.unanswered_pings == 0 && script.next_line.is_none() && !script.has_ended;
        !self.quitting && self.script.as_ref().is_none_or(is_ready)
    }

    /// How the session went, once it is over or the connection has closed.
    pub fn outcome(self) -> Result<()> {
        match self.ending {
            _ if self.quitting => Ok(()),
            _ if !self.welcomed && self.greeting.is_empty() => bail!("the server closed the connection without a word"),
            _ if !self.welcomed => bail!("the server turned us away: {}", self.greeting),
            Some(ending) => ending,
            None if self.state.is_some_and(|state| state.phase == Phase::Playing) => {
                bail!("the connection was lost in the middle of the game")
            }
            None => Ok(()),
        }
    }

    /// Takes a line from the server.
    pub fn receive(&mut self, line: &[u8]) {
        if self.is_over() || line.trim_ascii().is_empty() {
            return;
        }
        match serde_json::from_slice(line) {
            Ok(Incoming::Welcome) => self.welcomed = true,
            Ok(Incoming::Bye) => self.ending = Some(Ok(())),
            Ok(message) if self.welcomed => self.handle(message),
            Err(error) if self.welcomed => {
                self.ending = Some(Err(anyhow::Error::new(error).context("cannot read the server's message")));
            }
            Ok(Incoming::Error { text }) => self.greeting = sanitize(&text, false),
            Ok(_) => {}
            Err(_) => self.greeting = sanitize(String::from_utf8_lossy(line).trim(), false),
        }
        self.advance_script();
    }

    /// Takes a line from the user.
    pub fn enter(&mut self, line: &[u8]) {
        let Ok(line) = str::from_utf8(line) else {
            return self.refuse(&text!("line-not-utf8"));
        };
        let line = line.trim_start_matches('\u{feff}').trim();
        match &mut self.script {
            _ if line.is_empty() => {}
            Some(script) => {
                script.next_line = Some(line.into());
                self.advance_script();
            }
            None => self.submit(line),
        }
    }

    pub fn refuse_long_line(&mut self) {
        self.refuse(&text!("line-too-long"));
    }

    pub fn end_input(&mut self) {
        match &mut self.script {
            Some(script) => {
                script.has_ended = true;
                self.advance_script();
            }
            None => self.quit(),
        }
    }

    pub fn quit(&mut self) {
        if !std::mem::replace(&mut self.quitting, true) {
            self.send(&ClientMessage::Line { text: "/quit".into(), ask: None });
        }
    }

    fn handle(&mut self, message: Incoming) {
        match message {
            Incoming::State(mut state) => {
                if let Some(board) = state.text.take().filter(|board| self.last_board.as_ref() != Some(board)) {
                    self.show(&board);
                    self.last_board = Some(board);
                }
                self.state = Some(state);
            }
            Incoming::Error { text } => self.show_error(&text),
            Incoming::Message { text, from: None } => self.say(&text),
            Incoming::Message { text, from: Some(from) } => {
                // The brackets keep a speaker from passing for an error or a prompt.
                let words = text.strip_prefix(&format!("{from}: ")).unwrap_or(&text);
                self.say(&format!("{SPEAKER}<{}>{SPEAKER:#} {words}", from.replace('>', "›")));
            }
            Incoming::Hint { line, text } => {
                let (label, words) = (text!("hint-label").in_lang(self.lang), text.unwrap_or(line));
                self.say(&format!("{label} {EMPHASIS}{words}{EMPHASIS:#}"));
            }
            Incoming::Tables { text } => self.show(&text),
            Incoming::Secret { text } => {
                self.show(&text);
                self.wants_secret = true;
            }
            Incoming::Lobby => (self.state, self.last_board) = (None, None),
            Incoming::Pong => self.unanswered_pings = self.unanswered_pings.saturating_sub(1),
            Incoming::Welcome | Incoming::Bye | Incoming::Unknown => {}
        }
    }

    /// Sends the script's next line, or quits at its end, if the time for that has come.
    fn advance_script(&mut self) {
        if self.unanswered_pings > 0 || self.quitting {
            return;
        }
        let Some(mut script) = self.script.take() else { return };
        let others_to_move = self.state.as_ref().is_some_and(State::is_waiting_for_others);
        if let Some(line) = &script.next_line {
            let is_move = !is_command(line) && !matches!(self.vet(line), Some(Vetting::AnyTime));
            if !(is_move && others_to_move) {
                script.has_moved = is_move || (script.has_moved && is_command(line));
                self.submit(line);
                script.next_line = None;
            }
        } else if script.has_ended && !(script.has_moved && others_to_move && self.is_playing()) {
            self.quit();
        }
        self.script = Some(script);
    }

    fn is_playing(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.phase == Phase::Playing)
    }

    /// What the rules say of `line`, if there is a view and this build knows the game.
    fn vet(&self, line: &str) -> Option<Vetting> {
        let state = self.state.as_ref().filter(|_| !is_command(line))?;
        Some(liget_games::find(&state.game)?.vet(state.view.as_ref()?, line))
    }

    fn submit(&mut self, line: &str) {
        if std::mem::take(&mut self.wants_secret) {
            return self.request(&ClientMessage::Line { text: line.into(), ask: None });
        }
        // While a line is on its way, the view may be out of date, and the server alone can judge.
        let turn = self.state.as_ref().filter(|state| state.is_our_turn() && self.unanswered_pings == 0);
        let ask = match turn.and_then(|state| Some((state.ask, self.vet(line)?))) {
            Some((_, Vetting::InTurn(Err(refusal)))) => return self.refuse(&refusal.why),
            Some((ask, Vetting::InTurn(Ok(())))) => ask,
            Some((_, Vetting::AnyTime)) | None => None,
        };
        self.lang = language_asked_for(line).unwrap_or(self.lang);
        self.last_board = None;
        self.request(&ClientMessage::Line { text: line.into(), ask });
    }

    fn request(&mut self, message: &ClientMessage) {
        self.send(message);
        self.send(&ClientMessage::Ping);
        self.unanswered_pings += 1;
    }

    fn send(&mut self, message: &ClientMessage) {
        serde_json::to_writer(&mut self.output.sent, message).expect("strings and numbers always serialise");
        self.output.sent.push(b'\n');
    }

    fn show(&mut self, text: &str) {
        self.output.shown.extend([text.trim_end_matches('\n'), "\n"]);
    }

    /// Shows sentences, which unlike a board may be wrapped.
    fn say(&mut self, text: &str) {
        match self.columns {
            Some(columns) => self.show(&wrap_hanging(text, columns)),
            None => self.show(text),
        }
    }

    fn refuse(&mut self, reason: &Text) {
        self.show_error(&reason.in_lang(self.lang));
    }

    fn show_error(&mut self, reason: &str) {
        self.say(&error_line(self.lang, reason));
        let turn = self.state.as_ref().filter(|state| state.is_our_turn());
        if let Some(prompt) = turn.and_then(|state| state.prompt.clone()) {
            self.show(&format!("{EMPHASIS}{prompt}{EMPHASIS:#}"));
        }
    }
}

pub fn error_line(lang: Lang, reason: &str) -> String {
    format!("{ERROR}{}{ERROR:#} {}\n", text!("error-label").in_lang(lang), reason.replace('\n', " "))
}

fn is_command(line: &str) -> bool {
    line.starts_with('/')
}

/// The client's own sentences follow the user's `/lang`.
fn language_asked_for(line: &str) -> Option<Lang> {
    let line = Line::new(line);
    let (_, tag) = line.command().filter(|(command, _)| matches!(command.as_str(), "lang" | "nyelv"))?;
    tag.parse().ok()
}
