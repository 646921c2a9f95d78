//! Games with their types erased, so that one table and one server can run them all.

use std::any::Any;
use std::fmt::Display;
use std::io;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::time::Duration;

use schemars::Schema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use serde_json::ser::{CompactFormatter, Formatter};
use serde_json::value::RawValue;

use crate::high_scores::{Category, Solution};
use crate::protocol::{GameListing, ListKind};
use crate::review::Assessment;
use crate::scene::Scene;
use crate::table::from_json;
use crate::{
    Chance, Departure, Document, Effort, Event, FileType, Forfeit, Game, Import, Info, Lang, Line, Match, Opt, Options,
    Particulars, Result, Seat, SeatSet, Seed, Shelf, Status, Submitted, Text,
};

/// An entry of the catalogue.
pub trait AnyGame: Sync {
    fn info(&self) -> &Info;

    /// See [`Game::import`].
    fn import(&self, name: &str, bytes: &[u8]) -> Result<Import> {
        Document::decode(name, bytes).map(Import::from)
    }

    /// The setup, as JSON. Fails where the options cannot give a game.
    fn prepare(&self, options: &Options, seed: Seed) -> Result<String>;

    fn start(&self, setup: &str, players: usize, seed: Seed, events: &mut Vec<Event>) -> Result<Box<dyn AnyMatch>>;

    /// A match that would give this view, with all that it hides drawn at random.
    fn imagine(&self, view: &Value, players: usize, seed: Seed) -> serde_json::Result<Box<dyn AnyMatch>>;

    /// What a client can tell about a line from the view that it was sent.
    fn vet(&self, view: &Value, line: &str) -> Vetting;

    /// The line that gives up.
    fn resign_line(&self) -> &'static str;

    fn is_cooperative(&self) -> bool;

    fn rotates_seats(&self) -> bool;

    fn export_type(&self) -> Option<FileType>;

    /// Those of its score table, with the house's entries alone.
    fn categories(&self) -> Vec<Category>;

    fn view_schema(&self) -> Schema;

    fn shelf(&self) -> Shelf {
        Shelf::Luck
    }

    /// See [`Game::LIST`].
    fn list_kind(&self) -> Option<ListKind> {
        None
    }

    /// See [`Game::FAMILIAR`].
    fn familiar(&self) -> &'static [(Opt, &'static str)] {
        &[]
    }

    /// See [`Game::LATER_OPTIONS`].
    fn later_options(&self) -> &'static [&'static str] {
        &[]
    }

    /// See [`Game::RESIGNATION_ASKS_ANEW`].
    fn resignation_asks_anew(&self) -> bool {
        false
    }

    /// See [`Game::HAS_PARTNERS`].
    fn has_partners(&self) -> bool {
        false
    }

    /// See [`Game::BOT_RATINGS`].
    fn bot_ratings(&self) -> Option<RangeInclusive<u16>> {
        None
    }

    /// See [`Game::HAS_REVIEW`].
    fn has_review(&self) -> bool {
        false
    }

    /// See [`Game::seating`].
    fn seating(&self, _options: &Options, _is_against_bots: bool) -> Option<&'static [usize]> {
        None
    }

    /// See [`Game::EARLIER_RULES`].
    fn earlier_rules(&self, _version: u32) -> Option<&'static dyn AnyGame> {
        None
    }

    fn listing(&self, lang: Lang) -> GameListing {
        let info = self.info();
        GameListing {
            id: info.id,
            aliases: info.aliases,
            name: info.name().in_lang(lang),
            seats: info.seats,
            shelf: self.shelf(),
            cooperative: self.is_cooperative(),
            partners: self.has_partners(),
            list: self.list_kind(),
            bot_ratings: self.bot_ratings().map(|ratings| ratings.into_inner().into()),
            summary: info.summary().in_lang(lang),
            rules: info.rules().in_lang(lang),
            page_rules: info.message("rules").in_lang(lang),
            options: info
                .all_options()
                .filter_map(|option| info.option_listing(&option, self.familiar(), lang))
                .collect(),
        }
    }
}

#[derive(Debug)]
pub enum Vetting {
    /// A command, a resignation, or a move that needs no turn.
    AnyTime,
    /// A move, with what the server would say to it if it is the viewer's turn.
    InTurn(Result<()>),
}

/// `G` as an [`AnyGame`].
pub struct Catalogued<G>(Info, PhantomData<fn() -> G>);

impl<G: Game> Catalogued<G> {
    pub const ENTRY: Self = Self(G::INFO, PhantomData);
}

impl<G: Game> AnyGame for Catalogued<G> {
    fn info(&self) -> &Info {
        &self.0
    }

    fn import(&self, name: &str, bytes: &[u8]) -> Result<Import> {
        G::import(name, bytes)
    }

    fn prepare(&self, options: &Options, seed: Seed) -> Result<String> {
        let setup = G::prepare(options, &mut Chance::new(seed.derive("setup", 0)))?;
        Ok(serde_json::to_string(&setup).expect("a setup is plain data"))
    }

    fn start(&self, setup: &str, players: usize, seed: Seed, events: &mut Vec<Event>) -> Result<Box<dyn AnyMatch>> {
        Ok(Box::new(Match::<G>::start(&from_json(setup)?, players, seed, events)))
    }

    fn imagine(&self, view: &Value, players: usize, seed: Seed) -> serde_json::Result<Box<dyn AnyMatch>> {
        Ok(Box::new(Match::<G>::from_view(&G::View::deserialize(view)?, players, seed)))
    }

    fn vet(&self, view: &Value, line: &str) -> Vetting {
        let line = Line::new(line);
        match G::View::deserialize(view) {
            _ if line.command().is_some() => Vetting::AnyTime,
            // No view yet, or one from another version: the server will judge.
            Err(_) => Vetting::InTurn(Ok(())),
            Ok(view) if G::means_resign(&view, &line) => Vetting::AnyTime,
            Ok(view) => match G::parse(&view, &line) {
                Ok(mv) if G::is_any_time(&mv) => Vetting::AnyTime,
                parsed => Vetting::InTurn(parsed.and_then(|mv| G::check(&view, &mv))),
            },
        }
    }

    fn resign_line(&self) -> &'static str {
        G::RESIGN
    }

    fn is_cooperative(&self) -> bool {
        G::IS_COOPERATIVE
    }

    fn rotates_seats(&self) -> bool {
        G::ROTATES_SEATS
    }

    fn export_type(&self) -> Option<FileType> {
        G::EXPORT
    }

    fn categories(&self) -> Vec<Category> {
        G::categories()
    }

    fn shelf(&self) -> Shelf {
        G::SHELF
    }

    fn list_kind(&self) -> Option<ListKind> {
        G::LIST
    }

    fn familiar(&self) -> &'static [(Opt, &'static str)] {
        G::FAMILIAR
    }

    fn later_options(&self) -> &'static [&'static str] {
        G::LATER_OPTIONS
    }

    fn resignation_asks_anew(&self) -> bool {
        G::RESIGNATION_ASKS_ANEW
    }

    fn has_partners(&self) -> bool {
        G::HAS_PARTNERS
    }

    fn bot_ratings(&self) -> Option<RangeInclusive<u16>> {
        G::BOT_RATINGS
    }

    fn has_review(&self) -> bool {
        G::HAS_REVIEW
    }

    fn seating(&self, options: &Options, is_against_bots: bool) -> Option<&'static [usize]> {
        G::seating(options, is_against_bots)
    }

    fn earlier_rules(&self, version: u32) -> Option<&'static dyn AnyGame> {
        G::EARLIER_RULES.iter().copied().find(|rules| rules.info().rules_version == version)
    }

    fn view_schema(&self) -> Schema {
        SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<G::View>()
    }
}

/// A [`Match`] of any game.
pub trait AnyMatch: Any + Send {
    fn duplicate(&self) -> Box<dyn AnyMatch>;
    fn imagine(&self, viewer: Option<Seat>, seed: Seed) -> Box<dyn AnyMatch>;
    fn has_used_chance(&self) -> bool;
    fn status(&self) -> &Status;
    fn scores(&self) -> Option<Vec<i64>>;
    fn solution(&self) -> Option<Solution>;
    fn export(&self, particulars: &Particulars) -> Option<String>;
    fn view(&self, viewer: Option<Seat>) -> Box<dyn AnyView>;
    fn submit(&mut self, seat: Seat, line: &Line, events: &mut Vec<Event>) -> Result<Submitted>;
    fn forfeit(&mut self, seat: Seat, why: Forfeit, events: &mut Vec<Event>) -> Result<Departure>;
    fn agree_on_draw(&mut self);
    fn is_open_and_certain(&self) -> bool;
    fn seats_in_play(&self) -> SeatSet;
    fn require_in_play(&self, seat: Seat) -> Result<()>;
}

impl<G: Game> AnyMatch for Match<G> {
    fn duplicate(&self) -> Box<dyn AnyMatch> {
        Box::new(self.clone())
    }

    fn imagine(&self, viewer: Option<Seat>, seed: Seed) -> Box<dyn AnyMatch> {
        Box::new(self.imagine(viewer, seed))
    }

    fn has_used_chance(&self) -> bool {
        self.has_used_chance()
    }

    fn status(&self) -> &Status {
        self.status()
    }

    fn scores(&self) -> Option<Vec<i64>> {
        self.game().scores()
    }

    fn solution(&self) -> Option<Solution> {
        self.game().solution()
    }

    fn export(&self, particulars: &Particulars) -> Option<String> {
        self.game().export(particulars)
    }

    fn view(&self, viewer: Option<Seat>) -> Box<dyn AnyView> {
        Box::new(ViewOf::<G>(self.game().view(viewer)))
    }

    fn submit(&mut self, seat: Seat, line: &Line, events: &mut Vec<Event>) -> Result<Submitted> {
        self.submit(seat, line, events)
    }

    fn forfeit(&mut self, seat: Seat, why: Forfeit, events: &mut Vec<Event>) -> Result<Departure> {
        self.forfeit(seat, why, events)
    }

    fn agree_on_draw(&mut self) {
        self.agree_on_draw();
    }

    fn is_open_and_certain(&self) -> bool {
        self.is_open_and_certain()
    }

    fn seats_in_play(&self) -> SeatSet {
        self.seats_in_play()
    }

    fn require_in_play(&self, seat: Seat) -> Result<()> {
        self.require_in_play(seat)
    }
}

/// A view of any game.
pub trait AnyView: Any + Send {
    fn is_same_as(&self, other: &dyn AnyView) -> bool;
    fn json(&self) -> Box<RawValue>;
    fn write_json(&self, json: &mut Vec<u8>);
    fn legal(&self) -> Option<Vec<String>>;
    /// [`legal`](Self::legal), as JSON.
    fn write_legal(&self, json: &mut Vec<u8>);
    fn scene(&self) -> Scene;
    fn thinking_time(&self) -> Duration;
    fn suggest(&self, effort: Effort, chance: &mut Chance) -> Result<String, Text>;
    fn in_words(&self, line: &str) -> Text;
    fn assess(&self, chance: &mut Chance) -> Option<Assessment<String>>;
    /// See [`Game::is_secret`].
    fn is_secret(&self, line: &str) -> bool;
}

/// A move that serialises as its spelling.
struct Spelt<M>(M);

impl<M: Display> Serialize for Spelt<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Compact JSON, with a short cut for the single digits that most boards are made of.
struct Digits;

impl Formatter for Digits {
    fn write_u8<W: io::Write + ?Sized>(&mut self, json: &mut W, number: u8) -> io::Result<()> {
        // Apart, so that the rest is short enough to be inlined into a row's loop.
        #[inline(never)]
        fn write_long<W: io::Write + ?Sized>(json: &mut W, number: u8) -> io::Result<()> {
            CompactFormatter.write_u8(json, number)
        }
        if number < 10 { json.write_all(&[b'0' + number]) } else { write_long(json, number) }
    }
}

struct ViewOf<G: Game>(G::View);

impl<G: Game> AnyView for ViewOf<G> {
    fn is_same_as(&self, other: &dyn AnyView) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }

    fn json(&self) -> Box<RawValue> {
        serde_json::value::to_raw_value(&self.0).expect("a view is plain data")
    }

    fn legal(&self) -> Option<Vec<String>> {
        G::legal(&self.0).map(|moves| moves.iter().map(ToString::to_string).collect())
    }

    fn write_json(&self, json: &mut Vec<u8>) {
        self.0.serialize(&mut serde_json::Serializer::with_formatter(json, Digits)).expect("a view is plain data");
    }

    fn write_legal(&self, json: &mut Vec<u8>) {
        let Some(moves) = G::legal(&self.0) else { return json.extend_from_slice(b"null") };
        let written = serde_json::Serializer::new(json).collect_seq(moves.iter().map(Spelt));
        written.expect("a move is plain data");
    }

    fn scene(&self) -> Scene {
        G::scene(&self.0)
    }

    fn thinking_time(&self) -> Duration {
        G::THINKING_TIME
    }

    fn suggest(&self, effort: Effort, chance: &mut Chance) -> Result<String, Text> {
        G::suggest(&self.0, effort, chance).map(|mv| mv.to_string())
    }

    fn in_words(&self, line: &str) -> Text {
        G::parse(&self.0, &Line::new(line)).map_or_else(|_| line.into(), |mv| G::in_words(&self.0, &mv))
    }

    fn assess(&self, chance: &mut Chance) -> Option<Assessment<String>> {
        G::assess(&self.0, chance).map(|Assessment { best, prospect }| Assessment { best: best.to_string(), prospect })
    }

    fn is_secret(&self, line: &str) -> bool {
        G::parse(&self.0, &Line::new(line)).is_ok_and(|mv| G::is_secret(&self.0, &mv))
    }
}
