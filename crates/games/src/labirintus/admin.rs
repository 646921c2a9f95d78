//! The admins' commands.

use liget_engine::room::{Effect, Effects, PersonId};
use liget_engine::{ErrorCode, Line, Message, Name, Refusal, Result, Text, text};

use super::creature::CreatureSpec;
use super::description::{Draft, Taken};
use super::direction::Direction;
use super::protocol::{LabyrinthMessage, for_programs};
use super::world::{Edit, Exit, room_id};
use super::{
    Keeping, Labyrinth, after_command, is_repeat, not_inside, nothing_to_repeat, parse, unknown_command, view,
};

#[derive(Clone, Default)]
pub struct Admin {
    last: Option<AdminCommand>,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Commanding,
    /// The last command's description is still being typed.
    Writing,
    /// As `Writing`, but its latest line was lost.
    Interrupted,
}

/// A command, with the description that follows some.
#[derive(Clone)]
struct AdminCommand {
    line: Line,
    body: Draft,
}

impl Admin {
    pub fn is_writing(&self) -> bool {
        self.state != State::Commanding
    }

    pub fn verbatim(&self, who: PersonId) -> Effect {
        Effect::Verbatim { who, is_on: self.is_writing() }
    }

    /// The first interrupt may be a long line in a paste, whose rest must not run as commands. A second one aborts.
    pub fn interrupt(&mut self, who: PersonId, out: &mut Effects) {
        let (state, news) = match self.state {
            State::Commanding => return,
            State::Writing => (State::Interrupted, text!("description-interrupted")),
            State::Interrupted => (State::Commanding, text!("description-dropped")),
        };
        self.state = state;
        self.last.iter_mut().for_each(|order| order.body.abandon());
        out.push(self.verbatim(who));
        out.notice(who, news);
    }

    /// Returns the command that this line completes, if it does.
    fn take(&mut self, typed: &str, line: Line) -> Result<Option<AdminCommand>> {
        let was_writing = self.is_writing();
        let is_writing = match &mut self.last {
            Some(order) if was_writing => order.body.take(typed) == Taken::Text,
            None if is_repeat(&line) => return Err(nothing_to_repeat()),
            Some(_) if is_repeat(&line) => false,
            last => {
                let order = last.insert(AdminCommand { line, body: Draft::default() });
                // Whatever the arguments are, so that a description is never run as commands.
                matches!(parse(&order.line).0, "uj-helyszin" | "new-room" | "uj-leiras" | "describe")
            }
        };
        self.state = if is_writing { State::Writing } else { State::Commanding };
        Ok(if is_writing { None } else { self.last.clone() })
    }
}

fn ask_description() -> Message {
    Message::Prompt(text!("ask-description"))
}

impl Labyrinth {
    pub(super) fn greet_admin(&self, who: PersonId, out: &mut Effects) {
        self.send_survey(who, out);
        if self.admins.get(&who).is_some_and(Admin::is_writing) {
            return out.send(who, ask_description());
        }
        out.notice(who, text!("admin-welcome"));
        if self.settings.keeping == Keeping::Nowhere {
            out.notice(who, text!("edits-are-not-kept"));
        }
    }

    pub(super) fn on_admin_line(&mut self, who: PersonId, typed: &str, line: Line, out: &mut Effects) -> Result<()> {
        let admin = self.admins.get_mut(&who).ok_or_else(not_inside)?;
        let was_writing = admin.is_writing();
        let order = admin.take(typed, line)?;
        if admin.is_writing() != was_writing {
            out.push(admin.verbatim(who));
        }
        match order {
            Some(order) if matches!(parse(&order.line).0, "kilep" | "quit") => self.dismiss(who, out),
            Some(order) => {
                let answer = self.run_admin_command(who, &order, out)?;
                out.notice(who, answer.clone());
                out.send(who, for_programs(move |lang| LabyrinthMessage::Done { text: answer.in_lang(lang) }));
            }
            None if was_writing => {}
            None => out.send(who, ask_description()),
        }
        Ok(())
    }

    fn run_admin_command(
        &mut self,
        who: PersonId,
        AdminCommand { line, body }: &AdminCommand,
        out: &mut Effects,
    ) -> Result<Text> {
        let (command, arguments) = parse(line);
        let as_typed = after_command(line);
        match (command, arguments.as_slice()) {
            ("helyszinek" | "rooms", []) => {
                Ok(Text::join(self.world.places_by_id().into_iter().map(view::heading), "\n"))
            }
            ("nez" | "look", [id]) => {
                let place = self.world.place(room_id(id)?)?;
                self.send_surveyed_room(who, place.id, out);
                Ok(place.description.source().into())
            }
            ("merre" | "exits", [id]) => {
                let exit_label = |exit: Exit| Text::join([Text::from(exit.direction), exit.to.into()], " ");
                Ok(view::exits(self.world.place(room_id(id)?)?, exit_label))
            }
            ("uj-helyszin" | "new-room", [id]) => {
                self.edit(line, Edit::Add { id: room_id(id)?, description: body.finish()?, exits: Vec::new() }, out)
            }
            ("uj-leiras" | "describe", [id]) => {
                self.edit(line, Edit::Describe { id: room_id(id)?, description: body.finish()? }, out)
            }
            ("helyszin-torlese" | "delete-room", [id]) => self.edit(line, Edit::Remove { id: room_id(id)? }, out),
            ("uj-irany" | "new-exit", [from, direction, to]) => {
                let exit = Exit { from: room_id(from)?, direction: Direction::named(direction)?, to: room_id(to)? };
                self.edit(line, Edit::Link(exit), out)
            }
            ("irany-torlese" | "delete-exit", [from, direction]) => {
                self.edit(line, Edit::Unlink { from: room_id(from)?, direction: Direction::named(direction)? }, out)
            }
            ("visszaut" | "way-back", [from, direction]) => {
                self.add_way_back(line, room_id(from)?, Direction::named(direction)?, out)
            }
            ("uj-leny" | "new-creature", _) => self.add_creature(line, CreatureSpec::parse(as_typed)?, out),
            ("leny-torlese" | "delete-creature", [_, ..]) => self.remove_creature(line, &Name::new(as_typed)?, out),
            ("lenyek" | "creatures", []) => Ok(self.list_creatures()),
            ("jatekosok" | "players" | "ki" | "who", []) => Ok(self.list_players()),
            ("toplista" | "top", []) => Ok(self.top_list()),
            ("kirug" | "kick", [_, ..]) => self.kick(&Name::new(as_typed)?, out),
            ("visszavon" | "undo", []) => self.undo(out),
            ("ment" | "save", []) => self.save(out),
            ("sugo" | "segitseg" | "help" | "?", []) => Ok(text!("admin-help")),
            _ => Err(usage_error(command).unwrap_or_else(|| unknown_command(line))),
        }
    }

    fn list_players(&self) -> Text {
        let rows = self.players_by_name().into_iter().map(|player| {
            let gold = self.chests.get(&player.owner).map_or(0, |chest| chest.gold);
            text!("player-row", name = &player.name, id = player.at, gold)
        });
        if self.players.is_empty() { text!("no-players") } else { Text::join(rows, "\n") }
    }

    fn kick(&mut self, name: &Name, out: &mut Effects) -> Result<Text> {
        let missing = || ErrorCode::NotFound.because(text!("no-such-player", name));
        let who = *self.names.get(&name.key()).ok_or_else(missing)?;
        let report = text!("kicked", name = &self.player(who)?.name);
        out.notice(who, text!("you-are-kicked"));
        self.dismiss(who, out);
        Ok(report)
    }
}

/// Shows by example how a command takes its arguments.
fn usage_error(command: &str) -> Option<Refusal> {
    let arguments = match command {
        "nez" | "look" | "merre" | "exits" | "uj-helyszin" | "new-room" | "uj-leiras" | "describe" => "1",
        "helyszin-torlese" | "delete-room" => "1",
        "uj-irany" => "1 eszak 2",
        "new-exit" => "1 north 2",
        "irany-torlese" | "visszaut" => "1 eszak",
        "delete-exit" | "way-back" => "1 north",
        "leny-torlese" => "Szellem",
        "delete-creature" => "Ghost",
        "kirug" | "kick" => "Anna",
        _ => return None,
    };
    Some(Refusal::syntax(text!("usage", example = format!("{command} {arguments}"))))
}
