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
