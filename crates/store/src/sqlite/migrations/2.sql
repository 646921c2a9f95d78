-- Tells which code restores the room.
ALTER TABLE rooms ADD COLUMN kind TEXT NOT NULL DEFAULT 'table';
UPDATE rooms SET kind = 'labyrinth' WHERE code = 'labirintus';

-- When a shelved room must be brought back.
ALTER TABLE rooms ADD COLUMN wakes_on INTEGER;
CREATE INDEX rooms_by_waking ON rooms (wakes_on) WHERE wakes_on NOTNULL;

-- Each name keeps its own best solutions. A person's latest stays apart, as they may yet say whose it is.
CREATE TABLE named_scores (
    game      TEXT NOT NULL,
    category  TEXT NOT NULL,
    person    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name      TEXT NOT NULL,
    is_latest INTEGER NOT NULL,
    setting   TEXT NOT NULL,
    moves     INTEGER NOT NULL,
    fewest    INTEGER NOT NULL,
    ms        INTEGER NOT NULL,
    PRIMARY KEY (person, is_latest, game, category, name)
) STRICT, WITHOUT ROWID;
INSERT INTO named_scores
SELECT game, category, person, name, FALSE, setting, moves, fewest, ms FROM high_scores JOIN people ON id = person;
DROP TABLE high_scores;
ALTER TABLE named_scores RENAME TO high_scores;
CREATE INDEX high_scores_by_rank ON high_scores (game, category, moves - fewest, fewest DESC, ms);

-- Who has had a place in a room other than a table. The `rowid` orders them.
CREATE TABLE room_people (
    person INTEGER NOT NULL,
    code   TEXT NOT NULL,
    UNIQUE (person, code)
) STRICT;
CREATE INDEX room_people_by_code ON room_people (code);

-- People's own questions and words.
CREATE TABLE lists (
    id    TEXT PRIMARY KEY,
    owner INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind  TEXT NOT NULL,
    name  TEXT NOT NULL,
    count INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    saved TEXT NOT NULL
) STRICT;
CREATE INDEX lists_by_owner ON lists (owner);

-- Browsers that want pushes. Each goes with the token that asked for it. The `rowid` orders them.
CREATE TABLE subscriptions (
    endpoint   TEXT NOT NULL UNIQUE,
    credential BLOB NOT NULL REFERENCES credentials ON DELETE CASCADE,
    saved      TEXT NOT NULL
) STRICT;
CREATE INDEX subscriptions_by_credential ON subscriptions (credential);

ALTER TABLE people ADD COLUMN is_moderator INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX moderators ON people (id) WHERE is_moderator;
-- Set for a guest whom a moderator has renamed.
ALTER TABLE people ADD COLUMN is_name_fixed INTEGER NOT NULL DEFAULT FALSE;
-- To within an hour or two.
ALTER TABLE people ADD COLUMN seen_at INTEGER NOT NULL DEFAULT 0;
UPDATE people SET seen_at = unixepoch();

-- Guests whose games have gone to an account. The records still hold their ids.
CREATE TABLE merges (
    guest   INTEGER NOT NULL,
    account INTEGER NOT NULL,
    PRIMARY KEY (account, guest)
) STRICT, WITHOUT ROWID;
CREATE INDEX merges_by_guest ON merges (guest);

-- What sets an account's password once, as its SHA-256.
CREATE TABLE recovery_codes (
    hash     BLOB PRIMARY KEY,
    person   INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    ends_at  INTEGER, -- both are set for a moderator's link
    given_by INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX recovery_codes_by_person ON recovery_codes (person);
CREATE INDEX recovery_codes_by_giver ON recovery_codes (given_by) WHERE given_by NOTNULL;

CREATE TABLE sanctions (
    person          INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    is_ban          INTEGER NOT NULL, -- or else it is a mute
    reason          TEXT NOT NULL,
    given_by        INTEGER, -- null for an operator without an account
    given_at        INTEGER NOT NULL,
    ends_at         INTEGER,
    address         TEXT,
    address_ends_at INTEGER,
    PRIMARY KEY (person, is_ban)
) STRICT, WITHOUT ROWID;
CREATE INDEX sanctions_by_address ON sanctions (address) WHERE address NOTNULL;
CREATE VIEW sanctions_in_force AS SELECT * FROM sanctions WHERE ends_at ISNULL OR ends_at > unixepoch();

-- The open ones. The `rowid` orders them.
CREATE TABLE reports (
    reporter INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    person   INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    reason   TEXT NOT NULL,
    said     TEXT NOT NULL, -- a JSON array
    made_at  INTEGER NOT NULL,
    UNIQUE (reporter, person)
) STRICT;
CREATE INDEX reports_by_person ON reports (person);

CREATE TABLE blocks (
    person  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    blocked INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name    TEXT NOT NULL, -- as it was shown, so that an event's nickname gives no real one away
    PRIMARY KEY (person, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

CREATE TABLE invitations (
    code    TEXT PRIMARY KEY,
    ends_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Names that have yet to reach rooms and records. An erasure stays until the file has been rewritten.
CREATE TABLE renamings (
    serial     INTEGER PRIMARY KEY AUTOINCREMENT,
    person     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    is_erasure INTEGER NOT NULL,
    is_done    INTEGER NOT NULL DEFAULT FALSE
) STRICT;

ALTER TABLE matches ADD COLUMN review TEXT;
