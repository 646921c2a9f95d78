//! The commands that work everywhere, and where all other lines go.

use liget_engine::{ErrorCode, Lang, Line, Refusal, Result, fold, text};
use liget_net::Encoding;

use crate::session::Session;
use crate::{Client, Step, Stop, Venue};

enum Command<'a, V: Venue> {
    Help,
    Lang(Lang),
    Encoding(Encoding),
    Color(bool),
    Name(&'a str),
    Quit,
    OfVenue(V::Command),
    /// The room's to understand.
    OfRoom,
}

impl<'a, V: Venue> Command<'a, V> {
    fn parse(line: &'a Line, client: &Client) -> Result<Self> {
        let (word, rest) = line.command().unwrap_or_else(|| line.split());
        Ok(match word.as_str() {
            "help" | "sugo" | "segitseg" | "?" => Self::Help,
            "lang" | "nyelv" => Self::Lang(rest.parse().map_err(|_| Refusal::syntax(text!("which-lang")))?),
            "encoding" | "kodolas" if client.is_json() => {
                return Err(ErrorCode::Forbidden.because(text!("json-is-utf8")));
            }
            "encoding" | "kodolas" => {
                Self::Encoding(Encoding::named(rest).ok_or_else(|| Refusal::syntax(text!("which-encoding")))?)
            }
            "color" | "colour" | "szin" => Self::Color(match fold(rest).as_str() {
                "on" | "be" => true,
                "off" | "ki" => false,
                _ => return Err(Refusal::syntax(text!("which-color"))),
            }),
            "name" | "nev" => Self::Name(rest),
            "quit" | "kilep" | "kilepek" | "exit" => Self::Quit,
            _ => match V::parse(client, &word, rest)? {
                Some(command) => Self::OfVenue(command),
                None if client.visits().next().is_some() => Self::OfRoom,
                None => return Err(Refusal::syntax(text!("unknown-in-lobby", line = line.excerpt()))),
            },
        })
    }
}

impl<V: Venue> Session<V> {
    /// Gets every line in the lobby, where the slash is optional, and those with a slash in a room.
    pub async fn on_command(&mut self, line: Line, ask: Option<u64>) -> Step {
        match Command::<V>::parse(&line, &self.client)? {
            Command::Help => self.help().await?,
            Command::Lang(lang) => {
                self.client.viewer.style.lang = lang;
                self.client.notice(text!("lang-set")).await?;
                self.refresh().await?;
            }
            Command::Encoding(encoding) => {
                self.client.connection.set_encoding(encoding);
                self.client.notice(text!("encoding-set", encoding = encoding.name())).await?;
            }
            Command::Color(is_on) => {
                (self.client.viewer.style.color, self.has_chosen_color) = (is_on, true);
                self.client.notice(if is_on { text!("color-on") } else { text!("color-off") }).await?;
                self.refresh().await?;
            }
            Command::Name(name) if self.venue.question().is_some() => {
                self.venue.on_answer(&mut self.client, name).await?
            }
            Command::Name(name) => {
                self.venue.rename(name).await?;
                self.venue.welcome(&mut self.client).await?;
                self.refresh().await?;
            }
            Command::Quit => return Err(Stop::Finished),
            Command::OfVenue(command) => self.venue.run_command(&mut self.client, command).await?,
            Command::OfRoom => self.forward(line.content().to_owned(), ask),
        }
        self.ask().await
    }

    async fn help(&mut self) -> Step {
        self.forward("/help".to_owned(), None);
        self.client.answered().await?;
        for text in self.venue.help().into_iter().chain([text!("general-help")]) {
            self.client.notice(text).await?;
        }
        Ok(())
    }
}
