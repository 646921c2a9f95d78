//! Tunes the weights of the chess evaluation anew. See `docs/strength.md`.

use std::{fs, io};

use liget_games::training::{ROUNDS, tune};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/sakk/bot/evaluation/weights.bin");

fn main() -> io::Result<()> {
    fs::write(FILE, tune(ROUNDS, |news| eprintln!("{news}")))?;
    eprintln!("Wrote {FILE}.");
    Ok(())
}
