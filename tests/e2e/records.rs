//! Finished games.
