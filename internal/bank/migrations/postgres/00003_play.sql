-- The twin of the SQLite migration, which has the comments.

-- +goose Up

-- ------------------------------------------------------------
-- Backups and forgetting
-- ------------------------------------------------------------

-- HMAC by RFC 2104, in hexadecimal like its key, since pgcrypto may not be installed. The cast pads the key
-- with zeros, and varbit_send puts a length before the bits. SQLite has this function from sqlite_functions.go.
-- +goose StatementBegin
CREATE FUNCTION hmac_sha256(hex_key TEXT, message TEXT) RETURNS TEXT LANGUAGE sql STABLE STRICT AS $$
SELECT encode(sha256(
    substr(varbit_send(('x' || hex_key)::bit(512) # ('x' || repeat('5c', 64))::bit(512)), 5) || sha256(
    substr(varbit_send(('x' || hex_key)::bit(512) # ('x' || repeat('36', 64))::bit(512)), 5) || convert_to(message, 'UTF8'))), 'hex')
$$;
-- +goose StatementEnd

CREATE TABLE books (
    hash_key    TEXT PRIMARY KEY,
    forgettings BIGINT NOT NULL DEFAULT 0,
    scrubbed    BIGINT NOT NULL DEFAULT 0
);
INSERT INTO books (hash_key, forgettings) VALUES (
    replace(gen_random_uuid()::text || gen_random_uuid()::text, '-', ''), (SELECT COUNT(*) FROM players WHERE user_id IS NULL));
UPDATE tombstones SET digest = hmac_sha256((SELECT hash_key FROM books), digest);

-- The planner keeps samples of a table even after it has been emptied. Setting a column's type drops them, and rewrites nothing.
ALTER TABLE notes ALTER name TYPE TEXT, ALTER name SET STATISTICS 0, ALTER data TYPE BYTEA, ALTER data SET STATISTICS 0;
ALTER TABLE note_people ALTER name TYPE TEXT, ALTER name SET STATISTICS 0, ALTER user_id TYPE TEXT, ALTER user_id SET STATISTICS 0;


-- ------------------------------------------------------------
-- Rounds and posts
-- ------------------------------------------------------------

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

CREATE TABLE moves (
    round_id BIGINT NOT NULL REFERENCES rounds,
    first    BIGINT NOT NULL,
    events   TEXT   NOT NULL,
    PRIMARY KEY (round_id, first)
);

ALTER TABLE rounds ADD COLUMN awaits BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE round_members ADD COLUMN playing BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE round_members SET playing = TRUE WHERE round_id IN (SELECT id FROM rounds WHERE wake_at > 0);
CREATE INDEX round_members_playing ON round_members (member_id) WHERE playing;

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

