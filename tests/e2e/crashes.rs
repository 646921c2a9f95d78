//! A hall that is killed under play.
