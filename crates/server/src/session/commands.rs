//! The commands that work everywhere, and where all other lines go.

use liget_engine::{ErrorCode, Lang, Line, Name, Refusal, fold, text};

use super::{Session, Step, Stop, Venue};
use crate::Entrance;
use crate::telnet::Encoding;
use crate::wire::Wire;

impl<W: Wire> Session<W> {
    /// Gets every line in the lobby, where the slash is optional, and those with a slash in a room.
    pub(super) async fn obey(&mut self, line: &Line, ask: Option<u64>) -> Step {
        let (command, rest) = line.command().unwrap_or_else(|| line.split());
        match command.as_str() {
            "help" | "sugo" | "segitseg" | "?" => self.help().await?,
            "lang" | "nyelv" => self.set_lang(rest).await?,
            "encoding" | "kodolas" => self.set_encoding(rest).await?,
            "color" | "colour" | "szin" => self.set_color(rest).await?,
            "name" | "nev" => self.rename(rest).await?,
            "quit" | "kilep" | "kilepek" | "exit" => return Err(Stop::Finished),
            _ if self.obey_in_hall(&command, rest).await? => {}
            _ if self.visit.is_some() => self.forward(line.content().to_owned(), ask).await?,
            _ => return Err(Refusal::syntax(text!("unknown-in-lobby", line = line.excerpt())).into()),
        }
        self.ask().await
    }

    async fn help(&mut self) -> Step {
        if self.visit.is_some() {
            self.forward("/help".to_owned(), None).await?;
        }
        if matches!(self.venue, Venue::Hall { .. }) {
            self.notice(text!("hall-help")).await?;
            self.notice(text!("account-help")).await?;
        }
        if self.is_operator {
            self.notice(text!("operator-help")).await?;
        }
        self.notice(text!("general-help")).await
    }

    async fn set_lang(&mut self, tag: &str) -> Step {
        self.style.lang = tag.parse::<Lang>().map_err(|_| Refusal::syntax(text!("which-lang")))?;
        self.notice(text!("lang-set")).await?;
        self.refresh().await
    }

    async fn set_encoding(&mut self, name: &str) -> Step {
        if self.is_json() {
            return Err(ErrorCode::Forbidden.because(text!("json-is-utf8")).into());
        }
        let encoding = Encoding::named(name).ok_or_else(|| Refusal::syntax(text!("which-encoding")))?;
        self.wire.set_encoding(encoding);
        self.notice(text!("encoding-set", encoding = encoding.name())).await
    }

    async fn set_color(&mut self, choice: &str) -> Step {
        self.style.color = match fold(choice).as_str() {
            "on" | "be" => true,
            "off" | "ki" => false,
            _ => return Err(Refusal::syntax(text!("which-color")).into()),
        };
        self.has_chosen_color = true;
        self.notice(if self.style.color { text!("color-on") } else { text!("color-off") }).await?;
        self.refresh().await
    }

    async fn rename(&mut self, typed: &str) -> Step {
        match &mut self.venue {
            _ if self.question.is_some() => return self.give_name(typed).await,
            Venue::Single { entrance: Entrance::Named, .. } | Venue::Hall { member: None, .. } => {
                return Err(ErrorCode::Forbidden.because(text!("name-is-fixed")).into());
            }
            Venue::Single { person, .. } => person.name = Some(Name::new(typed)?),
            Venue::Hall { member: Some(member), .. } => member.rename(Name::new(typed)?).await?,
        }
        self.welcome().await?;
        self.refresh().await
    }
}
