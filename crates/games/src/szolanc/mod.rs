//! Word chain.

mod bot;
mod chain;
mod scene;
#[cfg(test)]
mod tests;

use liget_engine::protocol::ListKind;
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, Game, Import, Info, Line, Opt, Options, Refusal, Result, Seat, SeatSet, Shelf,
    Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::words::{WORDS, Word, WordList};
use chain::Chain;

messages!();

const NO_REPEATS: Opt = Opt::flag("no-repeats");

#[derive(Serialize, Deserialize)]
pub struct Setup {
    players: usize,
    no_repeats: bool,
    words: WordList,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Szolanc {
    /// How many began the game.
    players: usize,
    /// The seats that have not given up.
    standing: SeatSet,
    /// Who adds the next word; in the end, the winner.
    turn: Seat,
    /// Whether a word that is anywhere in the chain is refused.
    no_repeats: bool,
    #[serde(flatten)]
    chain: Chain,
    /// For bots and hints; people may say any word.
    #[serde(skip)]
    words: WordList,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator.
    seat: Option<Seat>,
    #[serde(flatten)]
    game: Szolanc,
}

impl Szolanc {
    fn pass_turn(&mut self) {
        let mut others = self.turn.round(self.players).skip(1);
        self.turn = others.find(|&seat| self.standing.contains(seat)).unwrap_or(self.turn);
    }
}

impl Game for Szolanc {
    const INFO: Info = Info {
        id: "szolanc",
        aliases: &["wordchain"],
        rules_version: 1,
        seats: &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
        options: &[NO_REPEATS, WORDS],
        then: Then::Exits,
        has_secrets: false,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Words;
    const LIST: Option<ListKind> = Some(ListKind::Words);
    const RESIGN: &'static str = "-feladom-";

    type Setup = Setup;
    type Move = Word;
    type View = View;

    fn import(name: &str, bytes: &[u8]) -> Result<Import> {
        WordList::import(name, bytes)
    }

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup {
            players: options.players(),
            no_repeats: options.flag(NO_REPEATS),
            words: WordList::chosen(options)?,
        })
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        Self {
            players: setup.players,
            standing: SeatSet::all(setup.players),
            turn: Seat::FIRST,
            no_repeats: setup.no_repeats,
            chain: Chain::default(),
            words: setup.words.clone(),
        }
    }

    fn status(&self) -> Status {
        match self.standing.len() {
            1 => Status::over(self.standing, text!("one-is-left", length = self.chain.length)),
            _ => Status::turn(self.turn),
        }
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View { seat, game: self.clone() }
    }

    fn play(&mut self, seat: Seat, word: &Word, cx: &mut Cx) {
        self.chain.add(seat, word);
        self.pass_turn();
        cx.tell(|| text!("said", player = seat, word));
    }

    fn resign(&mut self, seat: Seat, _: &mut Cx) -> Departure {
        self.standing = self.standing.without(seat);
        if self.turn == seat {
            self.pass_turn();
        }
        Departure::DropsOut
    }

    fn imagine(view: &View, _: &mut Chance) -> Self {
        view.game.clone()
    }

    fn means_resign(_: &View, line: &Line) -> bool {
        line.is(&[Self::RESIGN])
    }

    fn parse(_: &View, line: &Line) -> Result<Word> {
        Word::new(line.content())
    }

    fn check(View { game, .. }: &View, word: &Word) -> Result<()> {
        if let Some(letter) = game.chain.letter.filter(|&letter| letter != word.first()) {
            return Err(Refusal::illegal(text!("wrong-letter", letter, given = word.first())));
        }
        if game.no_repeats && game.chain.contains(word) {
            return Err(Refusal::illegal(text!("already-said", word)));
        }
        Ok(())
    }

    fn legal(_: &View) -> Option<Vec<Word>> {
        None
    }

    fn suggest(View { game, .. }: &View, effort: Effort, chance: &mut Chance) -> Result<Word, Text> {
        bot::choose(&game.chain, &game.words, effort.level, chance).ok_or_else(|| text!("out-of-words"))
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
