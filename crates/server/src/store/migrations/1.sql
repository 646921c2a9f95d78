-- Times are seconds since 1970.

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE people (
    id         INTEGER PRIMARY KEY, -- random, so that one which was never stored is never given out again
    name       TEXT NOT NULL,
    last_table TEXT,
    seen_at    INTEGER NOT NULL
) STRICT;

-- What brings an identity back: the SHA-256 of a token or of a public key.
CREATE TABLE credentials (
    hash   BLOB PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX credentials_by_person ON credentials (person);

-- A room that has not ended is its base and its journal, whose contents only the room reads.
CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    base       TEXT NOT NULL,
    shelved_at INTEGER -- set while it is out of memory
) STRICT;

CREATE TABLE journal (
    code TEXT NOT NULL,
    seq  INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (code, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
    id          INTEGER PRIMARY KEY,
    code        TEXT NOT NULL,
    number      INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    record      TEXT NOT NULL,
    UNIQUE (code, number)
) STRICT;
