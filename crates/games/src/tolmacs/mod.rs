//! The interpreter: a conference of two, between a lower-case and an upper-case language.

mod bot;
mod language;
mod scene;
#[cfg(test)]
mod tests;
mod vote;

use std::fmt;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, ErrorCode, Game, Info, Lang, Line, Options, Refusal, Result, Seat, SeatSet, Secrets,
    SecretsView, Shelf, Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use language::Language;
use vote::Vote;

messages!();

const SPEECH_CHARS: usize = 1023;
const REACTION_CHARS: usize = 255;
const NO_REACTION: &str = "-";

#[derive(Clone)]
pub struct Tolmacs {
    stage: Stage,
    round: u32,
    languages: [Option<Language>; 2],
    remarks: Vec<Remark>,
    votes: Secrets<Vote>,
    last_votes: Option<[Vote; 2]>,
    bots_lang: Lang,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    bots_lang: Lang,
}

/// What the conference is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", content = "seat", rename_all = "snake_case")]
enum Stage {
    Languages,
    Speech(Seat),
    Reaction(Seat),
    Vote,
    Agreed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Remark {
    seat: Seat,
    /// Whether it is a reaction rather than a speech.
    is_reaction: bool,
    /// In the viewer's language; for a spectator, in the speaker's. Null for a skipped reaction.
    text: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Pick(Language),
    Say(String),
    Skip,
    Vote(Vote),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    stage: Stage,
    /// From 1. A vote that fails starts the next.
    round: u32,
    /// Each seat's language, once it is picked.
    languages: [Option<Language>; 2],
    /// What has been said in this round, in order.
    remarks: Vec<Remark>,
    /// This round's vote.
    votes: SecretsView<Vote>,
    /// Each seat's vote in the last complete one.
    last_votes: Option<[Vote; 2]>,
    /// What bots and hints speak.
    #[serde(skip)]
    bots_lang: Lang,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pick(language) => language.fmt(f),
            Self::Say(words) => words.fmt(f),
            Self::Skip => NO_REACTION.fmt(f),
            Self::Vote(vote) => vote.fmt(f),
        }
    }
}

impl Stage {
    /// How long a text may be, at a stage that asks for one.
    fn max_chars(self) -> Option<usize> {
        match self {
            Self::Speech(_) => Some(SPEECH_CHARS),
            Self::Reaction(_) => Some(REACTION_CHARS),
            Self::Languages | Self::Vote | Self::Agreed => None,
        }
    }
}

impl Remark {
    fn in_language(&self, language: Option<Language>) -> Self {
        Self { text: self.text.as_ref().map(|text| language.unwrap_or_default().translate(text)), ..*self }
    }

    fn quoted(&self) -> Text {
        match &self.text {
            None => text!("skipped", player = self.seat),
            Some(words) if self.is_reaction => text!("reacted", player = self.seat, words),
            Some(words) => text!("spoke", player = self.seat, words),
        }
    }
}

impl Tolmacs {
    fn pick(&mut self, player: Seat, language: Language, cx: &mut Cx) {
        self.languages[player] = Some(language);
        cx.tell(|| text!("picked", player, language = language.to_string()));
        if !self.languages.contains(&None) {
            self.stage = Stage::Speech(Seat::FIRST);
        }
    }

    fn remark(&mut self, seat: Seat, text: Option<String>, cx: &mut Cx) {
        let remark = Remark { seat, is_reaction: self.stage == Stage::Reaction(seat), text };
        // The words are in the minutes, which everyone is shown next.
        cx.tell(|| match remark.text {
            None => text!("skipped", player = seat),
            Some(_) if remark.is_reaction => text!("has-reacted", player = seat),
            Some(_) => text!("has-spoken", player = seat),
        });
        self.stage = match self.stage {
            Stage::Speech(_) => Stage::Reaction(seat.other()),
            Stage::Reaction(Seat::SECOND) => Stage::Speech(Seat::SECOND),
            _ => Stage::Vote,
        };
        self.remarks.push(remark);
    }

    fn vote(&mut self, seat: Seat, vote: Vote, cx: &mut Cx) {
        let Some(votes) = self.votes.choose(seat, vote, cx) else { return };
        self.last_votes = Some(votes);
        cx.tell(|| Vote::summary(votes));
        if votes == [Vote::Yes; 2] {
            self.stage = Stage::Agreed;
        } else {
            cx.tell(|| text!("no-agreement"));
            (self.stage, self.round) = (Stage::Speech(Seat::FIRST), self.round + 1);
            self.remarks.clear();
        }
    }
}

impl Game for Tolmacs {
    const INFO: Info = Info {
        id: "tolmacs",
        aliases: &["interpreter"],
        rules_version: 1,
        seats: &[2],
        options: &[],
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Words;
    const IS_COOPERATIVE: bool = true;

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { bots_lang: options.lang })
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        Self {
            stage: Stage::Languages,
            round: 1,
            languages: [None; 2],
            remarks: Vec::new(),
            votes: Secrets::default(),
            last_votes: None,
            bots_lang: setup.bots_lang,
        }
    }

    fn status(&self) -> Status {
        match self.stage {
            Stage::Languages => {
                Status::Awaiting(Seat::BOTH.into_iter().filter(|&seat| self.languages[seat].is_none()).collect())
            }
            Stage::Speech(seat) | Stage::Reaction(seat) => Status::turn(seat),
            Stage::Vote => Status::turn(self.votes.awaited()),
            Stage::Agreed => Status::over(SeatSet::all(2), text!("agreed")),
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let interpreted = |remark: &Remark| remark.in_language(self.languages[viewer.unwrap_or(remark.seat)]);
        View {
            stage: self.stage,
            round: self.round,
            languages: self.languages,
            remarks: self.remarks.iter().map(interpreted).collect(),
            votes: self.votes.view(viewer),
            last_votes: self.last_votes,
            bots_lang: self.bots_lang,
        }
    }

    fn play(&mut self, seat: Seat, mv: &Move, cx: &mut Cx) {
        match mv {
            Move::Pick(language) => self.pick(seat, *language, cx),
            Move::Say(words) => self.remark(seat, Some(words.clone()), cx),
            Move::Skip => self.remark(seat, None, cx),
            Move::Vote(vote) => self.vote(seat, *vote, cx),
        }
    }

    /// They are partners, so neither wins when one walks out.
    fn resign(&mut self, _: Seat, _: &mut Cx) -> Departure {
        Departure::Ends(SeatSet::NONE)
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        Self {
            stage: view.stage,
            round: view.round,
            languages: view.languages,
            remarks: view.remarks.clone(),
            votes: view.votes.imagine(|_| Vote::ALL[chance.below(Vote::ALL.len())]),
            last_votes: view.last_votes,
            bots_lang: view.bots_lang,
        }
    }

    fn means_resign(view: &View, line: &Line) -> bool {
        match view.stage.max_chars() {
            Some(_) => line.is(&[Self::RESIGN]) && line.content().is_ascii(),
            None => line.is(&[Self::RESIGN, "resign"]),
        }
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        match (view.stage, line.content()) {
            (Stage::Languages, _) => Language::parse(line).map(Move::Pick),
            (Stage::Vote | Stage::Agreed, _) => Ok(Move::Vote(Vote::read(line))),
            (Stage::Speech(_), "") => Err(Refusal::syntax(text!("empty-speech"))),
            (Stage::Reaction(_), "") => Err(Refusal::syntax(text!("empty-reaction"))),
            (Stage::Reaction(_), NO_REACTION) => Ok(Move::Skip),
            (_, words) => Ok(Move::Say(words.to_owned())),
        }
    }

    fn is_secret(_: &View, mv: &Move) -> bool {
        matches!(mv, Move::Vote(_))
    }

    fn check(view: &View, mv: &Move) -> Result<()> {
        match (mv, view.stage.max_chars()) {
            (Move::Say(words), Some(max)) if words.chars().count() > max => {
                Err(ErrorCode::TooLong.because(text!("too-long", length = words.chars().count(), max)))
            }
            _ => Ok(()),
        }
    }

    fn legal(view: &View) -> Option<Vec<Move>> {
        match view.stage {
            Stage::Languages => Some(Language::BOTH.map(Move::Pick).into()),
            Stage::Speech(_) | Stage::Reaction(_) => None,
            Stage::Vote | Stage::Agreed => Some(Vote::ALL.map(Move::Vote).into()),
        }
    }

    fn suggest(view: &View, _: Effort, chance: &mut Chance) -> Result<Move, Text> {
        Ok(bot::choose(view, chance))
    }

    fn in_words(_: &View, mv: &Move) -> Text {
        if let Move::Vote(vote) = mv { vote.name() } else { mv.to_string().into() }
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
