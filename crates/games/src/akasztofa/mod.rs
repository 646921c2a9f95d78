//! Hangman.

mod bot;
mod gallows;
mod scene;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use liget_engine::protocol::ListKind;
use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Cx, Departure, Effort, ErrorCode, Game, Import, Info, Line, Opt, Options, Refusal, Result, Seat, Shelf,
    Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::words::{WORDS, Word, WordList};

messages!();

const MAX_LIVES: u32 = 30;
const LIVES: Opt = Opt::number("lives", 10, 1..=MAX_LIVES);
const LENGTHS: RangeInclusive<usize> = 2..=30;
const SETTER: Seat = Seat::FIRST;
const GUESSER: Seat = Seat::SECOND;
/// What the palette offers. Any other letter can be typed.
const ALPHABET: &str = "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz";

#[derive(Clone)]
pub struct Akasztofa {
    lives: usize,
    word: Option<Word>,
    guesses: Vec<char>,
    solution: Option<Word>,
    is_given_up: bool,
    words: WordList,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    lives: usize,
    words: WordList,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// The setter's word, or the guesser's solution.
    Word(Word),
    Letter(char),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator. Seat 1 gives the word, and seat 2 guesses it.
    seat: Option<Seat>,
    /// How many misses complete the gallows.
    lives: usize,
    /// Each letter of the word, or null where it has not been found. Empty until the word is given.
    pattern: Vec<Option<char>>,
    /// The letters guessed so far, in order. Those that are not in the pattern are the misses.
    guesses: Vec<char>,
    /// The word, for seat 1; for everyone once the game is over.
    word: Option<Word>,
    /// What the guesser gave as the solution.
    solution: Option<Word>,
    /// For bots and hints; people may give any word.
    #[serde(skip)]
    words: WordList,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => word.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

impl View {
    fn awaits_word(&self) -> bool {
        self.pattern.is_empty()
    }

    fn misses(&self) -> impl Iterator<Item = char> {
        self.guesses.iter().copied().filter(|&letter| !self.pattern.contains(&Some(letter)))
    }

    /// Never runs out: after the alphabet come all the other letters that a word can hold.
    fn untried(&self) -> impl Iterator<Item = char> {
        let is_letter = |letter: &char| Word::new(&letter.to_string()).is_ok_and(|word| word.letters().eq([*letter]));
        let foreign = ('ß'..=char::MAX).filter(|&letter| !ALPHABET.contains(letter)).filter(is_letter);
        ALPHABET.chars().chain(foreign).filter(|letter| !self.guesses.contains(letter))
    }
}

impl Akasztofa {
    fn lives_left(&self, word: &Word) -> usize {
        self.lives - self.guesses.iter().filter(|&&guess| word.letters().all(|letter| letter != guess)).count()
    }
}

fn wrong_length() -> Refusal {
    Refusal::illegal(text!("wrong-length", min = *LENGTHS.start(), max = *LENGTHS.end()))
}

impl Game for Akasztofa {
    const INFO: Info = Info {
        id: "akasztofa",
        aliases: &["hangman"],
        rules_version: 1,
        seats: &[2],
        options: &[LIVES, WORDS],
        then: Then::Asks,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const SHELF: Shelf = Shelf::Words;
    const LIST: Option<ListKind> = Some(ListKind::Words);

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn import(name: &str, bytes: &[u8]) -> Result<Import> {
        WordList::import(name, bytes)
    }

    /// Guessing is the game, so the bot gives the first word.
    fn seating(_: &Options, is_against_bots: bool) -> Option<&'static [usize]> {
        is_against_bots.then_some(&[1, 0])
    }

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { lives: options.number(LIVES) as usize, words: WordList::chosen(options)? })
    }

    fn start(Setup { lives, words }: &Setup, _: &mut Cx) -> Self {
        Self {
            lives: *lives,
            word: None,
            guesses: Vec::new(),
            solution: None,
            is_given_up: false,
            words: words.clone(),
        }
    }

    fn status(&self) -> Status {
        let Some(word) = &self.word else { return Status::turn(SETTER) };
        let is_spelt_out = word.letters().all(|letter| self.guesses.contains(&letter));
        match &self.solution {
            Some(solution) if solution != word => Status::over(SETTER, text!("wrong-solution", word)),
            Some(_) => Status::over(GUESSER, text!("found", word)),
            None if is_spelt_out => Status::over(GUESSER, text!("found", word)),
            None if self.lives_left(word) == 0 => Status::over(SETTER, text!("hanged", word)),
            None => Status::turn(GUESSER),
        }
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let may_know = seat == Some(SETTER) || self.is_given_up || self.status().outcome().is_some();
        let letters = self.word.iter().flat_map(Word::letters);
        View {
            seat,
            lives: self.lives,
            pattern: letters.map(|letter| self.guesses.contains(&letter).then_some(letter)).collect(),
            guesses: self.guesses.clone(),
            word: self.word.clone().filter(|_| may_know),
            solution: self.solution.clone(),
            words: self.words.clone(),
        }
    }

    fn play(&mut self, player: Seat, mv: &Move, cx: &mut Cx) {
        match (mv, &self.word) {
            (Move::Word(word), None) => {
                cx.tell(|| text!("word-given", player, length = word.letters().count()));
                self.word = Some(word.clone());
            }
            (Move::Word(solution), Some(_)) => {
                cx.tell(|| text!("solution-given", player, solution));
                self.solution = Some(solution.clone());
            }
            (&Move::Letter(letter), word) => {
                self.guesses.push(letter);
                let count = word.iter().flat_map(Word::letters).filter(|&each| each == letter).count();
                cx.tell(|| text!("guessed", player, letter, count));
            }
        }
    }

    fn resign(&mut self, _: Seat, cx: &mut Cx) -> Departure {
        self.is_given_up = true;
        if let Some(word) = &self.word {
            cx.tell(|| text!("word-was", word));
        }
        Departure::Loses
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let untried: Vec<char> = view.untried().take(ALPHABET.chars().count()).collect();
        let letters = view.pattern.iter().filter_map(|found| found.or_else(|| chance.pick(&untried).copied()));
        Self {
            lives: view.lives,
            word: view.word.clone().or_else(|| Word::new(&String::from_iter(letters)).ok()),
            guesses: view.guesses.clone(),
            solution: view.solution.clone(),
            is_given_up: false,
            words: view.words.clone(),
        }
    }

    /// `resign` and `féladom` are words like any other.
    fn means_resign(_: &View, line: &Line) -> bool {
        line.is(&[Self::RESIGN]) && line.content().is_ascii()
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        let word = Word::new(line.content()).map_err(|refusal| match refusal.code {
            ErrorCode::IllegalMove if view.awaits_word() => wrong_length(),
            _ => refusal,
        })?;
        let is_guess = !view.awaits_word() && word.letters().count() == 1;
        Ok(if is_guess { Move::Letter(word.first()) } else { Move::Word(word) })
    }

    fn is_secret(view: &View, _: &Move) -> bool {
        view.awaits_word()
    }

    fn check(view: &View, mv: &Move) -> Result<()> {
        match mv {
            Move::Word(word) if view.awaits_word() && !LENGTHS.contains(&word.letters().count()) => Err(wrong_length()),
            &Move::Letter(letter) if view.guesses.contains(&letter) => {
                Err(Refusal::illegal(text!("already-guessed", letter)))
            }
            _ => Ok(()),
        }
    }

    fn legal(_: &View) -> Option<Vec<Move>> {
        None
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        let mv = match view.awaits_word() {
            true => bot::word(&view.words, effort.level, chance).map(Move::Word),
            false => bot::letter(view, effort, chance).map(Move::Letter),
        };
        mv.ok_or_else(|| text!("no-idea"))
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
