//! The hall's commands.

use std::sync::Arc;

use liget_engine::protocol::{Phase, ServerMessage, TableListing};
use liget_engine::room::{Person, Role};
use liget_engine::table::Plan;
use liget_engine::{AnyGame, ErrorCode, Line, Message, Refusal, Ruling, Text, text};
use liget_games::GAMES;

use super::gate::Question;
use super::{Session, Step, Stop, Venue};
use crate::hall::{Hall, Membership, Place, unreadable};
use crate::room::Door;
use crate::wire::Wire;

impl<W: Wire> Session<W> {
    /// Returns whether it was one of the hall's commands.
    pub(super) async fn obey_in_hall(&mut self, command: &str, rest: &str) -> Step<bool> {
        let Some(hall) = self.hall() else { return Ok(false) };
        match command {
            "games" | "jatekok" => self.notice(self.catalogue()).await?,
            "rules" | "szabalyok" | "szabaly" if self.visit.is_none() || !rest.is_empty() => {
                self.tell(&Message::Prose(game_named(rest)?.info().rules())).await?;
            }
            "tables" | "asztalok" => self.list_tables(&hall).await?,
            "who" | "kik" => {
                let (count, names) = hall.present();
                self.notice(text!("who", count, names = Text::join(&names, ", "))).await?;
            }
            "new" | "uj" => self.open_table(&hall, rest).await?,
            "join" | "beulok" | "csatlakozom" => self.go_to_table(&hall, rest, Role::Player).await?,
            "watch" | "nez" | "nezem" => self.go_to_table(&hall, rest, Role::Spectator).await?,
            "chat" | "csevego" => self.go_to(&hall, Place::Chat, Role::Player).await?,
            "labirintus" | "labyrinth" => self.go_to(&hall, Place::Labyrinth, Role::Player).await?,
            "resume" | "folytat" | "folytatom" => self.resume(&hall, rest).await?,
            "lobby" | "eloter" => self.return_to_lobby().await?,
            "leave" | "felallok" if self.visit.is_none() => self.return_to_lobby().await?,
            "quick" | "gyors" => self.find_company(&hall, rest).await?,
            // The labyrinth has a top list of its own.
            "top" | "toplista" if self.visit.is_none() || !rest.is_empty() => {
                self.show_top(&hall, game_named(rest)?).await?
            }
            "history" | "elozmenyek" => self.show_history(&hall, rest).await?,
            _ if self.obey_about_account(&hall, command, rest).await? => {}
            _ => return self.obey_operator(&hall, command, rest).await,
        }
        Ok(true)
    }

    pub(super) fn hall(&self) -> Option<Arc<Hall>> {
        if let Venue::Hall { hall, .. } = &self.venue { Some(Arc::clone(hall)) } else { None }
    }

    pub(super) async fn become_member(&mut self, membership: Membership) -> Step {
        (self.visit, self.question) = (None, None);
        if let Venue::Hall { member, .. } = &mut self.venue {
            *member = Some(membership);
        }
        self.welcome().await
    }

    /// Someone who goes straight to a table without giving a name gets a nickname.
    pub(super) async fn identify(&mut self, hall: &Arc<Hall>) -> Step<Person> {
        if self.venue.member().is_none() {
            self.become_member(hall.admit_as(None, self.style.lang).await).await?;
        }
        self.person().ok_or(Stop::Broken)
    }

    async fn require_stored(&mut self) -> Step {
        let Venue::Hall { member: Some(member), .. } = &mut self.venue else { return Ok(()) };
        Ok(member.require_stored().await?)
    }

    async fn resume(&mut self, hall: &Arc<Hall>, token: &str) -> Step {
        let unknown = || ErrorCode::NotFound.because(text!("unknown-token"));
        let who = hall.recognise(token).await?.ok_or_else(unknown)?.id;
        if let Venue::Hall { member, .. } = &mut self.venue
            && member.as_ref().is_none_or(|member| member.id != who)
        {
            // People give their usual name before they resume, so it must be free again first.
            (self.visit, self.question, *member) = (None, Some(Question::Name), None);
            self.become_member(hall.recognise(token).await?.ok_or_else(unknown)?).await?;
        }
        self.return_to_last_place().await
    }

    pub(super) async fn return_to_last_place(&mut self) -> Step {
        self.return_to_last_table().await?;
        if self.visit.is_none() { self.return_to_lobby().await } else { Ok(()) }
    }

    pub(super) async fn return_to_last_table(&mut self) -> Step {
        let (Some(hall), Some(person)) = (self.hall(), self.person()) else { return Ok(()) };
        for code in hall.tables_of(person.id).await? {
            let Some(door) = hall.door_of(&code).await? else { continue };
            match self.enter(&door, Role::Returning).await {
                Err(Stop::Refused(_)) => {}
                step => return step,
            }
        }
        Ok(())
    }

    /// Where there is no lobby, the session ends.
    pub(super) async fn return_to_lobby(&mut self) -> Step {
        self.visit = None;
        if self.hall().is_none() {
            return Err(Stop::Finished);
        }
        self.report(&ServerMessage::Lobby, None).await?;
        self.tell(&Message::Prompt(text!("lobby-prompt"))).await
    }

    async fn open_table(&mut self, hall: &Arc<Hall>, words: &str) -> Step {
        let (game, options) = game_and_options(words)?;
        if matches!(options, "--help" | "-h") {
            return self.notice(Plan::hall_usage(game.info())).await;
        }
        let plan = Plan::from_hall_words(game, self.style.lang, options)?;
        let expects_company = plan.bots + 1 < plan.options.players();
        let opener = self.identify(hall).await?;
        self.require_stored().await?;
        let code = hall.open_table(plan, opener.id).await?;
        if expects_company {
            self.notice(text!("table-opened", code = &code)).await?;
            if let Some(link) = hall.addresses.link_to(&code) {
                self.notice(text!("table-link", link)).await?;
            }
        }
        self.go_to_table(hall, &code, Role::Player).await
    }

    async fn find_company(&mut self, hall: &Arc<Hall>, words: &str) -> Step {
        let (game, options) = game_and_options(words)?;
        let plan = Plan::from_hall_words(game, self.style.lang, options)?;
        let who = self.identify(hall).await?.id;
        self.require_stored().await?;
        loop {
            match self.go_to_table(hall, &hall.pair_up(plan.clone(), who).await?, Role::Player).await {
                // Someone has come from the lobby meanwhile.
                Err(Stop::Refused(Refusal { code: ErrorCode::TableFull, .. })) => {}
                step => return step,
            }
        }
    }

    async fn go_to_table(&mut self, hall: &Arc<Hall>, code: &str, role: Role) -> Step {
        let (door, who) = (door_named(hall, code).await?, self.identify(hall).await?.id);
        if role == Role::Player {
            hall.require_seat_allowed(who, &code_in(code))?;
            self.require_stored().await?;
        }
        self.enter(&door, role).await
    }

    pub(super) async fn go_to(&mut self, hall: &Arc<Hall>, place: Place, role: Role) -> Step {
        self.identify(hall).await?;
        self.enter(&hall.place(place).await.map_err(unreadable)?, role).await
    }

    fn catalogue(&self) -> Text {
        let entry = |game: &&dyn AnyGame| {
            let (info, lang) = (game.info(), self.style.lang);
            format!("  {:<14}{:<32}{}", info.id, info.name().in_lang(lang), info.seat_counts())
        };
        text!("games", list = Text::join(GAMES.iter().map(entry), "\n"))
    }

    async fn list_tables(&mut self, hall: &Hall) -> Step {
        let tables = hall.tables(self.person().map(|person| person.id), self.style.lang);
        let entry = |table: &TableListing| {
            let status = match table.phase {
                _ if table.yours => text!("table-yours"),
                _ if !table.attended => text!("table-unattended"),
                Phase::Waiting => text!("table-waiting"),
                _ => text!("table-playing"),
            };
            let players: Vec<&str> = table.players.iter().map(|name| name.as_deref().unwrap_or("…")).collect();
            format!(
                "  {:<8} {:<13}{:<13}{}",
                table.table,
                table.game,
                status.in_lang(self.style.lang),
                players.join(", ")
            )
        };
        let words = match tables.is_empty() {
            true => text!("no-tables"),
            false => text!("tables", list = Text::join(tables.iter().map(entry), "\n")),
        };
        self.report(&ServerMessage::Tables { tables: &tables, text: &words.in_lang(self.style.lang) }, Some(words))
            .await
    }
}

fn game_named(name: &str) -> Ruling<&'static dyn AnyGame> {
    liget_games::find(name).ok_or_else(|| match name {
        "" => Refusal::syntax(text!("which-game")),
        _ => ErrorCode::NotFound.because(text!("no-such-game", name = Line::new(name).excerpt())),
    })
}

pub(super) async fn door_named(hall: &Arc<Hall>, code: &str) -> Ruling<Door> {
    let code = code_in(code);
    hall.door_of(&code).await?.ok_or_else(|| {
        ErrorCode::NotFound.because(if code.is_empty() {
            text!("which-table")
        } else {
            text!("no-such-table", code = Line::new(&code).excerpt())
        })
    })
}

fn game_and_options(words: &str) -> Ruling<(&'static dyn AnyGame, &str)> {
    // A game's name may have spaces, and so ends where the options begin.
    let (game, options) = words.split_at(words.find(" -").or_else(|| words.find(" –")).unwrap_or(words.len()));
    Ok((game_named(game)?, options.trim_start()))
}

/// People paste whole invitation links too.
fn code_in(typed: &str) -> String {
    typed.trim_end_matches('/').rsplit('/').next().unwrap_or(typed).to_uppercase()
}
