//! The players' commands.

use liget_engine::room::{Effects, PersonId};
use liget_engine::{Line, Message, Refusal, Result, Text, text};

use super::direction::Direction;
use super::presence::Player;
use super::world::Exit;
use super::{Labyrinth, after_command, is_repeat, nothing_to_repeat, parse, speech, unknown_command, view};

impl Labyrinth {
    pub(super) fn on_player_line(&mut self, who: PersonId, line: Line, out: &mut Effects) -> Result<()> {
        let last = &mut self.player_mut(who)?.last_command;
        if !is_repeat(&line) {
            *last = Some(line);
        }
        let line = last.clone().ok_or_else(nothing_to_repeat)?;
        let (command, arguments) = parse(&line);
        match (command, arguments.as_slice()) {
            ("nez" | "look" | "l", []) => self.look(who, out)?,
            ("merre" | "exits", []) => {
                let place = self.world.place(self.player(who)?.at)?;
                out.notice(who, view::exits(place, |exit| exit.direction.into()));
            }
            ("aranyat-felvesz", []) | ("aranyat", ["felvesz"]) | ("take", [] | ["gold"]) => self.pick_up(who, out)?,
            ("tesz", ["arany", "lada"]) | ("put", [] | ["gold"] | ["gold", "chest"] | ["gold", "in", "chest"]) => {
                self.put_in_chest(who, out)?;
            }
            ("tesz" | "put", _) => return Err(Refusal::syntax(text!("usage", example = text!("example-put")))),
            ("eredmeny" | "score", []) => out.notice(who, self.score(who)?),
            ("mond" | "say", _) => {
                let (Player { name, at, .. }, words) = (self.player(who)?, speech(after_command(&line))?.to_owned());
                out.send(self.all_in(*at), Message::Chat { from: name.into(), words });
            }
            ("ki" | "who", []) => {
                let names = self.players_by_name().into_iter().map(|player| &player.name);
                out.notice(who, text!("who", count = self.players.len(), names = Text::join(names, ", ")));
            }
            ("terkep" | "map", []) => {
                out.notice(who, self.explored_map(self.player(who)?));
                self.send_explored(who, out)?;
            }
            ("toplista" | "top", []) => self.send_top_list(who, out),
            ("sugo" | "segitseg" | "help" | "?", []) => out.notice(who, text!("player-help")),
            ("kilep" | "quit", []) => self.dismiss(who, out),
            (word, []) => {
                // Whoever types `é` means north, not east.
                let by_initial = Direction::with_initial(word).filter(|_| line.content().is_ascii());
                let direction = by_initial.or_else(|| Direction::named(word).ok());
                self.go(who, direction.ok_or_else(|| unknown_command(&line))?, out)?;
            }
            _ => return Err(unknown_command(&line)),
        }
        Ok(())
    }

    pub(super) fn players_by_name(&self) -> Vec<&Player> {
        let mut players = Vec::from_iter(self.players.values());
        players.sort_unstable_by_key(|player| &player.key);
        players
    }

    fn go(&mut self, who: PersonId, direction: Direction, out: &mut Effects) -> Result<()> {
        let to = self.world.place(self.player(who)?.at)?.exit(direction);
        self.walk(who, to.ok_or_else(|| Refusal::illegal(text!("no-way")))?, out)
    }

    fn explored_map(&self, player: &Player) -> Text {
        let chest = self.chests.get(&player.owner).map(|chest| chest.at);
        let exit_label = |exit: Exit| {
            let target = if player.explored.contains(exit.to) { exit.to.into() } else { Text::from("?") };
            Text::join([exit.direction.into(), target], " ")
        };
        let mut lines = vec![text!("explored")];
        for place in player.explored.rooms().filter_map(|id| self.world.place(id).ok()) {
            let here = (place.id == player.at).then(|| text!("mark-here"));
            let home = (Some(place.id) == chest).then(|| text!("mark-chest"));
            lines.push(Text::join([view::heading(place)].into_iter().chain(here).chain(home), " "));
            lines.push(Text::join(["    ".into(), view::exits(place, exit_label)], ""));
        }
        Text::join(lines, "\n")
    }
}
