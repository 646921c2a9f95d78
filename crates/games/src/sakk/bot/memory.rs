//! Keeps a search from one move of a game to the next, which then starts from what it has learnt.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use super::search::Search;
use crate::sakk::View;
use crate::sakk::position::Position;

/// For the whole process. Each takes up to 8 MiB, and a game that finds none only plays a little worse.
const KEPT: usize = 4;

/// The latest first.
static MEMORIES: Mutex<VecDeque<Memory>> = Mutex::new(VecDeque::new());

struct Memory {
    start: Position,
    now: Position,
    movetext: String,
    search: Search,
}

impl Memory {
    fn comes_before(&self, view: &View) -> bool {
        let is_later_turn = self.now.turn == view.fen.turn && self.now.move_number < view.fen.move_number;
        is_later_turn && self.start == view.start_fen && view.movetext.starts_with(&self.movetext)
    }
}

/// The search that found an earlier move of this player.
pub fn recall(view: &View) -> Option<Search> {
    let mut memories = MEMORIES.lock().unwrap_or_else(PoisonError::into_inner);
    let index = memories.iter().position(|memory| memory.comes_before(view))?;
    memories.remove(index).map(|memory| memory.search)
}

pub fn keep(view: &View, search: Search) {
    let mut memories = MEMORIES.lock().unwrap_or_else(PoisonError::into_inner);
    memories.truncate(KEPT - 1);
    memories.push_front(Memory { start: view.start_fen, now: view.fen, movetext: view.movetext.clone(), search });
}
