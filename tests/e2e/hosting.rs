//! What a hall's host relies on.
