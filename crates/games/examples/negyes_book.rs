//! Makes Connect Four's opening book anew. See `docs/strength.md`.

use std::{fs, io};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/negyes/bot/book.bin");

fn main() -> io::Result<()> {
    fs::write(FILE, liget_games::training::make_book(|taken, all| eprint!("\r{taken} of {all} racks")))?;
    eprintln!("\nWrote {FILE}.");
    Ok(())
}
