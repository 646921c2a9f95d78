//! What the targets share.

mod harness;

use std::fs;
use std::path::Path;

use liget_engine::{Lang, Text};

pub use harness::Harness;

/// Separates the parts of an input: a form feed.
pub const BREAK: u8 = 0x0c;

/// Gives a target its first corpus, unless it has one.
pub fn seed_corpus<S: AsRef<[u8]>>(target: &str, seeds: impl IntoIterator<Item = S>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&corpus).expect("the corpus is writable");
    if corpus.read_dir().is_ok_and(|mut files| files.next().is_none()) {
        for (number, seed) in seeds.into_iter().enumerate() {
            fs::write(corpus.join(format!("seed-{number}")), seed).expect("the corpus is writable");
        }
    }
}

/// In any language.
pub fn assert_readable(text: &Text) {
    Lang::ALL.iter().for_each(|&lang| assert_harmless(&text.in_lang(lang)));
}

fn assert_harmless(lines: &str) {
    assert!(!lines.contains(|c: char| c.is_control() && c != '\n'), "this could steer a terminal: {lines:?}");
}
