//! The map format: reading it as people save it, and writing it in clean form.

use std::collections::HashSet;
use std::fmt;

use liget_engine::{Document, Line, Refusal, Result, Text, text};

use super::description::{Description, Draft, END_OF_DESCRIPTION, END_OF_EXITS, Taken};
use super::direction::Direction;
use super::world::{Exit, RoomId, World, room_id};

impl World {
    /// A refusal names the file, the line and the cause.
    pub fn read(document: &Document) -> Result<Self> {
        let mut reader =
            Reader { document, lines: document.lines(), world: Self::empty(), exits: Vec::new(), stray_end: None };
        match (reader.read_map(), reader.stray_end) {
            (Ok(()), _) => Ok(reader.world),
            (Err(_), Some(line)) => Err(document.error_at(line, text!("map-stray-end"))),
            (Err(refusal), None) => Err(refusal),
        }
    }

    /// What a builder may not have meant: rooms that cannot be reached from `start` or the first room, and dead ends.
    pub fn warnings(&self, start: Option<RoomId>) -> Result<Vec<Text>> {
        let start = start.unwrap_or(self.places()[0].id);
        let (mut reached, mut frontier) = (HashSet::from([start]), vec![start]);
        while let Some(id) = frontier.pop() {
            frontier.extend(self.place(id)?.exits().map(|exit| exit.to).filter(|to| reached.insert(*to)));
        }
        let mut warnings = Vec::new();
        for place in self.places_by_id() {
            if !reached.contains(&place.id) {
                warnings.push(text!("map-unreachable", id = place.id, start));
            }
            if place.exits().all(|exit| exit.to == place.id) {
                warnings.push(text!("map-dead-end", id = place.id));
            }
        }
        Ok(warnings)
    }
}

/// The clean form.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.places().len())?;
        for place in self.places_by_id() {
            writeln!(f, "{}\n{}\n{}", place.id, place.description.source(), END_OF_DESCRIPTION.keyword())?;
            place.exits().try_for_each(|exit| writeln!(f, "{} {}", exit.direction.keyword(), exit.to))?;
            writeln!(f, "{}", END_OF_EXITS.keyword())?;
        }
        Ok(())
    }
}

/// What a room takes in the clean form, without its exits.
pub fn room_bytes(id: RoomId, description: &Description) -> usize {
    let lines = [description.source(), END_OF_DESCRIPTION.keyword(), END_OF_EXITS.keyword()];
    id_bytes(id) + 1 + lines.iter().map(|line| line.len() + 1).sum::<usize>()
}

pub fn exit_bytes(exit: Exit) -> usize {
    exit.direction.keyword().len() + 1 + id_bytes(exit.to) + 1
}

fn id_bytes(id: RoomId) -> usize {
    usize::from(id < 0) + id.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 1
}

struct Reader<'a, L> {
    document: &'a Document,
    lines: L,
    world: World,
    /// With their lines. They are linked last, as they may lead to later rooms.
    exits: Vec<(usize, Exit)>,
    /// The first `iranyok-vege` inside a description. It is legal, but in a broken map it is the likely cause.
    stray_end: Option<usize>,
}

impl<'a, L: Iterator<Item = (usize, &'a str)>> Reader<'a, L> {
    fn read_map(&mut self) -> Result<()> {
        let document = self.document;
        let (count_line, count) = self.next_filled().unwrap_or((1, ""));
        let stated = count.parse::<usize>().ok().filter(|count| *count > 0);
        let stated = stated.ok_or_else(|| document.error_at(count_line, text!("map-no-count")))?;
        while let Some((line, word)) = self.next_filled() {
            let id = room_id(word).map_err(self.at(line))?;
            let description = self.read_description().map_err(self.at(line))?;
            self.world.add(id, description).map_err(self.at(line))?;
            self.read_exits(id, line)?;
        }
        let found = self.world.places().len();
        if found != stated {
            return Err(document.error_at(count_line, text!("map-wrong-count", stated, found)));
        }
        for &(line, exit) in &self.exits {
            if self.world.link(exit).map_err(self.at(line))?.is_some() {
                return Err(document.error_at(line, text!("map-exit-twice", direction = exit.direction.keyword())));
            }
        }
        self.world.check_size().map_err(|refusal| document.error(refusal.why))
    }

    fn read_description(&mut self) -> Result<Description> {
        let mut draft = Draft::default();
        for (number, line) in &mut self.lines {
            if draft.take(line) == Taken::End {
                return draft.finish();
            }
            if END_OF_EXITS.matches(line) {
                self.stray_end.get_or_insert(number);
            }
        }
        Err(Refusal::syntax(text!("map-unfinished", end = END_OF_DESCRIPTION.keyword())))
    }

    fn read_exits(&mut self, from: RoomId, room_line: usize) -> Result<()> {
        while let Some((number, line)) = self.next_filled() {
            if END_OF_EXITS.matches(line) {
                return Ok(());
            }
            self.exits.push((number, read_exit(from, line).map_err(self.at(number))?));
        }
        Err(self.document.error_at(room_line, text!("map-unfinished", end = END_OF_EXITS.keyword())))
    }

    fn next_filled(&mut self) -> Option<(usize, &'a str)> {
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
        let mut trimmed = self.lines.by_ref().map(|(number, line)| (number, line.trim_matches(is_padding)));
        trimmed.find(|(_, line)| !line.is_empty())
    }

    fn at(&self, line: usize) -> impl Fn(Refusal) -> Refusal + use<'a, L> {
        let document = self.document;
        move |refusal| document.error_at(line, refusal.why)
    }
}

fn read_exit(from: RoomId, line: &str) -> Result<Exit> {
    let malformed = || Refusal::syntax(text!("map-not-an-exit", line = Line::new(line).excerpt()));
    let (direction, to) = line.split_once(char::is_whitespace).ok_or_else(malformed)?;
    Ok(Exit { from, direction: Direction::named(direction)?, to: room_id(to.trim_start())? })
}
