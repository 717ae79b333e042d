-- +goose Up

-- ------------------------------------------------------------
-- Backups and forgetting
-- ------------------------------------------------------------

-- One row. The key of the hashes in tombstones is never renewed. While forgettings
-- is ahead of scrubbed, the files may still hold copies of what was erased.
CREATE TABLE books (
    hash_key    TEXT PRIMARY KEY,
    forgettings BIGINT NOT NULL DEFAULT 0,
    scrubbed    BIGINT NOT NULL DEFAULT 0
);
INSERT INTO books (hash_key) VALUES (new_secret());
UPDATE tombstones SET digest = hmac_sha256((SELECT hash_key FROM books), digest);


-- ------------------------------------------------------------
-- Fewer pages for each move
-- ------------------------------------------------------------

-- Kept in the order of its key, a table needs no index for it, and a member's records lie together.
ALTER TABLE records RENAME TO old_records;
CREATE TABLE records (
    member_id BIGINT NOT NULL REFERENCES members,
    name      TEXT   NOT NULL,
    value     BIGINT NOT NULL,
    PRIMARY KEY (member_id, name)
) WITHOUT ROWID;
INSERT INTO records SELECT * FROM old_records ORDER BY member_id, name;
DROP TABLE old_records;

ALTER TABLE interactions RENAME TO old_interactions;
CREATE TABLE interactions (
    id TEXT PRIMARY KEY,
    at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO interactions SELECT * FROM old_interactions ORDER BY id;
DROP TABLE old_interactions;
CREATE INDEX interactions_by_age ON interactions (at);


-- ------------------------------------------------------------
-- Rounds and posts
-- ------------------------------------------------------------

-- What a channel is owed, until Discord has taken it. The facts name nobody: the words are made when it is sent.
CREATE TABLE posts (
    name       TEXT PRIMARY KEY,
    guild_id   TEXT   NOT NULL,
    kind       TEXT   NOT NULL,
    facts      TEXT   NOT NULL,
    token      TEXT   NOT NULL,
    channel    TEXT   NOT NULL,
    message    TEXT   NOT NULL,
    edit       BOOLEAN NOT NULL,
    due_at     BIGINT NOT NULL,
    tries      BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX posts_due ON posts (due_at);

-- The log that replays a round. Each row has the events of one transaction, as JSON, and the number of the first.
CREATE TABLE moves (
    round_id BIGINT NOT NULL REFERENCES rounds,
    first    BIGINT NOT NULL,
    events   TEXT   NOT NULL,
    PRIMARY KEY (round_id, first)
) WITHOUT ROWID;

-- Whether the timer is about to move for a person, so that the round's message is first checked for.
ALTER TABLE rounds ADD COLUMN awaits BOOLEAN NOT NULL DEFAULT FALSE;

-- A member's open rounds are found without reading their finished ones.
ALTER TABLE round_members ADD COLUMN playing BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE round_members SET playing = TRUE WHERE round_id IN (SELECT id FROM rounds WHERE wake_at > 0);
CREATE INDEX round_members_playing ON round_members (member_id) WHERE playing;

-- Old rows that only a game's code can bring up to date: package migrate does so, from after one id, and then deletes the row.
CREATE TABLE conversions (
    name     TEXT PRIMARY KEY,
    after_id BIGINT NOT NULL
);
INSERT INTO conversions (name, after_id) SELECT 'rounds', 0 WHERE EXISTS (SELECT 1 FROM rounds);
INSERT INTO conversions (name, after_id) SELECT 'changes', 0 WHERE EXISTS (SELECT 1 FROM house_changes WHERE change <> '');
INSERT INTO conversions (name, after_id) SELECT 'streaks', 0 WHERE EXISTS (SELECT 1 FROM records);


-- ------------------------------------------------------------
-- Leagues and plans
-- ------------------------------------------------------------

-- The server's time zone, or '' for none. The day in which it last changed, held_day, lasts until held_until at least.
ALTER TABLE houses ADD COLUMN zone TEXT NOT NULL DEFAULT '';
ALTER TABLE houses ADD COLUMN held_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE houses ADD COLUMN held_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE houses ADD COLUMN relaxed BOOLEAN NOT NULL DEFAULT FALSE;


-- ------------------------------------------------------------
-- Names
-- ------------------------------------------------------------

-- The Discord username, which pictures draw when they cannot draw the name.
ALTER TABLE members ADD COLUMN username TEXT NOT NULL DEFAULT '';

-- ------------------------------------------------------------
-- Islands
-- ------------------------------------------------------------

-- A server's latest round of a game that takes one step at each dawn. finished_id is the latest that was played to its end, or 0.
CREATE TABLE dailies (
    guild_id    TEXT   NOT NULL,
    game        TEXT   NOT NULL,
    round_id    BIGINT NOT NULL REFERENCES rounds,
    finished_id BIGINT NOT NULL,
    step        BIGINT NOT NULL,
    seats       BIGINT NOT NULL,
    day         BIGINT NOT NULL,
    due_at      BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game)
);
CREATE INDEX dailies_due ON dailies (due_at) WHERE due_at > 0;

-- The seats of such a round while it is open, each with the move that waits for dawn.
CREATE TABLE walk_ins (
    round_id  BIGINT NOT NULL REFERENCES rounds,
    member_id BIGINT NOT NULL REFERENCES members,
    seat      BIGINT NOT NULL,
    move      TEXT   NOT NULL,
    PRIMARY KEY (round_id, member_id)
);
CREATE INDEX walk_ins_by_member ON walk_ins (member_id);


-- ------------------------------------------------------------
-- Westerns
-- ------------------------------------------------------------

