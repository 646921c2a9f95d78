//! The gallows, the word with its gaps, and a palette of the letters that are left.

use liget_engine::scene::{Figure, Form, Item, Mark, Scene, Slot, Tone, Widget};
use liget_engine::{Text, text};

use super::{ALPHABET, GUESSER, LENGTHS, SETTER, View, gallows};

pub fn draw(view: &View) -> Scene {
    let scene = Scene::new().with(Widget::Stage { figures: vec![figure(view)] });
    let typed = |label| Form::single(Slot::Words { label, max_chars: *LENGTHS.end() });
    if view.awaits_word() {
        return scene
            .ask(text!("which-word"), text!("how-to-give", min = *LENGTHS.start(), max = *LENGTHS.end()))
            .idle(text!("thinking-of-a-word", player = SETTER))
            .form(typed(text!("your-word")));
    }
    let misses: Vec<char> = view.misses().collect();
    let is_open = view.solution.is_none() && view.pattern.contains(&None);
    scene
        .with(letters(view))
        .with_all((!misses.is_empty()).then(|| text!("misses", letters = Text::join(misses, " "))))
        .with_all(view.word.as_ref().filter(|_| is_open).map(|word| text!("the-word", word)))
        .ask(text!("which-letter"), text!("how-to-guess"))
        .forms(palette(view))
        .form(typed(text!("your-solution")))
}

/// A wrong solution costs every life.
fn figure(view: &View) -> Figure {
    let is_solved_wrongly = view.solution.is_some() && view.solution != view.word;
    let misses = if is_solved_wrongly { view.lives } else { view.misses().count() };
    let left = view.lives - misses;
    let caption = text!("lives-left", player = GUESSER, left, lives = view.lives);
    let sprite = format!("gallows-{}", gallows::strokes(misses, view.lives));
    let tone = match left {
        _ if misses == 0 => Tone::Dim,
        ..=2 => Tone::Red,
        _ => Tone::Yellow,
    };
    Figure { item: Item::new("gallows", sprite, gallows::draw(misses, view.lives), text!("name")).tone(tone), caption }
}

fn letters(view: &View) -> Widget {
    let shown: Vec<Option<char>> = match &view.word {
        Some(word) if view.solution.is_some() => word.letters().map(Some).collect(),
        _ => view.pattern.clone(),
    };
    let letter = |(place, found): (usize, Option<char>)| match found {
        Some(letter) => Item::caption(format!("letter-{place}"), letter)
            .tone(Tone::Green)
            .mark_if(view.guesses.last() == Some(&letter), Mark::Last),
        None => Item::new(format!("gap-{place}"), "", "_", text!("gap")),
    };
    Widget::Word { letters: (1..).zip(shown).map(letter).collect() }
}

fn palette(view: &View) -> Option<Form> {
    let untried = ALPHABET.chars().filter(|letter| !view.guesses.contains(letter));
    let keys: Vec<(Item, char)> =
        untried.map(|letter| (Item::caption(format!("key-{letter}"), letter), letter)).collect();
    (!keys.is_empty()).then(|| Form::single(Slot::choose(text!("your-letter"), keys)))
}
