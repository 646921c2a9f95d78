//! The finished games, and the file that keeps them: the terms on its first line, then a game a line.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use liget_engine::table::Record;
use liget_engine::{Seat, harmless};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use tempfile::NamedTempFile;

use crate::{Entrant, Terms};

const FORMAT: u32 = 1;
const MAX_LINE: u64 = 64 << 20;
/// Far more games than can be played, and few enough to renumber without overflow.
const MAX_NUMBER: usize = u32::MAX as usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    /// Its place in the schedule, from 1.
    pub number: usize,
    /// The player in each seat, by their place among the terms' players, from 0.
    pub seats: Vec<usize>,
    /// `None` for a draw, and where neither could start.
    pub winner: Option<usize>,
    pub forfeits: Vec<Forfeit>,
}

impl Played {
    pub(crate) fn points_of(&self, player: usize) -> f64 {
        match self.winner {
            None if self.forfeits.is_empty() => 0.5,
            winner => f64::from(winner == Some(player)),
        }
    }

    /// The first seat's player comes first.
    pub fn summary(&self, players: &[Entrant]) -> String {
        let [one, other] = [self.seats[0], self.seats[1]];
        let [first, second] = [one, other].map(|player| in_halves(self.points_of(player)));
        let how = if self.forfeits.is_empty() { "" } else { "  (forfeit)" };
        format!("{}  {first}–{second}  {}{how}", players[one].name, players[other].name)
    }
}

/// "0", "½", "3½".
pub(crate) fn in_halves(points: f64) -> String {
    match points.to_string().as_str() {
        "0.5" => "½".to_owned(),
        decimal => decimal.replace(".5", "½"),
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Forfeit {
    pub seat: Seat,
    pub reason: String,
    /// The tail of the player's stderr.
    pub stderr: String,
}

impl Forfeit {
    /// Who and why, and below that the end of its stderr.
    pub fn describe(&self, game: &Played, players: &[Entrant]) -> String {
        let stderr: String = self.stderr.lines().map(|line| format!("\n  | {}", harmless(line))).collect();
        format!("{} forfeits, as {}{stderr}", players[game.seats[self.seat]].name, harmless(&self.reason))
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    arena: u32,
    terms: Terms,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    game: Played,
    record: Box<RawValue>,
    /// The record's checksum. The rules trust a stored setup, so a damaged one must not reach them.
    digest: String,
}

fn digest(record: &RawValue) -> String {
    blake3::hash(record.get().as_bytes()).to_hex()[..16].to_owned()
}

#[derive(Default)]
pub struct Ledger {
    pub games: Vec<Played>,
    /// How many of the file's games were of players who have since changed, or left the league.
    pub dropped: usize,
    file: Option<(File, PathBuf)>,
}

impl Ledger {
    /// Resumes the file, or creates it. Unless the seed was chosen, `terms` gets the file's seed.
    pub fn open(path: &Path, terms: &mut Terms, is_seed_chosen: bool) -> Result<Self> {
        let name = path.display();
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let mut file = opened.with_context(|| format!("cannot open {name}"))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another arena is writing {name}");
        }
        let (mut games, mut kept_length) = (Vec::new(), 0);
        if file.metadata()?.len() > 0 {
            let (earlier, whole_length) = read(&file, path, |game, _| games.push(game))?;
            // If the earlier run finished no game, perhaps over a mistyped command, its terms need not match.
            if !games.is_empty() {
                terms.seed = if is_seed_chosen { terms.seed } else { earlier.seed };
                let is_league = is_same_league(&earlier.players, &terms.players);
                let players = if is_league { &terms.players } else { &earlier.players }.clone();
                if let Some(difference) = difference(&Terms { players, ..earlier.clone() }, terms)? {
                    bail!("{name} is of another tournament, with {difference}; choose a new file with --records");
                }
                if earlier.players != terms.players {
                    return Self::regroup(file, path, &earlier, terms)
                        .with_context(|| format!("cannot rewrite {name}"));
                }
                kept_length = whole_length;
            }
        }
        let ready = file.set_len(kept_length).and_then(|()| file.seek(SeekFrom::End(0)));
        ready.with_context(|| format!("cannot write {name}"))?;
        let mut ledger = Self { games, dropped: 0, file: Some((file, path.to_owned())) };
        if kept_length == 0 {
            ledger.append(&Header { arena: FORMAT, terms: terms.clone() })?;
        }
        Ok(ledger)
    }

    /// Replaces the file, at one go, by one with a league's present players and the games among them.
    fn regroup(mut old: File, path: &Path, earlier: &Terms, terms: &Terms) -> Result<Self> {
        let mut unmatched = Vec::from_iter(terms.players.iter().map(Some));
        let mut place_of = |player| unmatched.iter_mut().position(|it| it.take_if(|it| *it == player).is_some());
        let places = Vec::from_iter(earlier.players.iter().map(&mut place_of));
        let renumber = |game: Played| {
            let seats = game.seats.iter().map(|player| places[*player]).collect::<Option<Vec<_>>>()?;
            let number = terms.schedule().number([seats[0], seats[1]], earlier.schedule().deal_of(game.number));
            Some(Played { number, seats, winner: game.winner.and_then(|winner| places[winner]), ..game })
        };
        let path = &path.canonicalize()?;
        let (file, draft) = NamedTempFile::new_in(path.parent().unwrap_or(path))?.into_parts();
        file.set_permissions(old.metadata()?.permissions())?;
        file.lock()?;
        let mut ledger = Self { file: Some((file.try_clone()?, path.clone())), ..Self::default() };
        let mut written = ledger.append(&Header { arena: FORMAT, terms: terms.clone() });
        old.rewind()?;
        read(&old, path, |game, record| match renumber(game) {
            Some(game) if written.is_ok() => written = ledger.add(game, record),
            _ => ledger.dropped += 1,
        })?;
        written?;
        file.sync_all()?;
        // Windows neither reads nor replaces a file that is locked.
        drop(old);
        if ledger.dropped > 0 {
            fs::copy(path, path.with_added_extension("bak"))?;
        }
        draft.persist(path)?;
        Ok(ledger)
    }

    /// Visits the games of a file, in the order in which they ended.
    pub fn read(path: &Path, visit: impl FnMut(Played, Record)) -> Result<Terms> {
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        read(&file, path, visit).map(|(terms, _)| terms)
    }

    pub(crate) fn add(&mut self, game: Played, record: Record) -> Result<()> {
        let record = to_raw_value(&record)?;
        let entry = Entry { game, digest: digest(&record), record };
        self.append(&entry)?;
        self.games.push(entry.game);
        Ok(())
    }

    fn append(&mut self, value: &impl Serialize) -> Result<()> {
        let Some((file, path)) = &mut self.file else { return Ok(()) };
        let line = serde_json::to_string(value)? + "\n";
        file.write_all(line.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Entries come and go, but a `--player` that has gone is more likely a slip, and so is a file with none of the entries.
fn is_same_league(earlier: &[Entrant], now: &[Entrant]) -> bool {
    let is_named_now = |entry: &Entrant| now.iter().any(|it| it.is_entry() && it.name == entry.name);
    earlier.iter().any(|it| it.is_entry() && is_named_now(it))
        && earlier.iter().all(|it| it.is_entry() || now.contains(it))
}

/// The first of the earlier terms that has changed.
fn difference(earlier: &Terms, now: &Terms) -> Result<Option<String>> {
    let (earlier, now) = (serde_json::to_value(earlier)?, serde_json::to_value(now)?);
    let changed = earlier.as_object().into_iter().flatten().find(|(term, value)| now[term] != **value);
    Ok(changed.map(|(term, value)| match term.as_str() {
        "setup" => "other files, fixed chance or rules".to_owned(),
        "players" if value.as_array().is_some_and(|players| players.iter().any(|it| it.is_object())) => {
            let names = value.as_array().into_iter().flatten().filter_map(|it| it.as_str().or(it["name"].as_str()));
            harmless(&format!("players {}", Vec::from_iter(names).join(", ")))
        }
        _ => harmless(&format!("{term} {value}")),
    }))
}

/// Returns the terms, and the length of the whole lines. A last line that was cut short is left out.
fn read(file: &File, path: &Path, mut visit: impl FnMut(Played, Record)) -> Result<(Terms, u64)> {
    let mut lines = Lines { reader: BufReader::new(file), path, number: 0, length: 0 };
    let Some(Header { arena, terms }) = lines.next()? else { bail!("{} holds no arena records", path.display()) };
    ensure!(arena <= FORMAT, "{} is from a newer liget", path.display());
    let mut numbers = HashSet::new();
    while let Some(entry) = lines.next::<Entry>()? {
        let Played { number, seats, winner, forfeits } = &entry.game;
        let is_sound = seats.len() >= 2
            && (1..=MAX_NUMBER).contains(number)
            && seats[0] != seats[1]
            && seats.iter().all(|player| *player < terms.players.len())
            && winner.is_none_or(|winner| seats.contains(&winner))
            && forfeits.iter().all(|forfeit| forfeit.seat.index() < seats.len());
        let place = format!("{}:{}", path.display(), lines.number);
        ensure!(is_sound, "{place}: the game's players are not the tournament's");
        ensure!(entry.digest == digest(&entry.record), "{place}: the game's record has been changed");
        ensure!(numbers.insert(*number), "{place}: game {number} is in the file twice");
        visit(entry.game, Record::from_json(entry.record.get()).context(place)?);
    }
    Ok((terms, lines.length))
}

struct Lines<'a> {
    reader: BufReader<&'a File>,
    path: &'a Path,
    number: usize,
    length: u64,
}

impl Lines<'_> {
    fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>> {
        self.number += 1;
        let (mut line, place) = (Vec::new(), format!("{}:{}", self.path.display(), self.number));
        let length = (&mut self.reader).take(MAX_LINE).read_until(b'\n', &mut line).context(place.clone())? as u64;
        ensure!(length < MAX_LINE, "{place}: the line is too long for an arena record");
        if !line.ends_with(b"\n") {
            return Ok(None);
        }
        self.length += length;
        serde_json::from_slice(&line).map(Some).with_context(|| format!("{place}: this is no arena record"))
    }
}
