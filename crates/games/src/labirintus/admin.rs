//! The admins' commands.

use liget_engine::room::{Effects, PersonId};
use liget_engine::{ErrorCode, Line, Message, Name, Refusal, Ruling, Text, text};

use super::creature::Character;
use super::description::{Draft, Taken};
use super::direction::Direction;
use super::world::{Edit, Exit, room_id};
use super::{Labyrinth, is_repeat, not_inside, nothing_to_repeat, parse, unknown_command, view};

#[derive(Default)]
pub struct Admin {
    last: Option<Order>,
    /// Whether the last order's description is still coming.
    is_writing: bool,
}

/// A command, with the description that follows some.
#[derive(Clone)]
struct Order {
    line: Line,
    body: Draft,
}

impl Admin {
    pub fn greet(&self, who: PersonId, out: &mut Effects) {
        out.send(who, if self.is_writing { ask_description() } else { Message::Notice(text!("admin-welcome")) });
    }

    /// Returns the order that this line completes, if it does.
    fn take(&mut self, typed: &str, line: Line) -> Ruling<Option<Order>> {
        match &mut self.last {
            Some(order) if self.is_writing => self.is_writing = order.body.take(typed) == Taken::Text,
            None if is_repeat(&line) => return Err(nothing_to_repeat()),
            Some(_) if is_repeat(&line) => {}
            last => {
                // Whatever the arguments are, so that a description is never run as commands.
                self.is_writing = matches!(parse(&line).0, "uj-helyszin" | "new-room" | "uj-leiras" | "describe");
                *last = Some(Order { line, body: Draft::default() });
            }
        }
        Ok(if self.is_writing { None } else { self.last.clone() })
    }
}

fn ask_description() -> Message {
    Message::Prompt(text!("ask-description"))
}

impl Labyrinth {
    pub(super) fn hear_admin(&mut self, who: PersonId, typed: &str, line: Line, out: &mut Effects) -> Ruling<()> {
        let admin = self.admins.get_mut(&who).ok_or_else(not_inside)?;
        let was_writing = admin.is_writing;
        match admin.take(typed, line)? {
            Some(order) if matches!(parse(&order.line).0, "kilep" | "quit") => self.dismiss(who, out),
            Some(order) => {
                let answer = self.carry_out(&order, out)?;
                out.notice(who, answer);
            }
            None if was_writing => {}
            None => out.send(who, ask_description()),
        }
        Ok(())
    }

    fn carry_out(&mut self, Order { line, body }: &Order, out: &mut Effects) -> Ruling<Text> {
        let (command, arguments) = parse(line);
        let as_typed = line.split().1;
        match (command, arguments.as_slice()) {
            ("helyszinek" | "rooms", []) => {
                Ok(Text::join(self.world.places_by_id().into_iter().map(view::heading), "\n"))
            }
            ("nez" | "look", [id]) => Ok(self.world.place(room_id(id)?)?.description.text()),
            ("merre" | "exits", [id]) => {
                let signpost = |exit: Exit| Text::join([Text::from(exit.direction), exit.to.into()], " ");
                Ok(view::exits(self.world.place(room_id(id)?)?, signpost))
            }
            ("uj-helyszin" | "new-room", [id]) => {
                self.edit(Edit::Add { id: room_id(id)?, description: body.finish()?, exits: Vec::new() }, out)
            }
            ("uj-leiras" | "describe", [id]) => {
                self.edit(Edit::Describe { id: room_id(id)?, description: body.finish()? }, out)
            }
            ("helyszin-torlese" | "delete-room", [id]) => self.edit(Edit::Remove { id: room_id(id)? }, out),
            ("uj-irany" | "new-exit", [from, direction, to]) => {
                let exit = Exit { from: room_id(from)?, direction: Direction::named(direction)?, to: room_id(to)? };
                self.edit(Edit::Link(exit), out)
            }
            ("irany-torlese" | "delete-exit", [from, direction]) => {
                self.edit(Edit::Unlink { from: room_id(from)?, direction: Direction::named(direction)? }, out)
            }
            ("uj-leny" | "new-creature", _) => self.add_creature(Character::parse(as_typed)?, out),
            ("leny-torlese" | "delete-creature", [_, ..]) => self.remove_creature(&Name::new(as_typed)?, out),
            ("lenyek" | "creatures", []) => Ok(self.list_creatures()),
            ("jatekosok" | "players" | "ki" | "who", []) => Ok(self.list_players()),
            ("toplista" | "top", []) => Ok(self.top_list()),
            ("kirug" | "kick", [_, ..]) => self.kick(&Name::new(as_typed)?, out),
            ("visszavon" | "undo", []) => self.undo(out),
            ("ment" | "save", []) => self.save(out),
            ("sugo" | "help" | "?", []) => Ok(text!("admin-help")),
            _ => Err(misuse(command).unwrap_or_else(|| unknown_command(line))),
        }
    }

    fn list_players(&self) -> Text {
        let rows = self.players_by_name().into_iter().map(|player| {
            let gold = self.chests.get(&player.key).map_or(0, |chest| chest.gold);
            text!("player-row", name = &player.name, id = player.at, gold)
        });
        if self.players.is_empty() { text!("no-players") } else { Text::join(rows, "\n") }
    }

    fn kick(&mut self, name: &Name, out: &mut Effects) -> Ruling<Text> {
        let missing = || ErrorCode::NotFound.because(text!("no-such-player", name));
        let who = *self.names.get(&name.key()).ok_or_else(missing)?;
        out.notice(who, text!("you-are-kicked"));
        self.dismiss(who, out);
        Ok(text!("kicked", name))
    }
}

/// Shows by example how a command takes its arguments.
fn misuse(command: &str) -> Option<Refusal> {
    let arguments = match command {
        "nez" | "look" | "merre" | "exits" | "uj-helyszin" | "new-room" | "uj-leiras" | "describe" => "1",
        "helyszin-torlese" | "delete-room" => "1",
        "uj-irany" => "1 eszak 2",
        "new-exit" => "1 north 2",
        "irany-torlese" => "1 eszak",
        "delete-exit" => "1 north",
        "leny-torlese" => "Szellem",
        "delete-creature" => "Ghost",
        "kirug" | "kick" => "Anna",
        _ => return None,
    };
    Some(Refusal::syntax(text!("usage", example = format!("{command} {arguments}"))))
}
