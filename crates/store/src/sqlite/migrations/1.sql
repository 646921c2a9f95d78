-- Times are seconds since 1970.

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE people (
    id            INTEGER PRIMARY KEY, -- random, so that one which was never stored is never given out again
    name          TEXT NOT NULL,
    last_table    TEXT,
    account       TEXT, -- the folded name, if there is a password
    password_hash TEXT
) STRICT;
CREATE UNIQUE INDEX people_by_account ON people (account) WHERE account NOTNULL;

-- What brings an identity back: the SHA-256 of a token or of a public key.
CREATE TABLE credentials (
    hash   BLOB PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX credentials_by_person ON credentials (person);

CREATE TABLE ratings (
    person     INTEGER NOT NULL,
    game       TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    rated_at   INTEGER NOT NULL,
    is_listed  INTEGER NOT NULL, -- whether the person has an account
    PRIMARY KEY (person, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (game, rating - 2 * deviation) WHERE is_listed;

-- One person's part in a finished game.
CREATE TABLE plays (
    person        INTEGER NOT NULL,
    match         INTEGER NOT NULL,
    game          TEXT NOT NULL,
    verdict       INTEGER NOT NULL, -- 1 won, 0 drew, -1 lost
    others        TEXT NOT NULL, -- a JSON array of names, with null for a bot
    rating_change INTEGER,
    PRIMARY KEY (person, match)
) STRICT, WITHOUT ROWID;

-- A room that has not ended is its base and its journal, whose contents only the room reads.
CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    base       TEXT NOT NULL,
    since      INTEGER NOT NULL, -- the base holds what the lines up to this `seq` said
    shelved_at INTEGER -- set while it is out of memory
) STRICT;

CREATE TABLE shelved_seats (
    person INTEGER NOT NULL,
    code   TEXT NOT NULL,
    PRIMARY KEY (person, code)
) STRICT, WITHOUT ROWID;
CREATE INDEX shelved_seats_by_code ON shelved_seats (code);

-- The latest lines of all journals, in the order that they came, including those that a base has since replaced.
CREATE TABLE recent_lines (
    seq  INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    line TEXT NOT NULL
) STRICT;

-- Those that were still needed when they stopped being recent.
CREATE TABLE older_lines (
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

-- Each person's best solution in each category of a puzzle.
CREATE TABLE high_scores (
    game     TEXT NOT NULL,
    category TEXT NOT NULL,
    person   INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    setting  TEXT NOT NULL,
    moves    INTEGER NOT NULL,
    fewest   INTEGER NOT NULL,
    ms       INTEGER NOT NULL,
    PRIMARY KEY (game, category, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX high_scores_by_rank ON high_scores (game, category, moves - fewest, fewest DESC, ms);
CREATE INDEX high_scores_by_person ON high_scores (person);
