-- Times are Unix milliseconds. A guild_id of '' stands for direct messages.

-- +goose Up

-- A forgotten player keeps their row, with no user_id, so that the books still balance.
CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    user_id     TEXT UNIQUE,
    pronouns    TEXT    NOT NULL DEFAULT '',
    castable    BOOLEAN NOT NULL DEFAULT TRUE,
    break_until BIGINT  NOT NULL DEFAULT 0,
    lean_until  BIGINT  NOT NULL DEFAULT 0
);

-- The locks that outlast being forgotten, under a hash of the user id, until they run out.
CREATE TABLE tombstones (
    digest      TEXT PRIMARY KEY,
    break_until BIGINT NOT NULL,
    lean_until  BIGINT NOT NULL
);

CREATE TABLE houses (
    guild_id       TEXT PRIMARY KEY,
    league         BOOLEAN NOT NULL,
    season         BIGINT  NOT NULL,
    season_stake   BIGINT  NOT NULL,
    min_bet        BIGINT  NOT NULL,
    max_bet        BIGINT  NOT NULL,
    starting_stake BIGINT  NOT NULL,
    daily          BIGINT  NOT NULL,
    closed_games   TEXT    NOT NULL
);

CREATE TABLE members (
    id           INTEGER PRIMARY KEY,
    guild_id     TEXT   NOT NULL,
    player_id    BIGINT NOT NULL REFERENCES players,
    name         TEXT   NOT NULL,
    target       BIGINT NOT NULL,
    secret       TEXT   NOT NULL,
    daily_day    BIGINT NOT NULL DEFAULT 0,
    daily_streak BIGINT NOT NULL DEFAULT 0,
    played_at    BIGINT NOT NULL DEFAULT 0,
    UNIQUE (guild_id, player_id)
);
CREATE INDEX members_by_player ON members (player_id);

CREATE TABLE house_changes (
    id         INTEGER PRIMARY KEY,
    guild_id   TEXT   NOT NULL,
    member_id  BIGINT NOT NULL REFERENCES members,
    change     TEXT   NOT NULL,
    subject_id BIGINT REFERENCES members,
    at         BIGINT NOT NULL
);
CREATE INDEX house_changes_by_guild ON house_changes (guild_id, id);

CREATE TABLE records (
    member_id BIGINT NOT NULL REFERENCES members,
    name      TEXT   NOT NULL,
    value     BIGINT NOT NULL,
    PRIMARY KEY (member_id, name)
);

-- Season 0 is the classic bankroll.
CREATE TABLE accounts (
    id            INTEGER PRIMARY KEY,
    member_id     BIGINT  NOT NULL REFERENCES members,
    season        BIGINT  NOT NULL,
    balance       BIGINT  NOT NULL DEFAULT 0 CHECK (balance >= 0),
    funded        BOOLEAN NOT NULL DEFAULT FALSE,
    winnings      BIGINT  NOT NULL DEFAULT 0,
    bets          BIGINT  NOT NULL DEFAULT 0,
    expected      DOUBLE PRECISION NOT NULL DEFAULT 0,
    variance      DOUBLE PRECISION NOT NULL DEFAULT 0,
    sitting_after BIGINT  NOT NULL DEFAULT 0,
    UNIQUE (member_id, season)
);

CREATE TABLE rounds (
    id        INTEGER PRIMARY KEY,
    guild_id  TEXT    NOT NULL,
    season    BIGINT  NOT NULL,
    opener_id BIGINT  NOT NULL REFERENCES members,
    game      TEXT    NOT NULL,
    pooled    BOOLEAN NOT NULL,
    status    TEXT    NOT NULL CHECK (status IN ('open', 'settled', 'void')),
    step      BIGINT  NOT NULL,
    seal      TEXT    NOT NULL,
    secret    TEXT    NOT NULL,
    nonce     TEXT    NOT NULL,
    state     TEXT    NOT NULL,
    wake_at   BIGINT  NOT NULL,
    opened_at BIGINT  NOT NULL
);
CREATE INDEX rounds_by_opener ON rounds (opener_id, status, game);
CREATE INDEX rounds_waking ON rounds (wake_at) WHERE wake_at > 0;

-- The payout is NULL until the round settles.
CREATE TABLE stakes (
    round_id   BIGINT NOT NULL REFERENCES rounds,
    account_id BIGINT NOT NULL REFERENCES accounts,
    seat       BIGINT NOT NULL,
    amount     BIGINT NOT NULL CHECK (amount > 0),
    target     BIGINT NOT NULL,
    payout     BIGINT CHECK (payout >= 0),
    PRIMARY KEY (round_id, account_id)
);
CREATE INDEX stakes_held ON stakes (account_id) WHERE payout IS NULL;

-- Each row has the balance after it. Both halves of a gift name the other party in other_id.
CREATE TABLE ledger (
    id         INTEGER PRIMARY KEY,
    member_id  BIGINT NOT NULL REFERENCES members,
    account_id BIGINT NOT NULL REFERENCES accounts,
    kind       TEXT   NOT NULL,
    amount     BIGINT NOT NULL,
    balance    BIGINT NOT NULL CHECK (balance >= 0),
    round_id   BIGINT REFERENCES rounds,
    other_id   BIGINT REFERENCES members,
    at         BIGINT NOT NULL
);
CREATE INDEX ledger_by_member ON ledger (member_id, id);
CREATE INDEX ledger_by_account ON ledger (account_id, id);
CREATE UNIQUE INDEX ledger_pays_once ON ledger (round_id, account_id) WHERE kind = 'payout';

-- +goose StatementBegin
CREATE TRIGGER ledger_no_update BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER ledger_no_delete BEFORE DELETE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
-- +goose StatementEnd

-- The interactions that have taken effect lately.
CREATE TABLE interactions (
    id TEXT PRIMARY KEY,
    at BIGINT NOT NULL
);
CREATE INDEX interactions_by_age ON interactions (at);

CREATE TABLE notes (
    name       TEXT PRIMARY KEY,
    data       BLOB   NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX notes_by_expiry ON notes (expires_at);

-- A note goes when anyone whom it names is forgotten.
CREATE TABLE note_people (
    name    TEXT NOT NULL REFERENCES notes ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    PRIMARY KEY (name, user_id)
);
CREATE INDEX note_people_by_user ON note_people (user_id);

-- Turns that processes take, such as at Discord's gateway.
CREATE TABLE claims (
    name       TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);
