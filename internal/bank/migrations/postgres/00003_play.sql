-- The twin of the SQLite migration, which has the comments.

-- +goose Up

-- ------------------------------------------------------------
-- Backups and forgetting
-- ------------------------------------------------------------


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


-- ------------------------------------------------------------
-- Westerns
-- ------------------------------------------------------------

