//! Accounts, ratings and pairing.
